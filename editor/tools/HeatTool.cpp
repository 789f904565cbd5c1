#include "editor/tools/HeatTool.h"

#include "core/authoring/Traffic.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/overlays/Overlays.h"

namespace twinlane {

QString HeatTool::hint() const
{
    return tr("Drag to draw traffic to these lanes · Shift-drag to keep it away · Zoom for a finer or wider "
              "brush · Esc to leave");
}

void HeatTool::press(const Pick &pick)
{
    m_stroke = {dabAt(pick)};
    move(pick);
}

void HeatTool::move(const Pick &pick)
{
    constexpr std::size_t maxDabs = 400;
    const HeatSpot brush = dabAt(pick);
    // Dabs lie evenly, however fast the hand is.
    while (!m_stroke.empty() && m_stroke.size() < maxDabs) {
        HeatSpot next = m_stroke.back();
        const Vec2 way = brush.center - next.center;
        const double spacing = next.radius * 0.7;
        if (way.length() < spacing)
            break;
        next.center = next.center + way * (spacing / way.length());
        m_stroke.push_back(next);
    }
    viewport().setSketch([stroke = m_stroke, brush, z = pick.point.z](Pen &pen) {
        for (const HeatSpot &dab : stroke)
            drawHeat(pen, dab, z);
        pen.ring(withZ(brush.center, z + 0.2), brush.radius,
                 {brush.heat > 0.0 ? traffic::hot : traffic::cold, 1.0F, 0.0, 2.0});
    });
}

void HeatTool::release(const Pick &pick)
{
    const std::vector<HeatSpot> stroke = std::exchange(m_stroke, {});
    move(pick);
    if (!stroke.empty())
        session().editTraffic(tr("Paint the heat map"),
                              [&](const Project &project) { return authoring::addHeat(project, stroke); });
}

bool HeatTool::cancel()
{
    viewport().setSketch({});
    return !std::exchange(m_stroke, {}).empty();
}

HeatSpot HeatTool::dabAt(const Pick &pick) const
{
    constexpr double pixels = 45.0;
    constexpr double heat = 0.5;
    const double radius = std::round(pixels * Frustum(viewport().camera()).pixelAt(pick.point));
    return {pick.point.xy(), std::clamp(radius, 3.0, 1e5),
            pick.modifiers.testFlag(Qt::ShiftModifier) ? -heat : heat};
}

} // namespace twinlane
