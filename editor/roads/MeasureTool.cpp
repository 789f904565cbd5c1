#include "editor/roads/MeasureTool.h"

#include "core/road/CrossSection.h"
#include "viewer/look/Words.h"

namespace twinlane {

QString MeasureTool::usualHint() const
{
    return m_reading.isEmpty() ? tr("Click to measure from there · It snaps to the borders of lanes unless "
                                    "Ctrl is held · Esc to leave")
                               : tr("%1 · Click to go on · Esc to start again").arg(m_reading);
}

Vec3 MeasureTool::snapped(const Pick &pick) const
{
    if (const std::optional<Located> found =
            snaps(pick) ? project().network->index().locate(pointAt(pick).xy(), {.z = pointAt(pick).z}, 3.0)
                        : std::nullopt) {
        const CrossSection cut(project().network->road(found->place.road), found->place.s);
        const LaneSpan span = cut.span(found->place.lane);
        if (const Vec3 border =
                cut.planePoint(span.center() + std::copysign(span.width() / 2, found->place.offset));
            isNear(pick, border, 6.0))
            return border;
    }
    return pointAt(pick);
}

bool MeasureTool::addPoint(const Pick &pick)
{
    m_points.push_back(snapped(pick));
    return false;
}

void MeasureTool::keepPoints(std::size_t count)
{
    m_points.resize(count);
    m_reading.clear();
}

void MeasureTool::showWith(const Pick &pick)
{
    constexpr QRgb yellow = 0xf2c94c;
    Polyline points = m_points;
    if (points.empty() || !isNear(pick, points.back(), 6.0))
        points.push_back(snapped(pick));
    std::vector<Note> notes;
    double total = 0.0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3 leg = points[i] - points[i - 1];
        total += leg.xy().length();
        notes.push_back(
            {points[i - 1] + leg * 0.5, tr("%1 m").arg(Words::fixed(leg.xy().length(), 2)), yellow});
        m_reading = tr("%1 m in all, heading %2°, %3 m up")
                        .arg(Words::fixed(total, 2), Words::fixed(leg.xy().angle() * 180 / pi, 1),
                             Words::fixed(points[i].z - points[0].z, 2));
    }
    show([points, notes](Pen &pen) {
        Polyline lifted = points;
        std::ranges::for_each(lifted, [](Vec3 &point) { point.z += 0.2; });
        pen.line(lifted, {yellow, 1.0F, 0.0, 2.0});
        for (const Vec3 &point : points)
            drawHandle(pen, point, yellow, 9.0);
        for (const Note &note : notes)
            pen.note(note.place, note.text, note.color);
    });
}

} // namespace twinlane
