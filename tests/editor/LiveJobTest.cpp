#include "core/history/RobotQueries.h"
#include "editor/live/LivePanel.h"
#include "tests/editor/User.h"
#include "tests/support/Served.h"
#include "tests/support/Suite.h"

#include <QTreeWidget>

namespace twinlane::test {

namespace {

void typeInto(User &user, const QString &name, const QString &text)
{
    auto *field = user.widget<QuantityField>(name);
    User::click(field);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

const LiveLink &linkOf(User &user)
{
    return user.window.findChild<LivePanel *>()->link();
}

serve::TwinStatus twinOf(User &user)
{
    return linkOf(user).status().twin.value_or(serve::TwinStatus());
}

constexpr int patience = 60'000;
constexpr AgentId rover(0);

} // namespace

class LiveJobTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theSnowyCampusShowsTheRobotItsLidarTheGhostAndTheDelays()
    {
        User user;
        user.clickButton("Snowy campus");
        QVERIFY(user.settle());
        QVERIFY(user.pixelsLike(0xff7a1a) > 300); // The lidar's points.
        user.clickTab("Live");
        typeInto(user, "Port", "0");
        typeInto(user, "Stand", "0.5");
        typeInto(user, "Drive", "60");
        user.clickButton("Start");
        QTRY_VERIFY_WITH_TIMEOUT(twinOf(user).isReady(), patience);
        QCOMPARE(twinOf(user).realSpeed, 0.0);
        user.clickButton("Arm");

        // The crate exists only in the simulation, and stops both.
        QTRY_VERIFY_WITH_TIMEOUT(twinOf(user).isBlocked && twinOf(user).realSpeed == 0.0
                                     && twinOf(user).twinSpeed == 0.0,
                                 patience);
        QVERIFY(user.shows("The emergency stop holds both twins"));
        User::click(user.window.findChild<QWidget *>("stop"));
        QTRY_VERIFY(user.shows("Stopped by hand"));
        user.clickButton("End");
        QTRY_VERIFY_WITH_TIMEOUT(!linkOf(user).isRunning() && user.shows("The live run ended"), patience);

        const History history = user.playback().history();
        QVERIFY(history.collisions().empty());
        const Vec3 start = history.sampleAt(rover, {}).pose.position;
        QVERIFY(
            (ghostAt(history, rover, history.end()).value_or(Ghost{{start}}).pose.position - start).length()
            > 8);
        const QTreeWidget *delays = user.widget<QTreeWidget>("Delays");
        QTRY_VERIFY(delays->topLevelItem(2)->text(1).toDouble() > 0
                    && delays->topLevelItem(3)->text(1).toDouble() > 0);

        auto *chart = user.widget<CurveChart>("Gap to the real robot");
        QVERIFY(std::ranges::any_of(chart->curves().front().own,
                                    [](const Measurement &gap) { return gap.value > 0.01; }));
        User::drag(chart, {chart->width() - 20, 60}, {chart->width() / 2 + 40, 60});
        QVERIFY(user.seconds() > 1 && user.playback().time() < history.end() - fromSeconds(1));
        QCOMPARE(realRobotsOf(user.playback()).size(), 1);

        user.willType("Here");
        user.press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(user.settleDialogs() && user.settle());
        QVERIFY(user.playback().history().chunks() == history.chunks()); // A bookmark does not cost the run.
    }

    void aClientStepsTheWindowAndSetsItsViewpoint()
    {
        User user(example("cut-in/cut-in.twinlane"));
        QVERIFY(user.settle());
        user.find("Live Tab");
        typeInto(user, "Port", "0");
        typeInto(user, "Sample time", "0.1");
        typeInto(user, "Pace", "0");
        user.clickButton("Start");
        const std::uint16_t port = linkOf(user).settings().server.port;
        Caller unruly(port, nullptr);
        unruly.socket.send("no JSON");
        Caller client(port, {{"name", "<b>mine</b>"}});
        for (int i = 0; i < 10; ++i)
            client.ask({{"type", "step"},
                        {"viewpoint", {{"x", 5}, {"y", -20}, {"z", 10}, {"yaw", 1}, {"pitch", 0.3}}}});
        QTRY_COMPARE(user.seconds(), 1.0);
        QTRY_VERIFY(user.shows("<b>mine</b>")
                    && (user.viewport().camera().pose().position - Vec3{5, -20, 10}).length() < 1e-6);
        client.ask({{"type", "end"}});
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("The live run ended at 1"), patience);
    }

    void aStandInThatCannotJoinSaysWhy()
    {
        User user(example("wall/wall.twinlane"));
        QVERIFY(user.settle());
        LiveLink link(user.session());
        QString told;
        connect(&link, &LiveLink::changed, &link, [&] { told = link.trouble(); });
        link.start({{.port = 0}, bridge::LocalStandIn::Options()}); // In lock-step there is no twin to join.
        QTRY_VERIFY_WITH_TIMEOUT(told.contains("needs a live twin"), patience);
        link.end();
        QTRY_VERIFY_WITH_TIMEOUT(!link.isRunning() && told.isEmpty(), patience);
    }

    void aRobotIsPlacedAndItsProfileEdited()
    {
        User user(example("crossing/crossing.xosc"));
        QVERIFY(user.settle());
        const LanePlace ego = user.sampleOf("Ego", 0).place;
        user.find("Add: Robot");
        User::click(&user.viewport(),
                    user.pixelOf(user.session().project().network->road(ego.road).id, 1, ego.s + 15));
        QVERIFY(user.settle());
        QCOMPARE(user.selectedName(), "Robot");
        user.enter("Top speed", "0.5");
        user.enter("Beams", "19");
        QVERIFY(user.settle());
        QCOMPARE(user.sampleOf("Robot", 3).speed, 0.5);
        QCOMPARE(scanAt(user.playback().history(), user.sampleOf("Robot", 0).id, {})->beams(), 19);
        user.enter("Name", "Rover");
        QVERIFY(user.settle());
        QCOMPARE(user.sampleOf("Rover", 3).speed, 0.5);
        for (int i = 0; i < 4; ++i)
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.settle() && !user.session().project().runProfiles
                && !user.session().project().scenario->findEntity("Robot"));
    }
};

static const bool isRegistered = registered<LiveJobTest>();

} // namespace twinlane::test

#include "LiveJobTest.moc"
