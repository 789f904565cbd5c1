#include "core/openscenario/schema/Kinds.h"

namespace twinlane::openscenario {

Kinds positionKinds()
{
    const auto angle = [](std::string_view name) { return radians(name).orElse("0"); };
    const auto shift = [](std::string_view name) { return metres(name).orElse("0"); };
    const auto delta = [&](std::string_view name) { return shift(name).demanded(); };
    const Field road = text("roadId", Reference::Road);
    const Slot orientation = maybe("Orientation");
    Kinds kinds{
        {"WorldPosition",
         {metres("x"), metres("y"), metres("z").optional(), angle("h"), angle("p"), angle("r")}},
        {"RelativeWorldPosition", {entityRef(), delta("dx"), delta("dy"), shift("dz")}, {orientation}},
        {"RelativeObjectPosition", {entityRef(), delta("dx"), delta("dy"), shift("dz")}, {orientation}},
        {"RoadPosition", {road, metres("s"), delta("t")}, {orientation}},
        {"RelativeRoadPosition", {entityRef(), delta("ds"), delta("dt")}, {orientation}},
        {"LanePosition", {road, integer("laneId").like("-1"), metres("s"), shift("offset")}, {orientation}},
        {"RelativeLanePosition",
         {entityRef(), integer("dLane"), metres("ds").demanded(0), metres("dsLane").optional().from(1),
          shift("offset")},
         {orientation}},
        {"RoutePosition", {}, {one("RouteRef"), orientation, one("InRoutePosition")}},
        {"InRoutePosition", {}, {oneOf({"FromLaneCoordinates", "FromRoadCoordinates", "FromCurrentEntity"})}},
        {"FromLaneCoordinates", {metres("pathS"), integer("laneId").like("-1"), shift("laneOffset")}},
        {"FromRoadCoordinates", {metres("pathS"), delta("t")}},
        {"FromCurrentEntity", {entityRef()}},
        {"TrajectoryPosition", {metres("s"), shift("t")}, {orientation, one("TrajectoryRef")}},
        {"GeoPosition",
         {number("latitudeDeg").within(-90, 90).optional().from(2),
          number("longitudeDeg").within(-360, 360).optional().from(2), metres("altitude").optional().from(2),
          integer("verticalRoadSelection").optional().from(3), radians("latitude").until(1).demanded(1),
          radians("longitude").until(1).demanded(1), metres("height").until(1)},
         {orientation}},
        {"Orientation",
         {choice("type", {{"relative", true}, {"absolute", false}}).optional(), angle("h"), angle("p"),
          angle("r")}},
    };
    for (const char *name : {"Position", "PositionStart", "TargetPosition", "TargetPositionMaster"})
        kinds.push_back({name, {}, {positions()}});
    return kinds;
}

Kinds pathKinds()
{
    const auto curvature = [](std::string_view name) {
        return number(name, Quantity::Curvature).within(-1e3, 1e3);
    };
    const Field length = metres("length").within(0, 1e6).like("20");
    return {
        {"RouteRef", {}, {inlineOrCatalog("Route")}},
        {"Route", {entryName(), flag("closed")}, {maybe("ParameterDeclarations"), some("Waypoint", 2)}},
        {"Waypoint",
         {choice("routeStrategy", {{"shortest", RouteStrategy::Shortest},
                                   {"fastest", RouteStrategy::Fastest},
                                   {"leastIntersections", RouteStrategy::LeastIntersections},
                                   {"random", RouteStrategy::Random}})
              .orElse("shortest")
              .demanded()},
         {one("Position")}},
        {"TrajectoryRef", {}, {inlineOrCatalog("Trajectory")}},
        {"Trajectory", {entryName(), flag("closed")}, {maybe("ParameterDeclarations"), one("Shape")}},
        {"Shape", {}, {oneOf({"Polyline", "Clothoid", {"ClothoidSpline", 3}, "Nurbs"})}},
        {"Polyline", {}, {some("Vertex", 2)}},
        {"Vertex", {seconds("time").demanded(0)}, {one("Position")}},
        {"Clothoid",
         {curvature("curvature"), number("curvaturePrime").within(-1e3, 1e3).optional().from(1),
          number("curvatureDot").within(-1e3, 1e3).until(0).demanded(0), length,
          seconds("startTime").optional(), seconds("stopTime").optional()},
         {one("Position")}},
        {"ClothoidSpline", {seconds("timeEnd").optional()}, {some("ClothoidSplineSegment")}},
        {"ClothoidSplineSegment",
         {curvature("curvatureStart"), curvature("curvatureEnd"), length, radians("hOffset").orElse("0"),
          seconds("timeStart").optional()},
         {maybe("PositionStart")}},
        {"Nurbs", {integer("order").within(2, 16)}, {some("ControlPoint", 2), some("Knot", 2)}},
        {"ControlPoint",
         {seconds("time").optional(), number("weight").within(1e-9, 1e9).orElse("1")},
         {one("Position")}},
        {"Knot", {number("value")}},
    };
}

} // namespace twinlane::openscenario
