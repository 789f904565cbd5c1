#include "core/roadwork/Tracks.h"

#include "core/road/CrossSection.h"

namespace twinlane::roadwork {

namespace {

void moveAlong(Tree &element, const std::function<double(double)> &newS)
{
    if (!xml::valueOf(element, "s").empty() && element.name != "positionRoad") {
        const double from = newS(xml::numberOf(element, "s"));
        const double to =
            isSpan(element) ? newS(xml::numberOf(element, "s") + xml::numberOf(element, "length")) : from;
        setNumber(element, "s", std::max(std::min(from, to), 0.0));
        if (isSpan(element))
            setNumber(element, "length", std::abs(to - from));
    }
    for (Tree &child : element.children)
        moveAlong(child, newS);
}

} // namespace

std::vector<Tree> Track::take() const
{
    std::vector<Tree> records = xml::takeChildren(*parent, name);
    std::ranges::stable_sort(records, {}, [this](const Tree &record) { return startOf(record); });
    return records;
}

void Track::put(Tree record, double at) const
{
    setNumber(record, start, at < sliver ? 0.0 : at);
    add(*parent, std::move(record));
}

void forEachTrackOfLane(Tree &lane, double from, double to, const std::function<void(const Track &)> &visit)
{
    for (const std::string_view name :
         {"border", "width", "roadMark", "material", "visibility", "speed", "access", "height", "rule"}) {
        if (xml::findChild(lane, name))
            visit({&lane, name, "sOffset", name == "border" || name == "width", from, to});
    }
}

void forEachTrack(Tree &road, const std::function<void(const Track &)> &visit)
{
    const double length = xml::numberOf(road, "length");
    visit({&road, "type", "s", false, 0.0, length});
    for (const auto &[holder, name] :
         {std::pair<std::string_view, std::string_view>("elevationProfile", "elevation"),
          {"lateralProfile", "superelevation"},
          {"lateralProfile", "crossfall"},
          {"lateralProfile", "shape"},
          {"lanes", "laneOffset"}}) {
        if (Tree *parent = xml::findChild(road, holder))
            visit({parent, name, "s", name != "shape", 0.0, length});
    }
    const std::vector<Tree *> sections = sectionsOf(road);
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const double end = i + 1 < sections.size() ? xml::numberOf(*sections[i + 1], "s") : length;
        for (Tree &side : sections[i]->children) {
            for (Tree *lane : xml::childrenOf(side, "lane"))
                forEachTrackOfLane(*lane, xml::numberOf(*sections[i], "s"), end, visit);
        }
    }
}

void moveFurniture(Tree &road, const std::function<double(double)> &newS)
{
    for (Tree *item : furnitureOf(road))
        moveAlong(*item, newS);
}

Pose poseOf(const Tree &element, const Road &road)
{
    const CrossSection cut(road, xml::numberOf(element, "s"));
    return {cut.planePoint(xml::numberOf(element, "t")), cut.reference().heading};
}

void useLocalCorners(Tree &object, const Road &road)
{
    const Pose origin = poseOf(object, road);
    for (Tree *corner : xml::descendantsOf(object, "cornerRoad")) {
        const Vec3 offset = poseOf(*corner, road).position - origin.position;
        const Vec2 local = offset.xy().rotated(-origin.heading - xml::numberOf(object, "hdg"));
        corner->name = "cornerLocal";
        setNumber(*corner, "u", local.x);
        setNumber(*corner, "v", local.y);
        setNumber(*corner, "z", offset.z + xml::numberOf(*corner, "dz") - xml::numberOf(object, "zOffset"));
        for (const std::string_view name : {"s", "t", "dz"})
            xml::unset(*corner, name);
    }
}

bool isSpan(const Tree &element)
{
    return element.name == "repeat" || element.name == "bridge" || element.name == "tunnel";
}

} // namespace twinlane::roadwork
