#include "editor/profiles/ProfileOperations.h"

#include "core/authoring/Parts.h"
#include "core/authoring/ProfileParts.h"
#include "core/authoring/Profiles.h"
#include "core/authoring/Systems.h"
#include "core/openpass/OpenPassSchema.h"
#include "editor/profiles/ProfileSelection.h"
#include "editor/session/Operations.h"
#include "editor/session/Questions.h"
#include "viewer/look/Words.h"

namespace twinlane {

using openpass::ProfileEntry;
using xml::Element;

namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(ProfileOperations)
};

bool isProfile(const Element &element)
{
    return element && openpass::profileAround(element).element == element;
}

bool isOnVehicle(const Element &element, std::string_view name)
{
    return element.name() == name && openpass::profileAround(element).type == "Vehicle";
}

bool isInSystem(const Element &element, std::string_view parentName, std::string_view name)
{
    return element.name() == name && element.parent().name() == parentName
           && authoring::rootOf(element).name() == "systems";
}

void deleteProfile(Session &session, const ProfileEntry &profile)
{
    const Project project = session.project(); // The copy keeps the elements valid.
    const QString name = toQt(profile.name);
    QStringList users;
    for (const openpass::Mention &use : authoring::usesOfProfile(project, profile)) {
        const auto [title, kind] = describeUser(userOf(project, use));
        users.append(Texts::tr("%1 (%2)").arg(title, kind));
    }
    users.removeDuplicates();
    session.tryEdit(Texts::tr("Delete %1").arg(name), [&](const Project &) {
        const authoring::Change change = authoring::removeProfile(project, profile);
        return users.isEmpty()
                       || confirm(Texts::tr("Deleting %1 takes it away from:").arg(name), users,
                                  Texts::tr("Delete"))
                   ? change
                   : authoring::Change();
    });
}

} // namespace

bool canRenameProfilePart(Session &session)
{
    const Element element = soleElementOf(session);
    return isProfile(element) || isInSystem(element, "components", "component")
           || (isOnVehicle(element, "Sensor") && element.child("Position"));
}

bool canDuplicateProfile(Session &session)
{
    return isProfile(soleElementOf(session));
}

bool canDeleteProfilePart(Session &session)
{
    const Element element = soleElementOf(session);
    return isProfile(element) || isOnVehicle(element, "Sensor") || isOnVehicle(element, "Component")
           || isInSystem(element, "components", "component") || isInSystem(element, "connection", "target");
}

void renameProfilePart(Session &session)
{
    const Element element = soleElementOf(session);
    const openpass::Spot spot = isProfile(element) ? openpass::Spot{element, "Name"}
                                : element.name() == "Sensor"
                                    ? openpass::Spot{element.child("Position"), "Name"}
                                    : openpass::Spot{element.child("id")};
    askForName(
        session, Texts::tr("Rename %1").arg(toQt(spot.text())), spot.text(), [&](const std::string &name) {
            if (isProfile(element))
                return authoring::renameProfile(session.project(), openpass::profileAround(element), name);
            return element.name() == "Sensor" ? authoring::setSpot(spot, name)
                                              : authoring::renameComponent(element, name);
        });
}

void duplicateProfile(Session &session)
{
    const ProfileEntry profile = openpass::profileAround(soleElementOf(session));
    perform(session, Texts::tr("Duplicate %1").arg(toQt(profile.name)), true,
            [&](const Project &project) { return authoring::duplicateProfile(project, profile); });
}

void deleteProfilePart(Session &session)
{
    const Element element = soleElementOf(session);
    if (isProfile(element)) {
        deleteProfile(session, openpass::profileAround(element));
        return;
    }
    const Element system = authoring::enclosing(element, "system");
    const ElementRef owner = authoring::refTo(system ? system : openpass::profileAround(element).element);
    const bool isWire = element.name() == "target";
    const QString step = isWire                       ? Texts::tr("Delete a connection")
                         : element.name() == "Sensor" ? Texts::tr("Delete a sensor")
                                                      : Texts::tr("Delete a component");
    perform(session, step, true, [&](const Project &) {
        return authoring::Addition{isWire   ? authoring::disconnect(element)
                                   : system ? authoring::removeComponent(element)
                                            : authoring::removePart(element),
                                   {owner}};
    });
}

} // namespace twinlane
