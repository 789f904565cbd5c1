#include "editor/roads/RoadTool.h"

#include "core/authoring/RoadChange.h"
#include "core/road/CrossSection.h"
#include "core/road/ObjectPlacement.h"
#include "core/roadwork/Ribbon.h"
#include "core/roadwork/junction/Mouth.h"
#include "core/roadwork/junction/Settling.h"
#include "viewer/look/Words.h"
#include "viewer/scenery/RoadMesh.h"

namespace twinlane {

using roadwork::Ribbon;

namespace {

constexpr Vec3 lift{.z = 0.2};

/// The roads that an edit has made or reshaped, and the things that it has placed.
Marks marksOf(const roadwork::Draft &draft, const RoadSelection &result)
{
    std::vector<std::shared_ptr<const Road>> roads;
    for (const std::string &id : draft.changed(roadwork::Part::Road)) {
        const bool isResult = std::ranges::count(result.pieces.roads, id)
                                  + std::ranges::count(result.lanes, id, &roadwork::LaneRef::road)
                              > 0;
        if (isResult || !draft.road(id).junction.empty() || !result.pieces.junctions.empty())
            roads.push_back(draft.sharedRoad(id));
    }
    std::vector<Polyline> edges;
    for (const std::shared_ptr<const Road> &road : roads) {
        const Ribbon ribbon(*road);
        for (const auto side : {&Ribbon::Extent::left, &Ribbon::Extent::right}) {
            if (road->junction.empty())
                std::ranges::transform(ribbon.stations(), std::back_inserter(edges.emplace_back()),
                                       [side](const Ribbon::Station &station) {
                                           return withZ(station.at(station.kerbs.*side), station.position.z)
                                                  + lift;
                                       });
        }
    }
    for (const roadwork::FurnitureRef &item : result.furniture)
        std::ranges::copy(outlinesOf(draft.road(item.road), item), std::back_inserter(edges));
    return [roads, edges](Pen &pen) {
        for (const std::shared_ptr<const Road> &road : roads)
            addFilm(
                pen.film(), *road,
                {roadToolColor, Layer::Overlay, Finish::Plain, road->junction.empty() ? 0.45F : 0.2F, true});
        for (const Polyline &edge : edges)
            pen.line(edge, {0xffffff, 0.85F, 0.1, 1.5});
    };
}

Marks marksOf(const Project &project, const RoadEdit &edit)
{
    roadwork::Draft draft = authoring::draftOf(project);
    const RoadSelection result = edit(draft);
    settle(draft);
    return marksOf(draft, result);
}

Marks marksOf(const std::vector<Polyline> &outline)
{
    return [outline](Pen &pen) {
        for (const Polyline &line : outline)
            pen.line(line, {roadToolColor, 0.7F, 4.0, 2.0});
    };
}

Polyline ringAround(Vec3 middle, double radius)
{
    Polyline ring;
    for (int i = 0; i <= 16; ++i)
        ring.push_back(middle + withZ(direction(pi * i / 8) * radius, lift.z));
    return ring;
}

} // namespace

std::optional<Located> RoadTool::roadAt(const Pick &pick) const
{
    return project().network->index().cast(viewport().camera().rayThrough(pick.pixel));
}

Vec3 RoadTool::pointAt(const Pick &pick) const
{
    if (const std::optional<Located> road = roadAt(pick))
        return road->surface;
    const std::optional<Located> nearest =
        project().network->index().locate(pick.point.xy(), {.z = pick.point.z - 50.0}, 60.0);
    const Bounds &map = project().network->index().bounds();
    // Beside a map at sea level the ground is there too, however high the nearest bridge.
    const bool isAtSeaLevel = map.isEmpty() || std::abs(map.min.z + 1.5) < 0.5;
    return pointAt(pick, isAtSeaLevel ? 0.0
                         : nearest
                             ? project().network->road(nearest->place.road).elevation.value(nearest->place.s)
                             : std::clamp(0.0, map.min.z + 1.5, map.max.z));
}

Vec3 RoadTool::pointAt(const Pick &pick, double z) const
{
    const Ray ray = viewport().camera().rayThrough(pick.pixel);
    const double distance = ray.direction.z < -0.01 ? (z - ray.origin.z) / ray.direction.z : -1.0;
    return withZ((distance > 0.0 ? ray.at(distance) : pick.point).xy(), z);
}

Vec3 RoadTool::middleOfRoadAt(const Located &found) const
{
    const Road &road = project().network->road(found.place.road);
    const roadwork::Ribbon::Station station = roadwork::Ribbon::stationOf(road, found.place.s);
    const std::vector<roadwork::Mouth> mouths =
        road.junction.empty() ? std::vector<roadwork::Mouth>()
                              : roadwork::mouthsOf(authoring::draftOf(project()), road.junction);
    return mouths.empty() ? withZ(station.middle(), station.position.z) : roadwork::hubOf(mouths);
}

bool RoadTool::isNear(const Pick &pick, Vec3 place, double pixels) const
{
    const std::optional<QPointF> pixel = viewport().camera().project(place);
    return pixel && QLineF(*pixel, pick.pixel).length() <= pixels;
}

void RoadTool::preview(const RoadEdit &edit, const std::vector<Polyline> &outline, const Marks &marks)
{
    Marks built;
    QString reason;
    try {
        built = outline.size() > fewRoads ? marksOf(outline) : marksOf(project(), edit);
    } catch (const Refusal &refusal) {
        reason = Words::of(refusal.problem());
        reason = reason.left(1).toUpper() + reason.mid(1);
        const std::optional<Vec3> place = refusal.problem().place || outline.empty() || outline.back().empty()
                                              ? refusal.problem().place
                                              : outline.back().back();
        built = [outline, reason, place](Pen &pen) {
            for (const Polyline &line : outline)
                pen.line(line, {refusalColor, 0.7F, 4.0, 4.0});
            if (place) {
                pen.ring(*place + lift, 6.0, {refusalColor, 1.0F, 0.3, 2.5});
                pen.note(*place, reason, refusalColor);
            }
        };
    }
    show([built, marks](Pen &pen) {
        built(pen);
        if (marks)
            marks(pen);
    });
    m_reason = reason;
}

void RoadTool::show(const Marks &marks)
{
    m_reason.clear();
    viewport().setSketch(marks);
}

Polyline lineOf(const Road &road, Vec2 shift)
{
    Polyline points;
    for (const Ribbon ribbon(road); const Ribbon::Station &station : ribbon.stations())
        points.push_back(withZ(station.middle() + shift, station.position.z) + lift);
    return points;
}

std::vector<Polyline> linesOf(const std::vector<const Road *> &roads, Vec2 shift)
{
    std::vector<Polyline> lines;
    for (const Road *road : roads) {
        if (roads.size() <= fewRoads) {
            lines.push_back(lineOf(*road, shift));
            continue;
        }
        Polyline &points = lines.emplace_back();
        const int pieces = static_cast<int>(std::clamp(road->length / 50, 2.0, 20.0));
        for (int i = 0; i <= pieces; ++i) {
            const Ribbon::Station station = Ribbon::stationOf(*road, road->length * i / pieces);
            points.push_back(withZ(station.middle() + shift, station.position.z) + lift);
        }
    }
    return lines;
}

Polyline lineOf(const Road &road, const roadwork::LaneRef &lane)
{
    Polyline points;
    for (const roadwork::LaneRef &each : runOf(road, lane)) {
        const LaneSection &section = road.sections[each.section];
        for (const double s : stationsOf(road, section)) {
            const CrossSection cut(road, section, s);
            points.push_back(cut.planePoint(cut.span(each.lane).center()) + lift);
        }
    }
    return points;
}

std::vector<Polyline> outlinesOf(const Road &road, const roadwork::FurnitureRef &item)
{
    std::vector<Polyline> outlines;
    if (const auto signal = std::ranges::find(road.signals, item.id, &Signal::id);
        item.element == "signal" && signal != road.signals.end())
        outlines.push_back(ringAround(CrossSection(road, signal->s).planePoint(signal->t), 0.8));
    const auto object = std::ranges::find(road.objects, item.id, &RoadObject::id);
    if (item.element != "object" || object == road.objects.end())
        return outlines;
    for (const PlacedObject &copy : placeObject(road, *object)) {
        if (copy.outlines.empty() && std::max(copy.extent.length, copy.extent.width) < 1.0) {
            outlines.push_back(ringAround(copy.pose.position, 0.8));
            continue;
        }
        Polyline &outline = outlines.emplace_back();
        for (const PlacedOutline own = copy.shapes().front(); const PlacedCorner &corner : own.corners)
            outline.push_back(corner.foot + lift);
        if (!outline.empty())
            outline.push_back(outline.front());
    }
    for (const ObjectRepeat &repeat : object->repeats) {
        Polyline line;
        for (int i = 0; repeat.distance == 0.0 && i <= 40; ++i) {
            const double s = std::min(repeat.s + repeat.length * i / 40, road.length);
            line.push_back(CrossSection(road, s).planePoint(repeat.extentAt(s).t) + lift);
        }
        if (!line.empty())
            outlines.push_back(std::move(line));
    }
    return outlines;
}

void drawHandle(Pen &pen, Vec3 place, QRgb color, double pixels)
{
    pen.dot(place + lift, {0x15181d, 0.9F, 0.0, pixels + 3});
    pen.dot(place + lift, {0xffffff, 1.0F, 0.0, pixels});
    pen.dot(place + lift, {color, 1.0F, 0.0, pixels - 5});
}

} // namespace twinlane
