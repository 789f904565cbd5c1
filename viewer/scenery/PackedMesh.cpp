#include "viewer/scenery/PackedMesh.h"

#include <QHashFunctions>
#include <QVector3D>

namespace twinlane {

namespace {

using Exposure = PackedMesh::Exposure;

template <class Item>
QByteArray bytesOf(const std::vector<Item> &items)
{
    const std::span<const std::byte> bytes = std::as_bytes(std::span(items));
    return QByteArrayView(bytes.data(), std::ssize(bytes)).toByteArray();
}

bool facesUp(const Vertex3 &a, const Vertex3 &b, const Vertex3 &c)
{
    const auto place = [](const Vertex3 &vertex) {
        return QVector3D(vertex.position[0], vertex.position[1], vertex.position[2]);
    };
    const QVector3D normal = QVector3D::crossProduct(place(b) - place(a), place(c) - place(a));
    return normal.z() * normal.z() > 0.3F * normal.lengthSquared();
}

/// Roads are told by their dark grey, which grass, roofs and sidewalks do not have.
Exposure exposureFromAbove(const Vertex3 &vertex)
{
    const auto [red, green, blue, opacity] = vertex.color;
    const bool isRoad =
        (blue >= green && std::max(red, blue) < 0.38F) || vertex.layer >= static_cast<float>(Layer::Patch);
    return isRoad ? Exposure::Carriageway : Exposure::Open;
}

float packedColorOf(const Vertex3 &vertex)
{
    const auto channel = [&vertex](std::size_t index) {
        return qRound(std::clamp(vertex.color.at(index), 0.0F, 1.0F) * 255);
    };
    return static_cast<float>(channel(0) << 16 | channel(1) << 8 | channel(2));
}

} // namespace

PackedMesh::PackedMesh(const Mesh &mesh)
    : origin(mesh.origin()), bounds(mesh.bounds()), hasShortIndices(mesh.vertices().size() < 0xffff)
{
    const std::span<const Vertex3> full = mesh.vertices();
    const std::span<const std::uint32_t> corners = mesh.indices();
    std::vector<Vertex> packed;
    packed.reserve(full.size());
    for (const Vertex3 &vertex : full)
        packed.push_back({vertex.position, vertex.layer, packedColorOf(vertex)});
    for (std::size_t i = 0; i + 2 < corners.size(); i += 3) {
        if (!facesUp(full[corners[i]], full[corners[i + 1]], full[corners[i + 2]]))
            continue;
        for (const std::uint32_t corner : corners.subspan(i, 3))
            packed[corner].surface =
                full[corner].layer + 8 * static_cast<float>(exposureFromAbove(full[corner]));
    }
    vertices = bytesOf(packed);
    indices = hasShortIndices ? bytesOf(std::vector<std::uint16_t>(corners.begin(), corners.end()))
                              : bytesOf(std::vector<std::uint32_t>(corners.begin(), corners.end()));
    digest = qHashMulti(0, vertices, indices, origin.x, origin.y) | 1;
}

} // namespace twinlane
