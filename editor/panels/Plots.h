#pragma once

#include "editor/roads/RoadPlots.h"
#include "editor/session/Session.h"
#include "viewer/look/Label.h"
#include "viewer/plots/PhaseDiagram.h"
#include "viewer/plots/TimeSpaceDiagram.h"

#include <QStackedWidget>

namespace twinlane {

/// The time-space diagram of the selected lane, the phase diagram of the selected junction, or the profiles
/// of the selected road.
class Plots : public QStackedWidget
{
    Q_OBJECT

public:
    explicit Plots(Session &session, QWidget *parent = nullptr);

    /// The height in which the diagram on show reads well.
    [[nodiscard]] int wantedHeight() const;
    [[nodiscard]] TimeSpaceDiagram &timeSpace() { return *m_timeSpace; }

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
};

} // namespace twinlane
