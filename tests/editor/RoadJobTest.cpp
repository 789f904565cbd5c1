#include "core/road/CrossSection.h"
#include "tests/editor/Surveyor.h"
#include "tests/support/Roadworks.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/TrafficAudit.h"
#include "viewer/scene/Viewport.h"

namespace twinlane::test {

namespace {

const Project &projectOf(User &user)
{
    return user.session().project();
}

bool anyYields(const History &history)
{
    return std::ranges::any_of(history.traffic()->streets->corridors, [](const Corridor &corridor) {
        return corridor.precedence == Precedence::Yield;
    });
}

int visitsTo(const History &history, const Road &road)
{
    return static_cast<int>(passings(history, road.id, road.length / 2).size());
}

} // namespace

class RoadJobTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    /// An action is a click, a double-click, a shortcut, or a value that is typed into its field.
    void aCrossingWithTrafficTakesNineActionsAndThenGrows()
    {
        User user;
        QVERIFY(startMap(user, "Blank map"));              // 1 to 3: Ctrl+N, the card, Enter.
        QVERIFY(drawThrough(user, {{-170, 0}, {100, 0}})); // 4, 5
        QVERIFY(drawThrough(user, {{0, -90}, {0, 90}}));   // 6, 7
        user.press(Qt::Key_T);                             // 8
        user.enter("Vehicles", "20");                      // 9
        QVERIFY(user.settle());
        QVERIFY(user.session().storage().needsHome(projectOf(user)));
        QCOMPARE(projectOf(user).network->map().junctions.size(), 1U);
        QVERIFY(anyYields(user.playback().history()));
        QVERIFY(visitsTo(user.playback().history(), roadAt(projectOf(user), {0, 50})) > 10);
        QCOMPARE(faultOf(user.playback().history()), "");

        user.clickButton("Select");
        clickAt(user, {0, 0});
        user.clickButton("Use Traffic Lights");
        QVERIFY(user.settle());
        const auto [entries, offences] = entriesAndOffences(user.playback().history());
        QVERIFY(entries > 20);
        QCOMPARE(offences, 0);

        clickAt(user, {-40, 0});
        user.clickButton("Left-Turn Pocket");
        QVERIFY(user.settle());
        QCOMPARE(std::ranges::count_if(roadAt(projectOf(user), {-40, 0}).sections.back().right,
                                       &Lane::carriesCars),
                 2);

        user.press(Qt::Key_C);
        dragOver(user, {60, 0}, {60, 16});
        QVERIFY(user.settle());
        QCOMPARE(projectOf(user).network->map().junctions.size(), 3U);

        user.press(Qt::Key_N);
        user.clickButton("Bridge");
        QVERIFY(drawThrough(user, {{-120, -90}, {-120, 90}}));
        QCOMPARE(projectOf(user).network->map().junctions.size(), 3U);
        COMPARE_NEAR(projectOf(user).network->index().locate({-120, 0}, {.z = 6.0})->surface.z, 6.0, 0.01);
        QCOMPARE(mapFaultsOf(projectOf(user), Severity::Warning), QString());
        QCOMPARE(mapSchemaErrors(projectOf(user)), QString());
        QCOMPARE(faultOf(user.playback().history()), "");

        while (user.session().undoStack().canUndo())
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(projectOf(user).network->roads().empty());
    }

    void town03TakesAWiderLaneAndANewRoad()
    {
        if (corpus("roads").empty())
            QSKIP("It needs the corpus.");
        const Scratch scratch;
        writeFile(scratch / "Town03.xodr", readFile(corpus("roads/carla/Town03.xodr")));
        User user(scratch / "Town03.xodr");
        QVERIFY(user.settle());
        const Project before = projectOf(user);
        // The long road along the map's southern edge.
        const auto isLong = [](const Road &road) {
            return road.junction.empty() && road.length > 60 && road.sections.size() == 1
                   && road.sections[0].lane(-1) && road.sections[0].lane(-1)->carriesCars();
        };
        const Road &road = *std::ranges::min_element(before.network->roads(), {}, [&](const Road &each) {
            return isLong(each) ? each.referenceAt(each.length / 2).position.y : infinity;
        });
        const Vec3 middle = CrossSection(road, road.length / 2).planePoint(0.0);

        user.press(Qt::Key_2);
        user.zoomTo(middle);
        user.press(Qt::Key_L);
        User::click(&user.viewport(), user.pixelOf(road.id, -1, road.length / 2));
        user.enter("Width", "4.2");
        QVERIFY(user.settle());
        const xml::Element lane = before.documents.root(before.roadFile)
                                      .child("road", "id", road.id)
                                      .descendants("right")
                                      .front()
                                      .child("lane", "id", "-1");
        const xml::Splice difference = xml::difference(mapTextOf(before), mapTextOf(projectOf(user))).at(0);
        QVERIFY(difference.offset > lane.begin() && difference.offset + difference.length < lane.end());

        user.press(Qt::Key_N);
        clickAt(user, middle.xy());

        hoverAt(user, middle.xy() + Vec2{0, -15});
        QTest::keyClicks(&user.viewport(), "4");
        QTest::keyClicks(QApplication::focusWidget(), "0");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Return);
        user.press(Qt::Key_T);
        user.enter("Vehicles", "150");
        QVERIFY(user.settle());
        QCOMPARE(projectOf(user).network->map().junctions.size(), before.network->map().junctions.size() + 1);
        QCOMPARE(mapFaultsOf(projectOf(user)).count('\n'), mapFaultsOf(before).count('\n'));
        const Road &added = roadAt(projectOf(user), middle.xy() + Vec2{0, -35});
        COMPARE_NEAR(added.referenceAt(added.length).position.y, middle.y - 40, 6.0);
        QVERIFY(visitsTo(user.playback().history(), added) > 3);
    }

    void anExtractIsImportedWithItsCreditAndAListOfWhatIsLeftOut()
    {
        if (corpus("osm").empty())
            QSKIP("It needs the corpus.");
        User user;
        QVERIFY(startMap(user, "OpenStreetMap…", [&] {
            user.willChooseFile(corpus("osm/northgate_dual_carriageway.osm"));
            user.willAnswer("Right");
            user.willAnswer("OK");
        }));
        QVERIFY2(user.lastMessage.contains("footway"), qPrintable(user.lastMessage));
        QVERIFY(user.shows("OpenStreetMap contributors"));
        // No road between two junctions is a stub.
        for (const Road &road : projectOf(user).network->roads()) {
            if (road.predecessor.kind == RoadLink::Kind::Junction
                && road.successor.kind == RoadLink::Kind::Junction)
                QVERIFY2(road.length > 1.9, road.id.c_str());
        }
    }

    void aGridCityIsGeneratedAndSaved()
    {
        const Scratch scratch;
        User user;
        QVERIFY(startMap(user, "Grid city…", [&] { user.willAccept(); }));
        user.willChooseFile(scratch / "city.xodr");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settle());
        QCOMPARE(loadProject(scratch / "city.xodr").network->map().junctions.size(), 12U);
    }
};

static const bool isRegistered = registered<RoadJobTest>();

} // namespace twinlane::test

#include "RoadJobTest.moc"
