#include "core/road/Signs.h"
#include "core/streets/Survey.h"

namespace twinlane::survey {

namespace {

constexpr double slightAngle = pi / 6;

Turn turnOf(const Corridor &corridor)
{
    const double angle = turnAngle(corridor);
    if (corridor.kind != CorridorKind::Connector || std::abs(angle) < slightAngle)
        return Turn::Ahead;
    // The sign of a U-turn's angle is arbitrary.
    return angle > 0.0 || std::abs(angle) > pi - slightAngle ? Turn::Across : Turn::Kerbside;
}

/// The corridors that lead back to this one by always turning furthest from the kerb, if they form a circle.
std::vector<CorridorId> ringThrough(const Streets &streets, CorridorId first)
{
    std::vector<CorridorId> ring;
    Distance length = 0;
    for (CorridorId id = first; ring.empty() || id != first;) {
        length += streets[id].length;
        if (streets[id].next.empty() || length > toDistance(450) || ring.size() > 40)
            return {};
        ring.push_back(id);
        id =
            std::ranges::max(streets[id].next, {}, [&](CorridorId next) { return turnAngle(streets[next]); });
    }
    Bounds bounds;
    std::vector<Vec2> points;
    for (const CorridorId id : ring) {
        for (const double share : {0.0, 0.25, 0.5, 0.75}) {
            bounds.include(streets[id].pointAt(streets[id].length * share));
            points.push_back(streets[id].pointAt(streets[id].length * share).xy());
        }
    }
    const auto radiusOf = [&](Vec2 point) { return (point - bounds.center().xy()).length(); };
    const auto [nearest, furthest] = std::ranges::minmax(points, {}, radiusOf);
    return radiusOf(furthest) < 1.25 * radiusOf(nearest) ? ring : std::vector<CorridorId>();
}

void markRoundabouts(Streets &streets)
{
    for (std::size_t i = 0; i < streets.corridors.size(); ++i) {
        if (streets.corridors[i].kind != CorridorKind::Connector || streets.corridors[i].isRoundabout)
            continue;
        for (const CorridorId id : ringThrough(streets, CorridorId(i)))
            streets[id].isRoundabout = true;
    }
    const auto isRing = [&](CorridorId id) { return streets[id].isRoundabout; };
    for (Corridor &corridor : streets.corridors) {
        if (corridor.isRoundabout)
            corridor.turn = Turn::Ahead;
        if (corridor.kind == CorridorKind::Connector && std::ranges::any_of(corridor.previous, isRing))
            corridor.precedence = Precedence::Priority;
    }
}

void readSigns(const RoadNetwork &network, Streets &streets)
{
    const SignalFinder finder(network, streets);
    for (Corridor &corridor : streets.corridors) {
        if (corridor.kind != CorridorKind::Connector)
            continue;
        for (const ApproachSignal &found : finder.before(corridor)) {
            const SignKind kind = kindOf(network.road(found.road).signals[found.index]);
            if (kind == SignKind::Stop)
                corridor.precedence = Precedence::Stop;
            else if (kind == SignKind::Yield && corridor.precedence != Precedence::Stop)
                corridor.precedence = Precedence::Yield;
            else if (kind == SignKind::Priority && corridor.precedence == Precedence::Unsigned)
                corridor.precedence = Precedence::Priority;
        }
    }
}

/// How important the road is that a corridor comes from. The greater has the right of way.
struct Standing {
    bool goesThrough = false; ///< Not the stem of a T.
    std::ptrdiff_t lanes = 0;
    Speed limit = 0;

    auto operator<=>(const Standing &) const = default;
};

Standing standingOf(const RoadNetwork &network, const Streets &streets, const Corridor &corridor)
{
    const Corridor &from = corridor.kind == CorridorKind::Connector && !corridor.previous.empty()
                               ? streets[corridor.previous.front()]
                               : corridor;
    const LaneNode &node = network.lanes()[from.line.points().back().lane];
    Standing standing{.lanes = std::ranges::count_if(node.section->sideOf(node.lane->id), &Lane::carriesCars),
                      .limit = std::ranges::max(from.limits, {}, &SpeedStep::limit).limit / toSpeed(2)};
    for (const CorridorId lane : streets[from.segment].corridors) {
        if (streets[lane].line.points().back().runsAlongS != from.line.points().back().runsAlongS
            || streets[lane].isForWalking())
            continue;
        standing.goesThrough |= std::ranges::any_of(
            streets[lane].next, [&](CorridorId id) { return streets[id].turn == Turn::Ahead; });
    }
    return standing;
}

bool yields(const Corridor &own, const Standing &ownStanding, const Corridor &other,
            const Standing &otherStanding)
{
    if (own.isForWalking() || other.isForWalking())
        return false; // Walkers take their locks without looking for a gap, so vehicles wait for them anyway.
    const double angle = signedAngle(entryHeading(other) - entryHeading(own)) * (own.keepsLeft ? -1 : 1);
    const bool isOncoming = std::abs(angle) > pi - 1.5 * slightAngle;
    const Precedence mine = std::max(own.precedence, Precedence::Yield);
    const Precedence theirs = std::max(other.precedence, Precedence::Yield);
    if (mine != theirs)
        return mine < theirs;
    if (isOncoming)
        return own.turn == Turn::Across && other.turn != Turn::Across;
    if (ownStanding != otherStanding)
        return ownStanding < otherStanding;
    if (std::abs(angle) < slightAngle) { // Side by side, the one nearer the kerb merges into the other.
        const double left = direction(entryHeading(own)).cross((other.line.front() - own.line.front()).xy());
        return (own.keepsLeft ? -left : left) > 0.5;
    }
    return angle > 0.0; // The other comes from the kerb's side.
}

} // namespace

void settleRightOfWay(const RoadNetwork &network, Streets &streets)
{
    for (Corridor &corridor : streets.corridors)
        corridor.turn = turnOf(corridor);
    markRoundabouts(streets);
    readSigns(network, streets);
    std::vector<Standing> standings;
    standings.reserve(streets.corridors.size());
    for (const Corridor &corridor : streets.corridors)
        standings.push_back(corridor.conflicts.empty() ? Standing() : standingOf(network, streets, corridor));
    for (std::size_t i = 0; i < standings.size(); ++i) {
        Corridor &corridor = streets.corridors[i];
        for (Conflict &conflict : corridor.conflicts)
            conflict.yields =
                yields(corridor, standings[i], streets[conflict.other], standings[conflict.other.index()]);
    }
}

} // namespace twinlane::survey
