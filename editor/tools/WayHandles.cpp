#include "core/authoring/Courses.h"
#include "core/authoring/Values.h"
#include "core/authoring/Ways.h"
#include "core/authoring/Whereabouts.h"
#include "core/base/Text.h"
#include "editor/session/Highlights.h"
#include "editor/tools/ActorTool.h"
#include "editor/tools/Handles.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using authoring::Surroundings;
using xml::Element;

constexpr std::size_t maxPoints = 60; ///< Of a recorded trajectory, only every so many points get handles.
constexpr std::size_t maxLabelledTimes = 12;
/// The handles of a trajectory with more would bury its entity, so they wait until the action is selected.
constexpr std::size_t maxPointsWithEntity = 20;
constexpr QRgb timeColor = 0x15181d;

struct WayHandles {
    Q_DECLARE_TR_FUNCTIONS(WayHandles)
};

struct Point {
    Element position;
    Placement placement;
    std::size_t number = 0; ///< From one.
};

/// A time's handle is on a stalk beside its point. The longer since the point before, the longer the stalk.
struct Stalk {
    static constexpr double shortest = 1.5; ///< Metres.
    static constexpr double knee = 8.0;     ///< Seconds. Up to about here it grows by a metre a second.

    Vec3 root;
    Vec2 outwards;

    [[nodiscard]] Vec3 tipFor(double interval) const
    {
        return root + withZ(outwards * (shortest + knee * std::log1p(std::max(interval, 0.0) / knee)), 0.0);
    }

    [[nodiscard]] double intervalAt(Vec3 point) const
    {
        return knee * std::expm1(std::clamp(((point - root).xy().dot(outwards) - shortest) / knee, 0.0, 5.0));
    }
};

std::vector<Point> pointsOf(const Project &project, const World &world, const Element &way)
{
    const std::vector<Element> positions = authoring::positionsOf(way);
    const std::size_t stride = positions.size() / maxPoints + 1;
    std::vector<Point> points;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        if (i % stride != 0 && i + 1 < positions.size())
            continue;
        if (const std::optional<Placement> placement = authoring::whereIs(project, world, positions[i]))
            points.push_back({positions[i], *placement, i + 1});
    }
    return points;
}

/// Only a position that is on a lane's centre, or a route's, snaps to one.
Handle handleFor(const World &world, const Point &point, QRgb color, const QString &label,
                 const QString &editName)
{
    const Element kind = point.position.firstChild();
    const bool snaps = point.position.parent().name() == "Waypoint"
                       || (kind.name().ends_with("LanePosition")
                           && parseFinite(Surroundings(kind).valueOf("offset")).value_or(0.0) == 0.0);
    return {
        point.placement.pose.position, label, editName, color,
        [world, snaps, target = authoring::refTo(point.position)](const Project &project, const Pick &pick) {
            return authoring::movePositionTo(project, world, authoring::find(project, target), pick.point,
                                             snaps && !pick.modifiers.testFlag(Qt::ControlModifier));
        }};
}

void addRouteMarks(HandleSet &set, const RoadNetwork &network, const std::vector<Point> &points, QRgb color)
{
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Placement &from = points[i - 1].placement;
        const Placement &to = points[i].placement;
        const Polyline course = from.track && to.track
                                    ? authoring::courseBetween(network, pointOf(network, *from.track).place,
                                                               pointOf(network, *to.track).place)
                                    : Polyline();
        if (course.empty())
            set.marks.emplace_back([line = lifted({from.pose.position, to.pose.position})](Pen &pen) {
                pen.dashes(line, {0xff5d5d, 1.0F, 0.2, 2.0});
                pen.note(line.back(), WayHandles::tr("No way leads here"), 0xff5d5d);
            });
        else
            set.marks.emplace_back(
                [line = lifted(course), color](Pen &pen) { pen.line(line, {color, 0.35F, 1.6, 6.0}); });
    }
}

void addTimes(HandleSet &set, const std::vector<Point> &points, QRgb color)
{
    const auto timeOf = [](const Point &point) {
        return parseFinite(Surroundings(point.position.parent()).valueOf("time"));
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        const std::optional<double> before = timeOf(points[i - 1]);
        const std::optional<double> time = timeOf(points[i]);
        if (!before || !time)
            continue;
        const Vec3 place = points[i].placement.pose.position;
        const Vec2 back = (place - points[i - 1].placement.pose.position).xy();
        const Vec2 on = (points[std::min(i + 1, points.size() - 1)].placement.pose.position - place).xy();
        // On the outside of the bend, where it covers neither leg.
        const Stalk stalk{place, direction((back + on).angle() + (back.cross(on) > 0.0 ? -pi / 2 : pi / 2))};
        const Vec3 tip = stalk.tipFor(*time - *before);
        const QString text = Words::time(fromSeconds(*time), 1);
        const bool isLabelled = points.size() <= maxLabelledTimes;
        set.marks.emplace_back([line = lifted({place, tip}), text, isLabelled, color](Pen &pen) {
            pen.line(line, {0xffffff, 0.7F, 0.03, 1.2});
            if (isLabelled)
                pen.note(line.back(), text, color);
        });
        set.handles.push_back(
            {tip, isLabelled ? QString() : text, WayHandles::tr("Change a trajectory's time"), timeColor,
             [stalk, since = *before, target = authoring::refTo(points[i].position.parent())](
                 const Project &project, const Pick &pick) {
                 return authoring::retime(authoring::find(project, target),
                                          std::round((since + stalk.intervalAt(pick.point)) * 10) / 10,
                                          !pick.modifiers.testFlag(Qt::ControlModifier));
             }});
    }
}

void addWay(HandleSet &set, const HandleQuery &query, const World &world, const Element &action,
            AgentId actor, QRgb color, bool isOfEntity)
{
    const Element way = authoring::wayOf(query.project, action);
    const std::vector<Point> points = pointsOf(query.project, world, way);
    const bool isRoute = way.name() == "Route";
    const bool hasHandles = isRoute || !isOfEntity || points.size() <= maxPointsWithEntity;
    Polyline line;
    for (const Point &point : points) {
        line.push_back(point.placement.pose.position);
        if (!hasHandles)
            continue;
        // The way's start would take the clicks that are meant for the entity.
        if (point.number == 1 && actor && (line.back() - world[actor].pose.position).xy().length() < 0.5)
            continue;
        set.handles.push_back(
            isRoute ? handleFor(world, point, color, WayHandles::tr("Waypoint %1").arg(point.number),
                                WayHandles::tr("Move a waypoint"))
                    : handleFor(world, point, color, WayHandles::tr("Point %1").arg(point.number),
                                WayHandles::tr("Move a trajectory's point")));
    }
    if (isRoute) {
        addRouteMarks(set, *query.project.network, points, color);
        return;
    }
    set.marks.emplace_back(
        [line = lifted(line), color](Pen &pen) { pen.dashes(line, {color, 0.9F, 0.08, 1.5}); });
    if (hasHandles && action.child("TimeReference").child("Timing"))
        addTimes(set, points, color);
}

void addMeeting(HandleSet &set, const HandleQuery &query, const World &world, const Element &action,
                QRgb color)
{
    const std::string master = Surroundings(action).valueOf("masterEntityRef");
    Polyline places;
    for (const auto &[name, label, shade] :
         {std::tuple("TargetPosition", WayHandles::tr("It is here when %1 arrives").arg(toQt(master)), color),
          std::tuple("TargetPositionMaster", WayHandles::tr("Where %1 arrives").arg(toQt(master)),
                     query.playback.colors().of(master).rgb())}) {
        const Element position = action.child(name);
        if (const std::optional<Placement> placement =
                position ? authoring::whereIs(query.project, world, position) : std::nullopt) {
            set.handles.push_back(handleFor(world, {position, *placement}, shade, label,
                                            WayHandles::tr("Move a meeting's place")));
            places.push_back(placement->pose.position);
        }
    }
    set.marks.emplace_back(
        [line = lifted(places)](Pen &pen) { pen.dashes(line, {0xffffff, 0.8F, 0.05, 1.5}); });
}

bool holds(const Element &outer, const Element &inner)
{
    return outer.begin() <= inner.begin() && inner.end() <= outer.end();
}

} // namespace

void addWayHandles(HandleSet &set, const HandleQuery &query)
{
    const Project &project = query.project;
    const Element &selected = query.selected;
    const std::vector<std::string> names = highlightOf(project, {authoring::refTo(selected)}).agents;
    const AgentId actor = names.empty() ? AgentId() : project.scenario->findEntity(names.front());
    if (!actor)
        return;
    // An entity shows all of its ways, and a part of the storyboard those that it holds or is part of.
    const bool isOfEntity =
        holds(authoring::find(project, (*project.scenario)[actor].origin.element), selected);
    const QRgb color = query.playback.colors().of(names.front()).rgb();
    const History &history = query.playback.history();
    for (const std::string_view kind : {"AssignRouteAction", "FollowTrajectoryAction", "SynchronizeAction"}) {
        for (const Element &action : authoring::actionsOf(project, actor, kind)) {
            if (!isOfEntity && !holds(selected, action) && !holds(action, selected))
                continue;
            // Relative positions are fixed when the action begins.
            const World world = authoring::worldAt(project, history,
                                                   authoring::beginningOf(history, action).value_or(Time()));
            if (kind == "SynchronizeAction")
                addMeeting(set, query, world, action, color);
            else
                addWay(set, query, world, action, actor, color, isOfEntity);
        }
    }
}

} // namespace twinlane
