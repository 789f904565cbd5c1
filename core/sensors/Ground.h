#pragma once

#include "core/road/RoadNetwork.h"
#include "core/sensors/Fixtures.h"

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <span>

namespace twinlane {

/// The height of whatever can be driven on: lanes, low objects, and open ground, which is level with the
/// nearest lane's edge. Any thread may use it.
class Ground
{
public:
    /// The network must outlive it.
    explicit Ground(const RoadNetwork &network,
                    std::shared_ptr<const Fixtures> fixtures = std::make_shared<Fixtures>())
        : m_network(&network), m_fixtures(std::move(fixtures))
    {
    }

    /// The place's height tells a bridge from the road below.
    [[nodiscard]] double heightAt(Vec3 place) const;
    /// The pose with the height and tilt of a box that stands there.
    [[nodiscard]] Pose rest(Pose pose, const Box &box) const;
    /// For each ray, lowers its distance to where it meets lanes or open ground. The rays share their origin.
    void cast(std::span<const Ray> rays, std::span<double> distances) const;

private:
    /// Samples of the surface, since a scan would ask the roads many thousand times.
    struct Tile {
        static constexpr int cells = 8;
        static constexpr double size = 4.0;

        std::array<std::array<double, cells + 1>, cells + 1> heights{};
        double highest = -infinity;

        /// From its corner.
        [[nodiscard]] double heightAt(Vec2 offset) const;
    };
    using TileKey = std::array<std::int64_t, 3>;

    [[nodiscard]] double surfaceAt(Vec3 place) const;
    [[nodiscard]] const Tile &tileAt(const TileKey &key) const;
    [[nodiscard]] double cast(const Ray &ray, double reach) const;

    const RoadNetwork *m_network;
    std::shared_ptr<const Fixtures> m_fixtures;
    mutable std::mutex m_mutex;
    mutable std::map<TileKey, Tile> m_tiles;
};

} // namespace twinlane
