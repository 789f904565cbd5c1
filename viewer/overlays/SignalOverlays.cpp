#include "core/traffic/ScenarioTraffic.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/overlays/Overlays.h"
#include "viewer/scenery/SignMesh.h"

namespace twinlane {

namespace {

constexpr double headReach = 30.0;    ///< How far from its junction a head may stand.
constexpr double coarsestPixel = 1.5; ///< Metres. From further away, lights would only be noise.
constexpr double coarsestLampPixel = 0.3;

/// From the corridor's start, for the bar's depth.
Polyline barOf(const Corridor &corridor, double pixel)
{
    const Vec3 start = corridor.line.front() + liftOver(corridor);
    const double depth = std::max(corridor.isForWalking() ? 0.3 : 0.55, 2 * pixel);
    return {start, start + withZ(direction(corridor.line.headingAt(0.0)) * depth, 0.0)};
}

/// Where two groups share a lane, the turn across traffic has the far half of the bar.
void drawBar(Pen &pen, const Streets &streets, const Corridor &corridor, Light light)
{
    const double pixel = pen.view().pixelAt(corridor.line.front());
    if (corridor.isForWalking() && pixel > 0.25)
        return;
    Polyline bar = barOf(corridor, pixel);
    double width = corridor.isForWalking() ? 0.9 : 2.8;
    const auto differs = [&](CorridorId sibling) { return streets[sibling].signal != corridor.signal; };
    if (!corridor.isForWalking() && !corridor.previous.empty()
        && std::ranges::any_of(streets[corridor.previous.front()].next, differs)) {
        const bool isAcross = streets[corridor.signal].name.movement == Movement::Across;
        const Vec2 aside = direction(corridor.line.headingAt(0.0)).left()
                           * (width / 4 * (isAcross != corridor.keepsLeft ? 1 : -1));
        for (Vec3 &point : bar)
            point = point + withZ(aside, 0.0);
        width = width / 2 - 0.1;
    }
    pen.line(bar, {traffic::colorOf(light), 1.0F, width, 1.5});
}

SignalLamps lampsOf(const History &history, const SignalHead &head)
{
    const Road &road = history.network().road(head.road);
    return lampsOf(road, road.signals[head.signal]);
}

void drawLamp(Pen &pen, const SignalLamps &lamps, Light light)
{
    const Vec3 center = light == Light::Green ? lamps.green : (light == Light::Red ? lamps.red : lamps.amber);
    if (!pen.view().sees(center, 1.0) || pen.view().pixelAt(center) > coarsestLampPixel)
        return;
    // From afar it outgrows its head, and so shows from behind and from above too.
    const double radius = std::max(0.135, 2.0 * pen.view().pixelAt(center));
    const Vec3 half = withZ(lamps.facing * std::clamp(1.5 * (radius - 0.135), 0.03, radius), 0.0);
    pen.solids().tube(center - half, center + half, radius, radius,
                      {.color = traffic::colorOf(light), .glows = true});
}

void drawSite(Pen &pen, const TrafficView &view, const SignalSite &site)
{
    const Streets &streets = view.streets();
    const std::string &junction = streets[site.junction].id;
    const bool isSelected = std::ranges::count(view.selected.junctions, junction) > 0;
    const bool isHighlighted = isSelected || std::ranges::count(view.hovered.junctions, junction) > 0;
    const Tick tick = tickAt(view.time());
    for (const SignalGroupId group : site.groups) {
        const LightCycle &cycle = view.model().lights[group.index()];
        for (const CorridorId id : streets[group].corridors) {
            const Corridor &corridor = streets[id];
            if (cycle.isOn())
                drawBar(pen, streets, corridor, cycle.at(tick));
            if (!isHighlighted || cycle.at(tick) == Light::Red)
                continue;
            const QRgb color = cycle.isOn() ? traffic::colorOf(cycle.at(tick)) : traffic::chosen;
            const float opacity = isSelected ? 0.8F : 0.3F;
            pen.line(pen.along(corridor), {color, opacity, 0.3, 2.0});
            pen.arrowHead(corridor.line.back() + liftOver(corridor),
                          direction(corridor.line.headingAt(corridor.line.length())),
                          {color, opacity, 1.3, 8.0});
        }
    }
    if (pen.view().pixelAt(streets[site.junction].bounds.center()) > 1.5 * coarsestLampPixel)
        return; // Placing the lamps only to leave them out would take longer than all else.
    for (const SignalHead &head : site.heads) {
        if (head.group && view.model().lights[head.group.index()].isOn())
            drawLamp(pen, lampsOf(view.history, head), view.model().lights[head.group.index()].at(tick));
    }
}

bool hits(const History &history, const SignalSite &site, const Ray &ray, Vec3 ground, double tolerance)
{
    const TrafficModel &model = *history.traffic();
    const auto hitsHead = [&](const SignalHead &head) {
        const SignalLamps lamps = lampsOf(history, head);
        const Vec3 middle = lerp(lamps.red, lamps.green, 0.5);
        return Bounds{middle, middle}
                   .grown(0.45 + (middle - ray.origin).length() * tolerance)
                   .distanceAlong(ray)
               != infinity;
    };
    const auto hitsBar = [&](CorridorId id) {
        const Corridor &corridor = (*model.streets)[id];
        const Vec3 local = Pose{corridor.line.front(), corridor.line.headingAt(0.0)}.toLocal(ground);
        return !corridor.isForWalking() && std::abs(local.x - 0.3) < 0.6 && std::abs(local.y) < 1.5
               && std::abs(local.z) < levelTolerance;
    };
    return std::ranges::any_of(site.heads, hitsHead)
           || std::ranges::any_of(site.groups, [&](SignalGroupId group) {
                  return model.lights[group.index()].isOn()
                         && std::ranges::any_of((*model.streets)[group].corridors, hitsBar);
              });
}

} // namespace

void drawSignals(Pen &pen, const TrafficView &view)
{
    for (const SignalSite &site : view.streets().signalSites) {
        const Bounds &bounds = view.streets()[site.junction].bounds;
        if (pen.view().sees(bounds, headReach) && pen.view().pixelAt(bounds.center()) < coarsestPixel)
            drawSite(pen, view, site);
    }
}

void drawScriptedSignals(Pen &pen, const History &history, Time time)
{
    const std::map<std::string, std::string> states = history.statesAt(StateChange::Topic::Signal, time);
    if (states.empty())
        return;
    for (const Road &road : history.network().roads()) {
        for (const Signal &signal : road.signals) {
            const auto state = states.find(signal.id);
            if (const std::optional<Light> light =
                    state == states.end() ? std::nullopt : lightOfState(state->second))
                drawLamp(pen, lampsOf(road, signal), *light);
        }
    }
}

std::optional<std::string> pickSignals(const History &history, const Ray &ray, Vec3 ground, double tolerance)
{
    const Streets &streets = *history.traffic()->streets;
    for (const SignalSite &site : streets.signalSites) {
        const Segment &junction = streets[site.junction];
        if (junction.bounds.grown(headReach).distanceAlong(ray) != infinity
            && hits(history, site, ray, ground, tolerance))
            return junction.id;
    }
    return std::nullopt;
}

} // namespace twinlane
