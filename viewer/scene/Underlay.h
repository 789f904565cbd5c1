#pragma once

#include "core/base/Geometry.h"

#include <QImage>
#include <QQuick3DTextureData>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

namespace twinlane {

/// A picture that lies on the ground under the roads, as Scene.qml draws it.
class Underlay : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The viewport makes the underlay.")
    Q_PROPERTY(QQuick3DTextureData *pixels READ pixels CONSTANT)
    Q_PROPERTY(bool visible READ isVisible NOTIFY changed)
    Q_PROPERTY(QVector3D position READ position NOTIFY changed)
    Q_PROPERTY(QVector3D scale READ scale NOTIFY changed)
    Q_PROPERTY(double degrees READ degrees NOTIFY changed)
    Q_PROPERTY(double opacity READ opacity NOTIFY changed)
    Q_PROPERTY(double showsThrough READ showsThrough NOTIFY changed)

public:
    struct Picture {
        QImage image; ///< Null for none.
        Vec3 middle;
        double width = 1.0;
        double heading = 0.0; ///< Of its rows, from left to right.
        double opacity = 1.0;
        double showsThrough = 0.0; ///< How much of it shows through what stands on it.

        [[nodiscard]] double height() const { return width * image.height() / std::max(image.width(), 1); }
    };

    Underlay();

    [[nodiscard]] QQuick3DTextureData *pixels() { return &m_pixels; }
    [[nodiscard]] bool isVisible() const { return !m_picture.image.isNull(); }
    [[nodiscard]] QVector3D position() const;
    [[nodiscard]] QVector3D scale() const;
    [[nodiscard]] double degrees() const { return m_picture.heading * 180 / pi; }
    [[nodiscard]] double opacity() const { return m_picture.opacity; }

    [[nodiscard]] double showsThrough() const { return m_picture.showsThrough; }

    void setPicture(const Picture &picture);
    void setOrigin(Vec3 origin);

Q_SIGNALS:
    void changed();

private:
    void upload(const QImage &image);

    QQuick3DTextureData m_pixels;
    Picture m_picture;
    Vec3 m_origin;
};

} // namespace twinlane
