#include "core/opendrive/OpenDriveSchema.h"

#include "core/road/Road.h"

namespace twinlane::opendrive {

namespace {

using namespace xml::fields;
using xml::ElementKind;
using xml::Field;
using xml::Quantity;
using xml::Reference;

Field along(std::string_view name)
{
    return metres(name).within(-maxRoadLength, maxRoadLength);
}

Field across(std::string_view name)
{
    return metres(name).within(-1e5, 1e5).orElse("0");
}

Field size(std::string_view name)
{
    return metres(name).within(-1e5, 1e5).optional();
}

/// Exporters fit wild cubics to records a micrometre long, so only the constant term has a tight limit.
Field coefficient(std::string_view name)
{
    return number(name).within(-1e60, 1e60).orElse("0");
}

Field curvature(std::string_view name)
{
    return number(name, Quantity::Curvature).within(-1e9, 1e9);
}

std::vector<Field> cubic(Field start, Quantity quantity = Quantity::Length)
{
    return {std::move(start), number("a", quantity).within(-1e6, 1e6).orElse("0"), coefficient("b"),
            coefficient("c"), coefficient("d")};
}

Field contactPoint()
{
    return choice("contactPoint", {{"start", End::Start}, {"end", End::Finish}}).optional();
}

Field color()
{
    using enum MarkColor;
    return choice("color", {{"standard", White},
                            {"white", White},
                            {"yellow", Yellow},
                            {"blue", Blue},
                            {"green", Green},
                            {"red", Red},
                            {"orange", Orange, 5},
                            {"violet", Violet, 8},
                            {"black", Black, 8}})
        .optional();
}

Field orientation()
{
    using enum Orientation;
    return choice("orientation", {{"+", AlongS}, {"-", AgainstS}, {"none", Both}}).optional();
}

Field laneType()
{
    using enum LaneType;
    return choice("type", {{"driving", Driving},
                           {"entry", Driving},
                           {"exit", Driving},
                           {"onRamp", Driving},
                           {"offRamp", Driving},
                           {"connectingRamp", Driving, 5},
                           {"slipLane", Driving, 8},
                           {"mwyEntry", Driving},
                           {"mwyExit", Driving},
                           {"bus", Driving, 5},
                           {"taxi", Driving, 5},
                           {"HOV", Driving, 5},
                           {"bidirectional", Bidirectional},
                           {"biking", Biking},
                           {"sidewalk", Sidewalk},
                           {"walking", Sidewalk, 8},
                           {"shared", Sidewalk, 8},
                           {"shoulder", Shoulder},
                           {"border", Border},
                           {"stop", Stop},
                           {"restricted", Restricted},
                           {"roadWorks", Restricted},
                           {"parking", Parking},
                           {"median", Median},
                           {"curb", Curb, 6},
                           {"tram", Rail},
                           {"rail", Rail},
                           {"none", None},
                           {"special1", None},
                           {"special2", None},
                           {"special3", None}})
        .orElse("none");
}

Field markType()
{
    using enum MarkType;
    return choice("type", {{"none", None},
                           {"solid", Solid},
                           {"broken", Broken},
                           {"solid solid", SolidSolid},
                           {"solid broken", SolidBroken},
                           {"broken solid", BrokenSolid},
                           {"broken broken", BrokenBroken},
                           {"botts dots", BottsDots},
                           {"grass", Grass},
                           {"curb", Curb},
                           {"edge", Edge, 5},
                           {"custom", Custom, 5}})
        .orElse("custom");
}

std::vector<ElementKind> roadKinds()
{
    const std::vector<Field> link{
        choice("elementType", {{"road", RoadLink::Kind::Road}, {"junction", RoadLink::Kind::Junction}})
            .orElse("road"),
        text("elementId").optional(), contactPoint()};
    const auto extent = [](std::string_view name) { return metres(name).optional(); };
    const Field unit = choice("unit", {{"m/s", SpeedUnit::MetresPerSecond},
                                       {"km/h", SpeedUnit::KilometresPerHour},
                                       {"mph", SpeedUnit::MilesPerHour}})
                           .optional();
    return {
        {"OpenDRIVE", {}, {"header", "road", "controller", "junction", "junctionGroup", "station"}},
        {"header",
         {integer("revMajor").orElse("1"), integer("revMinor").orElse("4"), text("name").optional(),
          extent("north"), extent("south"), extent("east"), extent("west")},
         {"geoReference", "offset"}},
        {"header/offset",
         {metres("x").orElse("0"), metres("y").orElse("0"), metres("z").orElse("0"),
          radians("hdg").orElse("0")}},
        {"road",
         {text("name").optional(), text("id"), metres("length").within(0, maxRoadLength),
          text("junction").orElse("-1"),
          choice("rule", {{"RHT", false}, {"LHT", true}}).orElse("RHT").from(5)},
         {"link", "type", "planView", "elevationProfile", "lateralProfile", "lanes", "objects", "signals",
          "surface", "railroad"}},
        {"link", {}, {"predecessor", "successor", "neighbor"}},
        {"lateralProfile", {}, {"superelevation", "crossfall", "shape"}},
        {"lanes", {}, {"laneOffset", "laneSection"}},
        {"objects", {}, {"object", "objectReference", "tunnel", "bridge"}},
        {"signals", {}, {"signal", "signalReference"}},
        {"planView", {}, {"geometry"}},
        {"elevationProfile", {}, {"elevation"}},
        // Roads and lanes both have these, with different attributes.
        {"predecessor", {link[0], link[1], link[2], integer("id").optional()}},
        {"successor", {link[0], link[1], link[2], integer("id").optional()}},
        {"type", {along("s").orElse("0")}},
        {"speed", {along("sOffset").orElse("0"), text("max").optional(), unit}},
        {"geometry",
         {along("s"), metres("x"), metres("y"), radians("hdg"), metres("length").within(0, maxRoadLength)}},
        {"arc", {curvature("curvature")}},
        {"spiral", {curvature("curvStart"), curvature("curvEnd")}},
        {"poly3", {across("a"), coefficient("b"), coefficient("c"), coefficient("d")}},
        {"paramPoly3",
         {metres("aU").orElse("0"), coefficient("bU"), coefficient("cU"), coefficient("dU"),
          metres("aV").orElse("0"), coefficient("bV"), coefficient("cV"), coefficient("dV"),
          choice("pRange",
                 {{"normalized", ParameterRange::Normalized}, {"arcLength", ParameterRange::ArcLength}})
              .orElse("normalized")}},
        {"elevation", cubic(along("s"))},
        {"superelevation", cubic(along("s"), Quantity::Angle)},
        {"shape",
         {along("s"), across("t"), across("a"), coefficient("b"), coefficient("c"), coefficient("d")}},
    };
}

std::vector<ElementKind> laneKinds()
{
    return {
        {"laneOffset", cubic(along("s"))},
        {"laneSection", {along("s"), boolean("singleSide").orElse("false")}, {"left", "center", "right"}},
        {"lane",
         {integer("id").within(-maxLanesPerSide, maxLanesPerSide), laneType(),
          boolean("level").orElse("false"),
          choice("direction", {{"standard", LaneDirection::Standard},
                               {"reversed", LaneDirection::Reversed},
                               {"both", LaneDirection::Both}})
              .orElse("standard")
              .from(8)},
         {"link", "border", "width", "roadMark", "material", "visibility", "speed", "access", "height",
          "rule"}},
        {"width", cubic(along("sOffset").orElse("0"))},
        {"border", cubic(along("sOffset").orElse("0"))},
        {"height", {along("sOffset").orElse("0"), across("inner"), across("outer")}},
        {"roadMark",
         {along("sOffset").orElse("0"), markType(), color(), size("width"),
          choice("weight", {{"standard", false}, {"bold", true}}).optional()}},
        {"line",
         {along("length").orElse("0"), along("space").orElse("0"), across("tOffset"),
          along("sOffset").orElse("0"), size("width"), color()}},
        {"sway", cubic(along("ds").orElse("0"))},
    };
}

std::vector<ElementKind> furnitureKinds()
{
    const Field side = choice("side", {{"left", ObjectSide::Left},
                                       {"right", ObjectSide::Right},
                                       {"front", ObjectSide::Front},
                                       {"rear", ObjectSide::Rear}})
                           .optional();
    const auto angle = [](std::string_view name) { return radians(name).orElse("0"); };
    return {
        {"signal",
         {text("name").optional(), text("id").optional(), along("s"), across("t"), across("zOffset"),
          angle("hOffset"), orientation(), choice("dynamic", {{"no", false}, {"yes", true}}).orElse("no"),
          text("country").optional(), text("type").optional(), text("subtype").optional(),
          number("value").optional(), text("unit").optional(), text("text").optional(), size("width"),
          size("height")}},
        {"signalReference", {text("id").optional(), along("s"), across("t"), orientation()}},
        {"validity", {integer("fromLane").orElse("0"), integer("toLane").orElse("0")}},
        {"object",
         {text("name").optional(), text("id").optional(), text("type").optional(), along("s").orElse("0"),
          across("t"), across("zOffset"), along("length").optional(), size("width"), size("height"),
          size("radius"), angle("hdg"), angle("pitch"), angle("roll")}},
        {"repeat",
         {along("s").optional(), metres("length").notNegative().orElse("0"),
          metres("distance").notNegative().orElse("0"), size("tStart"), size("tEnd"), size("zOffsetStart"),
          size("zOffsetEnd"), size("lengthStart"), size("lengthEnd"), size("widthStart"), size("widthEnd"),
          size("heightStart"), size("heightEnd"), size("radiusStart"), size("radiusEnd")}},
        {"outline", {boolean("closed").orElse("true").from(5)}},
        {"cornerRoad", {along("s"), across("t"), across("dz"), across("height")}},
        {"cornerLocal", {across("u"), across("v"), across("z"), across("height")}},
        {"marking",
         {side, color(), size("width"), along("lineLength").orElse("0"), along("spaceLength").orElse("0"),
          across("startOffset"), across("stopOffset")}},
    };
}

std::vector<ElementKind> junctionKinds()
{
    const auto road = [](std::string_view name) { return text(name, Reference::Road).optional(); };
    return {
        {"junction",
         {text("name").optional(), text("id"), text("type").orElse("default").from(5)},
         {"connection", "priority", "controller", "surface"}},
        {"connection",
         {road("incomingRoad"), road("connectingRoad"), road("linkedRoad").from(7), contactPoint()}},
        {"laneLink", {integer("from"), integer("to")}},
    };
}

} // namespace

const xml::Schema &schema()
{
    static const xml::Schema all({roadKinds(), laneKinds(), furnitureKinds(), junctionKinds()});
    return all;
}

} // namespace twinlane::opendrive
