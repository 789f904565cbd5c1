#include "tests/support/Stories.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

namespace {

Sample onACircle()
{
    return {.init = startOf("A", lanePosition(-1, 0), 10) + startOf("B", lanePosition(-1, 100), 0),
            .roads = road("1", 300, geometry("<arc curvature='0.02'/>", 300))};
}

Sample doing(const std::string &action)
{
    return {.stories = story(group("A", storyEvent("e", action, atTime("greaterOrEqual", 1))))};
}

std::string distanceToB(const std::string &system)
{
    return byEntity("A", "<RelativeDistanceCondition entityRef='B' relativeDistanceType='longitudinal' "
                         "freespace='false' rule='lessThan' value='50' coordinateSystem='"
                             + system + "'/>");
}

} // namespace

class ConditionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aLaneMeasuresItsOwnLengthAndTheRoadItsReferenceLines()
    {
        COMPARE_NEAR(firstTrue(distanceToB("road"), onACircle()), 5 * 1.035, 0.011);
        COMPARE_NEAR(firstTrue(distanceToB("lane"), onACircle()), 10.35 - 5, 0.011);
    }

    void accelerationIsTotalUnlessADirectionIsNamed()
    {
        QCOMPARE(
            firstTrue(byEntity("A", "<AccelerationCondition rule='greaterThan' value='1.9'/>"), onACircle()),
            0.01);
        QCOMPARE(
            firstTrue(
                byEntity("A", "<AccelerationCondition rule='greaterThan' value='2' direction='lateral'/>"),
                onACircle()),
            -1.0);
        QCOMPARE(
            firstTrue(
                byEntity("A",
                         "<AccelerationCondition rule='greaterThan' value='0.1' direction='longitudinal'/>"),
                onACircle()),
            -1.0);
        const Sample braking =
            doing(speedTo("0", "dynamicsShape='linear' dynamicsDimension='rate' value='4'"));
        QCOMPARE(firstTrue(byEntity("A", "<AccelerationCondition rule='lessThan' value='-3'/>"), braking),
                 1.01);
    }

    void aRelativeSpeedHasADirection()
    {
        const Sample oncoming{.init = startOf("A", lanePosition(-1, 10), 10)
                                      + startOf("B", lanePosition(1, 500), 10)};
        QCOMPARE(firstTrue(byEntity("A", "<RelativeSpeedCondition entityRef='B' rule='greaterThan' "
                                         "value='19' direction='longitudinal'/>"),
                           oncoming),
                 0.0);
        QCOMPARE(
            firstTrue(byEntity("A", "<RelativeSpeedCondition entityRef='B' rule='greaterThan' value='1'/>"),
                      oncoming),
            -1.0);
    }

    void predicamentsMustLast()
    {
        COMPARE_NEAR(firstTrue(byEntity("A", "<StandStillCondition duration='2'/>"), doing(speedTo("0"))), 3,
                     0.011);
        COMPARE_NEAR(firstTrue(byEntity("A", "<OffroadCondition duration='1'/>"),
                               doing(teleport(worldPosition(10, 30)))),
                     2, 0.011);
        COMPARE_NEAR(firstTrue(byEntity("A", "<EndOfRoadCondition duration='3'/>"),
                               doing(teleport(lanePosition(-1, 990)))),
                     5, 0.011);
        QCOMPARE(firstTrue(byEntity("A", "<OffroadCondition duration='0'/>")), -1.0);
    }

    void anglesAreInTheWorldOrAgainstTheRoadOrAnotherEntity()
    {
        const std::string test = " angleType='heading' angle='1' angleTolerance='0.1'/>";
        COMPARE_NEAR(firstTrue(byEntity("A", "<AngleCondition" + test), onACircle()), 0.9 * 5.175, 0.011);
        QCOMPARE(firstTrue(byEntity("A", "<AngleCondition coordinateSystem='road'" + test), onACircle()),
                 -1.0);
        COMPARE_NEAR(firstTrue(byEntity("A", "<RelativeAngleCondition entityRef='B'" + test), onACircle()),
                     2.9 * 5.175, 0.011);
    }

    void clearanceLooksAtTheLanesThatItNames()
    {
        const auto blocked = [](const std::string &lanes) {
            return firstTrue(
                replaced(byEntity("A", "<RelativeClearanceCondition distanceForward='20' "
                                       "distanceBackward='5' freeSpace='true' oppositeLanes='false'>"
                                           + lanes + "</RelativeClearanceCondition>"),
                         "'none'", "'falling'"));
        };
        COMPARE_NEAR(blocked("<RelativeLaneRange from='-1' to='-1'/>"), 7.6, 0.011);
        COMPARE_NEAR(blocked(""), 7.6, 0.011);
        QCOMPARE(blocked("<RelativeLaneRange from='0'/>"), -1.0);
    }

    void aCollisionCanBeWithAnyOfAType()
    {
        const Sample sample{.init = startOf("A", lanePosition(-1, 10), 10)
                                    + startOf("B", lanePosition(-1, 34), 0)};
        COMPARE_NEAR(
            firstTrue(byEntity("A", "<CollisionCondition><ByType type='vehicle'/></CollisionCondition>"),
                      sample),
            2, 0.011);
        QCOMPARE(
            firstTrue(byEntity("A", "<CollisionCondition><ByType type='pedestrian'/></CollisionCondition>"),
                      sample),
            -1.0);
    }

    void conditionsSeeAmbientTraffic()
    {
        const auto fires = [](const std::string &test, int vehicles) {
            const std::string condition = replaced(byEntity("A", test), "'none'", "'risingOrFalling'");
            Project project = Sample{.init = startOf("A", lanePosition(-1, 10), 45),
                                     .stories = story(group("A", storyEvent("e", speedTo("0"), condition)))}
                                  .load();
            project.traffic.vehicles = vehicles;
            project.traffic.entitiesKeepDistance = false;
            return !timesOf(simulate(project, 20), "e", Transition::Start).empty();
        };
        for (const char *test :
             {"<CollisionCondition><ByType type='vehicle'/></CollisionCondition>",
              "<RelativeClearanceCondition distanceForward='10' freeSpace='true' oppositeLanes='true'/>"}) {
            QVERIFY(fires(test, 60));
            QVERIFY(!fires(test, 0));
        }
    }

    void theEndBehindCountsOnlyForWhoBacksIntoIt()
    {
        const std::string atEnd = byEntity("A", "<EndOfRoadCondition duration='1'/>");
        COMPARE_NEAR(firstTrue(atEnd, {.init = startOf("A", lanePosition(-1, 10), -5)}), 3, 0.021);
        QCOMPARE(firstTrue(atEnd, {.init = startOf("A", lanePosition(-1, 0), 0)}), -1.0);
    }
};

static const bool isRegistered = registered<ConditionTest>();

} // namespace twinlane::test

#include "ConditionTest.moc"
