#include "core/analysis/Divergence.h"
#include "core/analysis/Measurands.h"
#include "core/analysis/Perceiving.h"
#include "core/analysis/TriggerReport.h"
#include "core/analysis/Waiting.h"
#include "core/history/Picking.h"
#include "tests/support/Branches.h"
#include "tests/support/Casts.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

namespace {

using Fate = ConditionReport::Fate;

/// A drives at 10 m/s from s = 10 towards B, which stands at s = 110 in the same lane, and brakes at this
/// time.
History approach(double brakesAt, double deceleration)
{
    const std::string braking = speedTo("0", "dynamicsShape='linear' dynamicsDimension='rate' value='"
                                                 + std::to_string(deceleration) + "'");
    return runOf(
               Sample{.init = startOf("A", lanePosition(-1, 10), 10) + startOf("B", lanePosition(-1, 110), 0),
                      .stories =
                          story(group("A", storyEvent("Brake", braking, atTime("greaterOrEqual", brakesAt))))}
                   .load(),
               20)
        .history;
}

ConditionReport reportOn(const std::string &condition)
{
    const History history =
        runOf(Sample{.stories = story(group("A", storyEvent("It", speedTo("10"), condition)))}.load(), 20)
            .history;
    const std::vector<StoryElement> &elements = history.scenario().elements;
    const auto event = std::ranges::find(elements, StoryLevel::Event, &StoryElement::level);
    return reportOnTrigger(history, StoryElementId(static_cast<std::size_t>(event - elements.begin())))
        .groups.at(0)
        .at(0);
}

std::string fasterThan(double speed, const std::string &edge)
{
    return replaced(
        byEntity("A", "<SpeedCondition rule='greaterThan' value='" + std::to_string(speed) + "'/>"),
        "conditionEdge='none'", "conditionEdge='" + edge + "'");
}

} // namespace

class AnalysisTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void gapHeadwayAndTtcMatchTheirClosedForms()
    {
        const History history = approach(8.8, 8);
        const auto valueOf = [&](Measurand::Kind kind) {
            return measureOver(history, {kind, "A", "B"}, fromSeconds(4), fromSeconds(4), fromSeconds(1))
                .at(0)
                .value;
        };
        COMPARE_NEAR(valueOf(Measurand::Kind::Gap), 56.0, 1e-6);
        COMPARE_NEAR(valueOf(Measurand::Kind::Headway), 5.6, 1e-6);
        COMPARE_NEAR(valueOf(Measurand::Kind::Ttc), 5.6, 0.01);
    }

    void aLateStopIsANearMissAndAnEarlyOneIsNot()
    {
        const std::vector<Incident> late = reviewOf(approach(8.8, 8)).incidents();
        QCOMPARE(late.size(), 2U);
        QCOMPARE(late[0].kind, Incident::Kind::HardBraking);
        COMPARE_NEAR(late[0].value, 8.0, 1e-6);
        // The gap is 1.75 m + v² / 16, so the time to collision is least at v = 5.3 m/s.
        COMPARE_NEAR(worstNearMiss(late)->value, 2 * std::sqrt(1.75 / 16), 0.03);

        const RunReview early = reviewOf(approach(7, 2.5));
        QVERIFY(early.incidents().empty());
        COMPARE_NEAR(std::ranges::min(early.leastTtc()), 2 * std::sqrt(6.0 / 5), 0.03);

        const std::vector<Incident> crash = reviewOf(approach(30, 8)).incidents();
        QCOMPARE(crash.size(), 1U);
        QCOMPARE(crash[0].kind, Incident::Kind::Collision);
    }

    void aCrossingJustBehindHasItsPostEncroachmentTime()
    {
        // A's rear leaves x = 61 at 5.3 s, and B's front comes to A's side, y = -2.75, at 5.9 s.
        const Sample sample{.init = startOf("A", lanePosition(-1, 10), 10)
                                    + startOf("B", "<WorldPosition x='60' y='-34.25' h='1.5707963'/>", 5)};
        const std::vector<Incident> incidents = reviewOf(simulate(sample.load(), 12)).incidents();
        QCOMPARE(incidents.size(), 1U);
        QCOMPARE(incidents[0].kind, Incident::Kind::Encroachment);
        COMPARE_NEAR(incidents[0].value, 0.7, 0.11);
    }

    void orderlyQueuesAreNoIncidentsButASuddenObstacleIs()
    {
        const std::string stream = onlyCars + flow({"main", -1, 10}, {"main", -1, 1990}, 1500);
        const auto incidentsWith = [&](const std::string &blockage) {
            return reviewOf(simulate(town(motorway(1, 2000), "", stream + blockage), 120)).incidents();
        };
        QVERIFY(incidentsWith("<Blockage road='main' lane='-1' s='1000'/>").empty());
        QVERIFY(std::ranges::count(incidentsWith("<Blockage road='main' lane='-1' s='1000' begin='60'/>"),
                                   Incident::Kind::HardBraking, &Incident::kind)
                > 0);
    }

    void aBlockageShowsInDelayQueueDivergenceAndTheChainOfWaits()
    {
        const std::string stream = onlyCars + flow({"main", -1, 10}, {"main", -1, 1990}, 900);
        const History free = simulate(town(motorway(1, 2000), "", stream), 200);
        const History blocked =
            simulate(town(motorway(1, 2000), "",
                          stream + "<Blockage road='main' lane='-1' s='1000' begin='100' duration='60'/>"),
                     200);
        const RunFigures before = figuresOf(reviewOf(free).congestion());
        const RunFigures after = figuresOf(reviewOf(blocked).congestion());
        QCOMPARE(before.longestQueue, 0.0);
        QVERIFY(after.longestQueue > 10 * 6.5 && after.longestQueue < 20 * 6.5
                && after.delay > before.delay + 400);
        QCOMPARE(placesThatDiffer(free, blocked).size(), 1U);

        DivergenceSearch search;
        search.follow(free, blocked);
        while (search.isBehind())
            search.advance();
        const double parted = toSeconds(search.found().value().time);
        QVERIFY(parted > 100);
        COMPARE_NEAR(parted, firstDifference(free, blocked, 0, 200), 1.0);

        const Frame frame = blocked.frameAt(fromSeconds(150));
        const auto last =
            std::ranges::find(frame.agents.rbegin(), frame.agents.rend(), 0.0, &AgentSample::speed);
        const std::vector<Wait> chain = chainOfWaits(blocked, frame, last->id);
        QVERIFY(chain.size() > 8);
        QCOMPARE(chain.front().hindrance, Hindrance::Leader);
        QCOMPARE(chain.back().blockage.value_or(9), 0U);
    }

    void aQueueAtALightLeadsToThatLight()
    {
        const History history =
            simulate(town(crossroads({.control = CrossroadsControl::Signals}), "vehicles='40'"), 120);
        const Frame frame = history.frameAt(fromSeconds(80));
        int toRed = 0;
        for (const AgentSample &agent : frame.agents) {
            const Wait root = chainOfWaits(history, frame, agent.id).back();
            if (root.hindrance == Hindrance::Signal && frame.find(root.agent)->speed == 0.0) {
                QVERIFY(root.signal
                        && (root.place.value() - frame.find(root.agent)->pose.position).length() < 15);
                toRed += history.traffic()->lights[root.signal.index()].at(toTicks(80)) == Light::Red ? 1 : 0;
            }
        }
        QVERIFY(toRed >= 5);
    }

    void whoeverStandsHasAReasonThoughItsWayOnIsPlanned()
    {
        const History history =
            simulate(town(crossroads({.control = CrossroadsControl::Signals}), "vehicles='40'"), 120);
        int standing = 0;
        int unexplained = 0;
        for (int second = 20; second < 110; ++second) {
            const Frame frame = history.frameAt(fromSeconds(second));
            for (const AgentSample &agent : frame.agents) {
                if (agent.speed != 0.0 || history.sampleAt(agent.id, fromSeconds(second + 1)).speed != 0.0)
                    continue;
                ++standing;
                unexplained +=
                    chainOfWaits(history, frame, agent.id).front().hindrance == Hindrance::None ? 1 : 0;
            }
        }
        QVERIFY(standing > 500);
        QCOMPARE(unexplained, 0);
    }

    void whoeverHasGivenWayNoLongerDoesOnceItDrivesOff()
    {
        const History history =
            simulate(town(crossroads({.control = CrossroadsControl::Yield}), "vehicles='40'",
                          "<Blockage road='east' lane='1' s='165' begin='40' duration='25'/>"),
                     120);
        int givingWay = 0;
        int queuedBeyond = 0;
        for (Tick tick = toTicks(5); tick < toTicks(110); ++tick) {
            const Frame frame = history.frameAt(timeOf(tick));
            for (const AgentSample &agent : frame.agents) {
                const std::vector<Wait> chain = chainOfWaits(history, frame, agent.id);
                const std::string &road = history.network().road(agent.place.road).id;
                const bool hasLeft = agent.place.lane == 1 && agent.place.s > 100;
                if (chain[0].hindrance == Hindrance::RightOfWay || chain[0].hindrance == Hindrance::Lock) {
                    ++givingWay;
                    QVERIFY(agent.acceleration <= 0.0 && !hasLeft);
                }
                if (road == "east" && hasLeft && agent.place.s > 165 && agent.acceleration < -2
                    && tick > toTicks(45) && tick < toTicks(60)) {
                    ++queuedBeyond;
                    QVERIFY(chain.back().blockage.has_value());
                }
            }
        }
        QVERIFY2(givingWay > 100 && queuedBeyond > 3,
                 qPrintable(QString("%1 %2").arg(givingWay).arg(queuedBeyond)));
    }

    void thoseWhoGiveWayToEachOtherAreNoRing()
    {
        const History history = simulate(town(crossroads({.lanes = 2}), "vehicles='120'"), 90);
        int givingWay = 0;
        int goingFirst = 0;
        for (int second = 5; second < 80; ++second) {
            const Frame frame = history.frameAt(fromSeconds(second));
            for (const AgentSample &agent : frame.agents) {
                const std::vector<Wait> chain = chainOfWaits(history, frame, agent.id);
                QCOMPARE(std::ranges::count(chain, chain.back().other, &Wait::agent), 0);
                givingWay += chain.back().hindrance == Hindrance::RightOfWay ? 1 : 0;
                goingFirst += chain.back().release == Wait::Release::GoesFirst ? 1 : 0;
            }
        }
        QVERIFY2(givingWay > 100 && goingFirst > 10,
                 qPrintable(QString("%1 %2").arg(givingWay).arg(goingFirst)));
    }

    void aReviewThatFollowsARunEqualsOneOfTheWhole()
    {
        const Project project = town(crossroads({.sidewalks = true}), "vehicles='40' pedestrians='20'");
        Runner runner(project.runInputs({}), Store());
        RunReview growing;
        while (!runner.isFinished()) {
            runner.advance();
            growing.follow(runner.run().history);
            while (growing.isBehind())
                growing.advance();
        }
        const RunReview whole = reviewOf(runner.run().history);
        QVERIFY(growing.isComplete() && growing.incidents() == whole.incidents()
                && growing.congestion() == whole.congestion());
        QVERIFY(figuresOf(whole.congestion()).delay > 0);
    }

    void everyFateOfAConditionIsTold()
    {
        QCOMPARE(reportOn(fasterThan(5, "rising")).fate, Fate::HeldFromTheStart);
        QCOMPARE(reportOn(fasterThan(5, "falling")).fate, Fate::NeverFell);
        QCOMPARE(reportOn(fasterThan(5, "none")).fate, Fate::Passed);
        QCOMPARE(reportOn(atTime("greaterThan", 15, "rising", 10)).fate, Fate::DelayedTooLong);
        QCOMPARE(
            reportOn(
                byEntity("B",
                         "<TimeHeadwayCondition entityRef='A' value='1' freespace='true' rule='lessThan'/>"))
                .fate,
            Fate::Unmeasurable);

        const ConditionReport passing = reportOn(
            byEntity("A", "<RelativeDistanceCondition entityRef='B' relativeDistanceType='euclidianDistance' "
                          "freespace='false' rule='lessThan' value='3'/>"));
        QCOMPARE(passing.fate, Fate::NeverHeld);
        COMPARE_NEAR(toSeconds(passing.decisive.value().time), 10.0, 0.011);
        COMPARE_NEAR(passing.decisive.value().value.value(), 3.5, 1e-3);
        COMPARE_NEAR(passing.at(fromSeconds(4.05)).value().value.value(), std::hypot(59.5, 3.5), 0.01);
        QVERIFY(passing.samples.size() < 250);
    }

    void aSensorAndABrakeGiveTheirReasons()
    {
        using enum Percept::Finding;
        const Cast cast{.sample = {.init = startOf("A", lanePosition(-1, 10), 15)
                                           + startOf("B", lanePosition(-2, 200), 0)}};
        const History passing = runOf(cast.load(), 20).history;
        std::vector<Percept::Finding> seen;
        for (Time time{}; time < passing.end(); time += fromSeconds(0.1)) {
            const Percept::Finding finding =
                perceptOf(passing, *passing.cycleAt(carA, time), 0, carB).value().finding;
            if (seen.empty() || seen.back() != finding)
                seen.push_back(finding);
        }
        seen.resize(5); // At first, too little of it is within the range.
        QVERIFY(seen == std::vector({OutOfRange, Hidden, Late, Detected, OutOfAngle}));

        const History closing = runOf(Cast{.sample = {.init = startOf("A", lanePosition(-1, 10), 15)
                                                              + startOf("B", lanePosition(-1, 200), 0)}}
                                          .load(),
                                      20)
                                    .history;
        const double brakes = firstControlBy(closing, "Algorithm_AEB");
        const auto threatAt = [&](double seconds) {
            const std::vector<Rationale> &all = closing.cycleAt(carA, fromSeconds(seconds))->rationales;
            const auto found = std::ranges::find(all, Rationale::Ground::Threat, &Rationale::ground);
            return found == all.end() ? Rationale() : *found;
        };
        QVERIFY(!threatAt(0).object);
        QVERIFY(threatAt(brakes - 0.5).object == carB
                && threatAt(brakes - 0.5).value > threatAt(brakes - 0.5).limit);
        QVERIFY(threatAt(brakes).value < threatAt(brakes).limit);
        QCOMPARE(firstDifference(closing,
                                 simulate(Cast{.sample = {.init = startOf("A", lanePosition(-1, 10), 15)
                                                                  + startOf("B", lanePosition(-1, 200), 0)}}
                                              .load(),
                                          20),
                                 0, 20),
                 -1.0);
    }
};

static const bool isRegistered = registered<AnalysisTest>();

} // namespace twinlane::test

#include "AnalysisTest.moc"
