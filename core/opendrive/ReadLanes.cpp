#include "core/opendrive/ReadRecords.h"

namespace twinlane::opendrive {

namespace {

RoadMark readMark(const Element &element, double sectionS, const ReadContext &context)
{
    const Fields fields(element, context);
    RoadMark mark{sectionS + fields.number("sOffset"), fields.choice<MarkType>("type"),
                  fields.choice<MarkColor>("color"), fields.number("width")};
    if (mark.width <= 0.0)
        mark.width = fields.choice<bool>("weight") ? 0.25 : 0.12;
    mark.sway = readProfile(element, "sway", "ds", mark.s, context);
    for (const std::string_view pattern : {"type", "explicit"}) {
        for (const Element &line : element.child(pattern).children("line")) {
            const Fields of(line, context);
            mark.lines.push_back({.s = mark.s + of.number("sOffset"),
                                  .tOffset = of.number("tOffset"),
                                  .width = of.number("width") > 0.0 ? of.number("width") : mark.width,
                                  .length = of.number("length"),
                                  .space = of.number("space"),
                                  .repeats = pattern == "type",
                                  .color = of.has("color") ? of.choice<MarkColor>("color") : mark.color});
        }
    }
    return mark;
}

/// One exporter writes the borders of right-hand lanes as distances, where the standard wants t.
void mirrorPositiveBorder(Lane &lane, const Element &element, const ReadContext &context)
{
    std::vector<Profile::Piece> &pieces = lane.border.pieces;
    const auto isPositive = [](const Profile::Piece &piece) { return piece.cubic.a > 0.0; };
    const auto isNegative = [](const Profile::Piece &piece) { return piece.cubic.a < 0.0; };
    if (lane.id >= 0 || !lane.width.pieces.empty() || std::ranges::none_of(pieces, isPositive)
        || std::ranges::any_of(pieces, isNegative))
        return;
    context.problems->warning(
        Message("road.border-sign", "the border of right-hand lane %1 is positive; it is read as negative"),
        element.location(), {std::to_string(lane.id)});
    for (Profile::Piece &piece : pieces)
        piece.cubic = {-piece.cubic.a, -piece.cubic.b, -piece.cubic.c, -piece.cubic.d};
}

Lane readLane(const Element &element, double sectionS, const ReadContext &context)
{
    const Fields fields(element, context);
    Lane lane{fields.integer("id"),
              fields.choice<LaneType>("type"),
              fields.choice<LaneDirection>("direction"),
              fields.boolean("level"),
              readProfile(element, "width", "sOffset", sectionS, context),
              readProfile(element, "border", "sOffset", sectionS, context)};
    mirrorPositiveBorder(lane, element, context);
    // Widths that dip slightly below zero are common, and harmless.
    if (std::ranges::any_of(lane.width.pieces,
                            [](const Profile::Piece &piece) { return piece.cubic.a < -0.5; }))
        context.problems->error(Message("road.negative-width", "lane %1 has a negative width"),
                                element.location(), {std::to_string(lane.id)});

    for (const Element &child : element.children()) {
        if (child.name() == "roadMark") {
            lane.marks.push_back(readMark(child, sectionS, context));
        } else if (child.name() == "height") {
            const Fields of(child, context);
            lane.heights.push_back({sectionS + of.number("sOffset"), of.number("inner"), of.number("outer")});
        } else if (child.name() == "speed") {
            lane.speedLimits.push_back(
                {sectionS + Fields(child, context).number("sOffset"), readSpeed(child, context)});
        }
    }
    sortByS(lane.marks);
    sortByS(lane.heights);
    sortByS(lane.speedLimits);
    for (const Element &link : element.child("link").children("predecessor"))
        lane.predecessors.push_back(Fields(link, context).integer("id"));
    for (const Element &link : element.child("link").children("successor"))
        lane.successors.push_back(Fields(link, context).integer("id"));
    return lane;
}

void addLane(LaneSection &section, Lane lane, const Element &element, const ReadContext &context)
{
    if (lane.id == 0) {
        section.center = std::move(lane);
    } else if (section.lane(lane.id)) {
        context.problems->error(
            Message("road.duplicate-lane", "the section has a second lane %1, which is left out"),
            element.location(), {std::to_string(lane.id)});
    } else {
        std::vector<Lane> &side = lane.id > 0 ? section.left : section.right;
        const auto outside = std::ranges::upper_bound(side, std::abs(lane.id), {},
                                                      [](const Lane &l) { return std::abs(l.id); });
        side.insert(outside, std::move(lane));
    }
}

/// A single-sided section leaves the other side as it was, so those lanes run on through it.
void continueSide(std::vector<Lane> &before, std::vector<Lane> &after)
{
    if (!after.empty())
        return;
    after = before;
    for (Lane &lane : before)
        lane.successors = {lane.id};
    for (Lane &lane : after)
        lane.predecessors = {lane.id};
}

} // namespace

void readLanes(const Element &lanes, Road &road, const ReadContext &context)
{
    road.laneOffset = readProfile(lanes, "laneOffset", "s", 0.0, context);
    for (const Element &element : lanes.children("laneSection")) {
        const Fields fields(element, context);
        LaneSection section{.s = std::clamp(fields.number("s"), 0.0, road.length)};
        for (const Element &side : element.children()) {
            for (const Element &lane : side.children("lane"))
                addLane(section, readLane(lane, section.s, context), lane, context);
        }
        if (fields.boolean("singleSide") && !road.sections.empty()) {
            continueSide(road.sections.back().left, section.left);
            continueSide(road.sections.back().right, section.right);
        }
        road.sections.push_back(std::move(section));
    }
    sortByS(road.sections);
    for (std::size_t i = 0; i < road.sections.size(); ++i)
        road.sections[i].end = i + 1 < road.sections.size() ? road.sections[i + 1].s : road.length;
}

} // namespace twinlane::opendrive
