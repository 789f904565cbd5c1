#include "core/bridge/StandIn.h"

#include "core/base/Problem.h"
#include "core/base/Text.h"

namespace twinlane::bridge {

StandIn::StandIn(Bus &bus, const StandInOptions &options, double now)
    : m_bus(bus),
      m_options(options),
      m_topics(options.space),
      m_drivetrain(options.drivetrain),
      m_inbound(options.link, 0),
      m_outbound(options.link, 1),
      m_start(now),
      m_clockAtStart(now + wallSeconds() - net::steadySeconds() + options.clockOffset),
      m_time(now),
      m_nextMeasurement(now)
{
    if (!options.log.empty())
        m_log.open(options.log);
    log("time,command,speed");
    m_bus.advertise(m_topics.odom, Kind::Odom);
    m_bus.advertise(m_topics.pong, Kind::Probe);
    m_bus.subscribe(m_topics.command, Kind::Twist);
    m_bus.subscribe(m_topics.ping, Kind::Probe);
}

double StandIn::advance(double now)
{
    for (Delivery &delivery : m_bus.take())
        m_inbound.put(std::move(delivery.sample), delivery.arrived);
    // Each event happens at its own time, however late this is called.
    while (true) {
        const double next = std::min({m_inbound.due(), m_outbound.due(), m_commandExpiry, m_nextMeasurement});
        if (next > now)
            return next;
        moveUntil(next);
        if (next == m_inbound.due()) {
            obey(m_inbound.take());
        } else if (next == m_outbound.due()) {
            const Sample sample = m_outbound.take();
            m_bus.publish(kindOf(sample) == Kind::Odom ? m_topics.odom : m_topics.pong, sample);
        } else if (next == m_commandExpiry) {
            m_command = {};
            m_commandExpiry = infinity;
        } else {
            measure();
        }
    }
}

void StandIn::run(const net::Doorbell &quit)
{
    double next = 0.0;
    while (waitFor(&m_bus, nullptr, quit, next - net::steadySeconds()))
        next = advance(net::steadySeconds());
}

void StandIn::moveUntil(double time)
{
    m_drivetrain.advance(m_command, time - m_time);
    m_time = std::max(m_time, time);
}

void StandIn::obey(const Sample &sample)
{
    if (const auto *probe = std::get_if<Probe>(&sample)) {
        m_outbound.put(Probe{probe->sent, ownClock(), probe->sequence}, m_time);
        return;
    }
    const auto &command = std::get<Twist>(sample);
    m_command = std::isfinite(command.linear) && std::isfinite(command.angular) ? command : Twist{};
    m_commandExpiry = m_time + m_options.timeout;
}

void StandIn::measure()
{
    constexpr double period = 0.02;
    const Pose &pose = m_drivetrain.pose();
    m_outbound.put(Odometry{ownClock(), m_topics.frame("odom"), m_topics.frame("base_link"),
                            pose.position.xy(), signedAngle(pose.heading), m_drivetrain.twist()},
                   m_time);
    log(formatFixed(ownClock() - m_clockAtStart, 3) + ',' + formatRounded(m_command.linear, 4) + ','
        + formatRounded(m_drivetrain.twist().linear, 4));
    m_nextMeasurement += period;
}

void StandIn::log(const std::string &row)
{
    if (!m_options.log.empty() && !(m_log << row << '\n' << std::flush))
        throw Refusal(Message("bridge.log", "this log cannot be written"), {m_options.log});
}

double StandIn::ownClock() const
{
    return m_clockAtStart + (m_time - m_start) * (1 + m_options.clockDrift);
}

} // namespace twinlane::bridge
