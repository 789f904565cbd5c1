#include "editor/panels/ProfileRows.h"

#include "core/authoring/Profiles.h"
#include "core/profiles/Profiles.h"
#include "editor/inspector/Labels.h"
#include "editor/profiles/ProfileSelection.h"
#include "editor/profiles/ProfileWords.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

namespace twinlane {

using authoring::refTo;
using openpass::ProfileKind;
using xml::Element;

namespace {

OutlineRow fileRowOf(const Element &root)
{
    return {toQt(root.file().filename().string()), refTo(root)};
}

std::vector<OutlineRow> partsOf(const Element &vehicle)
{
    std::vector<OutlineRow> rows;
    for (const Element &sensor : vehicle.child("Sensors").children("Sensor"))
        rows.push_back(
            {ProfileWords::sensor(sensor), refTo(sensor), ProfileWords::picture(ProfileKind::Sensor)});
    for (const Element &fitting : vehicle.child("Components").children("Component"))
        rows.push_back({ProfileWords::type(std::string(fitting.value("Type"))), refTo(fitting),
                        ProfileWords::picture(ProfileKind::Component)});
    return rows;
}

OutlineRow catalogRowOf(const Project &project)
{
    std::map<ProfileKind, std::vector<OutlineRow>> groups;
    for (const openpass::ProfileEntry &profile : authoring::profilesOf(project))
        groups[profile.kind()].push_back(
            {toQt(profile.name),
             refTo(profile.element),
             {},
             profile.kind() == ProfileKind::Vehicle ? partsOf(profile.element) : std::vector<OutlineRow>(),
             ProfileWords::type(profile.type)});
    OutlineRow file = fileRowOf(project.documents.root(project.profilesFile));
    for (auto &[kind, rows] : groups) {
        // A group is no element, so its file stands for the kind, by which it is known to be open.
        file.children.push_back(
            {QString("%1 %2").arg(ProfileWords::plural(kind), QString::number(rows.size())),
             {ProfileWords::plural(kind).toStdString(), {}},
             ProfileWords::picture(kind),
             std::move(rows)});
    }
    return file;
}

} // namespace

std::vector<OutlineRow> profileRowsOf(const Project &project)
{
    std::vector<OutlineRow> rows;
    if (const Element configuration = project.documents.root(project.experimentFile)) {
        OutlineRow &file = rows.emplace_back(fileRowOf(configuration));
        for (const Element &section : configuration.children()) {
            if (section.firstChild())
                file.children.push_back(
                    {labelOf(section.name()), refTo(section), icon("parameters", Theme::current().muted)});
        }
    }
    if (!project.profiles)
        return rows;
    rows.push_back(catalogRowOf(project));
    std::map<Path, Element> systems;
    if (!project.blueprintFile.empty())
        systems[project.blueprintFile] = project.documents.root(project.blueprintFile);
    for (const auto &[name, agent] : project.profiles->agents) {
        if (agent.system)
            systems[agent.system->origin.element.file] =
                project.documents.root(agent.system->origin.element.file);
    }
    for (const auto &[path, root] : systems) {
        OutlineRow &file = rows.emplace_back(fileRowOf(root));
        if (const std::vector<Element> all = root.children("system"); all.size() > 1) {
            for (const Element &system : all)
                file.children.push_back(
                    {QString("%1 %2").arg(labelOf("system"), toQt(system.child("id").text())), refTo(system),
                     icon("system", Theme::current().muted)});
        }
    }
    return rows;
}

std::vector<OutlineRow> equipmentRowsOf(const Project &project, const Element &entity)
{
    return project.profiles ? partsOf(vehicleOf(project, entity)) : std::vector<OutlineRow>();
}

} // namespace twinlane
