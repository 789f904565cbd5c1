#include "core/agents/city/Preview.h"

namespace twinlane::agents {

namespace {

constexpr double spacing = 2.0;

} // namespace

Preview::Preview(const Context &context, const LaneTrack &start) : m_context(context)
{
    const RoadNetwork &network = context.scene.network();
    const double speed = context.self.speed;
    const double range = std::min(std::max(speed * (speed / 4 + 5), 80.0),
                                  std::max(context.scene.environment().visibility, 30.0));
    LaneTrack track = start;
    std::vector<LaneId> route = context.self.route;
    for (int i = 0; i * spacing < range && m_roadEnd == infinity; ++i) {
        const double distance = i * spacing;
        if (i > 0 && !travel(network, track, spacing, Along::OwnPath, route))
            m_roadEnd = distance - spacing;
        if (i > 0 && track.astray != 0.0 && m_departure.side == 0)
            m_departure = {distance, track.astray > 0.0 ? -1 : 1};
        track.left = track.astray = 0.0;
        const TrackPoint point = pointOf(network, track);
        m_stations.push_back({distance, point.pose.position.xy(), direction(point.pose.heading),
                              point.pose.position.z, point.place});
    }
    m_targets = context.scene.near(context.self.pose.position.xy(), range, context.id);
    findTurn();
}

void Preview::findTurn()
{
    const auto isInJunction = [this](const Station &station) {
        return !m_context.scene.network().road(station.place.road).junction.empty();
    };
    const auto entry = std::ranges::find_if(m_stations, isInJunction);
    if (entry == m_stations.end())
        return;
    m_junction = entry->distance;
    const double turn =
        entry->forward.cross(std::prev(std::find_if_not(entry, m_stations.end(), isInJunction))->forward);
    m_turn = std::abs(turn) < 0.4 ? Indicator::Off : turn > 0.0 ? Indicator::Left : Indicator::Right;
}

Leader Preview::leader(double left, std::span<const AgentId> holders) const
{
    constexpr double margin = 0.25;
    constexpr double notice = 1.5; // Seconds.
    constexpr double nextLane = 5.0;
    constexpr double firmBraking = 5.0;
    const Bounds box = m_context.self.body.box.bounds();
    Leader nearest;
    for (const Target *target : m_targets) {
        const Station &station = *std::ranges::min_element(m_stations, {}, [target](const Station &each) {
            const Vec2 away = target->shape.center - each.position;
            return away.dot(away);
        });
        const Vec2 away = target->shape.center - station.position;
        const double along = station.distance + away.dot(station.forward);
        const double aside = station.forward.cross(away) - left;
        const double speed = target->velocity.dot(station.forward);
        const double drift = station.forward.cross(target->velocity);
        // Oncoming traffic in a bend seems to drift, and keeps to its lane all the same.
        const double soon = speed > -std::abs(drift) ? aside + drift * notice : aside;
        const double least = aside * soon < 0.0 ? 0.0 : std::min(std::abs(aside), std::abs(soon));
        const double reach = target->shape.reachAlong(station.forward);
        const bool isInTheWay =
            std::abs(aside) < box.max.y + margin + target->shape.reachAlong(station.forward.left());
        const bool willBe =
            along - reach > box.max.x && least < box.max.y + std::min(target->shape.halfWidth, 0.5);
        const double closing = std::max(m_context.self.speed - speed, 0.0);
        const bool movesOver = std::abs(aside) < nextLane && speed >= 0.0
                               && along - reach - box.max.x > closing * closing / (2 * firmBraking)
                               && target->shape.forward.dot(station.forward) > 0.7
                               && std::ranges::count(holders, target->id) > 0;
        if ((isInTheWay || willBe || movesOver) && along > box.center().x
            && std::abs(away.dot(station.forward)) < spacing + reach && std::abs(target->z - station.z) < 3.0
            && along - reach < nearest.distance)
            nearest = {target->id, along - reach, std::max(speed, 0.0)};
    }
    return nearest;
}

bool Preview::hasGap(double left) const
{
    constexpr double braking = 2.0;
    const Agent &self = m_context.self;
    const Target own = Target::of({}, self.body, self.pose, self.speed);
    const Station &here = m_stations.front();
    return std::ranges::none_of(m_targets, [&](const Target *target) {
        const Vec2 away = target->shape.center - here.position;
        if (std::abs(here.forward.cross(away) - left)
                > own.shape.halfWidth + target->shape.reachAlong(here.forward.left()) + 0.3
            || !target->isLevelWith(self.pose.position))
            return false;
        const double ahead = (target->shape.center - own.shape.center).dot(here.forward);
        const double theirs = target->velocity.dot(here.forward);
        const auto [behind, before] =
            ahead > 0.0 ? std::pair(self.speed, theirs) : std::pair(theirs, self.speed);
        const double needed = 1.5 + 0.6 * std::max(behind, 0.0)
                              + std::max(behind * behind - before * before, 0.0) / (2 * braking);
        return std::abs(ahead) - own.shape.halfLength - target->shape.reachAlong(here.forward) < needed;
    });
}

} // namespace twinlane::agents
