#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Stretches.h"
#include "core/roadwork/Tracks.h"

namespace twinlane::roadwork {

namespace {

void reverse(const Track &track)
{
    const std::vector<Tree> records = track.take();
    const bool changesSign =
        track.name == "laneOffset" || track.name == "superelevation" || track.name == "border";
    const double length = track.to - track.from;
    double end = length;
    for (std::size_t i = records.size(); i-- > 0;) {
        Tree record = records[i];
        const double start = std::min(track.startOf(record), length);
        if (track.isCubic)
            setCubic(record, scaled(lengthened(shifted(cubicOf(record), end - start), -1.0),
                                    changesSign ? -1.0 : 1.0));
        if (end - start > sliver || (i == 0 && end == length))
            track.put(std::move(record), length - end);
        end = start;
    }
}

void swapSides(Tree &section, bool isFirst, bool isLast)
{
    for (Tree *lane : lanesOf(section)) {
        // Links that leave the road name another road's lanes.
        const auto linksAt = [&](End end, bool leaves) {
            std::vector<int> ids = laneLinksOf(*lane, end);
            std::ranges::transform(ids, ids.begin(), [leaves](int id) { return leaves ? id : -id; });
            return ids;
        };
        const std::vector<int> before = linksAt(End::Start, isFirst);
        setLaneLinks(*lane, End::Start, linksAt(End::Finish, isLast));
        setLaneLinks(*lane, End::Finish, before);
        xml::set(*lane, "id", std::to_string(-idOf(*lane)));
    }
    std::array sides{xml::takeChildren(section, "left"), xml::takeChildren(section, "right")};
    for (std::vector<Tree> &old : sides) {
        for (Tree &side : old) {
            side.name = side.name == "left" ? "right" : "left";
            std::ranges::reverse(side.children);
            add(section, std::move(side));
        }
    }
}

/// Keeps an object or signal where it is, facing as it does, on a road that now runs the other way.
void mirror(Tree &element)
{
    const auto swapValues = [&element](const std::string &a, const std::string &b) {
        const std::string first(xml::valueOf(element, a));
        if (!first.empty() && !xml::valueOf(element, b).empty()) {
            xml::set(element, a, std::string(xml::valueOf(element, b)));
            xml::set(element, b, first);
        }
    };
    for (const std::string_view name : {"t", "tStart", "tEnd", "fromLane", "toLane"}) {
        if (!xml::valueOf(element, name).empty())
            setNumber(element, name, -xml::numberOf(element, name));
    }
    swapValues("fromLane", "toLane");
    for (const std::string size : {"t", "zOffset", "length", "width", "height", "radius"})
        swapValues(size + "Start", size + "End");
    const std::string_view orientation = xml::valueOf(element, "orientation");
    const bool hasDirection = orientation == "+" || orientation == "-";
    if (hasDirection)
        xml::set(element, "orientation", orientation == "+" ? "-" : "+");
    if (element.name == "object" || (element.name == "signal" && !hasDirection)) {
        const char *angle = element.name == "object" ? "hdg" : "hOffset";
        setNumber(element, angle, signedAngle(xml::numberOf(element, angle) + pi));
    }
    if (const std::string_view arm = noteOf(element, "arm"); !arm.empty())
        setNote(element, "arm", spellingOf(arm == "start" ? End::Finish : End::Start));
    for (Tree &child : element.children) {
        if (child.name != "positionRoad")
            mirror(child);
    }
}

} // namespace

Tree reversed(Tree tree, const Road &road)
{
    if (!road.shapes.empty())
        throw Refusal(Message("roadwork.shaped", "road %1 has a lateral shape, so it cannot be turned round"),
                      {}, {road.id});
    forEachTrack(tree, reverse);

    std::vector<Tree> sections;
    for (const Tree *section : sectionsOf(tree))
        sections.push_back(*section);
    xml::takeChildren(ensure(tree, "lanes"), "laneSection");
    for (std::size_t i = sections.size(); i-- > 0;) {
        swapSides(sections[i], i == 0, i + 1 == sections.size());
        setNumber(sections[i], "s", road.length - road.sections[i].end);
        add(ensure(tree, "lanes"), std::move(sections[i]));
    }

    moveFurniture(tree, [&road](double s) { return road.length - s; });
    for (Tree *item : furnitureOf(tree))
        mirror(*item);

    std::vector<Tree> records;
    double end = road.length;
    for (std::size_t i = road.planView.size(); i-- > 0; end = road.planView[i].s) {
        if (end - road.planView[i].s > sliver)
            addStretchOf(road.planView[i], end, road.planView[i].s, road.length - end, records);
    }
    setGeometry(tree, std::move(records));
    return tree;
}

} // namespace twinlane::roadwork
