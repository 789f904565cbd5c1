#include "core/base/Text.h"
#include "core/openscenario/Reading.h"

namespace twinlane::openscenario {

namespace {

/// A position on a route or a trajectory brings all of its positions with it.
constexpr std::size_t maxPositions = 500'000;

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

RoutePosition readRoutePosition(const Element &element, const Reading &reading)
{
    RoutePosition position{
        std::make_shared<Itinerary>(readItinerary(reading.child(element, "RouteRef"), reading))};
    const Element within = reading.chosen(reading.child(element, "InRoutePosition"));
    const Fields fields = reading.fields(within);
    if (within.name() == "FromCurrentEntity")
        position.entity = reading.entity(within);
    else if (within.name() == "FromRoadCoordinates")
        std::tie(position.s, position.t) = std::pair(fields.number("pathS"), fields.number("t"));
    else if (within.name() == "FromLaneCoordinates")
        position = {position.route,
                    {},
                    fields.number("pathS"),
                    fields.integer("laneId"),
                    fields.number("laneOffset")};
    else
        reading.unsupported(within);
    return position;
}

WorldPosition readGeoPosition(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    const auto degrees = [&](const std::string &name) {
        return fields.optionalNumber(name + "Deg").value_or(fields.number(name) * 180 / pi);
    };
    ReadState &state = reading.state();
    if (!state.projection)
        state.projection.emplace(state.network.map().georeference);
    const std::optional<Vec2> point = state.projection->toMap(degrees("latitude"), degrees("longitude"));
    if (!point) {
        reading.problems().error(
            Message("position.no-georeference",
                    "the road has no geoReference that can place this latitude and longitude"),
            element.location());
        throw GiveUp();
    }
    return {.point = *point, .aboveRoad = fields.number(fields.has("altitude") ? "altitude" : "height")};
}

} // namespace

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

Position readPositionIn(const Element &holder, const Reading &reading)
{
    return readPosition(reading.child(holder, "Position"), reading);
}

Position readPosition(const Element &position, const Reading &reading)
{
    if (++reading.state().positionCount > maxPositions) {
        throw Refusal(Message("scenario.too-many-positions", "there are more positions than the limit of %1"),
                      position.location(), {std::to_string(maxPositions)});
    }
    const Element element = reading.chosen(position);
    const std::string_view kind = element.name();
    const Fields fields = reading.fields(element);
    const std::optional<Attitude> orientation = readOrientation(element.child("Orientation"), reading);

    if (kind == "WorldPosition") {
        const Attitude attitude{fields.number("h"), fields.number("p"), fields.number("r")};
        const bool isTurned = fields.has("h") || attitude.p != 0.0 || attitude.r != 0.0;
        return {WorldPosition{{fields.number("x"), fields.number("y")}, fields.optionalNumber("z")},
                isTurned ? std::optional(attitude) : std::nullopt};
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
    if (kind == "RoutePosition")
        return {readRoutePosition(element, reading), orientation};
    if (kind == "TrajectoryPosition") {
        return {TrajectoryPosition{std::make_shared<Trajectory>(
                                       readTrajectory(reading.child(element, "TrajectoryRef"), reading)),
                                   fields.number("s"), fields.number("t")},
                orientation};
    }
    if (kind == "GeoPosition")
        return {readGeoPosition(element, reading), orientation};
    reading.unsupported(element);
}

} // namespace twinlane::openscenario
