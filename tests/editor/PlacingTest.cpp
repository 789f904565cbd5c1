#include "tests/editor/Placing.h"

#include "core/authoring/Entities.h"
#include "editor/panels/Finder.h"
#include "tests/support/Suite.h"

#include <QToolBar>

namespace twinlane::test {

namespace {

std::string startKindOf(User &user, const std::string &entity)
{
    const Project &project = user.session().project();
    return std::string(authoring::startOf(project, project.scenario->findEntity(entity)).position.name());
}

} // namespace

class PlacingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTemplateIsSavedWithItsRoadInTheChosenVersion()
    {
        const Scratch scratch;
        User user;
        QVERIFY(startFrom(user, "Left turn", 1));
        user.willChooseFile(scratch / "turn");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settle());
        const Project saved = loadProject(scratch / "turn.xosc");
        QCOMPARE(saved.roadFile, scratch / "crossroads.xodr");
        QCOMPARE(saved.scenario->minorVersion, 1);
        QVERIFY(saved.scenario->findEntity("Oncoming"));
    }

    void draggingATemplatesEntityChangesItsParameter()
    {
        User user;
        QVERIFY(startFrom(user, "Cut-in"));
        User::drag(&user.viewport(), user.pixelOf("Target"),
                   user.pixelOf("Target") + user.pixelOf("1", -5, 95) - user.pixelOf("1", -5, 105));
        QVERIFY(user.settle());
        COMPARE_NEAR(user.sampleOf("Target", 0).place.s, 95, 0.5);
        QCOMPARE(rootOf(user).descendants("RelativeLanePosition").at(0).value("ds"), "$StartDistance");
    }

    void theToolsLeaveRoomForTheFinderInANarrowWindow()
    {
        User user;
        QVERIFY(startFrom(user, "Motorway"));
        for (const int width : {1440, 1100}) {
            user.window.resize(width, 800);
            QTRY_COMPARE(user.widget<QToolBar>()->width(), width);
            QCoreApplication::processEvents();
            QTRY_VERIFY(user.window.findChild<Finder *>()->isVisible());
        }
    }

    void anEmptyScenarioStartsOnTheUsersOwnRoad()
    {
        User user;
        user.will([&](QWidget *dialog) {
            for (int card = 0; card < 4; ++card)
                QTest::keyClick(dialog->focusWidget(), Qt::Key_Right);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        user.willChooseFile(example("crossing/street.xodr"));
        user.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(user.settle());
        QCOMPARE(user.session().project().roadFile, example("crossing/street.xodr"));
        QCOMPARE(user.session().project().scenario->minorVersion, 3);
    }

    void entitiesSnapToLanesStandFreeOrFollowAnother()
    {
        User user;
        QVERIFY(startFrom(user, "Street"));
        user.press(Qt::Key_V);
        User::click(&user.viewport(), user.pixelOf("1", -1, 50));
        QVERIFY(user.settle());
        QCOMPARE(startKindOf(user, "Car"), "LanePosition");

        user.press(Qt::Key_V);
        chooseModel(user, "Van");
        user.clickButton("Relative");
        User::click(&user.viewport(), user.pixelOf("1", -2, 75));
        QVERIFY(user.settle());
        QCOMPARE(startKindOf(user, "Van"), "RelativeLanePosition");
        QCOMPARE(user.sampleOf("Van", 1).place.lane, -2);
        COMPARE_NEAR(user.sampleOf("Van", 1).place.s, 75, 0.3); // It is parked.

        user.press(Qt::Key_X); // Off the road, and relative to the van, which is selected.
        chooseModel(user, "Barrier");
        User::click(&user.viewport(), pixelAt(user, {80, -14, 0}));
        QVERIFY(user.settle());
        QCOMPARE(startKindOf(user, "Barrier"), "RelativeObjectPosition");

        user.press(Qt::Key_X);
        chooseModel(user, "Cone");
        user.clickButton("Free");
        User::click(&user.viewport(), pixelAt(user, {60, -16, 0}), Qt::ShiftModifier);
        User::click(&user.viewport(), pixelAt(user, {65, -16, 0}));
        QVERIFY(user.settle());
        QCOMPARE(startKindOf(user, "Cone2"), "WorldPosition");
        QVERIFY((user.sampleOf("Cone", 0).pose.position - Vec3{60, -16, 0}).length() < 0.3);

        user.clickRow("Outline", "Car");
        user.enter("Position s", "60");
        QVERIFY(user.settle());
        COMPARE_NEAR(user.sampleOf("Van", 0).place.s, 85, 0.5);
        QVERIFY((user.sampleOf("Barrier", 0).pose.position - Vec3{90, -14, 0}).length() < 0.6);
    }

    void draggingAimsANewEntityAndEscapeDropsIt()
    {
        User user;
        QVERIFY(startFrom(user, "Street"));
        user.press(Qt::Key_P);
        User::drag(&user.viewport(), user.pixelOf("1", -3, 70), user.pixelOf("1", 3, 70), Qt::LeftButton,
                   [&] { user.press(Qt::Key_Escape); });
        QCOMPARE(user.session().undoStack().count(), 0);
        User::drag(&user.viewport(), user.pixelOf("1", -3, 70), user.pixelOf("1", 3, 70.5));
        QVERIFY(user.settle());
        COMPARE_NEAR(user.sampleOf("Pedestrian", 0).pose.heading, pi / 2, 1e-3);
        QCOMPARE(user.sampleOf("Pedestrian", 10).place.lane, 3);
    }

    void theProjectsCatalogsAreOfferedAndReferredTo()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        writeFile(scratch / "fleet/fleet.xosc",
                  replaced(replaced(std::string(authoring::builtInCatalogText()), "name=\"Twinlane\"",
                                    "name=\"Fleet\""),
                           "name=\"Bus\"", "name=\"&lt;b&gt;Coach\""));
        writeFile(file, replaced(readFile(file), "<CatalogLocations/>",
                                 "<CatalogLocations><VehicleCatalog><Directory "
                                 "path='fleet'/></VehicleCatalog></CatalogLocations>"));
        User user(file);
        QVERIFY(user.settle());
        user.press(Qt::Key_V);
        chooseModel(user, "<b>Coach");
        User::click(&user.viewport(), user.pixelOf("1", -5, 60));
        QVERIFY(user.settle());
        QCOMPARE(user.session().project().scenario->entities.back().body.kind, AgentKind::Bus);
        const xml::Element reference =
            rootOf(user).child("Entities").children().back().child("CatalogReference");
        QCOMPARE(reference.value("catalogName"), "Fleet");
        QCOMPARE(reference.value("entryName"), "<b>Coach");
    }
};

static const bool isRegistered = registered<PlacingTest>();

} // namespace twinlane::test

#include "PlacingTest.moc"
