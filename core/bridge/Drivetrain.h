#pragma once

#include "core/robot/Twist.h"

namespace twinlane::bridge {

struct DrivetrainSpec {
    double mass = 50.0;
    double wheelRadius = 0.15;
    double torque = 33.0; ///< Of all wheels together, in N m.
    double lag = 0.05;    ///< The motor's time constant, in seconds.
    double maxSpeed = 1.5;
    double maxTurnRate = 2.0;
    double rolling = 0.22; ///< As a share of the weight. Most of it is in the gears.
    double drag = 15.0;    ///< In N per m/s.
};

/// The stand-in's motion. It shares nothing with a twin's, so that the two differ as a model does from a
/// machine. There are no brakes: the motor only pulls the way that is commanded, and otherwise the robot
/// coasts.
class Drivetrain
{
public:
    explicit Drivetrain(const DrivetrainSpec &spec) : m_spec(spec) {}

    void advance(Twist command, double seconds);

    [[nodiscard]] const Pose &pose() const { return m_pose; }
    [[nodiscard]] Twist twist() const { return m_twist; }

private:
    void step(Twist command, double seconds);

    DrivetrainSpec m_spec;
    Pose m_pose;
    Twist m_twist;
    double m_force = 0.0;
};

} // namespace twinlane::bridge
