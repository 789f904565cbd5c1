#pragma once

#include "core/twin/SiteLayers.h"
#include "viewer/scene/Camera.h"

#include <QQuick3DGeometry>
#include <QTimer>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

namespace twinlane {

/// A point cloud as Scene.qml draws it: a sample of bounded size, densest where the camera looks. The sample
/// is drawn anew whenever the camera comes to rest.
class CloudView : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The viewport makes the cloud's view.")
    Q_PROPERTY(QQuick3DGeometry *geometry READ geometry CONSTANT)
    Q_PROPERTY(bool visible READ isVisible NOTIFY changed)
    Q_PROPERTY(QVector3D position READ position NOTIFY changed)

public:
    CloudView();

    [[nodiscard]] QQuick3DGeometry *geometry() { return &m_geometry; }
    [[nodiscard]] bool isVisible() const { return m_cloud != nullptr; }
    [[nodiscard]] QVector3D position() const;

    /// Null for none.
    void setCloud(std::shared_ptr<const twin::Cloud> cloud);
    void setOrigin(Vec3 origin);
    void follow(const Camera &camera);

Q_SIGNALS:
    void changed();

private:
    /// With a share of the budget, since a moving camera needs frames more than detail.
    void resample(double share);

    QQuick3DGeometry m_geometry;
    std::shared_ptr<const twin::Cloud> m_cloud;
    Camera m_camera;
    Vec3 m_origin;
    QTimer m_rest;
};

} // namespace twinlane
