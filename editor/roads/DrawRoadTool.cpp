#include "editor/roads/DrawRoadTool.h"

#include "core/authoring/RoadChange.h"
#include "core/roadwork/Cuts.h"
#include "core/roadwork/Ribbon.h"
#include "viewer/look/Words.h"

namespace twinlane {

using namespace roadwork;

namespace {

RoadEdit drawing(const Sketch &sketch)
{
    return [sketch](Draft &draft) { return RoadSelection{{drawRoad(draft, sketch)}}; };
}

} // namespace

bool DrawRoadTool::keepsLeft() const
{
    return project().network->roads().empty() ? m_sketch.keepsLeft
                                              : project().network->roads().front().leftHandTraffic;
}

void DrawRoadTool::setTyped(const Measures &measures)
{
    m_typed = measures;
    refresh();
}

void DrawRoadTool::acceptTyped()
{
    if (pointCount() > 0 && m_shown.points.size() > pointCount() && (m_typed.length || m_typed.heading)) {
        m_sketch = m_shown;
        m_sketch.to.reset();
        emit pointAdded();
    }
}

QString DrawRoadTool::usualHint() const
{
    if (pointCount() > 0)
        return tr("Click the next point, or type its distance · Double-click or Enter to finish · Backspace "
                  "takes one back · Ctrl suspends snapping");
    return m_shown.from ? tr("Click to extend this road · Shift-click to start another kind of road here")
                        : tr("Click where the road starts: on open ground, on a road, or at a road's end · "
                             "Esc to leave");
}

Vec3 DrawRoadTool::lastPoint() const
{
    return withZ(m_sketch.points.back().place, m_ground);
}

std::optional<RoadEnd> DrawRoadTool::freeEndAt(const Pick &pick) const
{
    const std::optional<Located> near =
        project().network->index().locate(pointAt(pick).xy(), {.z = pointAt(pick).z}, 25.0);
    if (!near || !snaps(pick))
        return std::nullopt;
    const Road &road = project().network->road(near->place.road);
    for (const End end : {End::Start, End::Finish}) {
        const Vec3 middle = middleAt(road, end);
        const bool isThere = isNear(pick, middle, 14.0)
                             || (pointAt(pick) - middle).length()
                                    < Ribbon::stationOf(road, road.sAt(end)).carriageway.width() / 2;
        if (isThere && road.linkAt(end).kind == RoadLink::Kind::None && road.junction.empty()
            && (pointCount() == 0 || m_sketch.from != RoadEnd{road.id, end}))
            return RoadEnd{road.id, end};
    }
    return std::nullopt;
}

/// The middle of a road or junction. A ramp keeps to the lane that it is drawn to, since that decides its
/// side.
std::optional<Vec3> DrawRoadTool::placeOnRoadAt(const Pick &pick) const
{
    const std::optional<Located> found = roadAt(pick);
    if (!found)
        return std::nullopt;
    if (snaps(pick) && m_sketch.design != designOf(Preset::Ramp))
        return middleOfRoadAt(*found);
    const Road &road = project().network->road(found->place.road);
    return withZ(found->surface.xy(), Ribbon::stationOf(road, found->place.s).position.z);
}

/// Near a multiple of 15 degrees from the last leg, from the road that it starts on, or from east, it takes
/// that.
Vec2 DrawRoadTool::legTo(const Pick &pick) const
{
    const Vec2 from = m_sketch.points.back().place;
    const Vec2 leg = pointAt(pick, m_ground).xy() - from;
    std::vector<double> references{0.0};
    if (pointCount() > 1)
        references.push_back((from - m_sketch.points[pointCount() - 2].place).angle());
    else if (const std::optional<Located> road = project().network->index().locate(from, {}, 0.5))
        references.push_back(project().network->road(road->place.road).referenceAt(road->place.s).heading);
    double heading = leg.angle();
    double length = leg.length();
    for (const double reference : snaps(pick) ? references : std::vector<double>()) {
        const double nearest = reference + std::round((leg.angle() - reference) / (pi / 12)) * pi / 12;
        if (isNear(pick, withZ(from + direction(nearest) * leg.length(), m_ground), 7.0))
            heading = nearest;
        length = std::round(length);
    }
    return direction(m_typed.heading.value_or(heading)) * m_typed.length.value_or(length);
}

Sketch DrawRoadTool::sketchWith(const Pick &pick) const
{
    Sketch sketch = m_sketch;
    sketch.keepsLeft = keepsLeft();
    const bool isFirst = sketch.points.empty();
    const bool isTyped = !isFirst && (m_typed.length || m_typed.heading);
    if (!isFirst)
        sketch.points.back().radius = m_typed.radius;
    if (const std::optional<RoadEnd> end = isTyped ? std::nullopt : freeEndAt(pick)) {
        const Road &road = roadNamed(project(), end->road);
        sketch.points.push_back(
            {outwardAt(road, end->end).position, road.elevation.value(road.sAt(end->end))});
        (isFirst ? sketch.from : sketch.to) = end;
        sketch.extends = isFirst ? !pick.modifiers.testFlag(Qt::ShiftModifier) : sketch.extends;
    } else if (const std::optional<Vec3> place = isTyped ? std::nullopt : placeOnRoadAt(pick);
               place && (isFirst || sketch.passing == Passing::Level)) {
        sketch.points.push_back({place->xy(), m_typed.height.value_or(place->z)});
    } else if (isFirst) {
        const Vec3 point = pointAt(pick);
        sketch.points.push_back({snaps(pick) ? Vec2{std::round(point.x), std::round(point.y)} : point.xy(),
                                 m_typed.height.value_or(point.z)});
    } else {
        sketch.points.push_back({sketch.points.back().place + legTo(pick), m_typed.height});
    }
    return sketch;
}

bool DrawRoadTool::addPoint(const Pick &pick)
{
    m_sketch = sketchWith(pick);
    if (pointCount() == 1 || roadAt(pick))
        m_ground = pointAt(pick).z;
    const bool isComplete = m_sketch.to.has_value();
    emit pointAdded();
    return isComplete;
}

void DrawRoadTool::keepPoints(std::size_t count)
{
    m_sketch.points.resize(count);
    m_sketch.to.reset();
    if (count == 0)
        m_sketch.from.reset();
}

DrawRoadTool::Measures DrawRoadTool::measuresOf(const Sketch &sketch, const Chain &chain) const
{
    const Vec2 leg = sketch.points.back().place - m_sketch.points.back().place;
    Measures measures{leg.length(), leg.angle(), {}, sketch.points.back().z};
    for (const roadwork::Segment &segment : chain.segments) {
        if (segment.startCurvature != 0.0)
            measures.radius = 1 / std::abs(segment.startCurvature);
    }
    return measures;
}

void DrawRoadTool::showWith(const Pick &pick)
{
    m_shown = sketchWith(pick);
    Polyline points;
    for (const Sketch::Point &point : m_shown.points)
        points.push_back(withZ(point.place, pointCount() == 0 ? pointAt(pick).z : m_ground));
    const bool isResting = pointCount() > 0 && !m_typed.length && isNear(pick, lastPoint(), 6.0);
    const Sketch &sketch = isResting ? m_sketch : m_shown;
    const Chain chain = project().roadFile.empty() ? Chain() : chainOf(authoring::draftOf(project()), sketch);
    QString label;
    if (!chain.segments.empty() && !isResting) {
        const Measures measures = measuresOf(sketch, chain);
        label = measures.radius
                    ? tr("%1 m · radius %2 m")
                          .arg(Words::number(*measures.length, 1), Words::number(*measures.radius, 1))
                    : tr("%1 m").arg(Words::number(*measures.length, 1));
        emit measured(measures);
    }
    const Marks marks = [points, label,
                         isOnEnd = m_shown.to || (m_shown.from && pointCount() == 0)](Pen &pen) {
        Polyline lifted = points;
        std::ranges::for_each(lifted, [](Vec3 &point) { point.z += 0.25; });
        pen.dashes(lifted, {0xffffff, 0.6F, 0.0, 1.2});
        for (const Vec3 &point : points)
            drawHandle(pen, point, roadToolColor, &point == &points.back() && isOnEnd ? 20.0 : 11.0);
        if (!label.isEmpty())
            pen.note(points.back(), label, roadToolColor);
    };
    if (chain.segments.empty())
        show(marks);
    else
        preview(drawing(sketch),
                {lineOf({.length = chain.length(),
                         .planView = chain.geometry(),
                         .sections = {{}},
                         .elevation = {{{0.0, {m_ground}}}}})},
                marks);
}

void DrawRoadTool::commit()
{
    if (pointCount() > 1)
        editRoads(session(), m_sketch.from && m_sketch.extends ? tr("Extend a road") : tr("Draw a road"),
                  drawing(m_sketch));
}

} // namespace twinlane
