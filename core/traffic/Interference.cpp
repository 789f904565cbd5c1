#include "core/traffic/Interference.h"

#include "core/traffic/Invalidating.h"
#include "core/traffic/ScenarioTraffic.h"
#include "core/traffic/Wayfinding.h"

#include <map>
#include <utility>

namespace twinlane {

namespace {

constexpr Tick forecastTicks = toTicks(3);
constexpr Tick cutInNotice = toTicks(1);
constexpr Tick standingIsLasting = toTicks(30);
constexpr double sideMargin = 0.3; ///< It makes up for the bands being those of cars.

/// The obstacles that one entity makes, now and over the next seconds.
class Sighting
{
public:
    Sighting(const TrafficState &state, const Agent &entity, Obstacle basis)
        : m_streets(state.streets()), m_entity(entity), m_basis(basis)
    {
    }

    std::map<CorridorId, Obstacle> look(const RoadNetwork &network)
    {
        const double pace = m_entity.speed * toSeconds(tickLength);
        for (Tick ahead = 0; ahead <= (pace == 0.0 ? 0 : forecastTicks); ++ahead) {
            // For a moment it goes where it points, which gives away a cut-in.
            Pose straight = m_entity.pose;
            straight.position = straight.position + withZ(direction(straight.heading) * (pace * ahead), 0.0);
            const bool isChangingLanes = m_entity.indicator != Indicator::Off && ahead <= cutInNotice;
            add(ahead == 0 || isChangingLanes ? straight : poseAhead(network, m_entity, pace * ahead), ahead,
                pace);
        }
        return std::move(m_found);
    }

private:
    void add(const Pose &pose, Tick ahead, double pace)
    {
        const Rectangle body = rectangleOf(pose, m_entity.body.box);
        Rectangle area = rectangleOf(pose, m_entity.body.box, sideMargin);
        if (ahead > 0) { // It covers the way since the tick before.
            area.center = area.center - area.forward * (pace / 2);
            area.halfLength += std::abs(pace) / 2;
        }
        for (const BandPiece *piece : m_streets.bands.near(area)) {
            const Corridor &corridor = m_streets[piece->corridor];
            const bool isInTheWay =
                !corridor.isForWalking()
                || (corridor.kind == CorridorKind::Crossing && isVehicle(m_entity.body.kind));
            const double above = pose.position.z + m_entity.body.box.bounds().min.z - piece->z;
            if (isInTheWay && std::abs(above) < 3.0 && piece->narrow.overlaps(area))
                addOn(*piece, body, ahead, pace);
        }
    }

    void addOn(const BandPiece &piece, const Rectangle &body, Tick ahead, double pace)
    {
        const Vec2 forward = piece.narrow.forward;
        const double alignment = forward.dot(body.forward);
        const bool goesAlong = alignment * pace > 0.8 * std::abs(pace);
        const double middle = toMetres(piece.stretch.from + piece.stretch.to) / 2
                              + (body.center - piece.narrow.center).dot(forward)
                              - (goesAlong ? std::abs(pace) * ahead : 0.0);
        Obstacle obstacle = m_basis;
        obstacle.stretch = {toDistance(middle - body.reachAlong(forward)),
                            toDistance(middle + body.reachAlong(forward))};
        obstacle.speed = goesAlong ? toSpeed(m_entity.speed * alignment) : 0;
        obstacle.acceleration =
            goesAlong ? toAcceleration(std::clamp(m_entity.acceleration, -10.0, 10.0)) : 0;
        obstacle.worthBraking = ahead == 0 ? 0 : hardestBraking;
        Obstacle &known = m_found.try_emplace(piece.corridor, obstacle).first->second;
        if (!goesAlong && known.speed == 0)
            known.stretch = {std::min(known.stretch.from, obstacle.stretch.from),
                             std::max(known.stretch.to, obstacle.stretch.to)};
    }

    const Streets &m_streets;
    const Agent &m_entity;
    Obstacle m_basis;
    std::map<CorridorId, Obstacle> m_found;
};

/// Where an occupant is to stop so that it can change lanes round a lasting obstacle. It brakes hard for that
/// only if it would else be boxed in. Unbounded if there is no way round, or if it is changing already.
Distance lastChanceBefore(const TrafficState &state, CorridorId corridor, const Occupant &occupant,
                          const Obstacle &obstacle)
{
    const Traveller &traveller = state[occupant.slot];
    const Schedule &schedule = traveller.schedule();
    for (std::size_t i = traveller.firstHeld; i < traveller.claimed; ++i) {
        const Leg &leg = schedule.legs[i];
        if (leg.corridor != corridor || leg.origin != occupant.origin
            || schedule.movedOverFrom(i) != unbounded)
            continue;
        const NeededChange change = changeAround(state, traveller, leg, obstacle.stretch.from);
        const Progress now = schedule.at(state.now);
        const Distance wayOut = change.closesAt - tightestBlend(traveller.character);
        const Distance soonest = now.distance < wayOut ? std::min(now.reach(), wayOut) : now.reach();
        return change.to ? std::max(change.latest, soonest) : unbounded;
    }
    return unbounded;
}

/// Holds back whoever on the corridor would at some time be unable to stop behind the obstacle.
void invalidateBehind(TrafficState &state, CorridorId corridor, const Obstacle &obstacle)
{
    for (const Occupant &occupant : std::vector(state[corridor].occupants)) {
        const Traveller &traveller = state[occupant.slot];
        const Schedule &schedule = traveller.schedule();
        const Progress now = schedule.at(state.now);
        if (!obstacle.concerns({now.distance - occupant.origin, now.speed})
            || (occupant.leavesEarly && occupant.origin + obstacle.stretch.from >= occupant.leaves))
            continue;
        if (!obstacle.entity && traveller.lastClaimed().blend > 0
            && traveller.lastClaimed().corridor != corridor)
            continue; // It is on its way out of this lane.
        const InvalidationCause cause =
            obstacle.entity ? InvalidationCause::Entity : InvalidationCause::Blockage;
        if (obstacle.isLasting)
            holdBack(state, occupant.slot, lastChanceBefore(state, corridor, occupant, obstacle), cause,
                     obstacle.entity);
        for (Tick tick = state.now; tick <= std::max(schedule.firmUntil(), state.now); ++tick) {
            const Distance limit = occupant.origin + obstacle.reachAfter(std::max(tick - state.now, 1))
                                   - traveller.character.gap / 2;
            if (schedule.at(tick).reach() > limit) {
                holdBack(state, occupant.slot, limit, cause, obstacle.entity);
                break;
            }
        }
    }
}

void placeScriptedSignals(const TrafficState &state, const World &world, Interference::Placed &placed)
{
    for (const ScriptedSignal &signal : state.model->scripted) {
        // Unlike a plan's lights it gives no notice, so it acts as a barrier at the stop line.
        const auto shown = world.signals.find(signal.id);
        const Light light =
            shown == world.signals.end() ? Light::Green : lightOfState(shown->second).value_or(Light::Green);
        for (std::size_t i = 0; light != Light::Green && i < signal.corridors.size(); ++i)
            placed.emplace_back(
                signal.corridors[i],
                Obstacle{.stretch = {0, 1},
                         .worthBraking = light == Light::Red ? state.grip.hardest : comfortableBraking});
    }
}

} // namespace

void Interference::update(TrafficState &state, const World &world)
{
    Placed placed = m_claims;
    for (const BlockedStretch &blocked : state.model->blocked) {
        const Blockage &blockage = state.model->settings->blockages[blocked.blockage];
        if (blockage.period.contains(state.now))
            placed.emplace_back(
                blocked.corridor,
                Obstacle{.stretch = blocked.stretch,
                         .isLasting = blockage.isLasting(),
                         .worthBraking = blockage.isClosure ? comfortableBraking : state.grip.hardest});
    }
    placeScriptedSignals(state, world, placed);
    m_lastMoved.resize(world.agents.size());
    for (std::size_t i = 0; i < world.agents.size(); ++i) {
        const Agent &entity = world.agents[i];
        if (!entity.present || entity.speed != 0.0)
            m_lastMoved[i] = state.now;
        const bool isLasting =
            entity.body.kind == AgentKind::Object
            || state.now - m_lastMoved[i]
                   > standingIsLasting * (entity.hasProfile ? 4 : 1); // A driver may be at a light.
        if (entity.present && entity.visibility.toTraffic)
            std::ranges::copy(Sighting(state, entity, {.entity = world.idOf(i), .isLasting = isLasting})
                                  .look(*world.network),
                              std::back_inserter(placed));
    }
    const bool hasChanged = placed != m_placed;
    if (hasChanged) {
        for (const auto &[corridor, obstacle] : m_placed)
            state[corridor].obstacles.clear();
        for (const auto &[corridor, obstacle] : placed)
            state[corridor].obstacles.push_back(obstacle);
        m_placed = std::move(placed);
        for (const auto &[corridor, obstacle] : m_placed)
            invalidateBehind(state, corridor, obstacle);
        for (const Slot slot : std::exchange(state.heldByObstacles, {}))
            state.wake(slot, state.now);
    }
    if (hasChanged || !m_closed)
        updateRoutes(state);
}

void Interference::updateRoutes(TrafficState &state)
{
    std::vector<CorridorId> closed;
    for (const auto &[corridor, obstacle] : m_placed) {
        if (obstacle.isLasting)
            closed.push_back(corridor);
    }
    if (closed == m_closed)
        return;
    for (std::size_t flow = 0; flow < state.routes.size(); ++flow) {
        const FlowEnds &ends = state.model->flows[flow];
        for (const Gauge gauge : {Gauge::Bicycle, Gauge::Car, Gauge::Large}) {
            if (ends.gauges.has(gauge))
                state.routes[flow].at(static_cast<std::size_t>(gauge)) =
                    std::make_shared<Routes>(state.streets(), ends.to, gauge, closed);
        }
    }
    m_closed = std::move(closed);
}

Pose poseAhead(const RoadNetwork &network, const Agent &entity, double metres)
{
    if (entity.track && entity.followsLane) {
        LaneTrack track = *entity.track;
        std::vector<LaneId> route = entity.route;
        travel(network, track, metres, Along::OwnPath, route);
        return pointOf(network, track).pose;
    }
    Pose pose = entity.pose;
    pose.position = pose.position + withZ(direction(pose.heading) * metres, 0.0);
    return pose;
}

Rectangle rectangleOf(const Pose &pose, const Box &box, double margin)
{
    const Vec2 forward = direction(pose.heading);
    return {pose.position.xy() + forward * box.center.x + forward.left() * box.center.y, forward,
            box.length / 2 + margin, box.width / 2 + margin};
}

} // namespace twinlane
