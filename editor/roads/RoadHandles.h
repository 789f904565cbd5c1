#pragma once

#include "editor/roads/RoadTool.h"

namespace twinlane {

/// A point of a selected road that can be dragged.
struct RoadHandle {
    enum class Role : std::uint8_t { Corner, Insertion, Radius };

    Role role = Role::Corner;
    std::string road;
    std::size_t corner = 0; ///< Of the road's alignment. An insertion comes before it.
    Vec3 place;

    /// The road's corners if it is dropped at this point.
    [[nodiscard]] std::vector<roadwork::Corner> cornersWith(const Project &project, Vec2 point) const;
};

/// Those of a single selected road outside junctions.
[[nodiscard]] std::vector<RoadHandle> handlesOf(const Project &project, const RoadSelection &selection);
/// The handles with the straights between them, and the outlines of selected lanes, signs and objects.
[[nodiscard]] Marks marksOf(const Project &project, const RoadSelection &selection);
/// Lines on the ground at a round spacing that suits the view.
void drawGrid(Pen &pen, const Camera &camera, double z);
/// The sign or object at the pointer. `point` is where that meets the roads or the ground.
[[nodiscard]] std::optional<roadwork::FurnitureRef>
furnitureAt(const RoadNetwork &network, const Camera &camera, QPointF pixel, Vec3 point);

} // namespace twinlane
