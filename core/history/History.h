#pragma once

#include "core/agents/AgentLog.h"
#include "core/history/Frame.h"
#include "core/scenario/Scenario.h"
#include "core/story/StoryEvent.h"
#include "core/traffic/TrafficModel.h"
#include "core/traffic/Trail.h"
#include "core/world/World.h"

#include <map>
#include <memory>
#include <set>

namespace twinlane {

struct Profiles;

/// Everything that a run is a function of.
struct RunInputs {
    std::shared_ptr<const RoadNetwork> network = std::make_shared<RoadNetwork>();
    std::shared_ptr<const Scenario> scenario = std::make_shared<Scenario>();
    Time step = std::chrono::milliseconds(10);
    Time until{}; ///< The run ends here unless its stop trigger fires first.
    std::uint64_t seed = 1;
    std::shared_ptr<const TrafficSettings> traffic = std::make_shared<TrafficSettings>();
    /// Of the network. It is needed only if the traffic is on.
    std::shared_ptr<const LazyStreets> streets;
    std::shared_ptr<const Profiles> profiles; ///< Null without any.
    bool keepsSignals = false; ///< Whether the History gets what is on each wire. It changes no result.
};

/// Two boxes have begun to overlap.
struct Collision {
    Time time{};
    AgentId first;
    AgentId second;
    Vec3 place;
    double relativeSpeed = 0.0;
};

/// A stretch of consecutive steps. It never changes once it is in a History.
struct Chunk {
    Time begin{};
    Time last{};
    std::vector<AgentSample> samples; ///< Every entity at the first step, then at the second, and so on.
    std::vector<std::vector<AgentSample>> guests; ///< For each step, by id. Empty in a run without profiles.
    std::vector<StoryEvent> storyEvents;
    std::vector<Collision> collisions;
    std::vector<StateChange> changes;
    std::shared_ptr<const TrafficModel>
        trafficModel;   ///< The same throughout a run, and null without traffic.
    TrafficLog traffic; ///< From the previous chunk's last step on.
    AgentLog agents;

    [[nodiscard]] std::size_t bytes() const;
};

enum class StopReason : std::uint8_t { StopTrigger, TimeLimit, MemoryLimit };

struct Outcome {
    StopReason reason = StopReason::TimeLimit;
    std::size_t collisions = 0;
    double vehicleSeconds = 0.0;
    double vehicleMetres = 0.0;
    std::size_t removed = 0; ///< Ambient agents that were taken out to clear a jam.
    std::set<std::string> unsupported;
    Problems problems;
};

/// One execution of a private action by one actor, or of a global action.
struct ActionSpan {
    StoryElementId action;
    AgentId actor;
    Time begin{};
    Time end{};
    bool wasCutShort = false;
};

/// What has happened in a run so far. Chunks are shared, so a copy is a cheap snapshot that another thread
/// can read while the original grows.
class History
{
public:
    explicit History(RunInputs inputs = {}) : m_inputs(std::move(inputs)) {}

    [[nodiscard]] const RunInputs &inputs() const { return m_inputs; }
    [[nodiscard]] const Scenario &scenario() const { return *m_inputs.scenario; }
    [[nodiscard]] const RoadNetwork &network() const { return *m_inputs.network; }
    [[nodiscard]] const std::vector<std::shared_ptr<const Chunk>> &chunks() const { return m_chunks; }
    /// Null for a run without traffic, and before its first chunk.
    [[nodiscard]] const TrafficModel *traffic() const
    {
        return m_chunks.empty() ? nullptr : m_chunks.back()->trafficModel.get();
    }

    /// The time of the latest sample.
    [[nodiscard]] Time end() const { return m_chunks.empty() ? Time() : m_chunks.back()->last; }
    /// Null while the run is going on.
    [[nodiscard]] const Outcome *outcome() const { return m_outcome.get(); }

    /// A look-up that interpolates between steps, and holds still outside the recorded time.
    [[nodiscard]] Frame frameAt(Time time) const;
    [[nodiscard]] AgentSample sampleAt(AgentId agent, Time time) const;
    /// The chunk that holds the time, or else the nearest. Expects at least one.
    [[nodiscard]] const Chunk &chunkAt(Time time) const;
    /// Null unless the agent is ambient, and present then.
    [[nodiscard]] const Trail *trailAt(AgentId agent, Time time) const;

    /// Null unless a profile has driven the agent.
    [[nodiscard]] const CastMember *castOf(AgentId agent) const;
    /// The latest round of the agent's components. Null unless they drive it then.
    [[nodiscard]] const Cycle *cycleAt(AgentId agent, Time time) const;

    /// Whoever is not an entity. Their ids follow the entities'.
    [[nodiscard]] bool isAmbient(AgentId agent) const
    {
        return agent && agent.index() >= scenario().entities.size();
    }
    [[nodiscard]] Body bodyOf(const AgentSample &agent) const;
    /// An ambient agent's is like "bus#12", and a spawned one's like "common#3". No two agents of a run have
    /// the same.
    [[nodiscard]] std::string nameOf(const AgentSample &agent) const;

    /// In the order of their beginnings. One that is still running ends at end().
    [[nodiscard]] std::vector<ActionSpan> actionSpans() const;
    [[nodiscard]] std::vector<Collision> collisions() const;
    /// The latest value of everything of the topic that the scenario has set by then, by name.
    [[nodiscard]] std::map<std::string, std::string> statesAt(StateChange::Topic topic, Time time) const;

    void append(Chunk chunk);
    void finish(Outcome outcome);
    /// Frees the chunks that frameAt() does not need from this time on.
    void forgetBefore(Time time);

private:
    [[nodiscard]] const AgentSample &recorded(AgentId agent, Time stepTime) const;
    /// Null if it is no guest then.
    [[nodiscard]] const AgentSample *recordedGuest(AgentId agent, Time stepTime) const;
    [[nodiscard]] std::span<const AgentSample> guestsAt(Time stepTime) const;
    [[nodiscard]] AgentSample sampleOf(const Trail &trail, Time time) const;
    [[nodiscard]] Time clamped(Time time) const;

    RunInputs m_inputs;
    std::vector<std::shared_ptr<const Chunk>> m_chunks;
    std::shared_ptr<const Outcome> m_outcome;
    std::shared_ptr<const std::map<AgentId, CastMember>> m_cast;
};

} // namespace twinlane
