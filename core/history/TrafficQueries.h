#pragma once

#include "core/history/History.h"
#include "core/traffic/Detail.h"
#include "core/traffic/Locks.h"

// Look-ups of ambient traffic in a History. Each shows things as they stood at the time asked for, and gives
// nothing for a run without traffic.

namespace twinlane {

/// Visits the chunks that overlap a span of time, each with the ticks of the span for which it has the last
/// word.
template <class Visitor>
void forEachChunk(const History &history, Time from, Time to, const Visitor &visit)
{
    Tick first = tickAt(std::max(from, Time()));
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks()) {
        first = std::max(first, tickAt(chunk->begin));
        const Period ticks{first, tickAt(std::min(chunk->last, to)) + 1};
        if (ticks.from < ticks.until) {
            visit(*chunk, ticks);
            first = ticks.until;
        }
    }
}

/// Visits the trails that have a leg that matters.
template <class Predicate, class Visitor>
void forEachTrailOn(const TrailTable &trails, const Predicate &matters, const Visitor &visit)
{
    trails.forEach(
        [&](const TrailTable::Head &head) { return std::ranges::any_of(trails.legsOf(head), matters); },
        visit);
}

/// What an ambient agent intended at some instant.
struct Intention {
    AgentId agent;
    std::size_t archetype = 0;
    Schedule schedule; ///< Its first keyframe may lie in the past.
    Decision decision;
};

/// Nothing if the agent is absent, parked or not ambient.
[[nodiscard]] std::optional<Intention> intentionAt(const History &history, AgentId agent, Time time);

/// Those of its locks that have not run out by this time, including the ones that are yet to begin.
[[nodiscard]] std::vector<Lock> locksAt(const History &history, const Intention &intention, Time time);

/// The locks on a corridor as they came to pass, primary and secondary, in the order of their beginnings.
[[nodiscard]] std::vector<Lock> locksOn(const History &history, CorridorId corridor, Time from, Time to);

/// Those after `from`, up to and including `to`. They last as long as the history does.
[[nodiscard]] std::vector<const Invalidation *> invalidationsIn(const History &history, Time from, Time to);

/// One line of a time-space diagram.
struct Traversal {
    struct Point {
        Time time{};
        double offset = 0.0; ///< Of the front, in metres along the corridor.
        double speed = 0.0;  ///< m/s
    };

    AgentId agent;
    std::vector<Point> points; ///< One per tick.
};

[[nodiscard]] std::vector<Traversal> traversalsOf(const History &history, CorridorId corridor, Time from,
                                                  Time to);

/// The part of a corridor that one vehicle's speed stands for.
struct SpeedPatch {
    CorridorId corridor;
    Stretch stretch;
    double share = 0.0; ///< Of the limit there.
};

/// Each reaches a second's drive and `margin` metres beyond both ends of its vehicle, but at most halfway to
/// the next. They are sorted by corridor, then offset.
[[nodiscard]] std::vector<SpeedPatch> speedPatchesAt(const History &history, Time time, double margin);

/// Whether both have traffic, and a corridor's id means the same in both.
[[nodiscard]] bool haveTheSameStreets(const History &a, const History &b);

/// For each segment.
[[nodiscard]] std::vector<Detail> levelsOfDetailAt(const History &history, Time time);

} // namespace twinlane
