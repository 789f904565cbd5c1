#pragma once

#include "core/project/Project.h"
#include "core/sim/SimulationWorker.h"

#include <QObject>
#include <QThreadPool>

namespace twinlane {

/// Keeps a run going for the latest version of a project. Where an edit changes only the run's future, the
/// new one branches off the old.
class Runs : public QObject
{
    Q_OBJECT

public:
    /// How long a run waits for a stop trigger when the project sets no end.
    static constexpr std::chrono::minutes patience{10};

    Runs() = default;
    ~Runs() override;
    Q_DISABLE_COPY_MOVE(Runs)

    [[nodiscard]] const Run &latest() const { return m_latest; }
    [[nodiscard]] const Store &store() const { return m_store; }
    [[nodiscard]] bool isRecorded() const { return m_isRecorded; }

    /// For another project. A recorded run stands in for simulating it.
    void startOver(const Project &project, std::optional<History> recorded);
    /// For the next version.
    void follow(const Project &project);
    /// For a run that somebody else makes. Returns what takes its snapshots, from any thread.
    [[nodiscard]] std::function<void(Run)> makeWay(const Project &project);

Q_SIGNALS:
    /// latest() is of the latest version, and has more than before. It never comes from within a call.
    void grown();
    void branched(const twinlane::Run &parent);

private:
    /// Returns what hands over the next run's snapshots, from any thread.
    std::function<void(Run)> replaceRun(const Project &project);
    void buryLatest();

    Store m_store;
    Run m_latest;
    std::shared_ptr<const Project> m_projectOfLatest;
    bool m_isRecorded = false;
    Time m_patience = patience; ///< A recording has its own.
    std::uint64_t m_runNumber = 0;
    std::shared_ptr<SimulationWorker> m_worker;
    QThreadPool m_graveyard; ///< It waits until cancelled runs have ended, and frees old ones.
};

} // namespace twinlane
