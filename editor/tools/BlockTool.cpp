#include "editor/tools/BlockTool.h"

#include "core/authoring/Traffic.h"
#include "editor/tools/Snapping.h"
#include "viewer/overlays/Overlays.h"

namespace twinlane {

namespace {

constexpr double obstacleLength = 4.0;
constexpr Tick obstacleTicks = toTicks(30);
constexpr Tick closureTicks = toTicks(120);

/// The s of the lane's point that is nearest to the pointer, as far as the lane goes from the anchor.
double reachedS(const RoadNetwork &network, const LanePlace &anchor, Vec3 point)
{
    const double step = std::max(0.5, network.road(anchor.road).length / 4000);
    std::pair nearest(infinity, anchor.s);
    for (const double by : {step, -step}) {
        for (LanePlace place = anchor; place.s >= 0.0 && place.s <= network.road(anchor.road).length;
             place.s += by) {
            const std::optional<Pose> pose = network.toWorld(place);
            if (!pose)
                break;
            nearest = std::min(nearest, {(pose->position - point).length(), place.s});
        }
    }
    return nearest.second;
}

/// In the direction of travel.
Polyline pointsOf(const RoadNetwork &network, const Blockage &blockage)
{
    Polyline points;
    const int pieces = std::clamp(static_cast<int>(blockage.length / 2), 1, 400);
    for (int i = 0; i <= pieces; ++i) {
        LanePlace place = blockage.place;
        place.s += blockage.length * i / pieces;
        if (const std::optional<Pose> pose = network.toWorld(place))
            points.push_back(pose->position + Vec3{.z = 0.06});
    }
    const LaneId lane = network.lanes().find(blockage.place);
    if (lane && !network.lanes()[lane].leadsTo(End::Finish))
        std::ranges::reverse(points);
    return points;
}

} // namespace

QString BlockTool::hint() const
{
    return tr("Click a lane to put an obstacle there from the playhead on · Drag along it for a closure · "
              "Esc to leave");
}

void BlockTool::press(const Pick &pick)
{
    m_anchor = snapToTrafficLane(*session().project().network, pick.point);
    move(pick);
}

void BlockTool::move(const Pick &pick)
{
    if (const std::optional<Blockage> blockage = blockageFor(pick))
        viewport().setSketch(
            [points = pointsOf(*session().project().network, *blockage),
             closes = blockage->isClosure](Pen &pen) { drawBlockage(pen, points, closes, true); });
    else
        viewport().setSketch({});
}

void BlockTool::release(const Pick &pick)
{
    const std::optional<Blockage> blockage = m_anchor ? blockageFor(pick) : std::nullopt;
    cancel();
    if (!blockage)
        return;
    if (!session().playback().isPlaying()) // Traffic counts in half seconds.
        session().playback().seek(timeOf(blockage->period.from));
    session().editTraffic(blockage->isClosure ? tr("Close a lane") : tr("Block a lane"),
                          [&](const Project &project) { return authoring::addBlockage(project, *blockage); });
    session().selectNewest("Blockage");
    if (!pick.modifiers.testFlag(Qt::ShiftModifier))
        emit finished();
}

bool BlockTool::cancel()
{
    viewport().setSketch({});
    return std::exchange(m_anchor, std::nullopt).has_value();
}

std::optional<Blockage> BlockTool::blockageFor(const Pick &pick) const
{
    const RoadNetwork &network = *session().project().network;
    const std::optional<LanePlace> anchor = m_anchor ? m_anchor : snapToTrafficLane(network, pick.point);
    if (!anchor)
        return std::nullopt;
    const double reached = m_anchor ? reachedS(network, *anchor, pick.point) : anchor->s;
    Blockage blockage{*anchor, std::abs(reached - anchor->s)};
    blockage.isClosure = blockage.length > obstacleLength;
    if (blockage.isClosure) {
        blockage.place.s = std::min(reached, anchor->s);
    } else {
        const LaneSection &section = *network.lanes()[network.lanes().find(*anchor)].section;
        blockage.place.s =
            std::max(std::min(anchor->s - obstacleLength / 2, section.end - obstacleLength), section.s);
        blockage.length = obstacleLength;
    }
    const Tick begin = tickAt(session().playback().time() + tickLength - Time(1));
    blockage.period = {begin, begin + (blockage.isClosure ? closureTicks : obstacleTicks)};
    return blockage;
}

} // namespace twinlane
