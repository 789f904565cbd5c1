#include "core/authoring/EntityXml.h"

#include "core/base/Text.h"

namespace twinlane::authoring {

xml::NewElement lanePosition(const RoadNetwork &network, const LanePlace &place)
{
    const Road &road = network.road(place.road);
    return {"LanePosition",
            {{"roadId", road.id},
             {"laneId", std::to_string(place.lane)},
             {"s", formatRounded(place.s, 3)},
             {"offset", formatRounded(place.offset, 3)}}};
}

xml::NewElement speedAction(const std::string &speed)
{
    return xml::nested(
        {"PrivateAction", "LongitudinalAction"},
        {"SpeedAction",
         {},
         {{"SpeedActionDynamics", {{"dynamicsShape", "step"}, {"dynamicsDimension", "time"}, {"value", "0"}}},
          xml::nested({"SpeedActionTarget"}, {"AbsoluteTargetSpeed", {{"value", speed}}})}});
}

std::vector<std::pair<xml::Element, std::string_view>> referencesTo(const Project &project, AgentId entity)
{
    // By name rather than by the schema, so that elements which are not simulated count too.
    constexpr std::array<std::string_view, 3> attributes{"entityRef", "masterEntityRef", "trailerRef"};
    const std::string &name = (*project.scenario)[entity].name;
    std::vector<std::pair<xml::Element, std::string_view>> references;
    for (const xml::Element &element : project.documents.root(project.scenarioFile).descendants()) {
        for (const std::string_view attribute : attributes) {
            const std::optional<std::string_view> text = element.attribute(attribute);
            if (text
                && (text->starts_with('$') ? Surroundings(element).valueOf(attribute) == name
                                           : *text == name))
                references.emplace_back(element, attribute);
        }
    }
    return references;
}

} // namespace twinlane::authoring
