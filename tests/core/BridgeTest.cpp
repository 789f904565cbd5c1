#include "core/bridge/Bridge.h"

#include "core/bridge/LocalBus.h"
#include "core/bridge/LocalStandIn.h"
#include "core/bridge/StandIn.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <future>

namespace twinlane::test {

namespace {

using namespace bridge;

constexpr double patience = 30.0;

/// Plays the server, a line at a time. Whatever fails to come throws.
class MockServer
{
public:
    [[nodiscard]] std::uint16_t port() const { return m_listener.port(); }

    /// Both of a bridge's visits. Gives the second hello.
    QJsonObject welcome(std::string_view line = R"({"type":"welcome","twin":"Rover","agents":[]})")
    {
        greet(line);
        return greet(line);
    }

    QJsonObject greet(std::string_view line)
    {
        std::optional<net::LineSocket> next;
        if (!QTest::qWaitFor([&] { return next || (next = m_listener.accept()); },
                             static_cast<int>(patience * 1000)))
            throw std::runtime_error("nobody connects");
        m_client = std::move(next);
        QJsonObject hello = await("hello");
        send(line);
        return hello;
    }

    void send(std::string_view line) { m_client->send(line); }
    void hangUp() { m_client.reset(); }

    /// Skips other types.
    QJsonObject await(const QString &type)
    {
        for (const double end = net::steadySeconds() + patience; net::steadySeconds() < end;) {
            while (const std::optional<std::string> line = m_client->takeLine()) {
                QJsonObject message = QJsonDocument::fromJson(QByteArray::fromStdString(*line)).object();
                if (message.value("type") == type)
                    return message;
            }
            m_client->wait(std::chrono::milliseconds(100));
            m_client->receive();
        }
        throw std::runtime_error("no " + type.toStdString());
    }

    /// Once this returns, the bridge has dealt with all that was sent before.
    void ping()
    {
        send(R"({"type":"ping","sent":1})");
        await("pong");
    }

private:
    net::Listener m_listener{"127.0.0.1", 0};
    std::optional<net::LineSocket> m_client;
};

/// A bridge on its thread, between a mock server and the test's own node.
struct Rig {
    explicit Rig(BridgeOptions options)
    {
        options.port = server.port();
        ending = std::async(std::launch::async, [this, options] {
            LocalBus own(&node);
            return refusalOf([&] { runBridge(own, options, quit); });
        });
    }
    ~Rig() { quit.ring(); }
    Q_DISABLE_COPY_MOVE(Rig)

    std::deque<Delivery> await()
    {
        std::ignore = waitFor(&node, nullptr, quit, patience);
        return node.take();
    }

    MockServer server;
    LocalBus node{"bus"};
    net::Doorbell quit;
    std::future<std::string> ending;
};

constexpr std::string_view driveOn =
    R"({"type":"drive","agent":"Rover","sequence":7,"linear":1,"angular":0.5})";
constexpr std::string_view twoRobots =
    R"({"type":"welcome","agents":[{"name":"A 1","robot":{}},{"name":"Wall"},{"name":"2nd","robot":{}}]})";

} // namespace

class BridgeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void namesSuitBothVersionsOfRos()
    {
        QCOMPARE(namespaceFrom("/"), "");
        QCOMPARE(namespaceFrom("fleet/r_1/"), "/fleet/r_1");
        for (const char *bad : {"a b", "/1st", "a//b", "~a", "ä"})
            QCOMPARE(refusalOf([&] { std::ignore = namespaceFrom(bad); }), "bridge.name");
        QCOMPARE(Relay::from("odom:a=/b/c").target, "/b/c");
        for (const char *bad : {"odom", "image:/a", "probe:/a"})
            QCOMPARE(refusalOf([&] { std::ignore = Relay::from(bad); }), "bridge.relay");
    }

    void theStandInReachesItsTopSpeedAndCoastsHalfAMetre()
    {
        Drivetrain robot({});
        robot.advance({9, 0}, 0.3);
        QVERIFY(robot.twist().linear < 0.3 * (33 / 0.15 / 50 - 0.22 * 9.81));
        robot.advance({9, 0}, 5);
        COMPARE_NEAR(robot.twist().linear, 1.5, 1e-6);
        const double released = robot.pose().position.x;
        robot.advance({}, 5);
        QCOMPARE(robot.twist().linear, 0.0);
        COMPARE_NEAR(robot.pose().position.x - released, 0.5, 0.03);
    }

    void withoutLagOrDragItCoastsAsTheClosedFormSays()
    {
        Drivetrain robot({.lag = 0, .rolling = 0.1, .drag = 0});
        robot.advance({-1, 0}, 5);
        const double released = robot.pose().position.x;
        robot.advance({}, 5);
        COMPARE_NEAR(released - robot.pose().position.x, 1 / (2 * 0.1 * 9.81), 0.002);
    }

    void theStandInHasItsOwnDelayClockAndTimeout()
    {
        const QTemporaryDir folder;
        const std::string log = folder.filePath("log.csv").toStdString();
        LocalBus node("bus");
        LocalBus own(&node);
        node.subscribe("/r/odom", Kind::Odom);
        const double start = net::steadySeconds();
        StandIn standIn(own,
                        {.space = "/r",
                         .link = {.delay = 0.1},
                         .timeout = 2,
                         .clockOffset = 1e4,
                         .clockDrift = 0.01,
                         .log = log},
                        start);
        node.publish("/r/cmd_vel", Twist{1, 0});
        standIn.advance(start + 10.01);

        const std::deque<Delivery> reports = node.take();
        QCOMPARE(reports.size(), 1 + 495U);
        const auto &first = std::get<Odometry>(reports.front().sample);
        const auto &last = std::get<Odometry>(reports.back().sample);
        COMPARE_NEAR(first.stamp - wallSeconds(), 1e4, patience);
        COMPARE_NEAR(last.stamp - first.stamp, 9.9 * 1.01, 1e-4);
        QCOMPARE(std::get<Odometry>(reports.at(5).sample).twist.linear, 0.0);
        QCOMPARE(last.twist.linear, 0.0);
        COMPARE_NEAR(last.place.x, 2, 0.2);
        QVERIFY(readFile(log).starts_with("time,command,speed\n0.000,0,0\n"));
        QVERIFY(readFile(log).find(",1,1\n") != std::string::npos);
    }

    void lossFollowsItsSeed()
    {
        const auto survivors = [](std::uint64_t seed) {
            DelayLine line({.delay = 1, .jitter = 5, .loss = 0.25, .seed = seed}, 0);
            for (int i = 0; i < 1000; ++i)
                line.put(Clock{1.0 * i}, i);
            std::vector<double> times;
            while (line.due() < infinity)
                times.push_back(std::get<Clock>(line.take()).time);
            return times;
        };
        COMPARE_NEAR(static_cast<double>(survivors(1).size()), 750, 50);
        QVERIFY(survivors(1) == survivors(1));
        QVERIFY(survivors(1) != survivors(2));
    }

    void theRobotGetsOnlyDrivesAndAStopWhenTheServerGoes()
    {
        Rig rig({.side = bridge::Side::Robot, .token = "secret"});
        rig.node.subscribe("/cmd_vel", Kind::Twist);
        QCOMPARE(rig.server.welcome().value("token"), "secret");
        rig.server.send(
            R"({"type":"relay","topic":"/cmd_vel","kind":"twist","message":{"linear":1,"angular":0}})");
        rig.server.send(R"({"type":"relay","topic":"/a","kind":"odom","message":{}})");
        rig.server.ping();
        QVERIFY(rig.node.take().empty());

        rig.server.send(driveOn);
        rig.server.ping();
        rig.server.hangUp();
        QCOMPARE(rig.ending.get(), "bridge.lost");
        const std::deque<Delivery> commands = rig.node.take();
        QCOMPARE(commands.size(), 2U);
        QVERIFY(commands.front().sample == Sample(Twist{1, 0.5}));
        QVERIFY(commands.back().sample == Sample(Twist()));
    }

    void aServerThatFallsSilentStopsTheRobot()
    {
        Rig rig({.side = bridge::Side::Robot});
        rig.node.subscribe("/cmd_vel", Kind::Twist);
        rig.server.welcome();
        rig.server.send(driveOn);
        std::deque<Delivery> commands = rig.await();
        if (commands.size() == 1)
            commands = rig.await();
        QVERIFY(commands.back().sample == Sample(Twist()));
        rig.server.ping();
    }

    void aRobotThatWasNeverDrivenIsSentNothing()
    {
        Rig rig({.side = bridge::Side::Robot});
        rig.node.subscribe("/cmd_vel", Kind::Twist);
        rig.node.subscribe("/twinlane/ping", Kind::Probe);
        rig.server.welcome();
        rig.server.ping();
        rig.server.hangUp();
        QCOMPARE(rig.ending.get(), "bridge.lost");
        QVERIFY(rig.node.take().empty());
    }

    void theRobotsTimesAreGivenOnTheBridgesClock()
    {
        constexpr double ahead = 5e8;
        Rig rig({.side = bridge::Side::Robot});
        rig.node.subscribe("/twinlane/ping", Kind::Probe);
        rig.server.welcome();
        rig.server.ping();
        rig.node.publish("/odom", Odometry{.stamp = ahead});
        QVERIFY(!rig.server.await("report").contains("at"));

        rig.server.send(driveOn);
        auto probe = std::get<Probe>(rig.await().at(0).sample);
        const double had = net::steadySeconds();
        probe.robotTime = had + ahead;
        rig.node.publish("/twinlane/pong", probe);
        const QJsonObject delivered = rig.server.await("delivered");
        const double roundTrip = net::steadySeconds() - probe.sent;
        QCOMPARE(delivered.value("sequence"), 7);
        COMPARE_NEAR(delivered.value("at").toDouble(), had, roundTrip);
        rig.node.publish("/odom", Odometry{.stamp = had + ahead + 3, .place = {4, 5}});
        const QJsonObject report = rig.server.await("report");
        QCOMPARE(report.value("y"), 5);
        COMPARE_NEAR(report.value("at").toDouble(), had + 3, roundTrip);
    }

    void eachRobotHasItsNamespace()
    {
        Rig rig({.namespaces = {{"A 1", "/first"}}});
        rig.node.subscribe("/first/odom", Kind::Odom);
        QCOMPARE(rig.server.welcome(twoRobots).value("namespaces").toObject(),
                 QJsonObject({{"A 1", "/first"}, {"2nd", "/robot_2nd"}}));
        rig.server.send(R"({"type":"state","time":2,"sensors":{"2nd":{},"A 1":{"odom":)"
                        R"({"time":1.5,"x":1,"y":2,"yaw":3,"linear":4,"angular":5}}}})");
        QVERIFY(rig.await().at(0).sample
                == Sample(Odometry{1.5, "first/odom", "first/base_link", {1, 2}, 3, {4, 5}}));
        rig.node.publish("/robot_2nd/cmd_vel", Twist{1, 2});
        QCOMPARE(rig.server.await("command").value("agent"), "2nd");
    }

    void whatCannotWorkIsRefusedAtTheStart()
    {
        const auto refusalFor = [](const BridgeOptions &options, std::string_view welcome = twoRobots) {
            Rig rig(options);
            rig.server.greet(welcome);
            return rig.ending.get();
        };
        QCOMPARE(refusalFor({.side = bridge::Side::Robot}), "bridge.no-twin");
        QCOMPARE(refusalFor({.namespaces = {{"", "/a"}}}), "bridge.which-robot");
        QCOMPARE(refusalFor({.namespaces = {{"Wall", "/a"}}}), "bridge.unknown-robot");
        QCOMPARE(refusalFor({.namespaces = {{"A 1", "/robot_2nd"}}}), "bridge.same-namespace");
        QCOMPARE(refusalFor({.pace = 1}, R"({"type":"welcome","twin":"Rover"})"), "bridge.pace");
        QCOMPARE(refusalFor({}, "HTTP/1.1 400 Bad Request"), "bridge.malformed");
    }

    void aRelayNeverGoesRoundInACircle()
    {
        Rig rig({.relays = {Relay::from("clock:/ours")}});
        for (const char *topic : {"/ours", "/near", "/far"})
            rig.node.subscribe(topic, Kind::Clock);
        rig.server.welcome(twoRobots);
        rig.server.send(R"({"type":"relay","topic":"/ours","kind":"clock","message":{"time":1}})");
        rig.server.send(
            R"({"type":"relay","topic":"/near","origin":"bus/near","kind":"clock","message":{"time":2}})");
        rig.server.send(
            R"({"type":"relay","topic":"/far","origin":"other/far","kind":"clock","message":{"time":3}})");
        rig.server.ping();
        const std::deque<Delivery> published = rig.node.take();
        QCOMPARE(published.size(), 1U);
        QCOMPARE(published.front().topic, "/far");
    }

    void theLocalStandInDrivesAndJoinsAgain()
    {
        MockServer server;
        const LocalStandIn standIn(server.port(), "", {.delay = 0.01});
        server.greet(R"({"type":"error","code":"protocol.full","message":"later"})");
        QTRY_VERIFY(standIn.trouble().find("protocol.full") != std::string::npos);
        QCOMPARE(server.welcome().value("side"), "robot");
        server.await("report");
        QCOMPARE(standIn.trouble(), "");
        server.send(driveOn);
        QCOMPARE(server.await("delivered").value("sequence"), 7);
        QTRY_VERIFY(server.await("report").value("linear").toDouble() > 0);
    }
};

static const bool isRegistered = registered<BridgeTest>();

} // namespace twinlane::test

#include "BridgeTest.moc"
