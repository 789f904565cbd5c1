#include "core/road/Routing.h"

#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

namespace {

struct Spot {
    std::string road;
    int lane;
    double s;
};

std::optional<Route> between(const Project &project, const Spot &from, const Spot &to)
{
    const RoadNetwork &network = *project.network;
    return shortestRoute(network.lanes(), {network.findRoad(from.road), from.lane, from.s},
                         {network.findRoad(to.road), to.lane, to.s});
}

std::string roadsOf(const Project &project, const Route &route)
{
    std::string ids;
    for (const LaneId lane : route.lanes)
        ids += project.network->lanes()[lane].road->id + ' ';
    return ids;
}

} // namespace

class RoutingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRouteTurnsThroughTheJunction()
    {
        const Project project = loadProject(example("crossing/street.xodr"));
        const std::optional<Route> route = between(project, {"1", -1, 100}, {"2", 1, 50});
        QCOMPARE(roadsOf(project, route.value()), "1 112 2 ");
        COMPARE_NEAR(route->length, 60 + 11 * pi / 2 + 20, 1e-6);
        QVERIFY(!between(project, {"1", -1, 100}, {"1", -1, 50}));
        QVERIFY(!between(project, {"1", -1, 100}, {"2", -1, 50}));
    }

    void withoutARouteTheStraightestWayIsTaken()
    {
        const Project project = loadProject(example("crossing/street.xodr"));
        const LaneGraph &graph = project.network->lanes();
        const LaneEnd exit{graph.find({project.network->findRoad("1"), -1, 0}), End::Finish};
        QCOMPARE(graph[onwardFrom(graph, exit)->lane].road->id, "113");
        QCOMPARE(
            graph[onwardFrom(graph, exit, between(project, {"1", -1, 0}, {"4", 1, 0})->lanes)->lane].road->id,
            "114");
    }

    void aDirectJunctionNeedsALaneChangeForItsRamp()
    {
        const std::string toJunction =
            "<link><successor elementType='junction' elementId='in'/></link>"; // It shares a road's id.
        const Project project =
            loadRoads(road("in", 100, geometry("<line/>", 100), toJunction)
                      + road("ramp", 50, geometry("<line/>", 50, 0, 100, -3.5))
                      + "<junction id='in' type='direct'><connection incomingRoad='in' linkedRoad='ramp' "
                        "contactPoint='start'><laneLink from='-2' to='-1'/></connection></junction>");
        QCOMPARE(roadsOf(project, between(project, {"in", -1, 10}, {"ramp", -1, 10}).value()), "in in ramp ");
    }

    void leftHandTrafficReversesTheLanes()
    {
        const Project project =
            loadRoads(replaced(road("1", 100, geometry("<line/>", 100)), "<road", "<road rule='LHT'"));
        QVERIFY(between(project, {"1", 1, 10}, {"1", 2, 90}));
        QVERIFY(!between(project, {"1", -1, 10}, {"1", -1, 90}));
    }

    void aRingLeadsToAPlaceBehindTheStart()
    {
        const std::string ring =
            "<link><successor elementType='road' elementId='1' contactPoint='start'/></link>";
        const Project project =
            loadRoads(road("1", 200 * pi, geometry("<arc curvature='0.01'/>", 200 * pi), ring));
        COMPARE_NEAR(between(project, {"1", -1, 100}, {"1", -1, 40}).value().length, 200 * pi - 60, 1e-9);
    }

    void aLinkToNothingIsOnlyAWarning()
    {
        const Project project =
            loadRoads(road("1", 100, geometry("<line/>", 100),
                           "<link><successor elementType='junction' elementId='9'/></link>"));
        QCOMPARE(project.problems.find("road.absent-junction")->severity, Severity::Warning);
        QCOMPARE(project.network->roads().size(), 1U);
    }
};

static const bool isRegistered = registered<RoutingTest>();

} // namespace twinlane::test

#include "RoutingTest.moc"
