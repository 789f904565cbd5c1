#pragma once

#include "core/history/History.h"
#include "viewer/look/EntityColors.h"
#include "viewer/scenery/Mesh.h"

namespace twinlane {

/// A ribbon along each entity's whole path. Its vertices have no width: Vertex3::shift points sideways and
/// Vertex3::finish is the time in seconds, so that the shader can keep it visible from afar and hide the
/// past.
[[nodiscard]] Mesh pathsOf(const History &history, const EntityColors &colors, Vec3 origin);

/// Ribbons of the same kind along the roads, for when these are too far away to be seen themselves.
[[nodiscard]] Mesh overviewOf(const RoadNetwork &network);

/// Where an agent is drawn, which is on top of a kerb that the file does not have.
[[nodiscard]] Pose drawnPose(const AgentSample &agent, const RoadNetwork &network);

} // namespace twinlane
