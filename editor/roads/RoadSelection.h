#pragma once

#include "core/project/Project.h"
#include "core/roadwork/Furnishing.h"
#include "core/roadwork/Lanes.h"
#include "core/roadwork/Reshaping.h"

namespace twinlane {

/// The parts of a map among selected elements, by their ids.
struct RoadSelection {
    roadwork::Pieces pieces;
    std::vector<roadwork::LaneRef> lanes;
    std::vector<roadwork::FurnitureRef> furniture;

    [[nodiscard]] bool hasPieces() const { return !pieces.roads.empty() || !pieces.junctions.empty(); }
    [[nodiscard]] bool isEmpty() const { return !hasPieces() && lanes.empty() && furniture.empty(); }
    /// The road that is selected, or whose lane is. Empty unless there is just one.
    [[nodiscard]] std::string onlyRoad() const;
};

/// Roads that could not be read are left out.
[[nodiscard]] RoadSelection roadSelectionOf(const Project &project, const std::vector<ElementRef> &elements);
[[nodiscard]] std::vector<ElementRef> elementsOf(const Project &project, const RoadSelection &selection);
/// Expects a road of the project.
[[nodiscard]] inline const Road &roadNamed(const Project &project, const std::string &id)
{
    return project.network->road(project.network->findRoad(id));
}

} // namespace twinlane
