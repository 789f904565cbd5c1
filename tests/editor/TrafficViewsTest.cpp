#include "core/history/TrafficQueries.h"
#include "editor/shell/BottomPanel.h"
#include "editor/shell/ChipRow.h"
#include "tests/editor/User.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"

#include <QLineEdit>
#include <QMenu>

namespace twinlane::test {

namespace {

void showTab(User &user, int index)
{
    auto *tabs = user.widget<QTabBar>();
    User::click(tabs, tabs->tabRect(index).center());
}

} // namespace

class TrafficViewsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBlockedFlowShowsInEveryView()
    {
        const Scratch scratch;
        writeFile(scratch / "town.xodr", detour());
        User user(scratch / "town.xodr");
        QVERIFY(user.settle());
        user.press(Qt::Key_2);
        user.press(Qt::Key_O);
        User::click(&user.viewport(), user.pixelOf("start", -1, 60));
        User::click(&user.viewport(), user.pixelOf("end", -1, 140));
        user.enter("Per hour", "1200");
        QVERIFY(user.settle());
        auto *timeline = user.widget<Timeline>();
        QVERIFY(timeline->tracks().at(0).bars.at(0).text.startsWith("1200 per hour"));

        user.goTo(40);
        user.press(Qt::Key_B);
        User::click(&user.viewport(), user.pixelOf("short", -1, 120));
        QVERIFY(user.settle());
        const History &history = user.playback().history();
        const std::vector<SpeedPatch> patches = speedPatchesAt(history, fromSeconds(55), 2.0);
        QVERIFY(std::ranges::count(patches, 0.0, &SpeedPatch::share) > 0);
        for (const SpeedPatch &patch : patches)
            QVERIFY(patch.share > 0.0 || toMetres(patch.stretch.length()) < 17.0);

        const int height = user.widget<BottomPanel>()->height();
        user.press(Qt::Key_D);
        QTRY_VERIFY(user.widget<BottomPanel>()->height() > height);
        showTab(user, 2);
        QTRY_COMPARE(user.widget<BottomPanel>()->height(), height);

        const auto *events = user.widget<QTreeWidget>("Events");
        QVERIFY(user.settleFindings()); // They add rows, which would move the one to click.
        QTRY_VERIFY(events->topLevelItemCount() > 0);
        QTreeWidgetItem *cut =
            events->findItems("Invalidated by a blockage", Qt::MatchStartsWith, 2).value(0);
        QVERIFY(cut);
        const QString victim = cut->text(1);
        User::click(events->viewport(), events->visualItemRect(cut).center());
        QCOMPARE(user.session().selectedAmbientAgent().value_or(""), victim.toStdString());
        showTab(user, 0);
        QCOMPARE(timeline->axis().span, 30.0);
        user.press(Qt::Key_Escape);
        QVERIFY(timeline->axis().span > 290.0);
    }

    void aCollisionNamesBoth()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        writeFile(file, replaced(readFile(file), R"(CollisionCondition value="5")",
                                 R"(CollisionCondition value="0")")); // Ego never brakes.
        User user(file);
        QVERIFY(user.settle());
        showTab(user, 2);
        const auto *events = user.widget<QTreeWidget>("Events");
        QVERIFY(user.settleFindings()); // They add rows, which would move the one to click.
        QTRY_VERIFY(events->topLevelItemCount() > 0);
        const QTreeWidgetItem *row = events->findItems("Collides", Qt::MatchStartsWith, 2).value(0);
        QVERIFY(row);
        User::click(events->viewport(), events->visualItemRect(row).center());
        QVERIFY(user.shows("Ego and Overtaker collide"));
    }

    void changesOfStateAreEventsToo()
    {
        const auto at = [](double seconds, const std::string &holders, const std::string &action) {
            return storyEvent("e", within(holders, action), atTime("greaterOrEqual", seconds));
        };
        const Sample sample{
            .stories = story(group(
                "A",
                at(1, "GlobalAction",
                   "<VariableAction variableRef='n'><SetAction value='2'/></VariableAction>")
                    + at(2, "PrivateAction",
                         "<VisibilityAction graphics='true' traffic='true' sensors='false'/>")
                    + at(3, "GlobalAction/EnvironmentAction",
                         "<Environment name='e'><Weather><Fog visualRange='80'/></Weather></Environment>")
                    + at(4, "PrivateAction/TrailerAction", "<ConnectTrailerAction trailerRef='B'/>"))),
            .declarations = within("VariableDeclarations",
                                   "<VariableDeclaration name='n' variableType='int' value='1'/>"),
            .signalControllers =
                "<TrafficSignalController name='c'><Phase name='go' duration='99'><TrafficSignalState "
                "trafficSignalId='7' state='green'/></Phase></TrafficSignalController>"};
        const Scratch scratch;
        writeFile(scratch / "road.xodr", openDrive(sample.roads));
        writeFile(scratch / "states.xosc", sample.text());
        User user(scratch / "states.xosc");
        QVERIFY(user.settle());
        showTab(user, 2);
        auto *events = user.widget<QTreeWidget>("Events");
        QVERIFY(user.settleFindings()); // They add rows, which would move the one to click.
        QTRY_VERIFY(events->topLevelItemCount() > 0);
        for (const char *text :
             {"c enters phase go", "Signal 7 shows green", "n becomes 2", ": hidden", "Fog · "})
            QVERIFY2(events->findItems(text, Qt::MatchContains, 2).size() == 1, text);
        const QTreeWidgetItem *row = events->findItems("Tows B", Qt::MatchExactly, 2).value(0);
        QVERIFY(row);
        events->scrollToItem(row);
        User::click(events->viewport(), events->visualItemRect(row).center());
        QCOMPARE(user.selectedName(), "A");
        QCOMPARE(user.seconds(), 4.0);
    }

    void chipsThatDoNotFitMoveToAMenu()
    {
        User user(example("downtown/downtown.twinlane"));
        QVERIFY(user.settle());
        user.window.resize(1200, 800);
        const QList<ChipRow *> rows = user.viewport().findChildren<ChipRow *>();
        QTRY_VERIFY(user.viewport().width() < 700
                    && rows.at(1)->geometry().right() < user.viewport().width());
        user.willChooseFromMenu("Heat map");
        user.clickButton("More");
        QVERIFY(user.settleDialogs());
        QVERIFY(user.viewport().overlays().contains(Overlay::Heat));
        QCOMPARE(rows.at(0)->y(), rows.at(1)->y());
        QVERIFY(!rows.at(0)->geometry().intersects(rows.at(1)->geometry()));

        user.press(Qt::Key_T);
        user.enter("Parked, in %", "25");
        QCOMPARE(user.session().project().traffic.parkedShare, 0.25);
        QCOMPARE(user.widget<QLineEdit>("Parked, in %")->text(), "25");
    }
};

static const bool isRegistered = registered<TrafficViewsTest>();

} // namespace twinlane::test

#include "TrafficViewsTest.moc"
