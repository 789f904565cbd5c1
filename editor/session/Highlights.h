#pragma once

#include "core/project/Project.h"
#include "viewer/scene/Viewport.h"

namespace twinlane {

/// What the viewport lights up for these elements: an entity or road for itself or any part of it, a
/// junction's roads, the actors of a story element, and the subjects of traffic.
[[nodiscard]] Highlight highlightOf(const Project &project, const std::vector<ElementRef> &elements);

/// The agent, prop, lane or road that was picked in a view of this history, if there is one.
[[nodiscard]] std::optional<ElementRef> elementOf(const Pick &pick, const History &history,
                                                  const Project &project);

} // namespace twinlane
