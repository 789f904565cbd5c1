#pragma once

#include "core/streets/Streets.h"
#include "viewer/scene/Frustum.h"
#include "viewer/scenery/Mesh.h"

#include <QString>

namespace twinlane {

using Polyline = std::vector<Vec3>;

struct Stroke {
    QRgb color = 0xffffff;
    float opacity = 1.0F;
    double width = 0.3;  ///< Metres.
    double pixels = 1.5; ///< It is never thinner than this on the screen.
};

/// A few words at a place in the scene.
struct Note {
    Vec3 place;
    QString text;
    QRgb color = 0xffffff;
    QString subject; ///< The label whose place it takes, if that is in view.
};

/// Draws flat marks on the ground for one view. Later ones cover earlier ones.
class Pen
{
public:
    explicit Pen(const Camera &camera) : m_view(camera), m_film(camera.target), m_solids(camera.target) {}

    [[nodiscard]] const Frustum &view() const { return m_view; }
    /// Whether it has drawn as much as a frame can afford. Only what must be seen should follow.
    [[nodiscard]] bool isFull() const { return m_film.vertices().size() > 240'000; }
    /// Whether its marks stand for the roads and their traffic, whose own would hide them from this far away.
    [[nodiscard]] bool isMap() const { return m_isMap; }
    void setMap(bool isMap) { m_isMap = isMap; }
    [[nodiscard]] Mesh &film() { return m_film; }
    [[nodiscard]] Mesh &solids() { return m_solids; }
    [[nodiscard]] const std::vector<Note> &notes() const { return m_notes; }

    /// A stretch of a corridor just above the ground, in no more points than the view can tell apart.
    [[nodiscard]] Polyline along(const Corridor &corridor, Stretch stretch) const;
    [[nodiscard]] Polyline along(const Corridor &corridor) const
    {
        return along(corridor, {0, corridor.length});
    }

    void line(const Polyline &points, const Stroke &stroke);
    void dashes(const Polyline &points, const Stroke &stroke);
    /// The stroke's width is the diameter.
    void dot(Vec3 center, const Stroke &stroke);
    void ring(Vec3 center, double radius, const Stroke &stroke);
    /// A disc that fades towards its rim.
    void glow(Vec3 center, double radius, QRgb color, float opacity);
    /// The stroke's width is the length.
    void arrowHead(Vec3 tip, Vec2 forward, const Stroke &stroke);
    /// An arc through the air, with a head at its end.
    void link(Vec3 from, Vec3 to, const Stroke &stroke);
    void note(Vec3 place, const QString &text, QRgb color, const QString &subject = {})
    {
        m_notes.push_back({place, text, color, subject});
    }

private:
    [[nodiscard]] double widthAt(Vec3 point, const Stroke &stroke) const
    {
        return std::max(stroke.width, stroke.pixels * m_view.pixelAt(point));
    }

    Frustum m_view;
    Mesh m_film;
    Mesh m_solids;
    std::vector<Note> m_notes;
    bool m_isMap = false;
};

/// How far above a corridor's centre line a mark clears the asphalt, or the kerb.
[[nodiscard]] inline Vec3 liftOver(const Corridor &corridor)
{
    return {0.0, 0.0, corridor.isForWalking() ? 0.18 : 0.06};
}

/// Poses along the line at equal distances of about `spacing`, from end to end, but no more than a few
/// hundred.
[[nodiscard]] std::vector<Pose> stationsAlong(const Polyline &points, double spacing);

} // namespace twinlane
