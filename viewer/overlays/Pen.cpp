#include "viewer/overlays/Pen.h"

namespace twinlane {

namespace {

Paint paintOf(const Stroke &stroke)
{
    return {stroke.color, Layer::Overlay, Finish::Plain, stroke.opacity, true};
}

Polyline circle(Vec3 center, double radius, int corners)
{
    Polyline points;
    for (int i = 0; i <= corners; ++i)
        points.push_back(center + withZ(direction(2 * pi * i / corners) * radius, 0.0));
    return points;
}

} // namespace

Polyline Pen::along(const Corridor &corridor, Stretch stretch) const
{
    const Vec3 lift = liftOver(corridor);
    Polyline points{corridor.pointAt(stretch.from) + lift};
    double next = toMetres(stretch.from) + 0.05;
    for (const LinePoint &point : corridor.line.points()) {
        if (point.along >= toMetres(stretch.to) - 0.05)
            break;
        if (point.along > next) {
            points.push_back(point.position + lift);
            next = point.along + 6 * m_view.pixelAt(point.position);
        }
    }
    points.push_back(corridor.pointAt(stretch.to) + lift);
    return points;
}

void Pen::line(const Polyline &points, const Stroke &stroke)
{
    const auto asideAt = [&](std::size_t i) {
        const Vec2 chord = (points[std::min(i + 1, points.size() - 1)] - points[i == 0 ? 0 : i - 1]).xy();
        return withZ(chord.left() * (widthAt(points[i], stroke) / 2 / std::max(chord.length(), 1e-9)), 0.0);
    };
    Vec3 before = points.empty() ? Vec3() : asideAt(0);
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3 after = asideAt(i);
        m_film.quad(points[i - 1] - before, points[i] - after, points[i] + after, points[i - 1] + before,
                    paintOf(stroke));
        before = after;
    }
}

void Pen::dashes(const Polyline &points, const Stroke &stroke)
{
    if (points.empty())
        return;
    const std::vector<Pose> stations =
        stationsAlong(points, std::max(0.7, 4 * m_view.pixelAt(points.front())));
    for (std::size_t i = 1; i < stations.size(); i += 2)
        line({stations[i - 1].position, stations[i].position}, stroke);
}

void Pen::dot(Vec3 center, const Stroke &stroke)
{
    m_film.convex(circle(center, widthAt(center, stroke) / 2, 10), paintOf(stroke));
}

void Pen::ring(Vec3 center, double radius, const Stroke &stroke)
{
    line(circle(center, radius, radius > 30 * m_view.pixelAt(center) ? 64 : 20), stroke);
}

void Pen::glow(Vec3 center, double radius, QRgb color, float opacity)
{
    const Polyline rim = circle(center, radius, 18);
    for (std::size_t i = 1; i < rim.size(); ++i) {
        m_film.convex(std::array{rim[i - 1], rim[i], center}, paintOf({color, 0.0F}));
        m_film.vertices().back().color[3] = opacity;
    }
}

void Pen::arrowHead(Vec3 tip, Vec2 forward, const Stroke &stroke)
{
    const Vec2 shaft = forward * (widthAt(tip, stroke) / std::max(forward.length(), 1e-9));
    m_film.convex(std::array{tip, tip - withZ(shaft + shaft.left() * 0.42, 0.0),
                             tip - withZ(shaft - shaft.left() * 0.42, 0.0)},
                  paintOf(stroke));
}

void Pen::link(Vec3 from, Vec3 to, const Stroke &stroke)
{
    constexpr int pieces = 14;
    const Vec2 chord = (to - from).xy();
    const Vec3 bow = withZ(chord.left() * 0.4, chord.length() * 0.5); // Sideways too, to show from above.
    Polyline points;
    for (int i = 0; i <= pieces; ++i) {
        const double share = static_cast<double>(i) / pieces;
        points.push_back(lerp(from, to, share) + bow * (share * (1 - share)));
    }
    line(points, stroke);
    arrowHead(to, (to - points[pieces - 1]).xy(),
              {stroke.color, stroke.opacity, stroke.width * 5, stroke.pixels * 5});
}

std::vector<Pose> stationsAlong(const Polyline &points, double spacing)
{
    double length = 0.0;
    for (std::size_t i = 1; i < points.size(); ++i)
        length += (points[i] - points[i - 1]).length();
    const int gaps = static_cast<int>(std::clamp(std::round(length / spacing), 1.0, 400.0));
    std::vector<Pose> stations;
    std::size_t piece = 1;
    double passed = 0.0;
    for (int i = 0; i <= gaps && points.size() > 1; ++i) {
        const double wanted = length * i / gaps;
        const auto pieceLength = [&] { return (points[piece] - points[piece - 1]).length(); };
        for (; piece + 1 < points.size() && passed + pieceLength() < wanted; ++piece)
            passed += pieceLength();
        stations.push_back(
            {lerp(points[piece - 1], points[piece], (wanted - passed) / std::max(pieceLength(), 1e-9)),
             (points[piece] - points[piece - 1]).xy().angle()});
    }
    return stations;
}

} // namespace twinlane
