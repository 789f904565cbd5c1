#include "core/base/Problem.h"
#include "core/story/Motion.h"
#include "core/story/Placing.h"
#include "core/world/Measure.h"

namespace twinlane {

namespace {

LaneId targetLane(const LaneChangeAction &action, const LaneTrack &track, const World &world)
{
    const RoadNetwork &network = *world.network;
    int id = action.lane;
    if (action.relativeTo) {
        const LaneTrack &theirs = requireTrack(world[action.relativeTo]);
        const int theirLeft = relate(network, track, theirs).value_or(RoadRelation()).sameSense
                                  ? theirs.sign()
                                  : -theirs.sign();
        id = shiftedLaneId(laneIdBeside(network, track, world[action.relativeTo]), action.lane * theirLeft);
    }
    const LaneId lane =
        id == 0 ? LaneId()
                : network.lanes().beside(track.lane, lanesBetween(network.lanes()[track.lane].lane->id, id));
    if (!lane)
        throw Refusal(Message("story.no-target-lane", "the road has no lane %1 to change to"), {},
                      {std::to_string(id)});
    return lane;
}

/// As the actor's LaneTrack::left. Offsets in the file count towards +t.
double targetLeft(const LaneOffsetAction &action, const LaneTrack &track, const World &world)
{
    double left = action.offset * track.sign();
    if (action.relativeTo) {
        const std::optional<LaneTrack> &other = world[action.relativeTo].track;
        if (const std::optional<RoadRelation> relation =
                other ? relate(*world.network, track, *other) : std::nullopt)
            left += track.left + relation->left;
    }
    return left;
}

/// A shift that takes no time is done on the spot, so that it shows at time zero.
Started begin(const SidewaysShift &shift, LaneTrack track, Agent &actor, const RoadNetwork &network)
{
    track.astray = 0.0; // The shift starts from where the actor is.
    if (!shift.progress.isComplete()) {
        actor.track = track;
        return shift;
    }
    track.left = shift.to;
    actor.placeAt(network, {pointOf(network, track).pose, track});
    return shift.continuous ? Started(shift) : std::nullopt;
}

} // namespace

Started start(const LaneChangeAction &action, const Cue &cue, World &world)
{
    Agent &actor = world[cue.actor];
    const LaneTrack track =
        measuredFrom(*world.network, requireTrack(actor), targetLane(action, requireTrack(actor), world));
    const Dynamics &dynamics = action.dynamics;
    const double to = action.targetOffset * track.sign();
    const bool byRate = dynamics.dimension == Dimension::Rate || dynamics.shape == Shape::Step;
    double total =
        byRate ? durationAtPeakRate(dynamics.shape, to - track.left, dynamics.value) : dynamics.value;
    Shape shape = dynamics.shape;
    if (dynamics.follows) {
        // No vehicle can follow a kink, or turn harder than it can accelerate.
        shape = shape == Shape::Cubic ? shape : Shape::Sinusoidal;
        const double least = durationAtPeakAcceleration(
            shape, to - track.left, std::min(actor.body.performance.maxAcceleration, 10.0));
        total = std::max(total, dynamics.dimension == Dimension::OverDistance ? least * std::abs(actor.speed)
                                                                              : least);
    }
    return begin({.shape = shape,
                  .from = track.left,
                  .to = to,
                  .progress = {total},
                  .overDistance = dynamics.dimension == Dimension::OverDistance,
                  .isLaneChange = true},
                 track, actor, *world.network);
}

Started start(const LaneOffsetAction &action, const Cue &cue, World &world)
{
    Agent &actor = world[cue.actor];
    const LaneTrack &track = requireTrack(actor);
    const double to = targetLeft(action, track, world);
    return begin({.shape = action.shape,
                  .from = track.left,
                  .to = to,
                  .progress = {durationAtPeakAcceleration(action.shape, to - track.left,
                                                          action.maxLateralAcceleration)},
                  .continuous = action.continuous ? &action : nullptr},
                 track, actor, *world.network);
}

bool advance(SidewaysShift &motion, const Cue &cue, const World &world, Command &command)
{
    const Agent &actor = world[cue.actor];
    const double astray = actor.track ? actor.track->astray : 0.0; // Its lane may have ended meanwhile.
    if (motion.continuous && motion.continuous->relativeTo && actor.track)
        motion.to = targetLeft(*motion.continuous, *actor.track, world) - astray;
    motion.progress.done += motion.overDistance ? std::abs(actor.speed) * cue.step : cue.step;
    command.left = std::lerp(motion.from, motion.to, ease(motion.shape, motion.progress.share())) + astray;
    command.sidewaysCostsProgress = motion.isLaneChange;
    if (motion.isLaneChange)
        command.indicator = motion.to > motion.from ? Indicator::Left : Indicator::Right;
    return motion.progress.isComplete() && !motion.continuous;
}

} // namespace twinlane
