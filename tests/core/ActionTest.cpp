#include "core/base/Text.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"

#include <rapidcheck.h>

namespace twinlane::test {

namespace {

using namespace std::chrono_literals;
using Topic = StateChange::Topic;

std::string profile(const std::string &mode, const std::string &content)
{
    return within("PrivateAction/LongitudinalAction",
                  "<SpeedProfileAction followingMode='" + mode + "'>" + content + "</SpeedProfileAction>");
}

std::string besideB(const std::string &constraints)
{
    return within("PrivateAction/LateralAction",
                  "<LateralDistanceAction entityRef='B' distance='3' freespace='true' continuous='false' "
                  "displacement='leftToReferencedEntity'>"
                      + constraints + "</LateralDistanceAction>");
}

std::string behindB(const std::string &attributes, const std::string &constraints = "")
{
    return within("PrivateAction/LongitudinalAction",
                  "<LongitudinalDistanceAction entityRef='B' distance='20' freespace='false' " + attributes
                      + '>' + constraints + "</LongitudinalDistanceAction>");
}

std::string asFastAsB()
{
    return replaced(speedTo("0"), "<AbsoluteTargetSpeed",
                    "<RelativeTargetSpeed entityRef='B' speedTargetValueType='delta' continuous='true'");
}

std::string overriding(const std::string &inputs)
{
    return within("PrivateAction/ControllerAction/OverrideControllerValueAction", inputs);
}

std::string presence(const std::string &entity, const std::string &action)
{
    return within("GlobalAction", "<EntityAction entityRef='" + entity + "'>" + action + "</EntityAction>");
}

std::string at(double time, const std::string &action)
{
    return storyEvent("at" + formatNumber(time), action, atTime("greaterOrEqual", time));
}

double worstJerk(const History &history)
{
    double worst = 0.0;
    for (Time time{}; time < history.end(); time += 10ms)
        worst = std::max(worst, std::abs(history.sampleAt(carA, time + 10ms).acceleration
                                         - history.sampleAt(carA, time).acceleration)
                                    / 0.01);
    return worst;
}

} // namespace

class ActionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSpeedProfileCountsEachTimeFromTheEntryBefore()
    {
        const History history =
            runAction(profile("position", "<SpeedProfileEntry speed='20' time='2'/><SpeedProfileEntry "
                                          "speed='0' time='4'/><SpeedProfileEntry speed='10'/>"));
        COMPARE_NEAR(history.sampleAt(carA, 1s).speed, 15, 1e-6);
        COMPARE_NEAR(history.sampleAt(carA, 4s).speed, 10, 1e-6);
        COMPARE_NEAR(timesOf(history, "e", Transition::End).at(0), 8,
                     0.021); // The last takes the car's 5 m/s².
    }

    void followingAProfileKeepsToTheJerkAndStillArrives()
    {
        const History history =
            runAction(profile("follow", "<DynamicConstraints maxAcceleration='3' maxAccelerationRate='2' "
                                        "maxDecelerationRate='2'/><SpeedProfileEntry speed='20' time='1'/>"));
        QVERIFY(worstJerk(history) < 2.001);
        COMPARE_NEAR(history.sampleAt(carA, 20s).speed, 20, 0.02);
        COMPARE_NEAR(timesOf(history, "e", Transition::End).at(0), 10 / 3.0 + 1.5, 0.1);
    }

    void aDistanceIsClosedWithinTheJerk()
    {
        const History history = runAction(
            behindB("continuous='true'", "<DynamicConstraints maxAcceleration='3' maxDeceleration='4' "
                                         "maxAccelerationRate='4' maxDecelerationRate='4'/>"),
            {.init = startOf("A", lanePosition(-1, 10), 10) + startOf("B", lanePosition(-1, 70), 10)});
        QVERIFY(worstJerk(history) < 4.001);
        COMPARE_NEAR(history.sampleAt(carB, 20s).place.s - history.sampleAt(carA, 20s).place.s, 20, 0.1);
    }

    void aLateralDistanceIsTakenAtOnceOrWithinConstraints()
    {
        COMPARE_NEAR(runAction(besideB("")).sampleAt(carA, 10ms).pose.position.y, -5.25 + 5, 1e-6);
        const History gentle = runAction(
            besideB("<DynamicConstraints maxSpeed='0.5' maxAcceleration='1' maxDeceleration='1'/>"));
        COMPARE_NEAR(gentle.sampleAt(carA, 2s).pose.position.y - gentle.sampleAt(carA, 1s).pose.position.y,
                     0.5, 0.01);
        COMPARE_NEAR(gentle.sampleAt(carA, 10s).pose.position.y, -0.25, 0.02);
        QCOMPARE(timesOf(gentle, "e", Transition::End).size(), 1U);
    }

    void synchronizedEntitiesArriveTogether()
    {
        QVERIFY(rc::check([] {
            const double speed = *rc::gen::inRange(0, 15);
            const double target = *rc::gen::inRange(40, 150);
            const int finalSpeed = *rc::gen::inRange(0, 10); // Zero leaves it open.
            const std::string steady =
                *rc::gen::arbitrary<bool>() ? "<TargetDistanceSteadyState distance='5'/>" : "";
            const std::string action =
                "<SynchronizeAction masterEntityRef='B'>"
                + within("TargetPositionMaster", lanePosition(-2, 210))
                + within("TargetPosition", lanePosition(-1, target))
                + (finalSpeed > 0 ? "<FinalSpeed><AbsoluteSpeed value='" + std::to_string(finalSpeed) + "'>"
                                        + steady + "</AbsoluteSpeed></FinalSpeed>"
                                  : "")
                + "</SynchronizeAction>";
            const History history = runAction(within("PrivateAction", action),
                                              {.init = startOf("A", lanePosition(-1, 10), speed)
                                                       + startOf("B", lanePosition(-2, 110), 10)});
            const AgentSample arrived = history.sampleAt(carA, 10s);
            RC_ASSERT(std::abs(arrived.place.s - target) < 0.3);
            RC_ASSERT(finalSpeed == 0 || std::abs(arrived.speed - finalSpeed) < 1e-6);
            RC_ASSERT(std::abs(timesOf(history, "e", Transition::End).at(0) - 10) < 0.2);
        }));
    }

    void aSynchronizationBeyondTheVehiclesLimitsIsReported()
    {
        const auto isHurried = [](double target) {
            const std::string action = "<SynchronizeAction masterEntityRef='B'>"
                                       + within("TargetPositionMaster", lanePosition(-2, 140))
                                       + within("TargetPosition", lanePosition(-1, target))
                                       + "</SynchronizeAction>";
            return runAction(within("PrivateAction", action),
                             {.init = startOf("A", lanePosition(-1, 10), 10)
                                      + startOf("B", lanePosition(-2, 110), 10)})
                       .outcome()
                       ->problems.find("story.hurried")
                   != nullptr;
        };
        QVERIFY(isHurried(80));
        QVERIFY(!isHurried(50));
    }

    void overriddenPedalsAndSteeringMoveTheCarUntilReleased()
    {
        COMPARE_NEAR(runAction(overriding("<Throttle active='true' value='0.2'/>")).sampleAt(carA, 2s).speed,
                     12, 1e-6);
        const History braked =
            runAction(overriding("<Brake active='true'><BrakePercent value='0.5'/></Brake>"),
                      {.stories = story(group("A", at(1, overriding("<Brake active='false'/>"))))});
        COMPARE_NEAR(braked.sampleAt(carA, 5s).speed, 6, 1e-6);
        const History steered = runAction(overriding("<SteeringWheel active='true' value='1.5'/>"));
        COMPARE_NEAR(steered.sampleAt(carA, 1s).pose.heading, 10 * std::tan(0.1) / 2.4, 1e-6);
    }

    void lightsAndVisibilityShowInTheSamples()
    {
        const History history = runAction(
            within("PrivateAction/AppearanceAction",
                   "<LightStateAction transitionTime='2'><LightType><VehicleLight "
                   "vehicleLightType='warningLights'/></LightType>"
                   "<LightState mode='flashing' flashingOnDuration='1' "
                   "flashingOffDuration='3'/></LightStateAction>"),
            {.stories = story(group(
                 "A", at(6, within("PrivateAction",
                                   "<VisibilityAction graphics='false' traffic='true' sensors='true'/>"))))});
        QCOMPARE(history.sampleAt(carA, 4500ms).looks, looks::leftLamp | looks::rightLamp);
        QCOMPARE(history.sampleAt(carA, 2s).looks, 0);
        QCOMPARE(history.sampleAt(carA, 7s).looks, looks::hidden);
        QCOMPARE(timesOf(history, "e", Transition::End), std::vector{2.0});
    }

    void aTrailerCutsTheCornerAndStaysWhereItIsLeft()
    {
        const Sample ring{.init = startOf("A", lanePosition(-1, 10), 5),
                          .stories = story(group("A", at(15, within("PrivateAction/TrailerAction",
                                                                    "<DisconnectTrailerAction/>")))),
                          .roads = road("1", 120, geometry("<arc curvature='0.05'/>", 120))};
        const History history =
            runAction(within("PrivateAction/TrailerAction", "<ConnectTrailerAction trailerRef='B'/>"), ring);
        // With the hitch as far behind as the drawbar is long, the two axles run on one circle.
        COMPARE_NEAR((history.sampleAt(carB, 14s).pose.position.xy() - Vec2{0, 20}).length(), 21.75, 0.01);
        COMPARE_NEAR(history.sampleAt(carB, 14s).speed, 5, 0.01);
        QCOMPARE(history.sampleAt(carB, 20s).pose, history.sampleAt(carB, 16s).pose);
        QVERIFY(std::ranges::all_of(history.collisions(),
                                    [](const Collision &collision) { return collision.time > 15s; }));
    }

    void deletingEndsAnEntitysActionsAndAddingBringsItBack()
    {
        const Sample sample{
            .stories = story(group(
                "B", at(1, presence("A", "<DeleteEntityAction/>"))
                         + at(3, presence("A", within("AddEntityAction/Position", lanePosition(-2, 500))))))};
        const History history =
            runAction(speedTo("20", "dynamicsShape='linear' dynamicsDimension='time' value='10'"), sample);
        QVERIFY(!history.frameAt(2s).find(carA));
        QCOMPARE(timesOf(history, "e", Transition::End), std::vector{1.0});
        QCOMPARE(history.sampleAt(carA, 5s).place.s, 500.0);
    }

    void aSelectionStandsForItsMembers()
    {
        const Sample sample{.stories = story(group("S", storyEvent("e", speedTo("7"), ""))),
                            .moreEntities = "<EntitySelection name='S'><Members><ByType "
                                            "objectType='vehicle'/></Members></EntitySelection>"};
        const History history = simulate(sample.load(), 1);
        QCOMPARE(history.sampleAt(carA, 1s).speed, 7.0);
        QCOMPARE(history.sampleAt(carB, 1s).speed, 7.0);
    }

    void variablesAndParametersChangeAndAreTested()
    {
        const std::string doubling =
            within("GlobalAction", "<VariableAction variableRef='n'>"
                                       + within("ModifyAction/Rule", "<MultiplyByValue value='2.5'/>")
                                       + "</VariableAction>");
        const std::string naming = within(
            "GlobalAction", "<ParameterAction parameterRef='p'><SetAction value='go'/></ParameterAction>");
        const Sample sample{
            .stories = story(group("B", at(1, doubling) + at(2, doubling) + at(3, naming))),
            .parameters = "<ParameterDeclaration name='p' parameterType='string' value='wait'/>",
            .declarations = within("VariableDeclarations",
                                   "<VariableDeclaration name='n' variableType='int' value='1'/>")};
        QCOMPARE(firstTrue(byValue("<VariableCondition variableRef='n' rule='equalTo' value='5'/>"), sample),
                 2.0);
        QCOMPARE(
            firstTrue(byValue("<UserDefinedValueCondition name='n' rule='greaterThan' value='1'/>"), sample),
            1.0);
        QCOMPARE(
            firstTrue(byValue("<ParameterCondition parameterRef='p' rule='equalTo' value='go'/>"), sample),
            3.0);
        QCOMPARE(simulate(sample.load(), 4).statesAt(Topic::Variable, 1500ms).at("n"), "2");
    }

    void theEnvironmentsClockRunsIfItIsAnimated()
    {
        const auto morning = [](const std::string &animated) {
            return Sample{.init = within("GlobalAction/EnvironmentAction",
                                         "<Environment name='e'><TimeOfDay animation='" + animated
                                             + "' dateTime='2024-02-29T23:59:55'/><Weather><Fog "
                                               "visualRange='80'/></Weather></Environment>")};
        };
        const std::string midnight =
            byValue("<TimeOfDayCondition rule='greaterOrEqual' dateTime='2024-03-01T02:00:00+02:00'/>");
        QCOMPARE(firstTrue(midnight, morning("true")), 5.0);
        QCOMPARE(firstTrue(midnight, morning("false")), -1.0);
        QCOMPARE(simulate(morning("true").load(), 1).statesAt(Topic::Environment, 1s).at("Fog.visualRange"),
                 "80");
    }

    void signalControllersCycleAndCanBeSentToAPhase()
    {
        Sample sample{.signalControllers =
                          "<TrafficSignalController name='c'>"
                          "<Phase name='stop' duration='4'><TrafficSignalState trafficSignalId='7' "
                          "state='on;off;off'/></Phase>"
                          "<Phase name='go' duration='6'><TrafficSignalState trafficSignalId='7' "
                          "state='off;off;on'/></Phase></TrafficSignalController>"
                          "<TrafficSignalController name='d' reference='c' delay='1'><Phase name='a' "
                          "duration='5'/><Phase name='b' duration='5'/></TrafficSignalController>"};
        const std::string green = "<TrafficSignalCondition name='7' state='off; off; on'/>";
        QCOMPARE(firstTrue(byValue(green), sample), 4.0);
        QCOMPARE(firstTrue(byValue(green, "falling"), sample), 10.0);
        QCOMPARE(
            firstTrue(byValue("<TrafficSignalControllerCondition trafficSignalControllerRef='d' phase='a'/>"),
                      sample),
            1.0);
        sample.stories = story(group(
            "B",
            at(1, within("GlobalAction/InfrastructureAction/TrafficSignalAction",
                         "<TrafficSignalControllerAction trafficSignalControllerRef='c' phase='go'/>"))));
        QCOMPARE(firstTrue(byValue(green, "falling"), sample), 7.0);
    }

    void anOncomingActorTakesItsDistanceAlongTheRoad()
    {
        const History history = runAction(
            behindB("continuous='false' coordinateSystem='road'"),
            {.init = startOf("A", lanePosition(1, 100), 0) + startOf("B", lanePosition(-1, 110), 0)});
        COMPARE_NEAR(history.sampleAt(carA, 1s).place.s, 90, 1e-6);
    }

    void aDistanceToOneselfIsRefused()
    {
        const History history = runAction(replaced(behindB("continuous='true'"), "'B'", "'A'"));
        QVERIFY(history.outcome()->problems.find("story.own-distance"));
    }

    void constraintsOfZeroLeaveTheSpeedANumber()
    {
        const History history = runAction(
            behindB("continuous='true'", "<DynamicConstraints maxAcceleration='0' maxAccelerationRate='0'/>"),
            {.init = startOf("A", lanePosition(-1, 100), 10) + startOf("B", lanePosition(-2, 110), 10)});
        QVERIFY(std::isfinite(history.sampleAt(carA, 5s).speed));
    }

    void anOffsetIsKeptWithoutAJumpWhereTheLaneEnds()
    {
        const History history = runAction(
            within("PrivateAction/LateralAction",
                   "<LaneOffsetAction continuous='true'><LaneOffsetActionDynamics dynamicsShape='step'/>"
                   "<LaneOffsetTarget><AbsoluteTargetLaneOffset "
                   "value='0.2'/></LaneOffsetTarget></LaneOffsetAction>"),
            {.init = startOf("A", lanePosition(-2, 500, "main"), 10), .roads = roadsIn(laneDrop())});
        for (Time time{}; time < 19s; time += 10ms)
            COMPARE_NEAR(history.sampleAt(carA, time + 10ms).pose.position.y,
                         history.sampleAt(carA, time).pose.position.y, 0.02);
        COMPARE_NEAR(history.sampleAt(carA, 19s).pose.position.y, -1.75 + 0.2, 1e-6);
    }

    void aFollowerKeepsItsSpeedWhenItsLeaderIsDeleted()
    {
        const History history =
            runAction(asFastAsB(),
                      {.init = startOf("A", lanePosition(-1, 10), 0) + startOf("B", lanePosition(-2, 110), 7),
                       .stories = story(group("B", at(1, presence("B", "<DeleteEntityAction/>"))))});
        QCOMPARE(history.sampleAt(carA, 5s).speed, 7.0);
        QCOMPARE(timesOf(history, "e", Transition::End).size(), 1U);
    }

    void aDeletedEntityIsNotTowed()
    {
        const History history =
            runAction(within("PrivateAction/TrailerAction", "<ConnectTrailerAction trailerRef='B'/>"),
                      {.init = Sample().init + presence("B", "<DeleteEntityAction/>")});
        QVERIFY(!history.frameAt(1s).find(carB));
    }

    void anUntimedProfileGoesOnFromItsTopSpeed()
    {
        const History history =
            runAction(profile("position", "<DynamicConstraints maxSpeed='20'/><SpeedProfileEntry "
                                          "speed='30'/><SpeedProfileEntry speed='0'/>"));
        COMPARE_NEAR(history.sampleAt(carA, 10s).speed, 0, 1e-6);
    }

    void aLoopingAnimationDoesNotEnd()
    {
        const History history = runAction(
            within("PrivateAction/AppearanceAction",
                   "<AnimationAction loop='true' animationDuration='1'>"
                       + within("AnimationType", "<UserDefinedAnimation userDefinedAnimationType='wave'/>")
                       + "</AnimationAction>"));
        QVERIFY(timesOf(history, "e", Transition::End).empty());
    }

    void entitiesThatStartFromEachOtherDoSoInEitherOrder()
    {
        const std::string startOfA = "<Private entityRef='A'>" + teleport(lanePosition(-1, 10))
                                     + replaced(asFastAsB(), "'true'", "'false'") + "</Private>";
        const std::string startOfB = startOf("B", "<RelativeWorldPosition entityRef='A' dx='50' dy='0'/>", 7);
        for (const std::string &init : {startOfA + startOfB, startOfB + startOfA}) {
            const History history = simulate(Sample{.init = init}.load(), 0);
            QCOMPARE(history.sampleAt(carA, {}).speed, 7.0);
            COMPARE_NEAR(history.sampleAt(carB, {}).place.s, 60, 1e-6);
        }
    }

    void anEntityStartsRelativeToATrailer()
    {
        const Sample sample{.init = startOf("A", "<RelativeWorldPosition entityRef='B' dx='-20' dy='0'/>", 0)
                                    + startOf("C", lanePosition(-1, 100), 0),
                            .moreEntities =
                                replaced(car("C"), "</Vehicle>",
                                         within("Trailer", "<TrailerRef entityRef='B'/>") + "</Vehicle>")};
        COMPARE_NEAR(simulate(sample.load(), 0).sampleAt(carA, {}).place.s, 76, 1e-6);
    }

    void aSelectionMayNameALaterOne()
    {
        const auto selection = [](const std::string &name, const std::string &member) {
            return "<EntitySelection name='" + name + "'>"
                   + within("Members", "<EntityRef entityRef='" + member + "'/>") + "</EntitySelection>";
        };
        const Sample sample{.stories = story(group("S", storyEvent("e", speedTo("7"), ""))),
                            .moreEntities = selection("S", "T") + selection("T", "B")};
        QCOMPARE(simulate(sample.load(), 1).sampleAt(carB, 1s).speed, 7.0);
        QVERIFY(Sample{.moreEntities = selection("S", "S")}.load().problems.find("scenario.unknown-entity"));
    }
};

static const bool isRegistered = registered<ActionTest>();

} // namespace twinlane::test

#include "ActionTest.moc"
