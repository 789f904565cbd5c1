#include "core/authoring/Dialect.h"

#include <algorithm>

namespace twinlane::authoring {

namespace {

using xml::NewElement;

bool hasChild(const NewElement &element, std::string_view name)
{
    return std::ranges::count(element.children, name, &NewElement::name) > 0;
}

void respell(NewElement &element, std::string_view attribute, std::string_view from, std::string_view to)
{
    if (std::string *value = attributeOf(element, attribute); value && *value == from)
        *value = to;
}

void drop(NewElement &element, std::string_view attribute)
{
    std::erase_if(element.attributes, [&](const auto &pair) { return pair.first == attribute; });
}

/// A start trigger stands before any stop trigger, and after all else.
void startAtOnce(NewElement &element)
{
    if (hasChild(element, "StartTrigger"))
        return;
    const NewElement condition{
        "Condition",
        {{"name", "At once"}, {"delay", "0"}, {"conditionEdge", "none"}},
        {xml::nested({"ByValueCondition"},
                     {"SimulationTimeCondition", {{"value", "0"}, {"rule", "greaterOrEqual"}}})}};
    element.children.insert(std::ranges::find(element.children, "StopTrigger", &NewElement::name),
                            xml::nested({"StartTrigger", "ConditionGroup"}, condition));
}

void toVersion2(NewElement &element)
{
    const std::string &name = element.name;
    if ((name == "Vehicle" || name == "Pedestrian" || name == "MiscObject")
        && !hasChild(element, "Properties"))
        element.children.push_back({"Properties"});
    if (name == "Act")
        startAtOnce(element);
}

void toVersion1(NewElement &element)
{
    respell(element, "priority", "override", "overwrite");
    if (element.name == "Storyboard" && !hasChild(element, "Story")) {
        const NewElement group{"ManeuverGroup",
                               {{"name", "Group"}, {"maximumExecutionCount", "1"}},
                               {{"Actors", {{"selectTriggeringEntities", "false"}}}}};
        element.children.insert(std::ranges::find(element.children, "StopTrigger", &NewElement::name),
                                {"Story", {{"name", "Story"}}, {{"Act", {{"name", "Act"}}, {group}}}});
    }
}

void toVersion0(NewElement &element)
{
    if (element.name == "TrajectoryRef" && !element.children.empty())
        element = NewElement(element.children.front());
    if (std::string *time = attributeOf(element, "value");
        element.name == "SimulationTimeCondition" && time && *time == "0")
        *time = "-1"; // So that "greater than" holds from the first step too.
    respell(element, "rule", "greaterOrEqual", "greaterThan");
    respell(element, "rule", "lessOrEqual", "lessThan");
    if (element.name == "Event")
        startAtOnce(element);
    if (element.name == "Vehicle")
        drop(element, "mass");
    if (const std::string *name = attributeOf(element, "name");
        element.name == "Pedestrian" && name && !attributeOf(element, "model"))
        element.attributes.emplace_back("model", std::string(*name));
    if (element.name == "Vertex" && !attributeOf(element, "time"))
        element.attributes.emplace_back("time", "0");
    if (element.name == "AbsoluteSpeed")
        element.children.clear(); // Its steady state.
}

} // namespace

NewElement copyOf(const xml::Element &element)
{
    NewElement copy{std::string(element.name())};
    for (const auto &[name, value] : element.attributes())
        copy.attributes.emplace_back(name, value);
    for (const xml::Element &child : element.children())
        copy.children.push_back(copyOf(child));
    return copy;
}

std::string *attributeOf(NewElement &element, std::string_view name)
{
    const auto found =
        std::ranges::find_if(element.attributes, [&](const auto &pair) { return pair.first == name; });
    return found == element.attributes.end() ? nullptr : &found->second;
}

NewElement inDialect(NewElement element, int minorVersion)
{
    if (minorVersion <= 2)
        toVersion2(element);
    if (minorVersion <= 1)
        toVersion1(element);
    if (minorVersion <= 0)
        toVersion0(element);
    for (NewElement &child : element.children)
        child = inDialect(std::move(child), minorVersion);
    return element;
}

} // namespace twinlane::authoring
