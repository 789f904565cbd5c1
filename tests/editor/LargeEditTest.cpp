#include "core/authoring/Traffic.h"
#include "core/import/Import.h"
#include "editor/roads/RoadOperations.h"
#include "editor/study/StudyDock.h"
#include "editor/study/StudyTable.h"
#include "tests/editor/Surveyor.h"
#include "tests/support/Roadworks.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/TwoRoads.h"
#include "viewer/scene/Viewport.h"

#include <QApplication>
#include <QClipboard>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>
#include <QThread>
#include <QTreeWidget>

namespace twinlane::test {

namespace {

constexpr std::size_t streets = fewRoads + 6;

/// Streets side by side, 30 m apart, in a file that is slow to load.
std::string largeMap()
{
    Project roads = emptyRoads();
    for (std::size_t i = 0; i < streets; ++i)
        roads = drawn(roads,
                      sketchOf({{0, 30.0 * static_cast<double>(i)}, {100, 30.0 * static_cast<double>(i)}}));
    return mapTextOf(roads) + "<!--" + std::string(1'100'000, ' ') + "-->\n";
}

const RoadNetwork &networkOf(User &user)
{
    return *user.session().project().network;
}

bool selectAllStreets(User &user)
{
    user.press(Qt::Key_1, Qt::ControlModifier);
    user.press(Qt::Key_2);
    user.viewport().frameArea({50, 15.0 * streets, 0}, 25.0 * streets);
    if (!user.settle())
        return false;
    dragOver(user, {-60, -40}, {160, 30.0 * streets + 10});
    return user.session().selection().elements().size() == streets;
}

} // namespace

class LargeEditTest : public QObject
{
    Q_OBJECT

    Scratch m_cache; ///< A study's results in the user's own would be resumed.

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_CACHE_HOME", (m_cache / "cache").c_str()); }

    void manyRoadsAreMovedChangedAndDeletedInOneStepEach()
    {
        const Scratch scratch;
        const std::string original = largeMap();
        writeFile(scratch / "map.xodr", original);
        User user(scratch / "map.xodr");
        QVERIFY(user.settle());
        QVERIFY(selectAllStreets(user));
        QCOMPARE(static_cast<std::size_t>(user.widget<QTreeWidget>("Outline")->selectedItems().size()),
                 streets);

        dragOver(user, {50, 300}, {150, 300});
        for (const Road &road : networkOf(user).roads())
            COMPARE_NEAR(road.referenceAt(0).position.x, 100.0, 8.0);
        user.enter("Speed limit", "36");
        QTRY_COMPARE(user.session().undoStack().count(), 2);
        for (const Road &road : networkOf(user).roads())
            COMPARE_NEAR(road.types.front().speedLimit, 10.0, 1e-6);
        const std::string changed = mapTextOf(user.session().project());
        user.press(Qt::Key_Delete);
        QVERIFY(networkOf(user).roads().empty());

        // Saving elsewhere moves the steps along.
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(mapTextOf(user.session().project()), changed);
        user.session().saveAs(scratch / "other.xodr");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(mapTextOf(user.session().project()), original);
        for (int step = 0; step < 3; ++step)
            user.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(networkOf(user).roads().empty());
    }

    void manyRoadsAreCopiedAndPasted()
    {
        const Scratch scratch;
        writeFile(scratch / "map.xodr", largeMap());
        User user(scratch / "map.xodr");
        QVERIFY(user.settle());
        QVERIFY(selectAllStreets(user));
        user.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().contains("<OpenDRIVE"));
        user.press(Qt::Key_V, Qt::ControlModifier);
        clickAt(user, {400, 15.0 * streets});
        QCOMPARE(networkOf(user).roads().size(), 2 * streets);
    }

    void aLargeRoadThatAParameterNamesIsReadInTheBackground()
    {
        const Scratch scratch;
        writeFile(scratch / "other.xodr", largeMap());
        User user(writeStudyOfTwoRoads(scratch));
        QVERIFY(user.settle());
        user.clickRow("Outline", "Map");
        const QSignalSpy remarks(&user.session(), &Session::remarked);
        user.enter("Value", "other.xodr");
        QTRY_COMPARE(networkOf(user).roads().size(), streets);
        QCOMPARE(remarks.value(0).value(0).toString(), "Reading other.xodr…");
        user.session().undoStack().undo();
        QCOMPARE(networkOf(user).roads().size(), 1U);
    }

    void aStudysRunOnALargeRoadIsShownAndTakenOver()
    {
        const Scratch scratch;
        writeFile(scratch / "other.xodr", largeMap());
        User user(writeStudyOfTwoRoads(scratch));
        QVERIFY(user.settle());
        const StudyModel &study = user.window.findChild<StudyDock *>()->model();
        user.press(Qt::Key_F5);
        QTRY_VERIFY(study.results().size() == 2 && !study.isBusy());
        QVERIFY(!user.shows("of an earlier version"));
        user.clickTab("Table");
        auto *table = user.widget<StudyTable>();
        const int row = table->model()->index(0, 0).data().toInt() == 1 ? 0 : 1;
        User::click(table->viewport(), table->visualRect(table->model()->index(row, 0)).center());
        QTRY_COMPARE(user.playback().history().inputs().network->roads().size(), streets);
        QCOMPARE(networkOf(user).roads().size(), 1U);
        user.clickButton("Take Its Values");
        QTRY_COMPARE(networkOf(user).roads().size(), streets);
    }

    void anEditThatArrivesDuringSaveAsMovesAlongUnsaved()
    {
        for (const char *name : {"copy.xodr", "copy.twinlane"}) {
            const Scratch scratch;
            writeFile(scratch / "map.xodr", mapTextOf(drawnCrossing()));
            User user(scratch / "map.xodr");
            QVERIFY(user.settle());
            Session &session = user.session();
            session.saveAs(scratch / name, [&session](const auto &write) {
                write([](double) {});
                session.editTraffic("Seed", [](const Project &project) {
                    return authoring::setSetting(project, "Run", "seed", "77");
                });
            });
            QVERIFY(session.isModified() && loadProject(scratch / name).settings.seed != 77U);
            QCOMPARE(session.project().settings.seed, 77U);
            session.saveAs(scratch / "copy.twinlane");
            QCOMPARE(loadProject(scratch / "copy.twinlane").settings.seed, 77U);
            session.undoStack().undo();
            QVERIFY(session.project().settings.seed != 77U);
            session.undoStack().redo();
            QVERIFY(!session.isModified());
        }
    }

    void aCancelledSaveAsWritesNothing()
    {
        const Scratch scratch;
        writeFile(scratch / "map.xodr", mapTextOf(drawnCrossing()));
        User user(scratch / "map.xodr");
        QVERIFY(user.settle());
        const auto cancelling = [](const auto &write) {
            write([](double) { throw Refusal(Message("file.cancelled", "it was cancelled"), {}); });
        };
        QCOMPARE(refusalOf([&] { user.session().saveAs(scratch / "copy.xodr", cancelling); }),
                 "file.cancelled");
        QVERIFY(!std::filesystem::exists(scratch / "copy.xodr"));
        QCOMPARE(user.session().project().mainFile, scratch / "map.xodr");
    }

    void aWaitForOtherWorkCanBeCancelled()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        QTimer canceller;
        connect(&canceller, &QTimer::timeout, this, [] {
            if (const auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget()))
                QTest::mouseClick(dialog->findChild<QPushButton *>(), Qt::LeftButton);
        });
        canceller.start(20);
        QVERIFY(!awaitUntil({}, user.window, [] { return false; }));
        QVERIFY(!isAwaitingWork(user.window));
    }

    void theFormOfAGreatManyThingsFollows()
    {
        const Scratch scratch;
        std::string roads;
        for (int i = 0; i < 600; ++i)
            roads += road(std::to_string(i), 10, geometry("<line/>", 10, 0, 0, 20.0 * i));
        writeFile(scratch / "map.xodr", openDrive(roads));
        User user(scratch / "map.xodr");
        QVERIFY(user.settle());
        RoadSelection all;
        for (const Road &each : networkOf(user).roads())
            all.pieces.roads.push_back(each.id);
        user.session().selection().set(elementsOf(user.session().project(), all));
        QTRY_VERIFY(user.shows("Speed limit"));
    }

    void whatAnEditLeavesAloneIsStillDrawnWhenTheMapGrows()
    {
        const Scratch scratch;
        writeFile(scratch / "map.xodr", mapTextOf(drawnCrossing()));
        User user(scratch / "map.xodr");
        QVERIFY(user.settle());
        user.viewport().frameArea({}, 30);
        QVERIFY(user.settle());
        const auto middle = [&user] {
            const QImage picture = user.viewport().grabFramebuffer();
            return picture.pixelColor(picture.rect().center());
        };
        const QColor asphalt = middle();
        editRoads(user.session(), {}, [](roadwork::Draft &draft) {
            drawRoad(draft, sketchOf({{600, 600}, {4000, 600}}));
            return RoadSelection();
        });
        QVERIFY(user.settle());
        QCOMPARE(middle(), asphalt);
    }

    void selectedRoadsAreGrabbedFromAfarThoughHousesLineThem()
    {
        const Scratch scratch;
        writeFile(scratch / "map.xodr", import::generateGrid({.columns = 3, .rows = 3}, [](double) {}).text);
        User user(scratch / "map.xodr");
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.press(Qt::Key_2);
        QVERIFY(user.settle());
        const Road &road = networkOf(user).roads().front();
        const Vec2 onRoad = road.referenceAt(road.length / 2).position;
        user.viewport().frameArea(withZ(onRoad, 0), 900);
        QVERIFY(user.settle());
        clickAt(user, onRoad);
        QCOMPARE(roadSelectionOf(user.session()).pieces.roads, std::vector{road.id});
    }

    void rowsThatCtrlHasSelectedOutliveARangeThatShiftAdds()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        auto *outline = user.widget<QTreeWidget>("Outline");
        for (const auto &[row, modifier] : {std::pair("Weather", Qt::NoModifier),
                                            {"Ego", Qt::ControlModifier},
                                            {"Truck", Qt::ShiftModifier}}) {
            const QTreeWidgetItem *item = outline->findItems(row, Qt::MatchRecursive).value(0);
            User::click(outline->viewport(), outline->visualItemRect(item).center(), modifier);
        }
        QCOMPARE(user.session().selection().elements().size(), 4U);
    }

    void aProjectThatArrivesDuringOtherWorkWaitsForIt()
    {
        const Path first = example("cut-in/cut-in.xosc");
        const Path second = example("campus/campus.twinlane");
        User user(first);
        QVERIFY(user.settle());
        std::atomic<bool> hasArrived = false;
        connect(&user.window.files().opener(), &Opener::loaded, this, [&hasArrived] { hasArrived = true; });
        user.window.files().open(QString::fromStdString(second));
        QVERIFY(awaitWork({}, user.window, [&hasArrived](const ReportProgress &) {
            while (!hasArrived)
                QThread::msleep(5);
        }));
        QCOMPARE(user.session().project().mainFile, first);
        QTRY_COMPARE(user.session().project().mainFile, second);
    }

    void aLargeMapIsReloadedAndNeverReadAgainForUndoing()
    {
        const Scratch scratch;
        const std::string original = largeMap();
        writeFile(scratch / "map.xodr", original);
        User user(scratch / "map.xodr");
        QVERIFY(user.settle());
        const std::shared_ptr<const RoadNetwork> before = user.session().project().network;
        const std::string changed = replaced(original, R"(y="30")", R"(y="31")");
        writeFile(scratch / "map.xodr", changed);
        QTRY_COMPARE(mapTextOf(user.session().project()), changed);
        QVERIFY(!user.window.isWindowModified());
        const std::shared_ptr<const RoadNetwork> after = user.session().project().network;
        QCOMPARE(after->roads()[1].referenceAt(0).position.y, 31.0);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.session().project().network == before && user.window.isWindowModified());
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(user.session().project().network == after && !user.window.isWindowModified());
    }
};

static const bool isRegistered = registered<LargeEditTest>();

} // namespace twinlane::test

#include "LargeEditTest.moc"
