#include "core/story/Review.h"

#include "core/base/Overloaded.h"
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

/// Where the position is throughout the run. Nothing if that depends on an entity; throws if it is nowhere.
std::optional<Pose> fixedPose(const Position &position, const World &world)
{
    return position.anchor() ? std::nullopt : std::optional(resolve(position, world).pose);
}

void reviewAction(const StoryElement &element, const World &world, Problems &problems)
{
    const auto expectOnRoad = [&](const Position &position) {
        if (const std::optional<Pose> pose = fixedPose(position, world);
            pose && isOffRoad(*world.network, *pose)) {
            problems.add({Severity::Warning,
                          Message("story.position-off-road", "the position is off the road"),
                          element.origin.where(),
                          {},
                          pose->position});
        }
    };
    std::visit(Overloaded{
                   [&](const RouteAction &route) {
                       if (!route.itinerary.waypoints.empty() && !route.itinerary.anchor())
                           std::ignore = planRoute(route.itinerary, world);
                   },
                   [&](const TeleportAction &teleport) { expectOnRoad(teleport.position); },
                   [&](const PresenceAction &presence) {
                       if (presence.position)
                           expectOnRoad(*presence.position);
                   },
                   [&](const SynchronizeAction &meeting) {
                       expectOnRoad(meeting.target);
                       expectOnRoad(meeting.masterTarget);
                   },
                   [&](const TrafficAction &traffic) {
                       if (const auto *source = std::get_if<TrafficSource>(&traffic.what))
                           expectOnRoad(source->position);
                       else if (const auto *sink = std::get_if<TrafficSink>(&traffic.what))
                           expectOnRoad(sink->position);
                   },
                   [](const auto &) {},
               },
               element.action);
}

/// A condition may well measure to a place beside the road, but not to one that is nowhere.
void reviewTrigger(const Trigger &trigger, const Scenario &scenario, const World &world)
{
    const auto review = [&](const auto &test) {
        if constexpr (requires { test.target; }) {
            if (const auto *position = std::get_if<Position>(&test.target))
                std::ignore = fixedPose(*position, world);
        }
    };
    for (const std::vector<ConditionId> &group : trigger.groups) {
        for (const ConditionId id : group)
            std::visit(review, scenario.conditions[id.index()].test);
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
            if (element.startTrigger)
                reviewTrigger(*element.startTrigger, scenario, world);
            reviewTrigger(element.stopTrigger, scenario, world);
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
