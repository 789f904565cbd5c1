#pragma once

#include "core/calibration/Calibration.h"

#include <QPen>
#include <QWidget>

namespace twinlane {

/// A stretch of a calibration's speeds: the commanded, the real, and the twin's before and after.
class SpeedPlot : public QWidget
{
    Q_OBJECT

public:
    explicit SpeedPlot(const QString &title, bool hasLegend = false);

    /// Without a calibration it is blank.
    void display(std::shared_ptr<const calibration::Calibration> calibration, double from = 0.0,
                 double to = 0.0);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Curve {
        QString name;
        QPen pen;
        calibration::Series points;
    };
    struct Scale;

    [[nodiscard]] std::vector<Curve> curves() const;
    void drawAxes(QPainter &painter, const Scale &scale) const;
    void drawLegend(QPainter &painter, const std::vector<Curve> &curves) const;

    std::shared_ptr<const calibration::Calibration> m_calibration;
    bool m_hasLegend;
    double m_from = 0.0;
    double m_to = 0.0;
};

} // namespace twinlane
