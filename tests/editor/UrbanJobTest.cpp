#include "tests/editor/Placing.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

/// Whole scenarios, from File > New to a saved file, with the mouse and the keyboard alone.
class UrbanJobTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aChildStepsOutFromBehindAParkedVanToMeetTheEgo_data()
    {
        QTest::addColumn<int>("minorVersion");
        QTest::newRow("1.3") << 3;
        QTest::newRow("1.0") << 0;
    }

    void aChildStepsOutFromBehindAParkedVanToMeetTheEgo()
    {
        QFETCH(const int, minorVersion);
        const Scratch scratch;
        User user;
        QVERIFY(startFrom(user, "Street", minorVersion));
        user.press(Qt::Key_2);
        user.press(Qt::Key_V);
        User::click(&user.viewport(), user.pixelOf("1", -1, 35));
        user.enter("Name", "Ego");
        user.enter("Speed", "30 km/h");
        QVERIFY(user.settle());
        user.clickButton("Vehicle");
        chooseModel(user, "Van");
        User::click(&user.viewport(), user.pixelOf("1", -2, 85));
        QVERIFY(user.settle());
        user.clickButton("Pedestrian");
        chooseModel(user, "Child");
        User::click(&user.viewport(), user.pixelOf("1", -3, 91));
        QVERIFY(user.settle());
        user.clickButton("Meet");
        User::click(&user.viewport(), user.pixelOf("Ego"));
        User::click(&user.viewport(), user.pixelOf("1", -1, 91));
        QVERIFY(user.settle());
        QCOMPARE(rootOf(user).descendants("SynchronizeAction").size(), 1U);

        // They meet at that place whatever the ego's speed, and the van hides the child until shortly before.
        user.clickRow("Outline", "Ego");
        for (const double kph : {30.0, 20.0}) {
            user.enter("Speed", QString::number(kph));
            QVERIFY(user.settle());
            const std::vector<Collision> collisions = user.playback().history().collisions();
            QCOMPARE(collisions.size(), 1U);
            const double seconds = toSeconds(collisions.front().time);
            COMPARE_NEAR(seconds, (91 - 35 - 3.6) / (kph / 3.6), 0.15);
            const AgentSample child = user.sampleOf("Child", seconds);
            COMPARE_NEAR(child.pose.position.x, 91, 0.3);
            COMPARE_NEAR(child.pose.position.y, user.sampleOf("Ego", 0).pose.position.y, 0.3);
            COMPARE_NEAR(child.speed, 5 / 3.6, 0.15);
            QVERIFY(user.sampleOf("Child", seconds - 2).pose.position.y
                    < user.sampleOf("Van", seconds).pose.position.y + 1);
            QVERIFY(user.sampleOf("Van", seconds).pose == user.sampleOf("Van", 0).pose);
        }
        QCOMPARE(faultsOnceSaved(user, scratch), "");
    }

    void aLeftTurnAcrossOncomingTrafficByRoutes()
    {
        const Scratch scratch;
        User user;
        QVERIFY(startFrom(user, "Crossroads"));
        user.press(Qt::Key_2);
        user.press(Qt::Key_V);
        User::click(&user.viewport(), user.pixelOf("1", -1, 125));
        user.enter("Name", "Ego");
        user.enter("Speed", "25 km/h");
        QVERIFY(user.settle());
        user.clickButton("Route");
        User::click(&user.viewport(), user.pixelOf("4", 1, 138));
        user.press(Qt::Key_Return);
        QVERIFY(user.settle());

        user.press(Qt::Key_V);
        User::click(&user.viewport(), user.pixelOf("3", -1, 140));
        user.enter("Name", "Oncoming");
        user.enter("Speed", "50 km/h");
        user.enter("Position s", "60");
        QVERIFY(user.settle());
        user.clickButton("Route");
        User::click(&user.viewport(), user.pixelOf("1", 1, 135));
        User::click(&user.viewport(), user.pixelOf("1", 1, 135));
        QVERIFY(user.settle());

        // The ego gets across the oncoming lane just before the other comes.
        const RoadNetwork &network = *user.session().project().network;
        QCOMPARE(rootOf(user).descendants("Route").size(), 2U);
        QCOMPARE(network.road(user.sampleOf("Ego", 12).place.road).id, "4");
        QCOMPARE(network.road(user.sampleOf("Oncoming", 12).place.road).id, "1");
        QVERIFY(user.sampleOf("Ego", 6.5).pose.position.y > 4
                && user.sampleOf("Oncoming", 6.5).pose.position.x > 5);
        QVERIFY(user.playback().history().collisions().empty());
        QCOMPARE(faultsOnceSaved(user, scratch), "");

        // And a meeting turns the near miss into a crash.
        user.clickButton("Meet");
        User::click(&user.viewport(), user.pixelOf("Ego"));
        User::click(&user.viewport(), pixelAt(user, {0.5, 1.5, 0}));
        QVERIFY(user.settle());
        QCOMPARE(user.playback().history().collisions().size(), 1U);
    }
};

static const bool isRegistered = registered<UrbanJobTest>();

} // namespace twinlane::test

#include "UrbanJobTest.moc"
