#include "core/sim/Intervening.h"

#include "core/history/Picking.h"
#include "core/sim/HandDriving.h"
#include "core/story/Motion.h"

#include <memory>

namespace twinlane {

namespace {

constexpr std::chrono::seconds longestWaitForRoom(10);
constexpr double leastSpeedBack = 6.0; ///< m/s, on the way back into the traffic.

std::optional<std::size_t> indexIn(const World &world, AgentId agent)
{
    for (std::size_t i = 0; i < world.agents.size(); ++i) {
        if (world.idOf(i) == agent && world.agents[i].present)
            return i;
    }
    return std::nullopt;
}

/// An ambient agent's number is another kind's in a run with another seed.
bool answersTo(const Scenario &scenario, std::string_view name, AgentKind kind)
{
    const std::string_view word = name.substr(0, name.find('#'));
    return scenario.findEntity(name) || word == "common" || word == "added" || word == nameOf(kind);
}

/// An element that lasts makes further orders, such as its end. Its agent may well have gone by then.
bool beginsItsElement(const Intervention &order, const std::vector<Intervention> &all)
{
    const auto first = std::ranges::find_if(all, [&order](const Intervention &own) {
        return own.agent == order.agent && own.origin.element == order.origin.element;
    });
    return std::to_address(first) == &order;
}

/// Metres to the nearest stepped agent straight ahead. The traffic keeps it off the scheduled ones.
double gapAhead(const World &world, const Agent &agent)
{
    const Rectangle own = rectangleOf(agent.pose, agent.body.box);
    double gap = infinity;
    for (const Agent &other : world.agents) {
        const Rectangle theirs = rectangleOf(other.pose, other.body.box);
        const Vec2 away = theirs.center - own.center;
        if (other.present && own.forward.dot(away) > 0.0
            && std::abs(own.forward.cross(away)) < own.halfWidth + theirs.halfWidth)
            gap = std::min(gap, own.forward.dot(away) - own.halfLength - theirs.halfLength);
    }
    return gap;
}

/// Nobody heeds signs or signals for it, so it clears a junction, but enters one only if it is too late to
/// stop, or has long been refused where it is. Off the traffic's lanes, or across them, it stands.
double speedOnWayBack(const Streets &streets, const World &world, const Agent &agent, int &refusals)
{
    constexpr double braking = 2.0; // m/s²
    constexpr double standingGap = 3.0;
    constexpr double beforeStopLines = 10.0; // Metres from the lane's end, as is the next.
    constexpr double pastStopLines = 7.0;
    constexpr int patience = toTicks(30);

    const CorridorPlace place =
        agent.place.road ? streets.find(*world.network, agent.place) : CorridorPlace();
    if (!place.corridor)
        return 0.0;
    const Corridor &corridor = streets[place.corridor];
    const Vec2 along =
        (corridor.pointAt(place.offset + toDistance(1)) - corridor.pointAt(place.offset - toDistance(1)))
            .xy();
    if (along.dot((agent.pose.toWorld({1.0}) - agent.pose.position).xy()) < 0.7 * along.length())
        return 0.0;
    const auto isLane = [&](CorridorId id) { return streets[id].kind == CorridorKind::Lane; };
    refusals = isLane(place.corridor) ? refusals : 0;
    const double toEnd = toMetres(corridor.length - place.offset) - agent.body.box.bounds().max.x;
    const bool isTooLate = agent.speed > 2.0
                           && agent.speed * agent.speed / (2 * toMetresPerSecondSquared(comfortableBraking))
                                  > toEnd - pastStopLines;
    const bool stops = isLane(place.corridor) && std::ranges::none_of(corridor.next, isLane) && !isTooLate
                       && refusals < patience;
    const double room = stops ? toEnd - beforeStopLines : infinity;
    return std::min(
        std::max(agent.speed, leastSpeedBack),
        std::sqrt(2 * braking
                  * std::max(std::min(room, gapAhead(world, agent) - standingGap) - 0.5 * agent.speed, 0.0)));
}

void dismiss(const Intervening::Scene &scene, std::size_t index)
{
    Agent &agent = scene.world.agents[index];
    if (!agent.guest)
        start(PresenceAction{{AgentId(index)}}, {*scene.inputs.scenario, {}, scene.now}, scene.world);
    else if (scene.fleet)
        scene.fleet->expel(scene.world, scene.traffic, index);
    else
        agent = {.body = agent.body, .isDeleted = true, .guest = agent.guest};
}

} // namespace

void Intervening::carryOut(const Scene &scene)
{
    const std::vector<Intervention> &all = scene.inputs.interventions;
    for (; m_begun < all.size() && all[m_begun].time <= scene.now; ++m_begun)
        m_waiting.push_back(m_begun);
    for (const std::size_t index : std::exchange(m_waiting, {})) {
        const auto comesFirst = [&](std::size_t earlier) { return all[earlier].agent == all[index].agent; };
        if (std::ranges::any_of(m_waiting, comesFirst) || !attempt(scene, all[index]))
            m_waiting.push_back(index);
    }
    if (!m_grips.empty() && scene.traffic && !scene.isBetweenTicks())
        handBack(scene);
}

bool Intervening::attempt(const Scene &scene, const Intervention &order)
{
    if (const auto *entrance = std::get_if<Entrance>(&order.deed))
        return bringIn(scene, order, *entrance);
    const AgentId agent = agentNamed(*scene.inputs.scenario, order.agent);
    if (const std::optional<std::size_t> index = indexIn(scene.world, agent);
        index && answersTo(*scene.inputs.scenario, order.agent, scene.world.agents[*index].body.kind)) {
        orderStepped(scene, order, *index);
        return true;
    }
    if (scene.isBetweenTicks())
        return false;
    if (const AmbientHandle handle = scene.traffic ? scene.traffic->find(agent) : AmbientHandle();
        handle.agent
        && answersTo(
            *scene.inputs.scenario, order.agent,
            scene.inputs.traffic->archetypes[scene.traffic->state()[handle.slot].trail.archetype].kind))
        orderAmbient(scene, order, handle);
    else if (beginsItsElement(order, scene.inputs.interventions))
        m_problems.warning(
            Message("intervention.absent", "the intervention does nothing, since '%1' is not there then"),
            order.origin.where(), {order.agent});
    return true;
}

bool Intervening::bringIn(const Scene &scene, const Intervention &order, const Entrance &entrance)
{
    const RoadNetwork &network = *scene.world.network;
    const AgentId id = agentNamed(*scene.inputs.scenario, order.agent);
    const std::vector<Archetype> &mix = scene.inputs.traffic->archetypes;
    const auto inMix = std::ranges::find(mix, entrance.kind, &Archetype::kind);
    const std::vector<Archetype> usual = defaultArchetypes();
    const auto standard = std::ranges::find(usual, entrance.kind, &Archetype::kind);
    const Archetype &archetype = inMix != mix.end()        ? *inMix
                                 : standard != usual.end() ? *standard
                                                           : usual.front();

    const bool mayJoinTraffic =
        scene.traffic && isVehicle(entrance.kind) && inMix != mix.end() && entrance.heading == 0.0;
    const CorridorPlace rear =
        mayJoinTraffic ? scene.traffic->state().streets().find(network, entrance.place) : CorridorPlace();
    const Corridor *lane = rear.corridor ? &scene.traffic->state().corridor(rear.corridor) : nullptr;
    if (!lane || lane->kind != CorridorKind::Lane || !lane->admits.has(archetype.gauge())) {
        if (const std::optional<LaneTrack> track = trackAt(network, entrance.place))
            addGuest(scene.world, id, archetype.body(),
                     facing(network, *track, pointOf(network, *track).pose.heading + entrance.heading),
                     entrance.speed);
        return true;
    }
    if (scene.isBetweenTicks())
        return false;
    if (scene.traffic->bring(id, static_cast<std::uint8_t>(inMix - mix.begin()), rear, entrance.speed))
        return true;
    if (scene.now < order.time + longestWaitForRoom)
        return false;
    m_problems.warning(
        Message("intervention.no-room", "'%1' is not added, since there is no room for it within %2 s"),
        order.origin.where(), {order.agent, std::to_string(longestWaitForRoom.count())});
    return true;
}

void Intervening::orderAmbient(const Scene &scene, const Intervention &order, AmbientHandle handle)
{
    Traffic &traffic = *scene.traffic;
    if (const auto *speed = std::get_if<SpeedOrder>(&order.deed)) {
        m_grips[handle.agent] = {.speed = speed->speed};
        traffic.setSpeed(handle, speed->speed);
        return;
    }
    const auto *wheel = std::get_if<WheelOrder>(&order.deed);
    if (!wheel) {
        traffic.remove(handle);
        return;
    }
    const RoadNetwork &network = *scene.world.network;
    const std::optional<AmbientBody> found = traffic.bodyAt(network, handle, scene.now);
    if (!found || !wheel->inputs)
        return;
    if (!isVehicle(found->body.kind)) {
        m_problems.warning(Message("intervention.no-wheel", "'%1' is on foot, and has no wheel to take"),
                           order.origin.where(), {order.agent});
        return;
    }
    Body body = found->body;
    body.wheelbase = 0.6 * body.box.length;
    m_grips[handle.agent] = {
        .speed = m_grips[handle.agent].speed, .inputs = wheel->inputs, .archetype = traffic.seize(handle)};
    addGuest(scene.world, handle.agent, body, settle(network, found->posture.pose, true),
             std::max(found->posture.speed, 0.0));
}

void Intervening::orderStepped(const Scene &scene, const Intervention &order, std::size_t index)
{
    const AgentId id = scene.world.idOf(index);
    if (const auto *speed = std::get_if<SpeedOrder>(&order.deed)) {
        m_grips[id].speed = speed->speed;
    } else if (const auto *wheel = std::get_if<WheelOrder>(&order.deed)) {
        m_grips[id].inputs = wheel->inputs;
    } else {
        if (const auto grip = m_grips.extract(id); grip && grip.mapped().archetype)
            scene.traffic->writeOff();
        dismiss(scene, index);
        return;
    }
    Grip &grip = m_grips[id];
    grip.refusals = 0;
    grip.speedBack = scene.world.agents[index].speed;
    scene.world.agents[index].isInUsersHands = grip.speed || grip.inputs;
}

void Intervening::addGuest(World &world, AgentId id, const Body &body, const Placement &placement,
                           double speed)
{
    world.agents.push_back({.body = body, .speed = speed, .guest = id});
    world.agents.back().placeAt(*world.network, placement);
    m_cast.push_back({id, body});
}

/// The longer it takes, the greater a jump to the lane's centre is accepted.
void Intervening::handBack(const Scene &scene)
{
    const RoadNetwork &network = *scene.world.network;
    for (auto &[id, grip] : m_grips) {
        const std::optional<std::size_t> index = grip.inputs ? std::nullopt : indexIn(scene.world, id);
        if (!index || !grip.archetype)
            continue;
        const Agent &agent = scene.world.agents[*index];
        if (!scene.traffic->takeBack(network, agent, *grip.archetype,
                                     std::min(0.08 + 0.04 * grip.refusals++, 1.0))) {
            grip.speedBack =
                std::min(speedOnWayBack(scene.traffic->state().streets(), scene.world, agent, grip.refusals),
                         grip.speed.value_or(infinity));
            continue;
        }
        dismiss(scene, *index);
        grip = {.speed = grip.speed};
        if (const AmbientHandle handle = grip.speed ? scene.traffic->find(id) : AmbientHandle(); handle.agent)
            scene.traffic->setSpeed(handle, grip.speed);
    }
}

void Intervening::command(const World &world, std::vector<Command> &commands, double seconds)
{
    for (auto &[id, grip] : m_grips) {
        const std::optional<std::size_t> index = indexIn(world, id);
        if (!index)
            continue;
        const Agent &agent = world.agents[*index];
        Command &command = commands[*index];
        if (grip.inputs)
            command = driveByHand(*world.network, agent, *grip.inputs, grip.curvature, seconds);
        else if (grip.archetype)
            command = driveToLaneCenter(*world.network, agent, grip.speedBack, grip.curvature, seconds);
        else if (grip.speed)
            command = {.speed = speedTowards(agent, *grip.speed, seconds),
                       .left = command.left,
                       .indicator = command.indicator};
    }
}

bool Intervening::isAtTheWheel(AgentId agent) const
{
    const auto grip = m_grips.find(agent);
    return grip != m_grips.end() && grip->second.inputs;
}

} // namespace twinlane
