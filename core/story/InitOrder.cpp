#include "core/story/InitOrder.h"

#include "core/base/Overloaded.h"

namespace twinlane {

namespace {

AgentId anchorOf(const Action &action)
{
    return std::visit(Overloaded{
                          [](const TeleportAction &teleport) { return teleport.position.anchor(); },
                          [](const LongitudinalDistanceAction &distance) { return distance.entity; },
                          [](const auto &other) {
                              if constexpr (requires { other.relativeTo; })
                                  return other.relativeTo;
                              else
                                  return AgentId();
                          },
                      },
                      action);
}

} // namespace

std::vector<StoryElementId> initOrder(const Scenario &scenario)
{
    std::vector<StoryElementId> order;
    std::vector<std::vector<StoryElementId>> waiting(scenario.entities.size());
    for (const StoryElementId id : scenario.init)
        (scenario[id].actors.empty() ? order : waiting[scenario[id].actors.front().index()]).push_back(id);

    // Taking an entity's actions out of `waiting` first is what ends a cycle.
    const auto schedule = [&](const auto &self, AgentId entity) -> void {
        std::vector<StoryElementId> own;
        own.swap(waiting[entity.index()]);
        std::ranges::stable_sort(own, {}, [&](StoryElementId id) {
            const Action &action = scenario[id].action;
            const auto *speed = std::get_if<SpeedAction>(&action);
            return std::pair(!std::holds_alternative<TeleportAction>(action),
                             !speed || speed->dynamics.shape != Shape::Step);
        });
        for (const StoryElementId id : own) {
            if (const AgentId anchor = anchorOf(scenario[id].action))
                self(self, anchor);
            order.push_back(id);
        }
    };
    for (const StoryElementId id : scenario.init) {
        for (const AgentId entity : scenario[id].actors)
            schedule(schedule, entity);
    }
    return order;
}

} // namespace twinlane
