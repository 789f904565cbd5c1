#pragma once

#include "core/history/History.h"

namespace twinlane {

// Look-ups of what robots have sensed, and of what other programs have given to a run.

/// The agent's latest. Null if it has none, or has long ceased to scan.
[[nodiscard]] const Scan *scanAt(const History &history, AgentId agent, Time time);

/// The latest report of the entity's real counterpart, unless that has fallen silent.
[[nodiscard]] std::optional<Ghost> ghostAt(const History &history, AgentId entity, Time time);
/// Null if no entity has one.
[[nodiscard]] AgentId entityWithGhost(const History &history);

/// For each Hop, in seconds.
[[nodiscard]] std::array<std::vector<double>, hops.size()> delaysBetween(const History &history, Time from,
                                                                         Time to);

/// All its inputs. Null without any.
[[nodiscard]] std::shared_ptr<const std::vector<ExternalInput>> feedOf(const History &history);

} // namespace twinlane
