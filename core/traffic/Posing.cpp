#include "core/traffic/Posing.h"

#include "core/traffic/Indicating.h"

namespace twinlane {

namespace {

double smoothStep(double share)
{
    const double u = std::clamp(share, 0.0, 1.0);
    return u * u * (3 - 2 * u);
}

LinePoint pointOnLeg(const Streets &streets, const Leg &leg, double distance)
{
    return streets[leg.corridor].line.at(toMetres(distance - leg.origin));
}

/// On the leg with this index, or between it and the way before, which may be changing lanes too.
LinePoint pointOnLegs(const Streets &streets, const std::vector<Leg> &legs, std::size_t index,
                      double distance)
{
    std::size_t first = index;
    while (first > 0 && distance < legs[first].start + legs[first].blend)
        --first;
    LinePoint point = pointOnLeg(streets, legs[first], distance);
    for (std::size_t i = first + 1; i <= index; ++i) {
        const LinePoint target = pointOnLeg(streets, legs[i], distance);
        const double share = legs[i].blend > 0 ? smoothStep((distance - legs[i].start) / legs[i].blend) : 1.0;
        const Vec3 position = lerp(point.position, target.position, share);
        point = share < 0.5 ? point : target;
        point.moveBy(position - point.position,
                     direction(streets[legs[i].corridor].line.headingAt(target.along)));
    }
    return point;
}

/// `pointAt` takes metres behind the front.
template <class Way>
Posture postureOn(const RoadNetwork &network, const Box &box, const Way &pointAt)
{
    const double frontToReference = box.center.x + box.length / 2;
    const Vec3 front = pointAt(0.0).position;
    const Vec3 rear = pointAt(box.length).position;
    const double span = std::max((front - rear).xy().length(), 1e-6);
    const Vec3 forward = (front - rear) * (1 / span);
    const Vec3 position = lerp(front, rear, 0.5) - forward * box.center.x;
    double behind = frontToReference;
    LinePoint reference = pointAt(behind);
    Vec2 tangent = forward.xy();
    // In a tight turn the reference point is well inside the way, so its place is that of the way's nearest
    // point.
    for (int step = 0; step < 4 && (position - reference.position).length() > 0.2; ++step) {
        tangent = direction((pointAt(behind - 0.1).position - pointAt(behind + 0.1).position).xy().angle());
        if (step < 3) {
            behind -= tangent.dot((position - reference.position).xy());
            reference = pointAt(behind);
        }
    }
    reference.moveBy(position - reference.position, tangent);
    const LaneNode &lane = network.lanes()[reference.lane];
    return {{reference.position, positiveAngle(forward.xy().angle()), -std::atan(forward.z), reference.roll},
            {lane.roadId, lane.lane->id, std::clamp(reference.s, lane.section->s, lane.section->end),
             reference.offset}};
}

/// `elapsed` counts from the manoeuvre's start.
Posture manoeuvre(const RoadNetwork &network, const Bay &bay, const Box &box, Time elapsed, bool isLeaving)
{
    const bool isBacking = isLeaving && bay.isLeftBackwards();
    const Centerline &way = isLeaving && !isBacking ? bay.wayOut : bay.wayIn;
    const double seconds = toSeconds(timeOf(parkingTicks));
    const double share = std::min(toSeconds(elapsed) / seconds, 1.0);
    const double middle = way.length() * (isBacking ? 1 - smoothStep(share) : smoothStep(share));
    Posture posture =
        postureOn(network, box, [&](double behind) { return way.at(middle + box.length / 2 - behind); });
    posture.isParked = share == 1.0;
    if (!posture.isParked) {
        const double pace = (isBacking ? -6 : 6) * way.length() / seconds;
        posture.speed = pace * share * (1 - share);
        posture.acceleration = pace * (1 - 2 * share) / seconds;
        const bool isBayToLeft =
            sideOf(bay.wayIn.back(), bay.wayIn.front(), bay.wayIn.headingAt(0.0)) == Indicator::Left;
        posture.indicator = isBayToLeft != isLeaving ? Indicator::Left : Indicator::Right;
    }
    return posture;
}

} // namespace

LinePoint pointOnWay(const Streets &streets, const Schedule &schedule, double distance)
{
    return pointOnLegs(streets, schedule.legs, schedule.legAt(distance), distance);
}

CorridorPlace placeOnWay(const Schedule &schedule, Distance distance)
{
    const Leg &leg = schedule.legs[schedule.legAt(distance)];
    return {leg.corridor, distance - leg.origin};
}

Posture postureAt(const RoadNetwork &network, const Streets &streets, const Trail &trail, const Box &box,
                  Time time)
{
    if (trail.toBay && time >= timeOf(trail.parksAt))
        return manoeuvre(network, streets[trail.toBay], box, time - timeOf(trail.parksAt), false);
    if (trail.fromBay && time < timeOf(trail.present.from + parkingTicks))
        return manoeuvre(network, streets[trail.fromBay], box,
                         std::max(time - timeOf(trail.present.from), Time()), true);
    const Kinematics now = trail.schedule.at(time);
    Posture posture = postureOn(network, box, [&](double behind) {
        return pointOnWay(streets, trail.schedule, now.distance - behind * toDistance(1));
    });
    posture.speed = toMetresPerSecond(now.speed);
    posture.acceleration = toMetresPerSecondSquared(now.acceleration);
    if (streets[trail.schedule.legs.front().corridor].isForWalking())
        posture.pose.pitch = posture.pose.roll = 0.0;
    else
        posture.indicator = indicatorAt(streets, trail, tickAt(time), now.distance);
    return posture;
}

} // namespace twinlane
