#include "core/authoring/Meeting.h"

#include "core/authoring/Courses.h"
#include "core/authoring/Entities.h"
#include "core/authoring/EntityXml.h"
#include "core/authoring/Ways.h"
#include "core/base/Text.h"

namespace twinlane::authoring {

namespace {

using xml::Element;
using xml::NewElement;

constexpr double reach = 2.0; ///< A path that passes a point within this many metres leads there.

/// Where an entity goes, by the distance that it has covered.
class Trace
{
public:
    Trace(const History &history, AgentId entity, Time begin) : m_history(history), m_entity(entity)
    {
        for (Time time = begin; m_marks.empty() || time <= history.end();
             time += std::chrono::milliseconds(100)) {
            const Vec3 point = history.sampleAt(entity, time).pose.position;
            const double covered =
                m_marks.empty() ? 0.0
                                : m_marks.back().distance + (point - m_marks.back().point).xy().length();
            m_marks.push_back({time, covered, point});
        }
    }

    [[nodiscard]] double length() const { return m_marks.back().distance; }

    [[nodiscard]] double nearestTo(Vec3 point) const
    {
        std::pair<double, double> best{infinity, 0.0}; // How far off, and how far along.
        for (std::size_t i = 1; i < m_marks.size(); ++i) {
            const Mark &from = m_marks[i - 1];
            const Mark &to = m_marks[i];
            const double share = nearestShare(from.point, to.point, point);
            best = std::min(best, {(lerp(from.point, to.point, share) - point).xy().length(),
                                   std::lerp(from.distance, to.distance, share)});
        }
        return best.second;
    }

    [[nodiscard]] Time timeAt(double distance) const
    {
        const auto after = std::ranges::lower_bound(m_marks, distance, {}, &Mark::distance);
        if (after == m_marks.begin() || after == m_marks.end())
            return after == m_marks.begin() ? after->time : m_marks.back().time;
        const Mark &before = *std::prev(after);
        const double share = (distance - before.distance) / (after->distance - before.distance);
        return fromSeconds(std::lerp(toSeconds(before.time), toSeconds(after->time), share));
    }

    [[nodiscard]] AgentSample at(double distance) const
    {
        return m_history.sampleAt(m_entity, timeAt(distance));
    }
    [[nodiscard]] Vec3 pointNear(Vec3 point) const { return at(nearestTo(point)).pose.position; }
    [[nodiscard]] bool leadsTo(Vec3 point) const { return (pointNear(point) - point).xy().length() <= reach; }

private:
    struct Mark {
        Time time;
        double distance = 0.0;
        Vec3 point;
    };

    const History &m_history;
    AgentId m_entity;
    std::vector<Mark> m_marks;
};

double frontOf(const Body &body)
{
    return isVehicle(body.kind) ? body.box.bounds().max.x : 0.0;
}

Spot spotOf(const AgentSample &sample, const Body &body)
{
    const bool keepsLanes = sample.place.road && isVehicle(body.kind);
    return {sample.pose, keepsLanes ? std::optional(sample.place) : std::nullopt};
}

NewElement targetAt(const Project &project, const std::string &name, const Spot &spot)
{
    return xml::nested({name}, spot.place ? lanePosition(*project.network, *spot.place)
                                          : worldPosition(spot.pose.position));
}

} // namespace

Meeting planMeeting(const History &history, AgentId who, AgentId master, Time begin, Vec3 point, bool snaps)
{
    const Scenario &scenario = history.scenario();
    const Body &body = scenario[who].body;
    const Trace own(history, who, begin);
    const Trace masters(history, master, begin);
    if (masters.length() < 0.1)
        throw Refusal(Message("edit.master-stands", "%1 does not move, so give it a speed first"), {},
                      {scenario[master].name});
    snaps = snaps && masters.leadsTo(point);
    if (snaps)
        point = masters.pointNear(point);
    const bool keepsItsWay = own.leadsTo(point) && own.nearestTo(point) > frontOf(body);
    // Going back and forth between two paths closes in on where they cross.
    for (int round = 0; snaps && keepsItsWay && round < 8; ++round)
        point = masters.pointNear(own.pointNear(point));

    const double distance = masters.nearestTo(point) - frontOf(scenario[master].body);
    if (distance <= 0.0)
        throw Refusal(Message("edit.not-ahead", "this place is not ahead of %1 on its way"), {},
                      {scenario[master].name});
    Meeting meeting{who,
                    master,
                    begin,
                    masters.timeAt(distance),
                    point,
                    {},
                    spotOf(masters.at(distance), scenario[master].body)};
    if (keepsItsWay) {
        meeting.distance = own.nearestTo(point) - frontOf(body);
        meeting.own = spotOf(own.at(meeting.distance), body);
        return meeting;
    }

    constexpr double leastBeyond = 8.0; // Enough to clear a street.
    const Vec3 start = own.at(0.0).pose.position;
    const Vec2 way = (point - start).xy();
    if (way.length() <= frontOf(body) + 0.1)
        throw Refusal(Message("edit.not-ahead", "this place is not ahead of %1 on its way"), {},
                      {scenario[who].name});
    const Vec3 forward = withZ(direction(way.angle()), 0.0);
    meeting.distance = way.length() - frontOf(body);
    meeting.own.pose = {point - forward * frontOf(body), way.angle()};
    meeting.crossing = {start, point + forward * std::max(way.length(), leastBeyond)};
    return meeting;
}

Change addMeeting(const Project &project, const History &history, const Meeting &meeting)
{
    const Entity &who = (*project.scenario)[meeting.who];
    NewElement synchronize{"SynchronizeAction",
                           {{"masterEntityRef", (*project.scenario)[meeting.master].name}},
                           {targetAt(project, "TargetPositionMaster", meeting.masters),
                            targetAt(project, "TargetPosition", meeting.own)}};
    // It arrives at the speed that it has, as test protocols ask, and so waits or hurries before that.
    const double present = history.sampleAt(meeting.who, meeting.begin).speed;
    const double speed = present > 0.1 ? present : modelOf(who.body.kind).usualSpeed;
    NewElement arrival{"AbsoluteSpeed", {{"value", formatRounded(speed, 6)}}};
    // One who walks does the waiting in the first metre, and then steps out. The steady part takes at most
    // 60% of the time, which leaves room for a master that is later made faster.
    const double steady =
        std::min(meeting.distance - 1.0, 0.6 * toSeconds(meeting.arrival - meeting.begin) * speed);
    if (!isVehicle(who.body.kind) && steady >= 0.1)
        arrival.children.push_back({"TargetDistanceSteadyState", {{"distance", formatRounded(steady, 1)}}});
    synchronize.children.push_back(xml::nested({"FinalSpeed"}, arrival));

    Change change;
    std::vector<NewElement> actions{synchronize};
    if (!meeting.crossing.empty())
        actions.insert(actions.begin(), followTrajectory(who.name, meeting.crossing, std::nullopt));
    for (const Element &follow : actionsOf(project, meeting.who, "FollowTrajectoryAction")) {
        // A trajectory's own times would leave the speed nothing to adapt.
        const Element timing = follow.child("TimeReference").child("Timing");
        const std::optional<Time> begin = beginningOf(history, follow);
        if (timing && meeting.crossing.empty() && begin && *begin < meeting.arrival)
            change.add(timing, xml::replaceElement(timing, {"None"}));
    }
    change.add(startActions(project, history, meeting.who, meeting.begin, actions));
    return change;
}

} // namespace twinlane::authoring
