#pragma once

#include "core/agents/Fleet.h"
#include "core/history/History.h"
#include "core/sim/Encounters.h"
#include "core/sim/Intervening.h"
#include "core/sim/RemoteControl.h"
#include "core/sim/Traction.h"
#include "core/story/StoryRunner.h"
#include "core/world/Collisions.h"

#include <stop_token>

namespace twinlane {

/// Who looks on, or helps, while a simulation runs. None of them changes a result.
struct Supervision {
    std::stop_token cancel;
    const Store *store = nullptr; ///< Without one, all stays in memory.
    Profiler *profiler = nullptr;
    int threads = 1; ///< The most that plan the traffic.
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

    // The parts of run(), for another program's clock. A step begins, and then the world and the sensors show
    // now().
    // Inputs may be given, and the run ended. Then the step is finished, and only then may the chunk be
    // closed.
    void beginStep(Profiler *profiler = nullptr, Crew *crew = nullptr);
    void give(AgentId entity, const ExternalInput::What &what);
    void halt() { m_stopReason = m_stopReason.value_or(StopReason::Halted); }
    void finishStep(Profiler *profiler = nullptr);
    void closeChunk(History &history, const Store *store = nullptr);
    /// The history with what is in the open chunk, for looking on. It costs a copy of the simulation.
    [[nodiscard]] History preview(History history) const;

    /// What the steps since the last closeChunk() have found.
    [[nodiscard]] const Chunk &openChunk() const { return m_chunk; }
    /// These two are null in a run without any.
    [[nodiscard]] const Traffic *traffic() const { return m_traffic ? &*m_traffic : nullptr; }
    [[nodiscard]] const agents::Fleet *fleet() const { return m_fleet ? &*m_fleet : nullptr; }

    /// Goes on under inputs that differ only in what is yet to come, as forkTimeOf() finds it.
    void adopt(RunInputs inputs);
    /// Between these two it takes little memory, and can only be copied.
    void pack(const Store &store);
    void unpack();

private:
    [[nodiscard]] Outcome totals() const;
    [[nodiscard]] std::shared_ptr<const TrafficModel> makeModel();
    /// Returns for each agent whether it touches another.
    [[nodiscard]] std::vector<bool> observe(Profiler *profiler, Crew *crew);
    /// Scenarios use events at time zero to finish setting up, so what those do at once counts as the start.
    void retakeFirstSamples();
    void observeTraffic(std::vector<bool> &touches, Profiler *profiler, Crew *crew);
    void moveAgents();
    [[nodiscard]] AgentSample sampleOf(std::size_t index) const;
    void record(const std::vector<bool> &touches);

    RunInputs m_inputs;
    World m_world;
    StoryRunner m_story;
    std::optional<Traffic> m_traffic;
    std::optional<agents::Fleet> m_fleet;
    Encounters m_encounters;
    Intervening m_intervening;
    RemoteControl m_remote;
    Traction m_traction;
    std::size_t m_fed = 0; ///< How much of the inputs' feed has been given.
    Chunk m_chunk;
    std::vector<AgentSample> m_samples; ///< Of that chunk.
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
