#include "core/roadwork/Lanes.h"
#include "editor/roads/RoadOperations.h"
#include "tests/editor/User.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QMimeData>
#include <QSettings>

namespace twinlane::test {

class FilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void anExampleOpensAsACopyThatIsSavedElsewhere()
    {
        const Scratch scratch;
        writeFile(scratch / "street.xodr", "someone else's file");
        User user;
        user.clickButton("Pedestrian at a crossing");
        QVERIFY(user.settle());
        user.enter("EgoSpeedKph", "30");
        user.willChooseFile(scratch / "mine");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settle() && !user.window.isWindowModified());
        const Project saved = loadProject(scratch / "mine.twinlane");
        QCOMPARE(saved.scenario->parameters.at(0).value, "30");
        QCOMPARE(saved.roadFile, scratch / "street-2.xodr");
        QCOMPARE(readFile(scratch / "street.xodr"), "someone else's file");

        user.press(Qt::Key_W, Qt::ControlModifier);
        user.clickButton("mine.twinlane"); // Among the recent files.
        QVERIFY(user.settle());
        QCOMPARE(user.session().project().mainFile, scratch / "mine.twinlane");
    }

    void aNewScenarioTakesAVehicle()
    {
        User user;
        user.willAccept();
        user.clickButton("New scenario");
        QVERIFY(user.settle());
        user.press(Qt::Key_V);
        User::click(&user.viewport(), user.pixelOf("1", -4, 70));
        QVERIFY(user.settle());
        COMPARE_NEAR(user.sampleOf("Car", 0).speed, 120 / 3.6, 1e-5); // The speed limit.
    }

    void saveAsKeepsTheOriginalTheRoadAndTheUndoSteps()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        const std::string original = readFile(file);
        std::filesystem::create_directory(scratch / "other");
        User user(file);
        QVERIFY(user.settle());
        user.clickRow("Outline", "Truck");
        user.enter("Speed", "72");
        user.willChooseFile(scratch / "other/copy.xosc");
        user.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(user.settle());
        QVERIFY(user.window.windowTitle().startsWith("copy.xosc"));
        QVERIFY(user.shows("The copy shares motorway.xodr"));
        QCOMPARE(readFile(file), original);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(scratch / "other/copy.xosc"),
                 replaced(original, "motorway.xodr", "../motorway.xodr"));
        editRoads(user.session(), {}, [](roadwork::Draft &draft) {
            setRoadSpeed(draft, draft.original().roads().front().id, 10.0);
            return RoadSelection();
        });
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.shows("also outside the project's folder"));
    }

    void savingAsAProjectNeverReplacesAnotherScenario()
    {
        const Scratch scratch;
        writeFile(scratch / "untitled.xosc", "someone else's file");
        User user(scratch.copyFolderOf(example("cut-in/motorway.xodr")));
        QVERIFY(user.settle());
        user.press(Qt::Key_V);
        User::click(&user.viewport(), user.pixelOf("1", -4, 700));
        user.willChooseFile(scratch / "untitled.twinlane");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settle());
        QCOMPARE(readFile(scratch / "untitled.xosc"), "someone else's file");
        QCOMPARE(loadProject(scratch / "untitled.twinlane").scenario->entities.size(), 1U);
    }

    void closingAsksAboutChanges()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        User user(file);
        QVERIFY(user.settle());
        user.enter("CutInGap", "3");
        user.willAnswer("Cancel");
        user.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(user.settle() && user.window.isVisible() && user.window.isWindowModified());
        user.willAnswer("Save");
        user.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(user.settleDialogs() && !user.window.isVisible());
        QCOMPARE(loadProject(file).scenario->parameters.at(2).value, "3");
    }

    void aBadFileLeavesTheOpenProjectAsItWas()
    {
        const Scratch scratch;
        writeFile(scratch / "bad.xosc", "<OpenSCENARIO>\n<Entities>\n</OpenSCENARIO>");
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.enter("CutInGap", "3");
        user.willChooseFile(scratch / "bad.xosc");
        user.willAccept();
        user.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(user.settle());
        QVERIFY2(user.lastMessage.contains("bad.xosc, line 3")
                     && user.lastMessage.contains("&lt;Entities&gt;"),
                 qPrintable(user.lastMessage));
        QCOMPARE(user.session().project().mainFile, example("cut-in/cut-in.xosc"));
        QVERIFY(user.window.isWindowModified() && user.session().undoStack().canUndo());
    }

    void aFailedSaveLosesNothing()
    {
        const Scratch scratch;
        writeFile(scratch / "folder/r.xodr", readFile(example("cut-in/motorway.xodr")));
        User user(scratch / "folder/r.xodr");
        QVERIFY(user.settle());
        user.enter("Name", "Renamed");
        std::filesystem::remove_all(scratch / "folder");
        writeFile(scratch / "folder", "now a file");
        user.willAccept();
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settle() && user.lastMessage.contains("not saved") && user.window.isWindowModified());
    }

    void aMissingRoadCanBeLocated()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        std::filesystem::rename(scratch / "motorway.xodr", scratch / "moved.xodr");
        User user;
        user.willChooseFile(file);
        user.willAnswer("Locate");
        user.willChooseFile(scratch / "moved.xodr");
        user.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(user.settle() && user.window.isWindowModified());
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(file),
                 replaced(readFile(example("cut-in/cut-in.xosc")), "motorway.xodr", "moved.xodr"));
    }

    void aFileDroppedOnTheViewportOpens()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(example("crossing/street.xodr").c_str())});
        const QPoint at = user.viewport().mapTo(&user.window, user.viewport().rect().center());
        QDragEnterEvent enter(at, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(user.window.windowHandle(), &enter);
        QApplication::sendEvent(user.window.windowHandle(), &drop);
        QVERIFY(user.settle());
        QCOMPARE(user.session().project().mainFile, example("crossing/street.xodr"));
    }
};

static const bool isRegistered = registered<FilesTest>();

} // namespace twinlane::test

#include "FilesTest.moc"
