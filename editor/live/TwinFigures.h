#pragma once

#include "viewer/Playback.h"
#include "viewer/plots/CurveChart.h"

#include <QTimer>
#include <QTreeWidget>

namespace twinlane {

/// The delay of each hop, and the gap between a robot and its twin. All is read from the run on show, so it
/// serves a recording too.
class TwinFigures : public QWidget
{
    Q_OBJECT

public:
    explicit TwinFigures(Playback &playback);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showDelays();
    void showCurves();

    Playback &m_playback;
    QTreeWidget *m_delays;
    CurveChart *m_chart;
    QTimer m_pause; ///< A live run changes more often than anybody can read.
    bool m_areCurvesOutdated = true;
};

} // namespace twinlane
