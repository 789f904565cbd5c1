#include "core/base/Problem.h"
#include "core/story/Limits.h"
#include "core/story/Motion.h"
#include "core/story/Placing.h"
#include "core/world/Measure.h"

namespace twinlane {

namespace {

constexpr double closeEnough = 0.05; ///< Metres.

/// Between the reference points, from the other entity, whose frame does not move with the actor.
std::optional<Separation> separationOf(const DistanceAction &action, const Agent &actor, const World &world)
{
    return measure(*world.network, world[action.entity], actor, {action.metric.type, action.metric.system});
}

/// One if the actor faces the way in which the distance is measured, and minus one if not.
double senseOf(const DistanceAction &action, const Agent &actor, const Agent &other)
{
    const bool isAlongRoad =
        action.metric.system != CoordinateSystem::Entity && action.metric.system != CoordinateSystem::World;
    const double axis = action.metric.system == CoordinateSystem::World ? 0.0 : other.pose.heading;
    return std::cos(actor.pose.heading - axis) >= 0.0 || isAlongRoad ? 1.0 : -1.0;
}

/// How far the actor must move forwards to have the wanted gap.
std::optional<double> gapError(const DistanceKeeping &motion, const Agent &actor, const World &world)
{
    const DistanceAction &action = *motion.action;
    const Agent &other = world[action.entity];
    const std::optional<Separation> separation = separationOf(action, actor, world);
    if (!separation)
        return std::nullopt;
    const Agent &front = motion.leads ? actor : other;
    const Agent &rear = motion.leads ? other : actor;
    double gap = action.timeGap ? std::abs(*action.timeGap * rear.speed) : action.distance;
    if (action.metric.freespace)
        gap += rear.body.box.bounds().max.x - front.body.box.bounds().min.x;
    return ((motion.leads ? gap : -gap) - separation->distance) * senseOf(action, actor, other);
}

/// How far it must move to its left.
std::optional<double> gapError(const SideKeeping &motion, const Agent &actor, const World &world)
{
    const DistanceAction &action = *motion.action;
    const Agent &other = world[action.entity];
    const std::optional<Separation> separation = separationOf(action, actor, world);
    if (!separation || !actor.track)
        return std::nullopt;
    const double gap =
        action.distance + (action.metric.freespace ? (actor.body.box.width + other.body.box.width) / 2 : 0.0);
    const double error = (motion.isLeft ? gap : -gap) - separation->distance;
    const double axis = action.metric.system == CoordinateSystem::World ? 0.0 : other.pose.heading;
    return std::cos(actor.pose.heading - axis) >= 0.0 ? error : -error;
}

/// The speed at which to close a gap: no faster than half the braking can undo, and gently at the end.
double closingSpeed(double error, double braking)
{
    return std::copysign(std::min(std::sqrt(std::min(braking, 10.0) * std::abs(error)), std::abs(error)),
                         error);
}

/// Removes the error on the spot. On a curve, moving by it once does not quite do that.
template <class Keeping>
Started jump(const Keeping &motion, const Cue &cue, World &world,
             Command (*commandFor)(const Agent &, double))
{
    Agent &actor = world[cue.actor];
    for (int round = 0; round < 8; ++round) {
        const double error = gapError(motion, actor, world).value_or(0.0);
        if (std::abs(error) < 1e-6)
            break;
        Agent moved = actor;
        moved.move(*world.network, commandFor(actor, error), cue.step);
        actor.placeAt(*world.network, {moved.pose, moved.track});
        actor.route = std::move(moved.route);
    }
    return motion.action->continuous ? Started(motion) : std::nullopt;
}

} // namespace

Started start(const DistanceAction &action, const Cue &cue, World &world)
{
    const std::optional<Separation> now = separationOf(action, world[cue.actor], world);
    if (!now)
        throw Refusal(
            Message("story.no-distance", "the distance between the two entities cannot be measured"), {});
    const bool isPositive = action.displacement == Displacement::Any
                                ? now->distance >= 0.0
                                : action.displacement == Displacement::Positive;
    if (action.metric.type == DistanceType::Lateral) {
        std::ignore = requireTrack(world[cue.actor]);
        const SideKeeping motion{&action, isPositive};
        return action.constraints ? motion : jump(motion, cue, world, [](const Agent &actor, double error) {
            return Command{.speed = 0.0, .left = actor.track->left + error};
        });
    }
    const DistanceKeeping motion{&action, isPositive};
    return action.constraints ? motion : jump(motion, cue, world, [](const Agent &, double error) {
        return Command{.speed = 0.0, .extraDistance = error};
    });
}

bool advance(DistanceKeeping &motion, const Cue &cue, const World &world, Command &command)
{
    const DistanceAction &action = *motion.action;
    const Agent &actor = world[cue.actor];
    const Agent &other = world[action.entity];
    const std::optional<double> error = gapError(motion, actor, world);
    if (!error)
        return !other.present;
    if (!action.constraints) {
        command.speed = other.speed;
        command.extraDistance = *error;
        return false;
    }

    const Performance limits = tighter(*action.constraints, actor.body.performance);
    const double braking = *error > 0.0 ? limits.maxDeceleration : limits.maxAcceleration;
    // The lower the jerk, the longer the braking takes to build up, and the earlier it must begin.
    const double buildUp =
        std::min(braking, 10.0) / std::min(limits.maxAccelerationRate, limits.maxDecelerationRate);
    const double closing = closingSpeed(*error / (1 + std::min(buildUp, 100.0)), braking);
    command.speed =
        std::max(smoothlyTowards(std::max(other.speed + closing, 0.0), 0.0, actor, limits, cue.step),
                 std::min(actor.speed, 0.0));
    return !action.continuous && std::abs(*error) < closeEnough && std::abs(actor.speed - other.speed) < 0.1;
}

bool advance(SideKeeping &motion, const Cue &cue, const World &world, Command &command)
{
    const DistanceAction &action = *motion.action;
    const Agent &actor = world[cue.actor];
    const std::optional<double> error = gapError(motion, actor, world);
    if (!error)
        return !world[action.entity].present;
    if (!action.constraints) {
        command.left = actor.track->left + *error;
        return false;
    }
    const Performance &limits = *action.constraints;
    constexpr double eagerness = 3.0; // Per second.
    const double wanted = std::clamp(closingSpeed(*error * eagerness, limits.maxDeceleration / eagerness),
                                     -limits.maxSpeed, limits.maxSpeed);
    motion.sidewaysSpeed = withinLimits(wanted, motion.sidewaysSpeed, limits, cue.step);
    command.left = actor.track->left + motion.sidewaysSpeed * cue.step;
    command.sidewaysCostsProgress = true;
    return !action.continuous && std::abs(*error) < closeEnough / 5 && std::abs(motion.sidewaysSpeed) < 0.1;
}

} // namespace twinlane
