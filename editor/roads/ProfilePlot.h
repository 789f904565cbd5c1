#pragma once

#include "core/roadwork/Heights.h"
#include "editor/roads/RoadOperations.h"

#include <QWidget>

namespace twinlane {

/// A road's elevation or banking over s, with handles. A drag anywhere on the curve makes one.
class ProfilePlot : public QWidget
{
    Q_OBJECT

public:
    ProfilePlot(Session &session, roadwork::Vertical which);

    void setRoad(std::shared_ptr<const Road> road);
    [[nodiscard]] QPointF pixelOf(double s, double value) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] QRectF area() const { return QRectF(rect()).adjusted(52, 22, -14, -18); }
    [[nodiscard]] std::optional<double> gripAt(QPointF pixel) const;
    [[nodiscard]] QString textOf(double value) const;
    void write(const Profile &profile);

    Session &m_session;
    roadwork::Vertical m_which;
    std::shared_ptr<const Road> m_road;
    std::pair<double, double> m_range;
    std::optional<std::pair<double, double>> m_drag; ///< An s and its value.
};

} // namespace twinlane
