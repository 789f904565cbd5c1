#pragma once

#include "core/roadwork/Chain.h"
#include "core/roadwork/Draft.h"

namespace twinlane::roadwork {

// A junction's arms where they end. "Across" is towards oncoming traffic, and "kerbside" away from it.

/// A lane at one end of its road.
struct LaneMouth {
    RoadEnd end;
    int lane = 0;

    auto operator<=>(const LaneMouth &) const = default;
};

/// One border of such a lane, as seen by who drives through it.
struct Port {
    CurvePoint border;
    double z = 0.0;
    double slope = 0.0;
    double bank = 0.0;
    double width = 0.0;
    double height = 0.0; ///< Of a sidewalk.

    [[nodiscard]] Vec3 middle(int laneSide) const
    {
        return withZ(border.position + direction(border.heading).left() * (laneSide * width / 2), z);
    }
};

/// `laneSide` is 1 for the border that has the lane on its left, and -1 for the other.
[[nodiscard]] Port portOf(const Road &road, End end, int lane, bool entersJunction, int laneSide);

struct Mouth {
    /// The lanes of one direction, from the one furthest across to the one at the kerb.
    struct Lanes {
        std::vector<int> cars;
        std::vector<int> bicycles;
    };

    Mouth(const Draft &draft, const RoadEnd &at);

    RoadEnd end;
    const Road *road;
    Vec3 middle;
    double inward; ///< The heading into the junction.
    int kerbSide;  ///< -1 where traffic keeps right, and 1 where it keeps left.
    Lanes entries;
    Lanes exits;

    [[nodiscard]] const LaneSection &section() const
    {
        return end.end == End::Start ? road->sections.front() : road->sections.back();
    }
    [[nodiscard]] bool isOneWay() const { return entries.cars.empty() != exits.cars.empty(); }
    [[nodiscard]] bool carriesCars() const { return !entries.cars.empty() || !exits.cars.empty(); }
    [[nodiscard]] RoadClass roadClass() const;
    /// The outermost lane of a type on the left (1) or right (-1) of who comes in, beyond the carriageway.
    [[nodiscard]] std::optional<int> verge(LaneType type, int side) const;
    /// Whether the lane opens on the way to this end, as a turn pocket does.
    [[nodiscard]] bool isPocket(int lane) const;
};

/// The angle by which one turns from the first into the second, positive across.
[[nodiscard]] double turnBetween(const Mouth &from, const Mouth &to);
/// Counter-clockwise.
[[nodiscard]] std::vector<Mouth> mouthsOf(const Draft &draft, const std::string &junction);
/// The point that the arms head for.
[[nodiscard]] Vec3 hubOf(const std::vector<Mouth> &mouths);

} // namespace twinlane::roadwork
