#include "core/opendrive/ReadOpenDrive.h"

#include "core/base/Batches.h"
#include "core/base/Text.h"
#include "core/opendrive/OpenDriveSchema.h"
#include "core/opendrive/ReadRoad.h"
#include "core/road/CrossSection.h"

#include <bit>

namespace twinlane::opendrive {

namespace {

/// Each edit of a map looks up all of its links again, and a flat table spares most of the waits for memory.
class IdSet
{
public:
    /// It must not be given more than this many.
    explicit IdSet(std::size_t most = 0) : m_slots(std::bit_ceil(most + most / 2 + 1)) {}

    [[nodiscard]] bool contains(std::string_view id) const { return m_slots[slotOf(id)].has_value(); }
    /// Whether it is new.
    bool insert(std::string_view id)
    {
        std::optional<std::string> &slot = m_slots[slotOf(id)];
        if (slot)
            return false;
        slot = id;
        return true;
    }

private:
    [[nodiscard]] std::size_t slotOf(std::string_view id) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t slot = xml::hashOfId(id) & mask;
        while (m_slots[slot] && m_slots[slot] != id)
            slot = (slot + 1) & mask;
        return slot;
    }

    std::vector<std::optional<std::string>> m_slots;
};

/// The ids in the file, including those of roads that turn out to be unusable.
struct DeclaredIds {
    IdSet roads;
    IdSet junctions;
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

void checkConnections(const Junction &junction, const Element &element, const DeclaredIds &declared,
                      Problems &problems)
{
    for (std::size_t i = 0; i < junction.connections.size(); ++i) {
        for (const std::string *road :
             {&junction.connections[i].incomingRoad, &junction.connections[i].enteredRoad}) {
            if (!road->empty() && *road != "-1" && !declared.roads.contains(*road)) {
                problems.warning(
                    Message("junction.absent-road", "junction %1 connects road %2, which is not in the file"),
                    element.children("connection")[i].location(), {junction.id, *road});
            }
        }
    }
}

std::optional<Junction> readJunction(const Element &element, const ReadContext &context)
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

std::size_t countOf(const Problems &problems)
{
    return problems.count(Severity::Warning) + problems.count(Severity::Error)
           + problems.count(Severity::Blocking);
}

/// Null if the element is unusable.
template <class Item, class Table>
std::shared_ptr<const Item> readOrReuse(const Element &element, const ReadContext &context,
                                        std::optional<Item> (*read)(const Element &, const ReadContext &),
                                        const Table &before, Table &after)
{
    if (const auto known = before.find(element.identity()); known != before.end())
        return after.insert(*known).first->second;
    const std::size_t problemsBefore = countOf(*context.problems);
    std::optional<Item> item = read(element, context);
    std::shared_ptr<const Item> shared = item ? std::make_shared<const Item>(std::move(*item)) : nullptr;
    if (countOf(*context.problems) == problemsBefore)
        after.emplace(element.identity(), shared);
    return shared;
}

/// Reads a new map's roads on all cores. Those with problems are left out, to be read again in their turn.
Pieces soundRoadsOf(const std::vector<Element> &roads)
{
    using Entry = std::pair<const xml::Node *, std::shared_ptr<const Road>>;
    const std::vector<Entry> sound =
        gatherInBatches<Entry>(roads.size(), 32, [&](std::size_t i, auto &entries) {
            Problems problems;
            std::optional<Road> road = readRoad(roads[i], {&schema(), &problems});
            if (road && problems.list().empty())
                entries.emplace_back(roads[i].identity(), std::make_shared<const Road>(std::move(*road)));
        });
    return {.roads{sound.begin(), sound.end()}};
}

/// The elements of one name, without those whose id was used before.
std::vector<Element> withDistinctIds(const Element &root, std::string_view name, IdSet &ids,
                                     Problems &problems)
{
    std::vector<Element> elements = root.children(name);
    ids = IdSet(elements.size());
    for (const Element &element : elements)
        __builtin_prefetch(element.identity()->attributes.data());
    std::erase_if(elements, [&](const Element &element) {
        if (ids.insert(element.value("id")))
            return false;
        problems.error(Message("road.duplicate-id", "a second <%1> has the id %2, and is left out"),
                       element.location(), {std::string(name), std::string(element.value("id"))});
        return true;
    });
    return elements;
}

} // namespace

std::shared_ptr<const RoadNetwork> readNetwork(const xml::Element &root, Problems &problems,
                                               const Pieces &before, Pieces &pieces)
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
    pieces.roads.reserve(roads.size());
    const Pieces fresh = before.roads.empty() ? soundRoadsOf(roads) : Pieces();
    const Pieces &known = before.roads.empty() ? fresh : before;
    double totalLength = 0.0;
    for (const Element &element : roads) {
        const std::shared_ptr<const Road> road =
            readOrReuse(element, context, readRoad, known.roads, pieces.roads);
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
        map.roads.add(road);
    }
    for (const Element &element : junctions) {
        const std::shared_ptr<const Junction> junction =
            readOrReuse(element, context, readJunction, before.junctions, pieces.junctions);
        checkConnections(*junction, element, declared, problems);
        map.junctions.add(junction);
    }
    for (const Element &element : root.children("controller"))
        map.controllers.push_back(readController(element));
    return std::make_shared<RoadNetwork>(std::move(map));
}

} // namespace twinlane::opendrive
