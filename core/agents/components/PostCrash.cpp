#include "core/agents/Component.h"

namespace twinlane::agents {

/// An impulse at the point of contact, so that a vehicle that is hit off its centre is thrown aside and
/// spins. Then it slides on locked wheels.
class PostCrash
{
public:
    static Library describe()
    {
        return {{"Dynamics_CollisionPostCrash"},
                Role::Collision,
                {},
                {{0, SignalType::Drive}},
                {parameter("Restitution", Quantity::None, "0.1", 0, 1)}};
    }

    explicit PostCrash(const Setup &setup) : m_restitution(setup.number("Restitution")) {}

    void trigger(const Context &context)
    {
        const std::optional<Impact> &impact = context.controls.impact;
        if (!impact) {
            context.send(0, Drive(), ComponentState::Disabled);
            return;
        }
        const Agent &self = context.self;
        Target own = Target::of(context.id, self.body, self.pose, self.speed);
        if (m_handled == 0)
            std::tie(m_velocity, m_spin) = std::pair(own.velocity, self.yawRate);
        if (std::exchange(m_handled, impact->number) != impact->number) {
            own.velocity = m_velocity;
            bounce(own, impact->partner);
        }
        const Vec2 atReference = m_velocity + (self.pose.position.xy() - own.shape.center).left() * m_spin;
        context.send(0, Drive{.speed = atReference.length(),
                              .yawRate = m_spin,
                              .slip = signedAngle(atReference.angle() - self.pose.heading)});

        // Sliding and spinning end together, as they do for any disc.
        const double pace = std::hypot(m_velocity.length(), m_spin * own.radius() / 2);
        const double kept = std::max(
            1 - context.scene.environment().friction * gravity * context.cycle() / std::max(pace, 1e-9), 0.0);
        m_velocity = m_velocity * kept;
        m_spin *= kept;
    }

private:
    static Vec2 nearestIn(const Rectangle &shape, Vec2 point)
    {
        const Vec2 away = point - shape.center;
        return shape.center
               + shape.forward * std::clamp(away.dot(shape.forward), -shape.halfLength, shape.halfLength)
               + shape.forward.left()
                     * std::clamp(shape.forward.cross(away), -shape.halfWidth, shape.halfWidth);
    }

    void bounce(const Target &own, const Target &other)
    {
        const Vec2 closing = own.velocity - other.velocity;
        if (closing.length() < 1e-6)
            return;
        const Vec2 normal = closing * (1 / closing.length());
        const Vec2 contact = (nearestIn(own.shape, nearestIn(other.shape, own.shape.center))
                              + nearestIn(other.shape, nearestIn(own.shape, other.shape.center)))
                             * 0.5;
        const auto inertiaOf = [](const Target &target) {
            return target.mass * std::max(std::pow(target.radius(), 2), 0.01) / 3;
        };
        const auto leverOf = [&](const Target &target) {
            return (contact - target.shape.center).cross(normal);
        };
        const auto giveOf = [&](const Target &target) {
            return 1 / target.mass + std::pow(leverOf(target), 2) / inertiaOf(target);
        };
        const double impulse =
            (1 + m_restitution) * closing.length() / std::max(giveOf(own) + giveOf(other), 1e-12);
        m_velocity = m_velocity - normal * (impulse / own.mass);
        m_spin -= impulse * leverOf(own) / inertiaOf(own);
    }

    double m_restitution;
    int m_handled = 0;
    Vec2 m_velocity; ///< Of the box's centre.
    double m_spin = 0.0;
};

template Library libraryOf<PostCrash>();

} // namespace twinlane::agents
