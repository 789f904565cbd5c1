#include "core/agents/Library.h"
#include "core/authoring/Profiles.h"
#include "core/openpass/BuiltIn.h"
#include "core/profiles/Profiles.h"
#include "core/xml/Editing.h"
#include "editor/profiles/ProfileForms.h"
#include "editor/profiles/ProfileSelection.h"
#include "editor/profiles/ProfileWords.h"
#include "editor/profiles/SettingRows.h"
#include "viewer/look/Words.h"

namespace twinlane {

using xml::Element;

namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(EntityProfile)
};

/// Without a catalog, those that a new one starts with.
QStringList agentNamesOf(const Project &project)
{
    static const xml::Document builtIn(std::string(openpass::builtInProfilesText()), {});
    QStringList names;
    for (const openpass::ProfileEntry &entry :
         project.profiles ? authoring::profilesOf(project) : openpass::profilesIn(builtIn.root())) {
        if (entry.type == "Agent")
            names.append(toQt(entry.name));
    }
    return names;
}

/// `write` gets an empty name for none.
void offerProfiles(FormRow &row, const Project &project, const std::string &current,
                   std::function<authoring::Change(const Project &, const std::string &)> write)
{
    const QString none = Texts::tr("(none)");
    row.options = QStringList{none} + agentNamesOf(project);
    row.value = current.empty() ? none.toStdString() : current;
    row.needsProfiles = true;
    row.writers = {[none, write = std::move(write)](const Project &now, const std::string &text, Writing) {
        return write(now, toQt(text) == none ? std::string() : text);
    }};
}

void addMainValues(SettingRows &rows, const Project &project, const QString &title,
                   const openpass::ProfileName &name, std::size_t count)
{
    const Element profile = authoring::findProfile(project, name);
    const agents::Library *library = agents::findLibrary(name.type);
    if (!profile || !library || library->role == agents::Role::Follower || library->parameters.empty())
        return;
    rows.addHeading(title).offers = {
        {Texts::tr("Go to %1").arg(toQt(name.name)),
         [target = authoring::refTo(profile)](Session &session) { session.selection().set({target}); }}};
    for (std::size_t i = 0; i < std::min(count, library->parameters.size()); ++i)
        rows.addSetting(profile, library->parameters[i], true);
}

/// That of the likeliest vehicle.
void addEquipment(SettingRows &rows, const Project &project, const std::string &agentName)
{
    const Element agent = authoring::findProfile(project, {"Agent", agentName});
    const Element element = vehicleOf(project, agent);
    if (element) {
        const VehicleProfile &vehicle = project.profiles->vehicles.at(std::string(element.value("Name")));
        for (const Fitting &fitting : vehicle.fittings)
            addMainValues(rows, project, ProfileWords::type(fitting.type),
                          {fitting.type, fitting.profiles.likeliest()}, 2);
        std::set<std::string> shown;
        for (const SensorMount &sensor : vehicle.sensors) {
            const bool isAlone =
                std::ranges::count(vehicle.sensors, sensor.profile, &SensorMount::profile) == 1;
            if (shown.insert(sensor.profile).second)
                addMainValues(rows, project,
                              isAlone ? ProfileWords::sensor(authoring::find(project, sensor.origin.element))
                                      : Texts::tr("Sensors of %1").arg(toQt(sensor.profile)),
                              {sensor.type, sensor.profile}, 3);
        }
    }
    if (agent) {
        rows.addHeading(Texts::tr("Profiles"));
        rows.addLink(toQt(agentName), ProfileWords::type("Agent"), agent);
    }
    if (element)
        rows.addLink(toQt(element.value("Name")), ProfileWords::type("Vehicle"), element);
}

void addToEntity(Form &form, const Project &project, AgentId id)
{
    const Entity &entity = (*project.scenario)[id];
    const openpass::Spot assignment = authoring::assignmentOf(project, id);
    Form own;
    SettingRows rows(project, own);
    if (assignment.element.name() == "CatalogReference") {
        rows.addSpot(Texts::tr("Profile"), assignment);
        std::erase_if(form.rows, [body = authoring::refTo(assignment.element)](const FormRow &row) {
            return row.element == body
                   || (row.style == RowStyle::Heading
                       && row.label == QCoreApplication::translate("Form", "Body"));
        });
    } else {
        offerProfiles(own.rows.emplace_back(FormRow{.label = Texts::tr("Profile")}), project,
                      assignment.text(),
                      [name = entity.name](const Project &now, const std::string &profile) {
                          return authoring::assignProfile(now, name, profile);
                      });
    }
    if (assignment.element)
        form.sources.insert(assignment.element.location());
    addEquipment(rows, project, assignment.text());

    // The profile stands under the name, and the equipment after the start.
    const auto headingFrom = [&form](auto from) {
        return std::ranges::find(from, form.rows.end(), RowStyle::Heading, &FormRow::style);
    };
    const auto profile = form.rows.insert(headingFrom(form.rows.begin()), own.rows.front());
    const auto start = std::next(profile);
    form.rows.insert(start == form.rows.end() ? start : headingFrom(std::next(start)),
                     std::next(own.rows.begin()), own.rows.end());
    form.sources.merge(own.sources);
}

} // namespace

void addProfileTo(Form &form, const Project &project, const ElementRef &subject)
{
    const Element element = authoring::find(project, subject);
    if (const AgentId entity = entityOf(project, subject);
        entity && (*project.scenario)[entity].body.kind != AgentKind::Object
        && (*project.scenario)[entity].body.kind != AgentKind::Robot)
        addToEntity(form, project, entity);
    for (FormRow &row : form.rows) {
        if (element.name() != "Focus" || row.attribute != "profile")
            continue;
        offerProfiles(row, project, std::string(element.value("profile")),
                      [subject](const Project &now, const std::string &profile) {
                          const Element focus = authoring::find(now, subject);
                          authoring::Change change;
                          change.add(focus, profile.empty() ? xml::removeAttribute(focus, "profile")
                                                            : xml::setAttribute(focus, "profile", profile));
                          return change;
                      });
    }
}

} // namespace twinlane
