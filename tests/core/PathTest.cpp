#include "core/base/Text.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"

#include <rapidcheck.h>

namespace twinlane::test {

namespace {

using namespace std::chrono_literals;

std::string trajectory(const std::string &shape, bool closed = false)
{
    return std::string("<TrajectoryRef><Trajectory name='t' closed='") + (closed ? "true" : "false") + "'>"
           + within("Shape", shape) + "</Trajectory></TrajectoryRef>";
}

std::string follow(const std::string &reference, bool isTimed = false, const std::string &mode = "position")
{
    return within(
        "PrivateAction/RoutingAction/FollowTrajectoryAction",
        reference
            + within("TimeReference",
                     isTimed ? "<Timing domainAbsoluteRelative='relative' scale='1' offset='0'/>" : "<None/>")
            + "<TrajectoryFollowingMode followingMode='" + mode + "'/>");
}

std::string point(const std::string &name, double x, double y, const std::string &attributes = "")
{
    return '<' + name + ' ' + attributes + '>' + within("Position", worldPosition(x, y)) + "</" + name + '>';
}

std::string clothoid(double curvature, double change, double length)
{
    return "<Clothoid curvature='" + formatNumber(curvature) + "' curvaturePrime='" + formatNumber(change)
           + "' length='" + formatNumber(length) + "'>"
           + within("Position", "<WorldPosition x='0' y='100' h='0'/>") + "</Clothoid>";
}

std::string route(const std::vector<std::string> &positions, const std::string &strategy = "shortest",
                  bool closed = false)
{
    std::string text = std::string("<Route name='r' closed='") + (closed ? "true" : "false") + "'>";
    for (const std::string &position : positions)
        text += "<Waypoint routeStrategy='" + strategy + "'>" + within("Position", position) + "</Waypoint>";
    return text + "</Route>";
}

std::string assign(const std::string &routeText)
{
    return within("PrivateAction/RoutingAction/AssignRouteAction", routeText);
}

std::string gapToB(double metres, bool isContinuous)
{
    return within("PrivateAction/LongitudinalAction",
                  "<LongitudinalDistanceAction entityRef='B' freespace='false' distance='"
                      + formatNumber(metres)
                      + (isContinuous ? "' continuous='true'/>" : "' continuous='false'/>"));
}

Pose placed(const std::string &position, Sample sample = {})
{
    sample.init = startOf("A", position, 0);
    return simulate(sample.load(), 0).sampleAt(carA, {}).pose;
}

std::set<std::string> roadsDriven(const Project &project, int seconds, std::uint64_t seed = 1)
{
    Project seeded = project;
    seeded.settings.seed = seed;
    const History history = simulate(seeded, seconds);
    std::set<std::string> roads;
    for (Time time{}; time < history.end(); time += 200ms)
        roads.insert(project.network->road(history.sampleAt(carA, time).place.road).id);
    return roads;
}

} // namespace

class PathTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aClothoidOfConstantCurvatureIsACircle()
    {
        QVERIFY(rc::check([] {
            const double radius = *rc::gen::inRange(5, 200) * (*rc::gen::arbitrary<bool>() ? 1 : -1);
            const double s = *rc::gen::inRange(0, 1000) / 10.0;
            const Pose pose = placed("<TrajectoryPosition s='" + formatNumber(s) + "' t='1'>"
                                     + trajectory(clothoid(1 / radius, 0, 100)) + "</TrajectoryPosition>");
            RC_ASSERT(std::abs((pose.position.xy() - Vec2{0, 100 + radius}).length() - std::abs(radius - 1))
                      < 0.005);
            RC_ASSERT(std::abs(signedAngle(pose.heading - s / radius)) < 0.005);
        }));
    }

    void aClothoidEndsWhereFresnelsIntegralsSay()
    {
        // With curvature' = pi / 100², the end is 100 (C(1), S(1)).
        const Pose end = placed("<TrajectoryPosition s='100'>" + trajectory(clothoid(0, pi / 1e4, 100))
                                + "</TrajectoryPosition>");
        COMPARE_NEAR(end.position.x, 77.98934, 1e-3);
        COMPARE_NEAR(end.position.y - 100, 43.82591, 1e-3);
    }

    void aSplineGoesOnFromTheActorAndKeepsItsTimes()
    {
        const History history = runAction(
            follow(trajectory("<ClothoidSpline timeEnd='3'><ClothoidSplineSegment curvatureStart='0' "
                              "curvatureEnd='0' length='20' timeStart='0'/>"
                              "<ClothoidSplineSegment curvatureStart='0' curvatureEnd='0' length='10' "
                              "hOffset='1.5707963268' timeStart='1'/></ClothoidSpline>"),
                   true));
        COMPARE_NEAR(history.sampleAt(carA, 500ms).speed, 20, 1e-6);
        COMPARE_NEAR(history.sampleAt(carA, 2s).speed, 5, 1e-6);
        COMPARE_NEAR((history.sampleAt(carA, 3s).pose.position.xy() - Vec2{30, 8.25}).length(), 0, 1e-6);
    }

    void aWeightedNurbsIsAnExactArc()
    {
        std::string nurbs = "<Nurbs order='3'>" + point("ControlPoint", 50, 100)
                            + point("ControlPoint", 50, 150, "weight='0.70710678119'")
                            + point("ControlPoint", 0, 150);
        for (const char knot : std::string("000111"))
            nurbs += std::string("<Knot value='") + knot + "'/>";
        const History history = runAction(follow(trajectory(nurbs + "</Nurbs>")));
        for (Time time{}; time < 7s; time += 700ms)
            COMPARE_NEAR((history.sampleAt(carA, time).pose.position.xy() - Vec2{0, 100}).length(), 50, 1e-3);
        COMPARE_NEAR(timesOf(history, "e", Transition::End).at(0), 2.5 * pi, 0.011);
        const Sample broken{
            .stories = story(group(
                "A",
                storyEvent("e", follow(trajectory(replaced(nurbs, "<Knot value='0'/>", "") + "</Nurbs>")),
                           "")))};
        QVERIFY(broken.load().problems.find("trajectory.knots"));
    }

    void aClosedTimedTrajectoryGoesRoundAgain()
    {
        const std::string square = point("Vertex", 0, 100, "time='0'") + point("Vertex", 10, 100, "time='1'")
                                   + point("Vertex", 10, 110, "time='2'")
                                   + point("Vertex", 0, 110, "time='3'");
        const History history = runAction(follow(trajectory(within("Polyline", square), true), true));
        COMPARE_NEAR((history.sampleAt(carA, 9500ms).pose.position.xy() - Vec2{10, 105}).length(), 0, 1e-6);
        COMPARE_NEAR(history.sampleAt(carA, 8s).speed, 10, 1e-6);
    }

    void aNegativeSpeedBacksAlongATrajectory()
    {
        const History history = runAction(
            follow(trajectory(within("Polyline", point("Vertex", 10, -1.75) + point("Vertex", 0, -1.75)))),
            {.init = startOf("A", lanePosition(-1, 10), -2)});
        COMPARE_NEAR(history.sampleAt(carA, 2s).pose.position.x, 6, 1e-6);
        COMPARE_NEAR(signedAngle(history.sampleAt(carA, 2s).pose.heading), 0, 1e-6);
    }

    void followModeSteersOntoTheTrajectoryWithoutAJump()
    {
        const History history =
            runAction(follow(trajectory(within("Polyline", point("Vertex", 10, 2) + point("Vertex", 110, 2))),
                             false, "follow"));
        for (Time time{}; time < 9s; time += 10ms)
            COMPARE_NEAR((history.sampleAt(carA, time + 10ms).pose.position
                          - history.sampleAt(carA, time).pose.position)
                             .length(),
                         0.1, 1e-3);
        COMPARE_NEAR(history.sampleAt(carA, 5s).pose.position.y, 2, 0.01);
        COMPARE_NEAR(timesOf(history, "e", Transition::End).at(0), 10.2, 0.3);
    }

    void aRoutePositionCountsFromTheFirstWaypointThroughJunctions()
    {
        const Sample town{.roads = roadsIn(crossroads())};
        const std::string reference =
            within("RouteRef", route({lanePosition(-1, 150, "west"), lanePosition(1, 100, "east")}));
        const Pose pose =
            placed(within("RoutePosition", reference
                                               + "<InRoutePosition><FromLaneCoordinates pathS='100' "
                                                 "laneId='1' laneOffset='-0.5'/></InRoutePosition>"),
                   town);
        COMPARE_NEAR((pose.position.xy() - Vec2{38.5, -1.25}).length(), 0, 1e-6);
        COMPARE_NEAR(signedAngle(pose.heading), 0, 1e-6);
    }

    void aGeoPositionGoesThroughTheRoadsProjection()
    {
        const std::string position = "<GeoPosition latitudeDeg='60.001' longitudeDeg='25' altitude='2'/>";
        const Sample sample{.init = startOf("A", position, 0)};
        QVERIFY(sample.load().problems.find("position.no-georeference"));
        DocumentSet documents;
        documents.put({replaced(openDrive(sample.roads), "revMinor='7'/>",
                                "revMinor='7'><geoReference>+proj=tmerc +lat_0=60 +lon_0=25 +ellps=WGS84 "
                                "+geoidgrids=absent.gtx</geoReference>"
                                "<offset x='-5' y='0' z='0' hdg='0'/></header>"),
                       "road.xodr"});
        documents.put({sample.text(), "s.xosc"});
        const Vec3 point = simulate(loadProject("s.xosc", documents), 0).sampleAt(carA, {}).pose.position;
        COMPARE_NEAR((point - Vec3{5, 111.412, 2}).length(), 0,
                     0.01); // A degree of latitude is 111,412 m there.
    }

    void theFastestRouteMayBeTheLongest()
    {
        std::string roads = roadsIn(detour());
        const std::size_t limit = roads.find("max='", roads.find("id='short'")) + 5;
        roads.replace(limit, roads.find('\'', limit) - limit, "5");
        const auto drive = [&](const std::string &strategy) {
            const std::string action =
                assign(route({lanePosition(-1, 150, "start"), lanePosition(-1, 50, "end")}, strategy));
            return roadsDriven(
                Sample{.init = startOf("A", lanePosition(-1, 150, "start"), 20, action), .roads = roads}
                    .load(),
                10);
        };
        QVERIFY(drive("shortest").contains("short"));
        QVERIFY(drive("fastest").contains("long"));
    }

    void aClosedRouteIsDrivenLapAfterLap()
    {
        const std::string action =
            assign(route({lanePosition(-1, 5, "ring0"), lanePosition(-1, 5, "ring2")}, "shortest", true));
        const Sample sample{.init = startOf("A", lanePosition(-1, 5, "ring0"), 10, action),
                            .roads = roadsIn(roundabout())};
        const std::set<std::string> roads = roadsDriven(sample.load(), 60);
        QVERIFY(roads.contains("ring3"));
        QVERIFY(std::ranges::none_of(
            roads, [](const std::string &id) { return id.find("arm") != std::string::npos; }));
    }

    void aRandomRouteDependsOnlyOnTheSeed()
    {
        const Project project =
            Sample{.init = startOf("A", lanePosition(-1, 180, "west"), 10,
                                   within("PrivateAction/RoutingAction", "<RandomRouteAction/>")),
                   .roads = roadsIn(crossroads())}
                .load();
        std::set<std::set<std::string>> ways;
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            ways.insert(roadsDriven(project, 6, seed));
        QCOMPARE(ways.size(), 3U);
        QCOMPARE(roadsDriven(project, 6, 7), roadsDriven(project, 6, 7));
    }

    void aRouteIsReachedFromBeforeItsFirstWaypoint()
    {
        const std::string action = assign(route({lanePosition(-1, 50, "long"), lanePosition(-1, 50, "end")}));
        const Sample sample{.init = startOf("A", lanePosition(-1, 150, "start"), 20, action),
                            .roads = roadsIn(detour())};
        QVERIFY(roadsDriven(sample.load(), 10).contains("long"));
    }

    void aGapIsKeptRoundACorner()
    {
        const std::string turn = assign(route({lanePosition(-1, 150, "west"), lanePosition(1, 50, "south")}));
        const History history =
            runAction(gapToB(30, true), {.init = startOf("A", lanePosition(-1, 100, "west"), 10, turn)
                                                 + startOf("B", lanePosition(-1, 150, "west"), 10, turn),
                                         .roads = roadsIn(crossroads())});
        for (Time time{}; time < 15s; time += 50ms) {
            const Vec3 gap =
                history.sampleAt(carA, time).pose.position - history.sampleAt(carB, time).pose.position;
            COMPARE_NEAR(gap.length(), 27, 9);
        }
    }

    void aGapIsTakenAlongATrajectory()
    {
        const std::string line =
            follow(trajectory(within("Polyline", point("Vertex", 10, -1.75) + point("Vertex", 500, -1.75))));
        const History history =
            runAction(gapToB(30, false), {.init = startOf("A", lanePosition(-1, 10), 10, line)
                                                  + startOf("B", lanePosition(-2, 110), 10)});
        COMPARE_NEAR(history.sampleAt(carA, 1s).place.s, 90, 0.01);
    }

    void anAngleToATrajectoryNeedsNoRoad()
    {
        QCOMPARE(firstTrue(byEntity("A", "<AngleCondition angleType='heading' angle='0' angleTolerance='0.1' "
                                         "coordinateSystem='trajectory'/>"),
                           {.init = startOf("A", worldPosition(0, 100), 5,
                                            follow(trajectory(clothoid(0.01, 0, 200))))}),
                 0.0);
    }

    void roadsAreMeasuredTheShorterWayRoundABlock()
    {
        const auto half = [](const std::string &id, const std::string &other, double length, double y) {
            const std::string link = " elementType='road' elementId='" + other + "' contactPoint=";
            return road(
                id, length, geometry("<line/>", length, 0, 0, y),
                within("link", "<predecessor" + link + "'end'/><successor" + link + "'start'/>"),
                section(0, "", lane(-1, 3.5, "<link><predecessor id='-1'/><successor id='-1'/></link>")));
        };
        // B's road ends 10 m behind A, but B is at its start, 95 m ahead.
        const Sample block{.init = startOf("A", lanePosition(-1, 10, "1"), 0)
                                   + startOf("B", lanePosition(-1, 5, "2"), 0),
                           .roads = half("1", "2", 100, 0) + half("2", "1", 1000, 50)};
        QCOMPARE(
            firstTrue(byEntity("A",
                               "<RelativeDistanceCondition entityRef='B' relativeDistanceType='longitudinal' "
                               "freespace='false' rule='equalTo' value='95' coordinateSystem='road'/>"),
                      block),
            0.0);
    }

    void aRelativePositionKeepsToASlope()
    {
        const Sample hill{
            .init = startOf("A", lanePosition(-1, 10), 0)
                    + startOf("B", "<RelativeWorldPosition entityRef='A' dx='100' dy='0'/>", 0),
            .roads = road("1", 500, geometry("<line/>", 500),
                          within("elevationProfile", "<elevation s='0' a='20' b='-0.03' c='0' d='0'/>"))};
        COMPARE_NEAR(simulate(hill.load(), 0).sampleAt(carB, {}).pose.position.z, 20 - 3.3, 1e-6);
    }

    void aWorldPositionTiltsWithoutAHeading()
    {
        COMPARE_NEAR(placed("<WorldPosition x='5' y='-2' r='0.3'/>").roll, 0.3, 1e-9);
    }
};

static const bool isRegistered = registered<PathTest>();

} // namespace twinlane::test

#include "PathTest.moc"
