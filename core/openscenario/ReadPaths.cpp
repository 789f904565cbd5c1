#include "core/openscenario/Reading.h"

namespace twinlane::openscenario {

namespace {

constexpr double untimed = std::numeric_limits<double>::quiet_NaN();

Vertices readVertices(const Element &shape, std::string_view name, const Reading &reading)
{
    Vertices vertices;
    for (const Element &vertex : shape.children(name)) {
        const Fields fields = reading.fields(vertex);
        vertices.push_back({readPositionIn(vertex, reading), fields.optionalNumber("time").value_or(untimed),
                            name == "ControlPoint" ? fields.number("weight") : 1.0});
    }
    if (vertices.size() < 2) {
        reading.problems().error(Message("trajectory.vertices", "a trajectory needs at least two points"),
                                 shape.location());
        throw GiveUp();
    }
    return vertices;
}

Clothoid readClothoid(const Element &element, const Reading &reading)
{
    const Fields fields = reading.fields(element);
    const double curvature = fields.number("curvature");
    const double change = fields.number(fields.has("curvaturePrime") ? "curvaturePrime" : "curvatureDot");
    return {.start = readPositionIn(element, reading),
            .startCurvature = curvature,
            .endCurvature = curvature + change * fields.number("length"),
            .length = fields.number("length"),
            .startTime = fields.optionalNumber("startTime").value_or(untimed),
            .endTime = fields.optionalNumber("stopTime").value_or(untimed)};
}

Clothoids readSpline(const Element &spline, const Reading &reading)
{
    Clothoids clothoids;
    for (const Element &segment : reading.children(spline, "ClothoidSplineSegment")) {
        const Fields fields = reading.fields(segment);
        const Element start = segment.child("PositionStart");
        const double time = fields.optionalNumber("timeStart").value_or(untimed);
        if (!clothoids.empty())
            clothoids.back().endTime = time;
        clothoids.push_back({start ? std::optional(readPosition(start, reading)) : std::nullopt,
                             fields.number("hOffset"), fields.number("curvatureStart"),
                             fields.number("curvatureEnd"), fields.number("length"), time});
    }
    clothoids.back().endTime = reading.fields(spline).optionalNumber("timeEnd").value_or(untimed);
    return clothoids;
}

Nurbs readNurbs(const Element &element, const Reading &reading)
{
    Nurbs nurbs{std::max(reading.fields(element).integer("order"), 2),
                readVertices(element, "ControlPoint", reading)};
    for (const Element &knot : element.children("Knot"))
        nurbs.knots.push_back(reading.fields(knot).number("value"));
    const std::size_t count = nurbs.controlPoints.size();
    const auto order = static_cast<std::size_t>(nurbs.order);
    if (count < order || nurbs.knots.size() != count + order || !std::ranges::is_sorted(nurbs.knots)
        || nurbs.knots[order - 1] == nurbs.knots[count]) {
        reading.problems().error(
            Message("trajectory.knots", "a NURBS of order %1 needs at least as many control points, and with "
                                        "%2 of them %3 ascending knots"),
            element.location(),
            {std::to_string(order), std::to_string(count), std::to_string(count + order)});
        throw GiveUp();
    }
    return nurbs;
}

/// Whether all the times are given, and in order. If not, they become zeros.
bool keepTimes(const std::vector<double *> &times)
{
    const bool areUsable = std::ranges::none_of(times, [](const double *time) { return std::isnan(*time); })
                           && std::ranges::is_sorted(times, {}, [](const double *time) { return *time; });
    for (double *time : times)
        *time = areUsable ? *time : 0.0;
    return areUsable;
}

bool keepTimes(Vertices &vertices)
{
    std::vector<double *> times;
    for (Vertex &vertex : vertices)
        times.push_back(&vertex.time);
    return keepTimes(times);
}

bool keepTimes(Nurbs &nurbs)
{
    return keepTimes(nurbs.controlPoints);
}

bool keepTimes(Clothoids &clothoids)
{
    std::vector<double *> times;
    for (Clothoid &clothoid : clothoids)
        times.insert(times.end(), {&clothoid.startTime, &clothoid.endTime});
    return keepTimes(times);
}

} // namespace

Itinerary readItinerary(const Element &holder, const Reading &outer)
{
    const Definition route = outer.defineChild(holder, "Route");
    const Reading reading = outer.within(*route.scope);
    Itinerary itinerary{.closed = reading.fields(route.element).boolean("closed")};
    for (const Element &waypoint : reading.children(route.element, "Waypoint"))
        itinerary.waypoints.push_back({readPositionIn(waypoint, reading),
                                       reading.fields(waypoint).choice<RouteStrategy>("routeStrategy")});
    return itinerary;
}

Trajectory readTrajectory(const Element &holder, const Reading &outer)
{
    const Definition definition = outer.defineChild(holder, "Trajectory");
    const Reading reading = outer.within(*definition.scope);
    const Element shape = reading.chosen(reading.child(definition.element, "Shape"));
    Trajectory trajectory{.closed = reading.fields(definition.element).boolean("closed")};
    if (shape.name() == "Polyline")
        trajectory.shape = readVertices(shape, "Vertex", reading);
    else if (shape.name() == "Clothoid")
        trajectory.shape = Clothoids{readClothoid(shape, reading)};
    else if (shape.name() == "ClothoidSpline")
        trajectory.shape = readSpline(shape, reading);
    else if (shape.name() == "Nurbs")
        trajectory.shape = readNurbs(shape, reading);
    else
        reading.unsupported(shape);
    trajectory.hasTimes = std::visit([](auto &any) { return keepTimes(any); }, trajectory.shape);
    return trajectory;
}

} // namespace twinlane::openscenario
