#include "viewer/scene/ScenePart.h"

#include "viewer/scene/Figures.h"

#include <QVector4D>

#include <cstring>

namespace twinlane {

namespace {

template <class Item>
QByteArray bytesOf(std::span<const Item> items)
{
    return QByteArrayView(std::as_bytes(items).data(), static_cast<qsizetype>(items.size_bytes()))
        .toByteArray();
}

} // namespace

void InstanceTable::setInstances(const std::vector<Instance> &instances)
{
    std::vector<InstanceTableEntry> entries;
    entries.reserve(instances.size());
    for (const Instance &instance : instances) {
        const Pose turn{{}, instance.pose.heading, instance.pose.pitch, instance.pose.roll};
        const std::array columns{toQt(turn.toWorld({.x = instance.scale.x})),
                                 toQt(turn.toWorld({.y = instance.scale.y})),
                                 toQt(turn.toWorld({.z = instance.scale.z})), toQt(instance.pose.position)};
        const auto row = [&columns](int i) {
            return QVector4D(columns[0][i], columns[1][i], columns[2][i], columns[3][i]);
        };
        const QColor &color = instance.color;
        entries.push_back({row(0),
                           row(1),
                           row(2),
                           {color.redF(), color.greenF(), color.blueF(), color.alphaF()},
                           instance.state});
    }
    m_entries = bytesOf<InstanceTableEntry>(entries);
    markDirty();
}

void InstanceTable::setPlain(const std::vector<PlainFigure> &blocks, Vec3 sceneOrigin)
{
    m_entries =
        QByteArray(static_cast<qsizetype>(blocks.size() * sizeof(InstanceTableEntry)), Qt::Uninitialized);
    char *next = m_entries.data();
    for (const PlainFigure &block : blocks) {
        const QVector3D foot = toQt(block.foot - sceneOrigin);
        const QVector2D ahead = block.forward * (block.size.x() / 2);
        const QVector2D left = QVector2D(-block.forward.y(), block.forward.x()) * (block.size.y() / 2);
        const auto channel = [](int value) { return static_cast<float>(value) * (1.0F / 255); };
        const InstanceTableEntry entry{
            {ahead.x(), left.x(), 0.0F, foot.x()},
            {ahead.y(), left.y(), 0.0F, foot.y()},
            {0.0F, 0.0F, block.size.z(), foot.z()},
            {channel(qRed(block.color)), channel(qGreen(block.color)), channel(qBlue(block.color)), 1.0F},
            {}};
        std::memcpy(next, &entry, sizeof(entry));
        next += sizeof(entry);
    }
    markDirty();
}

QByteArray InstanceTable::getInstanceBuffer(int *count)
{
    if (count)
        *count = static_cast<int>(static_cast<std::size_t>(m_entries.size()) / sizeof(InstanceTableEntry));
    return m_entries;
}

ScenePart::ScenePart(Look look, QObject *parent) : QObject(parent), m_look(look)
{
    m_geometry.setStride(sizeof(Vertex3)); // Qt divides by it, even while the part is empty and hidden.
}

void ScenePart::setMesh(const Mesh &mesh, Vec3 sceneOrigin)
{
    using Attribute = QQuick3DGeometry::Attribute;
    m_meshBounds = mesh.bounds();
    if (mesh.indices().empty() && !m_hasContent)
        return;
    if (!mesh.indices().empty()) {
        m_geometry.clear();
        m_geometry.setStride(sizeof(Vertex3));
        m_geometry.setVertexData(bytesOf(mesh.vertices()));
        m_geometry.setIndexData(bytesOf(mesh.indices()));
        m_geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
        m_geometry.addAttribute(Attribute::PositionSemantic, offsetof(Vertex3, position), Attribute::F32Type);
        m_geometry.addAttribute(Attribute::ColorSemantic, offsetof(Vertex3, color), Attribute::F32Type);
        m_geometry.addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex3, layer), Attribute::F32Type);
        m_geometry.addAttribute(Attribute::NormalSemantic, offsetof(Vertex3, shift), Attribute::F32Type);
        // Culling knows nothing of where instances stand or how wide ribbons grow.
        const Bounds bounds = mesh.bounds().grown(m_look == Props ? 0.0 : 1e7);
        m_geometry.setBounds(toQt(bounds.min), toQt(bounds.max));
        m_geometry.update();
    }
    m_position = toQt(mesh.origin() - sceneOrigin);
    m_hasContent = !mesh.indices().empty() && !isInstanced();
    emit changed();
}

void ScenePart::setMesh(const PackedMesh &mesh, Vec3 sceneOrigin)
{
    using Attribute = QQuick3DGeometry::Attribute;
    m_meshBounds = mesh.bounds;
    m_digest = mesh.digest;
    m_geometry.clear();
    m_geometry.setStride(sizeof(PackedMesh::Vertex));
    m_geometry.setVertexData(mesh.vertices);
    m_geometry.setIndexData(mesh.indices);
    m_geometry.addAttribute(Attribute::IndexSemantic, 0,
                            mesh.hasShortIndices ? Attribute::U16Type : Attribute::U32Type);
    m_geometry.addAttribute(Attribute::PositionSemantic, offsetof(PackedMesh::Vertex, position),
                            Attribute::F32Type);
    m_geometry.addAttribute(Attribute::TexCoord0Semantic, offsetof(PackedMesh::Vertex, surface),
                            Attribute::F32Type);
    m_geometry.setBounds(toQt(mesh.bounds.min), toQt(mesh.bounds.max));
    m_geometry.update();
    m_position = toQt(mesh.origin - sceneOrigin);
    m_hasContent = !mesh.indices.isEmpty();
    emit changed();
}

void ScenePart::setInstances(const std::vector<Instance> &instances)
{
    if (!instances.empty())
        m_instances.setInstances(instances);
    setHasContent(!instances.empty());
}

void ScenePart::setPlain(const std::vector<PlainFigure> &blocks, Vec3 sceneOrigin)
{
    if (!blocks.empty())
        m_instances.setPlain(blocks, sceneOrigin);
    setHasContent(!blocks.empty());
}

void ScenePart::clear()
{
    if (std::exchange(m_digest, 0) != 0) {
        m_geometry.setVertexData({});
        m_geometry.setIndexData({});
    }
    setHasContent(false);
}

void ScenePart::setHasContent(bool hasContent)
{
    if (std::exchange(m_hasContent, hasContent) != hasContent)
        emit changed();
}

void ScenePart::setHidden(bool hidden)
{
    if (std::exchange(m_hidden, hidden) != hidden)
        emit changed();
}

QVector3D toQt(Vec3 vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

} // namespace twinlane
