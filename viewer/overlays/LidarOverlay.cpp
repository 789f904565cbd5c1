#include "core/agents/robot/RobotParts.h"
#include "core/history/RobotQueries.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/overlays/Overlays.h"

namespace twinlane {

namespace {

constexpr std::size_t mostPoints = 8000; ///< Of one scan.

void drawPoints(Pen &pen, const Scan &scan)
{
    const Paint paint{lidarEcho, Layer::Overlay, Finish::Plain, 1.0F, true};
    const std::size_t stride = scan.ranges.size() / mostPoints + 1;
    for (std::size_t i = 0; i < scan.ranges.size() && !pen.isFull(); i += stride) {
        if (scan.ranges[i] == 0.0F)
            continue;
        const Ray ray = scan.rayOf(i);
        const double half = 1.4 * pen.view().pixelAt(ray.at(scan.ranges[i]));
        // Clear of what it has hit, and both lying and standing, so that it shows from any side.
        const Vec3 point = ray.at(scan.ranges[i] - half) + Vec3{.z = half};
        const Vec3 aside = withZ(ray.direction.xy().left() * half, 0.0);
        for (const Vec3 other : {withZ(ray.direction.xy() * half, 0.0), Vec3{.z = half}})
            pen.film().quad(point - aside - other, point + aside - other, point + aside + other,
                            point - aside + other, paint);
    }
}

void drawZone(Pen &pen, const Scan &scan, const StopZone &zone, double ground)
{
    constexpr int pieces = 12;
    const Vec3 middle = withZ(scan.origin.position.xy(), ground + 0.03);
    const auto rim = [&](int i) {
        return middle
               + withZ(direction(scan.origin.heading + zone.opening * (static_cast<double>(i) / pieces - 0.5))
                           * zone.distance,
                       0.0);
    };
    const bool isBlocked = zone.blocks(scan, 1.0);
    const Paint paint{isBlocked ? traffic::invalidation : traffic::sensor, Layer::Overlay, Finish::Plain,
                      isBlocked ? 0.6F : 0.35F, true};
    for (int i = 0; i < pieces; ++i)
        pen.film().convex(std::array{middle, rim(i), rim(i + 1)}, paint);
}

} // namespace

void drawLidars(Pen &pen, const TrafficView &view)
{
    if (!view.history.inputs().profiles || !view.shown.contains(Overlay::Sensors))
        return;
    for (const AgentSample &agent : view.frame.agents) {
        if (view.history.isAmbient(agent.id))
            break;
        const CastMember *member = view.history.castOf(agent.id);
        const Scan *scan = member && member->spec && member->body.kind == AgentKind::Robot
                               ? scanAt(view.history, agent.id, view.time())
                               : nullptr;
        if (!scan || !pen.view().sees(scan->origin.position, scan->maxRange))
            continue;
        if (agents::findPart(*member->spec, "EmergencyStop"))
            drawZone(pen, *scan, agents::stopZoneOf(*member->spec), agent.pose.position.z);
        drawPoints(pen, *scan);
    }
}

} // namespace twinlane
