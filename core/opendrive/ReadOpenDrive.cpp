#include "core/opendrive/ReadOpenDrive.h"

#include "core/base/Text.h"
#include "core/opendrive/OpenDriveSchema.h"
#include "core/opendrive/ReadRoad.h"
#include "core/road/CrossSection.h"

#include <unordered_set>

namespace twinlane::opendrive {

namespace {

/// The ids in the file, including those of roads that turn out to be unusable.
struct DeclaredIds {
    std::unordered_set<std::string_view> roads;
    std::unordered_set<std::string_view> junctions;
};

void checkVersion(const Element &root, const ReadContext &context)
{
    const Element header = root.child("header");
    if (!header) {
        context.problems->error(
            Message("road.no-header", "the file has no <header>; it is read as OpenDRIVE 1.4"),
            root.location());
        return;
    }
    const Fields fields(header, context);
    const std::pair version(fields.integer("revMajor"), fields.integer("revMinor"));
    if (version > std::pair(1, newestMinorVersion)) {
        context.problems->warning(
            Message("road.newer-version", "OpenDRIVE %1.%2 is newer than Twinlane knows; it is read as 1.%3"),
            header.location(),
            {std::to_string(version.first), std::to_string(version.second),
             std::to_string(newestMinorVersion)});
    }
}

void checkLinks(const Road &road, const Element &element, const DeclaredIds &declared, Problems &problems)
{
    for (const End end : {End::Start, End::Finish}) {
        const RoadLink &link = road.linkAt(end);
        const bool toRoad = link.kind == RoadLink::Kind::Road;
        if (link.kind == RoadLink::Kind::None
            || (toRoad ? declared.roads : declared.junctions).contains(link.id))
            continue;
        problems.add(
            {Severity::Warning,
             toRoad
                 ? Message("road.absent-road", "road %1 links to road %2, which is not in the file")
                 : Message("road.absent-junction", "road %1 links to junction %2, which is not in the file"),
             element.child("link").child(end == End::Start ? "predecessor" : "successor").location(),
             {road.id, link.id},
             CrossSection(road, road.sAt(end)).planePoint(0.0)});
    }
}

Junction readJunction(const Element &element, const DeclaredIds &declared, const ReadContext &context)
{
    const Fields fields(element, context);
    Junction junction{fields.text("id"), fields.text("name"), fields.text("type") == "direct"};
    for (const Element &child : element.children("connection")) {
        const Fields of(child, context);
        Connection connection{of.text("incomingRoad"),
                              of.text(of.has("linkedRoad") ? "linkedRoad" : "connectingRoad")};
        if (!of.text("contactPoint").empty())
            connection.contact = of.choice<End>("contactPoint");
        for (const Element &link : child.children("laneLink"))
            connection.laneLinks.push_back(
                {Fields(link, context).integer("from"), Fields(link, context).integer("to")});
        for (const std::string &road : {connection.incomingRoad, connection.enteredRoad}) {
            if (!road.empty() && road != "-1" && !declared.roads.contains(road)) {
                context.problems->warning(
                    Message("junction.absent-road", "junction %1 connects road %2, which is not in the file"),
                    child.location(), {junction.id, road});
            }
        }
        junction.connections.push_back(std::move(connection));
    }
    for (const Element &controller : element.children("controller"))
        junction.controllerIds.emplace_back(controller.value("id"));
    return junction;
}

SignalController readController(const Element &element)
{
    SignalController controller{std::string(element.value("id")), std::string(element.value("name"))};
    for (const Element &control : element.children("control"))
        controller.signalIds.emplace_back(control.value("signalId"));
    return controller;
}

/// The elements of one name, without those whose id was used before.
std::vector<Element> withDistinctIds(const Element &root, std::string_view name,
                                     std::unordered_set<std::string_view> &ids, Problems &problems)
{
    std::vector<Element> elements = root.children(name);
    std::erase_if(elements, [&](const Element &element) {
        if (ids.insert(element.value("id")).second)
            return false;
        problems.error(Message("road.duplicate-id", "a second <%1> has the id %2, and is left out"),
                       element.location(), {std::string(name), std::string(element.value("id"))});
        return true;
    });
    return elements;
}

} // namespace

std::shared_ptr<const RoadNetwork> readNetwork(const xml::Element &root, Problems &problems)
{
    const ReadContext context{&schema(), &problems};
    checkVersion(root, context);
    DeclaredIds declared;
    const std::vector<Element> roads = withDistinctIds(root, "road", declared.roads, problems);
    const std::vector<Element> junctions = withDistinctIds(root, "junction", declared.junctions, problems);

    const xml::Fields offset(root.child("header").child("offset"), context);
    RoadMap map{{std::string(trimmed(root.child("header").child("geoReference").text())),
                 {offset.number("x"), offset.number("y"), offset.number("z")},
                 offset.number("hdg")}};
    double totalLength = 0.0;
    for (const Element &element : roads) {
        std::optional<Road> road = readRoad(element, context);
        if (!road)
            continue;
        double drawnLength = 0.0;
        for (const Geometry &record : road->planView)
            drawnLength += record.length;
        totalLength += std::max(road->length, drawnLength);
        if (totalLength > maxNetworkLength) {
            throw Refusal(
                Message("road.network-length", "the roads' total length is beyond the limit of %1 km"),
                element.location(), {formatRounded(maxNetworkLength / 1000, 0)});
        }
        checkLinks(*road, element, declared, problems);
        map.roads.push_back(std::move(*road));
    }
    for (const Element &element : junctions)
        map.junctions.push_back(readJunction(element, declared, context));
    for (const Element &element : root.children("controller"))
        map.controllers.push_back(readController(element));
    return std::make_shared<RoadNetwork>(std::move(map));
}

} // namespace twinlane::opendrive
