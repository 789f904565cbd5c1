#include "editor/tools/EntranceTool.h"

#include "core/authoring/Interventions.h"
#include "editor/time/Interventions.h"
#include "editor/tools/Snapping.h"
#include "viewer/look/TrafficColors.h"

namespace twinlane {

namespace {

constexpr double walkingSpeed = 1.4;
constexpr double drivingSpeed = 50 / 3.6;
constexpr double walkSeconds = 20.0;

Archetype usualOf(AgentKind kind)
{
    const std::vector<Archetype> all = defaultArchetypes();
    return *std::ranges::find(all, kind, &Archetype::kind);
}

} // namespace

QString EntranceTool::hint() const
{
    return isVehicle(m_kind)
               ? tr("Click the lane where it comes in at the playhead · Esc to leave")
               : tr("Click where the pedestrian sets off across the road at the playhead · Esc to leave");
}

void EntranceTool::move(const Pick &pick)
{
    std::vector<Figure> ghosts;
    if (const std::optional<Entrance> entrance = entranceFor(pick)) {
        ghosts.push_back(
            ghostAt(*session().project().network, entrance->place, usualOf(m_kind).body(), traffic::branch));
        ghosts.back().pose.heading += entrance->heading;
    }
    viewport().setPreview(std::move(ghosts));
}

void EntranceTool::release(const Pick &pick)
{
    const std::optional<Entrance> entrance = entranceFor(pick);
    cancel();
    if (!entrance)
        return;
    const Time begin = settleOnIntervention(session());
    session().editTraffic(tr("Add an agent in mid-run"), [&](const Project &project) {
        return authoring::addAgent(project, *entrance, begin,
                                   isVehicle(m_kind) ? std::nullopt : std::optional(walkSeconds));
    });
    selectNewestIntervention(session());
    emit finished();
}

bool EntranceTool::cancel()
{
    viewport().setPreview({});
    return false;
}

std::optional<Entrance> EntranceTool::entranceFor(const Pick &pick) const
{
    const RoadNetwork &network = *session().project().network;
    const std::optional<LanePlace> place = isVehicle(m_kind) ? snapToTrafficLane(network, pick.point)
                                                             : snapToLane(network, pick.point, m_kind, false);
    const std::optional<LaneTrack> track = place ? trackAt(network, *place) : std::nullopt;
    if (!place || !track)
        return std::nullopt;
    if (isVehicle(m_kind))
        return Entrance{m_kind, *place, 0.0, std::min(drivingSpeed, usualOf(m_kind).topSpeed)};
    const bool isMiddleToLeft = (place->lane < 0) == (track->sign() > 0);
    return Entrance{m_kind, *place, isMiddleToLeft ? pi / 2 : -pi / 2, walkingSpeed};
}

} // namespace twinlane
