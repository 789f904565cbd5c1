#include "core/openpass/ReadConfiguration.h"

#include "core/base/Text.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/openpass/ReadCatalog.h"

namespace twinlane::openpass {

using xml::Element;

namespace {

Element either(const Element &parent, std::string_view name, std::string_view olderName)
{
    return parent.child(name) ? parent.child(name) : parent.child(olderName);
}

Shares<double> valuesOf(const Element &list, Problems &problems)
{
    const xml::ReadContext context{&schema(), &problems};
    Shares<double> shares;
    for (const Element &item : list.children()) {
        if (schema().fieldOf(item, "Probability"))
            shares.add(xml::Fields(item, context).number("Value"),
                       parseTypedNumber(item.value("Probability")).value_or(0.0));
    }
    return shares;
}

TrafficGroup groupOf(const Settings &settings)
{
    TrafficGroup group{.speed = settings.distribution("Velocity", 30.0),
                       .timeGap = settings.distribution("TGap", 3.0),
                       .homogeneity = settings.numbers("Homogeneity"),
                       .usesInnerLanes = !settings.flag("RightLaneOnly")};
    for (const Settings &item : settings.list("AgentProfiles"))
        group.agents.add(item.text("Name"), item.number("Weight", 1.0));
    return group;
}

SpawnArea areaOf(const Settings &settings)
{
    const auto numberOf = [&](std::string_view key) {
        return settings.find(key) ? std::optional(settings.number(key, 0.0)) : std::nullopt;
    };
    SpawnArea area{settings.words("Roads"),
                   {},
                   numberOf("SStart") ? numberOf("SStart") : numberOf("SCoordinate"),
                   numberOf("SEnd"),
                   numberOf("SLength")};
    for (const double lane : settings.numbers("Lanes"))
        area.lanes.push_back(static_cast<int>(std::clamp(lane, -1e6, 1e6)));
    if (!settings.all.empty())
        area.where = settings.all.front().where;
    return area;
}

std::vector<Spawner> spawnersOf(const Element &list, const Profiles &profiles, Problems &problems)
{
    std::multimap<double, Spawner, std::greater<>> byPriority;
    for (const Element &element : list.children("Spawner")) {
        const std::string library = textIn(element.child("Library"));
        const bool isPreRun = library.find("PreRunCommon") != std::string::npos;
        if (library.find("Scenario") != std::string::npos)
            continue;
        if (!isPreRun && library.find("RuntimeCommon") == std::string::npos) {
            problems.blocking(Message("spawn.unknown-library", "Twinlane has no spawner library '%1'"),
                              element.location(), {library});
            continue;
        }
        const auto profile = profiles.settings.find({"Spawner", textIn(element.child("Profile"))});
        if (profile == profiles.settings.end())
            continue;
        const Settings &settings = profile->second.settings;
        Spawner spawner{.isPreRun = isPreRun, .buffer = settings.number("MinimumSeparationBuffer", 5.0)};
        std::ranges::transform(settings.list(isPreRun ? "SpawnZones" : "SpawnPoints"),
                               std::back_inserter(spawner.areas), areaOf);
        for (const Settings &item : settings.list("TrafficGroups"))
            spawner.groups.add(groupOf(item), item.number("Weight", 1.0));
        byPriority.emplace(numberIn(element.child("Priority"), 0, problems), std::move(spawner));
    }
    std::vector<Spawner> spawners;
    for (auto &[priority, spawner] : byPriority)
        spawners.push_back(std::move(spawner));
    return spawners;
}

std::optional<std::vector<std::string>> loggedColumnsOf(const Element &root)
{
    Settings groups{
        {{"LoggingGroup_Trace", "XPosition,YPosition,YawAngle"},
         {"LoggingGroup_Visualization", "VelocityEgo,AccelerationEgo,BrakeLight,IndicatorState,LightStatus"},
         {"LoggingGroup_RoadPosition", "Road,Lane,PositionRoute,TCoordinate,AgentInFront,SecondaryLanes"},
         {"LoggingGroup_Vehicle",
          "AccelerationPedalPosition,BrakePedalPosition,Gear,EngineMoment,SteeringAngle,YawRate"},
         {"LoggingGroup_Sensor", "Sensor*"}}};
    for (const Element &vector : root.child("Observations").descendants("StringVector"))
        groups.put({std::string(vector.value("Key")), std::string(vector.value("Value"))});
    std::vector<std::string> wanted = groups.words("LoggingGroups");
    std::ranges::transform(root.descendants("LoggingGroup"), std::back_inserter(wanted), textIn);
    if (wanted.empty())
        return std::nullopt;
    std::vector<std::string> columns;
    for (const std::string &group : wanted)
        std::ranges::copy(groups.words("LoggingGroup_" + group), std::back_inserter(columns));
    return columns;
}

} // namespace

ConfigurationParts::ConfigurationParts(const Element &root)
    : experiment(either(root, "Experiment", "ExperimentConfig")),
      scenarioFile(either(root, "Scenario", "ScenarioConfig").child("OpenScenarioFile")),
      profilesFile(root.child("ProfilesCatalog")),
      environment(either(root, "Environment", "EnvironmentConfig"))
{
}

Experiment readConfiguration(const Element &root, const Profiles &profiles, Problems &problems)
{
    const ConfigurationParts parts(root);
    Experiment experiment{
        .runs = static_cast<int>(numberIn(parts.experiment.child("NumberOfInvocations"), 1, problems)),
        .timesOfDay = namedSharesOf(parts.environment.child("TimeOfDays")),
        .visibilities = valuesOf(parts.environment.child("VisibilityDistances"), problems),
        .frictions = valuesOf(parts.environment.child("Frictions"), problems),
        .weathers = namedSharesOf(parts.environment.child("Weathers")),
        .spawners = spawnersOf(root.child("Spawners"), profiles, problems),
        .loggedColumns = loggedColumnsOf(root)};
    if (const Element traffic = root.child("TrafficConfig")) {
        const auto values = [&](const char *name) {
            return valuesOf(traffic.child("TrafficParameter").child(name), problems);
        };
        experiment.traffic = {values("TrafficVolumes"),
                              values("PlatoonRates"),
                              values("Velocities"),
                              values("Homogenities"),
                              namedSharesOf(traffic.child("RegularLane")),
                              namedSharesOf(traffic.child("RightMostLane"))};
    }
    return experiment;
}

} // namespace twinlane::openpass
