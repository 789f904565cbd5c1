#include "viewer/scenery/Mesh.h"

#include <set>

namespace twinlane {

namespace {

Vec3 cross(Vec3 a, Vec3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Vec3 unit(Vec3 vector, Vec3 fallback)
{
    return vector.length() > 1e-12 ? vector * (1 / vector.length()) : fallback;
}

/// Level ground is fully lit, and nearly level ground evenly so, which hides the seams of overlapping roads.
float brightness(std::span<const Vec3> corners)
{
    const Vec3 normal = unit(cross(corners[2] - corners[0], corners.back() - corners[1]), {0, 0, 1});
    const double wall = 0.62 + 0.2 * std::abs(normal.x * 0.45 + normal.y * 0.89);
    return static_cast<float>(std::lerp(wall, 1.0, std::min(std::pow(std::abs(normal.z) / 0.97, 2), 1.0)));
}

std::array<Vec3, 4> cornersOf(const Deck &deck)
{
    return {{{deck.rear, -deck.halfWidth, deck.z},
             {deck.front, -deck.halfWidth, deck.z},
             {deck.front, deck.halfWidth, deck.z},
             {deck.rear, deck.halfWidth, deck.z}}};
}

} // namespace

void Mesh::convex(std::span<const Vec3> corners, const Paint &paint)
{
    const float light = (paint.glows ? 1.0F : brightness(corners)) / 255;
    const auto channel = [light](int value) { return static_cast<float>(value) * light; };
    const std::array color{channel(qRed(paint.color)), channel(qGreen(paint.color)),
                           channel(qBlue(paint.color)), paint.opacity};
    const auto first = static_cast<std::uint32_t>(m_vertices.size());
    for (const Vec3 corner : corners) {
        m_bounds.include(corner - m_origin);
        m_vertices.push_back({toFloats(corner - m_origin), color, static_cast<float>(paint.layer),
                              static_cast<float>(paint.finish)});
    }
    for (std::uint32_t i = 2; i < corners.size(); ++i)
        m_indices.insert(m_indices.end(), {first, first + i - 1, first + i});
}

void Mesh::fill(const std::vector<std::vector<Vec3>> &outlines, const Paint &paint)
{
    // Between the heights of two successive corners, the shape is a row of trapezoids.
    std::set<double> levels;
    for (const std::vector<Vec3> &outline : outlines) {
        for (const Vec3 corner : outline)
            levels.insert(corner.y);
    }
    for (auto level = levels.begin(); level != levels.end() && std::next(level) != levels.end(); ++level) {
        const double low = *level;
        const double high = *std::next(level);
        std::vector<std::pair<Vec3, Vec3>> sides;
        for (const std::vector<Vec3> &outline : outlines) {
            for (std::size_t i = 0; i < outline.size(); ++i) {
                const Vec3 a = outline[i];
                const Vec3 b = outline[(i + 1) % outline.size()];
                if (std::min(a.y, b.y) <= low && std::max(a.y, b.y) >= high)
                    sides.emplace_back(lerp(a, b, (low - a.y) / (b.y - a.y)),
                                       lerp(a, b, (high - a.y) / (b.y - a.y)));
            }
        }
        std::ranges::sort(sides, {}, [](const auto &side) { return side.first.x + side.second.x; });
        for (std::size_t i = 0; i + 1 < sides.size(); i += 2)
            quad(sides[i].first, sides[i + 1].first, sides[i + 1].second, sides[i].second, paint);
    }
}

void Mesh::stripe(Vec3 from, Vec3 to, double width, const Paint &paint)
{
    const Vec3 aside = unit(withZ((to - from).xy().left(), 0.0), {}) * (width / 2);
    quad(from - aside, to - aside, to + aside, from + aside, paint);
}

void Mesh::tube(Vec3 from, Vec3 to, double fromRadius, double toRadius, const Paint &paint, int sides)
{
    const Vec3 axis = unit(to - from, {0, 0, 1});
    const Vec3 u = unit(cross(axis, {0, 0, 1}), {1, 0, 0});
    const Vec3 v = cross(axis, u);
    std::vector<Vec3> start;
    std::vector<Vec3> end;
    for (int i = 0; i < sides; ++i) {
        const Vec2 spoke = direction(2 * pi * (i + 0.5) / sides);
        start.push_back(from + (u * spoke.x + v * spoke.y) * fromRadius);
        end.push_back(to + (u * spoke.x + v * spoke.y) * toRadius);
    }
    for (std::size_t i = 0; i < start.size(); ++i) {
        const std::size_t next = (i + 1) % start.size();
        quad(start[i], start[next], end[next], end[i], paint);
    }
    convex(start, paint);
    convex(end, paint);
}

void Mesh::block(const Deck &bottom, const Deck &top, const Paint &sides, const Paint &lid)
{
    const std::array<Vec3, 4> below = cornersOf(bottom);
    const std::array<Vec3, 4> above = cornersOf(top);
    for (std::size_t i = 0; i < 4; ++i)
        quad(below.at(i), below.at((i + 1) % 4), above.at((i + 1) % 4), above.at(i), sides);
    convex(above, lid);
}

void Mesh::box(Vec3 center, Vec3 size, const Paint &paint)
{
    const Vec3 half = size * 0.5;
    Mesh part;
    part.block({-half.x, half.x, half.y, -half.z}, {-half.x, half.x, half.y, half.z}, paint, paint);
    part.convex(cornersOf({-half.x, half.x, half.y, -half.z}), paint);
    append(part, {center});
}

void Mesh::append(const Mesh &part, const Pose &pose)
{
    const Pose turn{{}, pose.heading, pose.pitch, pose.roll};
    const std::array axes{turn.toWorld({1, 0, 0}), turn.toWorld({0, 1, 0}), turn.toWorld({0, 0, 1})};
    const Vec3 base = pose.toWorld(part.m_origin) - m_origin;
    const auto first = static_cast<std::uint32_t>(m_vertices.size());
    for (Vertex3 vertex : part.m_vertices) {
        const Vec3 position =
            base + axes[0] * vertex.position[0] + axes[1] * vertex.position[1] + axes[2] * vertex.position[2];
        m_bounds.include(position);
        vertex.position = toFloats(position);
        m_vertices.push_back(vertex);
    }
    for (const std::uint32_t index : part.m_indices)
        m_indices.push_back(first + index);
}

Mesh &MeshGrid::at(Vec3 point)
{
    const std::pair cell(std::floor(point.x / m_cellSize), std::floor(point.y / m_cellSize));
    return m_cells.try_emplace(cell, Vec3{cell.first * m_cellSize, cell.second * m_cellSize, 0.0})
        .first->second;
}

std::size_t MeshGrid::vertexCount() const
{
    std::size_t count = 0;
    for (const auto &[cell, mesh] : m_cells)
        count += mesh.vertices().size();
    return count;
}

std::vector<Mesh> MeshGrid::take()
{
    std::vector<Mesh> meshes;
    for (auto &[cell, mesh] : m_cells) {
        if (!mesh.indices().empty())
            meshes.push_back(std::move(mesh));
    }
    m_cells.clear();
    return meshes;
}

} // namespace twinlane
