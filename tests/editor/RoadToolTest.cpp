#include "core/road/CrossSection.h"
#include "editor/roads/CrossSectionView.h"
#include "editor/roads/ProfilePlot.h"
#include "editor/roads/TracingImage.h"
#include "tests/editor/Surveyor.h"
#include "tests/support/Roadworks.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "viewer/scene/Viewport.h"

#include <QTabBar>
#include <QTreeWidget>

namespace twinlane::test {

namespace {

const Project &projectOf(User &user)
{
    return user.session().project();
}

} // namespace

class RoadToolTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aShapeThatCannotBeBuiltShowsRedWithItsReason()
    {
        User user;
        QVERIFY(startMap(user, "Blank map"));
        QVERIFY(drawThrough(user, {{-100, 0}, {100, 0}}));
        const std::string before = mapTextOf(projectOf(user));
        clickAt(user, {-130, 9});
        hoverAt(user, {130, 9});
        QVERIFY(user.shows("overlaps road 1"));
        QVERIFY(QTest::qWaitFor([&] { return user.pixelsLike(0xff5a52) > 20; }));
        QVERIFY(drawThrough(user, {{130, 9}}));
        QCOMPARE(mapTextOf(projectOf(user)), before);
    }

    void streetsAreDraggedReshapedSplitJoinedCopiedAndDeleted()
    {
        User user;
        QVERIFY(drawCrossing(user));
        clickAt(user, {0, 70});
        clickAt(user, {0, 70});
        QCOMPARE(user.session().selection().elements().size(), 2U);
        dragOver(user, {0, 70}, {40, 70});
        COMPARE_NEAR(roadAt(projectOf(user), {-50, 0}).length, 130.5, 1.5);

        clickAt(user, {-80, 0});
        dragOver(user, {-100, 0}, {-130, 40});
        COMPARE_NEAR((roadAt(projectOf(user), {-120, 37}).referenceAt(0).position - Vec2{-130, 40}).length(),
                     0.0, 1.5);
        user.press(Qt::Key_Z, Qt::ControlModifier);

        user.press(Qt::Key_K);
        clickAt(user, {-50, 0});
        QCOMPARE(ordinaryRoadsOf(projectOf(user)), 5U);
        clickAt(user, {-85, 0}, Qt::ShiftModifier);
        user.clickButton("Join Roads");
        QCOMPARE(ordinaryRoadsOf(projectOf(user)), 4U);

        user.press(Qt::Key_C, Qt::ControlModifier);
        user.press(Qt::Key_V, Qt::ControlModifier);
        clickAt(user, {-80, -60});
        QCOMPARE(ordinaryRoadsOf(projectOf(user)), 5U);
        user.press(Qt::Key_Delete);
        QCOMPARE(ordinaryRoadsOf(projectOf(user)), 4U);
        QCOMPARE(mapFaultsOf(projectOf(user), Severity::Warning), QString());
    }

    void lanesAreEditedInTheViewportTheCrossSectionAndTheInspector()
    {
        User user;
        QVERIFY(drawCrossing(user));
        user.zoomTo({50, 0, 0});
        const auto widthOfLane = [&](int lane) {
            return CrossSection(roadAt(projectOf(user), {50, 0}), 40).span(lane).width();
        };
        user.press(Qt::Key_L);
        dragOver(user, {50, -3.5}, {50, -4.5});
        COMPARE_NEAR(widthOfLane(-1), 4.5, 0.2);

        auto *section = user.widget<CrossSectionView>();
        User::drag(section, QPointF(section->xOf(3.5), 60).toPoint(),
                   QPointF(section->xOf(3.0), 60).toPoint());
        COMPARE_NEAR(widthOfLane(1), 3.0, 0.1);
        user.clickButton("Add Lane on Right");
        QCOMPARE(roadAt(projectOf(user), {50, 0}).sections[0].left.size(), 3U);
        user.enter("Speed limit", "30");
        COMPARE_NEAR(roadAt(projectOf(user), {50, 0}).sections[0].lane(2)->speedLimits.at(0).max, 30 / 3.6,
                     0.01);
        user.clickButton("Taper at Start");
        COMPARE_NEAR(CrossSection(roadAt(projectOf(user), {50, 0}), roadAt(projectOf(user), {50, 0}).length)
                         .span(2)
                         .width(),
                     0.0, 1e-6);
        user.press(Qt::Key_Delete);
        QCOMPARE(roadAt(projectOf(user), {50, 0}).sections[0].left.size(), 2U);
        QCOMPARE(mapFaultsOf(projectOf(user), Severity::Warning), QString());
    }

    void elevationAndBankingHaveHandles()
    {
        User user;
        QVERIFY(drawCrossing(user));
        clickAt(user, {30, 0});
        for (const auto &[name, value, profile] :
             {std::tuple("Elevation", 4.0, &Road::elevation), {"Banking", 0.05, &Road::superelevation}}) {
            auto *plot = user.widget<ProfilePlot>(name);
            User::drag(plot, plot->pixelOf(45, 0).toPoint(), plot->pixelOf(45, value).toPoint());
            COMPARE_NEAR((roadAt(projectOf(user), {50, 0}).*profile).value(45), value, value / 10);
            COMPARE_NEAR((roadAt(projectOf(user), {50, 0}).*profile).value(0), 0.0, 1e-9);
            User::click(plot, plot->pixelOf(45, value).toPoint(), {}, Qt::RightButton);
            COMPARE_NEAR((roadAt(projectOf(user), {50, 0}).*profile).value(45), 0.0, 1e-6);
        }
    }

    void aTurnIsForbiddenAndAllowedByClickingLanes()
    {
        User user;
        QVERIFY(drawCrossing(user));
        user.zoomTo({});
        const std::size_t roads = projectOf(user).network->roads().size();
        user.press(Qt::Key_U);
        clickAt(user, {-18, -1.7});
        clickAt(user, {1.7, 18});
        QCOMPARE(projectOf(user).network->roads().size(), roads - 1);
        clickAt(user, {1.7, 18});
        QCOMPARE(projectOf(user).network->roads().size(), roads);
    }

    void signsAndObjectsArePlacedMovedAndMeasured()
    {
        User user;
        QVERIFY(drawCrossing(user));
        user.zoomTo({50, 0, 0});
        const auto east = [&]() -> const Road & { return roadAt(projectOf(user), {50, 0}); };
        user.press(Qt::Key_G);
        clickAt(user, {50, -5});
        QCOMPARE(east().signals.back().type, "274");
        chooseFromList(user, "Signs and objects", "Parking spaces");
        dragOver(user, {35, 8}, {60, 8});
        QCOMPARE(east().objects.back().repeats.size(), 1U);
        chooseFromList(user, "Signs and objects", "Building");
        QVERIFY(drawThrough(user, {{40, -9}, {55, -18}}));
        QCOMPARE(east().objects.back().outlines.at(0).corners.size(), 4U);

        user.press(Qt::Key_S);
        dragOver(user, {50, -5}, {60, -5});
        COMPARE_NEAR(east().signals.back().s, 50.5, 0.5);
        user.press(Qt::Key_E);
        clickAt(user, {30, -3.4});
        hoverAt(user, {30, 3.4});
        QVERIFY(user.shows("7.00 m"));
        QCOMPARE(mapSchemaErrors(projectOf(user)), QString());
    }

    void anImageLiesUnderTheRoadsAndCanBeMoved()
    {
        const Scratch scratch;
        QImage plan(64, 32, QImage::Format_RGB32);
        plan.fill(0xff00ff);
        QVERIFY(plan.save((scratch / "plan.png").c_str()));
        User user;
        QVERIFY(drawCrossing(user));
        user.willChooseFile(scratch / "plan.png");
        user.find("Trace over");
        QVERIFY(user.settle());
        user.enter("Opacity", "1");
        QVERIFY(QTest::qWaitFor([&] { return user.pixelsLike(0xff00ff) > 2000; }));
        dragOver(user, user.viewport().camera().target.xy(), {30, 20});
        COMPARE_NEAR(std::stod(std::string(tracingImageOf(projectOf(user)).value("x"))), 30.0, 1.0);
        user.press(Qt::Key_Delete);
        QVERIFY(!tracingImageOf(projectOf(user)));
    }

    void aProblemIsFlownToAndFixedAndTheFixUndone()
    {
        const Scratch scratch;
        const std::string broken =
            replaced(mapTextOf(drawnCrossing()), R"(x="0" y="-100")", R"(x="0.4" y="-100")");
        writeFile(scratch / "map.xodr", broken);
        User user(scratch / "map.xodr");
        QVERIFY(QTest::qWaitFor([&] { return user.session().problems().find("check.lane-gap") != nullptr; }));
        auto *tabs = user.widget<QTabBar>();
        User::click(tabs, tabs->tabRect(tabs->count() - 1).center());
        auto *list = user.widget<QTreeWidget>("Problems");
        User::click(list->viewport(), list->visualRect(list->model()->index(0, 2)).center());
        QVERIFY(user.viewport().camera().span < 120);
        QVERIFY(QTest::qWaitFor([&] { return list->topLevelItemCount() == 0; }));
        QCOMPARE(mapFaultsOf(projectOf(user)), QString());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(mapTextOf(projectOf(user)), broken);
    }

    void allProblemsOfAKindAreFixedInOneStep()
    {
        const Scratch scratch;
        const QString absent =
            R"(<link><predecessor elementType="road" elementId="99" contactPoint="end"/></link>)";
        Project roads = emptyRoads();
        for (int i = 0; i < 3; ++i)
            roads = drawn(roads, sketchOf({{0, 50.0 * i}, {100, 50.0 * i}}));
        writeFile(scratch / "map.xodr", QString::fromStdString(mapTextOf(roads))
                                            .replace("<planView>", absent + "<planView>")
                                            .toStdString());
        User user(scratch / "map.xodr");
        QVERIFY(user.settle());
        auto *tabs = user.widget<QTabBar>();
        User::click(tabs, tabs->tabRect(tabs->count() - 1).center());
        auto *list = user.widget<QTreeWidget>("Problems");
        const QPoint first = list->visualRect(list->model()->index(0, 0)).center();
        User::click(list->viewport(), first);
        user.willChooseFromMenu("Fix All of This Kind (3)");
        QContextMenuEvent menu(QContextMenuEvent::Mouse, first, list->viewport()->mapToGlobal(first));
        QApplication::sendEvent(list->viewport(), &menu);
        QVERIFY(user.settleDialogs());
        QVERIFY(projectOf(user).roadProblems.list().empty());
        QCOMPARE(user.session().undoStack().count(), 1);
    }

    void whatCannotFollowADeletedRoadIsListed()
    {
        User user;
        QVERIFY(drawCrossing(user));
        user.press(Qt::Key_V);
        QCOMPARE(user.session().workspace(), Workspace::Scenario);
        clickAt(user, {50, -1.7});
        QVERIFY(user.settle());
        user.clickButton("Roads");
        QTest::qWait(300); // The panels change with the workspace, and the viewport's size with them.
        clickAt(user, {85, 0});
        QCOMPARE(user.session().selection().elements().size(), 1U);
        user.willAnswer("OK");
        user.press(Qt::Key_Delete);
        QVERIFY(user.settle());
        QVERIFY2(user.lastMessage.contains("LanePosition"), qPrintable(user.lastMessage));
    }
};

static const bool isRegistered = registered<RoadToolTest>();

} // namespace twinlane::test

#include "RoadToolTest.moc"
