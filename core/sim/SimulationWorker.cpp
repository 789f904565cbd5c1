#include "core/sim/SimulationWorker.h"

#include "core/sim/Simulation.h"

namespace twinlane {

namespace {

void simulate(const std::stop_token &cancel, const RunInputs &inputs,
              const std::function<void(History)> &publish, std::size_t memoryBudget)
{
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds publishEvery(100);
    Clock::time_point published = Clock::now();
    Simulation simulation(inputs);
    History history(inputs);
    for (std::size_t bytes = 0; !history.outcome() && !cancel.stop_requested();) {
        simulation.run(simulation.stepsPerChunk(), history, cancel);
        bytes += history.chunks().back()->bytes();
        if (bytes > memoryBudget && !history.outcome()) {
            Outcome outcome = simulation.outcome();
            outcome.reason = StopReason::MemoryLimit;
            history.finish(std::move(outcome));
        }
        if (history.outcome() || Clock::now() - published > publishEvery) {
            publish(history);
            published = Clock::now();
        }
    }
}

} // namespace

SimulationWorker::SimulationWorker(RunInputs inputs, std::function<void(History)> publish,
                                   std::size_t memoryBudget)
    : m_thread(simulate, std::move(inputs), std::move(publish), memoryBudget)
{
}

} // namespace twinlane
