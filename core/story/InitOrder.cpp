#include "core/story/InitOrder.h"

#include "core/base/Overloaded.h"

namespace twinlane {

namespace {

AgentId anchorOf(const Action &action)
{
    return std::visit(
        Overloaded{
            [](const TeleportAction &teleport) { return teleport.position.anchor(); },
            [](const PresenceAction &adding) { return adding.position.value_or(Position()).anchor(); },
            [](const FollowTrajectoryAction &follow) { return follow.trajectory.anchor(); },
            [](const RouteAction &route) { return route.itinerary.anchor(); },
            [](const DistanceAction &distance) { return distance.entity; },
            [](const SynchronizeAction &synchronize) { return synchronize.master; },
            [](const SpeedAction &speed) { return speed.target.relativeTo; },
            [](const auto &other) {
                if constexpr (requires { other.relativeTo; })
                    return other.relativeTo;
                else
                    return AgentId();
            },
        },
        action);
}

/// The entity that the action sets up. Null for any other global action.
AgentId subjectOf(const StoryElement &element)
{
    if (const auto *presence = std::get_if<PresenceAction>(&element.action);
        presence && presence->position && !presence->entities.empty())
        return presence->entities.front();
    return element.actors.empty() ? AgentId() : element.actors.front();
}

/// Places come first, then the speeds that take no time, and then what starts from those.
int stageOf(const Action &action)
{
    if (std::holds_alternative<TeleportAction>(action) || std::holds_alternative<PresenceAction>(action))
        return 0;
    const auto *speed = std::get_if<SpeedAction>(&action);
    return speed && speed->dynamics.shape == Shape::Step ? 1 : 2;
}

} // namespace

std::vector<StoryElementId> initOrder(const Scenario &scenario)
{
    std::vector<StoryElementId> order;
    std::vector<StoryElementId> global;
    std::vector<std::vector<StoryElementId>> waiting(scenario.entities.size());
    for (const StoryElementId id : scenario.init) {
        const AgentId subject = subjectOf(scenario[id]);
        (subject ? waiting[subject.index()] : global).push_back(id);
    }

    // Taking an entity's actions out of `waiting` first is what ends a cycle.
    const auto schedule = [&](const auto &self, AgentId entity) -> void {
        std::vector<StoryElementId> own;
        own.swap(waiting[entity.index()]);
        std::ranges::stable_sort(own, {}, [&](StoryElementId id) { return stageOf(scenario[id].action); });
        for (const StoryElementId id : own) {
            if (const AgentId anchor = anchorOf(scenario[id].action))
                self(self, anchor);
            order.push_back(id);
        }
    };
    for (const StoryElementId id : scenario.init) {
        if (const AgentId subject = subjectOf(scenario[id]))
            schedule(schedule, subject);
    }
    order.insert(order.end(), global.begin(), global.end());
    return order;
}

} // namespace twinlane
