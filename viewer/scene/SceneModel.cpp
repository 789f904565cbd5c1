#include "viewer/scene/SceneModel.h"

#include "viewer/scene/TagLayout.h"
#include "viewer/scene/WeatherView.h"
#include "viewer/scenery/AgentShapes.h"

#include <QtMath>

#include <map>
#include <set>

namespace twinlane {

namespace {

Mesh flatSquare(const Paint &paint)
{
    Mesh mesh;
    mesh.quad({-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}, paint);
    return mesh;
}

Mesh plainBlock()
{
    Mesh mesh;
    mesh.block({-1, 1, 1, 0}, {-0.85, 0.7, 0.85, 1}, {.color = 0xc8c8c8, .finish = Finish::BodyPaint},
               {.finish = Finish::BodyPaint});
    return mesh;
}

/// Flat on the ground around the box.
Bounds groundUnder(const Box &box, double margin, double lift)
{
    Bounds bounds = box.bounds().grown(margin);
    bounds.min.z = bounds.max.z = lift;
    return bounds;
}

/// The four sides of a frame around the box, equally thick whatever its proportions.
std::array<Bounds, 4> frameAround(const Box &box, double thickness)
{
    const Bounds outer = groundUnder(box, 0.3 + thickness, 0.05);
    std::array<Bounds, 4> sides{outer, outer, outer, outer};
    sides[0].max.x = outer.min.x + thickness;
    sides[1].min.x = outer.max.x - thickness;
    sides[2].max.y = outer.min.y + thickness;
    sides[3].min.y = outer.max.y - thickness;
    return sides;
}

} // namespace

SceneModel::SceneModel()
    : m_film(addActor(ScenePart::Film, Mesh())),
      m_overview(addActor(ScenePart::Ribbon, Mesh())),
      m_shadows(addActor(ScenePart::Ghosts, flatSquare({0x000000, Layer::Overlay}))),
      m_paths(addActor(ScenePart::Ribbon, Mesh())),
      m_rings(addActor(ScenePart::Ghosts, flatSquare({0xffffff, Layer::Overlay, Finish::BodyPaint}))),
      m_blocks(addActor(ScenePart::Agents, plainBlock())),
      m_marks(addActor(ScenePart::Film, Mesh())),
      m_props(addActor(ScenePart::Props, Mesh())),
      m_weather(new WeatherView(this))
{
    for (int kind = 0; kind <= static_cast<int>(AgentKind::Object); ++kind) {
        const Mesh shape = shapeOf(static_cast<AgentKind>(kind));
        m_shapes.push_back(addActor(ScenePart::Agents, shape));
        m_ghosts.push_back(addActor(ScenePart::Ghosts, shape));
    }
}

/// A chunk that has not changed keeps its part, so after an edit only a few go to the graphics card again.
void SceneModel::setScenery(const Scenery &scenery)
{
    m_overview->setMesh(scenery.overview, m_origin);
    std::set<std::size_t> digests;
    for (const std::vector<PackedMesh> *chunks : {&scenery.chunks, &scenery.details}) {
        for (const PackedMesh &chunk : *chunks)
            digests.insert(chunk.digest);
    }
    std::map<std::size_t, ScenePart *> staying;
    std::vector<ScenePart *> vacant;
    for (const QVariant &each : std::as_const(m_scenery)) {
        auto *part = each.value<ScenePart *>();
        if (digests.contains(part->digest())) {
            staying[part->digest()] = part;
        } else {
            part->clear();
            vacant.push_back(part);
        }
    }
    const bool areModelsNew = resizeScenery(vacant, digests.size() - staying.size());

    const auto partFor = [&](const PackedMesh &chunk) {
        ScenePart *&part = staying[chunk.digest];
        // Qt drops a geometry's buffers with its model, and uploads them again only if they are set again.
        const bool needsMesh = !part || areModelsNew;
        if (!part) {
            part = vacant.back();
            vacant.pop_back();
        }
        if (needsMesh)
            part->setMesh(chunk, m_origin);
        return part;
    };
    for (const PackedMesh &chunk : scenery.chunks)
        partFor(chunk)->setHidden(false);
    m_details.clear();
    std::ranges::transform(scenery.details, std::back_inserter(m_details), partFor);
    hideFarDetails();
}

/// Any change of the list has QML make all its models anew, so it keeps a few parts to spare. Returns
/// whether it has changed.
bool SceneModel::resizeScenery(std::vector<ScenePart *> &vacant, std::size_t needed)
{
    constexpr std::size_t spare = 8;
    if (vacant.size() >= needed && vacant.size() <= needed + 8 * spare)
        return false;
    std::vector<ScenePart *> surplus;
    for (; vacant.size() > needed + spare; vacant.pop_back())
        m_scenery.removeOne(QVariant::fromValue(surplus.emplace_back(vacant.back())));
    while (vacant.size() < needed + spare)
        m_scenery.append(QVariant::fromValue(vacant.emplace_back(new ScenePart(ScenePart::Scenery, this))));
    emit sceneryChanged();
    for (ScenePart *part : surplus) // After the models that draw them, which QML has just let go.
        part->deleteLater();
    return true;
}

void SceneModel::setMoment(double seconds, bool isStale)
{
    m_now = static_cast<float>(seconds);
    m_dimming = isStale ? 0.55F : 0.0F;
    emit momentChanged();
}

void SceneModel::show(const Camera &camera, const Figures &figures, Pen &marks)
{
    std::map<ScenePart *, std::vector<Instance>> instances;
    for (const Figure &figure : figures.shaped) {
        const Box &box = figure.body.box;
        const double pixel = marks.view().pixelAt(figure.pose.position);
        ScenePart *shape = (figure.isGhost ? m_ghosts : m_shapes)[static_cast<std::size_t>(figure.body.kind)];
        instances[shape].push_back(fitted(figure, box.bounds(), *shape));
        if (!figure.isGhost)
            instances[m_shadows]
                .emplace_back(fitted(figure, groundUnder(box, 0.1, 0.03), *m_shadows))
                .color.setAlphaF(0.3F);
        if (figure.highlight > 0.0F) {
            for (const Bounds &side : frameAround(box, std::max(0.08, 2 * pixel)))
                instances[m_rings].emplace_back(fitted(figure, side, *m_rings)).color =
                    QColor::fromRgbF(1, 1, 1, figure.highlight);
        }
    }
    for (const std::vector<ScenePart *> &parts : {m_shapes, m_ghosts, {m_shadows, m_rings}}) {
        for (ScenePart *part : parts)
            part->setInstances(instances[part]);
    }
    m_blocks->setPlain(figures.plain, m_origin);
    m_blocks->setHidden(marks.isMap());
    m_overview->setHidden(!marks.view().isAloft() || marks.isMap());
    m_marks->setMesh(marks.film(), m_origin);
    m_props->setMesh(marks.solids(), m_origin);
    m_tags.setTags(tagsOf(camera, figures.shaped, marks.notes()));
    m_cloud.follow(camera);
    setCamera(camera);
}

ScenePart *SceneModel::addActor(ScenePart::Look look, const Mesh &mesh)
{
    auto *part = new ScenePart(look, this);
    part->setMesh(mesh);
    m_actors.append(QVariant::fromValue(part));
    return part;
}

void SceneModel::setCamera(const Camera &camera)
{
    // Qt's camera looks along its -z with y up. The scene itself keeps z up.
    const Pose turn{{}, camera.yaw, camera.pitch};
    m_rotation = QQuaternion::fromAxes(toQt(turn.toWorld({0, -1, 0})), toQt(turn.toWorld({0, 0, 1})),
                                       toQt(turn.toWorld({-1, 0, 0})));
    m_eye = toQt(camera.pose().position - m_origin);
    m_fieldOfView = static_cast<float>(qRadiansToDegrees(camera.fieldOfView));
    m_pixelAngle = static_cast<float>(camera.pixelAngle());
    // The depth buffer's precision goes with the near plane, which can be far out when looking down.
    const double height = camera.distance() * std::sin(std::max(camera.pitch, 0.0));
    m_clipNear = static_cast<float>(std::max(0.5, height * 0.15));
    m_hazeDistance = static_cast<float>(1200 + 25 * height);
    m_clipFar = 4 * m_hazeDistance + static_cast<float>(camera.distance());
    hideFarDetails();
    emit viewChanged();
}

/// A city's details have most of its triangles, and a software rasteriser holds each one that it is given.
void SceneModel::hideFarDetails()
{
    constexpr float coarsestPixel = 1.0F; // Metres.
    for (ScenePart *part : m_details) {
        const Bounds &bounds = part->meshBounds();
        const float distance = (part->position() + toQt(bounds.center()) - m_eye).length()
                               - static_cast<float>(bounds.size().length() / 2);
        part->setHidden(distance * m_pixelAngle > coarsestPixel);
    }
}

Instance SceneModel::fitted(const Figure &figure, const Bounds &box, const ScenePart &part) const
{
    const Bounds &mesh = part.meshBounds();
    const auto scaleOf = [&](double Vec3::*axis) {
        return mesh.size().*axis > 0.0 ? box.size().*axis / mesh.size().*axis : 1.0;
    };
    const Vec3 scale{scaleOf(&Vec3::x), scaleOf(&Vec3::y), scaleOf(&Vec3::z)};
    const Vec3 middle = mesh.center();
    Pose pose = figure.pose;
    pose.position =
        pose.toWorld(box.center() - Vec3{middle.x * scale.x, middle.y * scale.y, middle.z * scale.z})
        - m_origin;
    return {pose, scale, figure.color, figure.state};
}

} // namespace twinlane
