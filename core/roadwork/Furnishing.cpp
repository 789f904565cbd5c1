#include "core/roadwork/Furnishing.h"

#include "core/base/Text.h"
#include "core/road/CrossSection.h"
#include "core/roadwork/References.h"
#include "core/roadwork/Ribbon.h"
#include "core/roadwork/Tracks.h"
#include "core/roadwork/junction/Fittings.h"

namespace twinlane::roadwork {

namespace {

struct Site {
    const Road *road = nullptr;
    Ribbon::Foot foot;
};

/// Ordinary roads come first, since a junction's are rebuilt often.
std::optional<Site> siteAmong(const Draft &draft, const std::vector<std::string> &roads, Vec3 point)
{
    std::optional<Site> best;
    double least = infinity;
    for (const std::string &id : roads) {
        const Road &road = draft.road(id);
        const std::optional<Ribbon::Foot> foot = Ribbon(road).footOf(point.xy(), 300.0);
        if (!foot)
            continue;
        const double cost = foot->distance() + (foot->beyond > 0.01 ? 20.0 : 0.0)
                            + (road.junction.empty() ? 0.0 : 15.0)
                            + std::abs(foot->station.position.z - point.z);
        if (cost < least) {
            least = cost;
            best = Site{&road, *foot};
        }
    }
    return best;
}

Site siteOf(const Draft &draft, Vec3 point)
{
    for (const double reach : {30.0, 300.0}) {
        if (const std::optional<Site> site =
                siteAmong(draft, draft.roadsNear(Bounds{point, point}.grown(reach)), point))
            return *site;
    }
    throw Refusal(Message("roadwork.no-road-near",
                          "signs and objects belong to a road, and there is none within 300 m"),
                  {});
}

void addItem(Tree &road, Tree item)
{
    Tree &list = ensure(road, item.name == "signal" ? "signals" : "objects");
    add(list, std::move(item));
}

Tree objectTree(const char *name, const char *type, const Site &site, double height)
{
    const Vec3 ground = CrossSection(*site.road, site.foot.station.s).point(site.foot.t);
    const bool isOnSurface = site.foot.distance() < 0.01;
    return {"object",
            {{"id", ""},
             {"name", name},
             {"type", type},
             {"s", textOf(site.foot.station.s)},
             {"t", textOf(site.foot.t)},
             {"zOffset", textOf(isOnSurface ? ground.z - site.foot.station.position.z : 0.0)},
             {"height", textOf(height)}}};
}

void addRepeat(Tree &object, const Site &site, Vec3 last, double spacing)
{
    const std::optional<Ribbon::Foot> end = Ribbon(*site.road).footOf(last.xy(), 300.0);
    if (!end || std::abs(end->station.s - site.foot.station.s) < std::max(spacing, 1.0))
        return;
    const std::string height(xml::valueOf(object, "height"));
    const std::string z(xml::valueOf(object, "zOffset"));
    const std::string t(xml::valueOf(object, "t"));
    setNumber(object, "s", std::min(site.foot.station.s, end->station.s));
    object.children.push_back({"repeat",
                               {{"s", std::string(xml::valueOf(object, "s"))},
                                {"length", textOf(std::abs(end->station.s - site.foot.station.s))},
                                {"distance", textOf(spacing)},
                                {"tStart", t},
                                {"tEnd", t},
                                {"heightStart", height},
                                {"heightEnd", height},
                                {"zOffsetStart", z},
                                {"zOffsetEnd", z}}});
}

/// It faces the traffic on its own side of the road.
Tree signFor(Furnishing kind, const Site &site)
{
    constexpr std::array<std::pair<const char *, const char *>, 8> signs{{{"Speed limit", "274"},
                                                                          {"Stop", "206"},
                                                                          {"Yield", "205"},
                                                                          {"Priority", "306"},
                                                                          {"No entry", "267"},
                                                                          {"Warning", "101"},
                                                                          {"Light", "1000001"},
                                                                          {"Stop line", "294"}}};
    const auto &[name, type] = signs.at(static_cast<std::size_t>(kind));
    const Ribbon::Station &station = site.foot.station;
    const LaneSpan lane =
        CrossSection(*site.road, station.s)
            .spanAt(std::clamp(site.foot.t, station.carriageway.right + 0.1,
                               std::max(station.carriageway.left - 0.1, station.carriageway.right + 0.1)));
    const bool isPaint = kind == Furnishing::StopLine;
    // A click on the carriageway means its verge.
    const double verge = site.foot.t > station.carriageway.middle()
                             ? std::max(site.foot.t, station.kerbs.left + 0.6)
                             : std::min(site.foot.t, station.kerbs.right - 0.6);
    Tree sign = signTree(name, type, station.s, isPaint ? lane.center() : verge, isPaint ? 0.0 : 2.1,
                         site.road->runsAlongS(*lane.lane) ? Orientation::AlongS : Orientation::AgainstS);
    if (kind == Furnishing::SpeedLimit)
        sign.attributes.insert(sign.attributes.end(), {{"value", "30"}, {"unit", "km/h"}});
    return sign;
}

Tree objectFor(Furnishing kind, const Site &site, Vec3 last)
{
    const auto sized = [&](const char *name, const char *type, Vec3 size, double spacing) {
        Tree object = objectTree(name, type, site, size.z);
        if (size.x > 0.0)
            object.attributes.insert(object.attributes.end(),
                                     {{"length", textOf(size.x)}, {"width", textOf(size.y)}});
        if (kind == Furnishing::Lamps)
            setNumber(object, "hdg", site.foot.t > 0.0 ? -pi / 2 : pi / 2);
        addRepeat(object, site, last, spacing);
        return object;
    };
    switch (kind) {
    case Furnishing::Crosswalk:
        return crosswalkTree(*site.road, site.foot.station.s);
    case Furnishing::Parking:
        return sized("Parking space", "parkingSpace", {6.0, 2.3, 0.0}, 6.2);
    case Furnishing::Trees:
        return sized("Tree", "tree", {.z = 6.0}, 12.0);
    case Furnishing::Lamps:
        return sized("Street lamp", "streetLamp", {.z = 7.0}, 30.0);
    case Furnishing::Poles:
        return sized("Pole", "pole", {0.12, 0.12, 1.1}, 3.0);
    case Furnishing::GuardRail:
        return sized("Guard rail", "railing", {4.0, 0.15, 0.75}, 0.0);
    default:
        return sized("Block", "obstacle", {2.0, 1.0, 1.0}, 3.0);
    }
}

/// A wall is the outline of a thin strip along its points.
std::vector<Vec2> stripAlong(const std::vector<Vec3> &points)
{
    std::vector<Vec2> outline(2 * points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 along =
            (points[std::min(i + 1, points.size() - 1)] - points[std::max<std::size_t>(i, 1) - 1]).xy();
        const Vec2 aside = direction(along.angle()).left() * 0.12;
        outline[i] = points[i].xy() + aside;
        outline[outline.size() - 1 - i] = points[i].xy() - aside;
    }
    return outline;
}

Tree takeItem(Draft &draft, const FurnitureRef &ref)
{
    Tree road = draft.roadTree(ref.road);
    Tree &list = ensure(road, ref.element == "signal" ? "signals" : "objects");
    const auto found = std::ranges::find_if(list.children, [&](const Tree &item) {
        return item.name == ref.element && xml::valueOf(item, "id") == ref.id;
    });
    if (found == list.children.end())
        throw Refusal(Message("roadwork.no-item", "road %1 has no sign or object %2"), {},
                      {ref.road, ref.id});
    Tree item = std::move(*found);
    list.children.erase(found);
    dropIfEmpty(road, std::string(list.name));
    draft.put(std::move(road));
    return item;
}

/// Expresses the item, moved, in the coordinates of a site. With `turns` it keeps its angle to the road, and
/// otherwise to the world.
void replant(Draft &draft, Tree item, const Road &home, Vec2 by, const Site &site, bool turns)
{
    const Pose old = poseOf(item, home);
    const double alongBy = site.foot.station.s - xml::numberOf(item, "s");
    const double acrossBy = site.foot.t - xml::numberOf(item, "t");
    double turn = turns ? 0.0 : signedAngle(old.heading - site.foot.station.forward.angle());
    if (const std::string_view facing = xml::valueOf(item, "orientation");
        item.name == "signal" && std::abs(turn) > pi / 2 && (facing == "+" || facing == "-")) {
        xml::set(item, "orientation", facing == "+" ? "-" : "+");
        turn += pi;
    }
    const double heading = old.heading + xml::numberOf(item, "hdg");
    const Vec2 missed = old.position.xy() + by - site.foot.station.at(site.foot.t);
    useLocalCorners(item, home);
    for (Tree *corner : xml::descendantsOf(item, "cornerLocal")) {
        setNumber(*corner, "u", xml::numberOf(*corner, "u") + missed.rotated(-heading).x);
        setNumber(*corner, "v", xml::numberOf(*corner, "v") + missed.rotated(-heading).y);
    }
    for (Tree *repeat : xml::childrenOf(item, "repeat")) {
        setNumber(*repeat, "s", std::max(xml::numberOf(*repeat, "s") + alongBy, 0.0));
        for (const std::string_view name : {"tStart", "tEnd"})
            setNumber(*repeat, name, xml::numberOf(*repeat, name) + acrossBy);
    }
    setNumber(item, "s", site.foot.station.s);
    setNumber(item, "t", site.foot.t);
    if (const char *angle = item.name == "signal" ? "hOffset" : "hdg"; std::abs(turn) > sliver)
        setNumber(item, angle, signedAngle(xml::numberOf(item, angle) + turn));
    if (site.road->id != home.id)
        xml::takeChildren(item, "validity");
    Tree road = draft.roadTree(site.road->id);
    addItem(road, std::move(item));
    draft.put(std::move(road));
}

/// OpenDRIVE 1.5 alone demands these.
void completeForVersion5(Draft &draft)
{
    const auto demand = [](Tree &element,
                           std::initializer_list<std::pair<const char *, const char *>> attributes) {
        for (const auto &[name, value] : attributes) {
            if (xml::valueOf(element, name).empty())
                xml::set(element, name, value);
        }
    };
    for (const std::string &id : draft.changed(Part::Road)) {
        Tree road = draft.roadTree(id);
        for (Tree *signal : xml::descendantsOf(road, "signal"))
            demand(*signal, {{"height", "0"}, {"width", "0"}});
        for (Tree *object : xml::descendantsOf(road, "object"))
            demand(*object, {{"dynamic", "no"},
                             {"validLength", "0"},
                             {"orientation", "none"},
                             {"hdg", "0"},
                             {"pitch", "0"},
                             {"roll", "0"},
                             {"height", "0"}});
        for (Tree *object : xml::descendantsOf(road, "object")) {
            const std::string width = textOf(xml::numberOf(*object, "width"));
            for (Tree *repeat : xml::childrenOf(*object, "repeat"))
                demand(*repeat, {{"widthStart", width.c_str()}, {"widthEnd", width.c_str()}});
        }
        draft.put(std::move(road));
    }
}

void houseStrays(Draft &draft)
{
    for (Stray &stray : std::exchange(draft.strays, {})) {
        const Vec3 place = poseOf(stray.tree, *stray.home).position;
        const std::vector<std::string> near = draft.roadsNear(Bounds{place, place}.grown(40.0));
        const auto isUnder = [&](const Road &road) {
            const std::optional<Ribbon::Foot> foot = Ribbon(road).footOf(place.xy(), 0.0, place.z);
            return foot && foot->station.carriageway.distanceTo(foot->t) < 0.0
                   && foot->station.kerbs.width() < foot->station.surface.width() + 1.0
                   && std::ranges::any_of(road.sections.front().sideOf(road.leftHandTraffic ? 1 : -1),
                                          &Lane::carriesCars);
        };
        const bool isInTheWay =
            !isUnder(*stray.home)
            && std::ranges::any_of(near, [&](const std::string &id) { return isUnder(draft.road(id)); });
        const std::optional<Site> site = siteAmong(draft, near, place);
        if (site && !isInTheWay && site->foot.distance() < 40.0) {
            replant(draft, std::move(stray.tree), *stray.home, {}, *site, false);
        } else {
            const std::string_view name = xml::valueOf(stray.tree, "name");
            draft.remarks.add(
                {Severity::Warning,
                 Message("roadwork.item-lost", "%1 (%2) of road %3 has lost its place, and was removed"),
                 {},
                 {std::string(name.empty() ? stray.tree.name : name),
                  std::string(xml::valueOf(stray.tree, "id")), stray.home->id},
                 place});
        }
    }
}

} // namespace

int pointsFor(Furnishing kind)
{
    return kind >= Furnishing::Wall ? 0 : kind >= Furnishing::Parking ? 2 : 1;
}

FurnitureRef furnish(Draft &draft, Furnishing kind, const std::vector<Vec3> &points)
{
    const Site site = siteOf(draft, points.front());
    Tree road = draft.roadTree(site.road->id);
    const bool isBuilding = kind == Furnishing::Building;
    Tree item = kind < Furnishing::Crosswalk ? signFor(kind, site)
                : kind < Furnishing::Wall    ? objectFor(kind, site, points.back())
                                             : objectTree(isBuilding ? "Building" : "Wall",
                                                       isBuilding ? "building" : "barrier", site, 0.0);
    xml::set(item, "id", draft.newFurnitureId());
    FurnitureRef ref{site.road->id, item.name, std::string(xml::valueOf(item, "id"))};
    if (kind < Furnishing::Wall) {
        addItem(road, std::move(item));
    } else if (points.size() < 2) {
        throw Refusal(Message("roadwork.few-corners", "this needs two points or more"), {});
    } else {
        std::vector<Vec2> outline;
        std::ranges::transform(points, std::back_inserter(outline), &Vec3::xy);
        if (isBuilding && points.size() == 2) { // Opposite corners of one that is square to the road.
            const Vec2 along =
                site.foot.station.forward * site.foot.station.forward.dot(outline[1] - outline[0]);
            outline = {outline[0], outline[0] + along, outline[1], outline[1] - along};
        }
        addOutlined(road, *site.road, std::move(item), isBuilding ? outline : stripAlong(points),
                    isBuilding ? 9.0 : 2.0, site.foot.station.position.z);
    }
    draft.put(std::move(road));
    return ref;
}

void addOutlined(Tree &tree, const Road &road, Tree object, const std::vector<Vec2> &outline, double height,
                 double groundZ)
{
    const Pose origin = poseOf(object, road);
    setNumber(object, "zOffset", std::round((groundZ - origin.position.z) * 1000) / 1000);
    setNumber(object, "height", height);
    Tree corners{"outline"};
    for (const Vec2 point : outline) {
        const Vec2 local = (point - origin.position.xy()).rotated(-origin.heading);
        corners.children.push_back({"cornerLocal",
                                    {{"u", formatRounded(local.x, 3)},
                                     {"v", formatRounded(local.y, 3)},
                                     {"z", "0"},
                                     {"height", textOf(height)}}});
    }
    object.children.push_back(std::move(corners));
    add(ensure(tree, "objects"), std::move(object));
}

FurnitureRef moveFurniture(Draft &draft, const FurnitureRef &item, Vec2 by)
{
    const Road &home = draft.road(item.road);
    Tree tree = takeItem(draft, item);
    const Vec3 target = poseOf(tree, home).position + withZ(by, 0.0);
    const Site site = xml::findChild(tree, "repeat")
                          ? siteAmong(draft, {item.road}, target).value_or(siteOf(draft, target))
                          : siteOf(draft, target);
    const bool turns = xml::descendantsOf(tree, "outline").empty();
    replant(draft, std::move(tree), home, by, site, turns);
    return {site.road->id, item.element, item.id};
}

void removeFurniture(Draft &draft, const FurnitureRef &item)
{
    takeItem(draft, item);
}

void conclude(Draft &draft)
{
    houseStrays(draft);
    dropDanglingReferences(draft);
    if (draft.version() == 5)
        completeForVersion5(draft);
}

} // namespace twinlane::roadwork
