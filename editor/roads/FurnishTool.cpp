#include "editor/roads/FurnishTool.h"

namespace twinlane {

void FurnishTool::setKind(roadwork::Furnishing kind)
{
    cancel();
    m_kind = kind;
    emit stepped();
}

QString FurnishTool::usualHint() const
{
    if (pointsFor(m_kind) == 0)
        return m_kind == roadwork::Furnishing::Building
                   ? tr("Click two opposite corners, or each corner in turn · Double-click or Enter to "
                        "finish")
                   : tr("Click each corner · Double-click or Enter to finish · Backspace takes one back");
    return pointsFor(m_kind) == 2
               ? tr("Click to place one, or drag along the road for a row · Esc to leave")
               : tr("Click on the side of the road whose traffic it is for · Esc to leave");
}

void FurnishTool::press(const Pick &pick)
{
    if (pointsFor(m_kind) == 2)
        m_points = {pointAt(pick)};
}

void FurnishTool::release(const Pick &pick)
{
    if (pointsFor(m_kind) == 0) {
        PointsTool::release(pick);
    } else if (pointsFor(m_kind) == 1 || !m_points.empty()) {
        Polyline points = std::exchange(m_points, {});
        points.push_back(pointAt(pick));
        editRoads(session(), tr("Add to the map"), placing(points));
    }
}

bool FurnishTool::addPoint(const Pick &pick)
{
    const bool closes = m_points.size() > 2 && isNear(pick, m_points.front());
    if (!closes || m_kind == roadwork::Furnishing::Wall)
        m_points.push_back(closes ? m_points.front() : pointAt(pick));
    return closes;
}

void FurnishTool::showWith(const Pick &pick)
{
    Polyline points = m_points;
    if (points.empty() || !isNear(pick, points.back(), 6.0))
        points.push_back(pointAt(pick));
    const Marks marks = [points](Pen &pen) {
        for (const Vec3 &point : points)
            drawHandle(pen, point, roadToolColor, 9.0);
    };
    if (pointsFor(m_kind) == 0 && points.size() < 2)
        show(marks);
    else
        preview(placing(points), {points}, marks);
}

void FurnishTool::commit()
{
    editRoads(session(), tr("Add to the map"), placing(m_points));
}

RoadEdit FurnishTool::placing(const Polyline &points) const
{
    return [kind = m_kind, points](roadwork::Draft &draft) {
        return RoadSelection{.furniture = {furnish(draft, kind, points)}};
    };
}

} // namespace twinlane
