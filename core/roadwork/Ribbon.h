#pragma once

#include "core/road/Road.h"

#include <optional>

namespace twinlane::roadwork {

/// A road's surface seen from above, as cuts across it. It finds where roads touch, which the network's index
/// cannot do for those of a draft.
class Ribbon
{
public:
    /// Distances from the reference line, positive to the left.
    struct Extent {
        double right = 0.0;
        double left = 0.0;

        [[nodiscard]] double middle() const { return (left + right) / 2; }
        [[nodiscard]] double width() const { return left - right; }
        /// Negative inside.
        [[nodiscard]] double distanceTo(double t) const { return std::max(right - t, t - left); }
    };

    struct Station {
        double s = 0.0;
        Vec3 position; ///< On the reference line.
        Vec2 forward;
        Extent surface;
        Extent kerbs;       ///< Without the sidewalks, unless they are all that there is.
        Extent carriageway; ///< The lanes for cars, or else the surface.

        [[nodiscard]] Vec2 at(double t) const { return position.xy() + forward.left() * t; }
        [[nodiscard]] Vec2 middle() const { return at(surface.middle()); }
    };

    /// Where a point lies beside the road.
    struct Foot {
        Station station;
        double t = 0.0;
        double beyond = 0.0; ///< How far past an end.

        /// To the surface. Zero on it.
        [[nodiscard]] double distance() const
        {
            return std::hypot(std::max(station.surface.distanceTo(t), 0.0), beyond);
        }
    };

    explicit Ribbon(const Road &road);

    [[nodiscard]] static Station stationOf(const Road &road, double s);
    [[nodiscard]] const std::vector<Station> &stations() const { return m_stations; }
    [[nodiscard]] const Bounds &bounds() const { return m_bounds; }
    /// The nearest within `reach` of the surface. With a height, only what is less than `headroom` from it
    /// counts.
    [[nodiscard]] std::optional<Foot> footOf(Vec2 point, double reach, std::optional<double> z = {}) const;
    /// Each place at which a point may be on the surface, where the road passes it more than once.
    [[nodiscard]] std::vector<Foot> feetOf(Vec2 point, double reach) const;
    /// The pairs of s at which the middles of the two cross.
    [[nodiscard]] std::vector<std::pair<double, double>> crossings(const Ribbon &other) const;

private:
    static constexpr std::size_t stationsPerBlock = 12;

    [[nodiscard]] Foot footNear(std::size_t station, Vec2 point) const;

    const Road *m_road;
    std::vector<Station> m_stations;
    std::vector<Bounds> m_blocks;
    Bounds m_bounds;
};

/// Roads that are this far apart in height pass each other.
inline constexpr double headroom = 4.5;

} // namespace twinlane::roadwork
