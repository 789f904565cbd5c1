#include "core/sim/Simulation.h"
#include "core/sim/SimulationWorker.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

#include <future>

namespace twinlane::test {

namespace {

using namespace std::chrono_literals;

double durationOf(const std::string &action)
{
    return timesOf(runAction(action), "e", Transition::End).at(0);
}

std::string laneChange(const std::string &dynamics)
{
    return "<PrivateAction><LateralAction><LaneChangeAction><LaneChangeActionDynamics "
           "dynamicsShape='sinusoidal' "
           + dynamics
           + "/><LaneChangeTarget><AbsoluteTargetLane "
             "value='-2'/></LaneChangeTarget></LaneChangeAction></LateralAction></PrivateAction>";
}

} // namespace

class MotionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRateIsThePeakRate()
    {
        COMPARE_NEAR(durationOf(speedTo("16", "dynamicsShape='linear' dynamicsDimension='rate' value='-2'")),
                     3, 0.011);
        COMPARE_NEAR(
            durationOf(speedTo("16", "dynamicsShape='sinusoidal' dynamicsDimension='rate' value='2'")),
            3 * pi / 2, 0.011);
        COMPARE_NEAR(
            durationOf(speedTo("20", "dynamicsShape='cubic' dynamicsDimension='distance' value='60'")), 4,
            0.011);
        COMPARE_NEAR(durationOf(laneChange("dynamicsDimension='rate' value='2'")), pi * 3.5 / 4, 0.011);
    }

    void performanceLimitsStretchASpeedChange()
    {
        COMPARE_NEAR(durationOf(speedTo("30", "dynamicsShape='linear' dynamicsDimension='time' value='1'")),
                     4, 0.011);
        QCOMPARE(runAction(speedTo("99")).sampleAt(carA, 1s).speed, 50.0);
        QVERIFY(runAction(speedTo("99")).outcome()->problems.find("story.top-speed"));
    }

    void aLaneChangeCostsForwardProgress()
    {
        const History history = runAction(laneChange("dynamicsDimension='time' value='2'"));
        QCOMPARE(history.sampleAt(carA, 1s).indicator, Indicator::Right);
        COMPARE_NEAR(signedAngle(history.sampleAt(carA, 1s).pose.heading), -std::asin(3.5 * pi / 4 / 10),
                     1e-3);
        QCOMPARE(history.sampleAt(carA, 3s).place.lane, -2);
        COMPARE_NEAR(history.sampleAt(carA, 3s).place.s, 40 - 0.383, 0.01);
    }

    void aLaneChangeToNowhereIsReported()
    {
        const History history =
            runAction(replaced(laneChange("dynamicsDimension='time' value='2'"), "'-2'", "'-7'"));
        QVERIFY(history.outcome()->problems.find("story.no-target-lane"));
        QCOMPARE(history.sampleAt(carA, 3s).place.lane, -1);
    }

    void outerLanesOfACurveGainLessS()
    {
        const History history =
            simulate(Sample{.roads = road("1", 300, geometry("<arc curvature='0.01'/>", 300))}.load(), 10);
        COMPARE_NEAR(history.sampleAt(carA, 10s).place.s, 10 + 100 / 1.0175, 1e-6);
    }

    void anOffsetKeepsItsSideOnARoadThatRunsTheOtherWay()
    {
        const std::string link =
            "<link><successor elementType='road' elementId='2' contactPoint='end'/></link>";
        const Sample sample{.init = startOf("A", replaced(lanePosition(-1, 10), "/>", " offset='0.5'/>"), 10),
                            .roads = road("1", 50, geometry("<line/>", 50), link)
                                     + road("2", 50, geometry("<line/>", 50, 0, 100, 0, pi))};
        const History history = simulate(sample.load(), 12);
        COMPARE_NEAR((history.sampleAt(carA, 6s).pose.position - Vec3{70, -1.25, 0}).length(), 0, 1e-6);
        QCOMPARE(history.sampleAt(carA, 12s).status, AgentStatus::Waiting); // At the dead end.
        COMPARE_NEAR(history.sampleAt(carA, 12s).pose.position.x, 100, 1e-6);
    }

    void aVehicleMergesWhereItsLaneEnds()
    {
        const std::string narrowing =
            section(0, "", lane(-1, 3.5) + lane(-2, 3.5)) + section(150, "", lane(-1, 3.5));
        const Project project = Sample{.init = startOf("A", lanePosition(-2, 100), 10),
                                       .roads = road("1", 500, geometry("<line/>", 500), "", narrowing)}
                                    .load();
        COMPARE_NEAR(simulate(project, 12).sampleAt(carA, 12s).pose.position.y, -1.75, 1e-6);
    }

    void aRelativeTargetLaneFollowsRenumbering()
    {
        const std::string renumbered = section(0, "",
                                               lane(-1, 3.5, "<link><successor id='-2'/></link>")
                                                   + lane(-2, 3.5, "<link><successor id='-3'/></link>"))
                                       + section(50, "", lane(-1, 0) + lane(-2, 3.5) + lane(-3, 3.5));
        const std::string action =
            replaced(laneChange("dynamicsDimension='time' value='1'"), "<AbsoluteTargetLane value='-2'/>",
                     "<RelativeTargetLane entityRef='B' value='0'/>");
        const Sample sample{.init = startOf("A", lanePosition(-2, 10), 10)
                                    + startOf("B", lanePosition(-2, 110), 0),
                            .stories = story(group("A", storyEvent("e", action, ""))),
                            .roads = road("1", 500, geometry("<line/>", 500), "", renumbered)};
        COMPARE_NEAR(simulate(sample.load(), 6).sampleAt(carA, 6s).pose.position.y, -1.75, 1e-6);
    }

    void distanceOnARingGoesTheShortWay()
    {
        const std::string ring =
            "<link><successor elementType='road' elementId='1' contactPoint='start'/></link>";
        const std::string far = "<RelativeDistanceCondition entityRef='B' rule='greaterThan' value='30' "
                                "relativeDistanceType='longitudinal' coordinateSystem='road'/>";
        const Sample sample{
            .init = startOf("A", lanePosition(-1, 580), 10) + startOf("B", lanePosition(-1, 600), 10),
            .stories = trigger("StopTrigger", byEntity("A", far)),
            .roads = road("1", 200 * pi, geometry("<arc curvature='0.01'/>", 200 * pi), ring)};
        QCOMPARE(simulate(sample.load(), 10).end(), 10s);
    }

    void aTeleportEndsALaneChange()
    {
        const Sample sample{
            .stories = story(group("A", storyEvent("e", laneChange("dynamicsDimension='time' value='4'"), "")
                                            + storyEvent("jump", teleport(lanePosition(-1, 500)),
                                                         atTime("greaterOrEqual", 1))))};
        COMPARE_NEAR(simulate(sample.load(), 2).sampleAt(carA, 1100ms).pose.position.y, -1.75, 1e-9);
    }

    void nobodyClimbsOntoABridgeFromBelow()
    {
        const Sample sample{.init = startOf("A", "<WorldPosition x='50' y='-20' h='1.5708'/>", 10),
                            .roads = road("1", 100, geometry("<line/>", 100),
                                          "<elevationProfile><elevation s='0' a='8'/></elevationProfile>")};
        QCOMPARE(simulate(sample.load(), 3).sampleAt(carA, 2s).pose.position.z, 0.0);
    }

    void aRouteChoosesTheTurn()
    {
        const std::string acquire = "<PrivateAction><RoutingAction><AcquirePositionAction><Position>"
                                    + lanePosition(1, 20, "4")
                                    + "</Position></AcquirePositionAction></RoutingAction></PrivateAction>";
        DocumentSet documents;
        documents.put({readFile(example("crossing/street.xodr")), "road.xodr"});
        documents.put({Sample{.init = startOf("A", lanePosition(-1, 140), 10, acquire)}.text(), "s.xosc"});
        const Project project = loadProject("s.xosc", documents);
        QCOMPARE(simulate(project, 6).sampleAt(carA, 6s).place.road, project.network->findRoad("4"));
    }

    void initDoesNotDependOnTheOrderInTheFile()
    {
        const Sample sample{.init =
                                startOf("A", "<RelativeLanePosition entityRef='B' dLane='2' ds='-30'/>", 0)
                                + startOf("B", lanePosition(-2, 110), 0)};
        const AgentSample placed = simulate(sample.load(), 0).sampleAt(carA, {});
        QCOMPARE(placed.place, LanePlace({RoadId(0), 1, 80, 0}));
        COMPARE_NEAR(placed.pose.heading, pi, 1e-9);
    }

    void anEntityThatFacesAcrossTheRoadWalksAcross()
    {
        const Sample sample{
            .init = startOf("A",
                            replaced(lanePosition(-2, 10), "/>",
                                     "><Orientation type='relative' h='1.5707963268'/></LanePosition>"),
                            2)};
        const AgentSample later = simulate(sample.load(), 10).sampleAt(carA, 10s);
        COMPARE_NEAR((later.pose.position - Vec3{10, 14.75, 0}).length(), 0, 1e-6);
        QVERIFY(!later.place.road);
    }

    void aDistanceIsTakenAtOnceOrWithinConstraints()
    {
        const std::string action = "<PrivateAction><LongitudinalAction><LongitudinalDistanceAction "
                                   "entityRef='B' distance='20' freespace='true' continuous='false'>"
                                   "</LongitudinalDistanceAction></LongitudinalAction></PrivateAction>";
        COMPARE_NEAR(runAction(action).sampleAt(carA, 10ms).place.s, 110 - 24 + 0.1, 1e-6);
        const History gently = runAction(
            replaced(action, "></Long",
                     "><DynamicConstraints maxAcceleration='2' maxDeceleration='3' maxSpeed='12'/></Long"));
        COMPARE_NEAR(gently.sampleAt(carA, fromSeconds(timesOf(gently, "e", Transition::End).at(0))).place.s,
                     86, 0.06);
    }

    void distancesRunBetweenBoxesOrReferencePoints()
    {
        const auto firesAt = [](const std::string &test) {
            return timesOf(simulate(Sample{.stories = story(group(
                                               "B", storyEvent("e", speedTo("0"), byEntity("A", test))))}
                                        .load(),
                                    12),
                           "e", Transition::Start)
                .at(0);
        };
        const std::string within = " rule='lessOrEqual' relativeDistanceType='longitudinal' ";
        QCOMPARE(
            firesAt("<RelativeDistanceCondition entityRef='B'" + within + "value='30' freespace='false'/>"),
            7.0);
        QCOMPARE(firesAt("<RelativeDistanceCondition entityRef='B'" + within
                         + "value='30' freespace='true' coordinateSystem='road'/>"),
                 6.6);
        QCOMPARE(firesAt("<TimeHeadwayCondition entityRef='B'" + within + "value='2' freespace='true'/>"),
                 7.6);
        QCOMPARE(
            firesAt("<TimeToCollisionCondition" + within
                    + "value='1' freespace='false'><TimeToCollisionConditionTarget><EntityRef entityRef='B'/>"
                      "</TimeToCollisionConditionTarget></TimeToCollisionCondition>"),
            9.0);
        QCOMPARE(firesAt("<ReachPositionCondition tolerance='5'><Position>" + lanePosition(-1, 55)
                         + "</Position></ReachPositionCondition>"),
                 4.0);
    }

    void aCollisionIsOneEventAndDoesNotAffectMotion()
    {
        QCOMPARE(simulate(Sample().load(), 12).collisions().size(), 0U); // Passing in the next lane.
        const History history = simulate(
            Sample{.init = startOf("A", lanePosition(-1, 10), 10) + startOf("B", lanePosition(-1, 50.05), 0)}
                .load(),
            12);
        QCOMPARE(history.collisions().size(), 1U);
        QCOMPARE(history.collisions()[0].time, 3610ms);
        QCOMPARE(history.sampleAt(carB, 4s).status, AgentStatus::Crashed);
        COMPARE_NEAR(history.sampleAt(carA, 12s).place.s, 130, 1e-6);
    }

    void framesInterpolateBetweenStepsButNotAcrossATeleport()
    {
        const History history =
            simulate(Sample{.stories = story(group("A", storyEvent("e", teleport(lanePosition(-1, 500)),
                                                                   atTime("greaterOrEqual", 1))))}
                         .load(),
                     2);
        COMPARE_NEAR(history.sampleAt(carA, 503ms).pose.position.x, 15.03, 1e-9);
        COMPARE_NEAR(history.sampleAt(carA, 1005ms).pose.position.x, 20, 1e-9);
        QCOMPARE(history.frameAt(1h).agents, history.frameAt(2s).agents);
    }

    void neitherChunkingNorCheckpointsChangeARun()
    {
        const Project project = loadProject(example("cut-in/cut-in.xosc"));
        const History whole = simulate(project, 18);
        QVERIFY(rc::check([&] {
            Simulation original(whole.inputs());
            History history(whole.inputs());
            original.run(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(1, 1500)), history);
            for (Simulation checkpoint = original; !checkpoint.isFinished();)
                checkpoint.run(377, history);
            const Time time(*rc::gen::resize(100, rc::gen::inRange(0, 18'000'000)));
            RC_ASSERT(history.frameAt(time) == whole.frameAt(time));
        }));
    }

    void theWorkerGivesTheSameRunAndKeepsToItsBudget()
    {
        const History whole = simulate(loadProject(example("crossing/crossing.xosc")), 18);
        const auto finalHistory = [&](std::size_t budget) {
            std::promise<History> done;
            const SimulationWorker worker(
                whole.inputs(),
                [&](const Run &run) {
                    if (run.history.outcome())
                        done.set_value(run.history);
                },
                Store(budget));
            return done.get_future().get();
        };
        QCOMPARE(finalHistory(Store::defaultBudget).frameAt(17s), whole.frameAt(17s));
        QCOMPARE(finalHistory(10).outcome()->reason, StopReason::MemoryLimit);
    }
};

static const bool isRegistered = registered<MotionTest>();

} // namespace twinlane::test

#include "MotionTest.moc"
