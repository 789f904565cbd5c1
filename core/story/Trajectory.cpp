#include "core/story/Limits.h"
#include "core/story/Motion.h"
#include "core/story/Shapes.h"

namespace twinlane {

namespace {

/// The rest of a division that is never negative.
double wrapped(double value, double period)
{
    return period > 0.0 ? value - period * std::floor(value / period) : 0.0;
}

/// Where the timing wants the actor, with the distance counted over all laps.
SampledPath::Point scheduledAt(const PathFollowing &motion, const Agent &actor, double seconds)
{
    const SampledPath &path = *actor.path;
    const double first = path.points.front().time;
    const double lap = path.points.back().time - first;
    const double time = (seconds - motion.timeShift) / motion.action->timing->scale;
    const double laps =
        motion.action->trajectory.closed && lap > 0.0 ? std::max(std::floor((time - first) / lap), 0.0) : 0.0;
    SampledPath::Point point =
        path.atTime(time - laps * lap, actor.pose.heading + (motion.isBackwards ? pi : 0.0));
    point.distance += laps * path.length();
    return point;
}

Pose poseOf(const PathFollowing &motion, SampledPath::Point point)
{
    point.pose.heading += motion.isBackwards && !(motion.keepsHeadings && point.hasHeading) ? pi : 0.0;
    return point.pose;
}

/// The pose after driving `distance` on the arc that leads to a point further along the path.
Pose steer(const PathFollowing &motion, const Agent &actor, double distance, double step)
{
    const SampledPath &path = *actor.path;
    const double lookAhead =
        std::max(isVehicle(actor.body.kind) ? 2.0 : 0.3, 0.3 * std::abs(distance) / step);
    double aimed = motion.distance + lookAhead;
    aimed = motion.action->trajectory.closed ? wrapped(aimed, path.length()) : aimed;
    const Vec2 aim = path.atDistance(aimed).pose.position.xy()
                     + direction(path.courseAt(aimed)) * std::max(aimed - path.length(), 0.0);
    const Vec2 toAim = (aim - actor.pose.position.xy()).rotated(-actor.pose.heading);
    const double tightest =
        isVehicle(actor.body.kind) ? std::tan(actor.body.maxSteering) / actor.body.wheelbase : 5.0;
    const bool isBehind = toAim.x * distance < 0.0;
    const double curvature =
        isBehind ? std::copysign(tightest, toAim.y)
                 : std::clamp(2 * toAim.y / std::max(toAim.dot(toAim), 1e-6), -tightest, tightest);
    return alongArc(actor.pose, curvature, distance);
}

bool advanceTimed(PathFollowing &motion, const Cue &cue, const Agent &actor, Command &command)
{
    const FollowTrajectoryAction &action = *motion.action;
    const double end = action.trajectory.closed
                           ? infinity
                           : motion.timeShift + actor.path->points.back().time * action.timing->scale;
    const double now = toSeconds(cue.now);
    const double next = std::min(now + cue.step, end);
    const SampledPath::Point due = scheduledAt(motion, actor, next);
    const double dueBefore = scheduledAt(motion, actor, now).distance;
    const double pace = next > now ? (due.distance - dueBefore) / (next - now) : std::abs(actor.speed);
    if (action.follows) {
        const double lag = std::remainder(dueBefore - motion.distance,
                                          action.trajectory.closed ? actor.path->length() + 1e-9 : infinity);
        const double wanted =
            std::max(pace + lag, 0.0) * (motion.isBackwards ? -1 : 1); // A lag is made up within a second.
        command.speed = smoothlyTowards(wanted, 0.0, actor, actor.body.performance, cue.step);
    } else {
        command.pose = poseOf(motion, due);
        const Vec2 moved = (command.pose->position - actor.pose.position).xy();
        command.speed = moved.dot(direction(command.pose->heading)) < -0.5 * moved.length() ? -pace : pace;
        motion.distance =
            action.trajectory.closed ? wrapped(due.distance, actor.path->length()) : due.distance;
    }
    return next >= end - 1e-9;
}

} // namespace

Started start(const FollowTrajectoryAction &action, const Cue &cue, World &world)
{
    Agent &actor = world[cue.actor];
    actor.path = std::make_shared<SampledPath>(layOut(action.trajectory, actor.pose, world));
    const SampledPath &path = *actor.path;
    PathFollowing motion{.action = &action,
                         .distance = std::min(action.initialDistance, path.length()),
                         .keepsHeadings = std::holds_alternative<Vertices>(action.trajectory.shape)};
    const SampledPath::Point first = path.atDistance(motion.distance, actor.pose.heading);
    const double course = path.courseAt(motion.distance);
    const bool isThere =
        actor.present && (first.pose.position - actor.pose.position).xy().length() < actor.body.box.length;
    if (motion.keepsHeadings && first.hasHeading)
        motion.isBackwards = std::cos(first.pose.heading - course) < -0.5;
    else
        motion.isBackwards =
            actor.speed < 0.0
            || (isThere && !motion.keepsHeadings && std::cos(actor.pose.heading - course) < -0.5);

    if (const std::optional<Timing> &timing = action.timing) {
        motion.timeShift = timing->offset + (timing->absolute ? 0.0 : toSeconds(cue.now));
        if (action.initialDistance > 0.0)
            motion.timeShift -= (first.time - path.points.front().time) * timing->scale;
    }
    actor.distanceOnPath = motion.distance;
    if (!action.follows || !actor.present) {
        const Pose pose =
            poseOf(motion, action.timing ? scheduledAt(motion, actor, toSeconds(cue.now)) : first);
        actor.placeAt(*world.network, settle(*world.network, pose, true));
    }
    return motion;
}

bool advance(PathFollowing &motion, const Cue &cue, const World &world, Command &command)
{
    const FollowTrajectoryAction &action = *motion.action;
    const Agent &actor = world[cue.actor];
    const SampledPath &path = *actor.path;
    const bool isTimeUp = action.timing && advanceTimed(motion, cue, actor, command);
    const double travelled = command.speed.value_or(actor.speed) * cue.step + command.extraDistance;
    if (action.follows) {
        command.pose = steer(motion, actor, travelled, cue.step);
        const Vec2 fromFoot = (command.pose->position - path.atDistance(motion.distance).pose.position).xy();
        motion.distance += std::max(fromFoot.dot(direction(path.courseAt(motion.distance))), 0.0);
    } else if (!action.timing) {
        motion.distance += motion.isBackwards && travelled < 0.0 ? -travelled : travelled;
    }
    if (action.trajectory.closed)
        motion.distance = wrapped(motion.distance, path.length());
    if (!command.pose) {
        const SampledPath::Point point =
            path.atDistance(motion.distance, actor.pose.heading + (motion.isBackwards ? pi : 0.0));
        command.pose = poseOf(motion, point);
    }
    command.distanceOnPath = motion.distance;
    return action.timing ? isTimeUp : !action.trajectory.closed && motion.distance >= path.length();
}

} // namespace twinlane
