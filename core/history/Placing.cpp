#include "core/history/Placing.h"

#include "core/base/Batches.h"
#include "core/traffic/Posing.h"

#include <array>
#include <atomic>

namespace twinlane {

namespace {

using Head = TrailTable::Head;

/// The last item whose key is at most this, or else the first. For a short list, counting beats a search,
/// whose branches cannot be predicted.
template <class Item, class Key, class Value>
std::size_t lastUpTo(std::span<const Item> items, Key Item::*key, Value most)
{
    std::size_t index = 0;
    for (const Item &item : items.subspan(1))
        index += static_cast<std::size_t>(item.*key <= most);
    return index;
}

/// Within a third of a degree, in a fraction of atan2()'s time.
double roughHeadingOf(Vec2 forward)
{
    const double x = std::abs(forward.x);
    const double y = std::abs(forward.y);
    const double slope = std::min(x, y) / std::max({x, y, 1e-9});
    const double inOctant = slope * (pi / 4 + 0.273 * (1 - slope));
    const double inQuadrant = y > x ? pi / 2 - inOctant : inOctant;
    const double inHalf = forward.x < 0.0 ? pi - inQuadrant : inQuadrant;
    return forward.y < 0.0 ? 2 * pi - inHalf : inHalf;
}

/// Placing mostly waits for memory, since neighbours by id are far apart in the streets. So it takes a few
/// agents through each step together, and asks for what the next step will read.
class Placer
{
public:
    Placer(const History &history, Time time, Precision precision)
        : m_history(history),
          m_streets(*history.traffic()->streets),
          m_trails(*history.chunkAt(time).trails),
          m_time(time),
          m_tick(tickAt(time)),
          m_isRough(precision == Precision::Rough)
    {
        for (const Archetype &archetype : history.inputs().traffic->archetypes) {
            const Box box = archetype.body().box;
            m_frontToReference.push_back((box.center.x + box.length / 2) * toDistance(1));
        }
    }

    void place(std::span<const Head *const> heads, std::span<AgentSample> samples)
    {
        std::array<Spot, 32> all;
        for (std::size_t first = 0; first < heads.size(); first += all.size()) {
            const std::span<Spot> spots = std::span(all).first(std::min(all.size(), heads.size() - first));
            for (std::size_t i = 0; i < spots.size(); ++i)
                spots[i] = spotOf(*heads[first + i]);
            for (const Spot &spot : spots)
                fetchLine(spot);
            if (!m_isRough)
                fetchLanes(spots);
            for (std::size_t i = 0; i < spots.size(); ++i)
                samples[first + i] = m_isRough && spots[i].isOnLine ? roughly(*heads[first + i], spots[i])
                                                                    : exactly(*heads[first + i]);
        }
    }

private:
    /// Where an agent's reference point is on its way.
    struct Spot {
        const Centerline *line = nullptr;
        double along = 0.0;
        double speed = 0.0;
        Acceleration acceleration = 0;
        bool isOnLine = false; ///< It neither changes lanes nor parks.
    };

    [[nodiscard]] Spot spotOf(const Head &head)
    {
        const std::span<const Keyframe> keyframes = m_trails.keyframesOf(head);
        const std::span<const Keyframe> ahead =
            keyframes.subspan(lastUpTo(keyframes, &Keyframe::tick, m_tick));
        m_moment.keyframes.resize(2);
        m_moment.keyframes.front() = ahead.front();
        m_moment.keyframes.back() = ahead[ahead.size() > 1 ? 1 : 0];
        const Kinematics now = m_moment.at(m_time);
        const double distance = now.distance - m_frontToReference[head.archetype];
        const std::span<const Leg> legs = m_trails.legsOf(head);
        const Leg &leg = legs[lastUpTo(legs, &Leg::start, distance)];
        const Centerline &line = m_streets[leg.corridor].line;
        __builtin_prefetch(&line);
        const bool isAtBay =
            m_tick >= head.parksAt || (head.fromBay && m_tick < head.present.from + parkingTicks);
        return {&line, toMetres(distance - leg.origin), toMetresPerSecond(now.speed), now.acceleration,
                !isAtBay && (leg.blend == 0 || distance >= leg.start + leg.blend)};
    }

    static void fetchLine(const Spot &spot)
    {
        const std::vector<LinePoint> &points = spot.line->points();
        __builtin_prefetch(&points.front());
        __builtin_prefetch(&points[points.size() / 2]);
        __builtin_prefetch(&points.back().lane);
        std::atomic_signal_fence(std::memory_order_seq_cst); // Or GCC drops the call, as one without effect.
    }

    void fetchLanes(std::span<const Spot> spots) const
    {
        const LaneGraph &lanes = m_history.network().lanes();
        for (const Spot &spot : spots)
            __builtin_prefetch(&lanes[spot.line->points().front().lane]);
        for (const Spot &spot : spots) {
            const LaneNode &node = lanes[spot.line->points().front().lane];
            __builtin_prefetch(node.section);
            __builtin_prefetch(node.lane);
        }
        std::atomic_signal_fence(std::memory_order_seq_cst);
    }

    [[nodiscard]] static AgentSample roughly(const Head &head, const Spot &spot)
    {
        const std::vector<LinePoint> &points = spot.line->points();
        const auto after =
            std::ranges::upper_bound(points.begin() + 1, points.end() - 1, spot.along, {}, &LinePoint::along);
        const LinePoint &before = *std::prev(after);
        const Vec3 forward =
            (after->position - before.position) * (1 / std::max(after->along - before.along, 1e-9));
        return {
            .pose = {before.position + forward * (spot.along - before.along), roughHeadingOf(forward.xy())},
            .speed = spot.speed,
            .acceleration = toMetresPerSecondSquared(spot.acceleration),
            .id = head.agent,
            .status = spot.speed == 0.0 ? AgentStatus::Waiting : AgentStatus::Moving,
            .archetype = head.archetype};
    }

    [[nodiscard]] AgentSample exactly(const Head &head)
    {
        m_trails.load(head, m_trail);
        return sampleOf(m_history, m_trail, m_time);
    }

    const History &m_history;
    const Streets &m_streets;
    const TrailTable &m_trails;
    Time m_time;
    Tick m_tick;
    bool m_isRough;
    std::vector<double> m_frontToReference; ///< By archetype, in the odometer's units.
    /// These two only save allocations. The first has just the keyframes around the time.
    Schedule m_moment;
    Trail m_trail;
};

} // namespace

AgentSample sampleOf(const History &history, const Trail &trail, Time time)
{
    const Posture posture = postureAt(history.network(), *history.traffic()->streets, trail,
                                      history.inputs().traffic->archetypes[trail.archetype].body().box, time);
    AgentStatus status = posture.speed == 0.0 ? AgentStatus::Waiting : AgentStatus::Moving;
    if (posture.isParked)
        status = AgentStatus::Parked;
    else if (trail.decisionAt(tickAt(time)).hindrance == Hindrance::Crash)
        status = AgentStatus::Crashed;
    return {posture.pose, posture.place, posture.speed,     posture.acceleration,
            trail.agent,  status,        posture.indicator, trail.archetype};
}

void placeScheduled(const History &history, Time time, Precision precision, std::vector<AgentSample> &agents)
{
    const std::span<const Head> all = history.chunkAt(time).trails->heads();
    const Tick tick = tickAt(time);
    std::vector<const Head *> heads;
    heads.reserve(all.size());
    for (const Head &head : all) {
        if (head.present.contains(tick))
            heads.push_back(&head);
    }
    agents.resize(agents.size() + heads.size());
    const std::span<AgentSample> samples = std::span(agents).last(heads.size());
    forEachBatch(heads.size(), 512, [&](std::size_t from, std::size_t to) {
        Placer(history, time, precision)
            .place(std::span(heads).subspan(from, to - from), samples.subspan(from));
    });
}

} // namespace twinlane
