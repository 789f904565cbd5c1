#pragma once

#include "core/roadwork/junction/Mouth.h"

namespace twinlane::roadwork {

// Which lane leads to which through a junction.

struct LaneTurn {
    LaneMouth from;
    LaneMouth to;

    auto operator<=>(const LaneTurn &) const = default;
};

struct BuiltTurn {
    LaneTurn turn;
    std::string connector;
    LaneType type = LaneType::Driving;
    int firstLane = 0; ///< The connector's own, where it is entered.
    End entry = End::Start;

    [[nodiscard]] bool isForVehicles() const
    {
        return type == LaneType::Driving || type == LaneType::Bidirectional || type == LaneType::Biking;
    }
};

/// What the junction's connecting roads have, of every type of lane.
[[nodiscard]] std::vector<BuiltTurn> turnsOf(const Draft &draft, const std::string &junction);
/// The turns that a traffic engineer would give these arms, for cars and bicycles.
[[nodiscard]] std::vector<LaneTurn> usualTurns(const std::vector<Mouth> &mouths);
/// The way of the turn's connector.
[[nodiscard]] Chain wayOf(const Draft &draft, const LaneTurn &turn, int laneSide);

} // namespace twinlane::roadwork
