#pragma once

#include "core/base/Slice.h"
#include "core/base/Store.h"
#include "core/traffic/Trail.h"

#include <utility>

namespace twinlane {

/// Many trails in four flat arrays, which can be read where they lie, on the disk too.
class TrailTable
{
public:
    /// All of a trail but its lists.
    struct Head {
        AgentId agent;
        std::uint8_t archetype = 0;
        Period present;
        BayId fromBay;
        BayId toBay;
        Tick parksAt = never;
        Slice keyframes;
        Slice legs;
        Slice decisions;

        bool operator==(const Head &) const = default;
    };

    class Builder
    {
    public:
        /// Makes room for just these.
        void reserve(std::span<const Trail *const> trails);
        void add(const Trail &trail);
        [[nodiscard]] TrailTable finish() &&;

    private:
        std::vector<Head> m_heads;
        std::vector<Keyframe> m_keyframes;
        std::vector<Leg> m_legs;
        std::vector<Decision> m_decisions;
    };

    TrailTable() = default;
    TrailTable(Stored<Head> heads, Stored<Keyframe> keyframes, Stored<Leg> legs, Stored<Decision> decisions)
        : m_heads(std::move(heads)),
          m_keyframes(std::move(keyframes)),
          m_legs(std::move(legs)),
          m_decisions(std::move(decisions))
    {
    }

    bool operator==(const TrailTable &) const = default;

    [[nodiscard]] std::span<const Head> heads() const { return m_heads.items(); }
    [[nodiscard]] std::span<const Leg> legsOf(const Head &head) const { return head.legs.of(m_legs.items()); }
    [[nodiscard]] std::span<const Keyframe> keyframesOf(const Head &head) const
    {
        return head.keyframes.of(m_keyframes.items());
    }
    /// It reuses the trail's memory.
    void load(const Head &head, Trail &trail) const;

    /// Visits the trails whose heads are wanted. Each lasts only for its visit.
    template <class Predicate, class Visitor>
    void forEach(const Predicate &isWanted, const Visitor &visit) const
    {
        Trail trail;
        for (const Head &head : heads()) {
            if (!isWanted(head))
                continue;
            load(head, trail);
            visit(std::as_const(trail));
        }
    }

    template <class Visitor>
    void forEach(const Visitor &visit) const
    {
        forEach([](const Head &) { return true; }, visit);
    }

    void keepIn(const Store &store);

private:
    Stored<Head> m_heads;
    Stored<Keyframe> m_keyframes;
    Stored<Leg> m_legs;
    Stored<Decision> m_decisions;
};

/// The traffic of one chunk of the History. Schedules are as they stood at its end, so they reach beyond it.
struct TrafficLog {
    TrailTable trails;                       ///< Sorted by agent, then time.
    std::vector<Invalidation> invalidations; ///< Sorted by time.
};

} // namespace twinlane
