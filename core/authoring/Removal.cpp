#include "core/authoring/Removal.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Entities.h"
#include "core/authoring/EntityXml.h"
#include "core/authoring/Names.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Values.h"
#include "core/authoring/Variants.h"
#include "core/base/Text.h"

namespace twinlane::authoring {

namespace {

using xml::Element;
using xml::Reference;

/// Whether the element can go without changing what its siblings mean. A condition cannot: without it, the
/// rest of its group would fire when it should not.
bool standsAlone(const Element &element)
{
    static const std::set<std::string_view> names{"ConditionGroup", "ObjectController", "ParameterAssignment",
                                                  "UsedArea"};
    static const std::set<std::string_view> lists{"Actors", "TriggeringEntities", "Members"};
    const std::string_view parent = element.parent().name();
    const bool isWhole = isPart(element) || names.contains(element.name()) || lists.contains(parent)
                         || element.name() == "Trailer";
    return element.name() == "Focus" || element.name() == "Assign" || element.name() == "Robot"
           || (isWhole && canRemove(element));
}

/// The set of elements to remove. It grows until nothing that is left is incomplete.
class Doomed
{
public:
    /// What the user asked for takes its parent along only where the standard demands that.
    void add(Element element, bool isAsked)
    {
        while (element && !(isAsked ? canRemove(element) : standsAlone(element)))
            element = element.parent();
        if (!element || covers(element))
            return;
        std::erase_if(m_elements, [&](const Element &inner) { return contains(element, inner); });
        m_elements.push_back(element);

        const Element parent = element.parent();
        const xml::Slot *slot = slotOf(element);
        const auto left = std::ranges::count_if(slot ? slot->occupants(parent) : parent.children(),
                                                [this](const Element &sibling) { return !covers(sibling); });
        const bool isIncomplete =
            slot && left < slot->leastIn(versionOf(element)) && element.name() != "Story";
        if (isIncomplete || (left == 0 && !isAsked && isPointless(parent)))
            add(parent, isAsked);
    }

    [[nodiscard]] bool covers(const Element &element) const
    {
        return std::ranges::any_of(m_elements,
                                   [&](const Element &outer) { return contains(outer, element); });
    }

    [[nodiscard]] const std::vector<Element> &elements() const { return m_elements; }

private:
    /// Of an element that has just lost the last of one of its lists.
    [[nodiscard]] bool isPointless(const Element &element) const
    {
        if (element.name() == "Actors")
            return element.value("selectTriggeringEntities") != "true"
                   && (!element.parent().descendants("PrivateAction").empty()
                       || element.parent().child("CatalogReference"));
        if (element.name() == "ManeuverGroup")
            return std::ranges::all_of(partsIn(element),
                                       [this](const Element &part) { return covers(part); });
        return element.name() == "StartTrigger";
    }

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

class Remover
{
public:
    Remover(const Project &project, const World &start) : m_project(project), m_start(start), m_names(project)
    {
    }

    Removal remove(const std::vector<Element> &elements) &&
    {
        for (const Element &element : elements)
            m_doomed.add(element, true);
        const Doomed asked = m_doomed;
        const std::vector<Link> links = m_names.links();
        for (bool grows = true; grows;) {
            grows = false;
            for (const Link &link : links) {
                if (isBroken(link) && !canMend(link)) {
                    // A shared entry stays as it is, and only this use of it goes.
                    m_doomed.add(link.via && !entryAround(link.target) ? link.via : link.from.element, false);
                    grows = grows || !isBroken(link);
                }
            }
        }
        for (const Link &link : links) {
            if (isBroken(link) && canMend(link))
                mend(link);
        }
        for (const Element &element : m_doomed.elements()) {
            m_removal.change.add(element, isLastStory(element) ? xml::replaceElement(element, emptyStory())
                                                               : xml::removeElement(element));
            const bool isOwnStart =
                element.name() == "Private"
                && std::ranges::any_of(m_names.linksFrom(element), [&](const Link &link) {
                       return link.kind == Reference::Entity && m_doomed.covers(link.target);
                   });
            if (!asked.covers(element) && !isOwnStart)
                m_removal.dependants.push_back(element);
            else if (!isOwnStart && isPart(element) && std::ranges::count(elements, element) == 0)
                m_removal.emptied.push_back(element);
        }
        std::ranges::sort(m_removal.dependants, {}, &Element::begin);
        return std::move(m_removal);
    }

private:
    [[nodiscard]] bool isBroken(const Link &link) const
    {
        if (m_doomed.covers(link.from.element) || m_doomed.covers(link.via))
            return false;
        const Element entry = link.kind == Reference::StoryElement ? entryAround(link.target) : Element();
        const auto isGone = [this](const Element &use) { return m_doomed.covers(use); };
        return m_doomed.covers(link.target)
               || (entry && !entryAround(link.from.element)
                   && std::ranges::all_of(m_names.usesOf(entry), isGone));
    }

    /// What stands for an entity's relative start position or speed, if the element is one.
    [[nodiscard]] std::optional<xml::NewElement> absoluteStart(const Element &element) const
    {
        for (std::size_t i = 0; enclosing(element, "Init") && i < m_project.scenario->entities.size(); ++i) {
            const Agent &agent = m_start[AgentId(i)];
            const StartElements start = startOf(m_project, AgentId(i));
            if (agent.present && start.position == element)
                return absolutePosition(*m_project.network, agent);
            if (agent.present && start.speed == element)
                return xml::NewElement{"AbsoluteTargetSpeed", {{"value", formatRounded(agent.speed, 6)}}};
        }
        return std::nullopt;
    }

    [[nodiscard]] bool canMend(const Link &link) const
    {
        if (link.isSubstitution)
            return (!link.via || entryAround(link.target))
                   && !Surroundings(link.target).valueOf("value").starts_with('$');
        return link.from.name == "reference" || link.kind == Reference::Controller
               || (link.kind == Reference::Entity && absoluteStart(link.from.element));
    }

    void mend(const Link &link)
    {
        const auto &[element, attribute] = link.from;
        if (contains(m_replaced, element))
            return;
        const bool isReplaced = std::ranges::any_of(m_names.linksFrom(element), [this](const Link &own) {
            return own.kind == Reference::Entity && isBroken(own);
        });
        const std::optional<xml::NewElement> absolute = isReplaced ? absoluteStart(element) : std::nullopt;
        m_replaced = absolute ? element : Element();
        if (absolute)
            m_removal.change.add(element, xml::replaceElement(element, *absolute));
        else if (link.isSubstitution)
            m_removal.change.add(element, xml::setAttribute(element, attribute, withoutDoomed(link.from)));
        else
            m_removal.change.add(element, xml::removeAttribute(element, attribute));
        if (std::ranges::count(m_removal.detached, element) == 0)
            m_removal.detached.push_back(element);
    }

    /// The attribute's text with values in place of the parameters that go.
    [[nodiscard]] std::string withoutDoomed(const Attribute &attribute) const
    {
        std::vector<Link> links = m_names.linksFrom(attribute.element);
        std::erase_if(links,
                      [&](const Link &link) { return !link.isSubstitution || link.from != attribute; });
        std::string text(attribute.text());
        bool keepsOthers = false;
        std::ranges::reverse(links); // So that the places of earlier names hold.
        for (const Link &link : links) {
            const std::string value = Surroundings(link.target).valueOf("value");
            if (m_doomed.covers(link.target))
                text.replace(link.at - 1, link.name.size() + 1,
                             value.starts_with('-') ? '(' + value + ')' : value);
            else
                keepsOthers = true;
        }
        return keepsOthers ? text : Surroundings(attribute.element).valueOf(attribute.name);
    }

    [[nodiscard]] bool isLastStory(const Element &element) const
    {
        const std::vector<Element> stories = element.parent().children("Story");
        return !stories.empty() && element == stories.back()
               && slotOf(element)->leastIn(versionOf(element)) > 0
               && std::ranges::all_of(stories,
                                      [this](const Element &story) { return m_doomed.covers(story); });
    }

    const Project &m_project;
    const World &m_start;
    Names m_names;
    Doomed m_doomed;
    Removal m_removal;
    Element m_replaced; ///< The links within it, which come next, need no mending.
};

} // namespace

bool canRemove(const Element &element)
{
    if (!element.parent() || !isOpenScenario(element))
        return false;
    const xml::Slot *slot = slotOf(element);
    const int least = slot ? slot->leastIn(versionOf(element)) : 0;
    return least == 0
           || (repeats(element) && (least == 1 || std::ssize(slot->occupants(element.parent())) > least));
}

Removal removeElements(const Project &project, const World &start, const std::vector<Element> &elements)
{
    return Remover(project, start).remove(elements);
}

} // namespace twinlane::authoring
