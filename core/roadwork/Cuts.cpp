#include "core/roadwork/Cuts.h"

#include "core/road/CrossSection.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Stretches.h"
#include "core/roadwork/Tracks.h"

namespace twinlane::roadwork {

namespace {

/// The two sides of a cut, with their lanes linked across it.
std::pair<Tree, Tree> halvesOf(const Draft &draft, const std::string &id, double s)
{
    const Road &road = draft.road(id);
    const Tree tree = draft.roadTree(id);
    std::pair halves(slice(tree, road, 0.0, s), slice(tree, road, s, road.length));
    if (s - road.sectionAt(s + sliver).s > sliver) {
        linkLanesStraightOn(halves.first, End::Finish);
        linkLanesStraightOn(halves.second, End::Start);
    }
    return halves;
}

/// What runs along both halves is now two things.
void renameShared(Draft &draft, Tree &first, Tree &second)
{
    const std::vector<Tree *> earlier = furnitureOf(first);
    for (Tree *item : furnitureOf(second)) {
        const auto isSame = [item](const Tree *other) {
            return other->name == item->name && xml::valueOf(*other, "id") == xml::valueOf(*item, "id");
        };
        if ((isSpan(*item) || xml::findChild(*item, "repeat")) && std::ranges::any_of(earlier, isSame))
            xml::set(*item, "id",
                     isSpan(*item) ? std::string(xml::valueOf(*item, "id")) + '-'
                                         + std::string(xml::valueOf(second, "id"))
                                   : draft.newFurnitureId());
    }
}

/// A cut that would leave a stub of a section goes through the section's end instead.
double snappedToSection(const Road &road, double s, double reach)
{
    for (std::size_t i = 1; i < road.sections.size(); ++i) {
        if (std::abs(road.sections[i].s - s) < reach && road.sections[i].s > reach
            && road.sections[i].s < road.length - reach)
            return road.sections[i].s;
    }
    return s;
}

void reverseRoad(Draft &draft, const std::string &id)
{
    const std::shared_ptr<const Road> road = draft.sharedRoad(id);
    // By way of a name of its own, since both ends may be at one junction.
    Tree standIn = draft.roadTree(id);
    const std::string alias = id + "/reversed";
    xml::set(standIn, "id", alias);
    draft.put(std::move(standIn));
    for (const End end : {End::Start, End::Finish})
        redirect(draft, {id, end}, {alias, end}, std::negate());
    for (const End end : {End::Start, End::Finish})
        redirect(draft, {alias, end}, {id, opposite(end)});
    draft.remove(Part::Road, alias);

    Tree tree = reversed(draft.roadTree(id), *road);
    setLink(tree, End::Start, road->successor);
    setLink(tree, End::Finish, road->predecessor);
    draft.put(std::move(tree));
    draft.relocations.push_back({road, {{0.0, road->length, id, road->length, 0.0}}});
}

} // namespace

CurvePoint outwardAt(const Road &road, End end)
{
    const CurvePoint point = road.referenceAt(road.sAt(end));
    return end == End::Finish ? point : turnedRound(point);
}

Vec3 middleAt(const Road &road, End end)
{
    const CrossSection cut(road, road.sAt(end));
    return cut.planePoint((cut.edge(1) + cut.edge(-1)) / 2);
}

std::string splitRoad(Draft &draft, const std::string &id, double s)
{
    const std::shared_ptr<const Road> road = draft.sharedRoad(id);
    s = snappedToSection(*road, s, 0.05);
    std::string later = draft.newId();
    redirect(draft, {id, End::Finish}, {later, End::Finish});
    auto [first, second] = halvesOf(draft, id, s);
    xml::set(second, "id", later);
    renameShared(draft, first, second);
    setLink(first, End::Finish, linkTo({later, End::Start}));
    setLink(second, End::Start, linkTo({id, End::Finish}));
    draft.put(std::move(first));
    draft.put(std::move(second));
    draft.relocations.push_back(
        {road, {{0.0, s, id, 0.0, s}, {s, road->length, later, 0.0, road->length - s}}});
    return later;
}

std::size_t splitSection(Draft &draft, const std::string &id, double s)
{
    const Road &road = draft.road(id);
    s = snappedToSection(road, s, 2.0);
    if (s - road.sectionAt(s).s > sliver) {
        auto [first, second] = halvesOf(draft, id, s);
        append(first, std::move(second), false);
        Tree tree = draft.roadTree(id);
        ensure(tree, "lanes") = ensure(first, "lanes");
        draft.put(std::move(tree));
    }
    return draft.road(id).sectionIndexAt(s + sliver);
}

void shorten(Draft &draft, const RoadEnd &end, double by)
{
    const std::shared_ptr<const Road> road = draft.sharedRoad(end.road);
    const double from = end.end == End::Start ? snappedToSection(*road, by, 0.05) : 0.0;
    const double to = end.end == End::Start ? road->length : snappedToSection(*road, road->length - by, 0.05);
    const std::string junction = junctionAt(draft, end);
    const bool servesJunction = !junction.empty() && !draft.connectorsOf(junction).empty();

    Tree tree = draft.roadTree(end.road);
    for (Tree *item : furnitureOf(tree)) {
        const double s = xml::numberOf(*item, "s");
        if ((end.end == End::Start ? s >= from : s < to) || isSpan(*item) || xml::findChild(*item, "repeat"))
            continue;
        if (!noteOf(*item, "arm").empty() || (servesJunction && item->name.starts_with("signal")))
            setNumber(*item, "s", end.end == End::Start ? from + 0.01 : to - 0.01);
        else if (item->name == "signal" || item->name == "object")
            draft.strays.push_back({*item, road});
    }
    tree = slice(std::move(tree), *road, from, to);
    mapLaneLinks(sectionAt(tree, end.end), end.end, [](int) { return 0; });
    draft.put(std::move(tree));
    draft.relocations.push_back({road, {{from, to, end.road, 0.0, to - from}}});
}

void lengthen(Draft &draft, const RoadEnd &end, const Chain &chain, const Profile &heights)
{
    const std::shared_ptr<const Road> road = draft.sharedRoad(end.road);
    const bool isAtStart = end.end == End::Start;
    Tree tree = draft.roadTree(end.road);
    Tree more = continuation(tree, *road, end.end, isAtStart ? chain.reversed() : chain);
    setProfile(more, elevations, isAtStart ? mirrored(heights, chain.length()) : heights);
    linkLanesStraightOn(tree, end.end);
    linkLanesStraightOn(more, opposite(end.end));
    if (isAtStart) {
        for (const End each : {End::Start, End::Finish})
            setLink(more, each, road->linkAt(each));
        std::swap(tree, more);
    }
    append(tree, std::move(more));
    draft.put(std::move(tree));
    const double shift = isAtStart ? chain.length() : 0.0;
    draft.relocations.push_back({road, {{0.0, road->length, end.road, shift, shift + road->length}}});
}

void lengthen(Draft &draft, const RoadEnd &end, double by)
{
    const Road &road = draft.road(end.road);
    const CurvePoint from = outwardAt(road, end.end);
    const double s = road.sAt(end.end);
    const Cubic height{road.elevation.value(s), road.elevation.slope(s) * (end.end == End::Start ? -1 : 1)};
    lengthen(draft, end, {from.position, from.heading, {{by}}}, {{{0.0, height}}});
}

void replaceGeometry(Draft &draft, const std::string &id, double from, double to, const Chain &chain)
{
    const std::shared_ptr<const Road> road = draft.sharedRoad(id);
    const double end = from + chain.length();
    Tree tree = draft.roadTree(id);
    std::vector<Tree> records = geometryBetween(tree, *road, 0.0, from);
    std::ranges::move(chain.records(from), std::back_inserter(records));
    for (Tree &record : geometryBetween(tree, *road, to, road->length)) {
        setNumber(record, "s", end + xml::numberOf(record, "s"));
        records.push_back(std::move(record));
    }
    stretch(tree, [&](double s) {
        return s <= from ? s : s >= to ? s - to + end : from + (s - from) * chain.length() / (to - from);
    });
    setGeometry(tree, std::move(records));
    draft.put(std::move(tree));
    draft.relocations.push_back({road,
                                 {{from, to, id, from, end},
                                  {0.0, from, id, 0.0, from},
                                  {to, road->length, id, end, end + road->length - to}}});
}

bool canJoin(const Draft &draft, const RoadEnd &end)
{
    const std::optional<RoadEnd> other = neighbourAt(draft, end);
    if (!other || other->road == end.road || neighbourAt(draft, *other) != end)
        return false;
    const std::optional<RoadEnd> beyond = neighbourAt(draft, {other->road, opposite(other->end)});
    const Road &own = draft.road(end.road);
    const Road &next = draft.road(other->road);
    return !(beyond && beyond->road == end.road) && own.junction.empty() && next.junction.empty()
           && own.leftHandTraffic == next.leftHandTraffic;
}

void joinAt(Draft &draft, const RoadEnd &end)
{
    const RoadEnd other = neighbourAt(draft, end).value();
    if (other.end == end.end)
        reverseRoad(draft, other.road);
    redirect(draft, {other.road, end.end}, end);

    const bool comesFirst = end.end == End::Finish;
    const std::shared_ptr<const Road> own = draft.sharedRoad(end.road);
    const std::shared_ptr<const Road> next = draft.sharedRoad(other.road);
    Tree joined = draft.roadTree(comesFirst ? end.road : other.road);
    append(joined, draft.roadTree(comesFirst ? other.road : end.road));
    xml::set(joined, "id", end.road);
    if (!own->name.empty())
        xml::set(joined, "name", own->name);
    setLink(joined, End::Finish, (comesFirst ? next : own)->successor);
    draft.put(std::move(joined));
    draft.remove(Part::Road, other.road);

    const double ownStart = comesFirst ? 0.0 : next->length;
    const double nextStart = comesFirst ? own->length : 0.0;
    draft.relocations.push_back({own, {{0.0, own->length, end.road, ownStart, ownStart + own->length}}});
    draft.relocations.push_back({next, {{0.0, next->length, end.road, nextStart, nextStart + next->length}}});
}

std::vector<std::string> heirsOf(const Draft &draft, const std::vector<std::string> &ids, std::size_t since)
{
    std::vector<std::string> heirs = ids;
    for (std::size_t i = since; i < draft.relocations.size(); ++i) {
        if (std::ranges::count(heirs, draft.relocations[i].before->id) == 0)
            continue;
        for (const Move &move : draft.relocations[i].moves) {
            if (std::ranges::count(heirs, move.road) == 0)
                heirs.push_back(move.road);
        }
    }
    std::erase_if(heirs, [&](const std::string &id) { return !draft.hasRoad(id); });
    return heirs;
}

} // namespace twinlane::roadwork
