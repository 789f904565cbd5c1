#include "core/calibration/Robots.h"

#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/profiles/Profiles.h"
#include "core/sim/Simulation.h"
#include "core/xml/Fields.h"

namespace twinlane::calibration {

namespace {

struct RobotElements {
    std::string name;
    xml::Element profile;
    xml::Element drive;
};

RobotElements findRobot(const Project &project, std::string name)
{
    const xml::Element robots = project.documents.root(project.mainFile).child("Robots");
    const SourceLocation where{project.mainFile.string()};
    if (!robots || !robots.child("Robot"))
        throw Refusal(Message("calibration.no-robots", "the project has no robot to calibrate"), where);
    if (name.empty())
        name = robots.child("Robot").value("entity");
    std::optional<std::string> profileName;
    for (const xml::Element &robot : robots.children("Robot")) {
        if (robot.value("entity") == name)
            profileName = robot.value("profile");
    }
    for (const xml::Element &profile : robots.children("RobotProfile")) {
        for (const char *kind : {"DifferentialDrive", "AckermannDrive"}) {
            if (profileName == profile.value("name") && profile.child(kind))
                return {name, profile, profile.child(kind)};
        }
    }
    throw Refusal(Message("calibration.unknown-robot", "the project has no robot '%1' with a drive"), where,
                  {name});
}

double frictionAtStart(const Project &project)
{
    RunInputs inputs = project.runInputs({});
    inputs.traffic = std::make_shared<TrafficSettings>();
    const double drawn = inputs.profiles && inputs.profiles->experiment
                             ? inputs.profiles->experiment->drawEnvironment(inputs.seed).friction
                             : 1.0;
    Simulation simulation(std::move(inputs));
    simulation.beginStep();
    return drawn * simulation.world().weather.friction();
}

} // namespace

Twin twinOf(const Project &project, const std::string &robot)
{
    const RobotElements found = findRobot(project, robot);
    Problems reportedOnLoading;
    const xml::ReadContext context{&projectSchema(), &reportedOnLoading};
    const xml::Fields drive(found.drive, context);
    Chassis chassis{.mass = drive.number("mass"), .wheelRadius = drive.number("wheelRadius")};
    for (const Attribute &attribute : attributes)
        chassis.*attribute.member = drive.number(attribute.name);
    return {found.name,
            std::string(found.profile.value("name")),
            chassis,
            toSeconds(project.settings.step),
            xml::Fields(found.profile, context).number("controlPeriod"),
            frictionAtStart(project)};
}

authoring::Change changeOf(const Project &project, const Calibration &calibration)
{
    const xml::Element drive = findRobot(project, calibration.twin.name).drive;
    authoring::Change change;
    for (const Attribute &attribute : attributes) {
        const double value = calibration.after.chassis.*attribute.member;
        if (value != calibration.before.chassis.*attribute.member)
            change.add(authoring::setText(drive, attribute.name, formatNumber(value)));
    }
    return change;
}

} // namespace twinlane::calibration
