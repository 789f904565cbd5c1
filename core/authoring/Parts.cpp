#include "core/authoring/Parts.h"

#include "core/base/Text.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/openscenario/OpenScenarioSchema.h"

#include <algorithm>

namespace twinlane::authoring {

using xml::Element;

bool isPart(std::string_view parentName, std::string_view name)
{
    static const std::set<std::string_view> lists{"Entities",
                                                  "VariableDeclarations",
                                                  "MonitorDeclarations",
                                                  "TrafficSignals",
                                                  "Catalog",
                                                  "Actions",
                                                  "Private",
                                                  "Traffic"};
    static const std::set<std::string_view> anywhere{
        "ParameterDeclaration", "Storyboard", "Init",  "Story", "Act",
        "ManeuverGroup",        "Maneuver",   "Event", "Action"};
    return parentName.empty() || lists.contains(parentName) || anywhere.contains(name)
           || (parentName == "ManeuverGroup" && name == "CatalogReference")
           || (parentName == "OpenDRIVE" && (name == "road" || name == "junction"));
}

bool isPart(const Element &element)
{
    return element && isPart(element.parent().name(), element.name());
}

Element partAround(Element element)
{
    while (element && !isPart(element))
        element = element.parent();
    return element;
}

std::vector<Element> partsIn(const Element &element)
{
    std::vector<Element> parts;
    for (const Element &child : element.children()) {
        if (isPart(element.name(), child.name()))
            parts.push_back(child);
        else
            std::ranges::copy(partsIn(child), std::back_inserter(parts));
    }
    return parts;
}

bool contains(const Element &outer, const Element &inner)
{
    return outer && inner && outer.documentText().data() == inner.documentText().data()
           && outer.begin() <= inner.begin() && inner.end() <= outer.end();
}

Element rootOf(Element element)
{
    while (const Element parent = element.parent())
        element = parent;
    return element;
}

Element enclosing(Element element, std::string_view name)
{
    while (element && element.name() != name)
        element = element.parent();
    return element;
}

bool isOpenScenario(const Element &element)
{
    const Element root = rootOf(element);
    return root.name() == "OpenSCENARIO" && !openpass::isLegacy(root);
}

void requireModernScenario(const Project &project)
{
    if (!project.legacyScenarioFile.empty())
        throw Refusal(
            Message("edit.legacy-scenario",
                    "a scenario older than OpenSCENARIO 1.0 is edited in the inspector or the source"),
            {project.legacyScenarioFile.string()});
}

int versionOf(const Element &element)
{
    constexpr double newest = openscenario::newestMinorVersion;
    const Element root = rootOf(element);
    if (root.name() == "OpenDRIVE")
        return static_cast<int>(
            std::clamp(parseFinite(root.child("header").value("revMinor")).value_or(4), 4.0, 99.0));
    const Element header = root.child("FileHeader");
    const bool isFirstMajor = parseFinite(header.value("revMajor")) == 1.0;
    return static_cast<int>(
        isFirstMajor ? std::clamp(parseFinite(header.value("revMinor")).value_or(0), 0.0, newest) : newest);
}

} // namespace twinlane::authoring
