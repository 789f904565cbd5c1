#pragma once

#include "core/sim/Simulation.h"

namespace twinlane {

/// A run so far, with the checkpoints from which another can branch off. A copy is a cheap snapshot.
struct Run {
    History history;
    std::vector<std::shared_ptr<const Simulation>> checkpoints; ///< Packed, and in the order of their times.
    Profiler profile; ///< Of its own work, which for a branch begins at `resumedAt`.
    Time resumedAt{};
};

/// The earliest time at which runs of the two may differ, given that only their interventions, blockages,
/// held signals and ends do.
[[nodiscard]] Time forkTimeOf(const RunInputs &a, const RunInputs &b);

/// Whether, given the same, they do not differ at all.
[[nodiscard]] bool makeTheSameRun(const RunInputs &a, const RunInputs &b);

/// Makes a Run, chunk by chunk.
class Runner
{
public:
    /// With a parent it resumes from the last checkpoint before the fork, and shares all chunks up to there.
    /// The parent's inputs must be as forkTimeOf() expects.
    Runner(const RunInputs &inputs, Store store, const Run *parent = nullptr);

    [[nodiscard]] const Run &run() const { return m_run; }
    [[nodiscard]] bool isFinished() const { return m_run.history.outcome() != nullptr; }
    /// Whether the latest chunk is the first beyond the fork, which the user is waiting for.
    [[nodiscard]] bool hasJustForked() const;

    /// Adds a chunk. The run ends early if it no longer fits into memory and the store.
    void advance(const std::stop_token &cancel = {});

private:
    [[nodiscard]] Simulation start(const RunInputs &inputs, const Run *parent);
    [[nodiscard]] std::size_t nextSteps() const;
    void keepCheckpoint();
    void stopIfFull();

    Store m_store;
    Run m_run;
    std::optional<Time> m_fork; ///< The first step that is not the parent's.
    Simulation m_simulation;
};

} // namespace twinlane
