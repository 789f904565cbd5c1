#include "editor/session/Runs.h"

#include "core/history/OpenEnd.h"
#include "core/history/RobotQueries.h"
#include "core/project/Branching.h"

#include <QTimer>

#include <atomic>
#include <utility>

namespace twinlane {

Runs::~Runs()
{
    // Both post to this object.
    m_worker.reset();
    m_graveyard.waitForDone();
}

void Runs::startOver(const Project &project, std::optional<History> recorded)
{
    buryLatest();
    m_isRecorded = recorded.has_value();
    m_patience = recorded && recorded->inputs().until < openEnd ? recorded->inputs().until : Time(patience);
    if (recorded)
        replaceRun(project)({std::move(*recorded)});
    else
        follow(project);
}

void Runs::follow(const Project &project)
{
    RunInputs before = m_latest.history.inputs();
    std::optional<RunInputs> branch =
        m_projectOfLatest ? branchInputs(*m_projectOfLatest, before, project, m_patience) : std::nullopt;
    if (branch && (before.until >= openEnd || before.feed) && m_latest.history.outcome()) {
        // A branch of a live run gets the same inputs again, for as long as there were any.
        branch->until = before.until = before.feed ? before.until : m_latest.history.end();
        branch->feed = before.feed ? before.feed : feedOf(m_latest.history);
    } else if (before.until >= openEnd) {
        branch.reset();
    }
    std::function<void(Run)> publish = replaceRun(project);
    if (branch && m_latest.history.outcome() && makeTheSameRun(before, *branch)) {
        publish(m_latest);
        return;
    }
    m_isRecorded = false;
    RunInputs inputs = branch ? *branch : project.runInputs(m_patience);
    inputs.keepsSignals = true;
    m_worker = std::make_shared<SimulationWorker>(inputs, std::move(publish), m_store,
                                                  branch ? std::optional(m_latest) : std::nullopt);
    RunInputs asLong = before;
    asLong.until = inputs.until;
    if (branch && !makeTheSameRun(asLong, inputs))
        emit branched(m_latest);
}

std::function<void(Run)> Runs::makeWay(const Project &project)
{
    buryLatest();
    m_isRecorded = false;
    return replaceRun(project);
}

/// Freeing a city takes long, and falls to whoever lets go of it last. So this outwaits the views.
void Runs::buryLatest()
{
    auto remains = std::make_shared<std::pair<Run, std::shared_ptr<const Project>>>(
        std::exchange(m_latest, {}), std::exchange(m_projectOfLatest, nullptr));
    QTimer::singleShot(std::chrono::seconds(1), this,
                       [this, remains] { m_graveyard.start([remains] { *remains = {}; }); });
}

std::function<void(Run)> Runs::replaceRun(const Project &project)
{
    // A run cannot be cancelled while it surveys the streets.
    m_graveyard.start([cancelled = std::move(m_worker)]() mutable { cancelled.reset(); });
    return [this, run = ++m_runNumber, newest = std::make_shared<std::atomic<std::size_t>>(0),
            source = std::make_shared<const Project>(project)](Run snapshot) {
        QMetaObject::invokeMethod(
            this,
            [this, run, newest, source, number = ++*newest, snapshot = std::move(snapshot)] {
                // A cancelled run may have posted before it stopped. And views that are slower than the
                // run skip snapshots rather than fall behind.
                if (run != m_runNumber || number != *newest)
                    return;
                if (source != m_projectOfLatest)
                    buryLatest();
                m_latest = snapshot;
                m_projectOfLatest = source;
                emit grown();
            },
            Qt::QueuedConnection);
    };
}

} // namespace twinlane
