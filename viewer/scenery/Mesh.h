#pragma once

#include "core/base/Geometry.h"

#include <QRgb>

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace twinlane {

/// Of surfaces that lie in one plane, the later layer shows. The shaders turn it into a depth bias.
enum class Layer : std::uint8_t { Wall, JunctionFill, Shoulder, Asphalt, Patch, Marking, Overlay };

/// How an agent's shader treats a surface. The order is agent.vert's.
enum class Finish : std::uint8_t { Plain, BodyPaint, BrakeLamp, LeftLamp, RightLamp };

struct Paint {
    QRgb color = 0xffffff;
    Layer layer = Layer::Asphalt;
    Finish finish = Finish::Plain;
    float opacity = 1.0F;
    bool glows = false; ///< Equally bright whichever way it faces.
};

struct Vertex3 {
    std::array<float, 3> position;
    std::array<float, 4> color;
    float layer = 0.0F;
    float finish = 0.0F;
    /// What the vertex moves by: forwards at full stride on a limb, and sideways per unit of a ribbon's
    /// width.
    std::array<float, 3> shift{};
};

/// A rectangle at one height, symmetric about the x axis.
struct Deck {
    double rear = 0.0;
    double front = 0.0;
    double halfWidth = 0.0;
    double z = 0.0;
};

/// Flat-shaded triangles with their light baked into their colours, so that even a software rasteriser is
/// quick. Points come in doubles and are stored relative to the origin. Both sides of a face show.
class Mesh
{
public:
    Mesh() = default;
    explicit Mesh(Vec3 origin) : m_origin(origin) {}

    [[nodiscard]] Vec3 origin() const { return m_origin; }
    [[nodiscard]] const Bounds &bounds() const { return m_bounds; } ///< Relative to the origin.
    [[nodiscard]] std::span<Vertex3> vertices() { return m_vertices; }
    [[nodiscard]] std::span<const Vertex3> vertices() const { return m_vertices; }
    [[nodiscard]] std::span<const std::uint32_t> indices() const { return m_indices; }

    void convex(std::span<const Vec3> corners, const Paint &paint);
    void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, const Paint &paint) { convex(std::array{a, b, c, d}, paint); }
    /// Any outlines, seen from above, with holes by the even-odd rule.
    void fill(const std::vector<std::vector<Vec3>> &outlines, const Paint &paint);
    /// A flat strip of this width.
    void stripe(Vec3 from, Vec3 to, double width, const Paint &paint);
    /// A cylinder or cone with closed ends.
    void tube(Vec3 from, Vec3 to, double fromRadius, double toRadius, const Paint &paint, int sides = 8);
    /// A block between two decks.
    void block(const Deck &bottom, const Deck &top, const Paint &sides, const Paint &lid);
    void box(Vec3 center, Vec3 size, const Paint &paint);
    void append(const Mesh &part, const Pose &pose);

private:
    Vec3 m_origin;
    Bounds m_bounds;
    std::vector<Vertex3> m_vertices;
    std::vector<std::uint32_t> m_indices;
};

/// Meshes on a grid, so that what is out of view is culled and floats stay small.
class MeshGrid
{
public:
    explicit MeshGrid(double cellSize) : m_cellSize(cellSize) {}

    /// The mesh to which something at this point belongs.
    [[nodiscard]] Mesh &at(Vec3 point);
    [[nodiscard]] std::size_t vertexCount() const;
    [[nodiscard]] std::vector<Mesh> take();

private:
    double m_cellSize;
    std::map<std::pair<double, double>, Mesh> m_cells;
};

[[nodiscard]] inline std::array<float, 3> toFloats(Vec3 vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

} // namespace twinlane
