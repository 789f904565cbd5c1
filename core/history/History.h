#pragma once

#include "core/history/Chunk.h"
#include "core/history/Intervention.h"
#include "core/scenario/Scenario.h"
#include "core/world/Weather.h"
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
    std::vector<Intervention> interventions;  ///< In the order of their times.
    /// Whether the History gets what explanations need: the signals on each wire, the components' rationales
    /// and the conditions' values. It changes no result.
    bool keepsSignals = false;
    /// What another program gave to an earlier run, in the order of time. Null without any.
    std::shared_ptr<const std::vector<ExternalInput>> feed;
};

/// One execution of a private action by one actor, or of a global action.
struct ActionSpan {
    StoryElementId action;
    AgentId actor;
    Time begin{};
    Time end{};
    bool wasCutShort = false;
};

/// How ambient agents who follow a lane are placed. Rough is several times as quick, and good enough from
/// afar: a pose may be off by a fraction of the agent's length in a turn, and is level. Such a sample has no
/// place or indicator, and does not tell of a crash.
enum class Precision : std::uint8_t { Exact, Rough };

/// What has happened in a run so far. Chunks are shared, so a copy is a cheap snapshot that another thread
/// can read while the original grows.
class History
{
public:
    History() = default;
    explicit History(RunInputs inputs) : m_inputs(std::move(inputs)) {}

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
    /// Of all that has been appended and that no Store can take.
    [[nodiscard]] std::size_t bytesInMemory() const { return m_bytes; }
    /// Null while the run is going on.
    [[nodiscard]] const Outcome *outcome() const { return m_outcome.get(); }

    /// A look-up that interpolates between steps, and holds still outside the recorded time.
    [[nodiscard]] Frame frameAt(Time time, Precision precision = Precision::Exact) const;
    [[nodiscard]] AgentSample sampleAt(AgentId agent, Time time) const;
    /// The chunk that holds the time, or else the nearest. Expects at least one.
    [[nodiscard]] const Chunk &chunkAt(Time time) const;
    /// Nothing unless the agent is ambient, and present then.
    [[nodiscard]] std::optional<Trail> trailAt(AgentId agent, Time time) const;

    /// The span around a time in which looking at every trail takes no more than a moment.
    [[nodiscard]] std::pair<Time, Time> surveyableAround(Time time) const;

    /// Null unless a profile or the user has driven the agent.
    [[nodiscard]] const CastMember *castOf(AgentId agent) const;
    /// The latest round of the agent's components. Null unless they drive it then.
    [[nodiscard]] const Cycle *cycleAt(AgentId agent, Time time) const;

    /// Whoever is not an entity. Their ids follow the entities'.
    [[nodiscard]] bool isAmbient(AgentId agent) const
    {
        return agent && agent.index() >= scenario().entities.size();
    }
    [[nodiscard]] Body bodyOf(const AgentSample &agent) const;
    /// An ambient agent's is like "bus#12", a spawned one's like "common#3", and an added one's like
    /// "added#1". No two agents of a run have the same.
    [[nodiscard]] std::string nameOf(const AgentSample &agent) const;

    /// In the order of their beginnings. One that is still running ends at end().
    [[nodiscard]] std::vector<ActionSpan> actionSpans() const;
    [[nodiscard]] std::vector<Collision> collisions() const;
    /// The latest value of everything of the topic that the scenario has set by then, by name.
    [[nodiscard]] std::map<std::string, std::string> statesAt(StateChange::Topic topic, Time time) const;

    [[nodiscard]] Weather weatherAt(Time time) const;

    /// The chunks before this time, as the start of a run of other inputs.
    [[nodiscard]] History branchAt(Time time, RunInputs inputs) const;

    void append(Chunk chunk) { append(std::make_shared<Chunk>(std::move(chunk))); }
    void finish(Outcome outcome);
    /// Frees the chunks that frameAt() does not need from this time on.
    void forgetBefore(Time time);

private:
    void append(std::shared_ptr<const Chunk> chunk);
    [[nodiscard]] const AgentSample &recorded(AgentId agent, Time stepTime) const;
    /// Null if it is no guest then.
    [[nodiscard]] const AgentSample *recordedGuest(AgentId agent, Time stepTime) const;
    [[nodiscard]] std::span<const AgentSample> guestsAt(Time stepTime) const;
    [[nodiscard]] Time clamped(Time time) const;

    RunInputs m_inputs;
    std::vector<std::shared_ptr<const Chunk>> m_chunks;
    std::size_t m_bytes = 0;
    std::shared_ptr<const Outcome> m_outcome;
    std::shared_ptr<const std::map<AgentId, CastMember>> m_cast;
};

} // namespace twinlane
