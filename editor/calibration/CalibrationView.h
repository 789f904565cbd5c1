#pragma once

#include "core/calibration/Calibration.h"

#include <QWidget>

class QTableWidget;

namespace twinlane {

class SpeedPlot;

/// A calibration's curves, as a whole and up close, with its parameters and stopping distances.
class CalibrationView : public QWidget
{
    Q_OBJECT

public:
    CalibrationView();

    void display(const std::shared_ptr<const calibration::Calibration> &result);

private:
    void plot(const std::shared_ptr<const calibration::Calibration> &result);
    void listParameters(const calibration::Calibration &result);
    void listStops(const calibration::Calibration &result);

    SpeedPlot *m_whole;
    SpeedPlot *m_start;
    SpeedPlot *m_stop;
    QTableWidget *m_parameters;
    QTableWidget *m_stops;
};

} // namespace twinlane
