#include "core/openpass/ReadCatalog.h"

#include "core/agents/SystemChecks.h"
#include "core/base/Text.h"
#include "core/openpass/Directory.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/openscenario/Origins.h"
#include "core/xml/ElementPath.h"

namespace twinlane::openpass {

using xml::Element;
using xml::Fields;

namespace {

Distribution shapeOf(const Element &element, const Fields &fields)
{
    using enum Distribution::Kind;
    const std::string_view name = element.name();
    if (name == "UniformDistribution")
        return {Uniform};
    if (name == "ExponentialDistribution") {
        const double mean =
            fields.has("Lambda") ? 1 / std::max(fields.number("Lambda"), 1e-9) : fields.number("Mean");
        return {Exponential, mean, mean};
    }
    if (name == "LogNormalDistribution" && fields.has("Mu"))
        return Distribution::logNormal(std::clamp(fields.number("Mu"), -50.0, 50.0),
                                       std::clamp(fields.number("Sigma"), 0.0, 10.0));
    if (name == "GammaDistribution" && fields.has("Shape"))
        return Distribution::gamma(std::max(fields.number("Shape"), 0.0),
                                   std::max(fields.number("Scale"), 0.0));
    return {name == "NormalDistribution"  ? Normal
            : name == "GammaDistribution" ? Gamma
                                          : LogNormal,
            fields.number("Mean"), fields.number("SD")};
}

void checkBounds(const Distribution &distribution, const std::string &key, const Element &element,
                 Problems &problems)
{
    if (distribution.min > distribution.max)
        problems.blocking(Message("profile.reversed-bounds",
                                  "the bounds of %1 are reversed: its least value is above its greatest"),
                          element.location(), {key});
}

void reportNegative(const std::string &spread, const std::string &key, const Element &element,
                    Problems &problems)
{
    problems.blocking(Message("profile.negative-spread", "the %1 of %2 is negative"), element.location(),
                      {spread, key});
}

void reportNoNumber(const std::string &key, const std::string &text, const Element &element,
                    Problems &problems)
{
    problems.blocking(Message("profile.no-number", "%1 is '%2', which is not a number"), element.location(),
                      {key, text});
}

/// Of a system's component.
Setting readParameter(const Element &parameter, Problems &problems)
{
    const Element value = parameter.child("value");
    Setting setting{
        .key = textIn(parameter.child("id")), .text = textIn(value), .where = parameter.location()};
    if (!value.child("mean"))
        return setting;
    const auto part = [&](const char *name, double fallback) {
        const std::optional<double> number = parseTypedNumber(value.child(name).text());
        if (!number && value.child(name))
            reportNoNumber(name, textIn(value.child(name)), value.child(name), problems);
        return number.value_or(fallback);
    };
    const Distribution distribution{.mean = part("mean", 0),
                                    .deviation = part("sd", 0),
                                    .min = part("min", -infinity),
                                    .max = part("max", infinity)};
    checkBounds(distribution, setting.key, value, problems);
    if (distribution.deviation < 0.0)
        reportNegative("sd", setting.key, value.child("sd"), problems);
    setting.distribution = distribution;
    return setting;
}

class CatalogReader
{
public:
    CatalogReader(const Element &root, const FileOpener &open, Profiles &profiles, Problems &problems)
        : m_entries(profilesIn(root)), m_open(open), m_profiles(profiles), m_problems(problems)
    {
    }

    void read()
    {
        std::set<ProfileName> seen;
        for (const ProfileEntry &entry : m_entries) {
            if (!seen.insert(entry).second)
                m_problems.error(
                    Message("profile.duplicate", "a second %1 profile is named '%2', and is left out"),
                    entry.element.location(), {entry.type, entry.name});
            else if (entry.kind() == ProfileKind::Agent)
                m_profiles.agents[entry.name] = readAgent(entry.element);
            else if (entry.kind() == ProfileKind::Vehicle)
                m_profiles.vehicles[entry.name] = readVehicle(entry.element);
            else
                m_profiles.settings[{entry.type, entry.name}] = {readSettings(entry.element, 0),
                                                                 originOf(entry.element)};
        }
    }

private:
    AgentProfile readAgent(const Element &element)
    {
        AgentProfile agent{namedSharesOf(element.child("DriverProfiles")),
                           namedSharesOf(element.child("VehicleProfiles")),
                           {},
                           textIn(element.child("VehicleModel")),
                           originOf(element)};
        if (element.value("Type") != "Static")
            return agent;
        const Element reference = element.child("System") ? element.child("System") : element;
        const Element file = m_open(reference, textIn(reference.child("File")));
        const std::string id = textIn(reference.child("Id"));
        for (const Element &system : file.children("system")) {
            if (textIn(system.child("id")) == id && !agent.system)
                agents::checkSystem(agent.system.emplace(readSystem(system, m_problems)), false, m_problems);
        }
        if (file && !agent.system)
            m_problems.blocking(Message("profile.no-system", "%1 has no system with the id '%2'"),
                                reference.location(), {file.file().filename().string(), id});
        return agent;
    }

    VehicleProfile readVehicle(const Element &element)
    {
        VehicleProfile vehicle{.model = std::string(element.child("Model").value("Name")),
                               .origin = originOf(element)};
        for (const Element &sensor : element.child("Sensors").children("Sensor")) {
            SensorMount mount = readMount(sensor, m_problems);
            if (vehicle.sensors.size() == maxSensors)
                throw Refusal(
                    Message("profile.too-many-sensors", "the vehicle has more sensors than the limit of %1"),
                    sensor.location(), {std::to_string(maxSensors)});
            if (std::ranges::count(vehicle.sensors, mount.id, &SensorMount::id) > 0)
                m_problems.error(
                    Message("profile.duplicate-sensor", "a second sensor has the id %1, and is left out"),
                    sensor.location(), {std::to_string(mount.id)});
            else
                vehicle.sensors.push_back(std::move(mount));
        }
        for (const Element &component : element.child("Components").children("Component")) {
            Fitting &fitting =
                vehicle.fittings.emplace_back(Fitting{std::string(component.value("Type")),
                                                      namedSharesOf(component.child("Profiles")),
                                                      {},
                                                      originOf(component)});
            for (const Element &link : component.child("SensorLinks").children("SensorLink")) {
                const int id = fitting.sensors.emplace_back(Fields(link, m_context).integer("SensorId"));
                if (std::ranges::count(vehicle.sensors, id, &SensorMount::id) == 0)
                    m_problems.error(Message("profile.no-sensor",
                                             "the link is to sensor %1, which the vehicle does not have"),
                                     link.location(), {std::to_string(id)});
            }
        }
        return vehicle;
    }

    /// A <Reference> stands for the settings of the profile that it names.
    Settings readSettings(const Element &holder, int depth)
    {
        constexpr int deepest = 8;
        constexpr std::size_t most = 100'000;
        Settings settings;
        for (const Element &element : holder.children()) {
            if (depth > deepest || ++m_settingCount > most)
                throw Refusal(Message("profile.too-deep",
                                      "lists and references nest beyond the limit of %1 levels or "
                                      "%2 values; a profile may refer to itself"),
                              element.location(), {std::to_string(deepest), std::to_string(most)});
            if (const std::optional<Mention> reference =
                    element.name() == "Reference" ? mentionAt(element) : std::nullopt) {
                const auto entry = std::ranges::find_if(
                    m_entries, [&](const ProfileName &name) { return name == *reference; });
                for (Setting &setting :
                     readSettings(entry == m_entries.end() ? Element() : entry->element, depth + 1).all)
                    settings.put(std::move(setting));
                continue;
            }
            Setting setting{.key = std::string(element.value(element.name() == "List" ? "Name" : "Key")),
                            .text = std::string(element.value("Value")),
                            .where = element.location()};
            if (isDistribution(element))
                setting.distribution = readDistribution(element, m_problems);
            else if (element.name() == "Double" && !parseTypedNumber(setting.text)
                     && asciiLowercase(setting.text) != "inf")
                reportNoNumber(setting.key, setting.text, element, m_problems);
            for (const Element &item : element.children("ListItem"))
                setting.items.push_back(readSettings(item, depth + 1));
            if (setting.key == "TrajectoryFile" && !setting.text.empty())
                readTrajectory(m_open(element, setting.text), std::string(trimmed(setting.text)));
            settings.put(std::move(setting));
        }
        return settings;
    }

    void readTrajectory(const Element &root, const std::string &name)
    {
        TrajectoryFile file;
        for (const Element &element : root.children("TrajectoryCoordinate")) {
            const Fields fields(element, m_context);
            const bool isInWorld = fields.has("X");
            const Waymark mark{fields.number("Time") / 1000,
                               {fields.number(isInWorld ? "X" : "S"), fields.number(isInWorld ? "Y" : "T")},
                               fields.number(isInWorld ? "Yaw" : "Hdg")};
            if (file.marks.empty())
                file.frame = isInWorld             ? TrajectoryFile::Frame::World
                             : mark.point.x == 0.0 ? TrajectoryFile::Frame::RoadFromStart
                                                   : TrajectoryFile::Frame::Road;
            if (file.marks.empty() || mark.seconds > file.marks.back().seconds)
                file.marks.push_back(mark);
            else
                m_problems.error(Message("profile.trajectory-order",
                                         "the point's time is not after the one before, so it is left out"),
                                 element.location());
        }
        if (file.marks.size() > 1)
            m_profiles.trajectories[name] = std::move(file);
        else if (root)
            m_problems.blocking(
                Message("profile.trajectory-short", "the trajectory has fewer than two points"),
                root.location());
    }

    std::vector<ProfileEntry> m_entries;
    const FileOpener &m_open;
    Profiles &m_profiles;
    Problems &m_problems;
    xml::ReadContext m_context{&schema(), &m_problems};
    std::size_t m_settingCount = 0;
};

} // namespace

NamedShares namedSharesOf(const Element &list)
{
    const ShareList found = sharesOf(list);
    const std::vector<double> weights = found.weights();
    NamedShares shares;
    for (std::size_t i = 0; i < weights.size(); ++i)
        shares.add(found.items[i].name.text(), weights[i]);
    return shares;
}

bool isDistribution(const Element &element)
{
    return element.name().ends_with("Distribution") && schema().kindOf(element);
}

Distribution readDistribution(const Element &element, Problems &problems)
{
    const xml::ReadContext context{&schema(), &problems};
    const Fields fields(element, context);
    Distribution distribution = shapeOf(element, fields);
    const bool isUniform = distribution.kind == Distribution::Kind::Uniform;
    distribution.min = fields.optionalNumber("Min").value_or(isUniform ? 0.0 : -infinity);
    distribution.max = fields.optionalNumber("Max").value_or(isUniform ? distribution.min : infinity);
    const std::string key(element.value("Key"));
    checkBounds(distribution, key, element, problems);
    for (const char *spread : {"SD", "Sigma", "Lambda", "Shape", "Scale"}) {
        if (parseTypedNumber(element.value(spread)).value_or(0.0) < 0.0)
            reportNegative(spread, key, element, problems);
    }
    return distribution;
}

SensorMount readMount(const Element &sensor, Problems &problems)
{
    const xml::ReadContext context{&schema(), &problems};
    const Fields position(sensor.child("Position"), context);
    const Element profile = sensor.child("Profile");
    return {Fields(sensor, context).integer("Id"),
            {{position.number("Longitudinal"), position.number("Lateral"), position.number("Height")},
             position.number("Yaw"),
             position.number("Pitch"),
             position.number("Roll")},
            std::string(profile.value("Type")),
            std::string(profile.value("Name")),
            originOf(sensor),
            std::string(sensor.child("Position").value("Name"))};
}

System readSystem(const Element &system, Problems &problems)
{
    constexpr std::size_t maxWires = 4 * maxComponents;
    if (system.child("components").children().size() > maxComponents
        || system.descendants("target").size() > maxWires)
        throw Refusal(
            Message("system.too-large", "the system is beyond the limit of %1 components and %2 connections"),
            system.location(), {std::to_string(maxComponents), std::to_string(maxWires)});
    xml::PathCache paths;
    const auto origin = [&paths](const Element &element) {
        return Origin{{element.file().string(), paths.of(element)}, element.line()};
    };
    System read{.origin = origin(system)};
    for (const Element &element : system.child("components").children("component")) {
        const Element schedule = element.child("schedule");
        const auto timeIn = [&](const char *name, double fallback) {
            return fromSeconds(numberIn(schedule.child(name), fallback, problems) / 1000);
        };
        System::Component &component = read.components.emplace_back(
            System::Component{textIn(element.child("id")),
                              textIn(element.child("library")),
                              static_cast<int>(numberIn(schedule.child("priority"), 0, problems)),
                              timeIn("offset", 0),
                              timeIn("cycle", 100),
                              timeIn("response", 0),
                              {},
                              origin(element)});
        for (const Element &parameter : element.child("parameters").children("parameter"))
            component.settings.put(readParameter(parameter, problems));
    }
    for (const Element &connection : system.child("connections").children("connection")) {
        const auto portIn = [&](const Element &end, const char *name) {
            return System::Port{textIn(end.child("component")),
                                static_cast<int>(numberIn(end.child(name), 0, problems))};
        };
        for (const Element &target : connection.children("target"))
            read.wires.push_back(
                {portIn(connection.child("source"), "output"), portIn(target, "input"), origin(target)});
    }
    return read;
}

void readCatalog(const Element &root, const FileOpener &open, Profiles &profiles, Problems &problems)
{
    CatalogReader(root, open, profiles, problems).read();
}

} // namespace twinlane::openpass
