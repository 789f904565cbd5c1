#pragma once

#include "core/agents/AgentLog.h"
#include "core/history/ExternalInput.h"
#include "core/history/Frame.h"
#include "core/story/ConditionLog.h"
#include "core/story/StoryEvent.h"
#include "core/traffic/TrafficModel.h"
#include "core/traffic/TrailTable.h"
#include "core/world/StateChange.h"

#include <functional>
#include <mutex>
#include <set>

namespace twinlane {

/// Two boxes have begun to overlap.
struct Collision {
    Time time{};
    AgentId first;
    AgentId second;
    Vec3 place;
    double relativeSpeed = 0.0;
};

enum class StopReason : std::uint8_t { StopTrigger, TimeLimit, MemoryLimit, Halted };

struct Outcome {
    StopReason reason = StopReason::TimeLimit;
    std::size_t collisions = 0;
    double vehicleSeconds = 0.0;
    double vehicleMetres = 0.0;
    std::size_t removed = 0; ///< Ambient agents that were taken out to clear a jam.
    std::set<std::string> unsupported;
    Problems problems;
};

/// A chunk's trails, which may be read from a file only when they are first needed. A copy shares them.
class LazyTrails
{
public:
    LazyTrails() : m_state(std::make_shared<State>()) {}
    explicit LazyTrails(TrailTable trails) : LazyTrails() { m_state->trails = std::move(trails); }
    /// `read` is called at most once, on whichever thread asks first.
    explicit LazyTrails(std::function<TrailTable()> read) : LazyTrails() { m_state->read = std::move(read); }

    [[nodiscard]] const TrailTable &operator*() const
    {
        if (m_state->read)
            std::call_once(m_state->once, [this] { m_state->trails = m_state->read(); });
        return m_state->trails;
    }
    [[nodiscard]] const TrailTable *operator->() const { return &**this; }

private:
    struct State {
        std::function<TrailTable()> read;
        std::once_flag once;
        TrailTable trails;
    };

    std::shared_ptr<State> m_state;
};

/// A stretch of consecutive steps. It never changes once it is in a History.
struct Chunk {
    Time begin{};
    Time last{};
    Stored<AgentSample> samples; ///< Every entity at the first step, then at the second, and so on.
    std::vector<std::vector<AgentSample>>
        guests; ///< For each step, by id. It may be empty if there are none.
    std::vector<StoryEvent> storyEvents;
    std::vector<ConditionSample> conditions; ///< Empty unless the run keeps signals.
    std::vector<Collision> collisions;
    std::vector<StateChange> changes;
    std::vector<ExternalInput> inputs; ///< In the order of their times.
    /// Null without traffic. That of a later chunk may know of more blockages and holds.
    std::shared_ptr<const TrafficModel> trafficModel;
    /// These two are as in a TrafficLog, from the previous chunk's last step on.
    LazyTrails trails;
    std::vector<Invalidation> invalidations;
    AgentLog agents;
    Outcome totals; ///< Of the run up to here, without its problems.

    /// Of what no Store can take.
    [[nodiscard]] std::size_t bytesInMemory() const;
};

} // namespace twinlane
