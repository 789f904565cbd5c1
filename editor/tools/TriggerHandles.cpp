#include "core/authoring/Triggers.h"
#include "core/authoring/Values.h"
#include "core/authoring/Whereabouts.h"
#include "core/base/Text.h"
#include "core/history/Picking.h"
#include "core/world/Measure.h"
#include "editor/story/Firings.h"
#include "editor/tools/Handles.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using authoring::Surroundings;
using xml::Element;

constexpr QRgb triggerColor = 0xffd24a;
constexpr Stroke border{triggerColor, 0.9F, 0.15, 2.0};
constexpr Stroke spoke{triggerColor, 0.7F, 0.08, 1.2};
constexpr Vec3 lift{0.0, 0.0, 0.08};

struct TriggerHandles {
    Q_DECLARE_TR_FUNCTIONS(TriggerHandles)
};

/// How a condition measures from its entity or position, towards the side on which the triggering entity is.
struct Ruler {
    enum class Shape : std::uint8_t { Circle, Straight, Road };

    Shape shape = Shape::Circle;
    const RoadNetwork *network = nullptr;
    Vec3 origin;
    Vec2 towards{1.0, 0.0};
    LaneTrack track;   ///< For Shape::Road, facing that side.
    double body = 0.0; ///< From the origin to where the distance begins.

    /// Facing away from the origin.
    [[nodiscard]] Pose poseAt(double distance) const
    {
        if (shape != Shape::Road)
            return {origin + withZ(towards * (body + distance), 0.0), towards.angle()};
        LaneTrack moved = track;
        std::vector<LaneId> route;
        travel(*network, moved, std::min(body + distance, maxRoadDistance), Along::ReferenceLine, route);
        return pointOf(*network, moved).pose;
    }

    [[nodiscard]] double distanceTo(Vec3 point) const
    {
        const Vec2 away = (point - origin).xy();
        double distance = shape == Shape::Circle ? away.length() : away.dot(towards);
        if (const std::optional<LaneTrack> there =
                shape == Shape::Road ? trackUnder(*network, {point}, true) : std::nullopt) {
            if (const std::optional<RoadRelation> relation = relate(*network, track, *there))
                distance = relation->ahead;
        }
        return std::max(distance - body, 0.0);
    }
};

const Agent *agentOf(const Project &project, const World &world, const Element &reference)
{
    const AgentId id =
        reference ? project.scenario->findEntity(Surroundings(reference).valueOf("entityRef")) : AgentId();
    return id && world[id].present ? &world[id] : nullptr;
}

/// `box` is that of the entity at `from`, if it is one. `subject` is the triggering entity, if it is present.
Ruler rulerFor(const Element &test, const World &world, const Placement &from, const Box &box,
               const Agent *subject)
{
    const Surroundings values(test);
    const std::string type = values.valueOf("relativeDistanceType");
    const std::string system = values.valueOf("coordinateSystem");
    const Vec2 ahead = direction(from.pose.heading);
    const Vec2 away = subject ? (subject->pose.position - from.pose.position).xy() : Vec2();
    Ruler ruler{.network = world.network, .origin = from.pose.position};
    if (type == "longitudinal" || type == "lateral") {
        const Vec2 axis = type == "lateral" ? ahead.left() : ahead;
        ruler.towards = axis * (away.dot(axis) > 0.0 ? 1.0 : -1.0);
        ruler.shape = Ruler::Shape::Straight;
        if (type == "longitudinal" && from.track && (system == "road" || system == "lane")) {
            ruler.shape = Ruler::Shape::Road;
            ruler.track = away.dot(axis) > 0.0 ? *from.track : from.track->reversed();
        }
    } else {
        ruler.towards = away.length() > 0.1 ? away * (1 / away.length()) : ahead;
    }
    if (xml::parseBoolean(values.valueOf("freespace")).value_or(false)) {
        const Vec2 local = ruler.towards.rotated(-from.pose.heading);
        ruler.body = box.center.xy().dot(local) + std::abs(local.x) * box.length / 2
                     + std::abs(local.y) * box.width / 2;
    }
    return ruler;
}

void drawReach(Pen &pen, const Ruler &ruler, double distance)
{
    constexpr int pieces = 16;
    constexpr double halfLine = 7.0;
    Polyline way;
    for (int i = 0; i <= pieces; ++i)
        way.push_back(ruler.poseAt(distance * i / pieces).position + lift);
    pen.dashes(way, spoke);
    const Pose end = ruler.poseAt(distance);
    if (ruler.shape == Ruler::Shape::Circle)
        pen.ring(ruler.origin + lift, ruler.body + distance, border);
    else
        pen.line({end.toWorld({0.0, -halfLine, lift.z}), end.toWorld({0.0, halfLine, lift.z})}, border);
}

void addReach(HandleSet &set, const Element &test, const std::string &attribute, const Ruler &ruler)
{
    const std::optional<double> distance = parseFinite(Surroundings(test).valueOf(attribute));
    if (!distance || std::abs(*distance) > 1e5)
        return;
    set.marks.emplace_back([ruler, length = *distance](Pen &pen) { drawReach(pen, ruler, length); });
    set.handles.push_back(
        {ruler.poseAt(*distance).position,
         TriggerHandles::tr("Triggers at %1 m").arg(Words::number(*distance, 2)),
         TriggerHandles::tr("Change a trigger's distance"), triggerColor,
         [ruler, attribute, target = authoring::refTo(test)](const Project &project, const Pick &pick) {
             const double wanted = ruler.distanceTo(pick.point);
             const bool isFine = wanted < 10.0 || pick.modifiers.testFlag(Qt::ControlModifier);
             return authoring::setValue(authoring::find(project, target), attribute,
                                        formatRounded(wanted, isFine ? 1 : 0));
         }});
}

void addCondition(HandleSet &set, const Project &project, const World &world, const Element &byEntity)
{
    const Element test = byEntity.child("EntityCondition").firstChild();
    const Agent *subject = agentOf(project, world, byEntity.child("TriggeringEntities").firstChild());
    const Agent *other = test.name() == "RelativeDistanceCondition" ? agentOf(project, world, test) : nullptr;
    if (other)
        addReach(set, test, "value",
                 rulerFor(test, world, {other->pose, other->track}, other->body.box, subject));
    const Element position =
        (test.child("Position") ? test : test.child("TimeToCollisionConditionTarget")).child("Position");
    std::optional<Handle> handle = position ? positionHandle(project, world, position) : std::nullopt;
    if (!handle)
        return;
    if (position.parent() == test)
        addReach(set, test, test.name() == "ReachPositionCondition" ? "tolerance" : "value",
                 rulerFor(test, world, *authoring::whereIs(project, world, position), {{}, 0.0, 0.0, 0.0},
                          subject));
    handle->label = TriggerHandles::tr("The trigger's place");
    handle->editName = TriggerHandles::tr("Move a trigger's place");
    handle->color = triggerColor;
    set.handles.push_back(std::move(*handle));
}

/// Where the triggering entities were when the trigger first fired.
void addFiring(HandleSet &set, const History &history, const Element &trigger)
{
    const std::vector<Time> times =
        trigger ? firingsOf(history, authoring::refTo(trigger.parent()), trigger.name())
                : std::vector<Time>();
    std::set<std::string> names;
    for (const Element &entities :
         times.empty() ? std::vector<Element>() : trigger.descendants("TriggeringEntities")) {
        for (const Element &reference : entities.children())
            names.insert(Surroundings(reference).valueOf("entityRef"));
    }
    for (const std::string &name : names) {
        const AgentSample then = sampleNamed(history, name, times.front());
        if (then.status == AgentStatus::Absent)
            continue;
        const QString text =
            TriggerHandles::tr("Fires with %1 here, at %2").arg(toQt(name), Words::time(times.front()));
        set.marks.emplace_back([place = then.pose.position + lift, text](Pen &pen) {
            pen.ring(place, std::max(0.6, 6 * pen.view().pixelAt(place)), border);
            pen.note(place, text, triggerColor);
        });
    }
}

} // namespace

void addTriggerHandles(HandleSet &set, const HandleQuery &query)
{
    const Element owner = authoring::triggerOwnerOf(query.selected);
    std::vector<Element> conditions = owner.child("StartTrigger").descendants("ByEntityCondition");
    std::ranges::copy(owner.child("StopTrigger").descendants("ByEntityCondition"),
                      std::back_inserter(conditions));
    if (conditions.empty())
        return;
    for (const char *trigger : {"StartTrigger", "StopTrigger"})
        addFiring(set, query.playback.history(), owner.child(trigger));
    const World world = authoring::worldAt(query.project, query.playback.history(), query.playback.time());
    for (const Element &condition : conditions)
        addCondition(set, query.project, world, condition);
}

} // namespace twinlane
