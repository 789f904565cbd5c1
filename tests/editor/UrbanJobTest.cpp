#include "tests/editor/Placing.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

/// Whole scenarios, from File > New to a saved file, with the mouse and the keyboard alone.
class UrbanJobTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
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
    }
};

static const bool isRegistered = registered<UrbanJobTest>();

} // namespace twinlane::test

#include "UrbanJobTest.moc"
