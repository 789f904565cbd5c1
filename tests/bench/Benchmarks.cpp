// Usage: twinlane-bench [--benchmark_...] FILE...
// Measures loading each file; for a scenario, running it and answering an edit; and for a road, surveying it
// and running traffic on it. See docs/performance.md.

#include "core/authoring/Entities.h"
#include "core/base/Random.h"
#include "core/project/ReadSurvey.h"
#include "core/sim/Simulation.h"
#include "core/twin/Analysis.h"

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

/// 10,000 points on the roads in WGS 84, each with a height, a mark and three distances. One in twenty is a
/// blunder.
void alignment(benchmark::State &state, const Path &file)
{
    const Project project = loadProject(file);
    const twin::Frames frames({geo::localSystemAt({25, 60})}, {});
    twin::Survey data{.sets = {{"points", {geo::wgs84}}}};
    Random random(1, 0);
    for (int i = 0; i < 10'000; ++i) {
        const Road &road = project.network->roads()[random.below(project.network->roads().size())];
        const Vec2 place = road.referenceAt(random.between(0, road.length)).position;
        const std::string id = std::to_string(i);
        data.sets[0].points.push_back({id, frames.fromMap(geo::wgs84, place).value_or(Vec2{}), 0.0});
        data.marks.push_back({id, place.rotated(0.001) + direction(i) * (i % 20 == 0 ? 3.0 : 0.02)});
        for (const char *side : {"a", "b", "c"}) {
            data.marks.push_back({id + side, place.rotated(0.001) + direction(2.1 * *side) * 12, 0.0});
            data.tapes.push_back({id, id + side, random.between(11.98, 12.02)});
        }
    }
    while (state.KeepRunning())
        benchmark::DoNotOptimize(twin::analyse(data, *project.network, frames));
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
                add("alignment", alignment, file);
            }
        }
        return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
