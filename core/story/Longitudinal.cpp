#include "core/base/Problem.h"
#include "core/story/Motion.h"
#include "core/world/Measure.h"

namespace twinlane {

namespace {

double targetSpeed(const SpeedAction &action, const Agent &actor, const World &world)
{
    double speed = action.value;
    if (action.relativeTo)
        speed = action.isFactor ? world[action.relativeTo].speed * action.value
                                : world[action.relativeTo].speed + action.value;
    const double most = std::min(actor.body.performance.maxSpeed, 1e4);
    return std::clamp(speed, -most, most);
}

double durationOf(const Dynamics &dynamics, double from, double to)
{
    if (dynamics.shape == Shape::Step
        || (dynamics.dimension == Dimension::OverDistance && dynamics.value == 0.0))
        return 0.0;
    if (dynamics.dimension == Dimension::Rate)
        return durationAtPeakRate(dynamics.shape, to - from, dynamics.value);
    if (dynamics.dimension == Dimension::OverDistance)
        return from == to && from == 0.0 ? 0.0 : 2 * dynamics.value / (std::abs(from) + std::abs(to));
    return dynamics.value;
}

double withinLimits(double wanted, double speed, const Performance &limits, double step)
{
    const bool speedsUp = std::abs(wanted) > std::abs(speed);
    const double most = (speedsUp ? limits.maxAcceleration : limits.maxDeceleration) * step;
    return std::clamp(wanted, speed - most, speed + most);
}

/// How far the actor must move forwards to have the wanted gap.
std::optional<double> gapError(const DistanceKeeping &motion, const Agent &actor, const World &world)
{
    const LongitudinalDistanceAction &action = *motion.action;
    const Agent &other = world[action.entity];
    Metric between = action.metric;
    between.freespace = false;
    // Measured from the other entity, whose frame does not move with the actor.
    const std::optional<Separation> separation = measure(*world.network, other, actor, between);
    if (!separation)
        return std::nullopt;

    const Agent &front = motion.leads ? actor : other;
    const Agent &rear = motion.leads ? other : actor;
    double gap = action.timeGap ? std::abs(*action.timeGap * rear.speed) : action.distance;
    if (action.metric.freespace)
        gap += rear.body.box.bounds().max.x - front.body.box.bounds().min.x;
    const double error = (motion.leads ? gap : -gap) - separation->distance;
    return std::cos(actor.pose.heading - other.pose.heading) >= 0.0
                   || action.metric.system == CoordinateSystem::Road
               ? error
               : -error;
}

} // namespace

std::optional<Motion> start(const SpeedAction &action, const Cue &cue, World &world)
{
    Agent &actor = world[cue.actor];
    const double to = targetSpeed(action, actor, world);
    const double duration = durationOf(action.dynamics, actor.speed, to);
    if (action.dynamics.shape == Shape::Step)
        actor.speed = to;
    if (duration == 0.0 && std::abs(actor.speed - to) < 1e-9 && !action.continuous)
        return std::nullopt;
    return SpeedChange{&action, actor.speed, to, {duration}};
}

bool advance(SpeedChange &motion, const Cue &cue, const World &world, Command &command)
{
    const SpeedAction &action = *motion.action;
    const Agent &actor = world[cue.actor];
    if (action.continuous)
        motion.to = targetSpeed(action, actor, world);
    motion.progress.done += cue.step;
    const double wanted =
        std::lerp(motion.from, motion.to, ease(action.dynamics.shape, motion.progress.share()));
    const double speed = action.dynamics.shape == Shape::Step
                             ? wanted
                             : withinLimits(wanted, actor.speed, actor.body.performance, cue.step);
    command.speed = speed;
    return !action.continuous && motion.progress.isComplete() && std::abs(speed - motion.to) < 1e-9;
}

std::optional<Motion> start(const LongitudinalDistanceAction &action, const Cue &cue, World &world)
{
    Agent &actor = world[cue.actor];
    const std::optional<Separation> now = measure(*world.network, world[action.entity], actor, action.metric);
    if (!now)
        throw Refusal(
            Message("story.no-distance", "the distance between the two entities cannot be measured"), {});
    const DistanceKeeping motion{&action, action.displacement == Displacement::Any
                                              ? now->isAhead
                                              : action.displacement == Displacement::Leading};
    if (action.constraints)
        return motion;

    // On a curve, moving by the error does not quite remove it.
    const Agent before = actor;
    for (int round = 0; round < 8; ++round) {
        const double error = gapError(motion, actor, world).value_or(0.0);
        if (std::abs(error) < 1e-6)
            break;
        actor.move(*world.network, {.speed = 0.0, .extraDistance = error}, cue.step);
        actor.speed = before.speed;
    }
    actor.acceleration = before.acceleration;
    actor.odometer = before.odometer;
    return action.continuous ? std::optional<Motion>(motion) : std::nullopt;
}

bool advance(DistanceKeeping &motion, const Cue &cue, const World &world, Command &command)
{
    const LongitudinalDistanceAction &action = *motion.action;
    const Agent &actor = world[cue.actor];
    const double otherSpeed = world[action.entity].speed;
    const std::optional<double> error = gapError(motion, actor, world);
    if (!error)
        return false;
    if (!action.constraints) {
        command.speed = otherSpeed;
        command.extraDistance = *error;
        return false;
    }

    // Close the gap no faster than half the available braking can undo, and gently at the end.
    const Performance &limits = *action.constraints;
    const double braking = std::min(*error > 0.0 ? limits.maxDeceleration : limits.maxAcceleration, 10.0);
    const double closing =
        std::copysign(std::min(std::sqrt(braking * std::abs(*error)), std::abs(*error)), *error);
    const double wanted =
        std::clamp(otherSpeed + closing, 0.0, std::min(limits.maxSpeed, actor.body.performance.maxSpeed));
    command.speed = withinLimits(withinLimits(wanted, actor.speed, limits, cue.step), actor.speed,
                                 actor.body.performance, cue.step);
    return !action.continuous && std::abs(*error) < 0.05 && std::abs(actor.speed - otherSpeed) < 0.1;
}

} // namespace twinlane
