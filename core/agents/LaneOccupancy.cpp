#include "core/agents/LaneOccupancy.h"

#include "core/road/CrossSection.h"
#include "core/road/Routing.h"

namespace twinlane::agents {

void LaneOccupancy::add(const RoadNetwork &network, const Target &target, Vec2 anchor, const LanePlace &place)
{
    constexpr double edge = 0.3; // Who only grazes a lane can be passed.
    const LaneGraph &graph = network.lanes();
    const LaneId own = place.road ? graph.find(place) : LaneId();
    if (!own)
        return;
    const CrossSection cut(*graph[own].road, *graph[own].section, place.s);
    const Vec2 along = direction(cut.reference().heading);
    const Vec2 middle = target.shape.center - anchor;
    const LaneSpan ownSpan = cut.span(place.lane);
    const double t = ownSpan.center() + place.offset + along.cross(middle);
    const double halfWidth = target.shape.reachAlong(along.left());
    const int reach =
        std::abs(t - ownSpan.center()) + halfWidth < std::abs(ownSpan.width()) / 2 + edge ? 0 : 3;
    for (int by = -reach; by <= reach; ++by) {
        const LaneId lane = by == 0 ? own : graph.beside(own, by);
        if (lane
            && (by == 0 ? ownSpan : cut.span(graph[lane].lane->id)).distanceTo(t)
                   < std::max(halfWidth - edge, 1e-6))
            m_entries.push_back({lane, place.s + along.dot(middle), target.shape.reachAlong(along),
                                 target.velocity.dot(along), target.id});
    }
}

void LaneOccupancy::sort()
{
    std::ranges::sort(m_entries, {},
                      [](const Entry &entry) { return std::tuple(entry.lane, entry.s, entry.id); });
}

const LaneOccupancy::Entry *LaneOccupancy::nextIn(LaneId lane, double s, int sign, AgentId self) const
{
    const auto at = std::ranges::lower_bound(
        m_entries, std::pair(lane, s), {}, [](const Entry &entry) { return std::pair(entry.lane, entry.s); });
    for (std::ptrdiff_t i = at - m_entries.begin() + std::min(sign, 0); i >= 0 && i < std::ssize(m_entries);
         i += sign) {
        const Entry &entry = m_entries[static_cast<std::size_t>(i)];
        if (entry.lane != lane)
            break;
        if (entry.id != self)
            return &entry;
    }
    return nullptr;
}

Leader LaneOccupancy::ahead(const RoadNetwork &network, const LaneTrack &track, std::span<const LaneId> route,
                            double range, AgentId self) const
{
    constexpr int mostLanes = 100;
    const LaneGraph &graph = network.lanes();
    LaneTrack at = track;
    double covered = 0.0;
    for (int count = 0; count < mostLanes && covered < range && !m_entries.empty(); ++count) {
        // The middle of one who has just come onto a lane may lie before its start.
        if (const Entry *next = nextIn(at.lane, count == 0 ? at.s : -at.sign() * infinity, at.sign(), self)) {
            const double distance = covered + (next->s - at.s) * at.sign() - next->halfLength;
            return distance < range ? Leader{next->id, distance, next->speed * at.sign()} : Leader();
        }
        covered += std::abs(graph[at.lane].section->sAt(at.towards) - at.s);
        const std::optional<LaneEnd> entry = onwardFrom(graph, {at.lane, at.towards}, route);
        if (!entry)
            break;
        at = {entry->lane, graph[entry->lane].section->sAt(entry->end), 0.0, opposite(entry->end)};
    }
    return {};
}

} // namespace twinlane::agents
