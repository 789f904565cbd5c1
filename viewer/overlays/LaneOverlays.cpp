#include "core/history/TrafficQueries.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/overlays/Overlays.h"

namespace twinlane {

namespace {

constexpr std::size_t maxHeatSpots = 2000;

/// Visits the corridors of the segments in view, from its middle outwards, until the pen is full.
void forEachInView(const Pen &pen, const Streets &streets,
                   const std::function<void(CorridorId, const Corridor &)> &visit)
{
    std::vector<std::pair<double, const Segment *>> segments;
    for (const Segment &segment : streets.segments) {
        if (pen.view().sees(segment.bounds, 5.0))
            segments.emplace_back(
                pen.view().offCenter(segment.bounds.center()) - segment.bounds.size().length() / 2, &segment);
    }
    std::ranges::sort(segments);
    for (const auto &[distance, segment] : segments) {
        if (pen.isFull())
            return;
        for (const CorridorId id : segment->corridors)
            visit(id, streets[id]);
    }
}

void drawHeatMap(Pen &pen, const TrafficView &view)
{
    std::size_t drawn = 0;
    const RoadIndex &index = view.history.network().index();
    const double depth = index.bounds().isEmpty() ? 0.0 : index.bounds().size().z;
    for (const HeatSpot &spot : view.model().settings->heat) {
        const Vec3 level = withZ(spot.center, index.bounds().isEmpty() ? 0.0 : index.bounds().center().z);
        if (!pen.view().sees(level, spot.radius + depth) || ++drawn > maxHeatSpots)
            continue;
        const std::optional<Located> road = index.locate(spot.center, {}, spot.radius);
        drawHeat(pen, spot, (road ? road->surface : level).z);
    }
    forEachInView(pen, view.streets(), [&](CorridorId id, const Corridor &corridor) {
        const float heat = std::log10(view.model().heat[id.index()]);
        if (std::abs(heat) > 0.02F)
            pen.line(pen.along(corridor), {heat > 0.0F ? traffic::hot : traffic::cold,
                                           std::min(0.3F + 0.4F * std::abs(heat), 0.9F), 0.6, 1.5});
    });
}

void drawDetail(Pen &pen, const TrafficView &view)
{
    const std::vector<Detail> levels = levelsOfDetailAt(view.history, view.time());
    forEachInView(pen, view.streets(), [&](CorridorId, const Corridor &corridor) {
        if (!corridor.isForWalking())
            pen.line(pen.along(corridor),
                     {traffic::colorOf(levels[corridor.segment.index()]), 0.42F, 3.0, 2.0});
    });
}

void drawSpeeds(Pen &pen, const TrafficView &view)
{
    const double margin = std::max(2.0, 3 * pen.view().pixel()); // Never a mere speck.
    const std::vector<SpeedPatch> patches = speedPatchesAt(view.history, view.time(), margin);
    forEachInView(pen, view.streets(), [&](CorridorId id, const Corridor &corridor) {
        for (const SpeedPatch &patch : std::ranges::equal_range(patches, id, {}, &SpeedPatch::corridor))
            pen.line(pen.along(corridor, patch.stretch), {traffic::speedColor(patch.share), 0.7F, 2.4, 2.5});
    });
}

void drawArrow(Pen &pen, const Corridor &corridor, double along, const Stroke &stroke)
{
    pen.arrowHead(corridor.line.at(along).position + liftOver(corridor),
                  direction(corridor.line.headingAt(along)), stroke);
}

void drawGraph(Pen &pen, const TrafficView &view)
{
    forEachInView(pen, view.streets(), [&](CorridorId, const Corridor &corridor) {
        const bool isClose = pen.view().pixelAt(corridor.line.front()) < 0.35;
        if (corridor.isForWalking() && !isClose)
            return;
        QRgb color = corridor.kind == CorridorKind::Lane ? traffic::laneGraph : traffic::junctionGraph;
        color = corridor.isForWalking() ? traffic::walkGraph : color;
        pen.line(pen.along(corridor), {color, corridor.isForWalking() ? 0.6F : 0.9F, 0.12, 1.2});
        if (isClose && !corridor.isForWalking()) {
            pen.dot(corridor.line.front() + liftOver(corridor), {color, 1.0F, 0.5, 4.0});
            drawArrow(pen, corridor, corridor.line.length() * 0.6, {color, 1.0F, 1.1, 7.0});
        }
    });
}

void drawHighlighted(Pen &pen, const Streets &streets, const std::vector<CorridorId> &lanes, float opacity)
{
    for (const CorridorId id : lanes) {
        if (id.index() >= streets.corridors.size())
            continue;
        const Corridor &corridor = streets[id];
        pen.line(pen.along(corridor), {traffic::chosen, opacity, corridor.isForWalking() ? 0.9 : 2.8, 4.0});
        drawArrow(pen, corridor, corridor.line.length(), {0xffffff, 2 * opacity, 1.4, 8.0});
    }
}

} // namespace

void drawHeat(Pen &pen, const HeatSpot &spot, double z)
{
    pen.glow(withZ(spot.center, z + 0.2), spot.radius, spot.heat > 0.0 ? traffic::hot : traffic::cold,
             static_cast<float>(std::min(std::abs(spot.heat), 0.8)));
}

void drawLanes(Pen &pen, const TrafficView &view)
{
    for (const auto &[overlay, draw] : {std::pair{Overlay::Detail, &drawDetail},
                                        {Overlay::Speeds, &drawSpeeds},
                                        {Overlay::Heat, &drawHeatMap},
                                        {Overlay::LaneGraph, &drawGraph}}) {
        if (!view.shown.contains(overlay))
            continue;
        draw(pen, view);
        if (overlay != Overlay::Heat)
            pen.setMap(pen.view().isAloft());
    }
    drawHighlighted(pen, view.streets(), view.hovered.lanes, 0.14F);
    drawHighlighted(pen, view.streets(), view.selected.lanes, 0.4F);
}

} // namespace twinlane
