#include "core/roadwork/Links.h"

#include "core/roadwork/Profiles.h"

namespace twinlane::roadwork {

namespace {

const char *linkName(End end)
{
    return end == End::Start ? "predecessor" : "successor";
}

bool leadsTo(const Draft &draft, const RoadEnd &from, const RoadEnd &to)
{
    return draft.hasRoad(from.road) && neighbourAt(draft, from) == to;
}

/// The ends of ordinary roads that name this one, whether or not it names them.
std::vector<RoadEnd> endsNaming(const Draft &draft, const RoadEnd &end)
{
    std::set<std::string> candidates{draft.road(end.road).linkAt(end.end).id};
    for (const Road &road : draft.original().roads()) {
        if (road.junction.empty() && (road.predecessor.id == end.road || road.successor.id == end.road))
            candidates.insert(road.id);
    }
    std::vector<RoadEnd> ends;
    for (const std::string &id : candidates) {
        for (const RoadEnd &other : {RoadEnd{id, End::Start}, RoadEnd{id, End::Finish}}) {
            if (leadsTo(draft, other, end)
                && (draft.road(id).junction.empty() || junctionAt(draft, end).empty()))
                ends.push_back(other);
        }
    }
    return ends;
}

void redirectRoad(Draft &draft, const RoadEnd &own, const RoadEnd &to,
                  const std::function<int(int)> &newLaneId)
{
    Tree tree = draft.roadTree(own.road);
    setLink(tree, own.end, linkTo(to));
    mapLaneLinks(sectionAt(tree, own.end), own.end, newLaneId);
    draft.put(std::move(tree));
}

void redirectConnection(const Draft &draft, Tree &connection, const RoadEnd &from, const RoadEnd &to,
                        const std::function<int(int)> &newLaneId)
{
    const auto mapLanes = [&](std::string_view attribute) {
        for (Tree *link : xml::childrenOf(connection, "laneLink"))
            xml::set(*link, attribute,
                     std::to_string(newLaneId(static_cast<int>(xml::numberOf(*link, attribute)))));
        std::erase_if(connection.children,
                      [&](const Tree &link) { return xml::valueOf(link, attribute) == "0"; });
    };
    const RoadEnd entered{std::string(xml::valueOf(connection, "connectingRoad")),
                          xml::valueOf(connection, "contactPoint") == "end" ? End::Finish : End::Start};
    // Both ends of a loop may be at this junction.
    if (xml::valueOf(connection, "incomingRoad") == from.road
        && !leadsTo(draft, entered, {from.road, opposite(from.end)})) {
        xml::set(connection, "incomingRoad", to.road);
        mapLanes("from");
    } else if (xml::valueOf(connection, "linkedRoad") == from.road && entered.end == from.end) {
        xml::set(connection, "linkedRoad", to.road);
        xml::set(connection, "contactPoint", spellingOf(to.end));
        mapLanes("to");
    }
}

} // namespace

std::vector<int> laneLinksOf(const Tree &lane, End end)
{
    std::vector<int> ids;
    for (const Tree &link : xml::childOf(lane, "link").children) {
        if (link.name == linkName(end))
            ids.push_back(idOf(link));
    }
    return ids;
}

void setLaneLinks(Tree &lane, End end, const std::vector<int> &ids)
{
    if (laneLinksOf(lane, end) == ids)
        return;
    Tree &links = ensure(lane, "link");
    xml::takeChildren(links, linkName(end));
    for (const int id : ids)
        add(links, {linkName(end), {{"id", std::to_string(id)}}});
    dropIfEmpty(lane, "link");
}

void mapLaneLinks(Tree &section, End end, const std::function<int(int)> &newId)
{
    for (Tree *lane : lanesOf(section)) {
        std::vector<int> ids = laneLinksOf(*lane, end);
        std::ranges::transform(ids, ids.begin(), newId);
        std::erase(ids, 0);
        setLaneLinks(*lane, end, ids);
    }
}

void linkLanesStraightOn(Tree &road, End end)
{
    Tree &section = sectionAt(road, end);
    const double at = end == End::Start ? 0.0 : xml::numberOf(road, "length") - xml::numberOf(section, "s");
    for (Tree *lane : lanesOf(section)) {
        const bool isOpen = xml::findChild(*lane, "border") || profileOf(*lane, widths).value(at) > 1e-3;
        setLaneLinks(*lane, end, isOpen ? std::vector{idOf(*lane)} : std::vector<int>());
    }
}

void setLink(Tree &road, End end, const RoadLink &link)
{
    Tree &links = ensure(road, "link");
    if (link.kind == RoadLink::Kind::None) {
        xml::takeChildren(links, linkName(end));
        dropIfEmpty(road, "link");
        return;
    }
    Tree &own = ensure(links, linkName(end));
    xml::set(own, "elementType", link.kind == RoadLink::Kind::Road ? "road" : "junction");
    xml::set(own, "elementId", link.id);
    if (link.contact)
        xml::set(own, "contactPoint", spellingOf(*link.contact));
    else
        xml::unset(own, "contactPoint");
}

std::optional<RoadEnd> neighbourAt(const Draft &draft, const RoadEnd &end)
{
    const Road &road = draft.road(end.road);
    const RoadLink &link = road.linkAt(end.end);
    if (link.kind != RoadLink::Kind::Road || !draft.hasRoad(link.id))
        return std::nullopt;
    if (link.contact)
        return RoadEnd{link.id, *link.contact};
    const Road &other = draft.road(link.id);
    const auto distanceTo = [&](End far) {
        return (other.referenceAt(other.sAt(far)).position - road.referenceAt(road.sAt(end.end)).position)
            .length();
    };
    return RoadEnd{link.id, distanceTo(End::Start) <= distanceTo(End::Finish) ? End::Start : End::Finish};
}

std::string junctionAt(const Draft &draft, const RoadEnd &end)
{
    const RoadLink &link = draft.road(end.road).linkAt(end.end);
    return link.kind == RoadLink::Kind::Junction && draft.has(Part::Junction, link.id) ? link.id
                                                                                       : std::string();
}

bool isFree(const Draft &draft, const RoadEnd &end)
{
    return !neighbourAt(draft, end) && junctionAt(draft, end).empty();
}

void relink(Draft &draft, const RoadEnd &end, const RoadLink &link)
{
    Tree tree = draft.roadTree(end.road);
    setLink(tree, end.end, link);
    mapLaneLinks(sectionAt(tree, end.end), end.end, [](int) { return 0; });
    draft.put(std::move(tree));
}

void redirect(Draft &draft, const RoadEnd &from, const RoadEnd &to, const std::function<int(int)> &newLaneId)
{
    for (const RoadEnd &neighbour : endsNaming(draft, from))
        redirectRoad(draft, neighbour, to, newLaneId);
    const std::string junction = junctionAt(draft, from);
    if (junction.empty())
        return;
    Tree tree = draft.tree(Part::Junction, junction);
    for (Tree *connection : xml::childrenOf(tree, "connection"))
        redirectConnection(draft, *connection, from, to, newLaneId);
    draft.put(std::move(tree));
    for (const std::string &connector : draft.connectorsOf(junction)) {
        for (const End end : {End::Start, End::Finish}) {
            if (leadsTo(draft, {connector, end}, from))
                redirectRoad(draft, {connector, end}, to, newLaneId);
        }
    }
    if (draft.relaned.erase(from) > 0)
        draft.relaned.insert(to);
}

void detach(Draft &draft, const RoadEnd &end)
{
    for (const RoadEnd &neighbour : endsNaming(draft, end))
        relink(draft, neighbour, {});
    if (const std::string junction = junctionAt(draft, end); !junction.empty()) {
        for (const std::string &connector : draft.connectorsOf(junction)) {
            if (leadsTo(draft, {connector, End::Start}, end) || leadsTo(draft, {connector, End::Finish}, end))
                removeConnector(draft, connector);
        }
        draft.unsettled.insert(junction);
    }
    relink(draft, end, {});
}

void removeConnector(Draft &draft, const std::string &id)
{
    if (const std::string &junction = draft.road(id).junction; draft.has(Part::Junction, junction)) {
        Tree tree = draft.tree(Part::Junction, junction);
        std::erase_if(tree.children, [&](const Tree &child) {
            return std::ranges::any_of(std::array{"connectingRoad", "high", "low"},
                                       [&](const char *name) { return xml::valueOf(child, name) == id; });
        });
        draft.put(std::move(tree));
    }
    removeRoad(draft, id, true); // Some maps stand a junction's signs and lights on its connectors.
}

void removeRoad(Draft &draft, const std::string &id, bool leavesStrays)
{
    Tree tree = leavesStrays ? draft.roadTree(id) : Tree();
    for (const Tree *item : furnitureOf(tree)) {
        if (noteOf(*item, "arm").empty() && (item->name == "signal" || item->name == "object"))
            draft.strays.push_back({*item, draft.sharedRoad(id)});
    }
    draft.relocations.push_back({draft.sharedRoad(id)});
    draft.remove(Part::Road, id);
}

} // namespace twinlane::roadwork
