#include "core/authoring/Removal.h"

#include "core/authoring/Entities.h"
#include "core/authoring/EntityXml.h"
#include "core/base/Text.h"

namespace twinlane::authoring {

namespace {

using xml::Element;

bool contains(const Element &outer, const Element &inner)
{
    return outer.begin() <= inner.begin() && inner.end() <= outer.end();
}

/// Whether the element is one of a list, so that it can go while its siblings stay.
bool isListed(const Element &element)
{
    static const std::set<std::string_view> anywhere{
        "ScenarioObject", "EntitySelection", "Private", "Story",  "Act",
        "ManeuverGroup",  "Maneuver",        "Event",   "Action", "ConditionGroup"};
    static const std::set<std::string_view> lists{"Actions", "Private", "Actors", "TriggeringEntities",
                                                  "Members"};
    return (element.name() == "Trailer" && element.parent().name() == "Vehicle")
           || anywhere.contains(element.name()) || lists.contains(element.parent().name());
}

/// The set of elements to remove. It grows until nothing that is left refers to them or is empty without
/// them.
class Doomed
{
public:
    void add(Element element)
    {
        // A condition takes its whole group along: without it the rest would fire when it should not.
        while (element && !isListed(element))
            element = element.parent();
        if (!element || covers(element))
            return;
        std::erase_if(m_elements, [&](const Element &inner) { return contains(element, inner); });
        m_elements.push_back(element);

        const Element parent = element.parent();
        static const std::set<std::string_view> mayBeEmpty{"Entities", "Actions", "Storyboard", "StopTrigger",
                                                           "Vehicle"};
        const auto isGone = [this](const Element &sibling) { return covers(sibling); };
        const bool hasOtherContent = (parent.name() == "ManeuverGroup" && parent.child("CatalogReference"))
                                     || (parent.name() == "Actors"
                                         && (parent.value("selectTriggeringEntities") == "true"
                                             || parent.parent().descendants("PrivateAction").empty()));
        if (!mayBeEmpty.contains(parent.name()) && !hasOtherContent
            && std::ranges::all_of(parent.children(element.name()), isGone))
            add(parent);
    }

    /// Dooms the conditions that await a doomed storyboard element, and so on.
    void followStoryReferences(const Project &project)
    {
        const Scenario &scenario = *project.scenario;
        const auto isAlive = [&](const StoryElement &element) {
            const Element source = find(project, element.origin.element);
            return source && (source.file() != project.scenarioFile || !covers(source));
        };
        for (bool changed = true; changed;) {
            changed = false;
            for (const Element &condition : project.documents.root(project.scenarioFile)
                                                .descendants("StoryboardElementStateCondition")) {
                const std::string reference = Surroundings(condition).valueOf("storyboardElementRef");
                const std::string_view name = std::string_view(reference).substr(reference.rfind(':') + 1);
                const auto isNamed = [&](const StoryElement &element) {
                    return element.name == name
                           && nameOf(element.level) == condition.value("storyboardElementType");
                };
                if (!covers(condition) && std::ranges::any_of(scenario.elements, isNamed)
                    && std::ranges::none_of(
                        scenario.elements, [&](const StoryElement &e) { return isNamed(e) && isAlive(e); })) {
                    add(condition);
                    changed = true;
                }
            }
        }
    }

    [[nodiscard]] bool covers(const Element &element) const
    {
        return std::ranges::any_of(m_elements,
                                   [&](const Element &outer) { return contains(outer, element); });
    }

    [[nodiscard]] const std::vector<Element> &elements() const { return m_elements; }

private:
    std::vector<Element> m_elements;
};

/// The least that OpenSCENARIO 1.0 and 1.1 allow.
xml::NewElement emptyStory()
{
    const xml::NewElement group{"ManeuverGroup",
                                {{"maximumExecutionCount", "1"}, {"name", "Group"}},
                                {{"Actors", {{"selectTriggeringEntities", "false"}}}}};
    return {"Story", {{"name", "Story"}}, {{"Act", {{"name", "Act"}}, {group, {"StartTrigger"}}}}};
}

xml::NewElement absolutePosition(const RoadNetwork &network, const Agent &agent)
{
    const std::string heading = formatRounded(agent.pose.heading, 4);
    if (!agent.place.road) {
        const Vec3 &at = agent.pose.position;
        return {"WorldPosition",
                {{"x", formatRounded(at.x, 3)},
                 {"y", formatRounded(at.y, 3)},
                 {"z", formatRounded(at.z, 3)},
                 {"h", heading}}};
    }
    xml::NewElement position = lanePosition(network, agent.place);
    const std::optional<LaneTrack> natural = trackAt(network, agent.place);
    if (!natural
        || std::abs(signedAngle(pointOf(network, *natural).pose.heading - agent.pose.heading)) > 1e-3)
        position.children.push_back({"Orientation", {{"type", "absolute"}, {"h", heading}}});
    return position;
}

/// Absolute replacements for the start positions and speeds of the entities that stay.
std::vector<std::pair<Element, xml::NewElement>> absoluteStarts(const Project &project, const World &start,
                                                                const std::vector<AgentId> &leaving)
{
    std::vector<std::pair<Element, xml::NewElement>> replacements;
    for (std::size_t i = 0; i < start.agents.size(); ++i) {
        const Agent &agent = start.agents[i];
        if (!agent.present || std::ranges::count(leaving, AgentId(i)) > 0)
            continue;
        const StartElements elements = startOf(project, AgentId(i));
        replacements.emplace_back(elements.position, absolutePosition(*project.network, agent));
        replacements.emplace_back(
            elements.speed,
            xml::NewElement{"AbsoluteTargetSpeed", {{"value", formatRounded(agent.speed, 6)}}});
    }
    return replacements;
}

} // namespace

Removal removeEntities(const Project &project, const World &start, const std::vector<AgentId> &entities)
{
    const auto replacements = absoluteStarts(project, start, entities);
    Removal removal;
    Doomed doomed;
    for (const AgentId entity : entities) {
        doomed.add(find(project, (*project.scenario)[entity].origin.element));
        for (const auto &[element, attribute] : referencesTo(project, entity)) {
            const auto replacement =
                std::ranges::find(replacements, element, [](const auto &pair) { return pair.first; });
            if (replacement != replacements.end())
                removal.change.add(element, xml::replaceElement(element, replacement->second));
            else
                doomed.add(element);
        }
    }
    doomed.followStoryReferences(project);
    for (const Focus &focus : project.traffic.foci) {
        if (const Element element = find(project, focus.origin.element);
            std::ranges::count(entities, focus.entity) > 0)
            removal.change.add(element, xml::removeElement(element));
    }

    const std::vector<Element> stories =
        project.documents.root(project.scenarioFile).child("Storyboard").children("Story");
    const bool needsAStory =
        project.scenario->minorVersion < 2
        && std::ranges::all_of(stories, [&](const Element &story) { return doomed.covers(story); });
    for (const Element &element : doomed.elements()) {
        const bool isLastStory = needsAStory && !stories.empty() && element == stories.back();
        removal.change.add(element, isLastStory ? xml::replaceElement(element, emptyStory())
                                                : xml::removeElement(element));
        removal.dependants += element.descendants("Action").size() + element.descendants("Condition").size()
                              + (element.name() == "Action" || element.name() == "PrivateAction" ? 1 : 0);
    }
    return removal;
}

} // namespace twinlane::authoring
