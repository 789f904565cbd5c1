#include "editor/live/RobotForm.h"

#include "core/authoring/Names.h"
#include "core/authoring/ProfileParts.h"
#include "core/authoring/Robots.h"
#include "editor/inspector/ElementRows.h"
#include "editor/session/Session.h"
#include "viewer/look/AgentWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using xml::Element;

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(RobotForm)
};

Offer editing(const QString &text, const Element &element,
              const std::function<authoring::Change(const Element &)> &edit)
{
    return {text, [text, edit, target = authoring::refTo(element)](Session &session) {
                session.tryEdit(
                    text, [&](const Project &project) { return edit(authoring::find(project, target)); });
            }};
}

Offer adding(const QString &text, const Element &profile, std::string_view part)
{
    return editing(
        text.arg(AgentWords::library(part)), profile,
        [name = std::string(part)](const Element &now) { return authoring::addRobotPart(now, name); });
}

FormRow choiceOfProfile(const Project &project, const Entity &entity, const Element &profile)
{
    const QString none = Texts::tr("(none)");
    const QString fresh = Texts::tr("(a new profile)");
    FormRow row{.label = Texts::tr("Robot profile"),
                .value = profile ? std::string(profile.value("name")) : none.toStdString(),
                .options = {none},
                .needsProjectFile = true};
    for (const std::string &name : authoring::robotProfileNames(project))
        row.options.append(toQt(name));
    row.options.append(fresh);
    row.writers = {[none, fresh, name = entity.name,
                    box = entity.body.box](const Project &now, const std::string &text, Writing) {
        return toQt(text) == fresh
                   ? authoring::makeNewRobot(now, name, box)
                   : authoring::makeRobot(now, name, toQt(text) == none ? std::string() : text);
    }};
    return row;
}

void addParts(Form &form, const Project &project, const Element &profile)
{
    const authoring::Names names(project);
    ElementRows rows(project, names, form);
    Offers additions;
    for (const xml::Slot &slot : projectSchema().kindOf(profile)->children) {
        const std::vector<Element> present = slot.occupants(profile);
        Offers others;
        for (const xml::Alternative &other : slot.alternatives) {
            if (present.empty())
                additions.push_back(adding(Texts::tr("Add: %1"), profile, other.name));
            else if (other.name != present.front().name())
                others.push_back(adding(Texts::tr("Change to: %1"), profile, other.name));
        }
        if (present.empty())
            continue;
        if (slot.least == 0)
            others.push_back(editing(Texts::tr("Remove"), present.front(), authoring::removePart));
        rows.addHeading(AgentWords::library(present.front().name()));
        form.rows.back().offers = others;
        if (slot.least > 0)
            rows.addValue(profile, "controlPeriod").label = robotLabelOf("controlPeriod");
        for (const xml::Field &field : projectSchema().kindOf(present.front())->fields)
            rows.addValue(present.front(), field.name).label = robotLabelOf(field.name);
    }
    if (!additions.empty())
        form.rows.push_back({.section = form.rows.empty() ? QString() : form.rows.back().section,
                             .label = Texts::tr("+ Part"),
                             .style = RowStyle::Adder,
                             .offers = additions});
}

} // namespace

QString robotLabelOf(std::string_view attribute)
{
    const std::map<std::string_view, QString> titles{{"beams", Texts::tr("Beams")},
                                                     {"bias", Texts::tr("Bias b")},
                                                     {"brakeTorque", Texts::tr("Brake torque")},
                                                     {"controlPeriod", Texts::tr("Control period")},
                                                     {"distance", Texts::tr("Stops within")},
                                                     {"distanceError", Texts::tr("Distance error")},
                                                     {"gain", Texts::tr("Gain m")},
                                                     {"layers", Texts::tr("Layers")},
                                                     {"limit", Texts::tr("Limit W")},
                                                     {"mass", Texts::tr("Mass")},
                                                     {"maxSpeed", Texts::tr("Top speed")},
                                                     {"maxSteering", Texts::tr("Steering lock")},
                                                     {"maxTorque", Texts::tr("Torque")},
                                                     {"noise", Texts::tr("Noise")},
                                                     {"opening", Texts::tr("Opening")},
                                                     {"period", Texts::tr("Period")},
                                                     {"range", Texts::tr("Range")},
                                                     {"responseDelay", Texts::tr("Response delay")},
                                                     {"rollingResistance", Texts::tr("Rolling")},
                                                     {"track", Texts::tr("Track")},
                                                     {"turnError", Texts::tr("Turn error")},
                                                     {"verticalOpening", Texts::tr("Vertical opening")},
                                                     {"wheelRadius", Texts::tr("Wheel radius")},
                                                     {"wheelbase", Texts::tr("Wheelbase")},
                                                     {"x", Texts::tr("Forward")},
                                                     {"y", Texts::tr("To the left")},
                                                     {"z", Texts::tr("Height")}};
    const auto found = titles.find(attribute);
    return found == titles.end() ? toQt(attribute) : found->second;
}

void addRobotTo(Form &form, const Project &project, const ElementRef &subject)
{
    const std::vector<Entity> &entities = project.scenario->entities;
    const auto entity =
        std::ranges::find(entities, subject, [](const Entity &each) { return each.origin.element; });
    if (entity == entities.end() || !isVehicle(entity->body.kind))
        return;
    const Element profile = authoring::robotProfileOf(project, entity->name);
    const auto headingFrom = [&form](auto from) {
        return std::ranges::find(from, form.rows.end(), RowStyle::Heading, &FormRow::style);
    };
    FormRow choice = choiceOfProfile(project, *entity, profile);
    if (!profile) { // Few vehicles become robots, so it stands far down.
        choice.section = QCoreApplication::translate("Form", "Details");
        const auto details = std::ranges::find(form.rows, choice.section, &FormRow::section);
        if (details != form.rows.end())
            form.rows.insert(std::next(details), std::move(choice));
        return;
    }
    Form own;
    addParts(own, project, profile);
    // The profile stands under the name, and its parts after the start.
    const auto start = std::next(form.rows.insert(headingFrom(form.rows.begin()), std::move(choice)));
    form.rows.insert(start == form.rows.end() ? start : headingFrom(std::next(start)), own.rows.begin(),
                     own.rows.end());
    form.sources.merge(own.sources);
}

} // namespace twinlane
