#include "editor/tools/PlaceTool.h"

#include "core/authoring/Entities.h"
#include "core/authoring/Robots.h"
#include "core/history/Picking.h"
#include "editor/tools/Shelf.h"
#include "editor/tools/Snapping.h"
#include "viewer/look/Words.h"
#include "viewer/overlays/Pen.h"

#include <QApplication>

namespace twinlane {

void PlaceTool::bind(Binding binding, std::string anchor)
{
    m_binding = binding;
    m_anchor = std::move(anchor);
}

QString PlaceTool::hint() const
{
    if (m_pressed)
        return tr("Drag to where it faces · Ctrl for any angle · Esc to cancel");
    if (m_binding == Binding::Free)
        return tr("%1: click where it starts, or drag to aim it · Shift to add several · Esc to leave")
            .arg(titleOf(m_model));
    return tr("%1: click the lane where it starts, or drag to aim it · Shift to add several · Ctrl to place "
              "off-centre · Esc to leave")
        .arg(titleOf(m_model));
}

void PlaceTool::press(const Pick &pick)
{
    m_pressed = pick;
    move(pick);
}

void PlaceTool::move(const Pick &pick)
{
    const std::optional<authoring::Spot> spot = spotFor(pick);
    viewport().setSketch({});
    if (!spot) {
        viewport().setPreview({});
        return;
    }
    const EntityColors &colors = session().playback().colors();
    Figure ghost = ghostAt(*session().project().network, *spot, m_model.body, colors.of({}));
    const AgentSample anchor = sampleNamed(session().playback().history(), m_anchor, Time());
    std::optional<Vec3> from;
    if (spot->anchor && anchor.status != AgentStatus::Absent) {
        from = anchor.pose.position;
        ghost.label =
            tr("%1 m from %2").arg(Words::fixed((spot->pose.position - *from).length(), 1), toQt(m_anchor));
    }
    viewport().setPreview({ghost});
    viewport().setSketch([from, pose = ghost.pose, isAimed = spot->isAimed, box = m_model.body.box,
                          color = colors.of({}).rgb()](Pen &pen) {
        const Vec3 lift{0.0, 0.0, 0.2};
        if (from)
            pen.dashes({*from + lift, pose.position + lift}, {color, 0.9F, 0.1, 2.0});
        if (isAimed) {
            const Vec3 tip = pose.toWorld({box.bounds().max.x + 3.0, 0.0, lift.z});
            pen.line({pose.position + lift, tip}, {color, 1.0F, 0.1, 2.0});
            pen.arrowHead(tip, direction(pose.heading), {color, 1.0F, 0.8, 12.0});
        }
    });
}

void PlaceTool::release(const Pick &pick)
{
    const std::optional<authoring::Spot> spot = m_pressed ? spotFor(pick) : std::nullopt;
    cancel();
    if (!spot)
        return;
    const authoring::Model model = m_model; // Each edit has the palette choose anew.
    const double speed = speedAt(*spot);
    session().ensureScenario();
    const Project &project = session().project();
    const std::string name = authoring::freeEntityName(*project.scenario, model.name);
    const authoring::Change addition = authoring::addEntity(
        project, model, name, authoring::positionAt(project, session().startWorld(), *spot), speed);
    if (model.body.kind == AgentKind::Robot) {
        session().editTraffic(tr("Add %1").arg(toQt(name)), [&](const Project &whole) {
            authoring::Change change = authoring::makeNewRobot(whole, name, model.body.box);
            change.add(addition);
            return change;
        });
    } else {
        session().edit(tr("Add %1").arg(toQt(name)), addition);
    }
    session().selection().set({(*project.scenario)[project.scenario->findEntity(name)].origin.element});
    if (!pick.modifiers.testFlag(Qt::ShiftModifier))
        emit finished();
}

bool PlaceTool::cancel()
{
    viewport().setPreview({});
    viewport().setSketch({});
    return std::exchange(m_pressed, std::nullopt).has_value();
}

std::optional<authoring::Spot> PlaceTool::spotFor(const Pick &pick) const
{
    const Project &project = session().project();
    const Pick &origin = m_pressed ? *m_pressed : pick;
    const bool isOffLanes = m_binding == Binding::Free || (m_binding == Binding::Relative && !origin.road);
    const std::optional<LanePlace> place = snapToLane(*project.network, origin.point, m_model.body.kind,
                                                      origin.modifiers.testFlag(Qt::ControlModifier));
    if (!place && !isOffLanes)
        return std::nullopt;
    authoring::Spot spot = place ? authoring::spotOn(*project.network, *place) : authoring::Spot();
    if (isOffLanes)
        spot = {{roundedByHand(origin.point), spot.pose.heading}};
    if (m_binding == Binding::Relative)
        spot.anchor = project.scenario->findEntity(m_anchor);

    if ((pick.pixel - origin.pixel).manhattanLength() >= 2 * QApplication::startDragDistance()) {
        const double notch = pick.modifiers.testFlag(Qt::ControlModifier) ? pi / 180 : pi / 12;
        const double turn =
            std::round(signedAngle((pick.point - origin.point).xy().angle() - spot.pose.heading) / notch)
            * notch;
        spot.pose = {spot.pose.position, spot.pose.heading + turn};
        spot.isAimed = turn != 0.0;
    }
    return spot;
}

/// A motor vehicle goes with the first one of the scenario, or else at the speed limit.
double PlaceTool::speedAt(const authoring::Spot &spot) const
{
    if (m_model.body.kind == AgentKind::Bicycle || !isVehicle(m_model.body.kind))
        return m_model.usualSpeed;
    const RoadNetwork &network = *session().project().network;
    const std::optional<LaneTrack> track =
        spot.place ? trackAt(network, *spot.place) : trackUnder(network, spot.pose, true);
    if (!track || !network.lanes()[track->lane].lane->carriesCars())
        return 0.0; // Parked.

    const LaneNode &node = network.lanes()[track->lane];
    double speed = m_model.usualSpeed;
    const RoadType *type = recordAt(node.road->types, track->s);
    const SpeedLimit *ofLane = recordAt(node.lane->speedLimits, track->s);
    for (const double limit : {type ? type->speedLimit : infinity, ofLane ? ofLane->max : infinity})
        speed = limit > 0.0 && limit != infinity ? limit : speed;
    const World start = session().startWorld();
    const auto first = std::ranges::find_if(start.agents, [](const Agent &agent) {
        return agent.body.kind < AgentKind::Bicycle && agent.speed > 0.0;
    });
    return std::min(first == start.agents.end() ? speed : first->speed, m_model.body.performance.maxSpeed);
}

} // namespace twinlane
