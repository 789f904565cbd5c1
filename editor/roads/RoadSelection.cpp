#include "editor/roads/RoadSelection.h"

#include "core/authoring/Change.h"
#include "core/base/Text.h"

namespace twinlane {

using xml::Element;

namespace {

/// In the model's order.
std::vector<Element> sectionsOf(const Element &road)
{
    std::vector<Element> sections = road.child("lanes").children("laneSection");
    std::ranges::stable_sort(
        sections, {}, [](const Element &section) { return parseFinite(section.value("s")).value_or(0.0); });
    return sections;
}

} // namespace

std::string RoadSelection::onlyRoad() const
{
    if (pieces.roads.size() + lanes.size() != 1)
        return {};
    return lanes.empty() ? pieces.roads.front() : lanes.front().road;
}

RoadSelection roadSelectionOf(const Project &project, const std::vector<ElementRef> &elements)
{
    RoadSelection selection;
    for (const ElementRef &ref : elements) {
        const Element element = ref.file == project.roadFile ? authoring::find(project, ref) : Element();
        const std::string id(element.value("id"));
        Element road = element;
        while (road && road.name() != "road")
            road = road.parent();
        const std::string roadId(road.value("id"));
        if (element.name() == "junction" && !id.empty())
            selection.pieces.junctions.push_back(id);
        if (!road || !project.network->findRoad(roadId))
            continue;
        if (element == road) {
            selection.pieces.roads.push_back(id);
        } else if (element.name() == "object" || element.name() == "signal") {
            selection.furniture.push_back({roadId, std::string(element.name()), id});
        } else if (element.name() == "lane") {
            const std::vector<Element> sections = sectionsOf(road);
            const auto index = static_cast<std::size_t>(std::ranges::find(sections, element.parent().parent())
                                                        - sections.begin());
            const int lane = static_cast<int>(std::clamp(parseFinite(id).value_or(1e3), -1e3, 1e3));
            if (index < sections.size() && roadNamed(project, roadId).sections[index].lane(lane))
                selection.lanes.push_back({roadId, index, lane});
        }
    }
    return selection;
}

std::vector<ElementRef> elementsOf(const Project &project, const RoadSelection &selection)
{
    const Element root = project.documents.root(project.roadFile);
    std::vector<Element> elements;
    elements.reserve(selection.pieces.roads.size() + selection.pieces.junctions.size());
    for (const std::string &id : selection.pieces.roads)
        elements.push_back(root.child("road", "id", id));
    for (const std::string &id : selection.pieces.junctions)
        elements.push_back(root.child("junction", "id", id));
    for (const roadwork::LaneRef &lane : selection.lanes) {
        const std::vector<Element> sections = sectionsOf(root.child("road", "id", lane.road));
        if (lane.section < sections.size())
            elements.push_back(sections[lane.section]
                                   .child(lane.lane > 0   ? "left"
                                          : lane.lane < 0 ? "right"
                                                          : "center")
                                   .child("lane", "id", std::to_string(lane.lane)));
    }
    for (const roadwork::FurnitureRef &item : selection.furniture)
        elements.push_back(
            root.child("road", "id", item.road).child(item.element + 's').child(item.element, "id", item.id));
    std::vector<ElementRef> refs;
    for (const Element &element : elements) {
        if (element)
            refs.push_back(authoring::refTo(element));
    }
    return refs;
}

} // namespace twinlane
