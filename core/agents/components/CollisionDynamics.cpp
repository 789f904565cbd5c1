#include "core/agents/Component.h"

namespace twinlane::agents {

/// All in a pile-up get the velocity that keeps their momentum, and slide to a stop.
class CollisionDynamics
{
public:
    static Library describe()
    {
        return {{"Dynamics_Collision"}, Role::Collision, {}, {{0, SignalType::Drive}}};
    }

    void trigger(const Context &context)
    {
        constexpr double deceleration = 10.0;
        const std::optional<Impact> &impact = context.controls.impact;
        if (!impact) {
            context.send(0, Drive(), ComponentState::Disabled);
            return;
        }
        const bool isNew = std::exchange(m_handled, impact->number) != impact->number;
        context.send(0,
                     Drive{.speed = isNew ? std::optional(impact->commonVelocity.length()) : std::nullopt,
                           .acceleration = -deceleration,
                           .slip = signedAngle(impact->commonVelocity.angle() - context.self.pose.heading)});
    }

private:
    int m_handled = 0;
};

template Library libraryOf<CollisionDynamics>();

} // namespace twinlane::agents
