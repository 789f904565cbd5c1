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

/// What gives the entity its place: the vehicle at the head of its train, or else itself.
AgentId headOf(AgentId entity, const Scenario &scenario)
{
    for (std::size_t links = 0; links < scenario.entities.size(); ++links) { // A ring has no head.
        const auto tractor = std::ranges::find(scenario.entities, entity, &Entity::trailer);
        if (tractor == scenario.entities.end())
            break;
        entity = AgentId(static_cast<std::size_t>(tractor - scenario.entities.begin()));
    }
    return entity;
}

} // namespace

std::vector<StoryElementId> initOrder(const Scenario &scenario)
{
    const auto stage = [&](StoryElementId id) { return stageOf(scenario[id].action); };
    std::vector<StoryElementId> order;
    std::vector<StoryElementId> global;
    std::vector<std::vector<StoryElementId>> waiting(scenario.entities.size()); // The next is at the back.
    for (const StoryElementId id : scenario.init) {
        const AgentId subject = subjectOf(scenario[id]);
        (subject ? waiting[subject.index()] : global).push_back(id);
    }
    for (std::vector<StoryElementId> &own : waiting) {
        std::ranges::stable_sort(own, {}, stage);
        std::ranges::reverse(own);
    }

    // An entity is busy while it waits for another. Where two wait for each other, the earlier stage goes
    // first.
    std::vector<bool> isBusy(waiting.size());
    const auto schedule = [&](const auto &self, AgentId entity) -> void {
        isBusy[entity.index()] = true;
        for (std::vector<StoryElementId> &own = waiting[entity.index()]; !own.empty(); own.pop_back()) {
            const AgentId named = anchorOf(scenario[own.back()].action);
            const AgentId anchor = named ? headOf(named, scenario) : entity;
            if (!isBusy[anchor.index()])
                self(self, anchor);
            else if (anchor != entity && stage(waiting[anchor.index()].back()) <= stage(own.back()))
                break;
            order.push_back(own.back());
        }
        isBusy[entity.index()] = false;
    };
    for (const StoryElementId id : scenario.init) {
        if (const AgentId subject = subjectOf(scenario[id]))
            schedule(schedule, subject);
    }
    order.insert(order.end(), global.begin(), global.end());
    return order;
}

} // namespace twinlane
