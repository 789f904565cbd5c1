#include "core/roadwork/Laying.h"

#include "core/base/Text.h"
#include "core/roadwork/Cuts.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Ribbon.h"
#include "core/roadwork/junction/Mouth.h"

#include <deque>

namespace twinlane::roadwork {

namespace {

constexpr double sameLevel = 2.0;
constexpr double touching = 1.0;

std::string metres(double value)
{
    return formatRounded(value, 1);
}

class Layer
{
public:
    explicit Layer(Draft &draft) : m_draft(draft) {}

    void tieUp(const std::vector<std::string> &roads)
    {
        std::deque<std::string> waiting(roads.begin(), roads.end());
        for (int steps = 0; !waiting.empty(); ++steps) {
            if (steps > 1000 + 20 * std::ssize(roads))
                throw Refusal(Message("roadwork.tangled", "the road meets too many others at once"), {});
            const std::string id = waiting.front();
            waiting.pop_front();
            const std::size_t since = m_draft.relocations.size();
            if (m_draft.hasRoad(id) && m_draft.road(id).junction.empty() && tieOnce(id)) {
                for (const std::string &heir : heirsOf(m_draft, {id}, since))
                    waiting.push_front(heir);
            }
        }
    }

    /// Throws Refusal if the road's surface covers another's carriageway, or the other way round.
    void requireClear(const std::string &id)
    {
        const Road &road = m_draft.road(id);
        for (const Road *other : around(road)) {
            const auto touches = [](const Road &a, const Road &b) {
                return !a.junction.empty()
                       && (a.junction == b.junction || a.junction == b.predecessor.id
                           || a.junction == b.successor.id);
            };
            if (touches(road, *other) || touches(*other, road))
                continue;
            for (const Ribbon::Station &station : ribbonOf(road).stations()) {
                if (covers(station, *other, other == &road))
                    throw refusalAt(
                        station.position,
                        other == &road
                            ? Message("roadwork.overlaps-itself", "the road overlaps itself")
                            : Message("roadwork.overlap", "it overlaps road %1 without crossing it"),
                        {other->id});
            }
        }
    }

private:
    const Ribbon &ribbonOf(const Road &road) { return m_ribbons.try_emplace(&road, road).first->second; }

    std::vector<const Road *> around(const Road &road)
    {
        std::vector<const Road *> roads;
        for (const std::string &id : m_draft.roadsNear(ribbonOf(road).bounds().grown(3.0)))
            roads.push_back(&m_draft.road(id));
        return roads;
    }

    bool covers(const Ribbon::Station &station, const Road &other, bool isItself)
    {
        constexpr double tolerance = 0.3;
        const int pieces = 1 + static_cast<int>(station.surface.width() / 3);
        for (int i = 0; i <= pieces; ++i) {
            const double t = std::lerp(station.surface.right + tolerance, station.surface.left - tolerance,
                                       static_cast<double>(i) / pieces);
            for (const Ribbon::Foot &foot : ribbonOf(other).feetOf(station.at(t), 0.0)) {
                const bool isInside = foot.station.s > tolerance && foot.station.s < other.length - tolerance;
                const Ribbon::Extent &extent =
                    station.carriageway.distanceTo(t) < 0.0 ? foot.station.surface : foot.station.carriageway;
                if (isInside && extent.distanceTo(foot.t) < -tolerance
                    && std::abs(foot.station.position.z - station.position.z) < sameLevel
                    && (!isItself || std::abs(foot.station.s - station.s) >= 2 * station.surface.width()))
                    return true;
            }
        }
        return false;
    }

    /// Whether they meet there. Throws Refusal if they can neither meet nor pass.
    static bool areLevel(Vec3 place, double otherZ, const Road &other)
    {
        const double apart = std::abs(place.z - otherZ);
        if (apart > sameLevel && apart < headroom)
            throw refusalAt(
                place,
                Message("roadwork.low-bridge", "it passes road %1 at a height of %2 m; a bridge needs %3 m"),
                {other.id, metres(apart), metres(headroom)});
        return apart <= sameLevel;
    }

    /// The junction at this place of a road, which is split there unless it ends nearby.
    std::string knotOn(const std::string &id, double s)
    {
        const double length = m_draft.road(id).length;
        if (std::min(s, length - s) < 1.0)
            return knotAt(m_draft, {id, s < length / 2 ? End::Start : End::Finish});
        splitRoad(m_draft, id, s);
        return knotAt(m_draft, {id, End::Finish});
    }

    /// Makes the first junction's arms the second's.
    void merge(const std::string &junction, const std::string &into)
    {
        if (junction == into)
            return;
        const std::vector<RoadEnd> arms = m_draft.armsOf(junction);
        dissolve(m_draft, junction, true);
        for (const RoadEnd &arm : arms)
            attach(m_draft, arm, into);
    }

    void meet(const Road &road, double s, const Road &other, double otherS)
    {
        if (&road == &other && s > otherS) // The later place first, so that the earlier keeps its road and s.
            std::swap(s, otherS);
        std::string kept = knotOn(other.id, otherS);
        std::string own = knotOn(road.id, s);
        if (m_draft.connectorsOf(kept).size() < m_draft.connectorsOf(own).size())
            std::swap(kept, own);
        merge(own, kept);
    }

    /// Whether the place is at an end that is tied already.
    static bool isTied(const Road &road, double s)
    {
        return (s < 1.0 && road.predecessor.kind != RoadLink::Kind::None)
               || (s > road.length - 1.0 && road.successor.kind != RoadLink::Kind::None);
    }

    static bool endsAt(const Road &road, const std::string &junction)
    {
        return (road.predecessor.kind == RoadLink::Kind::Junction && road.predecessor.id == junction)
               || (road.successor.kind == RoadLink::Kind::Junction && road.successor.id == junction);
    }

    bool enterJunction(const Road &road, const Road &connector)
    {
        if (!m_draft.has(Part::Junction, connector.junction) || endsAt(road, connector.junction))
            return false;
        const auto isOnIt = [&](const Ribbon::Station &station) {
            const std::optional<Ribbon::Foot> foot =
                ribbonOf(connector).footOf(station.middle(), touching, station.position.z);
            return foot && areLevel(station.position, foot->station.position.z, connector);
        };
        if (std::ranges::none_of(ribbonOf(road).stations(), isOnIt))
            return false;
        const Vec3 hub = hubOf(mouthsOf(m_draft, connector.junction));
        if (const std::optional<Ribbon::Foot> foot = ribbonOf(road).footOf(hub.xy(), 100.0, hub.z)) {
            merge(knotOn(road.id, foot->station.s), connector.junction);
            return true;
        }
        return false;
    }

    bool cross(const Road &road, const Road &other)
    {
        for (const auto &[s, otherS] : ribbonOf(road).crossings(ribbonOf(other))) {
            // An end that overshoots its junction a little crosses the other arms.
            const auto isNearSharedJunction = [&](End end) {
                const RoadLink &link = road.linkAt(end);
                return link.kind == RoadLink::Kind::Junction && endsAt(other, link.id)
                       && std::abs(road.sAt(end) - s) < 15.0
                       && std::min(otherS, other.length - otherS) < 15.0;
            };
            if ((isTied(road, s) && isTied(other, otherS)) || isNearSharedJunction(End::Start)
                || isNearSharedJunction(End::Finish))
                continue;
            if (areLevel(Ribbon::stationOf(road, s).position, other.elevation.value(otherS), other)) {
                meet(road, s, other, otherS);
                return true;
            }
        }
        return false;
    }

    /// Whether a free end of the first lies on the second.
    bool touch(const Road &road, const Road &other)
    {
        for (const End end : {End::Start, End::Finish}) {
            if (!isFree(m_draft, {road.id, end}))
                continue;
            const Vec3 point = middleAt(road, end);
            for (const Ribbon::Foot &foot : ribbonOf(other).feetOf(point.xy(), touching)) {
                const bool isOwnEnd = &road == &other && std::abs(foot.station.s - road.sAt(end)) < 20.0;
                // A stub that has overshot a crossing lies on the road that it crossed, and is trimmed away.
                const RoadLink &behind = road.linkAt(opposite(end));
                const bool isStub =
                    behind.kind == RoadLink::Kind::Junction && endsAt(other, behind.id) && road.length < 25.0;
                if (!isOwnEnd && !isStub && areLevel(point, foot.station.position.z, other)) {
                    meet(road, road.sAt(end), other, foot.station.s);
                    return true;
                }
            }
        }
        return false;
    }

    bool tieOnce(const std::string &id)
    {
        const Road &road = m_draft.road(id);
        const std::vector<const Road *> others = around(road);
        const auto anyOf = [&](bool amongConnectors, const auto &meets) {
            return std::ranges::any_of(others, [&](const Road *other) {
                return other->junction.empty() != amongConnectors && meets(*other);
            });
        };
        return anyOf(true, [&](const Road &other) { return enterJunction(road, other); })
               || anyOf(false, [&](const Road &other) { return cross(road, other); })
               || anyOf(false, [&, own = &road](const Road &near) {
                      return touch(*own, near) || touch(near, *own);
                  });
    }

    Draft &m_draft;
    std::map<const Road *, Ribbon> m_ribbons;
};

} // namespace

std::vector<std::string> lay(Draft &draft, const std::vector<std::string> &roads, bool isRing)
{
    const std::size_t since = draft.relocations.size();
    Layer layer(draft);
    layer.tieUp(roads);
    SettlingRules rules;
    if (isRing) {
        const std::vector<std::string> pieces = heirsOf(draft, roads, since);
        rules.kept = {pieces.begin(), pieces.end()};
    }
    settle(draft, rules);
    std::vector<std::string> laid = heirsOf(draft, roads, since);
    for (const std::string &id : laid)
        layer.requireClear(id);
    for (const std::string &id : draft.changed(Part::Road)) {
        if (!draft.road(id).junction.empty() && isOwnJunction(draft, draft.road(id).junction))
            layer.requireClear(id);
    }
    return laid;
}

void requireBuildable(const Road &road, double from, double to)
{
    constexpr double leastLength = 3.0;
    if (road.length < leastLength)
        throw refusalAt(middleAt(road, End::Start),
                        Message("roadwork.short", "the road is too short; it needs %1 m"),
                        {metres(leastLength)});
    struct Bend {
        double excess = 1.0;
        double radius = 0.0;
        double needed = 0.0;
        Vec3 place;
    } tightest;
    for (const Geometry &record : road.planView) {
        if (record.s < from - sliver || record.s > to)
            continue;
        const double s = record.s + record.length / 2;
        const double curvature = record.at(s).curvature;
        const Ribbon::Station station = Ribbon::stationOf(road, s);
        const bool isForCars = std::ranges::any_of(road.sectionAt(s).left, &Lane::carriesCars)
                               || std::ranges::any_of(road.sectionAt(s).right, &Lane::carriesCars);
        const double needed =
            std::max((curvature > 0.0 ? station.surface.left : -station.surface.right) + 0.2,
                     (curvature > 0.0 ? station.carriageway.left : -station.carriageway.right)
                         + (isForCars ? 4.0 : 0.0));
        if (std::abs(curvature) * needed > tightest.excess)
            tightest = {std::abs(curvature) * needed, 1 / std::abs(curvature), needed, station.position};
    }
    if (tightest.excess > 1.0)
        throw refusalAt(
            tightest.place,
            Message("roadwork.tight", "the bend is too tight: its radius is %1 m, and this road needs %2 m"),
            {metres(tightest.radius), metres(tightest.needed)});
}

} // namespace twinlane::roadwork
