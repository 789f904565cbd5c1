#include "editor/session/Highlights.h"

#include "core/authoring/Change.h"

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

} // namespace

Highlight highlightOf(const Project &project, const std::vector<ElementRef> &elements)
{
    const Scenario &scenario = *project.scenario;
    Highlight highlight;
    std::set<AgentId> entities;
    for (const ElementRef &element : elements) {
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
        highlight.entities.push_back(scenario[id].name);
    return highlight;
}

std::optional<ElementRef> elementOf(const Pick &pick, const History &history, const Project &project)
{
    if (pick.agent)
        return history.scenario()[pick.agent].origin.element;
    if (!pick.road)
        return std::nullopt;
    const xml::Element road = project.documents.root(project.roadFile)
                                  .child("road", "id", history.network().road(pick.road->place.road).id);
    return road ? std::optional(authoring::refTo(road)) : std::nullopt;
}

} // namespace twinlane
