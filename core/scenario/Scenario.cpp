#include "core/scenario/Scenario.h"

namespace twinlane {

std::string_view nameOf(StoryLevel level)
{
    constexpr std::array names{"storyboard", "story", "act", "maneuverGroup", "maneuver", "event", "action"};
    static_assert(names.size() == static_cast<std::size_t>(StoryLevel::Action) + 1);
    return names.at(static_cast<std::size_t>(level));
}

AgentId Scenario::findEntity(std::string_view name) const
{
    const auto found = std::ranges::find(entities, name, &Entity::name);
    return found == entities.end() ? AgentId() : AgentId(static_cast<std::size_t>(found - entities.begin()));
}

} // namespace twinlane
