#include "core/sim/RemoteControl.h"

#include "core/agents/robot/RobotParts.h"
#include "core/sensors/Ground.h"

namespace twinlane {

namespace {

Command commandTo(const RoadNetwork &network, const Agent &agent, Pose pose, bool hasHeight, double seconds)
{
    constexpr double fastest = 150.0; // Anything faster is a jump.
    const Vec2 way = (pose.position - agent.pose.position).xy();
    const double speed = std::copysign(way.length() / seconds, way.dot(direction(pose.heading)));
    if (!hasHeight) {
        pose.position.z = agent.pose.position.z;
        if (std::abs(speed) > fastest) // Its old height then says nothing about the new.
            pose.position.z = settle(network, pose, false).pose.position.z;
        pose = Ground(network).rest(pose, agent.body.box);
    }
    return {.speed = std::abs(speed) > fastest ? 0.0 : speed, .pose = pose, .keepsHeight = true};
}

} // namespace

void RemoteControl::take(const ExternalInput &input, World &world, agents::Fleet *fleet)
{
    const auto *twist = std::get_if<Twist>(&input.what);
    if (const auto *given = std::get_if<GivenPose>(&input.what)) {
        if (Agent &agent = world[input.agent]; !agent.present && !agent.isDeleted)
            agent.placeAt(*world.network, settle(*world.network, given->pose, given->hasHeight));
        m_orders[input.agent] = input;
    } else if (twist || std::holds_alternative<Release>(input.what)) {
        const AgentSpec *spec = fleet ? fleet->specOf(input.agent.index()) : nullptr;
        if (const std::optional<Chassis> chassis = spec ? agents::chassisOf(*spec) : std::nullopt;
            m_orders.erase(input.agent) > 0 && chassis) {
            double &speed = world[input.agent].speed; // Poses may have carried it faster than it can drive.
            speed = std::abs(speed) > chassis->maxSpeed ? 0.0 : speed;
        }
        const bool isRobot =
            fleet && fleet->steer(input.agent.index(), twist ? std::optional(*twist) : std::nullopt);
        if (twist && !isRobot)
            m_orders[input.agent] = input;
    }
}

void RemoteControl::command(const World &world, std::vector<Command> &commands, Time now, Time step) const
{
    const double seconds = toSeconds(step);
    for (const auto &[id, order] : m_orders) {
        const Pose &from = world[id].pose;
        if (const auto *given = std::get_if<GivenPose>(&order.what)) {
            const Pose &to = given->pose;
            const double share = seconds / toSeconds(std::max(order.time + given->within - now, step));
            const Pose pose{share == 1.0 ? to.position : lerp(from.position, to.position, share),
                            lerpAngle(from.heading, to.heading, share),
                            lerpAngle(from.pitch, to.pitch, share), lerpAngle(from.roll, to.roll, share)};
            commands[id.index()] = commandTo(*world.network, world[id], pose, given->hasHeight, seconds);
        } else if (const auto *twist = std::get_if<Twist>(&order.what)) {
            commands[id.index()] =
                commandTo(*world.network, world[id], twist->carry(from, seconds), false, seconds);
        }
    }
}

} // namespace twinlane
