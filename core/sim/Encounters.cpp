#include "core/sim/Encounters.h"

#include "core/world/Collisions.h"

namespace twinlane {

namespace {

constexpr double standingGap = 2.0;
constexpr double timeGap = 1.0;
constexpr double recovery = 2.0; ///< m/s²
constexpr double longestBody = envelopeOf(Gauge::Large).length;

/// What an entity counts on, in m/s².
double brakingIn(const World &world)
{
    const Grip grip = Grip::at(world.weather.friction());
    return toMetresPerSecondSquared(grip.isSlippery ? grip.braking : comfortableBraking);
}

std::optional<Agent> agentAt(const Traffic &traffic, const RoadNetwork &network, AmbientHandle handle,
                             Time time)
{
    const std::optional<AmbientBody> found = traffic.bodyAt(network, handle, time);
    return found ? std::optional(Agent{found->body, true, found->posture.pose, found->posture.speed})
                 : std::nullopt;
}

/// Walkers brush past each other, and round what stands on the sidewalk.
bool canCollide(const Agent &a, const Agent &b)
{
    const auto endangersWalkers = [](const Agent &agent) {
        return isVehicle(agent.body.kind) && agent.speed != 0.0;
    };
    return (isVehicle(a.body.kind) && isVehicle(b.body.kind)) || endangersWalkers(a) || endangersWalkers(b);
}

double sightOf(const Agent &entity, double braking)
{
    return entity.speed * (entity.speed / (2 * braking) + 2 * timeGap) + 10.0;
}

} // namespace

std::vector<Agent> findBystanders(const Traffic &traffic, const World &world, Time now, double range)
{
    std::map<AmbientHandle, Agent> found;
    for (const Agent &entity : world.agents) {
        const double radius = std::min(range + entity.body.box.length + longestBody, 1000.0);
        for (const AmbientHandle handle : entity.present ? traffic.around(entity.pose.position.xy(), radius)
                                                         : std::vector<AmbientHandle>()) {
            std::optional<Agent> other = agentAt(traffic, *world.network, handle, now);
            if (other && (other->pose.position - entity.pose.position).length() < radius)
                found.emplace(handle, std::move(*other));
        }
    }
    std::vector<Agent> bystanders;
    for (auto &[handle, other] : found) {
        if (range > 0.0)
            other.placeAt(*world.network, settle(*world.network, other.pose, true));
        bystanders.push_back(std::move(other));
    }
    return bystanders;
}

void Encounters::look(const Traffic &traffic, const World &world, Time now)
{
    m_surroundings.resize(world.agents.size());
    for (std::size_t i = 0; i < world.agents.size(); ++i) {
        const Agent &entity = world.agents[i];
        Surroundings &surroundings = m_surroundings[i] = {.wantedSpeed = m_surroundings[i].wantedSpeed};
        if (!entity.present)
            continue;
        const bool looksAhead = traffic.model()->settings->entitiesKeepDistance && !entity.hasProfile
                                && isVehicle(entity.body.kind) && entity.speed >= 0.0;
        const double size = entity.body.box.length + entity.body.box.width + longestBody;
        std::vector<Agent> others;
        for (const AmbientHandle handle :
             traffic.around(entity.pose.position.xy(),
                            std::min(size + std::abs(sightOf(entity, brakingIn(world))), 500.0))) {
            const std::optional<Agent> other = agentAt(traffic, *world.network, handle, now);
            if (!other)
                continue;
            others.push_back(*other);
            if ((other->pose.position - entity.pose.position).length()
                < size + std::abs(entity.speed) + other->speed)
                surroundings.close.push_back(handle);
        }
        if (looksAhead && !others.empty())
            findAgentAhead(world, entity, others, surroundings);
    }
    m_pileUps = findPileUps(traffic, *world.network, now);
}

void Encounters::findAgentAhead(const World &world, const Agent &entity, const std::vector<Agent> &others,
                                Surroundings &surroundings)
{
    const Rectangle now = rectangleOf(entity.pose, entity.body.box);
    const double step = std::max(entity.body.box.length / 2, 1.0);
    for (int steps = 1;
         steps * step < std::min(sightOf(entity, brakingIn(world)), 500.0) && surroundings.gap == infinity;
         ++steps) {
        const Pose pose = poseAhead(*world.network, entity, steps * step);
        const Rectangle then = rectangleOf(pose, entity.body.box, 0.2);
        for (const Agent &other : others) {
            const Rectangle theirs = rectangleOf(other.pose, other.body.box);
            if (std::abs(other.pose.position.z - pose.position.z) > 3.0 || !then.overlaps(theirs)
                || (theirs.center - now.center).dot(now.forward) < now.halfLength)
                continue;
            const double gap = steps * step + (theirs.center - then.center).dot(then.forward)
                               - theirs.reachAlong(then.forward) - now.halfLength;
            if (gap < surroundings.gap) {
                surroundings.gap = gap;
                surroundings.speedAhead = std::max(other.velocity().dot(then.forward), 0.0);
            }
        }
    }
}

std::vector<Encounters::Contact> Encounters::findPileUps(const Traffic &traffic, const RoadNetwork &network,
                                                         Time now)
{
    std::vector<Contact> contacts;
    for (const AmbientHandle first : traffic.shaken()) {
        const std::optional<Agent> a = agentAt(traffic, network, first, now);
        for (const AmbientHandle second :
             a ? traffic.around(a->pose.position.xy(), longestBody) : std::vector<AmbientHandle>()) {
            const std::optional<Agent> b =
                second == first ? std::nullopt : agentAt(traffic, network, second, now);
            if (b && canCollide(*a, *b) && twinlane::collide(*a, *b))
                contacts.push_back({std::minmax(first.agent, second.agent),
                                    lerp(a->pose.position, b->pose.position, 0.5),
                                    (a->velocity() - b->velocity()).length(),
                                    {first, second}});
        }
    }
    return contacts;
}

std::vector<AgentId> Encounters::collide(Traffic &traffic, const World &world, Time now,
                                         std::vector<Collision> &collisions)
{
    std::vector<Contact> contacts = m_pileUps;
    std::vector<AgentId> entities;
    for (std::size_t i = 0; i < m_surroundings.size(); ++i) {
        const Agent &entity = world.agents[i];
        for (const AmbientHandle handle : m_surroundings[i].close) {
            const std::optional<Agent> other = agentAt(traffic, *world.network, handle, now);
            const bool wasTouching =
                std::ranges::count(m_touching, std::pair(world.idOf(i), handle.agent)) > 0;
            if (!other || !(wasTouching || canCollide(entity, *other)) || !twinlane::collide(entity, *other))
                continue;
            contacts.push_back({{world.idOf(i), handle.agent},
                                lerp(entity.pose.position, other->pose.position, 0.5),
                                (entity.velocity() - other->velocity()).length(),
                                {handle}});
            entities.emplace_back(i);
        }
    }
    std::vector<std::pair<AgentId, AgentId>> touching;
    for (const Contact &contact : contacts) {
        const bool isNew =
            std::ranges::count(m_touching, contact.agents) + std::ranges::count(touching, contact.agents)
            == 0;
        touching.push_back(contact.agents);
        if (!isNew)
            continue;
        collisions.push_back(
            {now, contact.agents.first, contact.agents.second, contact.place, contact.relativeSpeed});
        for (const AmbientHandle handle : contact.handles) {
            if (handle.agent)
                traffic.crash(handle, handle.agent == contact.agents.first ? contact.agents.second
                                                                           : contact.agents.first);
        }
    }
    m_touching = std::move(touching);
    return entities;
}

void Encounters::keepDistance(const World &world, AgentId entity, Command &command, double seconds)
{
    m_surroundings.resize(world.agents.size()); // One may have been added since the last tick.
    Surroundings &surroundings = m_surroundings[entity.index()];
    const double speed = world[entity].speed;
    if (command.pose || (surroundings.gap == infinity && !surroundings.wantedSpeed))
        return;
    const double wanted = command.speed.value_or(surroundings.wantedSpeed.value_or(speed));
    // The speed at which it could react, and then stop behind where the other could stop.
    const double braking = brakingIn(world);
    const double room = std::max(surroundings.gap - standingGap, 0.0);
    const double safe =
        std::sqrt(std::pow(braking * timeGap, 2) + 2 * braking * room + std::pow(surroundings.speedAhead, 2))
        - braking * timeGap;
    const double hardest =
        std::min(world[entity].body.performance.maxDeceleration, toMetresPerSecondSquared(hardestBraking));
    const double allowed = std::min(std::max(safe < 0.05 ? 0.0 : safe, speed - hardest * seconds),
                                    surroundings.wantedSpeed ? speed + recovery * seconds : infinity);
    surroundings.wantedSpeed = allowed < wanted ? std::optional(wanted) : std::nullopt;
    command.speed = std::min(wanted, allowed);
    surroundings.gap += (surroundings.speedAhead - *command.speed) * seconds;
}

} // namespace twinlane
