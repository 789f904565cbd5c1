#include "core/world/Towing.h"

#include <utility>

namespace twinlane {

namespace {

/// Without a hitch or a coupler in the file, they are at the ends of the boxes.
double hitchOf(const Body &body)
{
    return body.hitch.value_or(body.box.bounds().min.x);
}

double couplerOf(const Body &body)
{
    return body.coupler.value_or(body.box.bounds().max.x);
}

void tow(const Agent &tractor, Agent &trailer, const RoadNetwork &network, double seconds)
{
    constexpr double slack = 2.0;
    const Vec2 hook = tractor.pose.position.xy() + direction(tractor.pose.heading) * hitchOf(tractor.body);
    const double drawbar = couplerOf(trailer.body);
    const Vec2 before = trailer.pose.position.xy();
    const Vec2 coupler = before + direction(trailer.pose.heading) * drawbar;
    const bool isAdrift =
        !trailer.present || (hook - coupler).length() > slack + 2 * std::abs(tractor.speed) * seconds;
    const double heading = isAdrift || drawbar < 0.1 ? tractor.pose.heading : (hook - before).angle();
    const Pose pose{withZ(hook - direction(heading) * drawbar, tractor.pose.position.z), heading};
    if (isAdrift || seconds == 0.0) {
        trailer.placeAt(network, settle(network, pose, true));
        trailer.speed = tractor.speed;
    } else {
        trailer.move(network,
                     {.speed = (pose.position.xy() - before).dot(direction(heading)) / seconds,
                      .pose = pose,
                      .indicator = tractor.indicator},
                     seconds);
    }
}

} // namespace

bool hitch(World &world, AgentId tractor, AgentId trailer)
{
    for (AgentId ahead = tractor; ahead; ahead = world[ahead].tractor) {
        if (ahead == trailer)
            return false;
    }
    unhitch(world, tractor);
    if (world[trailer].tractor)
        unhitch(world, world[trailer].tractor);
    world[tractor].trailer = trailer;
    world[trailer].tractor = tractor;
    return true;
}

void unhitch(World &world, AgentId tractor)
{
    if (const AgentId trailer = std::exchange(world[tractor].trailer, {})) {
        world[trailer].tractor = {};
        world[trailer].speed = 0.0;
    }
}

void towTrailers(World &world, double seconds)
{
    for (const Agent &first : world.agents) {
        for (const Agent *ahead = &first; !first.tractor && ahead->present && ahead->trailer;
             ahead = &world[ahead->trailer])
            tow(*ahead, world[ahead->trailer], *world.network, seconds);
    }
}

} // namespace twinlane
