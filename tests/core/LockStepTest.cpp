#include "core/archive/Recordings.h"
#include "core/history/RobotQueries.h"
#include "tests/support/Served.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"

#include <QProcess>

#include <rapidcheck.h>

namespace twinlane::test {

namespace {

RunInputs wall()
{
    return loadProject(example("wall/wall.twinlane")).runInputs({});
}

Json request(const char *type, Json fields = Json::object())
{
    fields["type"] = type;
    return fields;
}

Json stepAt(double linear, const char *agent = "Robot")
{
    return request("step", {{"commands", {{{"agent", agent}, {"linear", linear}}}}});
}

double real(const Json &value)
{
    return value.get<double>();
}

QByteArray traceOf(const QStringList &arguments)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/twinlane-cli",
                  arguments + QStringList{"--trace", "-"});
    process.waitForFinished();
    return process.readAllStandardOutput();
}

/// The keyframes that a client knows, by agent and time.
using Plans = std::map<std::string, std::map<double, Json>>;

void follow(Plans &plans, const Json &state)
{
    for (const Json &cut : state["truncations"]) {
        std::map<double, Json> &plan = plans.at(cut["name"]);
        plan.erase(plan.upper_bound(cut["time"]), plan.end());
    }
    for (const Json &schedule : state["schedules"]) {
        for (const Json &keyframe : schedule["keyframes"])
            plans[schedule["name"]].emplace(keyframe["time"], keyframe);
    }
    for (const Json &name : state["gone"])
        plans.erase(name.get<std::string>());
}

} // namespace

class LockStepTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sensorsShowThePosesOfTheirOwnState()
    {
        Served served(wall());
        Caller client(served.port());
        QVERIFY(client.welcome["agents"][0]["robot"]["wheelRadius"] == 1.0);
        QCOMPARE(client.verdictOn(request("configure", {{"sampleTime", 0.1}, {"stopTime", 2}})), "ack");
        Json state;
        for (int i = 1; i <= 20; ++i) {
            Json step = stepAt(2);
            step["id"] = i;
            state = client.ask(step);
            QVERIFY(state["id"] == i && state["finished"] == (i == 20));
            COMPARE_NEAR(real(state["time"]), 0.1 * i, 1e-9);
            const Json &sensors = state["sensors"]["Robot"];
            COMPARE_NEAR(real(sensors["scan"]["ranges"][90]), 20 - real(state["agents"][0]["x"]), 1e-4);
            COMPARE_NEAR(real(sensors["odom"]["x"]), real(state["agents"][0]["x"]), 1e-9);
        }
        QCOMPARE(real(state["agents"][0]["speed"]), 2.0);
        QVERIFY(client.next().is_null());
        QCOMPARE(served.finish().end(), fromSeconds(2));
    }

    void gnssScattersAsItSays()
    {
        const Served served(loadProject(example("snowy-campus/snowy-campus.twinlane")).runInputs({}),
                            {.sampleTime = fromSeconds(0.2)});
        Caller client(served.port());
        double squares = 0.0;
        for (int i = 0; i < 100; ++i) {
            Json state = client.ask(stepAt(0, "Rover"));
            const Json &fix = state["sensors"]["Rover"]["fix"];
            squares += std::pow(real(fix["x"]) - real(state["agents"][0]["x"]), 2);
            COMPARE_NEAR(real(fix["latitude"]), 62.24, 1e-3);
        }
        COMPARE_NEAR(std::sqrt(squares / 100), 0.5, 0.1);
    }

    void aVehicleGivenOnlyXYAndYawFollowsTheGround()
    {
        const Yard yard{.start =
                            startOf("R", lanePosition(-1, 10), 0) + startOf("B", lanePosition(-1, 50), 0),
                        .roads = replaced(Yard().roads, "</planView>",
                                          "</planView><elevationProfile><elevation s='0' a='0' b='0.1' c='0' "
                                          "d='0'/></elevationProfile>"),
                        .moreEntities = cube("B", 2)};
        const Served served(yard.load().runInputs({}), {.sampleTime = fromSeconds(0.1)});
        Caller client(served.port());
        Json pose{{"agent", "B"}, {"x", 51}, {"y", -1.75}, {"yaw", 0}};
        Json agent = client.ask(request("step", {{"poses", pose}}))["agents"][1];
        COMPARE_NEAR(real(agent["x"]), 51.0, 1e-9);
        COMPARE_NEAR(real(agent["z"]), 5.1, 1e-3);
        COMPARE_NEAR(real(agent["pitch"]), -std::atan(0.1), 1e-3);
        COMPARE_NEAR(real(agent["speed"]), 10.0, 1e-6);
        pose["z"] = 9;
        QCOMPARE(real(client.ask(request("step", {{"poses", pose}}))["agents"][1]["z"]), 9.0);
    }

    void aRecordedRunIsScrubbedAndSimulatedAgain()
    {
        const Project project = loadProject(example("wall/wall.twinlane"));
        Served served(project.runInputs({}));
        {
            Caller client(served.port());
            for (int i = 0; i < 600; ++i)
                client.ask(stepAt(std::sin(i / 50.0)));
            client.ask(request("end"));
        }
        const History live = served.finish();
        const Scratch scratch;
        const Path file = scratch / "live.tlrec";
        saveRecording(file, live, sourcesOf(project));
        const History opened = openRecording(file, Store()).history;
        QVERIFY(*feedOf(opened) == *feedOf(live) && feedOf(live)->size() == 600);
        QVERIFY(*scanAt(opened, AgentId(0), fromSeconds(3)) == *scanAt(live, AgentId(0), fromSeconds(3)));
        const QByteArray replayed = traceOf({"replay", file.c_str()});
        QVERIFY(replayed.contains("\n6,Robot"));
        QCOMPARE(traceOf({"run", project.mainFile.c_str(), "--inputs", file.c_str()}), replayed);
    }

    void schedulesAndTruncationsGiveTheSamePoses()
    {
        const RunInputs inputs = Yard{.parts = "",
                                      .start = startOf("R", worldPosition(100, -20), 0),
                                      .moreSettings = "<Traffic vehicles='14'/>"}
                                     .load()
                                     .runInputs({});
        const Served served(inputs, {.sampleTime = fromSeconds(0.5)});
        Caller controller(served.port());
        Caller observer(served.port(), {{"role", "observer"}});
        QCOMPARE(observer.verdictOn(request("subscribe", {{"traffic", "schedules"}})), "ack");
        Plans plans;
        std::size_t truncations = 0;
        for (int i = 0; i < 40; ++i) {
            const Json inTheWay{{"agent", "R"}, {"x", 100}, {"y", i % 20 < 10 ? -20 : -1.75}, {"yaw", 0}};
            const Json posed = controller.ask(request("step", {{"poses", inTheWay}}));
            const Json planned = observer.next();
            follow(plans, planned);
            truncations += planned["truncations"].size();
            QCOMPARE(planned["agents"].size(), 1);
            QCOMPARE(plans.size(), posed["agents"].size() - 1);
            for (const Json &agent : posed["agents"])
                QVERIFY(agent["name"] == "R" || plans.at(agent["name"]).at(posed["time"])["x"] == agent["x"]);
        }
        QVERIFY(truncations > 0);
    }

    void badRequestsChangeNothingAndSayWhy()
    {
        const Served served(wall());
        Caller client(served.port());
        QCOMPARE(client.verdictOn(stepAt(1, "Nobody")), "protocol.unknown-agent");
        QCOMPARE(client.verdictOn(stepAt(1e9)), "protocol.field");
        QCOMPARE(client.verdictOn(request("dance")), "protocol.unknown-type");
        QCOMPARE(client.verdictOn(Json::array()), "protocol.malformed");
        QCOMPARE(client.verdictOn(request("configure", {{"sampleTime", 0.015}})), "protocol.sample-time");
        QCOMPARE(client.verdictOn(request(
                     "configure", {{"priorities", {{"vehicles", -1}, {"scene", 0}, {"sensors", 1}}}})),
                 "ack");
        QCOMPARE(client.verdictOn(request("configure", {{"priorities", {{"vehicles", 1}}}})),
                 "protocol.priorities");
        QCOMPARE(client.verdictOn(request("configure", {{"priorities", {{"sensors", 0}}}})),
                 "protocol.priorities");
        QVERIFY(client.ask(request("state"))["time"] == 0.0);
        QVERIFY(Caller(served.port()).welcome["code"] == "protocol.taken");
        QVERIFY(Caller(served.port(), {{"protocol", 2}}).welcome["code"] == "protocol.version");
        QCOMPARE(Caller(served.port(), {{"role", "observer"}}).verdictOn(stepAt(1)), "protocol.role");
    }

    void anyFieldsGetExactlyOneReply()
    {
        const Served served(wall());
        Caller client(served.port());
        const std::vector<Json> values{nullptr,
                                       true,
                                       -1,
                                       0.02,
                                       1e300,
                                       "Robot",
                                       "",
                                       Json::array(),
                                       {1, 2},
                                       Json::object(),
                                       {{"agent", "Robot"}, {"x", 1}, {"y", 1}, {"yaw", 1}}};
        int id = 0;
        QVERIFY(rc::check([&] {
            Json message = request(*rc::gen::element("step", "command", "pose", "release", "viewpoint",
                                                     "configure", "subscribe", "state", "hello", "arm"),
                                   {{"id", ++id}});
            for (const char *field : {"agent", "linear", "x", "y", "yaw", "poses", "commands", "viewpoint",
                                      "sampleTime", "traffic", "priorities"}) {
                if (*rc::gen::inRange(0, 3) == 0)
                    message[field] = *rc::gen::elementOf(values);
            }
            RC_ASSERT(client.ask(message)["id"] == id);
        }));
    }

    void unrulyClientsAreDroppedAndOthersGoOn()
    {
        Served served(wall(), {.patience = 0.2});
        const auto lastWordTo = [&](const Json &hello, const std::string &line) {
            Caller client(served.port(), hello);
            client.socket.send(line);
            const Json error = client.next();
            return client.next().is_null() ? error.value("code", "") : "kept";
        };
        const Json observer{{"role", "observer"}};
        QCOMPARE(lastWordTo(nullptr, "GET / HTTP/1.1"), "protocol.malformed");
        QCOMPARE(lastWordTo(nullptr, stepAt(1).dump()), "protocol.hello");
        QCOMPARE(lastWordTo(observer, std::string(3'000'000, 'x')), "protocol.too-large");
        QCOMPARE(lastWordTo(observer, std::string(100'000, '[')), "protocol.too-large");
        QCOMPARE(lastWordTo(Json::object(), ""), "protocol.silent");
        QCOMPARE(Caller(served.port(), observer).verdictOn(request("state")), "state");
    }

    void aClientThatDoesNotReadIsDropped()
    {
        const Served served(
            Yard{.parts = "<Lidar beams='3600' layers='4' period='0.01' range='3'/>"}.load().runInputs({}));
        Caller slow(served.port(), {{"role", "observer"}});
        slow.ask(request("subscribe"));
        Caller controller(served.port());
        controller.ask(request("subscribe", {{"sensors", false}}));
        for (int i = 0; i < 400 && served.lastError().empty(); ++i)
            QCOMPARE(controller.verdictOn(request("step")), "state");
        QTRY_COMPARE(served.lastError(), "protocol.slow");
    }

    void otherMachinesNeedAToken()
    {
        QCOMPARE(
            refusalOf([] { const serve::Server server(wall(), {.address = "0.0.0.0", .token = "short"}); }),
            "serve.token");
        const Served served(wall(), {.token = "sixteen letters!"});
        QVERIFY(Caller(served.port()).welcome["code"] == "protocol.token");
        QVERIFY(Caller(served.port(), {{"token", "sixteen letters?"}}).welcome["code"] == "protocol.token");
        QVERIFY(Caller(served.port(), {{"token", "sixteen letters!"}}).welcome["type"] == "welcome");
    }
};

static const bool isRegistered = registered<LockStepTest>();

} // namespace twinlane::test

#include "LockStepTest.moc"
