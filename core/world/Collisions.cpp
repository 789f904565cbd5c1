#include "core/world/Collisions.h"

#include "core/world/Footprint.h"

namespace twinlane {

namespace {

/// No part of the box is further than this from the reference point.
double reachOf(const Box &box)
{
    return Vec2{std::abs(box.center.x) + box.length / 2, std::abs(box.center.y) + box.width / 2}.length();
}

Interval heightOf(const Agent &agent)
{
    const Bounds box = agent.body.box.bounds();
    // On a slope one end of the box is well above its reference point.
    const double tilt = reachOf(agent.body.box) * std::abs(std::sin(agent.pose.pitch));
    return {agent.pose.position.z + box.min.z - tilt, agent.pose.position.z + box.max.z + tilt};
}

} // namespace

bool collide(const Agent &a, const Agent &b)
{
    return a.present && b.present
           && (a.pose.position.xy() - b.pose.position.xy()).length()
                  < reachOf(a.body.box) + reachOf(b.body.box)
           && heightOf(a).gapTo(heightOf(b)) == 0.0
           && Footprint(a.pose, a.body.box).overlaps(Footprint(b.pose, b.body.box));
}

std::vector<AgentPair> findCollisions(const World &world)
{
    // Sweep along a diagonal, which few roads are square to.
    const Vec2 axis{0.8, 0.6};
    std::vector<std::pair<Interval, AgentId>> shadows;
    shadows.reserve(world.agents.size());
    for (const Agent &agent : world.agents) {
        const double middle = agent.pose.position.xy().dot(axis);
        const double reach = reachOf(agent.body.box);
        shadows.emplace_back(Interval{middle - reach, middle + reach}, AgentId(shadows.size()));
    }
    std::ranges::sort(shadows, {}, [](const auto &shadow) { return shadow.first.low; });

    std::vector<AgentPair> pairs;
    for (auto first = shadows.begin(); first != shadows.end(); ++first) {
        for (auto second = std::next(first); second != shadows.end() && second->first.low < first->first.high;
             ++second) {
            const Agent &agent = world[first->second];
            if (agent.trailer != second->second && agent.tractor != second->second
                && collide(agent, world[second->second]))
                pairs.emplace_back(std::minmax(first->second, second->second));
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace twinlane
