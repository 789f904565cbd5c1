#pragma once

#include "core/sim/SimulationWorker.h"
#include "editor/session/Session.h"
#include "editor/study/StudyModel.h"
#include "viewer/scene/Viewport.h"

namespace twinlane {

/// Puts one of a study's runs on the timeline, in place of the project's own and without changing the
/// project.
class TrialViewer : public QObject
{
    Q_OBJECT

public:
    TrialViewer(Session &session, Viewport &viewport);

    /// Null while the project's own run is on show.
    [[nodiscard]] const study::Trial *shown() const { return m_shown ? &*m_shown : nullptr; }

    /// Of the run on show. Expects one.
    [[nodiscard]] const study::Plan &plan() const { return *m_plan; }

    /// The playhead goes to its first collision, if it has one. Returns whether it is on show.
    bool show(StudyModel::PlanPointer plan, study::Trial trial);
    /// Goes back to the project's own run.
    void leave();
    /// Writes the run's values and seed into the project, as one edit.
    void adopt();

Q_SIGNALS:
    void changed();
    /// An edit has put the project's own run back.
    void interrupted();

private:
    void simulate(RunInputs inputs);
    void findCollision();

    Session &m_session;
    Viewport &m_viewport;
    StudyModel::PlanPointer m_plan;
    std::optional<study::Trial> m_shown;
    bool m_seeksCollision = false;
    std::unique_ptr<SimulationWorker> m_worker;
};

} // namespace twinlane
