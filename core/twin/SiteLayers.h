#pragma once

#include "core/twin/CloudFile.h"
#include "core/twin/Vicinity.h"

#include <span>

// Orthophotos and point clouds in the map's frame. Reading and placing throw Refusal.

namespace twinlane::twin {

/// Where an image's pixels lie in its coordinate system.
struct WorldFile {
    Vec2 right; ///< From one pixel to the next in its row.
    Vec2 down;
    Vec2 first; ///< The middle of the top left pixel.
};

/// Finds it beside the image: photo.jgw, photo.jpgw or photo.wld, with the extension in either case.
[[nodiscard]] WorldFile readWorldFile(const Path &image);

struct PlacedPhoto {
    Vec2 middle;
    Vec2 right; ///< From its left edge to its right.
    Vec2 down;
};

[[nodiscard]] PlacedPhoto placePhoto(const SiteLayer &photo, Vec2 pixels, const Frames &frames,
                                     const Vicinity &vicinity);

/// In square tiles, each shuffled so that any first part of it is an even sample.
struct Cloud {
    struct Tile {
        Bounds bounds;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    Vec3 origin;
    std::vector<CloudPoint> points;
    std::vector<Tile> tiles;
    Bounds bounds;
    Problems problems;
};

/// It is converted from any units that it states. A cloud without colours gets them by height.
[[nodiscard]] Cloud placeCloud(RawCloud raw, const SiteLayer &layer, const Frames &frames,
                               const Vicinity &vicinity);

/// Up to `budget` points, shared among the tiles by their weights, which are the most that each could use.
[[nodiscard]] std::vector<CloudPoint> sampleOf(const Cloud &cloud, std::span<const double> weights,
                                               std::size_t budget);

} // namespace twinlane::twin
