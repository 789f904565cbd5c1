#pragma once

#include "core/scenario/Body.h"
#include "viewer/scenery/Mesh.h"

namespace twinlane {

/// A low-polygon model that faces +x. The viewer scales its bounds to each agent's box.
[[nodiscard]] Mesh shapeOf(AgentKind kind);

} // namespace twinlane
