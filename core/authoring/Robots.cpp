#include "core/authoring/Robots.h"

#include "core/authoring/Names.h"
#include "core/authoring/ProfileParts.h"
#include "core/base/Text.h"
#include "core/profiles/Profiles.h"
#include "core/xml/Editing.h"
#include "core/xml/Tree.h"

namespace twinlane::authoring {

namespace {

using xml::Element;

Element robotsOf(const Project &project)
{
    return project.documents.root(project.mainFile).child("Robots");
}

Change withRobots(const Project &project, const std::function<void(xml::Tree &)> &alter)
{
    if (const Element robots = robotsOf(project))
        return rewritten(robots, alter);
    const Element root = project.documents.root(project.mainFile);
    xml::Tree tree{"Robots"};
    alter(tree);
    Change change;
    if (!tree.children.empty())
        change.add(root, xml::insertChild(root, tree, projectSchema()));
    return change;
}

void cast(xml::Tree &robots, const std::string &entity, const std::string &profile)
{
    const auto old = std::ranges::find_if(robots.children, [&](const xml::Tree &child) {
        return child.name == "Robot" && xml::valueOf(child, "entity") == entity;
    });
    if (old == robots.children.end() && !profile.empty())
        xml::addChild(robots, {"Robot", {{"entity", entity}, {"profile", profile}}}, projectSchema());
    else if (!profile.empty())
        xml::set(*old, "profile", profile);
    else if (old != robots.children.end())
        robots.children.erase(old);
}

} // namespace

Element robotProfileOf(const Project &project, const std::string &entity)
{
    const Element robot = robotsOf(project).child("Robot", "entity", entity);
    return robot ? robotsOf(project).child("RobotProfile", "name", robot.value("profile")) : Element();
}

std::vector<std::string> robotProfileNames(const Project &project)
{
    std::vector<std::string> names;
    for (const Element &profile : robotsOf(project).children("RobotProfile"))
        names.emplace_back(profile.value("name"));
    return names;
}

Change makeRobot(const Project &project, const std::string &entity, const std::string &profile)
{
    return withRobots(project, [&](xml::Tree &robots) { cast(robots, entity, profile); });
}

Change makeNewRobot(const Project &project, const std::string &entity, const Box &body)
{
    std::set<std::string> taken;
    for (const auto &[name, profile] :
         project.runProfiles ? project.runProfiles->agents : std::map<std::string, AgentProfile>())
        taken.insert(name);
    const std::string name = freeName(taken, entity);
    const xml::Tree profile{"RobotProfile",
                            {{"name", name}},
                            {{"DifferentialDrive",
                              {{"track", formatRounded(std::max(0.85 * body.width, 0.05), 2)},
                               {"maxTorque", "40"},
                               {"brakeTorque", "40"}}},
                             {"Lidar",
                              {{"x", formatRounded(body.bounds().max.x, 2)},
                               {"z", formatRounded(std::clamp(0.9 * body.height, 0.05, 1.0), 2)}}},
                             {"Odometry"},
                             {"Gnss"},
                             {"EmergencyStop"}}};
    return withRobots(project, [&](xml::Tree &robots) {
        xml::addChild(robots, profile, projectSchema());
        cast(robots, entity, name);
    });
}

Change addRobotPart(const Element &profile, const std::string &part)
{
    const xml::Slot *slot = projectSchema().kindOf(profile)->slotOf(part);
    const std::vector<Element> rivals = slot ? slot->occupants(profile) : std::vector<Element>();
    Change change;
    if (rivals.empty()) {
        change.add(profile, xml::insertChild(profile, {part}, projectSchema()));
    } else if (rivals.front().name() != part) {
        xml::Tree other{part, xml::copyOf(rivals.front()).attributes};
        std::erase_if(other.attributes, [&](const auto &attribute) {
            return !projectSchema().kindNamed(part).field(attribute.first);
        });
        change.add(profile, xml::replaceElement(rivals.front(), other));
    }
    return change;
}

} // namespace twinlane::authoring
