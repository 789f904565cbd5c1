#include "viewer/scene/Underlay.h"

#include "viewer/scene/ScenePart.h"

namespace twinlane {

Underlay::Underlay()
{
    QImage blank(1, 1, QImage::Format_RGBA8888);
    blank.fill(Qt::transparent);
    upload(blank);
}

QVector3D Underlay::position() const
{
    return toQt(m_picture.middle - m_origin);
}

QVector3D Underlay::scale() const
{
    constexpr double rectangleSize = 100.0; // Of Qt's own mesh.
    return toQt(Vec3{m_picture.width / rectangleSize, m_picture.height() / rectangleSize, 1.0});
}

void Underlay::setPicture(const Picture &picture)
{
    if (!picture.image.isNull() && picture.image.cacheKey() != m_picture.image.cacheKey())
        upload(picture.image.convertToFormat(QImage::Format_RGBA8888));
    m_picture = picture;
    emit changed();
}

void Underlay::setOrigin(Vec3 origin)
{
    m_origin = origin;
    emit changed();
}

void Underlay::upload(const QImage &image)
{
    m_pixels.setFormat(QQuick3DTextureData::RGBA8);
    m_pixels.setSize(image.size());
    m_pixels.setTextureData(QByteArrayView(image.constBits(), image.sizeInBytes()).toByteArray());
}

} // namespace twinlane
