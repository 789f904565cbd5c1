#include "tests/support/Stories.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

namespace {

/// The text of the problem of this code, from loading or from running.
std::string problemOf(const Sample &sample, const char *code)
{
    const Project project = sample.load();
    Problems problems = project.problems;
    problems.add(simulate(project, 2).outcome()->problems);
    const Problem *found = problems.find(code);
    return found && found->where.line > 0 ? found->text() : "none";
}

Sample never(const std::string &action)
{
    return {.stories = story(group("A", storyEvent("late", action, atTime("greaterThan", 99))))};
}

std::string waypoint(double s)
{
    return "<Waypoint routeStrategy='shortest'>" + within("Position", lanePosition(-1, s)) + "</Waypoint>";
}

} // namespace

class ScenarioProblemTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSoundScenarioHasNone()
    {
        const Project project =
            Sample{.stories = story(group("A", storyEvent("e", speedTo("3"), atTime("greaterThan", 1))))}
                .load();
        QVERIFY(project.problems.list().empty());
        QVERIFY(simulate(project, 2).outcome()->problems.list().empty());
    }

    void unknownReferencesAreNamed()
    {
        QCOMPARE(problemOf(
                     never(within("GlobalAction",
                                  "<VariableAction variableRef='v'><SetAction value='1'/></VariableAction>")),
                     "variable.unknown"),
                 "'v' is not declared, so <VariableAction> is ignored");
        const std::string signal = "GlobalAction/InfrastructureAction/TrafficSignalAction";
        QCOMPARE(problemOf(never(within(signal, "<TrafficSignalStateAction name='9' state='on'/>")),
                           "signal.unknown"),
                 "the road has no signal '9'");
        QCOMPARE(problemOf(never(within(
                               signal,
                               "<TrafficSignalControllerAction trafficSignalControllerRef='c' phase='p'/>")),
                           "signal.unknown-controller"),
                 "there is no signal controller 'c'");
    }

    void placesOffTheRoadAndOverlapsAreFound()
    {
        QCOMPARE(problemOf({.init = startOf("A", worldPosition(5, 40), 0)}, "story.starts-off-road"),
                 "'A' starts off the road");
        QCOMPARE(
            problemOf(never(teleport("<RoadPosition roadId='1' s='5' t='12'/>")), "story.position-off-road"),
            "the position is off the road");
        QCOMPARE(
            problemOf({.init = startOf("A", lanePosition(-1, 10), 0) + startOf("B", lanePosition(-1, 13), 0)},
                      "story.overlap"),
            "'A' and 'B' overlap at the start");
    }

    void aRouteThatDoesNotConnectIsFoundBeforeItIsAssigned()
    {
        const std::string backwards =
            "<Route name='r' closed='false'>" + waypoint(10) + waypoint(50) + waypoint(20) + "</Route>";
        QCOMPARE(problemOf(never(within("PrivateAction/RoutingAction/AssignRouteAction", backwards)),
                           "story.no-route"),
                 "the route does not connect: no way leads to waypoint 3 with the traffic");
    }

    void wrongTypesAreExplained()
    {
        Sample sample = never(within(
            "GlobalAction", "<VariableAction variableRef='v'><SetAction value='maybe'/></VariableAction>"));
        sample.declarations = within("VariableDeclarations",
                                     "<VariableDeclaration name='v' variableType='boolean' value='false'/>");
        QCOMPARE(problemOf(sample, "value.boolean"), "v is 'maybe', but must be true or false");
        sample = never(teleport("<RelativeWorldPosition entityRef='S' dx='1' dy='1'/>"));
        sample.moreEntities =
            "<EntitySelection name='S'><Members><ByType objectType='vehicle'/></Members></EntitySelection>";
        QCOMPARE(problemOf(sample, "scenario.not-one-entity"),
                 "'S' is a selection of 2 entities, but <RelativeWorldPosition> needs exactly one");
        QCOMPARE(problemOf(never(replaced(replaced(speedTo("1"), "Private", "Global"), "Private", "Global")),
                           "scenario.misplaced"),
                 "<LongitudinalAction> does not belong in <GlobalAction>, and is ignored");
    }

    void aParameterCycleIsSpeltOut()
    {
        const Sample sample{.parameters =
                                "<ParameterDeclaration name='a' parameterType='double' value='${$b + 1}'/>"
                                "<ParameterDeclaration name='b' parameterType='double' value='$c'/>"
                                "<ParameterDeclaration name='c' parameterType='double' value='${2 * $a}'/>"};
        QCOMPARE(problemOf(sample, "parameter.cycle"), "the parameter a depends on itself: a → b → c → a");
    }

    void anEventThatNeverFiredIsReported()
    {
        QCOMPARE(problemOf(never(speedTo("1")), "story.never-fired"),
                 "the event 'late' never fired in this run of 2 s");
    }

    void positionsWithinPositionsHaveALimit()
    {
        std::string position = lanePosition(-1, 10);
        for (int i = 0; i < 13; ++i)
            position =
                "<RoutePosition><RouteRef><Route name='r'><Waypoint>" + within("Position", position)
                + "</Waypoint></Route></RouteRef>"
                + "<InRoutePosition><FromRoadCoordinates pathS='0' t='0'/></InRoutePosition></RoutePosition>";
        QCOMPARE(refusalOf([&] { std::ignore = never(teleport(position)).load(); }), "scenario.too-deep");
    }

    void fixedPositionsAreCheckedBeforeTheyAreUsed()
    {
        const std::string field = within("Position", worldPosition(5, 40));
        QCOMPARE(problemOf(never(within("GlobalAction", "<EntityAction entityRef='B'>"
                                                            + within("AddEntityAction", field)
                                                            + "</EntityAction>")),
                           "story.position-off-road"),
                 "the position is off the road");
        QCOMPARE(problemOf(never(within("PrivateAction/RoutingAction/AcquirePositionAction", field)),
                           "route.off-road"),
                 "waypoint 1 of the route is not on a road");
        const std::string nowhere = within(
            "Position/RoutePosition",
            within("RouteRef", "<Route name='r' closed='false'>" + waypoint(50) + waypoint(20) + "</Route>")
                + within("InRoutePosition", "<FromRoadCoordinates pathS='0' t='0'/>"));
        const std::string reached =
            byEntity("A", "<ReachPositionCondition tolerance='1'>" + nowhere + "</ReachPositionCondition>");
        QVERIFY(problemOf({.stories = story(group("A", storyEvent("e", speedTo("1"), reached)))},
                          "story.no-route")
                != "none");
    }

    void aGroupStateThatSetsNothingIsReported()
    {
        const Sample sample{.signalControllers =
                                "<TrafficSignalController name='c'><Phase name='p' duration='1'>"
                                "<TrafficSignalGroupState state='on'/></Phase></TrafficSignalController>"};
        QCOMPARE(problemOf(sample, "signal.empty-group"),
                 "the road has no controller 'c', so this state sets no signal");
    }
};

static const bool isRegistered = registered<ScenarioProblemTest>();

} // namespace twinlane::test

#include "ScenarioProblemTest.moc"
