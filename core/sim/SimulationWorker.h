#pragma once

#include "core/sim/Runner.h"

#include <functional>
#include <thread>

namespace twinlane {

/// Runs one simulation as fast as it can on a thread of its own. Destroying it cancels the run, which takes
/// a step's time, once the streets have been surveyed.
class SimulationWorker
{
public:
    /// `publish` is called on the worker's thread with snapshots of the run: a few times a second, as soon as
    /// a branch has left its parent, and once when it has its outcome.
    SimulationWorker(RunInputs inputs, std::function<void(Run)> publish, Store store = Store(),
                     std::optional<Run> parent = {});

private:
    std::jthread m_thread;
};

} // namespace twinlane
