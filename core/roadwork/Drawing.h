#pragma once

#include "core/roadwork/Draft.h"
#include "core/roadwork/Presets.h"

namespace twinlane::roadwork {

/// What a new road does at those that it crosses.
enum class Passing : std::uint8_t {
    Level, ///< It meets them, unless it is drawn high or low enough to pass.
    Over,
    Under,
};

/// A road as the user has clicked it.
struct Sketch {
    struct Point {
        Vec2 place;
        std::optional<double> z;      ///< Without one it lies between its neighbours.
        std::optional<double> radius; ///< Without one it has the design's usual bend.
    };

    std::vector<Point> points;
    RoadDesign design = designOf(Preset::Street);
    bool keepsLeft = false;
    Passing passing = Passing::Level;
    /// Free ends of roads at its first and last points, which it leaves and reaches without a kink.
    std::optional<RoadEnd> from;
    std::optional<RoadEnd> to;
    bool extends = false; ///< Whether it is more of the road `from`, with that road's lanes.
};

/// Its reference line. Empty without two distinct points.
[[nodiscard]] Chain chainOf(const Draft &draft, const Sketch &sketch);
/// Returns the roads that it has become. Throws Refusal if it cannot be built.
std::vector<std::string> drawRoad(Draft &draft, const Sketch &sketch);

inline constexpr double leastRingRadius = 9.0;
/// Clears the circle, and joins the roads that reach it to a one-way ring. The radius is that of the ring's
/// middle.
std::vector<std::string> drawRoundabout(Draft &draft, Vec3 center, double radius, bool keepsLeft);

} // namespace twinlane::roadwork
