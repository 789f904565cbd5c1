#pragma once

#include "core/history/History.h"

namespace twinlane {

/// What holds one agent back at an instant.
struct Wait {
    /// Why one further up a chain is its root, though its schedule still names a hindrance.
    enum class Release : std::uint8_t {
        None,
        PullsAway, ///< It speeds up behind its leader.
        GoesFirst, ///< It has waited for a gap, and booked its way since.
    };

    AgentId agent;
    Hindrance hindrance = Hindrance::None;
    AgentId other;        ///< Whom it follows or waits for.
    SignalGroupId signal; ///< The light that it waits for.
    std::optional<std::size_t>
        blockage;              ///< The one in its way, by its index in the traffic model's settings.
    std::optional<Vec3> place; ///< Of either.
    Release release = Release::None;
};

/// What explains an ambient agent at a tick of its trail. It plans seconds ahead, so that is the decision
/// which made this tick firm or, if the agent does not feel that one's hindrance now, a later one.
[[nodiscard]] Decision decisionBehind(const History &history, const Trail &trail, Tick tick);

/// The agent's own, then that of the one whom it waits for, and so on to the root: one who is free, is
/// released, waits for a thing, or lets another pass. In a gridlock the last waits for one who is in the
/// chain already. Empty if the agent is absent.
[[nodiscard]] std::vector<Wait> chainOfWaits(const History &history, const Frame &frame, AgentId agent);

} // namespace twinlane
