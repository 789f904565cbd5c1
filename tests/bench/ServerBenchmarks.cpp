// The speed of the protocol on loopback, as docs/performance.md gives it.

#include "core/serve/TwinStatus.h"
#include "tests/support/Samples.h"
#include "tests/support/Served.h"

#include <benchmark/benchmark.h>

namespace twinlane::test {

namespace {

/// A robot with its lidar. Each step carries a command, and each state is parsed.
void lockStep(benchmark::State &state)
{
    const Served served(loadProject(example("wall/wall.twinlane")).runInputs({}));
    Caller client(served.port());
    double steps = 0;
    for ([[maybe_unused]] const auto &round : state)
        client.ask(
            {{"type", "step"}, {"commands", {{"agent", "Robot"}, {"linear", std::sin(++steps / 100)}}}});
    state.SetItemsProcessed(state.iterations());
}

/// From a client's sending a command until the bridge has it, fifty times a second, while the snowy campus
/// runs.
void commandInToOut(benchmark::State &state)
{
    const Served served(loadProject(example("snowy-campus/snowy-campus.twinlane")).runInputs({}),
                        {.twin = "Rover"});
    Caller source(served.port());
    Caller bridge(served.port(), {{"role", "bridge"}, {"side", "robot"}});
    Json command{{"type", "command"}, {"agent", "Rover"}, {"linear", 0.3}};
    const auto pause = [&] {
        bridge.socket.send(Json{{"type", "report"}, {"x", 0}, {"y", 0}, {"yaw", 0}, {"linear", 0}}.dump());
        std::this_thread::sleep_for(std::chrono::microseconds(20'300)); // Out of step with the simulation.
    };
    while (source.ask(command), bridge.verdictOn({{"type", "arm"}}) != "ack")
        pause();
    std::vector<double> delays;
    for ([[maybe_unused]] const auto &round : state) {
        pause();
        command["angular"] = 1e-6 * static_cast<double>(delays.size());
        const double sent = Caller::clock();
        source.socket.send(command.dump());
        for (Json drive = bridge.next(); drive.is_object() && drive["angular"] != command["angular"];)
            drive = bridge.next();
        delays.push_back(Caller::clock() - sent);
        state.SetIterationTime(delays.back());
        source.next();
    }
    const auto figures = serve::DelayFigures::of(delays);
    state.counters = {{"median_ms", 1000 * figures.median},
                      {"p99_ms", 1000 * figures.p99},
                      {"most_ms", 1000 * figures.most}};
}

} // namespace

} // namespace twinlane::test

int main(int argc, char **argv)
{
    benchmark::RegisterBenchmark("lockStep", twinlane::test::lockStep)->UseRealTime()->Iterations(50'000);
    benchmark::RegisterBenchmark("commandInToOut", twinlane::test::commandInToOut)
        ->UseManualTime()
        ->Iterations(1500);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
