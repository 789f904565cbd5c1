#include "editor/tools/PlaceTool.h"

#include "core/authoring/Entities.h"
#include "core/authoring/Presets.h"
#include "editor/tools/Snapping.h"
#include "viewer/look/Words.h"

namespace twinlane {

QString PlaceTool::hint() const
{
    return tr("%1: click the lane where it starts · Shift-click to add several · Ctrl to place off-centre · "
              "Esc to leave")
        .arg(Words::of(m_kind));
}

void PlaceTool::move(const Pick &pick)
{
    const Project &project = session().project();
    if (const std::optional<LanePlace> place = placeFor(pick))
        viewport().setPreview({ghostAt(*project.network, *place, authoring::presetOf(m_kind).body,
                                       session().playback().colors().of({}))});
    else
        viewport().setPreview({});
}

void PlaceTool::release(const Pick &pick)
{
    const std::optional<LanePlace> place = placeFor(pick);
    if (!place)
        return;
    session().ensureScenario();
    const Project &project = session().project();
    const std::string name = authoring::freeEntityName(*project.scenario, authoring::presetOf(m_kind).name);
    session().edit(tr("Add %1").arg(toQt(name)),
                   authoring::addEntity(project, m_kind, name, *place, speedAt(*place)));
    session().selection().set({project.scenario->entities.back().origin.element});
    viewport().setPreview({});
    if (!pick.modifiers.testFlag(Qt::ShiftModifier))
        emit finished();
}

bool PlaceTool::cancel()
{
    viewport().setPreview({});
    return false;
}

std::optional<LanePlace> PlaceTool::placeFor(const Pick &pick) const
{
    return snapToLane(*session().project().network, pick.point, m_kind,
                      pick.modifiers.testFlag(Qt::ControlModifier));
}

/// A motor vehicle goes with the first one of the scenario, or else at the speed limit.
double PlaceTool::speedAt(const LanePlace &place) const
{
    const authoring::Preset &preset = authoring::presetOf(m_kind);
    if (!isVehicle(m_kind) || m_kind == AgentKind::Bicycle)
        return preset.usualSpeed;
    const RoadNetwork &network = *session().project().network;
    const LaneNode &node = network.lanes()[network.lanes().find(place)];
    if (!node.lane->carriesCars())
        return 0.0; // Parked.

    double speed = preset.usualSpeed;
    const RoadType *type = recordAt(node.road->types, place.s);
    const SpeedLimit *ofLane = recordAt(node.lane->speedLimits, place.s);
    for (const double limit : {type ? type->speedLimit : infinity, ofLane ? ofLane->max : infinity})
        speed = limit > 0.0 && limit != infinity ? limit : speed;
    const World start = session().startWorld();
    const auto first = std::ranges::find_if(start.agents, [](const Agent &agent) {
        return agent.body.kind < AgentKind::Bicycle && agent.speed > 0.0;
    });
    return std::min(first == start.agents.end() ? speed : first->speed, preset.body.performance.maxSpeed);
}

} // namespace twinlane
