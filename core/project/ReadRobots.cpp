#include "core/project/ReadRobots.h"

#include "core/agents/Library.h"
#include "core/base/Text.h"
#include "core/openscenario/Origins.h"
#include "core/profiles/Profiles.h"
#include "core/xml/Fields.h"

namespace twinlane {

namespace {

using agents::Library;
using xml::Element;

constexpr std::string_view commandSource = "CommandSource"; ///< Every robot has one.

/// Scans go to all who take them, and commands from each part to the next that takes them.
void wire(System &system, Problems &problems)
{
    std::map<agents::SignalType, System::Port> sources;
    for (const System::Component &component : system.components) {
        const Library &library = *agents::findLibrary(component.library);
        for (const agents::Port &input : library.inputs) {
            if (const auto source = sources.find(input.type); source != sources.end())
                system.wires.push_back({source->second, {component.id, input.number}, component.origin});
            else if (input.type == agents::SignalType::Scan)
                problems.error(Message("robot.no-lidar", "<%1> does nothing, since the robot has no <Lidar>"),
                               component.origin.where(), {component.id});
        }
        for (const agents::Port &output : library.outputs)
            sources[output.type] = {component.id, output.number};
    }
}

System readSystem(const Element &profile, Problems &problems)
{
    const xml::ReadContext context{&projectSchema(), &problems};
    const Time controlPeriod = fromSeconds(xml::Fields(profile, context).number("controlPeriod"));
    System system{.origin = originOf(profile)};
    bool hasDrive = false;
    for (const Library &library : agents::robotLibraries()) {
        const std::string name(library.names.front());
        const Element element = profile.child(name);
        const bool isDrive = library.role == agents::Role::Dynamics;
        if (!element && name != commandSource)
            continue;
        if (profile.children(name).size() > 1 || (isDrive && std::exchange(hasDrive, true)))
            problems.error(Message("robot.twice", "a robot has only one part like <%1>"),
                           profile.children(name).back().location(), {name});
        System::Component component{.id = name,
                                    .library = name,
                                    .priority = -static_cast<int>(system.components.size()),
                                    .cycle = isDrive ? Time(1) : controlPeriod,
                                    .origin = originOf(element ? element : profile)};
        for (const xml::Field &field : library.parameters)
            component.settings.put(
                {std::string(field.name), formatNumber(xml::Fields(element, context).number(field.name))});
        if (library.parameter("period"))
            component.cycle = fromSeconds(component.settings.number("period", 1));
        system.components.push_back(std::move(component));
    }
    if (!hasDrive)
        problems.blocking(
            Message("robot.no-drive", "a robot needs a <DifferentialDrive> or an <AckermannDrive>"),
            profile.location());
    for (const Element &child : profile.children()) {
        if (!projectSchema().kindOf(profile)->slotOf(child.name()))
            reportUnknown(child, problems);
    }
    wire(system, problems);
    return system;
}

void cast(const Element &robot, const std::set<std::string> &known, Scenario &scenario, Profiles &profiles,
          Problems &problems)
{
    const std::string name(robot.value("entity"));
    const std::string profile(robot.value("profile"));
    const AgentId entity = scenario.findEntity(name);
    if (!entity) {
        problems.error(
            Message("profile.unknown-entity", "the scenario has no entity '%1' to give a profile to"),
            robot.location(), {name});
    } else if (!known.contains(profile)) {
        problems.blocking(Message("robot.unknown-profile", "there is no robot profile '%1'"),
                          robot.location(), {profile});
    } else {
        std::erase_if(profiles.castings,
                      [entity](const Casting &casting) { return casting.entity == entity; });
        profiles.castings.push_back({entity, profile, true});
        scenario.entities[entity.index()].body.kind = AgentKind::Robot;
    }
}

} // namespace

std::vector<xml::ElementKind> robotElements()
{
    using namespace xml::fields;
    std::vector<xml::ElementKind> kinds{
        {"Robots", {}, {"RobotProfile", "Robot"}},
        {"Robot", {text("entity", xml::Reference::Entity), text("profile", xml::Reference::RobotProfile)}},
        {"RobotProfile",
         {declaring(xml::Reference::RobotProfile), seconds("controlPeriod").within(0.001, 1).orElse("0.05")},
         {oneOf({"DifferentialDrive", "AckermannDrive"}), maybe("Lidar"), maybe("Odometry"), maybe("Gnss"),
          maybe("EmergencyStop"), maybe("WallController")}},
    };
    for (const Library &library : agents::robotLibraries()) {
        if (library.names.front() != commandSource)
            kinds.push_back({library.names.front(), library.parameters});
    }
    return kinds;
}

void readRobots(const Element &robots, Project &project)
{
    if (!robots)
        return;
    Profiles profiles = project.profiles ? *project.profiles : Profiles();
    Scenario scenario = *project.scenario;
    std::set<std::string> known;
    for (const Element &profile : robots.children("RobotProfile")) {
        const std::string name(profile.value("name"));
        if (profiles.agents
                .try_emplace(name, AgentProfile{.system = readSystem(profile, project.problems),
                                                .origin = originOf(profile)})
                .second)
            known.insert(name);
        else
            project.problems.error(Message("robot.same-name", "another profile is named '%1' already"),
                                   profile.location(), {name});
    }
    for (const Element &child : robots.children()) {
        if (child.name() == "Robot")
            cast(child, known, scenario, profiles, project.problems);
        else if (child.name() != "RobotProfile")
            reportUnknown(child, project.problems);
    }
    project.scenario = std::make_shared<Scenario>(std::move(scenario));
    project.runProfiles = std::make_shared<Profiles>(std::move(profiles));
}

} // namespace twinlane
