#include "core/base/Text.h"
#include "core/openscenario/Reading.h"

namespace twinlane::openscenario {

namespace {

/// The road and s of a RoadPosition or LanePosition. An s beyond the road is moved to its end.
std::pair<RoadId, double> readRoadAndS(const Element &element, const Reading &reading)
{
    const std::string name = reading.fields(element).text("roadId");
    const RoadId road = reading.state().network.findRoad(name);
    if (!road) {
        reading.problems().error(Message("position.unknown-road", "there is no road '%1'"),
                                 element.location(), {name});
        throw GiveUp();
    }
    const double length = reading.state().network.road(road).length;
    const double s = reading.fields(element).number("s");
    if (s < -0.01 || s > length + 0.01) {
        reading.problems().error(Message("position.beyond-road", "s is %1, but road '%2' runs from 0 to %3"),
                                 element.location(), {formatRounded(s, 3), name, formatRounded(length, 3)});
    }
    return {road, std::clamp(s, 0.0, length)};
}

LanePlace readLanePosition(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    const auto [road, s] = readRoadAndS(element, reading);
    const LanePlace place{road, fields.integer("laneId"), s, fields.number("offset")};
    if (!reading.state().network.toWorld(place)) {
        reading.problems().add({Severity::Error,
                                Message("position.unknown-lane", "road '%1' has no lane %2 at s = %3"),
                                element.location(),
                                {fields.text("roadId"), std::to_string(place.lane), formatRounded(s, 3)},
                                reading.state().network.toWorld({road, 0, s}).value_or(Pose()).position});
        throw GiveUp();
    }
    return place;
}

std::optional<Attitude> readOrientation(const Element &element, const Reading &reading)
{
    if (!element)
        return std::nullopt;
    const Fields fields = reading.fields(element);
    // Version 1.3 changed the default from absolute to relative.
    const bool relative =
        fields.has("type") ? fields.choice<bool>("type") : reading.state().scenario.minorVersion >= 3;
    return Attitude{fields.number("h"), fields.number("p"), fields.number("r"), relative};
}

} // namespace

Position readPosition(const Element &position, const Reading &reading)
{
    const Element element = reading.chosen(position);
    const std::string_view kind = element.name();
    const Fields fields = reading.fields(element);
    const std::optional<Attitude> orientation = readOrientation(element.child("Orientation"), reading);

    if (kind == "WorldPosition") {
        return {WorldPosition{{fields.number("x"), fields.number("y")}, fields.optionalNumber("z")},
                fields.has("h")
                    ? std::optional(Attitude{fields.number("h"), fields.number("p"), fields.number("r")})
                    : std::nullopt};
    }
    if (kind == "RelativeWorldPosition" || kind == "RelativeObjectPosition") {
        return {RelativePosition{reading.entity(element),
                                 {fields.number("dx"), fields.number("dy"), fields.number("dz")},
                                 kind == "RelativeObjectPosition"},
                orientation};
    }
    if (kind == "RoadPosition") {
        const auto [road, s] = readRoadAndS(element, reading);
        return {RoadPosition{road, s, fields.number("t")}, orientation};
    }
    if (kind == "RelativeRoadPosition")
        return {RelativeRoadPosition{reading.entity(element), fields.number("ds"), fields.number("dt")},
                orientation};
    if (kind == "LanePosition")
        return {readLanePosition(element, reading), orientation};
    if (kind == "RelativeLanePosition") {
        const bool alongLane = fields.has("dsLane");
        return {RelativeLanePosition{reading.entity(element), fields.integer("dLane"),
                                     fields.number(alongLane ? "dsLane" : "ds"), alongLane,
                                     fields.number("offset")},
                orientation};
    }
    reading.unsupported(element);
}

} // namespace twinlane::openscenario
