#include "core/agents/Component.h"
#include "core/agents/components/Driving.h"

namespace twinlane::agents {

/// Adaptive cruise control. It follows the nearest detection on the arc that the vehicle is driving.
class CruiseControl
{
public:
    static Library describe()
    {
        return {{"Algorithm_ACC", "ACC"},
                Role::Comfort,
                {{0, SignalType::Objects}},
                {{0, SignalType::Acceleration}},
                {option("SwitchedOn", false), parameter("SetSpeed", Quantity::Speed, "0", 0, 200),
                 parameter("TimeGap", Quantity::Duration, "1.8", 0, 60),
                 parameter("MinDistance", Quantity::Length, "3", 0, 1000),
                 parameter("MaxAcceleration", Quantity::Acceleration, "1.5", 0, 100),
                 parameter("MaxDeceleration", Quantity::Acceleration, "3.5", 0, 100)},
                true};
    }

    explicit CruiseControl(const Setup &setup)
        : m_setSpeed(setup.number("SetSpeed")),
          m_hardest(setup.number("MaxDeceleration")),
          m_idm{.timeGap = setup.number("TimeGap"),
                .leastGap = setup.number("MinDistance"),
                .acceleration = setup.number("MaxAcceleration")}
    {
    }

    void trigger(const Context &context) const
    {
        const Agent &self = context.self;
        const double wish = m_setSpeed > 0.0 ? m_setSpeed : context.controls.orderedSpeed;
        const double curvature = self.yawRate / std::max(self.speed, 1.0);
        const Vec2 forward = direction(self.pose.heading);
        double demand = m_idm.demand(self.speed, wish, infinity, 0.0);
        context.explain(Rationale::Ground::FreeRoad, {}, wish);
        for (const Detection *detection : context.detections(0)) {
            const Target &target = detection->target;
            const Vec2 away = target.shape.center
                              + target.velocity * toSeconds(context.now - detection->seenAt)
                              - self.pose.position.xy();
            const double ahead = away.dot(forward);
            const Vec2 there = forward.rotated(curvature * ahead);
            const double aside = forward.cross(away) - curvature * ahead * ahead / 2;
            const double speed = target.velocity.dot(there);
            if (ahead <= 0.0 || speed <= -1.0
                || std::abs(aside) >= self.body.box.width / 2 + target.shape.reachAlong(there.left()) + 0.2)
                continue;
            const double gap = ahead - target.shape.reachAlong(there) - self.body.box.bounds().max.x;
            if (const double following = m_idm.demand(self.speed, wish, gap, speed); following < demand) {
                demand = following;
                context.explain(Rationale::Ground::Following, target.id, gap);
            }
        }
        context.send(0, AccelerationDemand{std::max(demand, -m_hardest)});
    }

private:
    double m_setSpeed; ///< Zero means the scenario's.
    double m_hardest;
    Idm m_idm;
};

template Library libraryOf<CruiseControl>();

} // namespace twinlane::agents
