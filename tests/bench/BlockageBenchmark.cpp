// Usage: twinlane-blockage-bench ROAD VEHICLES
// Blocks all lanes of the fullest road without warning, and compares the steps before and after. See
// docs/performance.md.

#include "core/project/Project.h"
#include "core/sim/Simulation.h"

#include <ctime>
#include <iostream>
#include <numeric>

namespace {

using namespace twinlane;

constexpr Tick settledAt = toTicks(60);
constexpr Tick blockedAt = toTicks(120);
constexpr Tick endsAt = toTicks(180);

/// The processor's time for each step up to this tick, in milliseconds.
std::vector<double> stepUntil(Simulation &simulation, History &history, Tick end)
{
    std::vector<double> times;
    while (simulation.now() < timeOf(end)) {
        const std::clock_t start = std::clock();
        simulation.beginStep();
        simulation.finishStep();
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        if (times.size() % simulation.stepsPerChunk() == 0)
            simulation.closeChunk(history);
    }
    return times;
}

void report(const char *name, std::vector<double> times)
{
    std::ranges::sort(times);
    std::cout << name << ": mean "
              << std::reduce(times.begin(), times.end()) / static_cast<double>(times.size())
              << " ms, 99th percentile " << times[times.size() * 99 / 100] << " ms, worst " << times.back()
              << " ms\n";
}

std::vector<Blockage> acrossFullestRoad(const RoadNetwork &network, const Frame &frame)
{
    std::vector<int> vehicles(network.roads().size());
    for (const AgentSample &agent : frame.agents) {
        if (agent.place.road)
            ++vehicles[agent.place.road.index()];
    }
    const RoadId road(static_cast<std::size_t>(std::ranges::max_element(vehicles) - vehicles.begin()));
    std::set<int> lanes;
    for (const AgentSample &agent : frame.agents) {
        if (agent.place.road == road)
            lanes.insert(agent.place.lane);
    }
    std::vector<Blockage> blockages;
    blockages.reserve(lanes.size());
    for (const int lane : lanes)
        blockages.push_back({{road, lane, network.road(road).length / 2}, 10.0, {blockedAt}});
    std::cout << "blocking " << lanes.size() << " lanes with " << vehicles[road.index()] << " vehicles\n";
    return blockages;
}

void measure(const Path &road, int vehicles)
{
    Project project = loadProject(road);
    project.traffic.vehicles = vehicles;
    RunInputs inputs = project.runInputs(timeOf(endsAt + 1));
    Simulation simulation(inputs);
    History history(inputs);
    stepUntil(simulation, history, settledAt);
    report("before", stepUntil(simulation, history, blockedAt - 2));
    simulation.closeChunk(history);

    project.traffic.blockages = acrossFullestRoad(*project.network, history.frameAt(history.end()));
    inputs.traffic = project.runInputs({}).traffic;
    simulation.adopt(inputs);
    report("after", stepUntil(simulation, history, endsAt));
}

} // namespace

int main(int argc, char **argv)
{
    try {
        if (argc != 3)
            throw std::invalid_argument("usage: twinlane-blockage-bench ROAD VEHICLES");
        measure(argv[1], std::stoi(argv[2]));
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
