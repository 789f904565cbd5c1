#include "editor/tools/SelectTool.h"

#include "core/authoring/Entities.h"
#include "core/authoring/Whereabouts.h"
#include "core/world/Measure.h"
#include "editor/session/Highlights.h"
#include "editor/session/TrafficSelection.h"
#include "editor/tools/Snapping.h"
#include "viewer/Subject.h"
#include "viewer/look/Words.h"

#include <QApplication>

namespace twinlane {

namespace {

/// Moves the start as far along and across the road as the entity was dragged from where it was shown.
std::optional<LanePlace> shiftedStart(const RoadNetwork &network, const Agent &start, const AgentSample &held,
                                      const LanePlace &dropped, bool freely)
{
    const std::optional<LaneTrack> from = trackUnder(network, held.pose, true);
    const std::optional<LaneTrack> to = trackAt(network, dropped);
    const std::optional<RoadRelation> shift = from && to ? relate(network, *from, *to) : std::nullopt;
    if (!start.track || !shift || held.pose == start.pose)
        return dropped;
    LaneTrack track = *start.track;
    std::vector<LaneId> route = start.route;
    travel(network, track, shift->ahead, Along::ReferenceLine, route);
    track.left += shift->left;
    return snapToLane(network, pointOf(network, track).pose.position, start.body.kind, freely);
}

/// Whether its start knows nothing of lanes, unless it is a vehicle that drives down the middle of one
/// anyway.
bool startsFree(const Project &project, const History &history, const std::string &name)
{
    const AgentId entity = project.scenario->findEntity(name);
    const std::string_view kind = entity ? authoring::startOf(project, entity).position.name() : "";
    if (kind != "WorldPosition" && kind != "RelativeWorldPosition" && kind != "RelativeObjectPosition")
        return false;
    const World start = authoring::worldAt(project, history, Time());
    const Agent &agent = start[entity];
    return !isVehicle(agent.body.kind) || !agent.followsLane || std::abs(agent.place.offset) > 0.2;
}

} // namespace

SelectTool::SelectTool(Session &session, Viewport &viewport)
    : Tool(session, viewport),
      m_box(new QRubberBand(QRubberBand::Rectangle, &viewport)),
      m_handles(session, viewport)
{
}

QString SelectTool::hint() const
{
    if (m_handles.isHovering())
        return tr("Drag the handle · Ctrl suspends snapping · Esc to cancel");
    if (m_isDragging && m_grip)
        return tr("Release to move its start · Ctrl to place off-centre · Esc to cancel");
    if (!session().selectedEntities().empty() && !session().project().legacyScenarioFile.empty())
        return tr("Its start is edited in the inspector · F to frame · 3 to follow");
    if (!session().selectedEntities().empty())
        return tr("Drag to move along and across lanes · Delete to remove · F to frame · 3 to follow");
    if (session().selectedAmbientAgent())
        return tr("F to frame and travel with it · 3 to follow · Space to play");
    if (history().traffic())
        return tr("Click an agent, lane or signal · Click a lane again for its road or junction · Right-drag "
                  "to orbit · Space to play");
    return tr("Click to select · Right-drag to orbit · Middle-drag to pan · Wheel to zoom · Space to play");
}

void SelectTool::press(const Pick &pick)
{
    cancel();
    if (m_handles.press(pick))
        return;
    if (history().isAmbient(pick.agent)) { // It cannot be dragged, and may have moved on by the release.
        click(pick);
        return;
    }
    m_pressed = pick;
    if (!pick.agent)
        return;
    const Entity &entity = history().scenario()[pick.agent];
    const AgentSample held =
        history().sampleAt(pick.agent, pick.isStartGhost ? Time() : session().playback().time());
    m_grip = {entity.name, held,
              viewport().camera().project(held.pose.position).value_or(pick.pixel) - pick.pixel,
              startsFree(session().project(), history(), entity.name)};
    session().selection().pick(entity.origin.element, pick.modifiers);
}

void SelectTool::move(const Pick &pick)
{
    if (m_handles.isHolding()) {
        m_handles.move(pick);
        return;
    }
    if (!m_pressed) {
        hover(m_handles.hover(pick) ? Pick() : pick);
        return;
    }
    if (!m_isDragging
        && (pick.pixel - m_pressed->pixel).manhattanLength() < QApplication::startDragDistance())
        return;
    m_isDragging = true;
    if (m_grip) {
        session().playback().setPlaying(false);
        preview(*m_grip, pick);
    } else {
        m_box->setGeometry(QRectF(m_pressed->pixel, pick.pixel).normalized().toRect());
        m_box->show();
    }
}

void SelectTool::release(const Pick &pick)
{
    if (m_handles.isHolding()) {
        m_handles.release(pick);
        return;
    }
    const std::optional<Pick> pressed = m_pressed;
    const std::optional<Grip> grip = m_grip;
    const bool wasDragging = cancel();
    if (!pressed)
        return;
    if (grip) {
        if (wasDragging)
            drop(*grip, pick);
    } else if (wasDragging) {
        selectIn(QRectF(pressed->pixel, pick.pixel).normalized(), pick.modifiers);
    } else {
        click(pick);
    }
}

bool SelectTool::cancel()
{
    m_pressed.reset();
    m_grip.reset();
    m_box->hide();
    viewport().setPreview({});
    viewport().setHovered({});
    const bool heldHandle = m_handles.cancel();
    return std::exchange(m_isDragging, false) || heldHandle;
}

std::optional<LanePlace> SelectTool::heldPlace(const Grip &grip, const Pick &pick) const
{
    const Project &project = session().project();
    const AgentId entity = project.scenario->findEntity(grip.entity);
    if (!entity)
        return std::nullopt;
    const bool freely = pick.modifiers.testFlag(Qt::ControlModifier);
    std::optional<LanePlace> place =
        snapToLane(*project.network, viewport().pickAt(pick.pixel + grip.toReference).point,
                   (*project.scenario)[entity].body.kind, freely);
    // Sliding along its own lane keeps the offset that it has.
    if (place && !freely && place->road == grip.held.place.road && place->lane == grip.held.place.lane)
        place->offset = grip.held.place.offset;
    return place;
}

Vec3 SelectTool::shiftOf(const Grip &grip, const Pick &pick) const
{
    return viewport().pickAt(pick.pixel + grip.toReference).point - grip.held.pose.position;
}

/// A second click on a lane takes its road or junction.
void SelectTool::click(const Pick &pick)
{
    Selection &selection = session().selection();
    const bool adds = pick.modifiers.testFlag(Qt::ShiftModifier);
    std::optional<ElementRef> element = elementOf(pick, history(), session().project());
    if (element && !adds && subjectOf(*element) == Subject::Lane && selection.contains(*element))
        element = segmentOf(session().project(), history(), pick.lane);
    if (element)
        selection.pick(*element, pick.modifiers);
    else if (!adds)
        selection.set({});
}

void SelectTool::hover(const Pick &pick)
{
    Highlight hovered;
    if (pick.agent)
        hovered.agents = {pick.agentName};
    else if (pick.prop)
        hovered = highlightOf(session().project(), {*pick.prop});
    else if (pick.lane)
        hovered.lanes = {pick.lane};
    else if (pick.road)
        hovered.roads = {history().network().road(pick.road->place.road).id};
    viewport().setHovered(std::move(hovered));
}

void SelectTool::preview(const Grip &grip, const Pick &pick)
{
    const Project &project = session().project();
    const AgentId entity = project.scenario->findEntity(grip.entity);
    if (grip.isFree && entity)
        viewport().setPreview(
            {ghostAt(*project.network,
                     authoring::Spot{{grip.held.pose.position + shiftOf(grip, pick), grip.held.pose.heading}},
                     (*project.scenario)[entity].body, session().playback().colors().of(grip.entity))});
    else if (const std::optional<LanePlace> place = heldPlace(grip, pick))
        viewport().setPreview({ghostAt(*project.network, *place, (*project.scenario)[entity].body,
                                       session().playback().colors().of(grip.entity))});
    else
        viewport().setPreview({});
}

void SelectTool::drop(const Grip &grip, const Pick &pick)
{
    const Project &project = session().project();
    const AgentId entity = project.scenario->findEntity(grip.entity);
    const World start = session().startWorld();
    if (const xml::Element position =
            entity && grip.isFree ? authoring::startOf(project, entity).position : xml::Element()) {
        session().edit(tr("Move %1").arg(toQt(grip.entity)),
                       authoring::movePositionTo(project, start, position.parent(),
                                                 start[entity].pose.position + shiftOf(grip, pick), false));
        return;
    }
    const std::optional<LanePlace> dropped = heldPlace(grip, pick);
    if (!dropped)
        return;
    const bool freely = pick.modifiers.testFlag(Qt::ControlModifier) || dropped->offset != 0.0;
    if (const std::optional<LanePlace> place =
            shiftedStart(*project.network, start[entity], grip.held, *dropped, freely))
        session().edit(tr("Move %1").arg(toQt(grip.entity)),
                       authoring::moveEntity(project, start, entity, *place));
}

void SelectTool::selectIn(const QRectF &box, Qt::KeyboardModifiers modifiers)
{
    Selection &selection = session().selection();
    std::vector<ElementRef> elements =
        modifiers.testFlag(Qt::ShiftModifier) ? selection.elements() : std::vector<ElementRef>();
    for (const AgentId agent : viewport().entitiesIn(box)) {
        if (const ElementRef &element = history().scenario()[agent].origin.element;
            std::ranges::count(elements, element) == 0)
            elements.push_back(element);
    }
    selection.set(std::move(elements));
}

} // namespace twinlane
