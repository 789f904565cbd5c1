#include "core/roadwork/Cuts.h"
#include "core/roadwork/Drawing.h"
#include "core/roadwork/Laying.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Ribbon.h"
#include "core/roadwork/junction/Mouth.h"

namespace twinlane::roadwork {

namespace {

struct Disc {
    Vec3 center;
    double radius = 0.0;

    [[nodiscard]] bool holds(const Ribbon::Station &station) const
    {
        return (station.middle() - center.xy()).length() < radius
               && std::abs(station.position.z - center.z) < headroom;
    }
    [[nodiscard]] Bounds bounds() const { return Bounds{center, center}.grown(radius + 20.0); }
};

/// The first s, away from the ends, at which the road enters or leaves the disc.
std::optional<double> rimOn(const Road &road, const Disc &disc)
{
    const Ribbon ribbon(road);
    for (std::size_t i = 1; i < ribbon.stations().size(); ++i) {
        const bool wasInside = disc.holds(ribbon.stations()[i - 1]);
        double before = ribbon.stations()[i - 1].s;
        double after = ribbon.stations()[i].s;
        if (disc.holds(ribbon.stations()[i]) == wasInside)
            continue;
        while (after - before > 1e-4)
            (disc.holds(Ribbon::stationOf(road, (before + after) / 2)) == wasInside ? before : after) =
                (before + after) / 2;
        if (after > 0.1 && after < road.length - 0.1)
            return after;
    }
    return std::nullopt;
}

/// Returns the ends that are left, each at the rim.
std::vector<RoadEnd> clear(Draft &draft, const Disc &disc)
{
    for (const std::string &id : draft.roadsNear(disc.bounds())) {
        if (!draft.hasRoad(id) || !draft.has(Part::Junction, draft.road(id).junction)
            || std::ranges::none_of(Ribbon(draft.road(id)).stations(),
                                    [&](const Ribbon::Station &station) { return disc.holds(station); }))
            continue;
        const std::string junction = draft.road(id).junction;
        const std::vector<Mouth> mouths = mouthsOf(draft, junction);
        const Vec3 hub = hubOf(mouths);
        dissolve(draft, junction);
        for (const Mouth &mouth : mouths) {
            if (const double gap = (hub - mouth.middle).xy().dot(direction(mouth.inward)); gap > 0.1)
                lengthen(draft, mouth.end, gap);
        }
    }
    for (std::string id : draft.roadsNear(disc.bounds())) {
        while (const std::optional<double> s =
                   draft.road(id).junction.empty() ? rimOn(draft.road(id), disc) : std::nullopt)
            id = splitRoad(draft, id, *s);
    }
    std::vector<RoadEnd> ends;
    for (const std::string &id : draft.roadsNear(disc.bounds())) {
        const Road &road = draft.road(id);
        if (!road.junction.empty() || !disc.holds(Ribbon::stationOf(road, road.length / 2)))
            continue;
        for (const End end : {End::Start, End::Finish}) {
            if (const std::optional<RoadEnd> outside = neighbourAt(draft, {id, end}))
                ends.push_back(*outside);
            detach(draft, {id, end});
        }
        removeRoad(draft, id, true);
    }
    std::erase_if(ends, [&](const RoadEnd &end) { return !draft.hasRoad(end.road); });
    return ends;
}

} // namespace

std::vector<std::string> drawRoundabout(Draft &draft, Vec3 center, double radius, bool keepsLeft)
{
    if (radius < leastRingRadius)
        throw refusalAt(center, Message("roadwork.tiny-ring", "a roundabout needs a radius of %1 m or more"),
                        {textOf(leastRingRadius)});
    const std::vector<RoadEnd> arms = clear(draft, {center, radius});
    RoadDesign design{"town", 30, {{"driving", 5.5}, {"shoulder", 0.5}}, {{"shoulder", 1.0}}, "solid"};
    if (std::ranges::any_of(arms, [&](const RoadEnd &arm) {
            return Mouth(draft, arm).verge(LaneType::Sidewalk, 1).has_value();
        }))
        design.forward.back() = {"sidewalk", 2.5};

    // Two halves that begin at an arm, so that no seam is left between two of them.
    const double first =
        arms.empty() ? 0.0
                     : (middleAt(draft.road(arms.front().road), arms.front().end) - center).xy().angle();
    const double curvature = (keepsLeft ? -1 : 1) / radius;
    std::vector<std::string> halves;
    for (const double angle : {first, first + pi}) {
        const Chain half{center.xy() + direction(angle) * radius,
                         angle + std::copysign(pi / 2, curvature),
                         {{pi * radius, curvature, curvature}}};
        Tree tree = roadTree(halves.emplace_back(draft.newId()), design, half, {draft.version(), keepsLeft});
        xml::set(tree, "name", "Roundabout");
        setProfile(tree, elevations, {{{0.0, {center.z}}}});
        draft.put(std::move(tree));
    }
    tie(draft, {{halves[0], End::Finish}, {halves[1], End::Start}});
    tie(draft, {{halves[1], End::Finish}, {halves[0], End::Start}});
    return lay(draft, halves, true);
}

} // namespace twinlane::roadwork
