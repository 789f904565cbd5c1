#include "editor/profiles/ProfileSelection.h"

#include "core/authoring/Parts.h"
#include "core/authoring/Profiles.h"
#include "core/profiles/Profiles.h"
#include "editor/inspector/Labels.h"
#include "editor/profiles/ProfileWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

using xml::Element;

Element soleElementOf(Session &session)
{
    const std::vector<ElementRef> &selected = session.selection().elements();
    return selected.size() == 1 ? authoring::find(session.project(), selected.front()) : Element();
}

AgentId entityOf(const Project &project, const ElementRef &subject)
{
    const std::vector<Entity> &entities = project.scenario->entities;
    const auto found =
        std::ranges::find(entities, subject, [](const Entity &entity) { return entity.origin.element; });
    return found == entities.end() ? AgentId() : AgentId(static_cast<std::size_t>(found - entities.begin()));
}

Element profileOf(const Project &project, const Element &element)
{
    if (const AgentId entity =
            element.parent().name() == "Entities" ? entityOf(project, authoring::refTo(element)) : AgentId())
        return authoring::findProfile(project, {"Agent", authoring::assignmentOf(project, entity).text()});
    return openpass::profileAround(element).element;
}

Element subjectOfProfiles(Session &session)
{
    const Project &project = session.project();
    const Element selected = soleElementOf(session);
    if (const Element profile = profileOf(project, selected))
        return profile;
    if (selected && selected.file() == project.experimentFile)
        return selected;
    return selected || !project.profiles || project.profiles->castings.empty()
               ? Element()
               : authoring::findProfile(project, {"Agent", project.profiles->castings.front().profile});
}

Element vehicleOf(const Project &project, const Element &element)
{
    const openpass::ProfileEntry profile = openpass::profileAround(profileOf(project, element));
    if (!profile.element || profile.type == "Vehicle")
        return profile.element;
    if (profile.type == "Agent")
        return authoring::findProfile(
            project, {"Vehicle", project.profiles->agents.at(profile.name).vehicles.likeliest()});
    for (const openpass::Mention &use : authoring::usesOfProfile(project, profile)) {
        if (const openpass::ProfileEntry user = openpass::profileAround(use.spot.element);
            user.type == "Vehicle")
            return user.element;
    }
    return {};
}

Element systemOf(const Project &project, const Element &element)
{
    if (const Element root = authoring::rootOf(element); root.name() == "systems")
        return element == root ? root.child("system") : authoring::enclosing(element, "system");
    const openpass::ProfileEntry profile = openpass::profileAround(element);
    if (profile.type != "Agent")
        return {};
    const std::optional<System> &system = project.profiles->agents.at(profile.name).system;
    return system ? authoring::find(project, system->origin.element) : Element();
}

Element userOf(const Project &project, const openpass::Mention &mention)
{
    const Element &element = mention.spot.element;
    if (const Element profile = openpass::profileAround(element).element)
        return profile;
    if (const AgentId entity =
            element.name() == "Assign" ? project.scenario->findEntity(element.value("entity")) : AgentId())
        return authoring::find(project, (*project.scenario)[entity].origin.element);
    return element.name() == "Focus" || element.name().starts_with("Parameter") ? element : element.parent();
}

std::pair<QString, QString> describeUser(const Element &user)
{
    if (const openpass::ProfileEntry profile = openpass::profileAround(user); profile.element)
        return {toQt(profile.name), ProfileWords::type(profile.type)};
    return {user.attribute("name") ? toQt(user.value("name")) : labelOf(user.name()),
            toQt(user.file().filename().string())};
}

} // namespace twinlane
