#include "editor/profiles/ProfileWords.h"

#include "editor/inspector/Labels.h"
#include "viewer/look/AgentWords.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

namespace twinlane {

using openpass::ProfileKind;

QString ProfileWords::type(const std::string &type)
{
    const ProfileKind kind = openpass::ProfileName{type}.kind();
    if (kind == ProfileKind::Component || kind == ProfileKind::Sensor)
        return AgentWords::library(type);
    return std::array{tr("Agent"), tr("Driver"),  tr("Vehicle"),       QString(),
                      QString(),   tr("Spawner"), tr("Traffic group"), tr("Traffic rules")}
        .at(static_cast<std::size_t>(kind));
}

QString ProfileWords::plural(ProfileKind kind)
{
    return std::array{tr("Agents"),  tr("Drivers"),  tr("Vehicles"),       tr("Components"),
                      tr("Sensors"), tr("Spawners"), tr("Traffic groups"), tr("Traffic rules")}
        .at(static_cast<std::size_t>(kind));
}

QIcon ProfileWords::picture(ProfileKind kind)
{
    constexpr std::array names{"profile", "wheel", "car", "component", "sensor", "flow", "traffic", "sign"};
    return icon(names.at(static_cast<std::size_t>(kind)), Theme::current().muted);
}

QString ProfileWords::sensor(const xml::Element &sensor)
{
    const std::string_view name = sensor.child("Position").value("Name");
    return name.empty() || name == "Default" ? tr("Sensor %1").arg(toQt(sensor.value("Id"))) : toQt(name);
}

QString ProfileWords::list(const xml::Element &shares)
{
    return shares.name() == "Profiles"
               ? tr("Fitted with")
               : labelOf(shares.name() == "List" ? shares.value("Name") : shares.name());
}

} // namespace twinlane
