#pragma once

#include "editor/roads/RoadOperations.h"

#include <QWidget>

namespace twinlane {

/// The lanes of a road at one s. A click selects one, and a drag of its outer border changes its width.
class CrossSectionView : public QWidget
{
    Q_OBJECT

public:
    explicit CrossSectionView(Session &session);

    void setRoad(std::shared_ptr<const Road> road, double s, std::optional<int> selectedLane);
    /// Where a distance from the reference line is drawn.
    [[nodiscard]] double xOf(double t) const { return width() / 2.0 - (t - m_middle) * pixelsPerMetre(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] double pixelsPerMetre() const { return (width() - 40) / m_span; }
    /// With the width that is being dragged.
    [[nodiscard]] std::vector<LaneSpan> spans() const;
    [[nodiscard]] std::optional<LaneSpan> borderAt(double x) const;
    [[nodiscard]] roadwork::LaneRef refTo(int lane) const
    {
        return {m_road->id, m_road->sectionIndexAt(m_s), lane};
    }
    void paintLane(QPainter &painter, const LaneSpan &span) const;

    Session &m_session;
    std::shared_ptr<const Road> m_road;
    double m_s = 0.0;
    double m_middle = 0.0;
    double m_span = 1.0;
    std::optional<int> m_selected;
    std::optional<std::pair<int, double>> m_drag; ///< A lane and its width.
};

} // namespace twinlane
