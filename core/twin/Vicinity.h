#pragma once

#include "core/road/RoadNetwork.h"
#include "core/twin/Frames.h"

namespace twinlane::twin {

/// Tells coordinates that belong to a map from those that cannot.
class Vicinity
{
public:
    /// Refers to both.
    Vicinity(const RoadNetwork &network, const Frames &frames);

    /// Within this of the roads' bounds, in metres.
    static constexpr double reach = 2000.0;

    /// An empty system is the map's frame.
    [[nodiscard]] std::optional<Vec2> toMap(const std::string &system, Vec2 coordinates) const;
    [[nodiscard]] bool holds(std::optional<Vec2> inMap) const { return distanceTo(inMap) <= reach; }
    /// Names the likely cause, for coordinates that it does not hold.
    [[nodiscard]] Problem whyFar(const std::string &id, const std::string &system, Vec2 coordinates,
                                 const SourceLocation &where) const;
    /// A system in which it holds the coordinates, in either order. Empty if none is known.
    [[nodiscard]] std::string guessSystem(Vec2 coordinates) const;
    /// Nothing without a usable georeference.
    [[nodiscard]] std::optional<Vec2> geodeticMiddle() const;

private:
    [[nodiscard]] double distanceTo(std::optional<Vec2> inMap) const;

    const Frames &m_frames;
    Bounds m_bounds;
};

[[nodiscard]] inline Vec2 swapped(Vec2 coordinates)
{
    return {coordinates.y, coordinates.x};
}

/// The height of the nearest road's surface.
[[nodiscard]] double levelNear(const RoadNetwork &network, Vec2 place);

} // namespace twinlane::twin
