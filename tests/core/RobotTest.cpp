#include "core/base/Text.h"
#include "core/history/RobotQueries.h"
#include "core/robot/Chassis.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

#include <rapidcheck.h>

namespace twinlane::test {

namespace {

constexpr AgentId robot(0);

AgentSample lastOf(const History &history, AgentId agent = robot)
{
    return history.sampleAt(agent, history.end());
}

std::string weather(const std::string &inside)
{
    return within("GlobalAction/EnvironmentAction", "<Environment name='E'>" + inside + "</Environment>");
}

/// Across the road at x = 15.
std::string roadWith(const std::string &object)
{
    return replaced(road("1", 200, geometry("<line/>", 200)), "</road>",
                    "<objects><object id='1' s='15.5' t='0' zOffset='0' length='1' width='11' " + object
                        + "/></objects></road>");
}

std::string slope(double rise)
{
    return replaced(road("1", 200, geometry("<line/>", 200)), "</planView>",
                    "</planView><elevationProfile><elevation s='0' a='0' b='" + formatNumber(rise)
                        + "' c='0' d='0'/></elevationProfile>");
}

} // namespace

class RobotTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theWallControllerSettlesFourMetresFromTheWall()
    {
        const Project project = loadProject(example("wall/wall.twinlane"));
        QVERIFY(project.problems.list().empty());
        const History history = simulate(project, 20);
        COMPARE_NEAR(history.sampleAt(robot, fromSeconds(3)).speed, 3.0, 1e-9);
        COMPARE_NEAR(20 - lastOf(history).pose.position.x, 4.0, 1e-3);
        COMPARE_NEAR(lastOf(history).speed, 0.0, 1e-3);
        QVERIFY(history.collisions().empty());
    }

    void constantSpeedMatchesTheClosedForm()
    {
        Yard yard{.start = startOf("R", lanePosition(-1, 10), 1.25)};
        COMPARE_NEAR(lastOf(yard.run(std::nullopt, 8)).pose.position.x, 10 + 1.25 * 8, 1e-9);

        yard.drive = "<AckermannDrive maxTorque='60'/>";
        const Pose pose = lastOf(yard.run(Twist{1.25, 0.25}, 6)).pose;
        COMPARE_NEAR(pose.position.x, 10 + 5 * std::sin(1.5), 1e-6);
        COMPARE_NEAR(pose.position.y, -1.75 + 5 * (1 - std::cos(1.5)), 1e-6);
    }

    void onlyADifferentialDriveTurnsOnTheSpot()
    {
        Yard yard;
        const Pose turned = lastOf(yard.run(Twist{0, 1}, 2)).pose;
        COMPARE_NEAR(turned.heading, 2.0, 0.05);
        COMPARE_NEAR(turned.position.x, 10.0, 1e-9);
        yard.drive = "<AckermannDrive wheelbase='1' maxSteering='0.4'/>";
        QCOMPARE(lastOf(yard.run(Twist{0, 1}, 2)).pose.heading, 0.0);
        const History tight = yard.run(Twist{1, 5}, 4);
        COMPARE_NEAR(tight.sampleAt(robot, fromSeconds(4)).pose.heading
                         - tight.sampleAt(robot, fromSeconds(3)).pose.heading,
                     std::tan(0.4), 1e-6);
    }

    void speedAndTorqueAreLimited()
    {
        const History history =
            Yard{.drive = "<DifferentialDrive maxTorque='15' rollingResistance='0' maxSpeed='1'/>"}.run(
                Twist{-9}, 5);
        COMPARE_NEAR(history.sampleAt(robot, fromSeconds(0.01)).acceleration, -15 / 0.15 / 50, 1e-9);
        QCOMPARE(lastOf(history).speed, -1.0);
    }

    void withoutBrakesItCoasts()
    {
        Yard yard{.drive = "<DifferentialDrive rollingResistance='0.05'/>",
                  .start = startOf("R", lanePosition(-1, 10), 1.5)};
        COMPARE_NEAR(lastOf(yard.run(Twist(), 5)).pose.position.x - 10, 1.5 * 1.5 / (2 * 0.05 * 9.81), 0.001);
        yard.drive = "<DifferentialDrive rollingResistance='0' brakeTorque='30' responseDelay='0.5'/>";
        COMPARE_NEAR(lastOf(yard.run(Twist(), 5)).pose.position.x - 10, 1.5 * 1.5 / (2 * 4.0), 0.001);
        yard.start += weather("<RoadCondition frictionScaleFactor='0.1'/>");
        COMPARE_NEAR(lastOf(yard.run(Twist(), 5)).pose.position.x - 10, 1.5 * 1.5 / (2 * 0.981), 0.001);
    }

    void commandsWaitForTheResponseDelay()
    {
        const History history = Yard{.drive = "<DifferentialDrive responseDelay='0.25'/>"}.run(Twist{1}, 1);
        QCOMPARE(history.sampleAt(robot, fromSeconds(0.25)).speed, 0.0);
        QVERIFY(history.sampleAt(robot, fromSeconds(0.26)).speed > 0.0);
    }

    void inclinesSlowIt()
    {
        const auto speedOn = [](double rise) {
            return lastOf(Yard{.drive = "<DifferentialDrive/>", .roads = slope(rise)}.run(Twist{1.5}, 12))
                .speed;
        };
        QCOMPARE(speedOn(0), 1.5);
        const double angle = std::atan(0.1);
        const double needed = 50 * 9.81 * (std::sin(angle) + 0.03 * std::cos(angle)) * 0.15;
        COMPARE_NEAR(speedOn(0.1), (1 - needed / 20) * 1.5 / 0.8, 0.01);
        QVERIFY(speedOn(0.4) < 0.0);
    }

    void wallsStopItAndItCanBackAway()
    {
        Yard yard{.roads = roadWith("type='barrier' height='1'")};
        const History history = yard.run(Twist{1.5}, 8);
        COMPARE_NEAR(lastOf(history).pose.position.x, 15 - 0.25, 0.01);
        QCOMPARE(history.collisions().size(), 1);
        yard.start = startOf("R", lanePosition(-1, 14.749), 0);
        QVERIFY(lastOf(yard.run(Twist{-1}, 2)).pose.position.x < 13.5);
    }

    void aStepIsClimbedByWheelSizeTorqueAndFriction()
    {
        const auto climbs = [](const std::string &drive, const std::string &more = {}) {
            Yard yard{.drive = "<DifferentialDrive " + drive + "/>",
                      .roads = roadWith("type='obstacle' height='0.08'")};
            yard.start += more;
            return lastOf(yard.run(Twist{1}, 10)).pose.position.x > 16.5;
        };
        QVERIFY(climbs("maxTorque='60'"));
        QVERIFY(!climbs("maxTorque='15'"));
        QVERIFY(!climbs("maxTorque='60' wheelRadius='0.07'"));
        QVERIFY(!climbs("maxTorque='60'", weather("<RoadCondition frictionScaleFactor='0.3'/>")));
    }

    void noStepOfTheChassisGainsEnergyOrOvershoots()
    {
        QVERIFY(rc::check([] {
            const auto between = [](double low, double high) {
                return low + (high - low) * *rc::gen::inRange(0, 1001) / 1000.0;
            };
            const Chassis chassis{.maxTorque = between(0, 200),
                                  .rollingResistance = between(0, 0.3),
                                  .brakeTorque = between(0, 100)};
            const double speed = between(-1.5, 1.5);
            const double wanted = between(-1.5, 1.5);
            const double friction = between(0.02, 1);
            const double next = chassis.nextSpeed(speed, wanted, {0.0, friction}, 0.01);
            RC_ASSERT(std::abs(next) <= std::max(std::abs(speed), std::abs(wanted)));
            RC_ASSERT(std::abs(next - speed) <= friction * 9.81 * 0.01 + 1e-12);
        }));
    }

    void theLidarMeetsAgentsObjectsAndTheGround()
    {
        const Yard yard{.parts =
                            "<Lidar beams='4' opening='6.2832' layers='3' verticalOpening='0.4' z='0.3'/>",
                        .start = startOf("R", "<WorldPosition x='10' y='-1.75' h='0.78539816'/>", 0)
                                 + startOf("B", lanePosition(-1, 6), 0),
                        .roads = roadWith("type='barrier' height='1'"),
                        .moreEntities = cube("B")};
        const History history = yard.run(std::nullopt, 1);
        const Scan &scan =
            *scanAt(history, robot, history.end()); // Its beams go south, east, north and west.
        QCOMPARE(scan.level()[0], 0.0F);
        COMPARE_NEAR(scan.level()[1], 5.0, 1e-4);
        COMPARE_NEAR(scan.level()[3], 3.75, 1e-4);
        for (const float range : scan.layer(0))
            COMPARE_NEAR(range, 0.3 / std::sin(0.2), 1e-3);
        QCOMPARE(scan.layer(2)[1], 0.0F); // Over the wall.
    }

    void snowShortensTheRangeAndAddsDropoutsAndFalseReturns()
    {
        Yard yard{.parts = "<Lidar beams='1000' opening='0.6' range='6' z='0.3'/>",
                  .roads = roadWith("type='barrier' height='1'")};
        const auto count = [&](const std::string &conditions, double from, double to) {
            Yard own = yard;
            own.start += weather("<Weather>" + conditions + "</Weather>");
            const History history = own.run(std::nullopt, 0.1);
            return std::ranges::count_if(scanAt(history, robot, {})->ranges,
                                         [=](float range) { return range >= from && range < to; });
        };
        const std::string snow = "<Precipitation precipitationType='snow' precipitationIntensity='5'/>";
        QCOMPARE(count("", 4.99, 5.3), 1000);
        QVERIFY(count(snow, 0, 0.01) > 20 && count(snow, 1.5, 4.9) > 5 && count(snow, 4.99, 5.3) > 800);
        QCOMPARE(count("<Fog visualRange='30'/>", 4.99, 6), 0);
    }

    void theEmergencyStopHoldsItButNotForSnowflakes()
    {
        Yard yard{.parts = "<Lidar z='0.3'/><EmergencyStop/>",
                  .roads = roadWith("type='barrier' height='1'")};
        yard.start +=
            weather("<Weather><Precipitation precipitationType='snow' "
                    "precipitationIntensity='8'/></Weather><RoadCondition frictionScaleFactor='1'/>");
        const History history = yard.run(Twist{1}, 10);
        const double gap = 15 - lastOf(history).pose.position.x;
        QVERIFY2(gap > 0.9 && gap < 1.2, qPrintable(QString::number(gap)));
        QVERIFY(history.collisions().empty());
    }

    void severalRobotsGoTheirOwnWays()
    {
        const Yard yard{.start = startOf("R", lanePosition(-1, 10), 1)
                                 + startOf("S", "<WorldPosition x='10' y='-30' h='0'/>", 0.5),
                        .moreEntities = cube("S"),
                        .moreRobots = "<Robot entity='S' profile='P'/>"};
        const History history = yard.run(std::nullopt, 4);
        COMPARE_NEAR(lastOf(history).pose.position.x, 14.0, 1e-6);
        COMPARE_NEAR(lastOf(history, AgentId(1)).pose.position.x, 12.0, 1e-6);
        QVERIFY(!lastOf(history, AgentId(1)).place.road);
    }

    void ambientTrafficQueuesBehindARobot()
    {
        const Yard yard{.parts = "",
                        .start = startOf("R", lanePosition(-1, 150), 0),
                        .roads = road("1", 200, geometry("<line/>", 200), "", section(0, "", lane(-1, 3.5))),
                        .moreSettings = "<Traffic vehicles='4'/>"};
        const History history = yard.run(Twist(), 60);
        QVERIFY(history.collisions().empty());
        QVERIFY(std::ranges::any_of(history.frameAt(history.end()).agents, [](const AgentSample &agent) {
            return agent.id != robot && agent.speed == 0.0 && agent.pose.position.x > 130
                   && agent.pose.position.x < 150;
        }));
    }

    void faultsInAProfileAreNamedWithTheirLine()
    {
        const auto problemOf = [](const Yard &yard) {
            const Problem problem = yard.load().problems.list().at(0);
            return std::string(problem.code()) + ':' + std::to_string(problem.where.line);
        };
        QCOMPARE(problemOf({.drive = ""}), "robot.no-drive:2");
        QCOMPARE(problemOf({.parts = "<EmergencyStop/>"}), "robot.no-lidar:3");
        QCOMPARE(problemOf({.parts = "<AckermannDrive/>"}), "robot.twice:3");
        QCOMPARE(problemOf({.moreRobots = "<Robot entity='R' profile='Q'/>"}), "robot.unknown-profile:3");
        QVERIFY(problemOf({.parts = "<Lidar beams='99999999'/>"}).ends_with(":3"));
    }
};

static const bool isRegistered = registered<RobotTest>();

} // namespace twinlane::test

#include "RobotTest.moc"
