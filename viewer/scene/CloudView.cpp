#include "viewer/scene/CloudView.h"

#include "viewer/scene/Frustum.h"
#include "viewer/scene/ScenePart.h"

namespace twinlane {

namespace {

constexpr double budget = 300'000;
constexpr double shareInMotion = 0.15;

struct DotVertex {
    std::array<float, 3> position;
    std::array<float, 4> color;
};

/// How many dots would cover each tile. Those out of view get a few, for when the camera turns to them.
std::vector<double> weightsOf(const twin::Cloud &cloud, const Camera &camera)
{
    constexpr double pixelsPerDot = 2.0;
    const Frustum view(camera);
    const double viewArea = camera.size.width() * camera.size.height();
    std::vector<double> weights;
    for (const twin::Cloud::Tile &tile : cloud.tiles) {
        const Vec3 size = tile.bounds.size();
        const double area = size.x * size.y + size.z * size.xy().length() * std::cos(camera.pitch) + 0.01;
        const double pixels =
            std::min(area / std::pow(view.pixelAt(tile.bounds.center()) + 1e-9, 2), 4 * viewArea);
        weights.push_back(view.sees(tile.bounds, 0.0) ? pixels / pixelsPerDot : std::min(pixels / 10, 15.0));
    }
    return weights;
}

} // namespace

CloudView::CloudView()
{
    m_geometry.setStride(sizeof(DotVertex)); // Qt divides by it, even while the cloud is empty and hidden.
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(350));
    connect(&m_rest, &QTimer::timeout, this, [this] { resample(1.0); });
}

QVector3D CloudView::position() const
{
    return m_cloud ? toQt(m_cloud->origin - m_origin) : QVector3D();
}

void CloudView::setCloud(std::shared_ptr<const twin::Cloud> cloud)
{
    m_cloud = std::move(cloud);
    resample(1.0);
    emit changed();
}

void CloudView::setOrigin(Vec3 origin)
{
    m_origin = origin;
    emit changed();
}

void CloudView::follow(const Camera &camera)
{
    const Camera before = std::exchange(m_camera, camera);
    if (!m_cloud || (before.pose() == camera.pose() && before.size == camera.size))
        return;
    resample(shareInMotion);
    m_rest.start();
}

void CloudView::resample(double share)
{
    if (!m_cloud)
        return;
    std::vector<DotVertex> vertices;
    for (const twin::CloudPoint &point :
         sampleOf(*m_cloud, weightsOf(*m_cloud, m_camera), static_cast<std::size_t>(budget * share))) {
        const auto part = [&point](std::size_t i) { return static_cast<float>(point.color.at(i)) / 255; };
        vertices.push_back({point.position, {part(0), part(1), part(2), 1.0F}});
    }
    using Attribute = QQuick3DGeometry::Attribute;
    const std::span bytes = std::as_bytes(std::span(vertices));
    m_geometry.clear();
    m_geometry.setStride(sizeof(DotVertex));
    m_geometry.setPrimitiveType(QQuick3DGeometry::PrimitiveType::Points);
    m_geometry.setVertexData(QByteArrayView(bytes.data(), std::ssize(bytes)).toByteArray());
    m_geometry.addAttribute(Attribute::PositionSemantic, offsetof(DotVertex, position), Attribute::F32Type);
    m_geometry.addAttribute(Attribute::ColorSemantic, offsetof(DotVertex, color), Attribute::F32Type);
    m_geometry.setBounds(toQt(m_cloud->bounds.min - m_cloud->origin),
                         toQt(m_cloud->bounds.max - m_cloud->origin));
    m_geometry.update();
}

} // namespace twinlane
