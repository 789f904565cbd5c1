#include "viewer/look/TrafficColors.h"
#include "viewer/overlays/Overlays.h"

#include <QCoreApplication>

namespace twinlane {

namespace {

constexpr double halfWidth = 1.35;
constexpr QRgb white = 0xf1f2f4;

Mesh cone(float opacity)
{
    Mesh mesh;
    mesh.tube({}, {.z = 0.3}, 0.22, 0.15, {.color = 0xff6a2b, .opacity = opacity}, 6);
    mesh.tube({.z = 0.3}, {.z = 0.48}, 0.15, 0.1, {.color = white, .opacity = opacity}, 6);
    mesh.tube({.z = 0.48}, {.z = 0.75}, 0.1, 0.03, {.color = 0xff6a2b, .opacity = opacity}, 6);
    return mesh;
}

Mesh barrier(float opacity)
{
    constexpr int stripes = 7;
    constexpr double stripe = 2 * halfWidth / stripes;
    Mesh mesh;
    for (int i = 0; i < stripes; ++i)
        mesh.box({0.0, stripe * (i + 0.5) - halfWidth, 0.95}, {0.3, stripe, 0.45},
                 {.color = i % 2 == 0 ? traffic::blockage : white, .opacity = opacity, .glows = true});
    for (const double side : {-1.0, 1.0})
        mesh.box({0.0, side * (halfWidth - 0.2), 0.38}, {0.1, 0.1, 0.76},
                 {.color = white, .opacity = opacity});
    return mesh;
}

bool isActive(const TrafficView &view, const Blockage &blockage)
{
    return blockage.period.contains(tickAt(view.time()));
}

} // namespace

void drawBlockage(Pen &pen, const Polyline &points, bool isClosure, bool isGhost)
{
    if (points.size() < 2)
        return;
    const float opacity = isGhost ? 0.3F : 1.0F;
    pen.line(points,
             {isGhost ? white : traffic::blockage, opacity * (isClosure ? 0.22F : 0.4F), 2 * halfWidth, 6.0});
    if (isClosure) {
        const std::vector<Pose> stations = stationsAlong(points, 1.6);
        for (std::size_t i = 1; i < stations.size(); ++i)
            pen.line(
                {stations[i - 1].toWorld({0.0, -halfWidth, 0.0}), stations[i].toWorld({0.0, halfWidth, 0.0})},
                {white, opacity * 0.7F, 0.2, 0.5});
    }
    Mesh &mesh = isGhost ? pen.film() : pen.solids();
    const std::vector<Pose> stations = stationsAlong(points, 4.0);
    mesh.append(barrier(opacity), stations.front());
    const Mesh shape = cone(opacity);
    for (std::size_t i = 1; i < stations.size(); ++i) {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 foot = stations[i].toWorld({0.0, side * (halfWidth - 0.1), 0.0});
            if (pen.view().sees(foot, 1.0) && pen.view().pixelAt(foot) < 0.5)
                mesh.append(shape, {foot});
        }
    }
}

void drawFlow(Pen &pen, Vec3 from, Vec3 to)
{
    const Vec3 lift{.z = 0.1};
    pen.dot(from + lift, {traffic::chosen, 0.9F, 2.2, 12.0});
    pen.ring(to + lift, std::max(1.3, 7 * pen.view().pixelAt(to)), {traffic::chosen, 1.0F, 0.3, 2.0});
    pen.link(from + lift, to + lift, {traffic::chosen, 0.9F, 0.3, 2.5});
}

void drawSettings(Pen &pen, const TrafficView &view)
{
    const TrafficSettings &settings = *view.model().settings;
    std::set<std::size_t> labelled; // One blockage may lie on several corridors.
    for (const BlockedStretch &blocked : view.model().blocked) {
        const Blockage &blockage = settings.blockages[blocked.blockage];
        const Corridor &corridor = view.streets()[blocked.corridor];
        const bool isSelected = view.selected.has(blockage.origin);
        if ((!isSelected && !isActive(view, blockage))
            || !pen.view().sees(corridor.pointAt(blocked.stretch.from),
                                toMetres(blocked.stretch.length()) + 3.0))
            continue;
        const Polyline points = pen.along(corridor, blocked.stretch);
        if (isSelected || view.hovered.has(blockage.origin))
            pen.line(points, {0xffffff, isSelected ? 0.25F : 0.12F, 2 * halfWidth + 0.6, 9.0});
        drawBlockage(pen, points, blockage.isClosure, !isActive(view, blockage));
        if (isSelected && !points.empty() && labelled.insert(blocked.blockage).second)
            pen.note(points.front(),
                     blockage.isClosure ? QCoreApplication::translate("Viewport", "Closure")
                                        : QCoreApplication::translate("Viewport", "Blockage"),
                     traffic::blockage);
    }
    for (const Flow &flow : settings.flows) {
        if (!view.selected.has(flow.origin))
            continue;
        const std::optional<Pose> from = view.history.network().toWorld(flow.from);
        const std::optional<Pose> to = view.history.network().toWorld(flow.to);
        if (from && to) {
            drawFlow(pen, from->position, to->position);
            pen.note(from->position, QCoreApplication::translate("Viewport", "Origin"), traffic::chosen);
            pen.note(to->position, QCoreApplication::translate("Viewport", "Destination"), traffic::chosen);
        }
    }
    for (const Focus &focus : settings.foci) {
        const AgentSample *entity = view.frame.find(focus.entity);
        if (!entity || !(view.selected.has(focus.origin) || view.shown.contains(Overlay::Detail)))
            continue;
        const Vec3 center = entity->pose.position + Vec3{.z = 0.2};
        pen.ring(center, focus.near, {traffic::colorOf(Detail::Near), 0.9F, 0.3, 2.0});
        pen.ring(center, focus.far, {traffic::colorOf(Detail::Ordinary), 0.9F, 0.3, 2.0});
    }
}

const Blockage *pickBlockage(const TrafficView &view, CorridorPlace place)
{
    constexpr Distance margin = toDistance(0.7);
    for (const BlockedStretch &blocked : view.model().blocked) {
        const Blockage &blockage = view.model().settings->blockages[blocked.blockage];
        if (blocked.corridor == place.corridor
            && blocked.stretch.overlaps({place.offset - margin, place.offset + margin})
            && (isActive(view, blockage) || view.selected.has(blockage.origin)))
            return &blockage;
    }
    return nullptr;
}

} // namespace twinlane
