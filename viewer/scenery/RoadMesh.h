#pragma once

#include "core/road/Road.h"
#include "viewer/scenery/Mesh.h"

namespace twinlane {

/// The values of s at which a section is cut, so that straight edges between them stay within 2 cm of it.
[[nodiscard]] std::vector<double> stationsOf(const Road &road, const LaneSection &section);

/// How far a lane is drawn above its true surface: a sidewalk for which the file gives no height gets a kerb.
[[nodiscard]] double kerbLift(const Lane &lane);

struct LaneCut {
    Vec3 inner;
    Vec3 outer;
    const Lane *lane = nullptr;
};

/// A stretch of sidewalk with its kerb.
void addSidewalk(Mesh &mesh, const LaneCut &from, const LaneCut &to);

/// Adds the lanes with their kerbs.
void addLanes(MeshGrid &grid, const Road &road, const LaneSection &section,
              const std::vector<double> &stations);
void addMarkings(MeshGrid &grid, const Road &road, const LaneSection &section,
                 const std::vector<double> &stations);

/// A film over the whole road, for showing it as selected.
void addFilm(Mesh &mesh, const Road &road, const Paint &paint);

} // namespace twinlane
