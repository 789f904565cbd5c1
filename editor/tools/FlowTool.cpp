#include "editor/tools/FlowTool.h"

#include "core/authoring/Traffic.h"
#include "editor/tools/Snapping.h"
#include "viewer/overlays/Overlays.h"

namespace twinlane {

QString FlowTool::hint() const
{
    return m_origin ? tr("Click the lane where the flow ends · Esc to choose another origin")
                    : tr("Click the lane where the flow begins · Esc to leave");
}

void FlowTool::move(const Pick &pick)
{
    const RoadNetwork &network = *session().project().network;
    const auto pointOf = [&](const std::optional<LanePlace> &place) {
        return (place ? network.toWorld(*place) : std::nullopt).value_or(Pose{pick.point}).position;
    };
    const Vec3 to = pointOf(snapToTrafficLane(network, pick.point));
    viewport().setSketch(
        [from = m_origin ? pointOf(m_origin) : to, to](Pen &pen) { drawFlow(pen, from, to); });
}

void FlowTool::release(const Pick &pick)
{
    constexpr double usualPerHour = 300.0;
    const std::optional<LanePlace> place = snapToTrafficLane(*session().project().network, pick.point);
    if (!place || place == m_origin)
        return;
    if (!m_origin) {
        m_origin = place;
        return;
    }
    const Flow flow{*m_origin, *place, usualPerHour};
    cancel();
    session().editTraffic(tr("Add a flow"),
                          [&](const Project &project) { return authoring::addFlow(project, flow); });
    session().selectNewest("Flow");
    emit finished();
}

bool FlowTool::cancel()
{
    viewport().setSketch({});
    return std::exchange(m_origin, std::nullopt).has_value();
}

} // namespace twinlane
