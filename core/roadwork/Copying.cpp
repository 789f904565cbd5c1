#include "core/roadwork/Copying.h"

#include "core/roadwork/Laying.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Presets.h"
#include "core/roadwork/junction/Fittings.h"

namespace twinlane::roadwork {

namespace {

/// Gives ids of one kind new values, the same for each mention.
class Renamer
{
public:
    explicit Renamer(std::function<std::string()> fresh) : m_fresh(std::move(fresh)) {}

    void declare(Tree &element)
    {
        xml::set(element, "id", m_ids[std::string(xml::valueOf(element, "id"))] = m_fresh());
    }

    /// Returns false if it names something that was not declared.
    bool follow(Tree &element, std::string_view attribute) const
    {
        const auto found = m_ids.find(xml::valueOf(element, attribute));
        if (found != m_ids.end())
            xml::set(element, attribute, found->second);
        return found != m_ids.end();
    }

    /// Children of this name that name something else are removed.
    void followIn(Tree &parent, std::string_view name, std::string_view attribute) const
    {
        for (Tree &child : std::exchange(parent.children, {})) {
            if (child.name != name || follow(child, attribute))
                parent.children.push_back(std::move(child));
        }
    }

private:
    std::function<std::string()> m_fresh;
    std::map<std::string, std::string, std::less<>> m_ids;
};

/// Ids for everything in a copied map that the draft does not use yet.
struct NewIds {
    Renamer roads;
    Renamer junctions;
    Renamer signals;
    Renamer objects;
    Renamer controllers;

    NewIds(Draft &draft, Tree &copy)
        : roads([&] { return draft.newId(); }),
          junctions(roads),
          signals([&] { return draft.newFurnitureId(); }),
          objects(signals),
          controllers(signals)
    {
        for (const auto &[name, renamer] :
             {std::pair("road", &roads), {"junction", &junctions}, {"controller", &controllers}}) {
            for (Tree *element : xml::childrenOf(copy, name))
                renamer->declare(*element);
        }
        for (const auto &[name, renamer] : {std::pair("signal", &signals),
                                            {"object", &objects},
                                            {"bridge", &objects},
                                            {"tunnel", &objects}}) {
            for (Tree *element : xml::descendantsOf(copy, name))
                renamer->declare(*element);
        }
    }

    /// Returns the ends that lead to nothing that was copied.
    std::vector<RoadEnd> followInRoad(Tree &road) const
    {
        std::vector<RoadEnd> loose;
        const std::string id(xml::valueOf(road, "id"));
        if (!junctions.follow(road, "junction"))
            xml::set(road, "junction", "-1");
        for (const End end : {End::Start, End::Finish}) {
            Tree *link =
                xml::findChild(ensure(road, "link"), end == End::Start ? "predecessor" : "successor");
            if (!link
                || !(xml::valueOf(*link, "elementType") == "junction" ? junctions : roads)
                        .follow(*link, "elementId"))
                loose.push_back({id, end});
        }
        if (Tree *list = xml::findChild(road, "signals"))
            signals.followIn(*list, "signalReference", "id");
        if (Tree *list = xml::findChild(road, "objects"))
            objects.followIn(*list, "objectReference", "id");
        return loose;
    }
};

} // namespace

std::string copyPieces(const Draft &draft, const Pieces &pieces)
{
    std::vector<std::string> roads;
    std::ranges::copy_if(pieces.roads, std::back_inserter(roads),
                         [&](const std::string &id) { return draft.road(id).junction.empty(); });
    for (const std::string &junction : pieces.junctions) {
        for (const RoadEnd &arm : draft.armsOf(junction)) {
            if (std::ranges::count(roads, arm.road) == 0)
                roads.push_back(arm.road);
        }
    }
    if (roads.empty())
        return {};
    Tree map = emptyMap("Clipboard");
    xml::set(map.children.front(), "revMinor", std::to_string(draft.version()));
    for (const std::string &id : roads)
        add(map, draft.roadTree(id));
    for (const std::string &id : junctionsWithin(draft, roads)) {
        for (const std::string &connector : draft.connectorsOf(id))
            add(map, draft.roadTree(connector));
        Tree junction = draft.tree(Part::Junction, id);
        for (const Tree *controller : xml::childrenOf(junction, "controller")) {
            if (const std::string own(xml::valueOf(*controller, "id")); draft.has(Part::Controller, own))
                add(map, draft.tree(Part::Controller, own));
        }
        add(map, std::move(junction));
    }
    return xml::newDocumentText(map);
}

std::vector<std::string> paste(Draft &draft, const xml::Element &map, Vec2 by)
{
    Tree copy = xml::copyOf(map);
    const NewIds ids(draft, copy);
    std::vector<std::string> laid;
    std::vector<RoadEnd> loose;
    for (Tree *road : xml::childrenOf(copy, "road")) {
        const std::string id(xml::valueOf(*road, "id"));
        std::ranges::copy(ids.followInRoad(*road), std::back_inserter(loose));
        if (draft.version() < 5 && xml::valueOf(*road, "rule") != "LHT")
            xml::unset(*road, "rule");
        translate(*road, by);
        draft.put(*road);
        if (draft.road(id).junction.empty())
            laid.push_back(id);
    }
    for (Tree *controller : xml::childrenOf(copy, "controller")) {
        ids.signals.followIn(*controller, "control", "signalId");
        draft.put(*controller);
    }
    for (Tree *junction : xml::childrenOf(copy, "junction")) {
        ids.controllers.followIn(*junction, "controller", "id");
        for (Tree &child : junction->children) {
            for (const std::string_view name :
                 {"incomingRoad", "connectingRoad", "linkedRoad", "high", "low"})
                ids.roads.follow(child, name);
        }
        draft.put(*junction);
    }
    for (const RoadEnd &end : loose) {
        relink(draft, end, {});
        strip(draft, end);
    }
    return lay(draft, laid);
}

} // namespace twinlane::roadwork
