#pragma once

#include "viewer/scenery/Mesh.h"

#include <QByteArray>

namespace twinlane {

/// An opaque mesh that stands still, in the very buffers that the scene draws.
struct PackedMesh {
    /// What snow and rain do to a face. The order is roads.vert's.
    enum class Exposure : std::uint8_t { Steep, Open, Carriageway };

    struct Vertex {
        std::array<float, 3> position;
        float surface = 0.0F; ///< The Layer, plus eight times the Exposure.
        float color = 0.0F;   ///< 0xRRGGBB, which a float holds exactly.
    };

    explicit PackedMesh(const Mesh &mesh);

    Vec3 origin;
    Bounds bounds; ///< Relative to the origin.
    bool hasShortIndices = false;
    QByteArray vertices;
    QByteArray indices;
    std::size_t digest = 0; ///< Tells it from other meshes, and is never zero.
};

} // namespace twinlane
