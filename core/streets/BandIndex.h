#pragma once

#include "core/streets/Corridor.h"

#include <functional>

namespace twinlane {

/// A rectangle seen from above.
struct Rectangle {
    Vec2 center;
    Vec2 forward; ///< Of unit length.
    double halfLength = 0.0;
    double halfWidth = 0.0;

    /// Half the length of its shadow on a unit axis.
    [[nodiscard]] double reachAlong(Vec2 axis) const
    {
        return halfLength * std::abs(forward.dot(axis)) + halfWidth * std::abs(forward.cross(axis));
    }
    [[nodiscard]] bool overlaps(const Rectangle &other) const;
    /// Zero inside.
    [[nodiscard]] double distanceTo(Vec2 point) const
    {
        return std::hypot(std::max(std::abs((point - center).dot(forward)) - halfLength, 0.0),
                          std::max(std::abs((point - center).cross(forward)) - halfWidth, 0.0));
    }
    [[nodiscard]] std::array<Vec2, 4> corners() const
    {
        const Vec2 along = forward * halfLength;
        const Vec2 aside = forward.left() * halfWidth;
        return {center + along + aside, center - along + aside, center - along - aside,
                center + along - aside};
    }
};

/// A short piece of a corridor's band: the ground that its agents may cover. In a bend a long body cuts the
/// corner, so the band is wider on the inside.
struct BandPiece {
    CorridorId corridor;
    Stretch stretch;
    double z = 0.0;
    Rectangle narrow; ///< For all but Gauge::Large.
    Rectangle wide;   ///< For all that the corridor admits.
};

/// The pieces of all bands, on a grid.
class BandIndex
{
public:
    BandIndex() = default;
    explicit BandIndex(std::vector<BandPiece> pieces);

    /// Those whose wide band may overlap the area, each once.
    [[nodiscard]] std::vector<const BandPiece *> near(const Rectangle &area) const;
    /// Visits each pair of pieces of different corridors whose wide bands overlap on one level, once.
    void forEachOverlap(const std::function<void(const BandPiece &, const BandPiece &)> &visit) const;

private:
    struct Entry {
        std::uint64_t cell = 0;
        std::uint32_t piece = 0;
    };

    std::vector<BandPiece> m_pieces;
    std::vector<Entry> m_entries; ///< Sorted.
};

} // namespace twinlane
