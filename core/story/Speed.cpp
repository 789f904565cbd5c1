#include "core/base/Problem.h"
#include "core/story/Limits.h"
#include "core/story/Motion.h"

namespace twinlane {

namespace {

constexpr double sameSpeed = 1e-9;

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

bool isGone(AgentId reference, const World &world)
{
    return reference && world[reference].isDeleted;
}

void requireReference(AgentId reference, const World &world)
{
    if (isGone(reference, world))
        throw Refusal(
            Message("story.reference-deleted", "the speed is relative to an entity that is deleted"), {});
}

} // namespace

Started start(const SpeedAction &action, const Cue &cue, World &world)
{
    requireReference(action.target.relativeTo, world);
    Agent &actor = world[cue.actor];
    const double to = speedOf(action.target, actor, world);
    const double duration = durationOf(action.dynamics, actor.speed, to);
    if (action.dynamics.shape == Shape::Step && !action.dynamics.follows)
        actor.speed = to;
    if (duration == 0.0 && std::abs(actor.speed - to) < sameSpeed && !action.continuous)
        return std::nullopt;
    return SpeedChange{&action, actor.speed, to, {duration}};
}

bool advance(SpeedChange &motion, const Cue &cue, const World &world, Command &command)
{
    const SpeedAction &action = *motion.action;
    const Agent &actor = world[cue.actor];
    if (action.continuous && isGone(action.target.relativeTo, world))
        return true;
    if (action.continuous)
        motion.to = speedOf(action.target, actor, world);
    const auto shaped = [&] {
        return std::lerp(motion.from, motion.to, ease(action.dynamics.shape, motion.progress.share()));
    };
    const double before = shaped();
    motion.progress.done += cue.step;
    double speed = shaped();
    if (action.dynamics.follows)
        speed = smoothlyTowards(speed, (speed - before) / cue.step, actor, actor.body.performance, cue.step);
    else if (action.dynamics.shape != Shape::Step)
        speed = withinLimits(speed, actor.speed, actor.body.performance, cue.step);
    command.speed = speed;
    return !action.continuous && motion.progress.isComplete() && std::abs(speed - motion.to) < sameSpeed;
}

Started start(const SpeedProfileAction &action, const Cue &cue, World &world)
{
    requireReference(action.relativeTo, world);
    return SpeedProfile{.action = &action, .from = world[cue.actor].speed};
}

bool advance(SpeedProfile &motion, const Cue &cue, const World &world, Command &command)
{
    const SpeedProfileAction &action = *motion.action;
    const Agent &actor = world[cue.actor];
    if (isGone(action.relativeTo, world))
        return true;
    const auto entry = [&]() -> const SpeedProfileAction::Entry & { return action.entries[motion.entry]; };
    const auto target = [&] { return speedOf({entry().speed, action.relativeTo}, actor, world); };
    const auto isLast = [&] { return motion.entry + 1 == action.entries.size(); };
    const auto hasArrivedAt = [&](double speed) {
        const double reachable =
            std::clamp(target(), -action.constraints.maxSpeed, action.constraints.maxSpeed);
        return std::abs(speed - target()) < sameSpeed || std::abs(speed - reachable) < sameSpeed;
    };
    motion.elapsed += cue.step;
    while (!isLast() && (entry().time ? motion.elapsed > *entry().time + 1e-9 : hasArrivedAt(actor.speed))) {
        motion.elapsed = entry().time ? motion.elapsed - *entry().time : cue.step;
        motion.from = entry().time ? target() : actor.speed;
        ++motion.entry;
    }

    const Transit progress{entry().time.value_or(0.0), motion.elapsed};
    const double wanted = std::lerp(motion.from, target(), progress.share());
    const double trend = progress.isComplete() ? 0.0 : (target() - motion.from) / progress.total;
    command.speed = action.follows || !entry().time
                        ? smoothlyTowards(wanted, trend, actor,
                                          tighter(action.constraints, actor.body.performance), cue.step)
                        : wanted;
    return isLast() && progress.isComplete() && hasArrivedAt(*command.speed);
}

} // namespace twinlane
