#pragma once

#include "viewer/scenery/PackedMesh.h"

#include <QColor>
#include <QQuick3DGeometry>
#include <QQuick3DInstancing>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

namespace twinlane {

struct PlainFigure;

/// One copy of an instanced mesh. Its position is relative to the scene's origin.
struct Instance {
    Pose pose;
    Vec3 scale{1.0, 1.0, 1.0};
    QColor color;
    QVector4D state; ///< Brake lamps, left and right indicators, and stride.
};

class InstanceTable : public QQuick3DInstancing
{
public:
    void setInstances(const std::vector<Instance> &instances);
    /// For a mesh that reaches from -1 to 1 on the ground, and up to 1.
    void setPlain(const std::vector<PlainFigure> &blocks, Vec3 sceneOrigin);

protected:
    QByteArray getInstanceBuffer(int *count) override;

private:
    QByteArray m_entries;
};

/// A mesh as Scene.qml draws it: once at its own origin, or once per instance.
class ScenePart : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The viewport makes the parts.")
    Q_PROPERTY(QQuick3DGeometry *geometry READ geometry CONSTANT)
    Q_PROPERTY(QQuick3DInstancing *instances READ instances CONSTANT)
    Q_PROPERTY(Look look READ look CONSTANT)
    Q_PROPERTY(QVector3D position READ position NOTIFY changed)
    Q_PROPERTY(bool visible READ isVisible NOTIFY changed)

public:
    /// Scenery is packed. Agents and ghosts are instanced. Ghosts, films and ribbons are translucent.
    enum Look : std::uint8_t { Scenery, Agents, Ghosts, Film, Ribbon, Props };
    Q_ENUM(Look)

    ScenePart(Look look, QObject *parent);

    [[nodiscard]] QQuick3DGeometry *geometry() { return &m_geometry; }
    [[nodiscard]] QQuick3DInstancing *instances() { return isInstanced() ? &m_instances : nullptr; }
    [[nodiscard]] Look look() const { return m_look; }
    [[nodiscard]] QVector3D position() const { return m_position; }
    [[nodiscard]] bool isVisible() const { return m_hasContent && !m_hidden; }
    [[nodiscard]] const Bounds &meshBounds() const { return m_meshBounds; }
    /// Of the packed mesh on show, or zero.
    [[nodiscard]] std::size_t digest() const { return m_digest; }

    void setMesh(const Mesh &mesh, Vec3 sceneOrigin = {});
    /// It shares the mesh's buffers.
    void setMesh(const PackedMesh &mesh, Vec3 sceneOrigin);
    void setInstances(const std::vector<Instance> &instances);
    void setPlain(const std::vector<PlainFigure> &blocks, Vec3 sceneOrigin);
    void clear();
    void setHidden(bool hidden);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] bool isInstanced() const { return m_look == Agents || m_look == Ghosts; }
    void setHasContent(bool hasContent);

    Look m_look;
    QQuick3DGeometry m_geometry;
    InstanceTable m_instances;
    Bounds m_meshBounds;
    QVector3D m_position;
    std::size_t m_digest = 0;
    bool m_hasContent = false;
    bool m_hidden = false;
};

[[nodiscard]] QVector3D toQt(Vec3 vector);

} // namespace twinlane
