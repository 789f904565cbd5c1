#include "core/authoring/Ways.h"
#include "editor/tools/Handles.h"
#include "tests/editor/Placing.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"
#include "viewer/timeline/Timeline.h"

namespace twinlane::test {

namespace {

std::vector<Handle> handlesNamed(User &user, const QString &editName)
{
    std::vector<Handle> handles =
        handlesOf(user.session().project(), user.playback(), user.session().selection().elements()).handles;
    std::erase_if(handles, [&](const Handle &handle) { return handle.editName != editName; });
    return handles;
}

double awayOf(User &user, const std::string &entity, double seconds, Vec2 point)
{
    return (user.sampleOf(entity, seconds).pose.position.xy() - point).length();
}

std::vector<double> timesOf(User &user)
{
    std::vector<double> times;
    for (const xml::Element &vertex : rootOf(user).descendants("Vertex"))
        times.push_back(std::stod(std::string(vertex.value("time"))));
    return times;
}

/// A pedestrian on the street's right sidewalk, selected, and seen from above.
bool startWalker(User &user, int minorVersion = 3)
{
    if (!startFrom(user, "Street", minorVersion))
        return false;
    user.press(Qt::Key_2);
    user.zoomTo({80, 0, 0});
    user.press(Qt::Key_P);
    User::click(&user.viewport(), user.pixelOf("1", -3, 70));
    return user.settle();
}

} // namespace

class WayTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRouteRefusesWhatItCannotReachAndTakesClicksBack()
    {
        User user;
        QVERIFY(startFrom(user, "Left turn"));
        user.press(Qt::Key_2);
        user.zoomTo({-20, 0, 0});
        user.press(Qt::Key_R);
        User::click(&user.viewport(), user.pixelOf("Ego"));
        User::click(&user.viewport(), user.pixelOf("2", -1, 142));
        QVERIFY(user.shows("o way leads"));
        User::click(&user.viewport(), user.pixelOf("3", 1, 145));
        user.press(Qt::Key_Backspace);
        QCOMPARE(user.session().undoStack().count(), 0);
        User::click(&user.viewport(), user.pixelOf("2", 1, 142));
        user.press(Qt::Key_Return);
        QVERIFY(user.settle());
        QCOMPARE(rootOf(user).descendants("Route").size(), 2U); // It has replaced the ego's.
        QVERIFY(user.sampleOf("Ego", 12).pose.position.y < -15);
    }

    void anOpenedRouteHasHandlesAndItsStartGoesWithTheEntity()
    {
        User user(example("../templates/left-turn.xosc").lexically_normal());
        QVERIFY(user.settle());
        user.press(Qt::Key_2);
        user.press(Qt::Key_F, Qt::ShiftModifier);
        User::wheel(&user.viewport(), user.viewport().rect().center(), 3);
        user.clickRow("Outline", "Ego");
        const std::vector<Handle> handles = handlesNamed(user, "Move a waypoint");
        QCOMPARE(handles.size(), 1U);
        User::drag(&user.viewport(), pixelAt(user, handles.front().place), user.pixelOf("2", 1, 120));
        QVERIFY(user.settle());
        QVERIFY(user.sampleOf("Ego", 12).pose.position.y < -15);

        User::drag(&user.viewport(), user.pixelOf("Ego"), user.pixelOf("1", -1, 85));
        QVERIFY(user.settle());
        const double s = user.sampleOf("Ego", 0).place.s;
        QVERIFY(s < 90);
        COMPARE_NEAR(
            std::stod(std::string(
                rootOf(user).descendants("Route").front().descendants("LanePosition").front().value("s"))),
            s, 1e-3);
    }

    void aTrajectoryIsClickedAndItsPointsAndTimesAreDragged()
    {
        User user;
        QVERIFY(startWalker(user));
        user.press(Qt::Key_J);
        for (const Vec3 point : {Vec3{77, -7, 0}, {77, 7, 0}, {84, 7, 0}, {84, 7, 0}})
            User::click(&user.viewport(), pixelAt(user, point));
        QVERIFY(user.settle());
        const std::vector<double> drawn = timesOf(user);
        QCOMPARE(drawn.size(), 4U);
        COMPARE_NEAR(drawn[2], 21 / (5 / 3.6), 0.3);
        QVERIFY(awayOf(user, "Pedestrian", drawn[2], {77, 7}) < 0.2);

        User::drag(&user.viewport(), pixelAt(user, {77, 7, 0}), pixelAt(user, {80, 12, 0}));
        QVERIFY(user.settle());
        QVERIFY(awayOf(user, "Pedestrian", drawn[2], {80, 12}) < 0.3);

        // Pulling a time's handle away from its point makes it later, and those after it too.
        const Vec3 point = handlesNamed(user, "Move a trajectory's point").at(0).place;
        const Vec3 tip = handlesNamed(user, "Change a trajectory's time").at(0).place;
        User::drag(&user.viewport(), pixelAt(user, tip), pixelAt(user, lerp(point, tip, 1.4)));
        QVERIFY(user.settle());
        const std::vector<double> later = timesOf(user);
        QVERIFY(later[1] > drawn[1] + 2);
        COMPARE_NEAR(later[3] - later[1], drawn[3] - drawn[1], 1e-6);
        QVERIFY(awayOf(user, "Pedestrian", later[1], point.xy()) < 0.05);
        QCOMPARE(user.session().undoStack().count(), 4);
    }

    void aFreehandStrokeBeginsAtThePlayheadInAnyVersion_data()
    {
        QTest::addColumn<int>("minorVersion");
        QTest::newRow("1.0") << 0;
        QTest::newRow("1.2") << 2;
    }

    void aFreehandStrokeBeginsAtThePlayheadInAnyVersion()
    {
        QFETCH(const int, minorVersion);
        const Scratch scratch;
        User user;
        QVERIFY(startWalker(user, minorVersion));
        user.goTo(4);
        const Vec3 from = user.sampleOf("Pedestrian", 4).pose.position;
        for (const double y : {-15.0, 7.0}) { // The second takes the place of the first.
            user.press(Qt::Key_J);
            user.clickButton("Shape only");
            User::drag(&user.viewport(), user.pixelOf("Pedestrian"), pixelAt(user, {from.x, y, 0}));
            user.press(Qt::Key_Return);
            QVERIFY(user.settle());
        }
        QCOMPARE(rootOf(user).descendants("Vertex").size(), 2U); // A straight stroke needs no more.
        QVERIFY(awayOf(user, "Pedestrian", 4, from.xy()) < 0.05);
        QVERIFY(awayOf(user, "Pedestrian", 9, {from.x, from.y + 25 / 3.6}) < 0.3);
        QCOMPARE(faultsOnceSaved(user, scratch), "");
    }

    void anOpenedTrajectoryHasHandles()
    {
        User user(example("crossing/crossing.xosc"));
        QVERIFY(user.settle());
        const std::string walker = user.session().project().scenario->entities.at(1).name;
        user.clickRow("Outline", QString::fromStdString(walker));
        user.press(Qt::Key_2);
        user.press(Qt::Key_F);
        const Vec3 end = handlesNamed(user, "Move a trajectory's point").at(0).place;
        user.zoomTo(end);
        User::drag(&user.viewport(), pixelAt(user, end), user.pixelOf("1", 2, 130));
        QVERIFY(user.settle());
        const xml::Element moved = rootOf(user).descendants("Vertex").at(1).child("Position").firstChild();
        QCOMPARE(moved.name(), "LanePosition");
        COMPARE_NEAR(std::stod(std::string(moved.value("s"))), 130, 0.3);
    }

    void aRecordedTrajectoryHasHandlesOnlyWithItsAction()
    {
        std::string vertices;
        for (int i = 0; i < 30; ++i)
            vertices += "<Vertex time='" + std::to_string(i) + "'><Position>" + lanePosition(-1, 12 + 2 * i)
                        + "</Position></Vertex>";
        const std::string follow =
            "<PrivateAction><RoutingAction><FollowTrajectoryAction><TrajectoryRef>"
            "<Trajectory name='Way' closed='false'><Shape><Polyline>"
            + vertices
            + "</Polyline></Shape></Trajectory></TrajectoryRef><TimeReference><None/></TimeReference>"
              "<TrajectoryFollowingMode followingMode='position'/></FollowTrajectoryAction></RoutingAction>"
              "</PrivateAction>";
        const Sample sample{.stories =
                                story(group("A", storyEvent("Go", follow, atTime("greaterOrEqual", 0))))};
        const Scratch scratch;
        writeFile(scratch / "road.xodr", openDrive(sample.roads));
        writeFile(scratch / "way.xosc", sample.text());
        User user(scratch / "way.xosc");
        QVERIFY(user.settle());
        user.clickRow("Outline", "A");
        QVERIFY(handlesNamed(user, "Move a trajectory's point").empty());
        user.session().selection().set({user.widget<Timeline>()->tracks().front().bars.at(0).element});
        QCOMPARE(handlesNamed(user, "Move a trajectory's point").size(), 29U); // The first is under A.
    }

    void aFreeEntityIsDraggedFreely()
    {
        User user;
        QVERIFY(startFrom(user, "Street"));
        user.press(Qt::Key_2);
        user.zoomTo({80, 0, 0});
        user.press(Qt::Key_X);
        chooseModel(user, "Container");
        user.clickButton("Free");
        User::click(&user.viewport(), pixelAt(user, {70, -14, 0}));
        QVERIFY(user.settle());
        User::drag(&user.viewport(), pixelAt(user, {71, -14, 0}), pixelAt(user, {81, -1, 0}));
        QVERIFY(user.settle());
        QVERIFY(awayOf(user, "Container", 0, {80, -1}) < 0.3);
        QCOMPARE(rootOf(user).descendants("WorldPosition").size(), 1U);
    }
};

static const bool isRegistered = registered<WayTest>();

} // namespace twinlane::test

#include "WayTest.moc"
