#include "core/agents/Component.h"
#include "core/agents/components/Driving.h"

namespace twinlane::agents {

/// A kinematic single-track model, with the tyres' grip shared between turning and braking.
class RegularDriving
{
public:
    static Library describe()
    {
        return {{"Dynamics_RegularDriving"},
                Role::Dynamics,
                {{0, SignalType::Pedals}, {1, SignalType::Steering}, {100, SignalType::Vehicle}},
                {{0, SignalType::Drive}}};
    }

    static void trigger(const Context &context)
    {
        const VehicleModel &vehicle = context.vehicle(100);
        const double speed = context.self.speed;
        const auto *pedals = context.input<Pedals>(0);
        const auto *steering = context.input<Steering>(1);
        const double friction = context.scene.environment().friction;
        const double grip = friction * vehicle.grip * gravity;
        const double tightest = grip / std::max(speed * speed, 1e-6);
        const double curvature = std::clamp(
            std::tan(frontWheelAngle(steering, vehicle)) / vehicle.body.wheelbase, -tightest, tightest);
        const double spare = std::sqrt(std::max(grip * grip - std::pow(curvature * speed * speed, 2), 0.0));
        const Performance &limits = vehicle.body.performance;
        const double pushed =
            std::clamp(pedals ? accelerationBy(*pedals, speed, vehicle) : 0.0, -spare, spare)
            - vehicle.resistance(speed);
        const double most = std::min(limits.maxAcceleration, (limits.maxSpeed - speed) / context.cycle());
        context.send(0, Drive{.acceleration = std::max(std::min(pushed, std::max(most, 0.0)),
                                                       -vehicle.fullBraking(friction)),
                              .curvature = curvature});

        Dashboard &dashboard = context.controls.dashboard;
        dashboard.engineTorque = pedals ? static_cast<float>(engineTorqueOf(*pedals, speed, vehicle)) : 0.0F;
        dashboard.steeringWheel = steering ? static_cast<float>(steering->wheelAngle) : 0.0F;
    }
};

template Library libraryOf<RegularDriving>();

} // namespace twinlane::agents
