#pragma once

#include "editor/roads/RoadPlots.h"
#include "editor/session/Session.h"
#include "editor/time/CurvePanel.h"
#include "viewer/look/Label.h"
#include "viewer/plots/PhaseDiagram.h"
#include "viewer/plots/TimeSpaceDiagram.h"

#include <QStackedWidget>

namespace twinlane {

/// The time-space diagram of the selected lane, the phase diagram of the selected junction, the profiles of
/// the selected road, or curves over time.
class Plots : public QStackedWidget
{
    Q_OBJECT

public:
    Plots(Session &session, FileFlow &files, QWidget *parent = nullptr);

    /// The height in which the diagram on show reads well.
    [[nodiscard]] int wantedHeight() const;
    [[nodiscard]] CurveChart &chart() { return m_curves->chart(); }
    void zoom(double factor);

Q_SIGNALS:
    void diagramChanged();

private:
    void refresh();
    void showHint(const QString &text);
    void write(const QString &name, const SignalPlan &plan);

    Session &m_session;
    Label *m_hint;
    TimeSpaceDiagram *m_timeSpace;
    PhaseDiagram *m_phases;
    RoadPlots *m_road;
    CurvePanel *m_curves;
};

} // namespace twinlane
