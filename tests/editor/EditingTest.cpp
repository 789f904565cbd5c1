#include "tests/editor/User.h"
#include "tests/support/Suite.h"
#include "viewer/timeline/Timeline.h"
#include "viewer/timeline/TrackPainter.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>
#include <QTreeWidget>

namespace twinlane::test {

class EditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void draggingMovesAlongAndAcrossLanesInOneUndoStep()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        const QPoint grip = user.pixelOf("Ego") - user.pixelOf("1", -4, 60);
        User::drag(&user.viewport(), user.pixelOf("Ego"), user.pixelOf("1", -5, 70) + grip);
        QVERIFY(user.settle());
        QCOMPARE(user.sampleOf("Ego", 0).place.lane, -5);
        COMPARE_NEAR(user.sampleOf("Ego", 0).place.s, 70, 0.21);
        QCOMPARE(user.session().undoStack().undoText(), "Move Ego");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.settle() && !user.window.isWindowModified());
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(user.settle());
        QCOMPARE(user.sampleOf("Ego", 0).place.lane, -5);
    }

    void draggingAtALaterTimeShiftsTheStartAsFar()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        const double s = user.sampleOf("Ego", 1).place.s;
        User::drag(&user.viewport(), user.pixelOf("Ego"),
                   user.pixelOf("Ego") + user.pixelOf("1", -3, s + 10) - user.pixelOf("1", -4, s));
        QVERIFY(user.settle());
        QCOMPARE(user.seconds(), 1.0);
        QCOMPARE(user.sampleOf("Ego", 0).place.lane, -3);
        COMPARE_NEAR(user.sampleOf("Ego", 0).place.s, 70, 0.31);
    }

    void escapeCancelsADrag()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        User::drag(&user.viewport(), user.pixelOf("Ego"), user.pixelOf("1", -5, 75), Qt::LeftButton,
                   [&] { user.press(Qt::Key_Escape); });
        QCOMPARE(user.session().undoStack().count(), 0);
    }

    void aPedestrianDroppedOnABareRoadStartsAScenario()
    {
        const Scratch scratch;
        User user(scratch.copyFolderOf(example("crossing/street.xodr")));
        QVERIFY(user.settle());
        user.press(Qt::Key_2);
        user.clickButton("Pedestrian");
        User::click(&user.viewport(), user.pixelOf("1", -2, 100));
        QVERIFY(user.settle());
        QCOMPARE(user.sampleOf("Pedestrian", 0).place.lane, -2);
        COMPARE_NEAR(user.sampleOf("Pedestrian", 10).place.s, 100 + 50 / 3.6, 0.5);
        user.willChooseFile(scratch / "walk");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settle());
        QCOMPARE(loadProject(scratch / "walk.xosc").roadFile, scratch / "street.xodr");
        QCOMPARE(readFile(scratch / "street.xodr"), readFile(example("crossing/street.xodr")));
    }

    void aBoxSelectsSeveralToEditOrDeleteTogether()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        User::drag(&user.viewport(), {5, 60}, user.viewport().rect().bottomRight() - QPoint(5, 5));
        QCOMPARE(user.selectedName(), "Ego+Overtaker+Truck");
        User::click(&user.viewport(), user.pixelOf("Overtaker"), Qt::ShiftModifier);
        QCOMPARE(user.widget<QLineEdit>("Speed")->placeholderText(), "Mixed");
        user.enter("Speed", "20 m/s");
        QVERIFY(user.settle());
        QCOMPARE(user.sampleOf("Ego", 0).speed, 20.0);
        QCOMPARE(user.sampleOf("Truck", 0).speed, 20.0);
        const QColor survivor = user.playback().colors().of("Overtaker");
        user.willAnswer("Delete");
        user.press(Qt::Key_Delete);
        QVERIFY(user.settle());
        QCOMPARE(user.playback().history().scenario().entities.size(), 1U);
        QVERIFY(user.shows("depended on it"));
        QCOMPARE(user.playback().colors().of("Overtaker"), survivor);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.selectedName(), "Ego+Truck");
    }

    void theInspectorEditsParametersListsAndNames()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.enter("CutInSpeedKph", "${$EgoSpeedKph + 8}");
        QVERIFY(user.settle());
        COMPARE_NEAR(user.sampleOf("Overtaker", 0).speed, 30, 1e-9);

        user.clickRow("Outline", "Truck");
        user.widget<QComboBox>("Lane")->setFocus();
        user.press(Qt::Key_Down);
        user.enter("Name", "<b>Lorry</b>");
        QVERIFY(user.settle());
        QCOMPARE(user.sampleOf("<b>Lorry</b>", 0).place.lane, -6);
        QCOMPARE(user.selectedName(), "<b>Lorry</b>");
    }

    void aWrongValueIsExplainedInPlaceAndChangesNothing()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.clickRow("Outline", "Ego");
        user.enter("Speed", "quick");
        QVERIFY(user.shows("Type a number"));
        user.enter("Speed", "$Absent");
        QVERIFY(user.shows("Absent is not declared"));
        user.enter("Length", "-3");
        QVERIFY(user.shows("Length is -3, but must be at least 0"));
        QCOMPARE(user.session().undoStack().count(), 0);
        user.enter("Position s", "99999"); // A number like any other, until it meets the road.
        QVERIFY(user.shows("runs from 0 to 1500"));
    }

    void aProblemLeadsToTheFieldThatMendsIt()
    {
        const Scratch scratch;
        const std::string broken = '\n' + replaced(geometry("<line/>", 50), "hdg='0'", "hdg='nan'") + '\n';
        writeFile(scratch / "r.xodr",
                  openDrive(road("good", 50, geometry("<line/>", 50)) + road("bad", 50, broken)));
        User user(scratch / "r.xodr");
        QVERIFY(user.settle());
        QCOMPARE(user.session().project().network->roads().size(), 1U);
        user.clickRow("Problems", "not a finite number");
        user.enter("Heading", "90");
        QVERIFY(user.settle());
        QCOMPARE(user.session().project().network->roads().size(), 2U);
        QVERIFY(user.session().problems().list().empty());
    }

    void thereIsOneSelection()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        auto *timeline = user.widget<Timeline>();
        const Track &track = timeline->tracks().at(1);
        User::click(timeline->viewport(),
                    TrackPainter::rectOf(track.bars.at(0), timeline->topOf(track), timeline->axis())
                        .center()
                        .toPoint());
        QCOMPARE(user.widget<QTreeWidget>("Outline")->selectedItems().value(0)->text(0), "Cut in");
        QCOMPARE(user.widget<QComboBox>("Shape")->currentText(), "sinusoidal");
        QCOMPARE(user.seconds(), 0.0);
        User::click(&user.viewport(), user.pixelOf("1", 4, 70));
        QCOMPARE(user.widget<QTreeWidget>("Outline")->selectedItems().value(0)->text(0), "1 · Motorway");

        auto *tabs = user.widget<QTabBar>();
        User::click(tabs, tabs->tabRect(2).center());
        user.clickRow("Events", "7.32 s");
        QCOMPARE(user.selectedName(), "Slow down");
        QCOMPARE(user.seconds(), 7.32);
    }
};

static const bool isRegistered = registered<EditingTest>();

} // namespace twinlane::test

#include "EditingTest.moc"
