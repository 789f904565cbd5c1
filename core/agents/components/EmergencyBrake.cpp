#include "core/agents/Component.h"

namespace twinlane::agents {

class EmergencyBrake
{
public:
    static Library describe()
    {
        return {{"Algorithm_AEB", "AEB"},
                Role::Safety,
                {{0, SignalType::Objects}},
                {{0, SignalType::Acceleration}},
                {parameter("TTC", Quantity::Duration, "2", 0, 30),
                 parameter("Acceleration", Quantity::Acceleration, "-8", -100, 0),
                 parameter("CollisionDetectionLongitudinalBoundary", Quantity::Length, "1", 0, 100),
                 parameter("CollisionDetectionLateralBoundary", Quantity::Length, "0.4", 0, 100)},
                true};
    }

    explicit EmergencyBrake(const Setup &setup)
        : m_threshold(setup.number("TTC")),
          m_acceleration(setup.number("Acceleration")),
          m_margin{setup.number("CollisionDetectionLongitudinalBoundary") / 2,
                   setup.number("CollisionDetectionLateralBoundary") / 2}
    {
    }

    void trigger(const Context &context)
    {
        const Agent &self = context.self;
        // It lets go once the driver could pick up speed again. Otherwise the two would take turns.
        Target own = Target::of(context.id, self.body, self.pose,
                                m_isActing ? std::max(self.speed, creep) : self.speed);
        own.yawRate = self.yawRate;
        own.acceleration = m_isActing ? pickUp : self.acceleration;
        const double horizon = m_isActing ? releaseFactor * m_threshold : m_threshold;
        m_isActing = context.permit == ComponentState::Acting && firstThreat(context, own, horizon).second;
        if (context.controls.wantsRationales)
            explain(context, own, horizon);
        context.send(0, AccelerationDemand{m_isActing ? m_acceleration : 0.0},
                     m_isActing ? ComponentState::Acting : ComponentState::Armed);
    }

private:
    static constexpr double releaseFactor = 1.5;
    static constexpr double step = 0.1;
    static constexpr double pickUp = 1.5; ///< m/s²
    static constexpr double creep = 0.01; ///< m/s, so that a standing vehicle has a direction.

    /// The least time to collision below the horizon, and with whom.
    [[nodiscard]] std::pair<double, AgentId> firstThreat(const Context &context, const Target &own,
                                                         double horizon) const
    {
        std::pair first(horizon, AgentId());
        for (const Detection *detection : context.detections(0)) {
            const double seconds = timeToCollision(
                horizon, own, advanced(detection->target, toSeconds(context.now - detection->seenAt)));
            if (seconds < first.first)
                first = {seconds, detection->target.id};
        }
        return first;
    }

    /// It looks further than it acts, to tell how near it has come to acting.
    void explain(const Context &context, const Target &own, double horizon) const
    {
        const double foresight = horizon + 4.0;
        if (const auto [seconds, object] = firstThreat(context, own, foresight); object)
            context.explain(Rationale::Ground::Threat, object, seconds, horizon);
        else
            context.explain(context.detections(0).empty() ? Rationale::Ground::NothingDetected
                                                          : Rationale::Ground::NoThreat,
                            {}, 0.0, foresight);
    }

    /// It keeps its acceleration and its curvature, and does not roll back.
    static Target advanced(Target target, double seconds)
    {
        const double speed = target.velocity.length();
        if (speed == 0.0)
            return target;
        const double next = std::max(speed + target.acceleration * seconds, 0.0);
        const double turn = target.yawRate * seconds;
        target.shape.center =
            target.shape.center + target.velocity.rotated(turn / 2) * ((speed + next) / 2 / speed * seconds);
        target.shape.forward = target.shape.forward.rotated(turn);
        target.velocity = target.velocity.rotated(turn) * (next / speed);
        target.yawRate *= next / speed;
        return target;
    }

    /// Infinite if it is not within the horizon.
    [[nodiscard]] double timeToCollision(double horizon, Target own, Target other) const
    {
        for (Target *target : {&own, &other}) {
            target->shape.halfLength += m_margin.x;
            target->shape.halfWidth += m_margin.y;
        }
        const Vec2 away = other.shape.center - own.shape.center;
        const double closing = (own.velocity.length() + other.velocity.length()
                                + (std::abs(own.acceleration) + std::abs(other.acceleration)) * horizon / 2)
                               * horizon;
        if (away.dot(own.shape.forward) < 0.0 || away.length() > closing + own.radius() + other.radius())
            return infinity;
        for (int i = 0; i * step < horizon - 1e-9; ++i) {
            if (own.shape.overlaps(other.shape))
                return i * step;
            own = advanced(own, step);
            other = advanced(other, step);
        }
        return infinity;
    }

    double m_threshold;
    double m_acceleration;
    Vec2 m_margin; ///< On each side of each box.
    bool m_isActing = false;
};

template Library libraryOf<EmergencyBrake>();

} // namespace twinlane::agents
