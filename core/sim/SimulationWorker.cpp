#include "core/sim/SimulationWorker.h"

namespace twinlane {

namespace {

void simulate(const std::stop_token &cancel, const RunInputs &inputs, const std::function<void(Run)> &publish,
              const Store &store, std::optional<Run> parent)
{
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds publishEvery(100);
    Clock::time_point published = Clock::now();
    Runner runner(inputs, store, parent ? &*parent : nullptr);
    parent.reset(); // Its future may be gigabytes.
    while (!runner.isFinished() && !cancel.stop_requested()) {
        runner.advance(cancel);
        if (runner.isFinished() || runner.hasJustForked() || Clock::now() - published > publishEvery) {
            publish(runner.run());
            published = Clock::now();
        }
    }
}

} // namespace

SimulationWorker::SimulationWorker(RunInputs inputs, std::function<void(Run)> publish, Store store,
                                   std::optional<Run> parent)
    : m_thread(simulate, std::move(inputs), std::move(publish), std::move(store), std::move(parent))
{
}

} // namespace twinlane
