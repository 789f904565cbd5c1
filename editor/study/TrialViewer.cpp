#include "editor/study/TrialViewer.h"

#include "core/authoring/Traffic.h"
#include "core/base/Text.h"
#include "editor/session/Progress.h"
#include "editor/session/RoadSwitch.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

/// Empty if the user cancels. Throws Refusal.
std::optional<RunInputs> inputsOf(const study::Plan &plan, const study::Case &which, QWidget &window)
{
    std::optional<RunInputs> inputs;
    const auto load = [&](const ReportProgress &progress) {
        const Project variant = plan.variantOf(which);
        std::ignore = variant.network->index(); // The views need it at once.
        progress(1.0);
        inputs = study::Plan::inputsOf(variant);
    };
    const Path road = slowRoadIn(plan.documentsOf(which, plan.project().documents), plan.project());
    doOrAwait(!road.empty(), TrialViewer::tr("Reading %1…").arg(toQt(road.filename().string())), window,
              load);
    return inputs;
}

} // namespace

TrialViewer::TrialViewer(Session &session, Viewport &viewport) : m_session(session), m_viewport(viewport)
{
    connect(&session.playback(), &Playback::historyChanged, this, &TrialViewer::findCollision,
            Qt::QueuedConnection);
    connect(&session, &Session::projectChanged, this, [this] {
        m_worker.reset();
        m_seeksCollision = false;
        if (std::exchange(m_shown, std::nullopt)) {
            emit changed();
            emit interrupted();
        }
    });
}

bool TrialViewer::show(StudyModel::PlanPointer plan, study::Trial trial)
{
    try {
        if (trial.result.status == study::Result::Status::Failed) {
            emit m_session.refused(tr("This run could not be made: %1").arg(toQt(trial.result.reason)));
            return false;
        }
        const std::optional<RunInputs> inputs = inputsOf(*plan, trial.which, *m_viewport.window());
        if (!inputs)
            return false;
        simulate(*inputs);
    } catch (const Refusal &refusal) {
        emit m_session.refused(Words::of(refusal.problem()));
        return false;
    }
    m_plan = std::move(plan);
    m_shown = std::move(trial);
    m_seeksCollision = true;
    emit changed();
    return true;
}

void TrialViewer::leave()
{
    if (!std::exchange(m_shown, std::nullopt))
        return;
    m_seeksCollision = false;
    simulate(m_session.project().runInputs(Session::patience));
    emit changed();
}

void TrialViewer::adopt()
{
    if (!m_shown)
        return;
    const study::Case which = m_shown->which;
    const QString name = tr("Take over a run's values");
    m_session.tryEdit(name, [&](const Project &project) {
        Project draft = project;
        draft.documents = m_plan->documentsOf(which, project.documents);
        if (which.seed != project.settings.seed)
            authoring::apply(authoring::setSetting(draft, "Run", "seed", std::to_string(which.seed)),
                             draft.documents);
        if (const std::optional<Time> until = m_plan->definition().until)
            authoring::apply(authoring::setSetting(draft, "Run", "until", formatNumber(toSeconds(*until))),
                             draft.documents);
        const authoring::Change change = authoring::difference(project.documents, draft.documents);
        return switchRoadLater(m_session, name, change) ? authoring::Change() : change;
    });
}

void TrialViewer::simulate(RunInputs inputs)
{
    inputs.keepsSignals = true;
    m_worker.reset();
    m_worker = std::make_unique<SimulationWorker>(inputs, m_session.showLiveRun(inputs), m_session.store());
}

void TrialViewer::findCollision()
{
    Playback &playback = m_session.playback();
    const History &history = playback.history();
    if (!m_seeksCollision || history.chunks().empty())
        return;
    const std::vector<Collision> collisions = history.collisions();
    const auto first = std::ranges::find_if(collisions, [&](const Collision &own) {
        return !history.isAmbient(std::min(own.first, own.second));
    });
    if (first == collisions.end() && !history.outcome())
        return;
    m_seeksCollision = false;
    if (first == collisions.end()) {
        m_viewport.frameOpening();
        return;
    }
    playback.seek(first->time);
    m_viewport.frameArea(first->place, 12.0);
}

} // namespace twinlane
