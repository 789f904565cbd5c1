#include "editor/profiles/ProfileForms.h"

#include "core/agents/Library.h"
#include "core/authoring/Parts.h"
#include "core/authoring/ProfileParts.h"
#include "core/authoring/Profiles.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/profiles/Profiles.h"
#include "editor/inspector/Labels.h"
#include "editor/profiles/ProfileSelection.h"
#include "editor/profiles/ProfileWords.h"
#include "editor/profiles/SettingRows.h"
#include "viewer/look/Words.h"

namespace twinlane {

using openpass::ProfileEntry;
using openpass::ProfileKind;
using xml::Element;

namespace {

constexpr std::size_t maxUses = 30;

class ProfileFormBuilder
{
    Q_DECLARE_TR_FUNCTIONS(ProfileForm)

public:
    explicit ProfileFormBuilder(const Project &project) : m_project(project), m_rows(project, m_form) {}

    Form build(const Element &element) &&
    {
        const ProfileEntry profile = openpass::profileAround(element);
        if (const Element sensor =
                profile.type == "Vehicle" ? authoring::enclosing(element, "Sensor") : Element())
            addSensor(sensor, profile);
        else if (const Element fitting =
                     profile.type == "Vehicle" ? authoring::enclosing(element, "Component") : Element())
            addFitting(fitting, profile);
        else if (profile.element)
            addProfile(profile);
        else if (element.file() == m_project.profilesFile)
            addCatalog();
        else if (element.name() == "Object")
            addLegacyEntity(element);
        else
            addOther(element);
        return std::move(m_form);
    }

private:
    void addProfile(const ProfileEntry &profile)
    {
        const Element &element = profile.element;
        m_form = {toQt(profile.name), ProfileWords::type(profile.type)};
        m_rows.addValue(tr("Name"), {}, profile.name, element,
                        [](const Project &project, const Element &own, const std::string &name) {
                            return authoring::renameProfile(project, openpass::profileAround(own), name);
                        });
        for (const Element &part : element.descendants())
            m_form.sources.insert(part.location());
        if (profile.kind() == ProfileKind::Vehicle) {
            addVehicle(element);
        } else if (profile.kind() != ProfileKind::Agent) {
            m_rows.addSettings(element);
        } else if (element.value("Type") == "Static") {
            addStaticAgent(element);
        } else {
            m_rows.addShares(element.child("DriverProfiles"), "Driver");
            m_rows.addShares(element.child("VehicleProfiles"), "Vehicle");
        }
        addUsesOf(profile);
    }

    void addModel(const openpass::Spot &spot)
    {
        if (!spot.element || m_project.profiles->models.empty())
            return;
        FormRow &row = m_rows.addSpot(tr("Model"), spot);
        for (const auto &[name, model] : m_project.profiles->models)
            row.options.append(toQt(name));
    }

    void addStaticAgent(const Element &agent)
    {
        addModel({agent.child("VehicleModel")});
        if (const Element reference = agent.child("System"))
            m_rows.addTree(reference);
        if (const Element system = systemOf(m_project, agent))
            m_rows.addLink(tr("Edit the system"), {}, system);
    }

    /// Each profile of the kind, to be added to the vehicle.
    Offers additions(const Element &vehicle, ProfileKind kind) const
    {
        Offers offers;
        for (const ProfileEntry &entry : authoring::profilesOf(m_project)) {
            const openpass::ProfileName name = {entry.type, entry.name};
            if (name.kind() != kind || vehicle.child("Components").child("Component", "Type", name.type))
                continue;
            offers.push_back(SettingRows::offer(tr("Add %1").arg(toQt(name.name)), vehicle,
                                                [name](const Project &project, const Element &own) {
                                                    return name.kind() == ProfileKind::Sensor
                                                               ? authoring::addSensor(project, own, name)
                                                               : authoring::addFitting(own, name);
                                                }));
        }
        return offers;
    }

    void addVehicle(const Element &vehicle)
    {
        addModel({vehicle.child("Model"), "Name"});
        m_rows.addHeading(tr("Components"));
        for (const Element &fitting : vehicle.child("Components").children("Component"))
            m_rows
                .addLink(ProfileWords::type(std::string(fitting.value("Type"))),
                         toQt(fitting.child("Profiles").firstChild().value("Name")), fitting)
                .offers = {SettingRows::removal(fitting)};
        m_rows.addButton(tr("+ Component"), additions(vehicle, ProfileKind::Component));
        m_rows.addHeading(tr("Sensors"));
        for (const Element &sensor : vehicle.child("Sensors").children("Sensor"))
            m_rows.addLink(ProfileWords::sensor(sensor), toQt(sensor.child("Profile").value("Name")), sensor)
                .offers = {SettingRows::removal(sensor)};
        m_rows.addButton(tr("+ Sensor"), additions(vehicle, ProfileKind::Sensor));
    }

    void beginPart(const Element &part, const ProfileEntry &vehicle, const QString &title,
                   const QString &kind)
    {
        m_form = {.title = title,
                  .kind = kind,
                  .sources = {part.location()},
                  .commands = {"edit.delete"},
                  .above = authoring::refTo(vehicle.element),
                  .aboveTitle = toQt(vehicle.name)};
        for (const Element &inner : part.descendants())
            m_form.sources.insert(inner.location());
    }

    void addSharedSettings(const openpass::ProfileName &name)
    {
        if (const Element profile = authoring::findProfile(m_project, name)) {
            m_rows.addHeading(tr("Profile %1").arg(toQt(name.name)));
            m_rows.addSettings(profile);
        }
    }

    void addSensor(const Element &sensor, const ProfileEntry &vehicle)
    {
        beginPart(sensor, vehicle, ProfileWords::sensor(sensor), tr("Sensor"));
        const Element profile = sensor.child("Profile");
        if (profile)
            m_rows.addSpot(tr("Profile"), {profile, "Name"});
        if (const Element position = sensor.child("Position")) {
            m_rows.addHeading(tr("Mounting"));
            for (const char *attribute :
                 {"Name", "Longitudinal", "Lateral", "Height", "Yaw", "Pitch", "Roll"})
                m_rows.addSpot(labelOf(attribute), {position, attribute});
        }
        addSharedSettings({std::string(profile.value("Type")), std::string(profile.value("Name"))});
    }

    void addFitting(const Element &fitting, const ProfileEntry &vehicle)
    {
        const std::string type(fitting.value("Type"));
        beginPart(fitting, vehicle, ProfileWords::type(type), tr("Component"));
        m_form.note = tr("What the probabilities lack of 1 is the share of vehicles without it.");
        m_rows.addShares(fitting.child("Profiles"), type);

        std::map<std::string, QString> sensors;
        for (const Element &link : fitting.child("SensorLinks").children("SensorLink"))
            sensors[std::string(link.value("SensorId"))] =
                tr("Missing sensor %1").arg(toQt(link.value("SensorId")));
        const agents::Library *library = agents::findLibrary(type);
        for (const Element &sensor : vehicle.element.child("Sensors").children("Sensor")) {
            if (const std::string id(sensor.value("Id"));
                sensors.contains(id) || (library && library->readsSensors))
                sensors[id] = ProfileWords::sensor(sensor);
        }
        if (!sensors.empty())
            m_rows.addHeading(tr("Sees through"));
        for (const auto &[id, title] : sensors)
            m_rows.addValue(
                title, xml::fields::boolean({}),
                fitting.child("SensorLinks").child("SensorLink", "SensorId", id) ? "true" : "false", fitting,
                [sensor = id](const Project &, const Element &own, const std::string &text) {
                    return authoring::setSensorLink(own, sensor, text == "true");
                });
        if (const std::vector<Element> choices = fitting.child("Profiles").children(); choices.size() == 1)
            addSharedSettings({type, std::string(choices.front().value("Name"))});
    }

    void addUsesOf(const ProfileEntry &profile)
    {
        std::vector<Element> users;
        for (const openpass::Mention &use : authoring::usesOfProfile(m_project, profile)) {
            if (const Element user = userOf(m_project, use); std::ranges::count(users, user) == 0)
                users.push_back(user);
        }
        m_rows.addHeading(users.empty()            ? tr("Not used")
                          : users.size() > maxUses ? tr("Used by %1, such as").arg(users.size())
                                                   : tr("Used by"));
        users.resize(std::min(users.size(), maxUses));
        for (const Element &user : users) {
            const auto [title, kind] = describeUser(user);
            m_rows.addLink(title, kind, user);
        }
    }

    void addCatalog()
    {
        m_form = {.title = toQt(m_project.profilesFile.filename().string()),
                  .kind = tr("Profiles"),
                  .note = tr("An agent profile draws a driver and a vehicle, and a vehicle draws its "
                             "components. Select an entity to give it one."),
                  .commands = {"profiles.new", "profiles.blueprint"}};
        m_rows.addHeading(ProfileWords::plural(ProfileKind::Agent));
        for (const ProfileEntry &entry : authoring::profilesOf(m_project)) {
            if (entry.kind() == ProfileKind::Agent && m_form.rows.size() < maxUses)
                m_rows.addLink(toQt(entry.name), {}, entry.element);
        }
    }

    void addLegacyEntity(const Element &object)
    {
        m_form = {.title = toQt(object.value("name")), .kind = tr("Entity"), .sources = {object.location()}};
        for (const Element &block :
             authoring::rootOf(object).child("Storyboard").child("Init").descendants("Private")) {
            if (block.value("object") != object.value("name"))
                continue;
            for (const Element &action : block.children())
                m_rows.addTree(action);
        }
    }

    void addOther(const Element &element)
    {
        const std::string_view name = element.value("name");
        m_form = {element.parent() ? (name.empty() ? labelOf(element.name()) : toQt(name))
                                   : toQt(element.file().filename().string()),
                  openpass::isConfiguration(element) ? tr("Experiment") : tr("line %1").arg(element.line())};
        if (const Element above = element.parent()) {
            m_form.above = authoring::refTo(above);
            m_form.aboveTitle = labelOf(above.name());
            m_rows.addTree(element);
            return;
        }
        m_form.sources.insert(element.location());
        for (const Element &child : element.children()) {
            if (!child.firstChild() && openpass::isConfiguration(element))
                m_rows.addSpot(labelOf(child.name()), {child});
            else if (m_form.rows.size() < 10 * maxUses)
                m_rows.addLink(labelOf(child.name()), {}, child);
        }
    }

    const Project &m_project;
    Form m_form;
    SettingRows m_rows;
};

} // namespace

std::optional<Form> profileFormFor(const Project &project, const ElementRef &subject)
{
    const Element element = authoring::find(project, subject);
    if (!element || !openpass::isOpenPass(element))
        return std::nullopt;
    return authoring::rootOf(element).name() == "systems" ? systemFormFor(project, element)
                                                          : ProfileFormBuilder(project).build(element);
}

} // namespace twinlane
