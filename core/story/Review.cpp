#include "core/story/Review.h"

#include "core/base/Text.h"
#include "core/story/Placing.h"
#include "core/story/Routes.h"
#include "core/world/Collisions.h"

namespace twinlane {

namespace {

bool isPlacedLater(const Scenario &scenario, AgentId entity)
{
    return std::ranges::any_of(scenario.elements, [&](const StoryElement &element) {
        const auto *presence = std::get_if<PresenceAction>(&element.action);
        return presence && std::ranges::count(presence->entities, entity) > 0;
    });
}

bool isOffRoad(const RoadNetwork &network, const Pose &pose)
{
    return !network.roads().empty() && !trackUnder(network, pose, true);
}

void reviewEntities(const Scenario &scenario, const World &world, Problems &problems)
{
    for (std::size_t i = 0; i < world.agents.size(); ++i) {
        const Entity &entity = scenario.entities[i];
        const Agent &agent = world.agents[i];
        if (!agent.present && !isPlacedLater(scenario, AgentId(i)))
            problems.warning(Message("story.unplaced", "'%1' has no position at the start"),
                             entity.origin.where(), {entity.name});
        // Whoever has a trajectory, or is on foot, may well mean to be there.
        if (agent.present && isVehicle(agent.body.kind) && !agent.path
            && isOffRoad(*world.network, agent.pose)) {
            problems.add({Severity::Warning,
                          Message("story.starts-off-road", "'%1' starts off the road"),
                          entity.origin.where(),
                          {entity.name},
                          agent.pose.position});
        }
    }
    for (const auto &[first, second] : findCollisions(world)) {
        problems.add({Severity::Warning,
                      Message("story.overlap", "'%1' and '%2' overlap at the start"),
                      scenario[second].origin.where(),
                      {scenario[first].name, scenario[second].name},
                      world[second].pose.position});
    }
}

void reviewAction(const StoryElement &element, const World &world, Problems &problems)
{
    const auto *route = std::get_if<RouteAction>(&element.action);
    if (route && route->itinerary.waypoints.size() > 1 && !route->itinerary.anchor())
        std::ignore = planRoute(route->itinerary, world);
    const auto *teleport = std::get_if<TeleportAction>(&element.action);
    if (teleport && !teleport->position.anchor()) {
        if (const Pose pose = resolve(teleport->position, world).pose; isOffRoad(*world.network, pose)) {
            problems.add({Severity::Warning,
                          Message("story.position-off-road", "the position is off the road"),
                          element.origin.where(),
                          {},
                          pose.position});
        }
    }
}

} // namespace

Problems reviewStart(const Scenario &scenario, const World &world)
{
    Problems problems;
    reviewEntities(scenario, world, problems);
    for (const StoryElement &element : scenario.elements) {
        try {
            if (element.parent)
                reviewAction(element, world, problems);
        } catch (const Refusal &refusal) {
            problems.error(refusal.problem().message, element.origin.where(), refusal.problem().arguments);
        }
    }
    return problems;
}

Problems reviewEnd(const Scenario &scenario, const std::vector<StoryStatus> &statuses, Time end)
{
    Problems problems;
    for (std::size_t i = 0; i < statuses.size(); ++i) {
        const StoryElement &element = scenario.elements[i];
        if (!element.startTrigger || statuses[i].hasStarted || !statuses[element.parent.index()].hasStarted)
            continue;
        problems.warning(
            element.level == StoryLevel::Act
                ? Message("story.act-never-started", "the act '%1' never started in this run of %2 s")
                : Message("story.never-fired", "the event '%1' never fired in this run of %2 s"),
            element.origin.where(), {element.name, formatRounded(toSeconds(end), 2)});
    }
    return problems;
}

} // namespace twinlane
