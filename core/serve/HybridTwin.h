#pragma once

#include "core/robot/Readouts.h"
#include "core/serve/TwinStatus.h"

#include <deque>
#include <functional>
#include <map>

namespace twinlane::serve {

/// Gives one stream of commands to a real robot and to its twin, and watches over both. It knows no sockets
/// and no clock: every `now` is in seconds on the caller's.
class HybridTwin
{
public:
    struct Outlets {
        /// Returns when it has been sent.
        std::function<double(std::uint64_t sequence, Twist)> toRobot;
        std::function<void(const ExternalInput::What &)> toTwin;
    };
    struct Rules {
        StopZone zone;
        bool twinStopsItself =
            false; ///< It then gets each command as it came, so that its timeline shows why it stands.
        double maxSpeed = infinity; ///< The twin cannot look ahead for a robot that outruns it.
        double patience = 0.5;      ///< Seconds of silence after which the watchdog stops both.
    };
    struct Report {
        Pose pose; ///< In the frame of the robot's odometry.
        double speed = 0.0;
        std::optional<double> measuredAt;
    };

    HybridTwin(Rules rules, Outlets outlets);

    [[nodiscard]] bool isArmed() const { return m_isArmed; }
    [[nodiscard]] bool hasScript() const { return !m_script.legs.empty(); }
    [[nodiscard]] TwinStatus status(double now) const;

    /// After each step of the simulation.
    void watch(const Pose &pose, double speed, std::shared_ptr<const Scan> scan, double now);
    /// With the time of the ping that it has answered, so that a slow link counts as silent.
    void hearBridge(double asked) { m_heard.at(static_cast<std::size_t>(Check::Bridge)) = asked; }
    void loseBridge(double now);
    void report(const Report &report, double now);
    void delivered(std::uint64_t sequence, double when);

    /// It is ignored while a script is the source.
    void command(Twist wish, std::optional<double> issuedAt, double now);
    /// Stops both, if they are armed.
    void setScript(Script script, double now);
    /// Gives the first check that has not answered, and then does nothing.
    std::optional<Check> arm(double now);
    /// The user's is sent even if both have been stopped before.
    void stop(StopCause cause, double now);
    /// Returns false once the last stop has been repeated enough.
    bool repeatStop(double now);

private:
    /// A change of the ordered speed that the robot has yet to show.
    struct Probe {
        std::uint64_t sequence = 0;
        double speedBefore = 0.0;
        std::optional<double> deliveredAt;
    };

    [[nodiscard]] bool hasAnswered(Check check, double now) const;
    [[nodiscard]] std::size_t checksPassed(double now) const;
    [[nodiscard]] bool isBlocked() const;
    [[nodiscard]] Twist limited(Twist wish) const;
    void followScript(double now);
    /// Returns when the robot's has been sent.
    double drive();
    void note(Hop hop, double seconds);

    Rules m_rules;
    Outlets m_outlets;
    std::array<double, checkCount> m_heard{-infinity, -infinity, -infinity, -infinity, -infinity};
    bool m_isArmed = false;
    std::optional<StopCause> m_cause;
    double m_armedAt = -infinity;
    double m_stoppedAt = -infinity;
    Script m_script;

    Twist m_wish;
    Twist m_ordered; ///< What the robot was last told.
    std::uint64_t m_sequence = 0;
    std::map<std::uint64_t, double> m_sentAt; ///< Of the latest few.
    double m_lastSent = -infinity;
    std::optional<Probe> m_probe;
    std::array<std::deque<double>, hops.size()> m_delays;

    Pose m_twinPose;
    double m_twinSpeed = 0.0;
    double m_keptUpAt =
        -infinity; ///< When the twin last was not standing against its orders while the robot drove.
    std::shared_ptr<const Scan> m_scan;
    Report m_report;
    /// The twin's pose and the robot's own at the last arming, when both count as being in one place.
    std::optional<std::pair<Pose, Pose>> m_anchor;
    Ghost m_ghost;
};

} // namespace twinlane::serve
