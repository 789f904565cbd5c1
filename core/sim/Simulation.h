#pragma once

#include "core/agents/Fleet.h"
#include "core/history/History.h"
#include "core/sim/Encounters.h"
#include "core/sim/Intervening.h"
#include "core/story/StoryRunner.h"
#include "core/world/Collisions.h"

#include <stop_token>

namespace twinlane {

/// Who looks on while a simulation runs. None of them changes a result.
struct Supervision {
    std::stop_token cancel;
    const Store *store = nullptr; ///< Without one, all stays in memory.
    Profiler *profiler = nullptr;
};

/// The fixed-step loop. A run is a pure function of its inputs, and a copy of a Simulation is a checkpoint.
///
/// Each step spawns, observes the world at the current time, fires triggers, lets actions and components
/// command the agents, moves them, and advances the clock. So the pose recorded for time t is the one before
/// step t moves anything.
class Simulation
{
public:
    /// Carries out the scenario's Init, and fills the streets.
    explicit Simulation(RunInputs inputs);

    [[nodiscard]] bool isFinished() const { return m_stopReason.has_value(); }
    /// Of the step that comes next.
    [[nodiscard]] Time now() const { return m_now; }
    [[nodiscard]] const World &world() const { return m_world; }
    /// So far.
    [[nodiscard]] Outcome outcome() const;

    /// Runs up to this many steps, or until it is cancelled, and appends them as one chunk, finishing the
    /// history if the run ends.
    void run(std::size_t maxSteps, History &history, const Supervision &supervision = {});
    /// The number of steps that makes a chunk of a handy size, which is done in a moment.
    [[nodiscard]] std::size_t stepsPerChunk() const;

    /// Goes on under inputs that differ only in what is yet to come, as forkTimeOf() finds it.
    void adopt(RunInputs inputs);
    /// Between these two it takes little memory, and can only be copied.
    void pack(const Store &store);
    void unpack();

private:
    [[nodiscard]] Outcome totals() const;
    [[nodiscard]] std::shared_ptr<const TrafficModel> makeModel();
    void step(Chunk &chunk, std::vector<AgentSample> &samples, Profiler *profiler);
    void close(Chunk &chunk, std::vector<AgentSample> samples, const Store *store);
    /// Returns for each agent whether it touches another.
    [[nodiscard]] std::vector<bool> observe(Chunk &chunk, Profiler *profiler);
    /// Scenarios use events at time zero to finish setting up, so what those do at once counts as the start.
    void retakeFirstSamples(std::vector<AgentSample> &samples) const;
    void observeTraffic(Chunk &chunk, std::vector<bool> &touches, Profiler *profiler);
    void commandAgents(Profiler *profiler);
    void moveAgents();
    [[nodiscard]] AgentSample sampleOf(std::size_t index) const;
    void record(Chunk &chunk, std::vector<AgentSample> &samples, const std::vector<bool> &touches) const;

    RunInputs m_inputs;
    World m_world;
    StoryRunner m_story;
    std::optional<Traffic> m_traffic;
    std::optional<agents::Fleet> m_fleet;
    Encounters m_encounters;
    Intervening m_intervening;
    std::optional<double> m_interestInTraffic;
    Time m_now{};
    std::vector<Command> m_commands;
    std::vector<AgentPair> m_touching;
    std::size_t m_collisionCount = 0;
    Time m_vehicleTime{};
    double m_vehicleMetres = 0.0; ///< Of guests, whose odometers leave with them.
    std::optional<StopReason> m_stopReason;
};

} // namespace twinlane
