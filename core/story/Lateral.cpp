#include "core/base/Problem.h"
#include "core/story/Motion.h"
#include "core/story/Placing.h"
#include "core/world/Measure.h"

namespace twinlane {

namespace {

/// The id of the other agent's lane where it passes the actor: lanes are numbered anew in each section.
int laneIdBeside(const LaneTrack &track, const Agent &other, const RoadNetwork &network)
{
    const LaneGraph &graph = network.lanes();
    LaneTrack theirs = requireTrack(other);
    theirs.lane = graph.beside(theirs.lane, lanesBetween(graph[theirs.lane].lane->id, other.place.lane));
    const RoadRelation relation = relate(network, theirs, track).value_or(RoadRelation());
    std::vector<LaneId> noRoute;
    travel(network, theirs, relation.ahead, Along::ReferenceLine, noRoute);
    if (graph[theirs.lane].section == graph[track.lane].section)
        return graph[theirs.lane].lane->id;
    return relation.sameSense ? other.place.lane : -other.place.lane;
}

LaneId targetLane(const LaneChangeAction &action, const LaneTrack &track, const World &world)
{
    const RoadNetwork &network = *world.network;
    int id = action.lane;
    if (action.relativeTo) {
        const LaneTrack &theirs = requireTrack(world[action.relativeTo]);
        const int theirLeft = relate(network, track, theirs).value_or(RoadRelation()).sameSense
                                  ? theirs.sign()
                                  : -theirs.sign();
        id = shiftedLaneId(laneIdBeside(track, world[action.relativeTo], network), action.lane * theirLeft);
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
std::optional<Motion> begin(const SidewaysShift &shift, LaneTrack track, Agent &actor,
                            const RoadNetwork &network)
{
    if (!shift.progress.isComplete()) {
        actor.track = track;
        return shift;
    }
    track.left = shift.to;
    actor.placeAt(network, {pointOf(network, track).pose, track});
    return shift.continuous ? std::optional<Motion>(shift) : std::nullopt;
}

} // namespace

std::optional<Motion> start(const LaneChangeAction &action, const Cue &cue, World &world)
{
    Agent &actor = world[cue.actor];
    const LaneTrack track =
        measuredFrom(*world.network, requireTrack(actor), targetLane(action, requireTrack(actor), world));
    const Dynamics &dynamics = action.dynamics;
    const double to = action.targetOffset * track.sign();
    const bool byRate = dynamics.dimension == Dimension::Rate || dynamics.shape == Shape::Step;
    return begin({.shape = dynamics.shape,
                  .from = track.left,
                  .to = to,
                  .progress = {byRate ? durationAtPeakRate(dynamics.shape, to - track.left, dynamics.value)
                                      : dynamics.value},
                  .overDistance = dynamics.dimension == Dimension::OverDistance,
                  .isLaneChange = true},
                 track, actor, *world.network);
}

std::optional<Motion> start(const LaneOffsetAction &action, const Cue &cue, World &world)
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
    if (motion.continuous && motion.continuous->relativeTo && actor.track)
        motion.to = targetLeft(*motion.continuous, *actor.track, world);
    motion.progress.done += motion.overDistance ? std::abs(actor.speed) * cue.step : cue.step;
    command.left = std::lerp(motion.from, motion.to, ease(motion.shape, motion.progress.share()));
    command.sidewaysCostsProgress = motion.isLaneChange;
    if (motion.isLaneChange)
        command.indicator = motion.to > motion.from ? Indicator::Left : Indicator::Right;
    return motion.progress.isComplete() && !motion.continuous;
}

} // namespace twinlane
