#include "core/scenario/Scenario.h"

namespace twinlane {

std::string_view nameOf(StoryLevel level)
{
    constexpr std::array names{"storyboard", "story", "act", "maneuverGroup", "maneuver", "event", "action"};
    static_assert(names.size() == static_cast<std::size_t>(StoryLevel::Action) + 1);
    return names.at(static_cast<std::size_t>(level));
}

bool isPrivate(const Action &action)
{
    return action.index() < Action(PresenceAction()).index(); // The global ones come last.
}

Time SignalProgram::startOf(std::size_t phase) const
{
    Time start{};
    for (std::size_t i = 0; i < phase; ++i)
        start += phases[i].duration;
    return start;
}

std::optional<double> Scenario::interestInTraffic() const
{
    std::optional<double> range;
    for (const Condition &condition : conditions) {
        const auto *collision = std::get_if<CollisionCondition>(&condition.test);
        const auto *clearance = std::get_if<ClearanceCondition>(&condition.test);
        if (collision && (collision->others.hasAmbientVehicles || collision->others.hasAmbientPedestrians))
            range = range.value_or(0.0);
        if (clearance && clearance->others.hasAmbientVehicles)
            range = std::max({range.value_or(0.0), clearance->ahead, clearance->behind});
    }
    return range;
}

AgentId Scenario::findEntity(std::string_view name) const
{
    const auto found = std::ranges::find(entities, name, &Entity::name);
    return found == entities.end() ? AgentId() : AgentId(static_cast<std::size_t>(found - entities.begin()));
}

} // namespace twinlane
