#include "core/story/Limits.h"
#include "core/story/Motion.h"
#include "core/story/Placing.h"
#include "core/world/Way.h"

namespace twinlane {

namespace {

/// A route or a lane change may alter the way, so it is measured again this often.
constexpr Time surveyInterval = std::chrono::milliseconds(250);

/// The speed after `step` seconds of covering `distance` in `time`, from speed `from` to speed `to`, in two
/// phases of equal and opposite acceleration. If there is too much time for that, it stands still in between.
double speedToMeet(double from, double to, double distance, double time, double step)
{
    if (time <= step)
        return to;
    const double surplus = distance / time - (from + to) / 2;
    const double middle = distance / time + std::copysign(std::hypot(surplus, (from - to) / 2), surplus);
    if (middle < 0.0) {
        const double rate = distance > 0.0 ? (from * from + to * to) / (2 * distance) : infinity;
        return std::max(from - rate * step, 0.0);
    }
    const double rate = (std::abs(middle - from) + std::abs(middle - to)) / time;
    const double firstPhase = std::min(rate > 0.0 ? std::abs(middle - from) / rate : 0.0, step);
    return from + std::copysign(rate, middle - from) * firstPhase
           + std::copysign(rate, to - middle) * (step - firstPhase);
}

} // namespace

Started start(const SynchronizeAction &action, const Cue &cue, World &world)
{
    return Synchronizing{&action,
                         {resolve(action.target, world).pose.position.xy()},
                         {resolve(action.masterTarget, world).pose.position.xy()},
                         cue.now};
}

bool advance(Synchronizing &motion, const Cue &cue, const World &world, Command &command)
{
    const SynchronizeAction &action = *motion.action;
    const Agent &actor = world[cue.actor];
    const Agent &master = world[action.master];
    if (!master.present)
        return true;
    if (cue.now >= motion.nextSurvey) {
        motion.own.arrival = actor.odometer + distanceOnWay(*world.network, actor, motion.own.target);
        motion.master.arrival = master.odometer + distanceOnWay(*world.network, master, motion.master.target);
        motion.nextSurvey = cue.now + surveyInterval;
    }
    const double distance = motion.own.arrival - actor.odometer;
    const double masterDistance = motion.master.arrival - master.odometer;
    const double time = masterDistance / std::max(std::abs(master.speed), 1e-3);
    const double finalSpeed = action.finalSpeed ? std::abs(speedOf(*action.finalSpeed, actor, world)) : 0.0;
    const double sense = actor.speed < 0.0 ? -1.0 : 1.0;
    if (masterDistance <= action.masterTolerance || time <= cue.step) {
        command.speed = action.finalSpeed ? sense * finalSpeed : actor.speed;
        return true;
    }

    const double speed = std::abs(actor.speed);
    const double steadyTime =
        action.steadyTime + (finalSpeed > 0.0 ? action.steadyDistance / finalSpeed : 0.0);
    // Without a final speed, one steady acceleration leads to the target, or to a halt at it.
    const double arrivalSpeed = action.finalSpeed ? finalSpeed : std::max(2 * distance / time - speed, 0.0);
    const double wanted =
        speedToMeet(speed, arrivalSpeed, distance - steadyTime * finalSpeed, time - steadyTime, cue.step);
    command.speed = sense * std::clamp(wanted, 0.0, std::min(actor.body.performance.maxSpeed, 1e4));
    if (action.finalSpeed && finalSpeed > 0.0 && distance <= action.tolerance) {
        command.speed = sense * finalSpeed;
        return true;
    }
    return false;
}

} // namespace twinlane
