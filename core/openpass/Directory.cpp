#include "core/openpass/Directory.h"

#include "core/agents/Library.h"
#include "core/base/Text.h"

#include <map>

namespace twinlane::openpass {

using xml::Element;

namespace {

/// Nothing unless the element is a profile.
std::optional<std::string> typeOfProfile(const Element &element)
{
    const Element group = element.parent();
    if (!group || group.parent().name() != "Profiles" || group.parent().parent())
        return std::nullopt;
    if (element.name() == "AgentProfile" || element.name() == "DriverProfile"
        || element.name() == "VehicleProfile")
        return std::string(element.name().substr(0, element.name().find("Profile")));
    return std::string(group.name() == "ProfileGroup" ? group.value("Type") : element.value("Type"));
}

std::optional<Mention> mention(std::string_view type, const Element &element, std::string_view attribute)
{
    const Spot spot{element, attribute};
    return Mention{{std::string(type), spot.text()}, spot};
}

} // namespace

ProfileKind ProfileName::kind() const
{
    using enum ProfileKind;
    static const std::map<std::string_view, ProfileKind> kinds{
        {"Agent", Agent},     {"Driver", Driver},        {"Vehicle", Vehicle},
        {"Spawner", Spawner}, {"TrafficGroup", Traffic}, {"TrafficRules", Rules}};
    if (const auto found = kinds.find(type); found != kinds.end())
        return found->second;
    const agents::Library *library = agents::findLibrary(type);
    return library && library->role == agents::Role::Sensor ? Sensor : Component;
}

std::string Spot::text() const
{
    return std::string(attribute.empty() ? trimmed(element.text()) : element.value(attribute));
}

std::vector<double> ShareList::weights() const
{
    std::vector<double> weights;
    weights.reserve(items.size());
    for (const Item &item : items)
        weights.push_back(parseTypedNumber(item.weight.text()).value_or(0.0));
    return weights;
}

std::vector<ProfileEntry> profilesIn(const Element &catalog)
{
    std::vector<ProfileEntry> entries;
    for (const Element &group : catalog.children()) {
        for (const Element &element : group.children()) {
            if (const std::optional<std::string> type = typeOfProfile(element))
                entries.push_back({{*type, std::string(element.value("Name"))}, element});
        }
    }
    return entries;
}

ProfileEntry profileAround(const Element &element)
{
    if (const std::optional<std::string> type = typeOfProfile(element))
        return {{*type, std::string(element.value("Name"))}, element};
    return element ? profileAround(element.parent()) : ProfileEntry();
}

std::optional<Mention> mentionAt(const Element &element)
{
    const std::string_view name = element.name();
    if (name == "CatalogReference" && namesProfiles(element.value("catalogName")))
        return mention("Agent", element, "entryName");
    if ((name == "Assign" || name == "Focus") && !element.value("profile").empty())
        return mention("Agent", element, "profile");
    if (name == "Reference")
        return mention(element.value("Type"), element, "Name");
    if (name == "TrafficRules" && !Spot{element}.text().empty())
        return mention(name, element, {});
    if (name == "String" && element.value("Key") == "Name"
        && element.parent().parent().value("Name") == "AgentProfiles")
        return mention("Agent", element, "Value");
    if (!name.ends_with("Profile") || name == "RobotProfile" || typeOfProfile(element))
        return std::nullopt;
    const Element parent = element.parent();
    if (name != "Profile")
        return mention(name.substr(0, name.find("Profile")), element, "Name");
    if (parent.name() == "Spawner")
        return mention("Spawner", element, {});
    return mention(parent.name() == "Sensor" ? element.value("Type") : parent.parent().value("Type"), element,
                   "Name");
}

std::vector<Mention> mentionsIn(const Element &root)
{
    std::vector<Mention> mentions;
    for (const Element &element : root.descendants()) {
        if (std::optional<Mention> found = mentionAt(element))
            mentions.push_back(std::move(*found));
    }
    return mentions;
}

ShareList sharesOf(const Element &element)
{
    ShareList list{element};
    for (const Element &child : element.children()) {
        const Element weight =
            child.name() == "ListItem" ? child.child("Double", "Key", "Weight") : Element();
        const Element reference = child.child("Reference");
        if (child.attribute("Probability"))
            list.items.push_back(
                {child, {child, child.attribute("Name") ? "Name" : "Value"}, {child, "Probability"}});
        else if (weight)
            list.items.push_back(
                {child,
                 reference ? Spot{reference, "Name"} : Spot{child.child("String", "Key", "Name"), "Value"},
                 {weight, "Value"}});
    }
    return list;
}

std::vector<ShareList> shareListsIn(const Element &element)
{
    std::vector<Element> all = element.descendants();
    all.insert(all.begin(), element);
    std::vector<ShareList> lists;
    for (const Element &each : all) {
        if (ShareList list = sharesOf(each); !list.items.empty())
            lists.push_back(std::move(list));
    }
    return lists;
}

std::vector<Spot> filesNamedIn(const Element &root)
{
    std::vector<Spot> spots;
    for (const Element &element : root.descendants()) {
        const std::string_view name = element.name();
        if (name == "ProfilesCatalog" || name == "OpenScenarioFile" || name == "File")
            spots.push_back({element});
        else if (name == "Logics" || name == "Directory")
            spots.push_back({element, name == "Logics" ? "filepath" : "path"});
        else if (element.value("Key") == "TrajectoryFile")
            spots.push_back({element, "Value"});
    }
    return spots;
}

bool namesProfiles(std::string_view catalogName)
{
    return asciiLowercase(catalogName).ends_with(".xml") || catalogName == "ProfilesCatalog";
}

} // namespace twinlane::openpass
