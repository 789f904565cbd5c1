#pragma once

#include "core/roadwork/Draft.h"

namespace twinlane::roadwork {

// What stands on and beside the roads. Each thing belongs to the road that is nearest.

enum class Furnishing : std::uint8_t {
    SpeedLimit,
    Stop,
    Yield,
    Priority,
    NoEntry,
    Warning,
    Light,
    StopLine,
    Crosswalk,
    Parking,
    Trees,
    Lamps,
    Poles,
    Blocks,
    GuardRail,
    Wall,
    Building,
};

/// Names an <object> or <signal>.
struct FurnitureRef {
    std::string road;
    std::string element;
    std::string id;
};

/// How many points it takes: 1 for what only stands somewhere, 2 for a row along a road, and 0 for any
/// number.
[[nodiscard]] int pointsFor(Furnishing kind);
/// A second point makes a row of trees, lamps or poles. Throws Refusal without a road to belong to.
FurnitureRef furnish(Draft &draft, Furnishing kind, const std::vector<Vec3> &points);
/// Adds to the road's tree an object with this outline, such as a building.
void addOutlined(Tree &tree, const Road &road, Tree object, const std::vector<Vec2> &outline, double height,
                 double groundZ);
/// It keeps to its road while that is the nearest.
FurnitureRef moveFurniture(Draft &draft, const FurnitureRef &item, Vec2 by);
void removeFurniture(Draft &draft, const FurnitureRef &item);

/// Ends every edit. It finds strays a new road, unless one is now where they stood, and removes what refers
/// to signals and junctions that are gone. What is lost is remarked on.
void conclude(Draft &draft);

} // namespace twinlane::roadwork
