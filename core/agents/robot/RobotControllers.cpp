#include "core/agents/Component.h"
#include "core/agents/robot/RobotParts.h"

#include <numbers>

namespace twinlane::agents {

/// The wheels turn at w = clamp(m d + b, -W, W), where d is the distance straight ahead.
class WallController
{
public:
    static Library describe()
    {
        return {{"WallController"},
                Role::Driver,
                {{0, SignalType::Scan}},
                {{0, SignalType::Twist}},
                {parameter("gain", Quantity::None, "2", -1000, 1000),
                 parameter("bias", Quantity::None, "-8", -1000, 1000),
                 parameter("limit", Quantity::None, "3", 0, 1000)}};
    }

    explicit WallController(const Setup &setup)
        : m_gain(setup.number("gain")),
          m_bias(setup.number("bias")),
          m_limit(setup.number("limit")),
          m_wheelRadius(chassisOf(setup.spec).value_or(Chassis()).wheelRadius)
    {
    }

    void trigger(const Context &context) const
    {
        const auto *lidar = context.input<LidarData>(0);
        if (!lidar)
            return;
        const double distance = std::min(lidar->scan->nearest(0.0, 0.1), lidar->scan->maxRange);
        context.send(0, Twist{std::clamp(m_gain * distance + m_bias, -m_limit, m_limit) * m_wheelRadius});
    }

private:
    double m_gain;
    double m_bias;
    double m_limit;
    double m_wheelRadius;
};

/// Passes on another program's command, or else the robot's own controller's. Without either the robot does
/// as the scenario says, along its trajectory or its lane.
class CommandSource
{
public:
    static Library describe()
    {
        return {{"CommandSource"}, Role::Follower, {{0, SignalType::Twist}}, {{0, SignalType::Twist}}};
    }

    static void trigger(const Context &context)
    {
        if (context.controls.remote)
            context.send(0, *context.controls.remote);
        else if (const Signal *own = context.acting(0))
            context.outputs.front() = *own;
        else
            context.send(0, pursue(context));
    }

private:
    static Twist pursue(const Context &context)
    {
        const Agent &self = context.self;
        const double speed = context.controls.orderedSpeed;
        const double lookAhead = std::copysign(std::max(self.body.box.length, std::abs(speed)), speed);
        Vec3 aim;
        if (context.script.pose) {
            aim = context.script.pose->toWorld({lookAhead});
        } else if (self.track && self.followsLane) {
            LaneTrack track = *self.track;
            track.left = context.controls.orderedOffset;
            std::vector<LaneId> route = self.route;
            travel(context.scene.network(), track, lookAhead, Along::OwnPath, route);
            aim = pointOf(context.scene.network(), track).pose.position;
        } else {
            return {speed};
        }
        const Vec2 local = self.pose.toLocal(aim).xy();
        return {speed, speed * 2 * local.y / std::max(local.dot(local), 0.01)};
    }
};

/// It lets the robot turn on the spot, and back away.
class EmergencyStop
{
public:
    static Library describe()
    {
        return {{"EmergencyStop"},
                Role::Safety,
                {{0, SignalType::Twist}, {1, SignalType::Scan}},
                {{0, SignalType::State}, {1, SignalType::Twist}},
                {parameter("distance", Quantity::Length, "1.2", 0, 100),
                 parameter("opening", Quantity::Angle, "1.5707963", 0, std::numbers::pi)}};
    }

    explicit EmergencyStop(const Setup &setup) : m_zone(stopZoneOf(setup.spec)) {}

    void trigger(const Context &context) const
    {
        const auto *wish = context.input<Twist>(0);
        const auto *lidar = context.input<LidarData>(1);
        const bool stops = wish && lidar && m_zone.blocks(*lidar->scan, wish->linear);
        context.send(0, StateOnly(), stops ? ComponentState::Acting : ComponentState::Armed);
        if (stops)
            context.send(1, Twist());
        else if (wish)
            context.outputs.back() = *context.acting(0);
    }

private:
    StopZone m_zone;
};

template Library libraryOf<WallController>();
template Library libraryOf<CommandSource>();
template Library libraryOf<EmergencyStop>();

} // namespace twinlane::agents
