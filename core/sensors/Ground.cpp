#include "core/sensors/Ground.h"

#include <algorithm>

namespace twinlane {

namespace {

constexpr double storey = 3.0; ///< Tiles are kept apart for each such span of heights.

} // namespace

double Ground::surfaceAt(Vec3 place) const
{
    const std::optional<Located> found = m_network->index().locate(place.xy(), {.z = place.z});
    if (!found)
        return 0.0;
    const bool isBridgeOverhead = found->surface.z > place.z + storey + found->distance;
    return isBridgeOverhead ? place.z : found->surface.z;
}

double Ground::heightAt(Vec3 place) const
{
    double height = surfaceAt(place);
    std::vector<const Target *> steps;
    m_fixtures->steps.collect(place.xy(), 0.0, steps);
    for (const Target *step : steps) {
        if (step->shape.distanceTo(place.xy()) == 0.0 && std::abs(step->z - place.z) < levelTolerance)
            height = std::max(height, step->z + step->height);
    }
    return height;
}

Pose Ground::rest(Pose pose, const Box &box) const
{
    const double along = std::max(0.3 * box.length, 0.05);
    const double aside = std::max(0.4 * box.width, 0.05);
    const auto under = [&](double x, double y) {
        return heightAt(pose.position + withZ((box.center.xy() + Vec2{x, y}).rotated(pose.heading), 0.0));
    };
    const double front = under(along, 0.0);
    const double left = under(-along, aside);
    const double right = under(-along, -aside);
    const double rear = (left + right) / 2;
    const Vec2 slope{(front - rear) / (2 * along), (left - right) / (2 * aside)};
    pose.position.z = (front + rear) / 2 - slope.dot(box.center.xy());
    pose.pitch = -std::atan(slope.x);
    pose.roll = std::atan(slope.y);
    return pose;
}

double Ground::Tile::heightAt(Vec2 offset) const
{
    const auto split = [](double metres) {
        const double scaled = std::clamp(metres / size, 0.0, 0.999'999) * cells;
        return std::pair(static_cast<std::size_t>(scaled), scaled - std::floor(scaled));
    };
    const auto [column, east] = split(offset.x);
    const auto [row, north] = split(offset.y);
    return std::lerp(std::lerp(heights[column][row], heights[column][row + 1], north),
                     std::lerp(heights[column + 1][row], heights[column + 1][row + 1], north), east);
}

const Ground::Tile &Ground::tileAt(const TileKey &key) const
{
    const auto [entry, isNew] = m_tiles.try_emplace(key);
    Tile &tile = entry->second;
    for (std::size_t column = 0; isNew && column <= Tile::cells; ++column) {
        for (std::size_t row = 0; row <= Tile::cells; ++row) {
            const auto metres = [](std::int64_t whole, std::size_t cell) {
                return (static_cast<double>(whole) + static_cast<double>(cell) / Tile::cells) * Tile::size;
            };
            tile.heights[column][row] = surfaceAt(
                {metres(key[0], column), metres(key[1], row), static_cast<double>(key[2]) * storey});
            tile.highest = std::max(tile.highest, tile.heights[column][row]);
        }
    }
    return tile;
}

double Ground::cast(const Ray &ray, double reach) const
{
    constexpr double stride = Tile::size / Tile::cells / 2;
    const auto whole = [](double value) { return static_cast<std::int64_t>(std::floor(value)); };
    const auto exitOf = [](double offset, double rate) {
        return rate == 0.0 ? infinity : ((rate > 0.0 ? Tile::size : 0.0) - offset) / rate;
    };
    for (double from = 0.0; from < reach;) {
        const Vec3 entry = ray.at(from);
        const TileKey key{whole(entry.x / Tile::size), whole(entry.y / Tile::size),
                          whole(ray.origin.z / storey + 0.25)};
        const Tile &tile = tileAt(key);
        const Vec2 corner = Vec2{static_cast<double>(key[0]), static_cast<double>(key[1])} * Tile::size;
        const double to = std::min(from + 1e-3
                                       + std::min(exitOf(entry.x - corner.x, ray.direction.x),
                                                  exitOf(entry.y - corner.y, ray.direction.y)),
                                   reach);
        const auto clearance = [&](double at) {
            return ray.at(at).z - tile.heightAt(ray.at(at).xy() - corner);
        };
        while (from < to && std::min(entry.z, ray.at(to).z) < tile.highest) {
            const double next = std::min(from + stride, to);
            if (const double below = clearance(next); below < 0.0) {
                const double above = std::max(clearance(from), 0.0);
                return std::lerp(from, next, above / (above - below));
            }
            from = next;
        }
        from = to;
    }
    return reach;
}

void Ground::cast(std::span<const Ray> rays, std::span<double> distances) const
{
    constexpr std::size_t mostTiles = 50'000;
    const std::scoped_lock lock(m_mutex);
    if (m_tiles.size() > mostTiles)
        m_tiles.clear();
    for (std::size_t i = 0; i < rays.size(); ++i)
        distances[i] = cast(rays[i], distances[i]);
}

} // namespace twinlane
