#pragma once

#include "core/history/History.h"
#include "viewer/scene/Camera.h"
#include "viewer/scene/ScenePart.h"

#include <QVector2D>

namespace twinlane {

/// The weather and the daylight at the playhead, as the shaders take them. In a run that sets no
/// environment, every value is one that changes nothing.
class WeatherView : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The viewport makes the weather.")
    Q_PROPERTY(QVector3D daylight MEMBER m_daylight NOTIFY changed)
    Q_PROPERTY(QVector3D horizon MEMBER m_horizon NOTIFY changed)
    Q_PROPERTY(QVector3D zenith MEMBER m_zenith NOTIFY changed)
    Q_PROPERTY(QVector3D ground MEMBER m_ground NOTIFY changed)
    Q_PROPERTY(QVector3D cover MEMBER m_cover NOTIFY changed)
    Q_PROPERTY(QVector2D fog MEMBER m_fog NOTIFY changed)
    Q_PROPERTY(QVector4D shower MEMBER m_shower NOTIFY changed)
    Q_PROPERTY(twinlane::ScenePart *flakes MEMBER m_flakes CONSTANT)

public:
    explicit WeatherView(QObject *parent);

    void show(const History &history, Time time, const Camera &camera);

Q_SIGNALS:
    void changed();

private:
    void collectChanges(const History &history);
    void showSky(const Weather &weather, double sunElevation);

    std::vector<StateChange> m_changes; ///< Of the environment, in the first `m_chunksSeen` chunks.
    std::size_t m_chunksSeen = 0;
    std::weak_ptr<const Chunk> m_lastSeen;

    QVector3D m_daylight; ///< A factor on the baked colours.
    QVector3D m_horizon;
    QVector3D m_zenith;
    QVector3D m_ground;
    QVector3D m_cover; ///< Snow, water and ice, each from 0 to 1.
    QVector2D m_fog;   ///< The extinction per metre, and the distance from which it counts.
    /// The share of the flakes that show, 1 if they are drops, and the edge and the distance of the cube in
    /// which they fall.
    QVector4D m_shower;
    ScenePart *m_flakes;
};

} // namespace twinlane
