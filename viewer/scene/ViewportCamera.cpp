// The part of Viewport that steers the camera: framing, travelling with entities, and the mouse.

#include "core/history/Picking.h"
#include "viewer/scene/Sightlines.h"
#include "viewer/scene/Viewport.h"

#include <QApplication>
#include <QMouseEvent>

namespace twinlane {

namespace {

void addCorners(std::vector<Vec3> &points, const Bounds &bounds)
{
    for (const double x : {bounds.min.x, bounds.max.x}) {
        for (const double y : {bounds.min.y, bounds.max.y})
            points.push_back({x, y, bounds.center().z});
    }
}

/// Where the first entities of an empty scenario are likely to go, from close enough to tell lanes apart:
/// around the only junction, or along the start of the first road. Nothing on a map with more junctions.
std::vector<Vec3> stageOf(const RoadNetwork &network)
{
    std::vector<Vec3> points;
    const SharedList<Junction> &junctions = network.map().junctions;
    for (std::size_t i = 0; junctions.size() == 1 && i < network.roads().size(); ++i) {
        if (network.roads()[i].junction == junctions.front().id)
            addCorners(points, network.index().bounds(RoadId(i)).grown(22.0));
    }
    if (junctions.empty() && !network.roads().empty()) {
        for (const double s : {45.0, 115.0}) {
            const Vec3 point = network.toWorld({RoadId(0), 0, std::min(s, network.roads().front().length)})
                                   .value_or(Pose())
                                   .position;
            addCorners(points, Bounds{point, point}.grown(14.0));
        }
    }
    return points;
}

/// The middle of a group, but never so far from its first member that this one leaves the view.
Vec3 focusOf(const std::vector<AgentSample> &agents, double span)
{
    Bounds bounds;
    for (const AgentSample &agent : agents)
        bounds.include(agent.pose.position);
    const Vec3 first = agents.front().pose.position;
    const Vec3 away = bounds.center() - first;
    return first + away * std::min(1.0, 0.7 * span / std::max(away.length(), 1e-9));
}

} // namespace

void Viewport::setCameraMode(CameraMode mode)
{
    if (mode == CameraMode::Follow) {
        const std::vector<AgentSample> selected = samplesOf(m_selected.agents, m_playback.time());
        const std::vector<AgentSample> candidates =
            selected.empty() ? m_playback.roughFrame().agents : selected;
        if (candidates.empty()) {
            emit cameraModeChanged(); // There is nobody to follow, so the buttons go back.
            return;
        }
        m_tracked = {history().nameOf(candidates.front())};
    }
    m_rig.setMode(mode);
    redraw();
}

void Viewport::frameOpening()
{
    m_wantsOpeningFrame =
        !history().outcome() && (history().chunks().empty() || history().end() < m_playback.time());
    // An empty map's run may come after the plan view has been set up for drawing.
    frameEntities(cameraMode() != CameraMode::Plan || !history().network().roads().empty());
}

void Viewport::frameEntities(bool turns)
{
    constexpr double nearby = 150.0;
    std::vector<AgentSample> agents = m_playback.roughFrame().agents;
    std::erase_if(agents, [this](const AgentSample &agent) { return history().isAmbient(agent.id); });
    if (turns)
        m_rig.lookAcross(agents.empty() ? pi / 2 - 0.7 : agents.front().pose.heading);
    if (agents.empty()) {
        frameAll();
        const bool isBareRoad = history().scenario()[Scenario::storyboard].origin.element.file.empty();
        if (std::vector<Vec3> stage = stageOf(history().network()); !isBareRoad && !stage.empty()) {
            m_rig.frame(std::move(stage));
            redraw();
        }
        return;
    }
    Highlight group;
    for (const AgentSample &agent : agents) {
        if ((agent.pose.position - agents.front().pose.position).length() < nearby)
            group.agents.push_back(history().scenario()[agent.id].name);
    }
    frame(group);
}

void Viewport::frameAll()
{
    std::vector<Vec3> points;
    const RoadNetwork &network = history().network();
    const bool isCity =
        network.roads().size() > 1000; // Most of its roads lie in junctions, between the others.
    for (std::size_t i = 0; i < network.roads().size(); ++i) {
        if (!isCity || network.roads()[i].junction.empty())
            addCorners(points, network.index().bounds(RoadId(i)));
    }
    for (const AgentSample &agent : m_playback.roughFrame().agents) {
        if (!history().isAmbient(agent.id))
            addCorners(points, Bounds{agent.pose.position, agent.pose.position}.grown(10.0));
    }
    if (points.empty()) // Room to draw the first road.
        addCorners(points, Bounds{{}, {}}.grown(110.0));
    m_tracked.clear();
    m_rig.frame(std::move(points));
    redraw();
}

void Viewport::frameSelected()
{
    if (const std::vector<Vec3> places = m_surveyFocus ? m_surveyFocus() : std::vector<Vec3>();
        m_selected == Highlight() && !places.empty())
        framePlaces(places);
    else if (m_selected == Highlight())
        frameEntities(m_rig.mode() != CameraMode::Plan);
    else
        frame(m_selected);
}

std::vector<Vec3> Viewport::trafficPointsOf(const Highlight &things) const
{
    std::vector<Vec3> points;
    const TrafficModel *traffic = history().traffic();
    if (!traffic)
        return points;
    const Streets &streets = *traffic->streets;
    const auto addAround = [&points](Vec3 point) { addCorners(points, Bounds{point, point}.grown(15.0)); };
    for (const CorridorId lane : things.lanes) {
        for (std::size_t i = 0; lane.index() < streets.corridors.size() && i <= 8; ++i)
            addAround(streets[lane].pointAt(streets[lane].length * static_cast<double>(i) / 8));
    }
    for (const std::string &junction : things.junctions) {
        if (const SignalSite *site = signalSiteOf(streets, junction))
            addCorners(points, streets[site->junction].bounds.grown(8.0));
    }
    for (const BlockedStretch &blocked : traffic->blocked) {
        if (things.has(traffic->settings->blockages[blocked.blockage].origin)) {
            addAround(streets[blocked.corridor].pointAt(blocked.stretch.from - toDistance(25))); // Its queue.
            addAround(streets[blocked.corridor].pointAt(blocked.stretch.to));
        }
    }
    for (const Flow &flow : traffic->settings->flows) {
        for (const LanePlace &place : {flow.from, flow.to}) {
            if (const std::optional<Pose> pose = history().network().toWorld(place);
                pose && things.has(flow.origin))
                addAround(pose->position);
        }
    }
    return points;
}

void Viewport::frame(const Highlight &things)
{
    std::vector<Vec3> points = trafficPointsOf(things);
    // In traffic, what is around an agent matters. A group shows some of that between its members.
    const double margin = history().traffic() ? (things.agents.size() > 1 ? 10.0 : 24.0) : 6.0;
    std::vector<Vec3> middles;
    for (const AgentSample &agent : samplesOf(things.agents, m_playback.time())) {
        const Body body = history().bodyOf(agent);
        middles.push_back(agent.pose.toWorld(body.box.center));
        const bool isSmall =
            body.kind == AgentKind::Robot || (body.kind == AgentKind::Object && things.agents.size() > 1);
        addCorners(points, Bounds{agent.pose.position, agent.pose.position}.grown(
                               body.box.length / 2 + (isSmall ? 3.0 : margin)));
    }
    for (const std::string &id : things.roads) {
        if (const RoadId road = history().network().findRoad(id))
            addCorners(points, history().network().index().bounds(road));
    }
    m_tracked = things.agents;
    frameInSight(m_rig, history().network(), points, middles);
    redraw();
}

void Viewport::frameArea(Vec3 middle, double radius)
{
    std::vector<Vec3> points;
    addCorners(points, Bounds{middle, middle}.grown(radius));
    m_tracked.clear();
    frameInSight(m_rig, history().network(), points, {&middle, 1});
    redraw();
}

void Viewport::framePlaces(const std::vector<Vec3> &places)
{
    if (places.empty())
        return;
    std::vector<Vec3> points;
    for (const Vec3 place : places)
        addCorners(points, Bounds{place, place}.grown(6.0));
    m_tracked.clear();
    m_rig.frame(std::move(points));
    redraw();
}

void Viewport::openOn(const std::vector<Vec3> &places)
{
    m_wantsOpeningFrame = m_wantsOpeningFrame && places.empty();
    framePlaces(places);
}

void Viewport::lookFrom(const LanePlace &place)
{
    if (const std::optional<LaneTrack> track =
            trackAt(history().network(), {place.road, place.lane, place.s})) {
        m_tracked.clear();
        m_rig.standAt(pointOf(history().network(), *track).pose);
        redraw();
    }
}

void Viewport::lookAlong(const Pose &eye)
{
    m_tracked.clear();
    m_rig.lookAlong(eye);
    redraw();
}

void Viewport::showTime(Time previous)
{
    const std::vector<AgentSample> before = samplesOf(m_tracked, previous);
    const std::vector<AgentSample> after = samplesOf(m_tracked, m_playback.time());
    if (!before.empty() && !after.empty())
        m_rig.shift(focusOf(after, camera().span) - focusOf(before, camera().span));
    redraw();
}

void Viewport::pivotOnRoad()
{
    if (const std::optional<Located> road = pickAt(QRectF(rect()).center()).road)
        m_rig.pivotOn(road->surface);
}

Pick Viewport::pickFor(const QMouseEvent &event) const
{
    Pick pick = pickAt(event.position());
    pick.modifiers = event.modifiers();
    return pick;
}

bool Viewport::event(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        emit pointerLeft();
    if (const auto *pinch = dynamic_cast<QNativeGestureEvent *>(event);
        pinch && pinch->gestureType() == Qt::ZoomNativeGesture) {
        m_rig.zoom(std::exp(-pinch->value()), pickAt(pinch->position()).point);
        redraw();
        return true;
    }
    return QQuickWidget::event(event);
}

void Viewport::resizeEvent(QResizeEvent *event)
{
    QQuickWidget::resizeEvent(event);
    m_rig.resize(size());
    redraw();
}

void Viewport::mousePressEvent(QMouseEvent *event)
{
    if (m_gesture != Gesture::None && event->buttons().testFlag(m_gestureButton)
        && event->button() != m_gestureButton)
        return;
    m_gestureButton = event->button();
    m_pressedAt = m_lastPixel = event->position();
    if (event->button() == Qt::LeftButton && !event->modifiers().testFlag(Qt::AltModifier)) {
        m_gesture = Gesture::Tool;
        emit pointerPressed(pickFor(*event));
        return;
    }
    const bool pans = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
    m_gesture = pans ? Gesture::Pan : Gesture::Orbit;
    pivotOnRoad();
}

void Viewport::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void Viewport::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF from = std::exchange(m_lastPixel, event->position());
    if (m_gesture == Gesture::Pan) {
        m_tracked.clear();
        m_rig.pan(from, m_lastPixel);
        redraw();
    } else if (m_gesture == Gesture::Orbit) {
        m_rig.orbit(m_lastPixel - from);
        redraw();
    } else {
        emit pointerMoved(pickFor(*event));
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != m_gestureButton)
        return;
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Tool)
        emit pointerReleased(pickFor(*event));
    else if (event->button() == Qt::RightButton
             && (event->position() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        emit menuRequested(pickFor(*event));
}

void Viewport::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ShiftModifier)) { // A trackpad has no middle button.
        m_tracked.clear();
        m_rig.pan(event->position(), event->position() + QPointF(event->angleDelta()) / 4);
    } else {
        m_rig.zoom(std::exp(-event->angleDelta().y() / 600.0), pickAt(event->position()).point);
    }
    redraw();
}

} // namespace twinlane
