#include "core/roadwork/Reshaping.h"

#include "core/roadwork/Cuts.h"
#include "core/roadwork/Laying.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Seams.h"
#include "core/roadwork/Stretches.h"
#include "core/roadwork/junction/Fittings.h"

namespace twinlane::roadwork {

namespace {

/// An end that moves no further than this stays with what it is linked to.
constexpr double slack = 6.0;

bool holds(const std::vector<std::string> &ids, const std::string &id)
{
    return std::ranges::find(ids, id) != ids.end();
}

Pieces withoutConnectors(const Draft &draft, const Pieces &pieces)
{
    Pieces plain{.junctions = pieces.junctions};
    for (const std::string &id : pieces.roads) {
        const std::string &junction = draft.road(id).junction;
        if (!draft.has(Part::Junction, junction))
            plain.roads.push_back(id);
        else if (!holds(plain.junctions, junction))
            plain.junctions.push_back(junction);
    }
    return plain;
}

void runOnTo(Draft &draft, const RoadEnd &end, Vec3 hub)
{
    const Mouth mouth(draft, end);
    if (const double gap = (hub - mouth.middle).xy().dot(direction(mouth.inward)); gap > 0.1)
        lengthen(draft, end, gap);
}

/// Takes these arms out of the junction. Two or more stay together, and one that is left alone on either side
/// runs on to where the middle was.
void withdraw(Draft &draft, const std::string &junction, const std::vector<RoadEnd> &arms)
{
    const Vec3 hub = hubOf(mouthsOf(draft, junction));
    for (const RoadEnd &arm : arms) {
        detach(draft, arm);
        strip(draft, arm);
    }
    if (arms.size() > 1)
        tie(draft, arms);
    for (const std::vector<RoadEnd> &group : {arms, draft.armsOf(junction)}) {
        if (group.size() == 1)
            runOnTo(draft, group.front(), hub);
    }
}

/// Prepares for an end to move this far, or only to turn.
void loosen(Draft &draft, const RoadEnd &end, double distance)
{
    if (isFree(draft, end))
        return;
    if (distance <= slack) {
        knotAt(draft, end);
    } else {
        detach(draft, end);
        strip(draft, end);
    }
}

/// Prepares for these roads to move together. Their junctions with others are left behind, unless they move
/// little.
void loosenFromOthers(Draft &draft, const std::vector<std::string> &roads,
                      const std::vector<std::string> &junctions, double distance)
{
    std::map<std::string, std::vector<RoadEnd>> leaving;
    for (const std::string &id : roads) {
        for (const RoadEnd &end : {RoadEnd{id, End::Start}, RoadEnd{id, End::Finish}}) {
            const std::optional<RoadEnd> neighbour = neighbourAt(draft, end);
            const std::string junction = junctionAt(draft, end);
            if (holds(junctions, junction) || (neighbour && holds(roads, neighbour->road)))
                continue;
            if (!junction.empty() && distance > slack)
                leaving[junction].push_back(end);
            else
                loosen(draft, end, distance);
        }
    }
    for (const auto &[junction, arms] : leaving)
        withdraw(draft, junction, arms);
}

/// Puts a new stretch of reference line in place of [from, to]. With `keepsPlaces` what stands there keeps
/// its distance from the end that has not moved, and otherwise its share of the stretch.
void replaceStretch(Draft &draft, const std::string &id, double from, double to, const Chain &chain,
                    std::optional<End> keepsPlaces)
{
    if (const double gain = chain.length() - (to - from); keepsPlaces && std::abs(gain) > 0.1) {
        const RoadEnd moved{id, opposite(*keepsPlaces)};
        const double before = draft.road(id).length;
        if (gain > 0.0)
            lengthen(draft, moved, gain);
        else
            shorten(draft, moved, -gain);
        to += draft.road(id).length - before;
    }
    replaceGeometry(draft, id, from, to, chain);
    requireBuildable(draft.road(id), from, from + chain.length());
}

/// With `holdsOn` its ends stay with their junctions however far they move.
void bend(Draft &draft, const std::string &id, const std::vector<Corner> &corners, bool holdsOn)
{
    const Road &road = draft.road(id);
    if (!road.junction.empty())
        throw Refusal(Message("roadwork.connector-shape",
                              "road %1 is part of a junction, whose shape follows from its arms"),
                      {}, {id});
    const Alignment old = alignmentOf(road);
    const auto sameFirst =
        static_cast<std::size_t>(std::ranges::mismatch(old.corners, corners).in1 - old.corners.begin());
    if (sameFirst == corners.size() && corners.size() == old.corners.size())
        return;
    std::size_t sameLast = 0;
    while (sameFirst + sameLast < std::min(corners.size(), old.corners.size())
           && corners[corners.size() - 1 - sameLast] == old.corners[old.corners.size() - 1 - sameLast])
        ++sameLast;

    // The bends next to a changed corner change too, and the new stretch begins and ends at the ones beyond.
    const std::size_t first = std::max<std::size_t>(sameFirst, 2) - 2;
    const std::size_t fromEnd = std::max<std::size_t>(sameLast, 2) - 1;
    const double from = old.bends[first].second;
    const double to = old.bends[old.bends.size() - fromEnd].first;
    std::vector<Corner> local(corners.begin() + static_cast<std::ptrdiff_t>(first),
                              corners.end() - static_cast<std::ptrdiff_t>(fromEnd - 1));
    if (first > 0)
        local.front().point = road.referenceAt(from).position;
    if (fromEnd > 1)
        local.back().point = road.referenceAt(to).position;
    const Chain chain = chainThrough(local);
    if (chain.length() + road.length - (to - from) < 3.0)
        throw refusalAt(middleAt(road, End::Start),
                        Message("roadwork.short", "the road is too short; it needs %1 m"), {"3"});

    std::optional<End> keepsPlaces;
    for (const End end : {End::Start, End::Finish}) {
        const std::size_t same = end == End::Start ? sameFirst : sameLast;
        const Vec2 shift = end == End::Start ? corners.front().point - old.corners.front().point
                                             : corners.back().point - old.corners.back().point;
        if (same < 2)
            loosen(draft, {id, end}, holdsOn ? 0.0 : shift.length());
        if (same == 0 && isFree(draft, {id, end}))
            keepsPlaces = opposite(end);
    }
    replaceStretch(draft, id, from, to, chain, keepsPlaces);
}

/// Its arms head for its new middle.
void drag(Draft &draft, const std::string &junction, Vec2 by, const std::vector<std::string> &movedRoads,
          std::vector<std::string> &bent)
{
    const Vec2 hub = hubOf(mouthsOf(draft, junction)).xy();
    for (const RoadEnd &arm : draft.armsOf(junction)) {
        if (holds(movedRoads, arm.road))
            continue;
        std::vector<Corner> corners = alignmentOf(draft.road(arm.road)).corners;
        Vec2 &end = (arm.end == End::Start ? corners.front() : corners.back()).point;
        const Vec2 previous = corners[arm.end == End::Start ? 1 : corners.size() - 2].point;
        end = hub + by
              + (end - hub).rotated(signedAngle((previous - hub - by).angle() - (previous - hub).angle()));
        bend(draft, arm.road, corners, true);
        bent.push_back(arm.road);
    }
    draft.unsettled.insert(junction);
}

std::optional<RoadEnd> straightOnFrom(const Draft &draft, const RoadEnd &end)
{
    const std::string junction = junctionAt(draft, end);
    if (junction.empty())
        return neighbourAt(draft, end);
    const std::vector<Mouth> mouths = mouthsOf(draft, junction);
    if (mouths.empty())
        return std::nullopt;
    const Mouth own(draft, end);
    const Mouth &ahead = *std::ranges::min_element(
        mouths, {}, [&](const Mouth &mouth) { return std::abs(turnBetween(own, mouth)); });
    return std::abs(turnBetween(own, ahead)) < 0.5 ? std::optional(ahead.end) : std::nullopt;
}

/// The two ends, one of each road, that are linked or else free and nearest.
std::optional<std::pair<RoadEnd, RoadEnd>> endsBetween(const Draft &draft, const std::string &first,
                                                       const std::vector<std::string> &others)
{
    std::optional<std::pair<RoadEnd, RoadEnd>> nearest;
    double least = infinity;
    for (const RoadEnd &own : {RoadEnd{first, End::Start}, RoadEnd{first, End::Finish}}) {
        for (const std::string &id : others) {
            for (const RoadEnd &other : {RoadEnd{id, End::Start}, RoadEnd{id, End::Finish}}) {
                const bool isLinked = neighbourAt(draft, own) == other;
                const double distance =
                    isLinked ? -1.0
                             : (middleAt(draft.road(first), own.end) - middleAt(draft.road(id), other.end))
                                   .length();
                if ((isLinked || (isFree(draft, own) && isFree(draft, other))) && distance < least) {
                    least = distance;
                    nearest = {own, other};
                }
            }
        }
    }
    return nearest;
}

} // namespace

void translate(Tree &road, Vec2 by)
{
    for (const std::string_view name : {"geometry", "positionInertial"}) {
        for (Tree *record : xml::descendantsOf(road, name)) {
            setNumber(*record, "x", xml::numberOf(*record, "x") + by.x);
            setNumber(*record, "y", xml::numberOf(*record, "y") + by.y);
        }
    }
}

std::vector<std::string> junctionsWithin(const Draft &draft, const std::vector<std::string> &roads)
{
    std::vector<std::string> junctions;
    for (const std::string &id : roads) {
        for (const End end : {End::Start, End::Finish}) {
            const std::string junction = junctionAt(draft, {id, end});
            if (!junction.empty() && !holds(junctions, junction)
                && std::ranges::all_of(draft.armsOf(junction),
                                       [&](const RoadEnd &arm) { return holds(roads, arm.road); }))
                junctions.push_back(junction);
        }
    }
    return junctions;
}

std::vector<std::string> move(Draft &draft, const Pieces &pieces, Vec2 by)
{
    const Pieces plain = withoutConnectors(draft, pieces);
    const std::vector<std::string> whole = junctionsWithin(draft, plain.roads);
    std::vector<std::string> bent;
    for (const std::string &junction : plain.junctions) {
        if (!holds(whole, junction))
            drag(draft, junction, by, plain.roads, bent);
    }
    std::vector<std::string> carried = whole;
    carried.insert(carried.end(), plain.junctions.begin(), plain.junctions.end());

    const std::size_t since = draft.relocations.size();
    loosenFromOthers(draft, plain.roads, carried, by.length());
    if (by.length() > slack && plain.junctions.empty())
        settle(draft);
    std::vector<std::string> roads = heirsOf(draft, plain.roads, since);
    std::vector<std::string> all = roads;
    for (const std::string &junction : junctionsWithin(draft, roads))
        std::ranges::copy(draft.connectorsOf(junction), std::back_inserter(all));
    for (const std::string &id : all) {
        const std::shared_ptr<const Road> before = draft.sharedRoad(id);
        Tree tree = draft.roadTree(id);
        translate(tree, by);
        draft.put(std::move(tree));
        draft.relocations.push_back({before, {{0.0, before->length, id, 0.0, before->length}}});
    }
    const std::size_t moved = draft.relocations.size();
    bent.insert(bent.end(), roads.begin(), roads.end());
    lay(draft, bent);
    return heirsOf(draft, roads, moved);
}

std::vector<std::string> reshape(Draft &draft, const std::string &road, const std::vector<Corner> &corners)
{
    bend(draft, road, corners, false);
    return lay(draft, {road});
}

void erase(Draft &draft, const Pieces &pieces)
{
    const Pieces plain = withoutConnectors(draft, pieces);
    for (const std::string &junction : plain.junctions)
        dissolve(draft, junction);
    for (const std::string &id : plain.roads) {
        detach(draft, {id, End::Start});
        detach(draft, {id, End::Finish});
        removeRoad(draft, id);
    }
    settle(draft);
}

std::vector<std::string> split(Draft &draft, const std::string &road, double s)
{
    const Road &old = draft.road(road);
    if (!old.junction.empty())
        throw Refusal(
            Message("roadwork.connector-split", "road %1 is part of a junction, and cannot be split"), {},
            {road});
    if (std::min(s, old.length - s) < 1.0)
        throw Refusal(Message("roadwork.split-at-end", "a road cannot be split within a metre of its end"),
                      {});
    return {road, splitRoad(draft, road, s)};
}

std::string join(Draft &draft, const std::vector<std::string> &roads)
{
    const std::string &first = roads.front();
    for (std::vector<std::string> others(roads.begin() + 1, roads.end()); !others.empty();) {
        const std::optional<std::pair<RoadEnd, RoadEnd>> ends = endsBetween(draft, first, others);
        if (!ends)
            throw Refusal(
                Message("roadwork.no-ends",
                        "roads can be joined only where they meet end to end, or both have a free end"),
                {});
        const auto &[own, other] = *ends;
        const double before = draft.road(first).length;
        if (isFree(draft, own)) {
            splice(draft, own, other);
            const double added = draft.road(first).length - before;
            requireBuildable(draft.road(first), own.end == End::Start ? 0.0 : before,
                             own.end == End::Start ? added : infinity);
        }
        if (!canJoin(draft, own))
            throw Refusal(
                Message("roadwork.cannot-join",
                        "roads %1 and %2 cannot be one: they close a ring, or keep to different sides"),
                {}, {first, other.road});
        joinAt(draft, own);
        std::erase(others, other.road);
    }
    lay(draft, {first});
    return first;
}

std::vector<std::string> streetOf(const Draft &draft, const std::string &road)
{
    std::vector<std::string> street{road};
    for (const End end : {End::Start, End::Finish}) {
        for (std::optional<RoadEnd> next = straightOnFrom(draft, {road, end});
             next && !holds(street, next->road);
             next = straightOnFrom(draft, {next->road, opposite(next->end)}))
            street.push_back(next->road);
    }
    return street;
}

} // namespace twinlane::roadwork
