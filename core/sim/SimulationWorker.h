#pragma once

#include "core/history/History.h"

#include <functional>
#include <thread>

namespace twinlane {

/// Runs one simulation as fast as it can on a thread of its own. Destroying it cancels the run, which takes
/// a step's time, once the streets have been surveyed.
class SimulationWorker
{
public:
    static constexpr std::size_t defaultMemoryBudget = std::size_t{1} << 30;

    /// `publish` is called on the worker's thread with snapshots of the history: a few times a second, and
    /// once when it has its outcome. The run ends early if the history outgrows the budget, in bytes.
    SimulationWorker(RunInputs inputs, std::function<void(History)> publish,
                     std::size_t memoryBudget = defaultMemoryBudget);

private:
    std::jthread m_thread;
};

} // namespace twinlane
