#include "core/agents/Component.h"
#include "core/agents/components/Driving.h"

namespace twinlane::agents {

/// Four wheels, each with a load that shifts as the body leans and a force within its circle of friction. So
/// it understeers, and slides on ice.
class TwoTrack
{
public:
    static Library describe()
    {
        return {{"Dynamics_RegularTwoTrack"},
                Role::Dynamics,
                {{0, SignalType::Pedals}, {1, SignalType::Steering}, {100, SignalType::Vehicle}},
                {{0, SignalType::Drive}},
                {parameter("CorneringStiffness", Quantity::None, "18", 1, 40),
                 parameter("CentreOfGravityHeight", Quantity::Length, "0.5", 0, 3)}};
    }

    explicit TwoTrack(const Setup &setup)
        : m_stiffness(setup.number("CorneringStiffness")), m_height(setup.number("CentreOfGravityHeight"))
    {
    }

    void trigger(const Context &context)
    {
        constexpr double leastSlidingSpeed = 3.0; // Slip angles mean nothing below it.
        constexpr double longestStep = 0.004;
        const VehicleModel &vehicle = context.vehicle(100);
        const double speed = context.self.speed;
        const auto *pedals = context.input<Pedals>(0);
        const auto *steering = context.input<Steering>(1);
        const Inputs inputs{vehicle, pedals ? accelerationBy(*pedals, speed, vehicle) : 0.0,
                            frontWheelAngle(steering, vehicle),
                            context.scene.environment().friction * vehicle.grip};
        context.controls.dashboard.engineTorque =
            pedals ? static_cast<float>(engineTorqueOf(*pedals, speed, vehicle)) : 0.0F;
        context.controls.dashboard.steeringWheel = steering ? static_cast<float>(steering->wheelAngle) : 0.0F;
        if (speed < leastSlidingSpeed) {
            const double curvature = std::tan(inputs.wheelAngle) / vehicle.body.wheelbase;
            m_slip = 0.0;
            m_yawRate = curvature * speed;
            context.send(0, Drive{.acceleration =
                                      std::clamp(inputs.push, -inputs.grip * gravity, inputs.grip * gravity)
                                      - vehicle.resistance(speed),
                                  .curvature = curvature});
            return;
        }
        const double half = vehicle.body.wheelbase / 2;
        Vec2 velocity = direction(m_slip) * speed + Vec2{0.0, m_yawRate * half};
        const int steps = static_cast<int>(std::ceil(context.cycle() / longestStep));
        double turn = 0.0;
        for (int i = 0; i < steps; ++i) {
            advance(velocity, inputs, context.cycle() / steps);
            turn += m_yawRate * context.cycle() / steps;
        }
        const Vec2 atRearAxle = velocity - Vec2{0.0, m_yawRate * half};
        m_slip = atRearAxle.angle();
        context.send(0, Drive{.acceleration = (atRearAxle.length() - speed) / context.cycle(),
                              .yawRate = turn / context.cycle(),
                              .slip = m_slip});
    }

private:
    struct Inputs {
        const VehicleModel &vehicle;
        double push = 0.0;
        double wheelAngle = 0.0;
        double grip = 0.0;
    };

    /// In the body's frame, at its centre of gravity, which is midway between the axles. Forces are per
    /// kilogram.
    void advance(Vec2 &velocity, const Inputs &inputs, double seconds)
    {
        constexpr double rearStiffer = 1.15;
        const Body &body = inputs.vehicle.body;
        const Vec2 half{body.wheelbase / 2, std::max(body.box.width * 0.42, 0.1)};
        Vec2 force;
        double moment = 0.0;
        for (const Vec2 corner : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
            const Vec2 wheel{corner.x * half.x, corner.y * half.y};
            const double angle = corner.x > 0.0 ? inputs.wheelAngle : 0.0;
            const double load =
                std::max(gravity - m_height * (corner.x * m_lean.x / half.x + corner.y * m_lean.y / half.y),
                         0.0)
                / 4;
            const Vec2 rolling = (velocity + wheel.left() * m_yawRate).rotated(-angle);
            const double slip = std::atan2(rolling.y, std::max(std::abs(rolling.x), 1.0));
            const Vec2 wanted{inputs.push * load / gravity,
                              -m_stiffness * (corner.x > 0.0 ? 1.0 : rearStiffer) * load * slip};
            const Vec2 given =
                (wanted * std::min(inputs.grip * load / std::max(wanted.length(), 1e-9), 1.0)).rotated(angle);
            force = force + given;
            moment += wheel.cross(given);
        }
        m_lean = m_lean + (force - m_lean) * std::min(seconds / 0.1, 1.0);
        velocity = velocity.rotated(-m_yawRate * seconds)
                   + (force - Vec2{inputs.vehicle.resistance(velocity.x), 0.0}) * seconds;
        m_yawRate += moment / (half.x * half.x) * seconds;
    }

    double m_stiffness; ///< The side force per load and radian of slip.
    double m_height;
    double m_slip = 0.0; ///< At the rear axle.
    double m_yawRate = 0.0;
    Vec2 m_lean; ///< The acceleration that the body has settled to.
};

template Library libraryOf<TwoTrack>();

} // namespace twinlane::agents
