// Usage: twinlane-bench [--benchmark_...] FILE...
// Measures loading each file; for a scenario, running it and answering an edit; and for a road, surveying it
// and running traffic on it. See docs/performance.md.

#include "core/analysis/RunReview.h"
#include "core/archive/Recordings.h"
#include "core/authoring/Entities.h"
#include "core/base/Random.h"
#include "core/project/ReadSurvey.h"
#include "core/sim/Runner.h"
#include "core/sim/Simulation.h"
#include "core/twin/Analysis.h"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <iostream>
#include <span>
#include <thread>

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

double millisecondsOf(const std::function<void()> &work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void countSpread(benchmark::State &state, const std::string &name, int repeats,
                 const std::function<void()> &work)
{
    std::vector<double> times(static_cast<std::size_t>(repeats));
    std::ranges::generate(times, [&] { return millisecondsOf(work); });
    std::ranges::sort(times);
    state.counters[name + "_median_ms"] = times[times.size() / 2];
    state.counters[name + "_worst_ms"] = times.back();
}

/// An hour of 20,000 vehicles as the window runs it, and then seeks and branches at random times, and the
/// same run as a recording.
void hour(benchmark::State &state, const Path &file)
{
    Project project = loadProject(file);
    project.traffic.vehicles = 20'000;
    project.settings.until = std::chrono::hours(1);
    const RunInputs inputs = project.runInputs({});
    const Store store;
    Runner runner(inputs, store);
    while (state.KeepRunning()) {
        while (!runner.isFinished())
            runner.advance();
    }
    const History &history = runner.run().history;
    Random random(1, 0);
    const auto anyTime = [&random] { return fromSeconds(random.between(0, 3590)); };
    countSpread(state, "seek", 200, [&] { benchmark::DoNotOptimize(history.frameAt(anyTime())); });
    countSpread(state, "rough_seek", 200,
                [&] { benchmark::DoNotOptimize(history.frameAt(anyTime(), Precision::Rough)); });
    countSpread(state, "search", 20, [&] { benchmark::DoNotOptimize(findIncidents(history, anyTime())); });
    countSpread(state, "branch", 20, [&] {
        RunInputs other = inputs;
        other.interventions = {{anyTime(), "car#1", SpeedOrder{0.0}}};
        for (Runner branch(other, store, &runner.run()); !branch.hasJustForked();)
            branch.advance();
    });
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1000; // NOLINT(*-union-access)
    state.counters["disk_MB"] = static_cast<double>(store.bytesOnDisk()) / 1e6;

    const Path recording = std::filesystem::temp_directory_path() / "twinlane-bench.tlrec";
    saveRecording(recording, history, sourcesOf(project));
    state.counters["recording_MB"] = static_cast<double>(std::filesystem::file_size(recording)) / 1e6;
    History back;
    state.counters["open_ms"] = millisecondsOf([&] { back = openRecording(recording, store).history; });
    // From the end, so that nothing has been unpacked yet.
    Time unread = back.end();
    const auto nextUnread = [&unread] { return unread -= std::chrono::seconds(61); };
    countSpread(state, "recorded_seek", 20, [&] { benchmark::DoNotOptimize(back.frameAt(nextUnread())); });
    countSpread(state, "recorded_rough_seek", 20,
                [&] { benchmark::DoNotOptimize(back.frameAt(nextUnread(), Precision::Rough)); });
    std::this_thread::sleep_for(std::chrono::seconds(5)); // The rest is unpacked meanwhile.
    countSpread(state, "recorded_seek_later", 50, [&] { benchmark::DoNotOptimize(back.frameAt(anyTime())); });
    std::filesystem::remove(recording);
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
                add("hour", hour, file);
            }
        }
        return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
