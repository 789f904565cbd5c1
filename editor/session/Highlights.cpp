#include "editor/session/Highlights.h"

#include "core/authoring/Change.h"
#include "editor/session/TrafficSelection.h"
#include "viewer/Subject.h"

namespace twinlane {

namespace {

bool isWithin(const ElementRef &inner, const ElementRef &outer)
{
    return inner.file == outer.file && inner.path.starts_with(outer.path);
}

void addRoads(Highlight &highlight, const Project &project, xml::Element element)
{
    for (; element; element = element.parent()) {
        if (element.name() == "road")
            highlight.roads.emplace_back(element.value("id"));
        if (element.name() != "junction")
            continue;
        for (const xml::Element &connection : element.children("connection")) {
            const std::string road(
                connection.value(connection.attribute("linkedRoad") ? "linkedRoad" : "connectingRoad"));
            if (project.network->findRoad(road) && std::ranges::count(highlight.roads, road) == 0)
                highlight.roads.push_back(road);
        }
    }
}

void addTraffic(Highlight &highlight, const Project &project, const ElementRef &subject)
{
    if (subjectOf(subject) == Subject::Agent)
        highlight.agents.push_back(keyOf(subject));
    else if (subjectOf(subject) == Subject::Lane)
        highlight.lanes.emplace_back(indexOf(subject));
    else if (const std::optional<std::string> junction = junctionOf(project, subject))
        highlight.junctions.push_back(*junction);
    else if (isWithin(subject, project.traffic.origin.element) && subjectOf(subject) == Subject::Element)
        highlight.settings.push_back(subject);
}

} // namespace

Highlight highlightOf(const Project &project, const std::vector<ElementRef> &elements)
{
    const Scenario &scenario = *project.scenario;
    Highlight highlight;
    std::set<AgentId> entities;
    for (const ElementRef &element : elements) {
        addTraffic(highlight, project, element);
        if (element.file == project.roadFile)
            addRoads(highlight, project, authoring::find(project, element));
        for (std::size_t i = 0; i < scenario.entities.size(); ++i) {
            if (isWithin(element, scenario.entities[i].origin.element))
                entities.emplace(i);
        }
        for (const StoryElement &story : scenario.elements) {
            if (isWithin(element, story.origin.element))
                entities.insert(story.actors.begin(), story.actors.end());
        }
    }
    for (const AgentId id : entities)
        highlight.agents.push_back(scenario[id].name);
    return highlight;
}

std::optional<ElementRef> elementOf(const Pick &pick, const History &history, const Project &project)
{
    if (pick.agent)
        return agentRef(history.scenario(), pick.agentName);
    if (pick.prop)
        return pick.prop;
    if (pick.lane)
        return subjectRef(Subject::Lane, pick.lane.index());
    if (!pick.road)
        return std::nullopt;
    const Road &road = history.network().road(pick.road->place.road);
    const xml::Element root = project.documents.root(project.roadFile);
    const xml::Element junction =
        history.traffic() ? root.child("junction", "id", road.junction) : xml::Element();
    const xml::Element element = junction ? junction : root.child("road", "id", road.id);
    return element ? std::optional(authoring::refTo(element)) : std::nullopt;
}

} // namespace twinlane
