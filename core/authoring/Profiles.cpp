#include "core/authoring/Profiles.h"

#include "core/agents/Library.h"
#include "core/authoring/Names.h"
#include "core/authoring/Parts.h"
#include "core/authoring/ProfileParts.h"
#include "core/base/Text.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/profiles/Profiles.h"

namespace twinlane::authoring {

using openpass::ProfileEntry;
using openpass::ProfileKind;
using openpass::ProfileName;
using xml::Element;
using xml::Tree;

namespace {

Element catalogOf(const Project &project)
{
    return project.documents.root(project.profilesFile);
}

std::string freeProfileName(const Project &project, const std::string &type, const std::string &wanted)
{
    const std::vector<std::string> taken = profileNamesOf(project, type);
    return freeName({taken.begin(), taken.end()}, wanted);
}

Tree setting(std::string kind, std::string_view key, std::string_view value)
{
    return {std::move(kind), {{"Key", std::string(key)}, {"Value", std::string(value)}}};
}

/// The list with the first profile of the type in it, if there is one.
Tree listOfFirst(const Project &project, Tree list, const std::string &type)
{
    if (const std::vector<std::string> names = profileNamesOf(project, type); !names.empty())
        list.children.push_back(shareOf(list, names.front(), 1.0));
    return list;
}

std::vector<Tree> contentOf(const Project &project, const ProfileName &profile)
{
    const auto list = [](const char *name) { return Tree{"List", {{"Name", name}}}; };
    const std::string road = project.network->roads().empty() ? "1" : project.network->roads().front().id;
    const Tree onRoad{"ListItem", {}, {setting("StringVector", "Roads", road)}};
    const std::map<std::string, VehicleModel> &models = project.profiles->models;
    switch (profile.kind()) {
    case ProfileKind::Agent:
        return {listOfFirst(project, {"DriverProfiles"}, "Driver"),
                listOfFirst(project, {"VehicleProfiles"}, "Vehicle")};
    case ProfileKind::Vehicle:
        return {
            {"Model", {{"Name", models.empty() ? "" : models.begin()->first}}}, {"Components"}, {"Sensors"}};
    case ProfileKind::Driver:
        return {setting("String", "Type", "AlgorithmAgentFollowingDriverModel")};
    case ProfileKind::Spawner:
        return {{"List", {{"Name", "SpawnZones"}}, {onRoad}},
                {"List", {{"Name", "SpawnPoints"}}, {onRoad}},
                listOfFirst(project, list("TrafficGroups"), "TrafficGroup")};
    case ProfileKind::Traffic:
        return {listOfFirst(project, list("AgentProfiles"), "Agent"),
                treeOf("Velocity", {Distribution::Kind::Normal, 30, 4, 20, 40}),
                treeOf("TGap", {Distribution::Kind::LogNormal, 4, 2, 1, 20})};
    default:
        break;
    }
    std::vector<Tree> settings;
    if (const agents::Library *library = agents::findLibrary(profile.type)) {
        for (const xml::Field &field : library->parameters) {
            if (const std::string_view value = field.fallback.value_or(""); !value.empty())
                settings.push_back(setting(settingTagOf(field), field.name, value));
        }
    }
    return settings;
}

/// The profile within the group that it belongs to, as the catalog's generation spells both.
Tree inGroup(const Element &catalog, const ProfileName &profile, std::vector<Tree> content)
{
    const bool isOld = !catalog.child("ProfileGroup")
                       && (catalog.child("DriverProfiles") || catalog.child("SensorProfiles"));
    const ProfileKind kind = profile.kind();
    Tree element{"Profile", {{"Name", profile.name}}, std::move(content)};
    if (kind == ProfileKind::Agent || kind == ProfileKind::Vehicle
        || (isOld && kind == ProfileKind::Driver)) {
        element.name = profile.type + "Profile";
        if (kind == ProfileKind::Agent)
            xml::set(element, "Type", "Dynamic");
    } else if (isOld && (kind == ProfileKind::Component || kind == ProfileKind::Sensor)) {
        element.name = kind == ProfileKind::Sensor ? "SensorProfile" : "VehicleComponentProfile";
        xml::set(element, "Type", profile.type);
    } else {
        return {"ProfileGroup", {{"Type", profile.type}}, {std::move(element)}};
    }
    return {element.name + 's', {}, {element}};
}

Addition adding(const Project &project, Change change, const ProfileName &name)
{
    Project after{project.documents};
    after.profilesFile = project.profilesFile;
    apply(change, after.documents);
    return {std::move(change), {refTo(findProfile(after, name))}};
}

/// A scenario's parameter that stands for the name is what mentions the profile.
openpass::Mention throughParameter(const openpass::Mention &mention, const Element &root)
{
    if (!mention.name.starts_with('$'))
        return mention;
    const Element list =
        root.child(root.child("ParameterDeclarations") ? "ParameterDeclarations" : "ParameterDeclaration");
    for (const Element &parameter : list.children()) {
        if (parameter.value("name") == mention.name || parameter.value("name") == mention.name.substr(1))
            return {{mention.type, std::string(parameter.value("value"))}, {parameter, "value"}};
    }
    return mention;
}

/// What cannot stay once the mention names nothing.
Element dependantOf(const openpass::Mention &mention)
{
    const Element &element = mention.spot.element;
    const Element parent = element.parent();
    if (const bool isEntity = element.name() == "CatalogReference";
        isEntity || element.name().starts_with("Parameter"))
        throw Refusal(Message("profile.in-use", "'%1' is defined by this profile; give it another one first"),
                      element.location(), {std::string((isEntity ? parent : element).value("name"))});
    const bool takesParent =
        parent.name() == "ListItem" || parent.name() == "Sensor" || parent.name() == "Spawner";
    return takesParent ? parent : element;
}

} // namespace

std::vector<ProfileEntry> profilesOf(const Project &project)
{
    return openpass::profilesIn(catalogOf(project));
}

Element findProfile(const Project &project, const ProfileName &name)
{
    for (const ProfileEntry &entry : profilesOf(project)) {
        if (static_cast<const ProfileName &>(entry) == name)
            return entry.element;
    }
    return {};
}

std::vector<std::string> profileNamesOf(const Project &project, std::string_view type)
{
    std::vector<std::string> names;
    for (const ProfileEntry &entry : profilesOf(project)) {
        if (entry.type == type)
            names.push_back(entry.name);
    }
    return names;
}

std::vector<openpass::Mention> usesOfProfile(const Project &project, const ProfileName &name)
{
    std::vector<openpass::Mention> uses;
    for (const Path &file : std::set{project.mainFile, project.experimentFile, project.scenarioFile,
                                     project.legacyScenarioFile, project.profilesFile}) {
        const Element root = project.documents.root(file);
        for (const openpass::Mention &written : openpass::mentionsIn(root)) {
            const openpass::Mention mention = throughParameter(written, root);
            const auto isListed = [&mention](const openpass::Mention &use) {
                return use.spot.element == mention.spot.element;
            };
            if (static_cast<const ProfileName &>(mention) == name && std::ranges::none_of(uses, isListed))
                uses.push_back(mention);
        }
    }
    return uses;
}

std::vector<openpass::Mention> usesOfProfile(const Project &project, const ProfileEntry &profile)
{
    const ProfileName &name = profile;
    return findProfile(project, name) == profile.element ? usesOfProfile(project, name)
                                                         : std::vector<openpass::Mention>();
}

std::vector<std::string> profileTypes()
{
    std::vector<std::string> types{"Agent", "Driver", "Vehicle", "Spawner", "TrafficGroup"};
    for (const agents::Library &library : agents::libraries()) {
        const bool isBasic = library.names.front() == "Dynamics_RegularDriving"
                             || library.names.front() == "Dynamics_Collision";
        if (library.role != agents::Role::Plumbing && library.role != agents::Role::Driver && !isBasic)
            types.emplace_back(library.profileType());
    }
    std::ranges::stable_sort(types, {}, [](const std::string &type) { return ProfileName{type}.kind(); });
    return types;
}

Addition addProfile(const Project &project, const std::string &type, const std::string &wanted)
{
    const Element catalog = catalogOf(project);
    const ProfileName name{type, freeProfileName(project, type, wanted)};
    const Tree group = inGroup(catalog, name, contentOf(project, name));
    const Element known =
        group.attributes.empty() ? catalog.child(group.name) : catalog.child(group.name, "Type", type);
    Change change;
    change.add(catalog, known ? xml::insertChild(known, group.children.front(), openpass::schema())
                              : xml::insertChild(catalog, group, openpass::schema()));
    return adding(project, std::move(change), name);
}

Addition duplicateProfile(const Project &project, const ProfileEntry &profile)
{
    const ProfileName name{profile.type, freeProfileName(project, profile.type, profile.name)};
    Tree copy = xml::copyOf(profile.element);
    xml::set(copy, "Name", name.name);
    Change change;
    change.add(profile.element, xml::insertAfter(profile.element, copy));
    return adding(project, std::move(change), name);
}

Change renameProfile(const Project &project, const ProfileEntry &profile, const std::string &name)
{
    if (name == profile.name)
        return {};
    if (trimmed(name) != name || name.empty() || name.starts_with('$'))
        throw Refusal(
            Message("profile.bad-name", "a name cannot be empty, begin with $, or begin or end with a space"),
            profile.element.location());
    if (findProfile(project, {profile.type, name}))
        throw Refusal(Message("profile.name-taken", "another profile of this type is named '%1'"),
                      profile.element.location(), {name});
    Change change = setSpot({profile.element, "Name"}, name);
    for (const openpass::Mention &use : usesOfProfile(project, profile))
        change.add(setSpot(use.spot, name));
    return change;
}

Change removeProfile(const Project &project, const ProfileEntry &profile)
{
    Change change = removePart(profile.element);
    if (std::ranges::count(profileNamesOf(project, profile.type), profile.name) > 1)
        return change; // Its namesake serves those who use it.
    for (const openpass::Mention &use : usesOfProfile(project, profile)) {
        const Element &element = use.spot.element;
        if (element.name() == "Focus")
            change.add(element, xml::removeAttribute(element, "profile"));
        else if (!contains(profile.element, element))
            change.add(removePart(dependantOf(use)));
    }
    return change;
}

Change nameProfiles(const Project &project, const Path &catalog)
{
    const Element root = project.documents.root(project.mainFile);
    const std::string file = referenceTo(catalog, project.mainFile);
    Change change;
    change.add(root, root.child("Profiles")
                         ? xml::setAttribute(root.child("Profiles"), "file", file)
                         : xml::insertChild(root, {"Profiles", {{"file", file}}}, projectSchema()));
    return change;
}

openpass::Spot assignmentOf(const Project &project, AgentId entity)
{
    const Entity &own = (*project.scenario)[entity];
    const Element reference = find(project, own.origin.element).child("CatalogReference");
    if (!project.experimentFile.empty() && openpass::mentionAt(reference))
        return {reference, "entryName"};
    return {project.documents.root(project.mainFile).child("Profiles").child("Assign", "entity", own.name),
            "profile"};
}

Change assignProfile(const Project &project, const std::string &entity, const std::string &profile)
{
    const Element root = project.documents.root(project.mainFile);
    const Element list = root.child("Profiles");
    if (const Element old = list.child("Assign", "entity", entity))
        return profile.empty() ? removePart(old) : setSpot({old, "profile"}, profile);
    const Tree assignment{"Assign", {{"entity", entity}, {"profile", profile}}};
    const Tree whole{
        "Profiles", {{"file", referenceTo(project.profilesFile, project.mainFile)}}, {assignment}};
    Change change;
    if (!profile.empty())
        change.add(root, xml::insertChild(list ? list : root, list ? assignment : whole, projectSchema()));
    return change;
}

} // namespace twinlane::authoring
