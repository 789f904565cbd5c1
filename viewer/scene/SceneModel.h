#pragma once

#include "viewer/overlays/Pen.h"
#include "viewer/scene/CloudView.h"
#include "viewer/scene/Figures.h"
#include "viewer/scene/ScenePart.h"
#include "viewer/scene/TagList.h"
#include "viewer/scene/Underlay.h"
#include "viewer/scenery/Scenery.h"

#include <QQuaternion>

namespace twinlane {

class WeatherView;

/// Everything that Scene.qml shows, in floats around an origin near the roads.
class SceneModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The viewport makes the scene.")
    Q_MOC_INCLUDE("viewer/scene/WeatherView.h")
    Q_PROPERTY(QVariantList scenery MEMBER m_scenery NOTIFY sceneryChanged)
    Q_PROPERTY(QVariantList actors MEMBER m_actors CONSTANT)
    Q_PROPERTY(twinlane::TagList *tags READ tags CONSTANT)
    Q_PROPERTY(twinlane::Underlay *underlay READ underlay CONSTANT)
    Q_PROPERTY(twinlane::Underlay *photo READ photo CONSTANT)
    Q_PROPERTY(twinlane::CloudView *cloud READ cloud CONSTANT)
    Q_PROPERTY(twinlane::WeatherView *weather READ weather CONSTANT)
    Q_PROPERTY(QVector3D eye MEMBER m_eye NOTIFY viewChanged)
    Q_PROPERTY(QQuaternion rotation MEMBER m_rotation NOTIFY viewChanged)
    Q_PROPERTY(float fieldOfView MEMBER m_fieldOfView NOTIFY viewChanged)
    Q_PROPERTY(float clipNear MEMBER m_clipNear NOTIFY viewChanged)
    Q_PROPERTY(float clipFar MEMBER m_clipFar NOTIFY viewChanged)
    Q_PROPERTY(float hazeDistance MEMBER m_hazeDistance NOTIFY viewChanged)
    Q_PROPERTY(float pixelAngle MEMBER m_pixelAngle NOTIFY viewChanged)
    Q_PROPERTY(float now MEMBER m_now NOTIFY momentChanged)
    Q_PROPERTY(float dimming MEMBER m_dimming NOTIFY momentChanged)

public:
    SceneModel();

    [[nodiscard]] TagList *tags() { return &m_tags; }
    [[nodiscard]] Underlay *underlay() { return &m_underlay; }
    [[nodiscard]] Underlay *photo() { return &m_photo; }
    [[nodiscard]] CloudView *cloud() { return &m_cloud; }
    [[nodiscard]] WeatherView *weather() { return m_weather; }
    [[nodiscard]] Vec3 origin() const { return m_origin; }

    /// Everything else must be set again afterwards.
    void setOrigin(Vec3 origin)
    {
        m_origin = origin;
        m_underlay.setOrigin(origin);
        m_photo.setOrigin(origin);
        m_cloud.setOrigin(origin);
    }
    void setScenery(const Scenery &scenery);
    void setPaths(const Mesh &paths) { m_paths->setMesh(paths, m_origin); }
    void setFilm(const Mesh &film) { m_film->setMesh(film, m_origin); }
    /// Paths show from `seconds` on. A stale run is dimmed.
    void setMoment(double seconds, bool isStale);
    void show(const Camera &camera, const Figures &figures, Pen &marks);

Q_SIGNALS:
    void sceneryChanged();
    void viewChanged();
    void momentChanged();

private:
    ScenePart *addActor(ScenePart::Look look, const Mesh &mesh);
    [[nodiscard]] bool resizeScenery(std::vector<ScenePart *> &vacant, std::size_t needed);
    void setCamera(const Camera &camera);
    void hideFarDetails();
    [[nodiscard]] Instance fitted(const Figure &figure, const Bounds &box, const ScenePart &part) const;

    Vec3 m_origin;
    QVariantList m_scenery;
    QVariantList m_actors;
    std::vector<ScenePart *> m_details; ///< Of the scenery.
    std::vector<ScenePart *> m_shapes;  ///< By AgentKind.
    std::vector<ScenePart *> m_ghosts;  ///< By AgentKind.
    ScenePart *m_film;
    ScenePart *m_overview;
    ScenePart *m_shadows;
    ScenePart *m_paths;
    ScenePart *m_rings;
    ScenePart *m_blocks;
    ScenePart *m_marks;
    ScenePart *m_props;
    WeatherView *m_weather;
    TagList m_tags;
    Underlay m_underlay;
    Underlay m_photo;
    CloudView m_cloud;
    QVector3D m_eye;
    QQuaternion m_rotation;
    float m_fieldOfView = 40.0F;
    float m_clipNear = 1.0F;
    float m_clipFar = 1000.0F;
    float m_hazeDistance = 1000.0F;
    float m_pixelAngle = 0.001F;
    float m_now = 0.0F;
    float m_dimming = 0.0F;
};

} // namespace twinlane
