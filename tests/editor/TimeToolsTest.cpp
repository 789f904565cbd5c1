#include "core/analysis/Waiting.h"
#include "core/history/Picking.h"
#include "editor/inspector/ScheduleTables.h"
#include "tests/editor/User.h"
#include "tests/support/Branches.h"
#include "tests/support/Samples.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "viewer/Subject.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/Words.h"
#include "viewer/overlays/Legend.h"
#include "viewer/plots/CurveChart.h"
#include "viewer/scene/Viewport.h"
#include "viewer/timeline/Timeline.h"

#include <QComboBox>
#include <QLineEdit>
#include <QProcess>
#include <QStandardPaths>
#include <QTreeWidget>

namespace twinlane::test {

namespace {

Path writeTown(const Scratch &scratch)
{
    writeFile(scratch / "town.xodr", crossroads({.sidewalks = true, .control = CrossroadsControl::Signals}));
    writeFile(scratch / "town.twinlane", "<Twinlane version='1'><Road file='town.xodr'/><Run "
                                         "until='120'/><Traffic vehicles='40'/></Twinlane>");
    return scratch / "town.twinlane";
}

/// Clicks the first agent at the playhead of which this holds, and returns its name.
std::string pickAgent(User &user, const std::function<bool(const AgentSample &)> &isWanted)
{
    const AgentSample agent = *std::ranges::find_if(user.playback().frame().agents, isWanted);
    std::string name = user.playback().history().nameOf(agent);
    user.press(Qt::Key_2);
    user.press(Qt::Key_F, Qt::ShiftModifier);
    user.zoomTo(agent.pose.position);
    User::click(&user.viewport(), user.pixelOf(name));
    return name;
}

} // namespace

class TimeToolsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aQueueIsTracedToItsLightWhichIsThenHeld()
    {
        const Scratch scratch;
        User user(writeTown(scratch));
        QVERIFY(user.settle());
        user.goTo(20);
        pickAgent(user, [&](const AgentSample &agent) {
            const std::vector<Wait> chain =
                chainOfWaits(user.playback().history(), user.playback().frame(), agent.id);
            return agent.speed == 0.0 && chain.size() > 1 && chain.back().signal;
        });
        QVERIFY(user.shows("It stands behind")
                && user.shows("stops for the signal at junction center, which turns green at"));
        QVERIFY(user.pixelsLike(traffic::waiting) > 20);

        user.clickLink("the signal at junction");
        user.willChooseFromMenu("All red");
        user.clickButton("Hold a Phase from the Playhead On…");
        QVERIFY(user.settleFindings());
        QVERIFY(user.shows("Held signal"));
        QCOMPARE(user.widget<Timeline>()->tracks().back().bars.at(0).text, "All red at junction center");
        user.goTo(70);
        QVERIFY(std::ranges::all_of(user.playback().history().traffic()->lights, [](const LightCycle &light) {
            return light.at(toTicks(70)) == Light::Red;
        }));
        QVERIFY(!user.playback().ghostFrame().agents.empty());
        QVERIFY(user.widget<Legend>()->accessibleDescription().contains("Ghost: in Baseline"));

        user.press(Qt::Key_Delete);
        QVERIFY(user.settleFindings());
        user.clickTab("Compare");
        QVERIFY(user.shows("The runs do not differ."));
    }

    void agentsAreSlowedRemovedAndAddedAndTheCommandLineAgrees()
    {
        const Scratch scratch;
        User user(writeTown(scratch));
        QVERIFY(user.settle());
        user.goTo(10);
        const std::string name = pickAgent(user, [&](const AgentSample &agent) {
            return agent.speed > 8 && agent.place.lane == 1 && agent.place.s > 120;
        });
        user.willType("2 m/s");
        user.clickLink("Set speed");
        QVERIFY(user.settle());
        QCOMPARE(user.sampleOf(name, 20).speed, 2.0);
        user.goTo(20);
        QVERIFY(user.shows("It has been set to 7 km/h."));
        user.press(Qt::Key_Delete);
        QVERIFY(user.settle());
        QVERIFY(user.sampleOf(name, 19.5).id && !user.sampleOf(name, 20).id);

        user.press(Qt::Key_F, Qt::ShiftModifier);
        user.find("Bus from the Playhead On");
        User::click(&user.viewport(), user.pixelOf("north", 1, 150));
        QVERIFY(user.settle());
        QCOMPARE(user.playback().history().bodyOf(user.sampleOf("added#1", 31)).kind, AgentKind::Bus);

        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(firstDifference(user.playback().history(),
                                 simulate(loadProject(scratch / "town.twinlane"), 120), 0, 120),
                 -1.0);
    }

    void theArrowKeysDriveAndOneUndoTakesItBack()
    {
        const Scratch scratch;
        User user(scratch.copyFolderOf(example("cut-in/cut-in.twinlane")));
        QVERIFY(user.settle());
        const History before = user.playback().history();
        user.goTo(1);
        user.clickRow("Outline", "Ego");
        user.press(Qt::Key_W);
        QVERIFY(user.playback().isPlaying() && user.shows("You are driving Ego"));
        QTest::keyPress(user.window.windowHandle(), Qt::Key_Down);
        const double pressed = user.seconds();
        QTRY_VERIFY_WITH_TIMEOUT(user.seconds() > pressed + 1, 30'000);
        QTest::keyRelease(user.window.windowHandle(), Qt::Key_Down);
        user.press(Qt::Key_Escape);
        QVERIFY(user.settle());
        QVERIFY(!user.playback().isPlaying() && !user.shows("You are driving")
                && user.playback().pace() == 1.0);
        QCOMPARE(firstDifference(user.playback().history(), before, 0, 1), -1.0);
        QVERIFY(user.sampleOf("Ego", pressed + 1).speed < user.sampleOf("Ego", 1).speed - 7);

        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.settle());
        QVERIFY(!user.session().isModified());
        QCOMPARE(firstDifference(user.playback().history(), before, 0, 30), -1.0);
    }

    void aKeptRunIsOverlaidAndExportedWithThePlotsOfAPair()
    {
        const Scratch scratch;
        User user(scratch.copyFolderOf(example("cut-in/cut-in.twinlane")));
        QVERIFY(user.settle());
        user.willType("<b>First</b>, =1");
        user.find("Keep This Run");
        user.clickRow("Outline", "Ego");
        user.enter("Speed", "60");
        QVERIFY(user.settleFindings());
        QCOMPARE(user.playback().reference()->divergence.value().time, Time());
        QVERIFY(user.shows("Compared with <b>First</b>, =1"));

        user.press(Qt::Key_F, Qt::ShiftModifier);
        user.clickRow("Outline", "Overtaker");
        auto *timeline = user.widget<Timeline>();
        User::click(timeline->viewport(), {60, timeline->topOf(timeline->tracks().front()) + 12},
                    Qt::ShiftModifier);
        QVERIFY(user.shows("Gap "));
        user.clickLink("Plot");
        auto *chart = user.widget<CurveChart>("Signals");
        QTRY_VERIFY(chart->curves().size() == 3 && !chart->curves()[0].reference.empty());
        User::click(chart, {qRound(chart->axis().xOf(fromSeconds(5))), 60});
        COMPARE_NEAR(user.seconds(), 5.0, 0.1);

        const double whole = chart->axis().span;
        user.press(Qt::Key_Plus);
        COMPARE_NEAR(timeline->axis().span, whole / 2, 1e-6);
        user.clickTab("Timeline");
        user.press(Qt::Key_Plus);
        user.clickTab("Plots");
        COMPARE_NEAR(chart->axis().span, whole / 4, 1e-6);
        COMPARE_NEAR(chart->axis().begin, user.seconds() - whole / 8, 0.01);

        user.willChooseFile(scratch / "plots.csv");
        user.clickButton("Export CSV…");
        QVERIFY(user.settleDialogs());
        const QStringList lines = QString::fromStdString(readFile(scratch / "plots.csv")).split('\n');
        QVERIFY2(
            lines[0].startsWith(
                "time (s),\"Gap · Ego, Overtaker (m)\",\"Gap · Ego, Overtaker in <b>First</b>, =1 (m)\""),
            qPrintable(lines[0]));
        QVERIFY(lines.size() > 100 && lines[2].startsWith("0.1,"));
    }

    void eventsAreFilteredAndBookmarksAndTheLoopSteerThePlayhead()
    {
        const Scratch scratch;
        User user(scratch.copyFolderOf(example("hidden-walker/hidden-walker.twinlane")));
        QVERIFY(user.settle());
        const History before = user.playback().history();
        user.goTo(2);
        user.willType("Before the bus");
        user.press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(user.settleFindings());
        QVERIFY(user.playback().history().chunks() == before.chunks());
        user.press(Qt::Key_Home);
        auto *timeline = user.widget<Timeline>();
        User::click(timeline->viewport(), {qRound(timeline->axis().xOf(fromSeconds(2))) + 3, 8});
        QCOMPARE(user.seconds(), 2.0);

        user.press(Qt::Key_BracketLeft);
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        user.press(Qt::Key_BracketRight);
        int laps = 0;
        const QObject scope;
        connect(&user.playback(), &Playback::timeChanged, &scope, [&](Time previous) {
            QVERIFY(user.seconds() >= 2 && user.seconds() <= 3);
            laps += user.playback().time() < previous ? 1 : 0;
        });
        user.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(laps >= 2, 30'000);
        user.press(Qt::Key_Space);
        user.playback().disconnect(&scope);

        user.clickTab("Events");
        const auto *events = user.widget<QTreeWidget>("Events");
        QTRY_VERIFY(events->topLevelItemCount() > 3);
        QCOMPARE(events->findItems("Emergency brake is acting", Qt::MatchExactly, 2).size(), 1);
        auto *filter = user.widget<QLineEdit>("Filter the events");
        User::click(filter);
        QTest::keyClicks(filter, "ego hard");
        QTRY_COMPARE(events->topLevelItemCount(), 1);
        User::click(events->viewport(), events->visualItemRect(events->topLevelItem(0)).center());
        QVERIFY(user.sampleOf("Ego", user.seconds() + 0.1).acceleration < -4);
    }

    void aReopenedBranchIsComparedWithItsBaseline()
    {
        const Scratch scratch;
        const Path file = writeTown(scratch);
        const History plain = runOf(loadProject(file), 120).history;
        writeFile(
            file,
            replaced(readFile(file), "'40'/>",
                     "'40'><Blockage road='west' lane='-1' s='100' begin='30' duration='50'/></Traffic>"));
        User user(file);
        QVERIFY(user.settle() && !user.playback().reference());
        user.find("Compare with No Interventions");
        QTRY_VERIFY(user.playback().reference() && user.playback().reference()->history.outcome());
        QVERIFY(user.settleFindings());
        QCOMPARE(firstDifference(user.playback().reference()->history, plain, 0, 120), -1.0);
        QVERIFY(user.playback().reference()->divergence.value().time >= fromSeconds(30));
    }

    void theExplanationFoldsAway()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.clickRow("Outline", "Truck");
        QVERIFY(user.shows("nothing in its way"));
        user.clickButton("Fold the explanation away");
        user.clickRow("Outline", "Ego");
        QVERIFY(!user.shows("nothing in its way"));
        user.clickButton("Show the explanation");
        QVERIFY(user.shows("nothing in its way"));
    }

    void slowingForATurnIsExplainedAndPlayingKeepsTheExplanationCurrent()
    {
        const Scratch scratch;
        User user(writeTown(scratch));
        QVERIFY(user.settle());
        const History history = user.playback().history();
        const auto brakesFreely = [&](const Frame &frame, const AgentSample &agent) {
            return agent.acceleration < -1
                   && chainOfWaits(history, frame, agent.id).front().hindrance == Hindrance::None;
        };
        bool isExplained = false;
        for (int second = 10; second < 100 && !isExplained; ++second) {
            const Frame frame = history.frameAt(std::chrono::seconds(second));
            for (const AgentSample &agent : frame.agents) {
                if (isExplained || !brakesFreely(frame, agent))
                    continue;
                user.goTo(second);
                user.session().selection().set({subjectRef(Subject::Agent, history.nameOf(agent))});
                isExplained = user.shows("slows down for a bend");
            }
        }
        QVERIFY(isExplained);

        const QString before = "WHY, AT " + Words::time(user.playback().time());
        user.press(Qt::Key_Space);
        QTRY_VERIFY(!user.shows(before));
        user.press(Qt::Key_Space);
        QVERIFY(user.shows("WHY, AT " + Words::time(user.playback().time())));
    }

    void aSmallWindowHasRoomForEitherTableAndZoomsAboutThePlayhead()
    {
        const Scratch scratch;
        User user(writeTown(scratch));
        QVERIFY(user.settle());
        user.goTo(20);
        pickAgent(user, [](const AgentSample &agent) { return agent.speed > 8 && agent.place.s > 120; });
        user.window.resize(1366, 768);
        QTRY_VERIFY(user.widget<QTreeWidget>("Keyframes")->viewport()->height() >= 5 * 19);
        User::click(user.widget<ScheduleTables>()->findChildren<QToolButton *>().back());
        QTRY_VERIFY(user.widget<QTreeWidget>("Locks")->viewport()->height() >= 5 * 19);

        user.press(Qt::Key_Plus);
        const TimeAxis axis = user.widget<Timeline>()->axis();
        COMPARE_NEAR(axis.begin + axis.span / 2, 20.0, 0.01);
    }

    void theEventsLeaveSpaceToPlayAndRevealTheWorstNearMiss()
    {
        const Scratch scratch;
        User user(writeTown(scratch));
        QVERIFY(user.settleFindings());
        const auto comeFromTheTimeline = [&] {
            user.clickTab("Timeline");
            User::click(user.widget<Timeline>()->viewport(), {400, 100});
            user.clickTab("Events");
            user.press(Qt::Key_Space);
            QVERIFY(user.playback().isPlaying());
            user.press(Qt::Key_Space);
        };
        comeFromTheTimeline();
        auto *filter = user.widget<QLineEdit>("Filter the events");
        User::click(filter);
        QTest::keyClicks(filter, "nothing");
        comeFromTheTimeline();

        const auto *events = user.widget<QTreeWidget>("Events");
        QTRY_COMPARE(events->topLevelItemCount(), 0);
        user.clickButton("Go to the Worst Near Miss");
        QTRY_COMPARE(events->selectedItems().size(), 1);
        QCOMPARE(events->currentItem()->text(0),
                 Words::time(worstNearMiss(user.playback().findings().incidents)->time));
        QVERIFY(events->viewport()->rect().contains(events->visualItemRect(events->currentItem()).center()));

        User::click(filter);
        QTest::keyClicks(filter, "nothing");
        user.willChooseFile(scratch / "town.xodr");
        user.press(Qt::Key_O, Qt::ControlModifier);
        QTRY_VERIFY(filter->text().isEmpty());
    }

    void withoutANearMissTheWorstIsTheFirstCollision()
    {
        const Scratch scratch;
        const Sample crash{.init = startOf("A", lanePosition(-1, 10), 10)
                                   + startOf("B", lanePosition(-1, 60), 0)};
        writeFile(scratch / "road.xodr", openDrive(crash.roads));
        writeFile(scratch / "crash.xosc", crash.text());
        User user(scratch / "crash.xosc");
        QVERIFY(user.settleFindings());
        QVERIFY(!worstNearMiss(user.playback().findings().incidents));
        user.find("Go to the Worst Near Miss");
        COMPARE_NEAR(user.seconds(), 4.6, 0.05);
        QVERIFY(user.shows("COLLISION AT") && !user.shows("Recording:"));
    }

    void aDriveEndsWhereThePlayheadJumpsBack()
    {
        const Scratch scratch;
        User user(scratch.copyFolderOf(example("cut-in/cut-in.twinlane")));
        QVERIFY(user.settle());
        user.clickRow("Outline", "Ego");
        user.press(Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(user.seconds() > 1, 30'000);
        user.press(Qt::Key_Home);
        QVERIFY(!user.shows("You are driving"));
        const Intervention last = user.session().project().interventions.back();
        QVERIFY(last.deed == Intervention::Deed(WheelOrder()) && last.time > fromSeconds(1));
    }

    void aPictureAVideoAndTheProfileComeOut()
    {
        const Scratch scratch;
        User user(scratch.copyFolderOf(example("hidden-walker/hidden-walker.twinlane")));
        QVERIFY(user.settle());
        user.find("Profile the Simulation");
        QVERIFY(user.shows("times real time"));
        QCOMPARE(user.widget<QTreeWidget>("Profile")->findItems("Emergency brake", Qt::MatchRecursive).size(),
                 1);

        user.willChooseFile(scratch / "view.png");
        user.find("Export a Picture");
        QVERIFY(user.settleDialogs());
        QCOMPARE(QImage((scratch / "view.png").c_str()).size(), user.viewport().size());

        if (QStandardPaths::findExecutable("ffprobe").isEmpty())
            QSKIP("ffmpeg is not installed.");
        user.goTo(1);
        user.press(Qt::Key_BracketRight);
        user.willAccept();
        user.willChooseFile(scratch / "-a video; $(x).mp4");
        user.find("Export a Video");
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(scratch / "-a video; $(x).mp4"), 60'000);
        QProcess probe;
        probe.start("ffprobe", {"-v", "error", "-show_entries", "stream=nb_frames", "-of", "csv=p=0",
                                (scratch / "-a video; $(x).mp4").c_str()});
        QVERIFY(probe.waitForFinished());
        QCOMPARE(probe.readAllStandardOutput().trimmed(), "26");
    }
};

static const bool isRegistered = registered<TimeToolsTest>();

} // namespace twinlane::test

#include "TimeToolsTest.moc"
