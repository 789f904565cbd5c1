#pragma once

#include "core/bridge/Bus.h"
#include "core/bridge/DelayLine.h"
#include "core/bridge/Drivetrain.h"
#include "core/bridge/Topics.h"

#include <fstream>

namespace twinlane::bridge {

struct StandInOptions {
    std::string space; ///< As namespaceFrom() gives it.
    DrivetrainSpec drivetrain;
    Impairment link;          ///< Each way.
    double timeout = 0.5;     ///< It coasts once the last command is this old.
    double clockOffset = 0.0; ///< How far its clock is ahead of this machine's.
    double clockDrift = 0.0;  ///< What it gains in a second.
    std::string log;          ///< A CSV file, if any.
};

/// A robot to try a twin on. It obeys cmd_vel, publishes odom and answers probes.
/// Times named `now` are by net::steadySeconds().
class StandIn
{
public:
    /// Throws Refusal if the log cannot be written, as do the others.
    StandIn(Bus &bus, const StandInOptions &options, double now);

    /// Does all that is due, and tells when more will be.
    double advance(double now);
    /// In real time.
    void run(const net::Doorbell &quit);

private:
    void moveUntil(double time);
    void obey(const Sample &sample);
    void measure();
    void log(const std::string &row);
    [[nodiscard]] double ownClock() const;

    Bus &m_bus;
    StandInOptions m_options;
    RobotTopics m_topics;
    Drivetrain m_drivetrain;
    DelayLine m_inbound;
    DelayLine m_outbound;
    std::ofstream m_log;
    double m_start = 0.0;
    double m_clockAtStart = 0.0;
    double m_time = 0.0;
    double m_nextMeasurement = 0.0;
    Twist m_command;
    double m_commandExpiry = infinity;
};

} // namespace twinlane::bridge
