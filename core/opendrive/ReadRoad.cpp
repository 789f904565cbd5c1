#include "core/opendrive/ReadRoad.h"

#include "core/base/Text.h"
#include "core/opendrive/OpenDriveSchema.h"
#include "core/road/CrossSection.h"

#include <map>

namespace twinlane::opendrive {

namespace {

RoadLink readLink(const Element &element, const ReadContext &context)
{
    const Fields fields(element, context);
    RoadLink link{fields.choice<RoadLink::Kind>("elementType"), fields.text("elementId")};
    if (link.id.empty())
        return {};
    if (!fields.text("contactPoint").empty())
        link.contact = fields.choice<End>("contactPoint");
    return link;
}

Geometry readGeometry(const Element &element, const ReadContext &context)
{
    const Fields fields(element, context);
    Geometry record{fields.number("s"),
                    fields.number("length"),
                    {fields.number("x"), fields.number("y")},
                    fields.number("hdg")};
    if (const Element arc = element.child("arc")) {
        record.curve = Arc{Fields(arc, context).number("curvature")};
    } else if (const Element spiral = element.child("spiral")) {
        const Fields of(spiral, context);
        record.curve = Spiral(of.number("curvStart"), of.number("curvEnd"), record.length);
    } else if (const Element poly3 = element.child("poly3")) {
        record.curve = ParametricCubic::graphOf(readCubic(Fields(poly3, context)), record.length);
    } else if (const Element paramPoly3 = element.child("paramPoly3")) {
        const Fields of(paramPoly3, context);
        const bool normalized = of.choice<ParameterRange>("pRange") == ParameterRange::Normalized;
        record.curve = ParametricCubic({of.number("aU"), of.number("bU"), of.number("cU"), of.number("dU")},
                                       {of.number("aV"), of.number("bV"), of.number("cV"), of.number("dV")},
                                       normalized ? 1.0 : record.length, record.length);
    } else if (!element.child("line")) {
        context.problems->error(
            Message("road.geometry-kind", "the geometry names no known curve; it is read as a line"),
            element.location());
    }
    return record;
}

std::vector<CrossShape> readShapes(const Element &lateralProfile, const ReadContext &context)
{
    std::map<double, Profile> byS;
    for (const Element &element : lateralProfile.children("shape")) {
        const Fields fields(element, context);
        byS[fields.number("s")].pieces.push_back({fields.number("t"), readCubic(fields)});
    }
    std::vector<CrossShape> shapes;
    for (auto &[s, heights] : byS) {
        sortByS(heights.pieces);
        shapes.push_back({s, std::move(heights)});
    }
    return shapes;
}

void reportIgnoredSurface(const Element &element, const ReadContext &context)
{
    const Element lateral = element.child("lateralProfile");
    for (const Element &ignored : {lateral.child("crossfall"), lateral.child("crossSectionSurface"),
                                   element.child("surface").child("CRG")}) {
        if (ignored) {
            context.problems->warning(
                Message("road.unsupported", "<%1> is kept in the file, but does not shape the surface"),
                ignored.location(), {std::string(ignored.name())});
        }
    }
}

/// Each coefficient may be within its limit and the polynomial still run wild.
bool hasSaneSurface(const Road &road)
{
    constexpr double reach = 10 * maxRoadLength;
    const Vec3 start = withZ(road.planView.front().origin, 0.0);
    const auto isSaneAt = [&](const LaneSection &section, double s) {
        const CrossSection cut(road, section, s);
        return cut.edge(1) - cut.edge(-1) < 1e4 && (cut.point(cut.edge(1)) - start).length() < reach
               && (cut.point(cut.edge(-1)) - start).length() < reach;
    };
    return std::ranges::all_of(road.sections, [&](const LaneSection &section) {
        return isSaneAt(section, (section.s + section.end) / 2) && isSaneAt(section, section.end);
    });
}

bool isUsable(const Road &road, const Element &element, const ReadContext &context)
{
    const auto refuse = [&](Message message, std::string detail = {}) {
        context.problems->blocking(message, element.location(), {road.id, std::move(detail)});
        return false;
    };
    if (road.planView.empty())
        return refuse(Message("road.incomplete", "road %1 has no <%2>"), "geometry");
    if (road.sections.empty())
        return refuse(Message("road.incomplete", "road %1 has no <%2>"), "laneSection");
    if (!hasSaneSurface(road))
        return refuse(
            Message("road.absurd", "a polynomial of road %1 gives an absurd length, width or height"));

    const double drawn = road.planView.back().s + road.planView.back().length;
    if (std::abs(drawn - road.length) > 0.1) {
        context.problems->add(
            {Severity::Warning,
             Message("road.length", "road %1 has length %2 m, but its geometry ends at %3 m"),
             element.location(),
             {road.id, formatRounded(road.length, 3), formatRounded(drawn, 3)},
             CrossSection(road, road.length).planePoint(0.0)});
    }
    return true;
}

RoadClass roadClassOf(std::string_view type)
{
    if (type == "motorway")
        return RoadClass::Motorway;
    if (type == "rural" || type == "townExpressway")
        return RoadClass::Rural;
    if (type == "lowSpeed" || type == "townLocal" || type == "townPlayStreet" || type == "townPrivate")
        return RoadClass::LowSpeed;
    return type.starts_with("town") ? RoadClass::Town : RoadClass::Unknown;
}

} // namespace

std::optional<Road> readRoad(const Element &element, const ReadContext &context)
{
    const std::size_t blockingBefore = context.problems->count(Severity::Blocking);
    const Fields fields(element, context);
    const std::string junction = fields.text("junction");
    Road road{.id = fields.text("id"),
              .name = fields.text("name"),
              .junction = junction == "-1" ? "" : junction,
              .length = fields.number("length"),
              .leftHandTraffic = fields.choice<bool>("rule"),
              .predecessor = readLink(element.child("link").child("predecessor"), context),
              .successor = readLink(element.child("link").child("successor"), context),
              .elevation = readProfile(element.child("elevationProfile"), "elevation", "s", 0.0, context),
              .superelevation =
                  readProfile(element.child("lateralProfile"), "superelevation", "s", 0.0, context),
              .shapes = readShapes(element.child("lateralProfile"), context)};
    for (const Element &geometry : element.child("planView").children("geometry"))
        road.planView.push_back(readGeometry(geometry, context));
    sortByS(road.planView);
    for (const Element &type : element.children("type"))
        road.types.push_back({Fields(type, context).number("s"), roadClassOf(type.value("type")),
                              readSpeed(type.child("speed"), context)});
    sortByS(road.types);
    readLanes(element.child("lanes"), road, context);
    const bool hasUsableNumbers = context.problems->count(Severity::Blocking) == blockingBefore;

    readFurniture(element, road, context);
    reportIgnoredSurface(element, context);
    if (!hasUsableNumbers || !isUsable(road, element, context))
        return std::nullopt;
    return road;
}

} // namespace twinlane::opendrive
