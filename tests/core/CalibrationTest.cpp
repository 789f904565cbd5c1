#include "core/archive/Recordings.h"
#include "core/base/Text.h"
#include "core/bridge/Drivetrain.h"
#include "core/calibration/Robots.h"
#include "core/sim/Simulation.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <rapidcheck.h>

#include <random>
#include <sstream>

namespace twinlane::test {

namespace {

using calibration::Calibration;
using calibration::Log;
using calibration::Series;

/// Stand, full speed, stand.
Series script(double speed = 1.5)
{
    return {{0.0, 0.0}, {30.0, speed}, {40.0, 0.0}};
}

struct RealDrive {
    Log log;
    double stoppingDistance = 0.0; ///< After the last command, by the robot's true position.
};

/// The stand-in's own physics, measured 50 times a second for 70 s. Commands reach it after `delay`.
RealDrive driveStandIn(const Series &commands, const bridge::DrivetrainSpec &spec = {}, double delay = 0.0)
{
    bridge::Drivetrain robot(spec);
    RealDrive drive{{.file = "log", .commands = {{"command", commands}}}};
    double orderedAt = 0.0;
    for (int step = 0; step < 7000; ++step) {
        const double time = step / 100.0;
        if (step % 2 == 0)
            drive.log.speeds["speed"].push_back({time, robot.twist().linear});
        if (time <= commands.back().time)
            orderedAt = robot.pose().position.x;
        robot.advance({commandAt(commands, time - delay + 1e-9)}, 0.01);
    }
    drive.stoppingDistance = std::abs(robot.pose().position.x - orderedAt);
    return drive;
}

std::string tableOf(const Log &log)
{
    std::string text = "time,command,speed\n";
    for (const auto &[time, speed] : log.speeds.at("speed"))
        text += formatNumber(time) + ',' + formatNumber(commandAt(log.commands.at("command"), time)) + ','
                + formatRounded(speed, 4) + '\n';
    return text;
}

/// The wall example's robot on open ground, with another drive.
Path writeProject(const Scratch &scratch, const std::string &attributes = "maxTorque='20'",
                  const std::string &drive = "DifferentialDrive", const std::string &friction = "1")
{
    const Path file = scratch.copyFolderOf(example("wall/wall.twinlane"));
    const Path scenario = file.parent_path() / "wall.xosc";
    writeFile(scenario,
              replaced(replaced(readFile(scenario), R"(x="20" y="0")", R"(x="20" y="50")"), "<Actions>",
                       "<Actions><GlobalAction><EnvironmentAction><Environment name='e'><RoadCondition "
                       "frictionScaleFactor='"
                           + friction + "'/></Environment></EnvironmentAction></GlobalAction>"));
    writeFile(file, "<Twinlane version='1'>\r\n<Scenario file='wall.xosc'/> <!-- Mine -->\r\n"
                    "<Robots><RobotProfile name='P' controlPeriod='0.02'><"
                        + drive + "  mass = '50.0' " + attributes
                        + "/></RobotProfile><Robot entity='Robot' profile='P'/></Robots></Twinlane>");
    return file;
}

History run(const Project &project, std::vector<ExternalInput> feed, double until)
{
    RunInputs inputs = project.runInputs({});
    inputs.until = fromSeconds(until);
    inputs.feed = std::make_shared<std::vector<ExternalInput>>(std::move(feed));
    Simulation simulation(inputs);
    History history(inputs);
    while (!simulation.isFinished())
        simulation.run(1000, history);
    return history;
}

/// In the real simulation. `shift` moves the commands against the control cycle.
double simulatedStop(const Project &project, const Series &commands, double shift = 0.0)
{
    const AgentId robot = project.scenario->findEntity("Robot");
    std::vector<ExternalInput> feed;
    feed.reserve(commands.size());
    for (const auto &[time, speed] : commands)
        feed.push_back({fromSeconds(time + shift), robot, Twist{speed}});
    const History history = run(project, feed, 50);
    return (history.sampleAt(robot, history.end()).pose.position
            - history.sampleAt(robot, feed.back().time).pose.position)
        .length();
}

Calibration calibrated(const Project &project, const Log &log)
{
    return calibrate(calibration::twinOf(project, {}), trialOf(log));
}

Project applied(const Project &project, const Calibration &result)
{
    DocumentSet documents = project.documents;
    authoring::apply(changeOf(project, result), documents);
    return loadProject(project.mainFile, documents);
}

/// Written by Python's rosbag, with a plain, a bz2 and an lz4 chunk. For 6 s, ten times a second, it has
/// /cmd_vel, which is 1 from 1 s to 4 s, and /odom, which reaches 1 at 2 s and is back at 0 at 4.5 s. There
/// are also four messages each on /joy/cmd_vel, a TwistStamped of -0.25, and on /chatter.
Path bagFile()
{
    return example("../../tests/core/drive.bag");
}

Log logOfBag(const std::string &bytes)
{
    std::istringstream stream(bytes);
    return calibration::readBag(stream, "drive.bag");
}

} // namespace

class CalibrationTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theTwinThenStopsWithinFivePercentOfTheStandIn_data()
    {
        QTest::addColumn<QString>("drive");
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<QString>("friction");
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("delay");
        QTest::newRow("defaults") << "DifferentialDrive" << "" << "1" << 1.5 << 0.0;
        QTest::newRow("snow") << "DifferentialDrive" << "maxTorque='70' rollingResistance='0.16'" << "0.5"
                              << 1.5 << 0.0;
        QTest::newRow("slow link") << "DifferentialDrive" << "" << "1" << 1.5 << 0.2;
        QTest::newRow("brakes") << "DifferentialDrive" << "brakeTorque='40'" << "1" << 1.5 << 0.0;
        QTest::newRow("backwards") << "AckermannDrive" << "" << "1" << -1.0 << 0.0;
        QTest::newRow("saturated") << "DifferentialDrive" << "maxSpeed='3'" << "1" << 2.0 << 0.0;
    }

    void theTwinThenStopsWithinFivePercentOfTheStandIn()
    {
        QFETCH(const QString, drive);
        QFETCH(const QString, attributes);
        QFETCH(const QString, friction);
        QFETCH(const double, speed);
        QFETCH(const double, delay);
        const Scratch scratch;
        const Project project = loadProject(
            writeProject(scratch, attributes.toStdString(), drive.toStdString(), friction.toStdString()));
        const RealDrive real = driveStandIn(script(speed), {}, delay);
        const Calibration result = calibrated(project, calibration::readTable(tableOf(real.log), "log.csv"));
        const Project fitted = applied(project, result);

        const double before = simulatedStop(project, script(speed));
        const double early = simulatedStop(fitted, script(speed));
        const double late = simulatedStop(fitted, script(speed), 0.01);
        qInfo("stand-in %.3f m, twin before %.3f m, after %.3f m to %.3f m; RMS %.3f, then %.3f m/s",
              real.stoppingDistance, before, early, late, result.before.speedError, result.after.speedError);
        QVERIFY(std::abs(before / real.stoppingDistance - 1) > 0.05);
        COMPARE_NEAR(early / real.stoppingDistance, 1.0, 0.05);
        COMPARE_NEAR(late / real.stoppingDistance, 1.0, 0.05);

        // What the report says is what the robot and the simulation do.
        QVERIFY(result.isUsable());
        QCOMPARE(result.twin.friction, friction.toDouble());
        COMPARE_NEAR(result.trial.stops.at(0).distance, real.stoppingDistance, 0.002);
        COMPARE_NEAR(result.after.stoppingDistances.at(0), (early + late) / 2, 0.002);
        QVERIFY(result.after.speedError < result.before.speedError);
        QCOMPARE(result.after.chassis.brakeTorque > 0.0, result.before.chassis.brakeTorque > 0.0);
        QCOMPARE(result.trial.saturates, speed > 1.5);
        COMPARE_NEAR(result.after.chassis.maxSpeed, 1.5, 0.005);
    }

    void theFitHoldsRoughlyAtASpeedThatWasNotLogged()
    {
        const Scratch scratch;
        const Project project = loadProject(writeProject(scratch));
        const Project fitted = applied(project, calibrated(project, driveStandIn(script()).log));
        const double real = driveStandIn(script(0.75)).stoppingDistance;
        const double twin =
            (simulatedStop(fitted, script(0.75)) + simulatedStop(fitted, script(0.75), 0.01)) / 2;
        qInfo("from half speed: stand-in %.3f m, twin %.3f m", real, twin);
        COMPARE_NEAR(twin / real, 1.0, 0.15);
    }

    void aTwinsOwnLogGivesItsValuesBack()
    {
        const calibration::Twin truth{
            .chassis = {.maxTorque = 31, .rollingResistance = 0.07, .responseDelay = 0.12}};
        const Series commands{{1, 1.0}, {6, 0.0}, {10, -1.4}, {16, 0.0}};
        const Series speeds = truth.drive(commands, {}, 22);
        Log log{.commands = {{"command", commands}}};
        std::mt19937 random(1);
        for (int i = 0; i < 1100; ++i)
            log.speeds["speed"].push_back(
                {i * 0.02, speedAt(speeds, i * 0.02) + static_cast<double>(random() % 41) / 1000 - 0.02});
        const Calibration result = calibrate({}, trialOf(log));
        QCOMPARE(result.trial.stops.size(), 2U);
        COMPARE_NEAR(result.after.chassis.maxTorque, 31, 0.5);
        COMPARE_NEAR(result.after.chassis.rollingResistance, 0.07, 0.001);
        COMPARE_NEAR(result.after.chassis.responseDelay, 0.12, 0.011);
        QCOMPARE(result.after.chassis.maxSpeed, 1.5);
    }

    void whatALogDoesNotShowIsSaid()
    {
        const auto refusal = [](const Log &log) { return refusalOf([&] { std::ignore = trialOf(log); }); };
        QCOMPARE(refusal(driveStandIn(script(), {.torque = 1}).log), "calibration.never-moves");
        Log log = driveStandIn(script()).log;
        log.commands["command"] = {{0.0, 0.0}};
        QCOMPARE(refusal(log), "calibration.never-told");
        log.commands["command"] = script(1500);
        QCOMPARE(refusal(log), "calibration.too-fast");
        log.commands["command"] = script(-1.5);
        const Calibration contrary = calibrate({}, trialOf(log));
        QVERIFY(!contrary.isUsable() && contrary.problems.find("calibration.no-fit"));

        log.commands["command"] = script();
        std::erase_if(log.speeds["speed"], [](const auto &reading) { return reading.time < 35; });
        QVERIFY(calibrate({}, trialOf(log)).problems.find("calibration.never-starts"));
        log.speeds["speed"].resize(100);
        QCOMPARE(refusal(log), "calibration.steady");
        log.speeds["speed"].resize(3);
        QCOMPARE(refusal(log), "calibration.sparse");

        const Calibration endless = calibrate({}, trialOf(driveStandIn({{60.0, 1.5}}).log));
        QVERIFY(endless.isUsable() && endless.problems.find("calibration.never-stops"));
        QCOMPARE(endless.after.chassis.rollingResistance, endless.before.chassis.rollingResistance);
        QVERIFY(endless.after.speedError < endless.before.speedError / 2);
    }

    void aRecordingGivesTheRobotsOwnResponse()
    {
        constexpr double wayBack = 0.1;
        const Scratch scratch;
        const Project project = loadProject(writeProject(scratch));
        const AgentId robot = project.scenario->findEntity("Robot");
        const Series commands{{1.01, 1.5}, {5.01, 0.0}};
        const RealDrive real = driveStandIn(commands);
        std::vector<ExternalInput> feed;
        for (const auto &[time, speed] : commands)
            feed.push_back({fromSeconds(time), robot, Twist{speed}});
        for (const auto &[time, speed] : real.log.speeds.at("speed")) {
            feed.push_back(
                {fromSeconds(time + wayBack), robot, Ghost{{}, speed, commandAt(commands, time + wayBack)}});
            feed.push_back({fromSeconds(time + wayBack), robot, Delay{Hop::Report, wayBack}});
        }
        std::ranges::stable_sort(feed, {}, &ExternalInput::time);
        const History history = run(project, feed, 12);
        QVERIFY(calibration::hasGhost(history, "Robot") && !calibration::hasGhost(history, "Wall"));
        saveRecording(scratch / "live.tlrec", history, sourcesOf(project));

        const Log log = calibration::readLog(scratch / "live.tlrec", "Robot");
        QVERIFY(log.speeds == calibration::logOf(history, "Robot").speeds);
        COMPARE_NEAR(trialOf(log).stops.at(0).distance, real.stoppingDistance, 0.002);
        QCOMPARE(refusalOf([&] { std::ignore = calibration::readLog(scratch / "live.tlrec", "Wall"); }),
                 "calibration.no-ghost");
    }

    void tablesAreReadAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char *name, const char *text) { QTest::newRow(name) << QByteArray(text); };
        row("plain", "time,command,speed\n0,1,0.5\n0.5,1,1\n");
        row("spreadsheet",
            "Run 3\r\n\r\nSpeed (km/h);Time [ms];Target speed (km/h)\r\n1,8;0;3,6\r\n3,6;500;3,6\r\n");
        row("suffixes", "time_ms\tcmd_vel\tv_mm_s\n0\t1\t500\n500\t1\t1000\n");
        row("units below", "t,cmd,v\nms,m/s,cm/s\n0,1,50\n500,1,100\n");
        row("rostopic", "%time,field.header.stamp,field.linear.x,field.twist.twist.linear.x\n"
                        "1798761600000000000,7,1,0.5\n1798761600500000000,8,1,1\n");
        row("gaps", "__time,/cmd_vel/linear/x,/odom/twist/twist/linear/x\n1798761600,1,\n1798761600,,0.5\n"
                    "1798761600.2,1,nan\n1798761600.5,,1\n");
        row("epoch", "timestamp,setpoint,velocity\n1798761600000,1,0.5\n1798761600500,1,1\n");
        row("dates", "time,command,speed\n2027-01-01 23:59:59.75,1,0.5\n2027-01-02 00:00:00.25,1,1\n");
        row("clock", "time,command,speed\n12:00:59.75,1,0.5\n12:01:00.25,1,1\n");
        row("local dates", "time;command;speed\n3.1.2027 9:59:59,75;1;0,5\n3.1.2027 10:00:00,25;1;1\n");
        row("minutes", "time,command,speed\n12:59.7,1,0.5\n13:00.2,1,1\n");
        row("some units below", "t,cmd,v\n,,cm/s\n0,1,50\n0.5,1,100\n");
        row("spaced units", "time (ms) command (m/s) speed (cm/s)\n0 1 50\n500 1 100\n");
        row("positions", "# time command position\n0 1 3\n0.5 1 3.25\n1 1 3.75\n");
    }

    void tablesAreReadAsPeopleSaveThem()
    {
        QFETCH(const QByteArray, text);
        const Log log = calibration::readTable(text.toStdString(), "log.csv");
        QCOMPARE(log.commands.size() + log.speeds.size(), 2U);
        const Series &speeds = log.speeds.begin()->second;
        QCOMPARE(speeds.size(), 2U);
        COMPARE_NEAR(speeds[1].time - speeds[0].time, 0.5, 1e-5);
        COMPARE_NEAR(speeds[0].speed, 0.5, 1e-9);
        COMPARE_NEAR(speeds[1].speed, 1.0, 1e-9);
        COMPARE_NEAR(log.commands.begin()->second.front().speed, 1.0, 1e-9);
    }

    void badTablesAreRefused()
    {
        const auto refusal = [](const char *text) {
            return refusalOf([text] { std::ignore = calibration::readTable(text, "log.csv"); });
        };
        QCOMPARE(refusal("time,speed\n0,1\n"), "calibration.header");
        QCOMPARE(refusal("time,command,speed\n"), "calibration.no-rows");
        QCOMPARE(refusal("time,command,speed (rpm)\n0,1,1\n"), "calibration.unit");
        QCOMPARE(refusal("time,command,speed\n1,1,1\n0,1,1\n"), "calibration.backwards");
        QCOMPARE(refusal("time,command,speed,speed\n0,1,1,2\n"), "calibration.same-column");
        QCOMPARE(refusal("time,command,speed\n12:30,1,1\n"), "csv.number");
        QCOMPARE(refusal("time,command,speed\n0,1,fast\n"), "csv.number");
    }

    void aBagGivesItsTopicsByType()
    {
        const Log log = calibration::readLog(bagFile(), {});
        QVERIFY(log.problems.list().empty());
        QCOMPARE(log.commands.size(), 2U);
        QCOMPARE(log.commands.at("/cmd_vel").size(), 61U);
        QCOMPARE(log.commands.at("/joy/cmd_vel").back().speed, -0.25);
        QCOMPARE(log.speeds.at("/odom").size(), 61U);
        COMPARE_NEAR(log.speeds.at("/odom")[15].time, 1798761601.5, 1e-6);
        QCOMPARE(log.speeds.at("/odom")[15].speed, 0.5);
        QCOMPARE(refusalOf([&] { std::ignore = trialOf(log); }), "calibration.which-command");
        QCOMPARE(refusalOf([&] { std::ignore = trialOf(log, {"/chatter"}); }), "calibration.no-channel");
        COMPARE_NEAR(trialOf(log, {"cmd_vel"}).stops.at(0).distance, 0.25, 1e-5);
    }

    void whatOnlyPassesForABagIsNamed()
    {
        const Scratch scratch;
        const auto refusal = [&](const char *name) {
            return refusalOf([&] { std::ignore = calibration::readLog(scratch / name, {}); });
        };
        writeFile(scratch / "drive/metadata.yaml", "rosbag2_bagfile_information:\n  version: 5\n");
        QCOMPARE(refusal("drive"), "calibration.ros2-bag");
        QCOMPARE(refusal("drive/metadata.yaml"), "calibration.ros2-bag");
        writeFile(scratch / "drive.bag", "version https://git-lfs.github.com/spec/v1\n");
        QCOMPARE(refusal("drive.bag"), "file.lfs-pointer");
    }

    void aBagThatIsCutShortGivesWhatIsWhole()
    {
        const std::string bytes = readFile(bagFile());
        const Series all = logOfBag(bytes).speeds.at("/odom");
        std::set<std::size_t> counts;
        for (std::size_t size = 0; size < bytes.size(); size += 53) {
            refusalOf([&] {
                const Log log = logOfBag(bytes.substr(0, size));
                const Series &some = log.speeds.at("/odom");
                QVERIFY(std::ranges::equal(some, std::span(all).first(some.size())));
                QVERIFY(some == all || log.problems.find("bag.cut"));
                counts.insert(some.size());
            });
        }
        QCOMPARE(counts, (std::set<std::size_t>{1, 2, 3, 30, 61}));

        std::string unindexed = bytes;
        unindexed.replace(unindexed.find("index_pos=") + 10, 8, 8, '\0');
        QVERIFY(logOfBag(unindexed).speeds.at("/odom") == all);
    }

    void aDamagedBagIsReadOrRefused()
    {
        const std::string good = readFile(bagFile());
        std::vector<std::size_t> headers; // Most of a bag is text and padding, where damage does nothing.
        for (std::size_t at = 0; (at = good.find("op=", at + 1)) != std::string::npos;)
            headers.push_back(at - 8);
        QVERIFY(rc::check([&] {
            std::string bytes = good;
            std::mt19937 random(*rc::gen::resize(100, rc::gen::arbitrary<unsigned>()));
            for (auto count = 1 + random() % 4; count > 0; --count) {
                const std::size_t at = headers[random() % headers.size()] + random() % (count % 2 ? 60 : 900);
                bytes[at % bytes.size()] = static_cast<char>(random());
            }
            refusalOf([&] {
                const Log log = logOfBag(bytes);
                RC_ASSERT(!log.commands.empty() && !log.speeds.empty());
                const Calibration result = calibrate({}, trialOf(log, {"/cmd_vel", "/odom"}));
                RC_ASSERT(
                    std::isfinite(result.after.chassis.maxTorque + result.after.chassis.rollingResistance));
            });
        }));
    }

    void theCommandLineChangesOnlyTheDrive()
    {
        const Scratch scratch;
        const Path file = writeProject(scratch);
        const std::string original = readFile(file);
        writeFile(scratch / "log.csv", tableOf(driveStandIn(script()).log));
        QProcess program;
        const auto call = [&](const QStringList &options) {
            program.start(QCoreApplication::applicationDirPath() + "/twinlane-cli",
                          QStringList{"calibrate", file.c_str(), (scratch / "log.csv").c_str()} + options);
            return program.waitForFinished() ? program.exitCode() : -1;
        };
        QCOMPARE(call({}), 0);
        QVERIFY(program.readAllStandardOutput().contains("stop at 40.0 s from 1.50 m/s"));
        QCOMPARE(call({"--robot", "Wall", "--write"}), 2);
        QCOMPARE(readFile(file), original);

        QCOMPARE(call({"--json", "--write"}), 0);
        const QJsonDocument report = QJsonDocument::fromJson(program.readAllStandardOutput());
        const auto written = [&](const char *name) {
            return name + ("='" + formatNumber(report["after"][name].toDouble()) + "'");
        };
        std::string text = readFile(file);
        std::ranges::replace(text, '"', '\'');
        QCOMPARE(text, replaced(original, "maxTorque='20'",
                                written("maxTorque") + ' ' + written("rollingResistance") + ' '
                                    + written("responseDelay")));
        QCOMPARE(report["curves"]["after"].toArray().size(), 3500);
    }
};

static const bool isRegistered = registered<CalibrationTest>();

} // namespace twinlane::test

#include "CalibrationTest.moc"
