#include "core/archive/Recordings.h"
#include "core/history/Picking.h"
#include "core/history/TrafficQueries.h"
#include "core/import/Import.h"
#include "tests/editor/User.h"
#include "tests/support/Branches.h"
#include "tests/support/Samples.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/plots/CurveChart.h"
#include "viewer/scene/Viewport.h"
#include "viewer/timeline/RulerMarks.h"
#include "viewer/timeline/Timeline.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QTreeWidget>

namespace twinlane::test {

namespace {

/// The figure in a row and column of the comparison.
double figureOf(User &user, const QString &row, int column)
{
    const QTreeWidgetItem *item =
        user.widget<QTreeWidget>("Differences")->findItems(row, Qt::MatchStartsWith).value(0);
    return item ? QLocale().toDouble(item->text(column).section(' ', 0, 0).replace(QChar(0x2212), '-'))
                : -infinity;
}

/// The longest lane among those that most vehicles take between two times.
CorridorId busiestLane(const History &history, double from, double to)
{
    const Streets &streets = *history.traffic()->streets;
    std::map<CorridorId, int> counts;
    forEachChunk(history, fromSeconds(from), fromSeconds(to), [&](const Chunk &chunk, Period) {
        for (const TrailTable::Head &head : chunk.trails->heads()) {
            for (const Leg &leg : chunk.trails->legsOf(head))
                counts[leg.corridor] += streets[leg.corridor].kind == CorridorKind::Lane
                                                && streets[leg.corridor].length > toDistance(80)
                                            ? 1
                                            : 0;
        }
    });
    return std::ranges::max_element(counts, {}, [](const auto &entry) { return entry.second; })->first;
}

} // namespace

class TimeJobTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void twoClicksTellWhyAnEventNeverFires()
    {
        const Scratch scratch;
        const std::string fast = replaced(byEntity("A", "<SpeedCondition rule='greaterThan' value='5'/>"),
                                          "conditionEdge='none'", "conditionEdge='rising'");
        for (const auto &[path, document] :
             Sample{.stories = story(group("A", storyEvent("Slow down", speedTo("2"), fast)))}
                 .load()
                 .documents)
            writeFile(scratch / path.string(), document.bytes());
        User user(scratch / "sample.xosc");
        QVERIFY(user.settle());
        auto *timeline = user.widget<Timeline>();
        const Track &track = timeline->tracks().front();
        QVERIFY(track.bars.at(0).isUnfired);
        User::click(
            timeline->viewport(),
            TrackPainter::rectOf(track.bars[0], timeline->topOf(track), timeline->axis()).center().toPoint());
        QVERIFY(user.shows("Event “Slow down” never starts."));
        QVERIFY(user.shows(
            "It is true already at 0.00 s, when it is first looked at, so its rising edge never comes."));
        QVERIFY(user.shows("Now 36 km/h against 18 km/h: true"));

        user.clickLink("Plot the conditions");
        const auto *chart = user.widget<CurveChart>("Signals");
        QTRY_COMPARE(chart->curves().size(), 1U);
        COMPARE_NEAR(chart->curves()[0].threshold.value(), 18.0, 1e-6);
        COMPARE_NEAR(chart->curves()[0].own.back().value, 36.0, 1e-6);

        user.clickLink("Drop the edge");
        QVERIFY(user.settle());
        QVERIFY(user.shows("Event “Slow down” starts at 0.00 s."));
    }

    void aClosureAmongFiveThousandIsComparedAndTheWorstNearMissExtracted()
    {
        const Scratch scratch;
        writeFile(
            scratch / "city.xodr",
            import::generateGrid({.columns = 20, .rows = 20, .block = 200, .hasBuildings = false}).text);
        writeFile(scratch / "city.twinlane",
                  "<Twinlane version='1'><Road file='city.xodr'/><Traffic vehicles='5000'/></Twinlane>");
        User user(scratch / "city.twinlane");
        QVERIFY(user.settle());
        const History baseline = user.playback().history();
        QCOMPARE(baseline.end(), fromSeconds(300));
        QVERIFY(baseline.frameAt(baseline.end()).agents.size() > 4500);

        const Corridor &lane = (*baseline.traffic()->streets)[busiestLane(baseline, 100, 300)];
        const auto pixelAt = [&](double offset) {
            return user.viewport().camera().project(lane.pointAt(offset)).value().toPoint();
        };
        user.press(Qt::Key_End);
        user.press(Qt::Key_2);
        user.zoomTo(lane.pointAt(lane.length * 0.7));
        user.press(Qt::Key_B);
        User::drag(&user.viewport(), pixelAt(lane.length * 0.7), pixelAt(lane.length * 0.7 + toDistance(12)));
        user.enter("Duration", "300");
        QVERIFY(user.settle());
        QVERIFY(user.session().project().traffic.blockages.at(0).period
                == Period(toTicks(300), toTicks(600)));
        QCOMPARE(user.playback().history().chunks().front(), baseline.chunks().front());

        user.clickTab("Compare");
        QTRY_VERIFY_WITH_TIMEOUT(
            user.playback().reference()->history.end() == user.playback().history().end(), 120'000);
        QVERIFY(user.settleFindings());
        QCOMPARE(user.playback().reference()->name, "Baseline");
        const Time parted = user.playback().reference()->divergence.value().time;
        QVERIFY(parted > fromSeconds(300) && parted < fromSeconds(360));
        QVERIFY(figureOf(user, "Delay near the change", 3) > 0);
        COMPARE_NEAR(figureOf(user, "Longest queue near it", 1) - figureOf(user, "Longest queue near it", 2),
                     figureOf(user, "Longest queue near it", 3), 1.0);
        QVERIFY(figureOf(user, "Mean queue near it", 3) > 0);
        const TimeCurve &queue = user.widget<CurveChart>("Queue and delay")->curves().at(0);
        QVERIFY(queue.own.size() > 600 && queue.reference.size() == queue.own.size());
        const TimeCurve &delay = user.widget<CurveChart>("Queue and delay")->curves().at(1);
        COMPARE_NEAR(delay.own.back().value, figureOf(user, "Delay near the change", 1), 0.1);
        user.clickLink(" s");
        QCOMPARE(user.playback().time(), parted);

        const double wholeDelay = figureOf(user, "Delay near the change", 2);
        user.goTo(600);
        user.press(Qt::Key_BracketLeft);
        QVERIFY(user.shows("The figures cover 600 s to")
                && figureOf(user, "Delay near the change", 2) < 0.8 * wholeDelay);

        const RulerMarks ruler(user.playback(), {0, 1000, 0, 660});
        const std::vector<Incident> &incidents = user.playback().findings().incidents;
        QVERIFY(std::ranges::count_if(incidents, &Incident::isNearMiss) > 500 && ruler.marks().size() < 20);
        QCOMPARE(std::ranges::count(ruler.marks(), worstNearMiss(incidents), &RulerMark::incident), 1);

        user.clickTab("Events");
        user.clickButton("Go to the Worst Near Miss");
        const Incident worst = *worstNearMiss(user.playback().findings().incidents);
        QCOMPARE(user.playback().time(), worst.time);
        QVERIFY(user.shows("NEAR MISS AT"));
        user.willChooseFile(scratch / "miss.xosc");
        user.willAnswer("Open");
        user.will([&](QWidget *dialog) {
            QVERIFY2(user.lastMessage.contains("the near miss recurs"), qPrintable(user.lastMessage));
            User::click(dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Discard));
        });
        user.clickLink("Extract as a scenario");
        QTRY_COMPARE_WITH_TIMEOUT(user.session().project().mainFile, scratch / "miss.xosc", 60'000);
        QVERIFY(user.settleFindings());
        QVERIFY(user.session().project().scenario->entities.size() <= 6
                && !user.playback().history().traffic());
        COMPARE_NEAR(worstNearMiss(user.playback().findings().incidents)->value, worst.value, 0.25);
    }

    void aRecordingScrubsWithAllOverlaysAfterItsProjectIsGone()
    {
        const Scratch kept;
        History live;
        {
            const Scratch folder;
            User author(folder.copyFolderOf(example("hidden-walker/hidden-walker.twinlane")));
            QVERIFY(author.settle());
            author.willChooseFile(kept / "run.tlrec");
            author.find("Save a Recording");
            QTRY_VERIFY(std::filesystem::exists(kept / "run.tlrec"));
            live = author.playback().history();
        }
        User user(kept / "run.tlrec");
        QVERIFY(user.settle());
        QVERIFY(user.window.windowTitle().startsWith("run.tlrec") && user.shows("Recording: run.tlrec"));
        QCOMPARE(user.session().run().profile.simulated(), Time());
        for (const char *overlay : {"Schedules", "Locks", "Lane graph", "Detail", "Speed"})
            user.find(overlay);
        QVERIFY(user.viewport().overlays().size() >= 7);

        auto *timeline = user.widget<Timeline>();
        const auto xOf = [&](double seconds) {
            return QPoint(qRound(timeline->axis().xOf(fromSeconds(seconds))), 10);
        };
        User::drag(timeline->viewport(), xOf(8), xOf(4));
        COMPARE_NEAR(user.seconds(), 4.0, 0.3);
        QVERIFY(user.playback().frame() == live.frameAt(user.playback().time()));
        for (const QRgb color : {traffic::schedule, traffic::laneGraph})
            QVERIFY2(user.pixelsLike(color) > 20, qPrintable(QColor(color).name()));
        user.clickRow("Outline", "Ego");
        QVERIFY(user.shows("Emergency brake is") && user.shows("Front camera"));
        user.clickRow("Outline", "Walker");
        QVERIFY(user.shows("Front camera of Ego"));
        QVERIFY(!user.session().isModified());
    }
};

static const bool isRegistered = registered<TimeJobTest>();

} // namespace twinlane::test

#include "TimeJobTest.moc"
