#include "core/base/Problem.h"
#include "core/story/Limits.h"
#include "core/story/Motion.h"
#include "core/story/Placing.h"
#include "core/world/Measure.h"

namespace twinlane {

namespace {

constexpr double closeEnough = 0.05; ///< Metres.

/// Between the reference points, from the other entity, whose frame does not move with the actor.
std::optional<Separation> separationOf(const DistanceAction &action, CoordinateSystem system,
                                       const Agent &actor, const World &world)
{
    return measure(*world.network, world[action.entity], actor, {action.metric.type, system});
}

/// One if the actor faces the way in which the distance is measured, and minus one if it faces the other way.
/// Zero if it stands across that, since moving then mends nothing.
double senseOf(CoordinateSystem system, const Agent &actor, const Agent &other, const RoadNetwork &network)
{
    double axis = system == CoordinateSystem::World ? 0.0 : other.pose.heading;
    if (system == CoordinateSystem::Trajectory && other.path) {
        axis = other.path->project(actor.pose.position.xy()).heading;
    } else if (system != CoordinateSystem::Entity && system != CoordinateSystem::World && actor.track
               && other.track) {
        const RoadRelation relation = relate(network, *other.track, *actor.track).value_or(RoadRelation());
        return other.track->sign() * actor.track->sign() * (relation.sameSense ? 1 : -1);
    }
    const double alignment = std::cos(actor.pose.heading - axis);
    return std::abs(alignment) < 0.2 ? 0.0 : std::copysign(1.0, alignment);
}

/// How far the actor must move forwards, or to its left, to be `wanted` from the other entity.
std::optional<double> errorFrom(double wanted, const DistanceAction &action, const Agent &actor,
                                const World &world)
{
    const Agent &other = world[action.entity];
    const auto errorIn = [&](CoordinateSystem system) -> std::optional<double> {
        const std::optional<Separation> separation = separationOf(action, system, actor, world);
        if (!separation)
            return std::nullopt;
        return (wanted - separation->distance) * senseOf(system, actor, other, *world.network);
    };
    // The other's axes lose their meaning as it turns a corner, so the road takes over by degrees.
    constexpr double aligned = 0.95; // Cosines of the angle between the two.
    constexpr double turned = 0.7;
    const std::optional<double> error = errorIn(action.metric.system);
    const double alignment = std::cos(actor.pose.heading - other.pose.heading);
    if (!error || action.metric.system != CoordinateSystem::Entity || alignment >= aligned)
        return error;
    const std::optional<double> alongRoad = errorIn(CoordinateSystem::Road);
    if (!alongRoad)
        return error;
    const double sense = senseOf(CoordinateSystem::Road, actor, other, *world.network);
    return std::lerp(*error, *alongRoad,
                     std::clamp((aligned - alignment * sense) / (aligned - turned), 0.0, 1.0));
}

/// How far the actor must move forwards to have the wanted gap.
std::optional<double> gapError(const DistanceKeeping &motion, const Agent &actor, const World &world)
{
    const DistanceAction &action = *motion.action;
    const Agent &other = world[action.entity];
    const Agent &front = motion.leads ? actor : other;
    const Agent &rear = motion.leads ? other : actor;
    double gap = action.timeGap ? std::abs(*action.timeGap * rear.speed) : action.distance;
    if (action.metric.freespace)
        gap += rear.body.box.bounds().max.x - front.body.box.bounds().min.x;
    return errorFrom(motion.leads ? gap : -gap, action, actor, world);
}

/// How far it must move to its left.
std::optional<double> gapError(const SideKeeping &motion, const Agent &actor, const World &world)
{
    const DistanceAction &action = *motion.action;
    const double widths = actor.body.box.width + world[action.entity].body.box.width;
    const double gap = action.distance + (action.metric.freespace ? widths / 2 : 0.0);
    return actor.track ? errorFrom(motion.isLeft ? gap : -gap, action, actor, world) : std::nullopt;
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
    if (action.entity == cue.actor)
        throw Refusal(Message("story.own-distance", "an entity cannot keep a distance to itself"), {});
    const std::optional<Separation> now = separationOf(action, action.metric.system, world[cue.actor], world);
    if (!now)
        throw Refusal(
            Message("story.no-distance", "the distance between the two entities cannot be measured"), {});
    const bool isPositive = action.displacement == Displacement::Any
                                ? now->distance >= 0.0
                                : action.displacement == Displacement::Positive;
    if (action.metric.type == DistanceType::Lateral) {
        LaneTrack track = requireTrack(world[cue.actor]);
        track.astray = 0.0; // The distance decides where it drives from now on.
        world[cue.actor].track = track;
        const SideKeeping motion{&action, isPositive};
        return action.constraints ? motion : jump(motion, cue, world, [](const Agent &actor, double error) {
            return Command{.speed = 0.0, .left = actor.track->left + error};
        });
    }
    const DistanceKeeping motion{&action, isPositive};
    // A trajectory would undo a jump, so that is left to the next step, which moves along it.
    if (action.constraints || world[cue.actor].path)
        return motion;
    return jump(motion, cue, world,
                [](const Agent &, double error) { return Command{.speed = 0.0, .extraDistance = error}; });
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
        command.speed = action.continuous ? other.speed : actor.speed;
        command.extraDistance = *error;
        return !action.continuous;
    }

    const Performance limits = tighter(*action.constraints, actor.body.performance);
    const double braking = *error > 0.0 ? limits.maxDeceleration : limits.maxAcceleration;
    // The lower the jerk, the longer the braking takes to build up, and the earlier it must begin.
    const double buildUp = std::min(braking, 10.0)
                           / std::max(std::min(limits.maxAccelerationRate, limits.maxDecelerationRate), 1e-9);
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
