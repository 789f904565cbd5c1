#include "core/serve/HybridTwin.h"

#include "core/net/ClockOffset.h"
#include "tests/support/Served.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

namespace twinlane::test {

namespace {

using serve::Check;
using serve::StopCause;

/// A twin on a clock of our own, with whatever answers.
struct Bench {
    double now = 100.0;
    bool hasBridge = true;
    bool hasReports = true;
    std::optional<Twist> command = Twist{1.0};
    float obstacle = 0.0F;
    double opening = 2 * pi;
    double twinSpeed = 0.0;
    serve::HybridTwin::Report report;
    std::vector<Twist> toRobot;
    Twist toTwin;
    Ghost ghost;
    serve::HybridTwin twin{{.maxSpeed = 2.0},
                           {[this](std::uint64_t, Twist twist) {
                                toRobot.push_back(twist);
                                return now;
                            },
                            [this](const ExternalInput::What &what) {
                                toTwin = std::holds_alternative<Twist>(what) ? std::get<Twist>(what) : toTwin;
                                ghost = std::holds_alternative<Ghost>(what) ? std::get<Ghost>(what) : ghost;
                            }}};

    [[nodiscard]] Scan scan() const
    {
        Scan scan{.firstAngle = -opening / 2,
                  .angleStep = opening / 100,
                  .elevations = {0.0},
                  .ranges = std::vector(101, 0.0F)};
        std::fill_n(scan.ranges.begin() + 48, 5, obstacle);
        return scan;
    }

    void pass(int hundredths)
    {
        for (int i = 0; i < hundredths; ++i) {
            now += 0.01;
            if (hasBridge)
                twin.hearBridge(now);
            if (hasReports)
                twin.report(report, now);
            if (command)
                twin.command(*command, {}, now);
            twin.watch({{10, 20}, pi / 2}, twinSpeed, std::make_shared<Scan>(scan()), now);
        }
    }

    void arm()
    {
        pass(5);
        twin.arm(now);
        pass(5);
    }

    [[nodiscard]] bool bothGo(double speed) const
    {
        return toTwin.linear == speed && !toRobot.empty() && toRobot.back().linear == speed;
    }
};

} // namespace

class HybridTwinTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nothingIsSentUntilAllHaveAnsweredAndTheLinkIsArmed()
    {
        Bench bench{.hasBridge = false, .hasReports = false, .command = {}};
        QCOMPARE(bench.twin.arm(bench.now), Check::Simulation);
        bench.pass(5);
        QCOMPARE(bench.twin.arm(bench.now), Check::Bridge);
        bench.hasBridge = true;
        bench.pass(5);
        QCOMPARE(bench.twin.arm(bench.now), Check::Robot);
        bench.hasReports = true;
        bench.pass(5);
        QCOMPARE(bench.twin.arm(bench.now), Check::Source);
        bench.command = Twist{1.0};
        bench.twin.stop(StopCause::User, bench.now);
        bench.pass(50);
        QVERIFY(bench.toRobot.empty() && bench.toTwin == Twist());
        bench.arm();
        QVERIFY(bench.bothGo(1.0));
    }

    void theEmergencyStopHoldsBothAtOnceAndLetsThemBackAway()
    {
        Bench bench{.obstacle = 1.25F};
        bench.arm();
        QVERIFY(bench.bothGo(1.0));
        bench.command.reset();
        bench.obstacle = 1.15F;
        bench.pass(1);
        QVERIFY(bench.bothGo(0.0) && bench.twin.status(bench.now).isBlocked);
        bench.command = Twist{-0.5};
        bench.pass(1);
        QVERIFY(bench.bothGo(-0.5));
    }

    void theRobotNeverGoesWhereOrHowFastItsTwinCannotLook()
    {
        Bench bench{.command = Twist{9.0}, .opening = 1.5 * pi};
        bench.arm();
        QVERIFY(bench.bothGo(2.0));
        bench.command = Twist{-1.0};
        bench.pass(1);
        QVERIFY(bench.bothGo(0.0));

        bench.command = Twist{1.0};
        bench.report.speed = bench.twinSpeed = 1.0;
        bench.pass(100);
        QVERIFY(bench.bothGo(1.0));
        bench.twinSpeed = 0.0; // At a kerb.
        bench.pass(60);
        QVERIFY(bench.bothGo(0.0));
        QCOMPARE(bench.twin.status(bench.now).cause, StopCause::TwinStuck);
    }

    void oldReportsCountAsSilence()
    {
        Bench bench;
        bench.arm();
        bench.report.measuredAt = bench.now - 0.6;
        bench.pass(1);
        QCOMPARE(bench.twin.status(bench.now).cause, StopCause::LinkSilent);
    }

    void aScriptEndsWithItsClient()
    {
        const Served served(Yard().load().runInputs({}), {.twin = "R", .watchdog = 10});
        Caller robot(served.port(), {{"role", "bridge"}, {"side", "robot"}});
        robot.socket.send(Json{{"type", "report"}, {"x", 0}, {"y", 0}, {"yaw", 0}, {"linear", 0}}.dump());
        {
            Caller owner(served.port());
            QCOMPARE(owner.verdictOn({{"type", "script"}, {"legs", {{"duration", 100}, {"linear", 1}}}}),
                     "ack");
            QCOMPARE(owner.verdictOn({{"type", "command"}, {"agent", "R"}}), "twin.scripted");
            QTRY_VERIFY(robot.ask({{"type", "status"}})["state"] == "ready");
            QCOMPARE(owner.verdictOn({{"type", "arm"}}), "ack");
            QVERIFY(robot.next()["linear"] == 1.0);
        }
        QTRY_VERIFY(robot.next()["linear"] == 0.0);
    }

    void silenceStopsBothUntilTheLinkIsArmedAgain()
    {
        for (const StopCause cause : {StopCause::SourceSilent, StopCause::LinkSilent}) {
            Bench bench;
            bench.arm();
            bench.hasReports = cause != StopCause::LinkSilent;
            bench.command = cause == StopCause::SourceSilent ? std::nullopt : bench.command;
            bench.pass(45);
            QVERIFY(bench.bothGo(1.0));
            bench.pass(10);
            QVERIFY(bench.bothGo(0.0));
            QCOMPARE(bench.twin.status(bench.now).cause, cause);
            bench.hasReports = true;
            bench.command = Twist{1.0};
            bench.pass(200);
            QVERIFY(bench.bothGo(0.0) && std::ranges::count(bench.toRobot, Twist()) > 10);
            bench.arm();
            QVERIFY(bench.bothGo(1.0));
        }
    }

    void aScriptIsRepeatedAndThenDisarms()
    {
        Bench bench;
        bench.twin.setScript({{{30}, {10, {1.5}}, {30}}, 2}, bench.now);
        bench.arm();
        for (const auto &[seconds, speed] : {std::pair(29, 0.0), {2, 1.5}, {10, 0.0}, {60, 1.5}, {38, 0.0}}) {
            bench.pass(100 * seconds);
            QVERIFY(bench.bothGo(speed) && bench.twin.isArmed());
        }
        bench.pass(200);
        QCOMPARE(bench.twin.status(bench.now).cause, StopCause::ScriptDone);
    }

    void theGhostStartsWhereTheTwinIs()
    {
        Bench bench{.report = {{{-3, 7}, pi}}};
        bench.arm();
        bench.report.pose.position.x -= 2;
        bench.pass(1);
        COMPARE_NEAR((bench.ghost.pose.position - Vec3{10, 22}).length(), 0.0, 1e-9);
        COMPARE_NEAR(bench.twin.status(bench.now).gap, 2.0, 1e-9);
    }

    void eachHopIsMeasured()
    {
        Bench bench{.command = {}};
        bench.twin.command({}, {}, bench.now);
        bench.arm();
        const double sent = bench.now;
        bench.twin.command({1.0}, sent - 0.003, sent);
        bench.twin.delivered(1, sent + 0.04);
        bench.twin.report({.speed = 0.1, .measuredAt = sent + 0.11}, sent + 0.16);
        const auto delays = bench.twin.status(bench.now).delays;
        for (const auto &[hop, seconds] :
             {std::pair(Hop::Source, 0.003), {Hop::Link, 0.04}, {Hop::Reaction, 0.07}, {Hop::Report, 0.05}})
            COMPARE_NEAR(delays.at(static_cast<std::size_t>(hop)).median, seconds, 1e-9);
    }

    void theQuickestRoundTripGivesTheClocksOffset()
    {
        net::ClockOffset offset;
        offset.add(1.0, 501.4, 1.5);
        offset.add(2.0, 502.01, 2.02);
        COMPARE_NEAR(offset.toOurs(510).value_or(0), 10.0, 1e-9);
    }

    void bridgesThatWouldPassByTheStopAreRefused()
    {
        const Served served(Yard().load().runInputs({}), {.twin = "R"});
        Json hello{{"role", "bridge"}, {"side", "simulation"}, {"bus", "one"}, {"namespace", "/r"}};
        Caller simulation(served.port(), hello);
        hello["side"] = "robot";
        QVERIFY(Caller(served.port(), hello).welcome["code"] == "twin.same-topics");
        hello["bus"] = "two";
        Caller robot(served.port(), hello);
        QVERIFY(Caller(served.port(), hello).welcome["code"] == "twin.taken");
        simulation.socket.send(
            Json{{"type", "relay"}, {"topic", "/r/cmd_vel"}, {"kind", "twist"}, {"message", {{"linear", 1}}}}
                .dump());
        QCOMPARE(simulation.verdictOn({{"type", "arm"}}), "twin.not-ready");
        QCOMPARE(simulation.verdictOn({{"type", "step"}}), "protocol.clock");
        QCOMPARE(robot.verdictOn({{"type", "status"}}), "status");
    }
};

static const bool isRegistered = registered<HybridTwinTest>();

} // namespace twinlane::test

#include "HybridTwinTest.moc"
