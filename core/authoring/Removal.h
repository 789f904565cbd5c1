#pragma once

#include "core/authoring/Change.h"

namespace twinlane::authoring {

struct Removal {
    Change change;
    /// The actions and conditions that went with the entities, beyond their own start.
    std::size_t dependants = 0;
};

/// Removes the entities and whatever cannot stand without them, so that the file stays valid. Another entity
/// that started relative to one of them keeps its place and speed. `start` is the world after Init.
[[nodiscard]] Removal removeEntities(const Project &project, const World &start,
                                     const std::vector<AgentId> &entities);

} // namespace twinlane::authoring
