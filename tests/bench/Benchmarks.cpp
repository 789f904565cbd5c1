// Usage: twinlane-bench [--benchmark_...] FILE...
// Measures loading each file; for a scenario, running it and answering an edit; and for a road, surveying it
// and running traffic on it. See docs/performance.md.

#include "core/authoring/Entities.h"
#include "core/sim/Simulation.h"

#include <benchmark/benchmark.h>

#include <iostream>
#include <span>

namespace {

using namespace twinlane;

Time runToEnd(const Project &project)
{
    const RunInputs inputs = project.runInputs(std::chrono::hours(1));
    Simulation simulation(inputs);
    History history(inputs);
    while (!simulation.isFinished())
        simulation.run(simulation.stepsPerChunk(), history);
    return history.end();
}

/// From the file on the disk to a simulation that stands at time zero.
void load(benchmark::State &state, const Path &file)
{
    while (state.KeepRunning())
        benchmark::DoNotOptimize(Simulation(loadProject(file).runInputs({})));
}

/// From the file on the disk to the whole History.
void run(benchmark::State &state, const Path &file)
{
    while (state.KeepRunning())
        state.counters["simulated_s"] = toSeconds(runToEnd(loadProject(file)));
}

/// From adding a truck to the whole new History.
void edit(benchmark::State &state, const Path &file)
{
    const Project project = loadProject(file);
    const LanePlace place = project.network->index().locate({}).value().place;
    while (state.KeepRunning()) {
        DocumentSet documents = project.documents;
        authoring::apply(authoring::addEntity(project, AgentKind::Truck, "Benchmark", place, 10), documents);
        benchmark::DoNotOptimize(runToEnd(loadProject(file, documents, {}, &project)));
    }
}

/// Five minutes of ambient traffic at a density of one vehicle per 60 m of lane, without loading and
/// surveying.
void traffic(benchmark::State &state, const Path &file)
{
    Project project = loadProject(file);
    for (const Corridor &corridor : project.streets->get()->corridors)
        project.traffic.vehicles +=
            corridor.kind == CorridorKind::Lane ? corridor.length / toDistance(60) : 0;
    double vehicleSeconds = 0.0;
    while (state.KeepRunning())
        vehicleSeconds += project.traffic.vehicles * toSeconds(runToEnd(project));
    state.counters["vehicles"] = project.traffic.vehicles;
    state.counters["vehicle_s"] = benchmark::Counter(vehicleSeconds, benchmark::Counter::kIsRate);
}

void survey(benchmark::State &state, const Path &file)
{
    const Project project = loadProject(file);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(surveyStreets(*project.network));
}

void add(const std::string &name, void (*function)(benchmark::State &, const Path &), const Path &file)
{
    benchmark::RegisterBenchmark((name + '/' + file.stem().string()).c_str(), function, file)
        ->Unit(benchmark::kMillisecond);
}

} // namespace

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    try {
        for (const Path file : std::span(argv, static_cast<std::size_t>(argc)).subspan(1)) {
            add("load", load, file);
            if (!loadProject(file).scenarioFile.empty()) {
                add("run", run, file);
                add("edit", edit, file);
            } else {
                add("survey", survey, file);
                add("traffic", traffic, file);
            }
        }
        return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
