#include "tests/support/Stories.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

namespace {

using namespace std::chrono_literals;
using Times = std::vector<double>;

std::string overTime(int seconds)
{
    return "dynamicsShape='linear' dynamicsDimension='time' value='" + std::to_string(seconds) + "'";
}

History run(const std::string &stories)
{
    return simulate(Sample{.stories = stories}.load(), 6);
}

Times startsOn(const std::string &conditions)
{
    return timesOf(run(story(group("A", storyEvent("e", speedTo("11"), conditions)))), "e",
                   Transition::Start);
}

/// A speed change from 0 to 2 s, and from 1 s on an event that wants to teleport.
History withSecondEvent(const std::string &priority)
{
    return run(
        story(group("A", storyEvent("first", speedTo("12", overTime(2)), "")
                             + storyEvent("second", teleport(lanePosition(-2, 500)),
                                          atTime("greaterOrEqual", 1), "priority='" + priority + "'"))));
}

} // namespace

class StoryboardTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void timeRulesEdgesAndDelays()
    {
        QCOMPARE(startsOn(atTime("greaterThan", 1)), Times{1.01});
        QCOMPARE(startsOn(atTime("greaterOrEqual", 1)), Times{1.0});
        QCOMPARE(startsOn(""), Times{0.0});
        QCOMPARE(startsOn(atTime("greaterOrEqual", 0, "rising")), Times{});
        QCOMPARE(startsOn(atTime("lessThan", 2, "falling")), Times{2.0});
        QCOMPARE(startsOn(atTime("lessThan", 1, "none", 3)), Times{3.0});
        QCOMPARE(startsOn(atTime("greaterOrEqual", 1, "rising", 0.505)), Times{1.51});
    }

    void aDelayShiftsItsConditionWithoutLatching()
    {
        const std::string pulse = atTime("greaterOrEqual", 1, "rising", 2);
        QCOMPARE(startsOn(pulse + atTime("greaterThan", 2.5)), Times{3.0});
        QCOMPARE(startsOn(pulse + atTime("greaterThan", 3.5)), Times{});
    }

    void anyGroupFiresATrigger()
    {
        QCOMPARE(startsOn(atTime("greaterOrEqual", 4) + "</ConditionGroup><ConditionGroup>"
                          + atTime("greaterOrEqual", 2)),
                 Times{2.0});
    }

    void anyOrAllTriggeringEntities()
    {
        const std::string moving = "<SpeedCondition rule='greaterThan' value='1'/>";
        QCOMPARE(startsOn(byEntity("AB", moving, "any")), Times{0.0});
        QCOMPARE(startsOn(byEntity("AB", moving, "all")), Times{});
    }

    void overrideStopsTheRunningEventsOfItsManeuver()
    {
        const History history = withSecondEvent("override");
        QCOMPARE(timesOf(history, "first", Transition::Stop), Times{1.0});
        QCOMPARE(timesOf(history, "second", Transition::Start), Times{1.0});
        COMPARE_NEAR(history.sampleAt(carA, 5s).speed, 11, 1e-6);
        QCOMPARE(timesOf(withSecondEvent("overwrite"), "first", Transition::Stop), Times{1.0});
    }

    void skipWaitsAndParallelJoins()
    {
        const History skipped = withSecondEvent("skip");
        QCOMPARE(timesOf(skipped, "second", Transition::Skip), Times{1.0});
        QCOMPARE(timesOf(skipped, "second", Transition::Start), Times{2.0});
        const History joined = withSecondEvent("parallel");
        QCOMPARE(timesOf(joined, "second", Transition::Start), Times{1.0});
        QCOMPARE(timesOf(joined, "first", Transition::End), Times{2.0});
    }

    void eventsAndGroupsRepeatUpToTheirCounts()
    {
        const History history = run(story(group(
            "A",
            storyEvent("e", speedTo("12", overTime(1)), "", "priority='parallel' maximumExecutionCount='2'"),
            2)));
        QCOMPARE(timesOf(history, "e", Transition::Start), Times({0, 1, 2, 3}));
        QCOMPARE(timesOf(history, "groupA", Transition::End, StoryLevel::ManeuverGroup), Times({2, 4}));
        QCOMPARE(timesOf(history, "story", Transition::End, StoryLevel::Story), Times{4.0});
        QCOMPARE(history.end(), 6s); // The run outlives its stories.
    }

    void aNewActionEndsTheOneInItsDomainEvenFromInit()
    {
        const Sample sample{
            .init = startOf("A", lanePosition(-1, 10), 0, speedTo("20", overTime(20))),
            .stories = story(group("A", storyEvent("e", speedTo("3"), atTime("greaterOrEqual", 1))))};
        const History history = simulate(sample.load(), 6);
        COMPARE_NEAR(history.sampleAt(carA, 1s).speed, 1, 1e-9);
        QCOMPARE(history.sampleAt(carA, 5s).speed, 3.0);
    }

    void anActsStopTriggerStopsAllBelowIt()
    {
        const History history =
            run(story(group("A", storyEvent("e", speedTo("20", overTime(10)), "")
                                     + storyEvent("late", speedTo("0"), atTime("greaterThan", 4))),
                      trigger("StartTrigger", atTime("greaterOrEqual", 1))
                          + trigger("StopTrigger", atTime("greaterOrEqual", 3))));
        QCOMPARE(timesOf(history, "e", Transition::Start), Times{1.0});
        QCOMPARE(timesOf(history, "late", Transition::Start), Times{});
        COMPARE_NEAR(history.sampleAt(carA, 6s).speed, 12, 1e-6);
    }

    void conditionsSeeStatesAndTransitionsWhereverTheyStand()
    {
        const std::string watched =
            storyEvent("watched", speedTo("12", overTime(1)), atTime("greaterOrEqual", 1));
        for (const auto &[state, time] :
             {std::pair{"startTransition", 1.01}, {"endTransition", 2.0}, {"completeState", 2.0}}) {
            const std::string watcher =
                storyEvent("watcher", speedTo("1"), whenElement("event", "maneuverA::watched", state));
            QCOMPARE(
                timesOf(run(story(group("B", watcher) + group("A", watched))), "watcher", Transition::Start),
                Times{time});
            QCOMPARE(
                timesOf(run(story(group("A", watched) + group("B", watcher))), "watcher", Transition::Start),
                Times{time});
        }
    }

    void triggeringEntitiesCanBeTheActors()
    {
        const History history = run(
            story(group("", storyEvent("e", speedTo("5"), "")),
                  trigger("StartTrigger", byEntity("AB", "<SpeedCondition rule='lessThan' value='1'/>"))));
        QCOMPARE(history.sampleAt(carA, 1s).speed, 10.0);
        QCOMPARE(history.sampleAt(carB, 1s).speed, 5.0);
    }

    void theStopTriggerEndsTheRun()
    {
        const History history = run(trigger("StopTrigger", atTime("greaterOrEqual", 2, "rising", 1)));
        QCOMPARE(history.end(), 3s);
        QCOMPARE(history.outcome()->reason, StopReason::StopTrigger);
    }

    void whatIsNotSimulatedIsReportedWhenMet()
    {
        const std::string fly = "<PrivateAction><FlyAction/></PrivateAction>";
        const Project project =
            Sample{.stories = story(group("A", storyEvent("e", fly, atTime("greaterThan", 2))))}.load();
        QCOMPARE(project.problems.find("scenario.unsupported")->arguments.front(), "FlyAction");
        QVERIFY(simulate(project, 1).outcome()->unsupported.empty());
        QVERIFY(simulate(project, 3).outcome()->unsupported.contains("FlyAction"));
    }

    void danglingNamesAreErrorsThatARunDrivesAround()
    {
        const Project project =
            Sample{.stories = story(group("X", storyEvent("e", teleport(lanePosition(-1, 5, "nowhere")),
                                                          whenElement("act", "none", "runningState"))))}
                .load();
        for (const char *code :
             {"scenario.unknown-entity", "position.unknown-road", "scenario.unknown-element"})
            QVERIFY2(project.problems.find(code), code);
        COMPARE_NEAR(simulate(project, 1).sampleAt(carA, 1s).place.s, 20, 1e-9);
    }
};

static const bool isRegistered = registered<StoryboardTest>();

} // namespace twinlane::test

#include "StoryboardTest.moc"
