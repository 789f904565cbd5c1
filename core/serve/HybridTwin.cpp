#include "core/serve/HybridTwin.h"

#include <numeric>
#include <utility>

namespace twinlane::serve {

namespace {

constexpr double repeatEvery = 0.05;    ///< Seconds between a script's commands, and between those of a stop.
constexpr double stopRepeatedFor = 1.0; ///< The link may lose some.
constexpr std::size_t delaysKept = 5000;
constexpr std::size_t commandsKept = 500;

/// Nothing once it is over.
std::optional<Twist> commandOf(const Script &script, double elapsed)
{
    const double round = std::transform_reduce(script.legs.begin(), script.legs.end(), 0.0, std::plus(),
                                               std::mem_fn(&Script::Leg::seconds));
    if (elapsed >= round * script.rounds)
        return std::nullopt;
    double rest = std::fmod(elapsed, round);
    for (const Script::Leg &leg : script.legs) {
        if (rest < leg.seconds)
            return leg.twist;
        rest -= leg.seconds;
    }
    return Twist();
}

} // namespace

HybridTwin::HybridTwin(Rules rules, Outlets outlets) : m_rules(rules), m_outlets(std::move(outlets))
{
    m_outlets.toTwin(Twist());
}

TwinStatus HybridTwin::status(double now) const
{
    const bool hasGhost = m_heard.at(static_cast<std::size_t>(Check::Robot)) > -infinity;
    TwinStatus status{checksPassed(now),
                      m_isArmed,
                      isBlocked(),
                      m_cause,
                      hasGhost ? (m_ghost.pose.position - m_twinPose.position).xy().length() : 0.0,
                      m_ghost.speed,
                      m_twinSpeed};
    for (std::size_t i = 0; i < hops.size(); ++i)
        status.delays.at(i) = DelayFigures::of({m_delays.at(i).begin(), m_delays.at(i).end()});
    return status;
}

bool HybridTwin::hasAnswered(Check check, double now) const
{
    constexpr double betweenPings = 0.5;
    const double slack = check == Check::Bridge            ? betweenPings
                         : check == Check::Lidar && m_scan ? m_scan->period
                                                           : 0.0;
    return (check == Check::Source && !m_script.legs.empty())
           || now - m_heard.at(static_cast<std::size_t>(check)) <= m_rules.patience + slack;
}

std::size_t HybridTwin::checksPassed(double now) const
{
    std::size_t passed = 0;
    while (passed < checkCount && hasAnswered(static_cast<Check>(passed), now))
        ++passed;
    return passed;
}

/// Where the lidar cannot see, there may be anything.
bool HybridTwin::isBlocked() const
{
    if (!m_scan || m_wish.linear == 0.0)
        return false;
    const bool isBlind = m_wish.linear < 0.0 && -m_scan->firstAngle + m_scan->angleStep < pi;
    return isBlind || m_rules.zone.blocks(*m_scan, m_wish.linear);
}

Twist HybridTwin::limited(Twist wish) const
{
    const double scale = std::min(m_rules.maxSpeed / std::abs(wish.linear), 1.0);
    return {wish.linear * scale, wish.angular * scale};
}

void HybridTwin::watch(const Pose &pose, double speed, std::shared_ptr<const Scan> scan, double now)
{
    m_twinPose = pose;
    m_twinSpeed = speed;
    m_heard.at(static_cast<std::size_t>(Check::Simulation)) = now;
    const bool wasBlocked = isBlocked();
    if (scan != m_scan)
        m_heard.at(static_cast<std::size_t>(Check::Lidar)) = now;
    m_scan = std::move(scan);

    constexpr double clearlyDriving = 0.1;
    if (speed != 0.0 || m_ordered.linear == 0.0 || std::abs(m_report.speed) < clearlyDriving)
        m_keptUpAt = now;

    if (!m_isArmed) {
        repeatStop(now);
    } else if (now > m_keptUpAt + m_rules.patience) {
        stop(StopCause::TwinStuck, now);
    } else if (const std::size_t passed = checksPassed(now); passed < checkCount) {
        stop(static_cast<Check>(passed) == Check::Source ? StopCause::SourceSilent : StopCause::LinkSilent,
             now);
    } else if (isBlocked() != wasBlocked) {
        drive();
    } else if (!m_script.legs.empty()) {
        followScript(now);
    }
}

void HybridTwin::loseBridge(double now)
{
    m_heard.at(static_cast<std::size_t>(Check::Bridge)) = -infinity;
    stop(StopCause::LinkSilent, now);
}

void HybridTwin::report(const Report &report, double now)
{
    constexpr double noticeable = 0.02; // m/s
    m_heard.at(static_cast<std::size_t>(Check::Robot)) = std::min(report.measuredAt.value_or(now), now);
    m_report = report;
    const auto [inMap, inOdometry] = m_anchor.value_or(std::pair(m_twinPose, report.pose));
    const double turn = inMap.heading - inOdometry.heading;
    const Vec2 place = inMap.position.xy() + (report.pose.position - inOdometry.position).xy().rotated(turn);
    m_ghost = {{withZ(place, m_twinPose.position.z), positiveAngle(report.pose.heading + turn)},
               report.speed,
               m_ordered.linear};
    m_outlets.toTwin(m_ghost);
    if (!report.measuredAt)
        return;
    note(Hop::Report, now - *report.measuredAt);
    if (m_probe && m_probe->deliveredAt && *report.measuredAt > *m_probe->deliveredAt
        && std::abs(report.speed - m_probe->speedBefore) > noticeable) {
        note(Hop::Reaction, *report.measuredAt - *m_probe->deliveredAt);
        m_probe.reset();
    }
}

void HybridTwin::delivered(std::uint64_t sequence, double when)
{
    if (const auto sent = m_sentAt.extract(sequence))
        note(Hop::Link, when - sent.mapped());
    if (m_probe && !m_probe->deliveredAt && sequence >= m_probe->sequence)
        m_probe->deliveredAt = when;
}

void HybridTwin::command(Twist wish, std::optional<double> issuedAt, double now)
{
    m_heard.at(static_cast<std::size_t>(Check::Source)) = now;
    if (!m_isArmed || !m_script.legs.empty())
        return;
    m_wish = limited(wish);
    note(Hop::Twinlane, drive() - now);
    if (issuedAt)
        note(Hop::Source, now - *issuedAt);
}

void HybridTwin::setScript(Script script, double now)
{
    if (m_isArmed)
        stop(StopCause::User, now);
    m_script = std::move(script);
}

void HybridTwin::followScript(double now)
{
    const std::optional<Twist> wish = commandOf(m_script, now - m_armedAt);
    if (!wish)
        stop(StopCause::ScriptDone, now);
    else if (std::exchange(m_wish, limited(*wish)) != limited(*wish) || now >= m_lastSent + repeatEvery)
        note(Hop::Twinlane, drive() - now);
}

std::optional<Check> HybridTwin::arm(double now)
{
    if (const std::size_t passed = checksPassed(now); passed < checkCount)
        return static_cast<Check>(passed);
    if (!std::exchange(m_isArmed, true)) {
        m_armedAt = now;
        m_cause.reset();
        m_anchor.emplace(m_twinPose, m_report.pose);
    }
    return std::nullopt;
}

void HybridTwin::stop(StopCause cause, double now)
{
    if (std::exchange(m_isArmed, false))
        m_cause = cause;
    else if (cause != StopCause::User || !m_anchor)
        return;
    m_stoppedAt = now;
    m_wish = {};
    drive();
}

bool HybridTwin::repeatStop(double now)
{
    const bool goesOn = !m_isArmed && now < m_stoppedAt + stopRepeatedFor;
    if (goesOn && now >= m_lastSent + repeatEvery)
        drive();
    return goesOn;
}

double HybridTwin::drive()
{
    constexpr double clearChange = 0.1; // m/s
    const Twist order = isBlocked() ? Twist() : m_wish;
    m_lastSent = m_sentAt[m_sequence + 1] = m_outlets.toRobot(m_sequence + 1, order);
    ++m_sequence;
    if (m_sentAt.size() > commandsKept)
        m_sentAt.erase(m_sentAt.begin());
    // Only a robot that has settled shows when it begins to react.
    if (std::abs(order.linear - m_ordered.linear) > clearChange)
        m_probe = std::abs(m_report.speed - m_ordered.linear) < clearChange / 2
                      ? std::optional(Probe{m_sequence, m_report.speed})
                      : std::nullopt;
    m_ordered = order;
    m_outlets.toTwin(
        m_rules.twinStopsItself && m_scan && m_rules.zone.blocks(*m_scan, m_wish.linear) ? m_wish : order);
    return m_lastSent;
}

void HybridTwin::note(Hop hop, double seconds)
{
    seconds = std::clamp(seconds, 0.0, 1e6); // The clocks' offset is only an estimate.
    std::deque<double> &delays = m_delays.at(static_cast<std::size_t>(hop));
    delays.push_back(seconds);
    if (delays.size() > delaysKept)
        delays.pop_front();
    m_outlets.toTwin(Delay{hop, seconds});
}

} // namespace twinlane::serve
