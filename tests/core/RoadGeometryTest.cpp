#include "core/road/CrossSection.h"
#include "core/road/ObjectPlacement.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

namespace twinlane::test {

namespace {

double between(double low, double high)
{
    return std::lerp(low, high, *rc::gen::resize(100, rc::gen::inRange(0, 10'001)) / 10'000.0);
}

Pose at(const Project &project, int lane, double s)
{
    return project.network->toWorld({RoadId(0), lane, s}).value();
}

} // namespace

class RoadGeometryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyCurveHasUnitSpeedAndFollowsItsHeading()
    {
        QVERIFY(rc::check([] {
            const double length = between(5, 200);
            const std::array<decltype(Geometry::curve), 3> curves{
                Arc{between(-0.05, 0.05)}, Spiral(between(-0.1, 0.1), between(-0.1, 0.1), length),
                ParametricCubic::graphOf({0, between(-1, 1), between(-0.01, 0.01), between(-1e-4, 1e-4)},
                                         length)};
            const Geometry record{0, length, {3, 4}, between(-3, 3), *rc::gen::elementOf(curves)};
            const double s = between(0.01, length - 0.01);
            const Vec2 velocity = (record.at(s + 0.005).position - record.at(s - 0.005).position) * 100;
            RC_ASSERT((velocity - direction(record.at(s).heading)).length() < 1e-4);
            RC_ASSERT(std::abs((record.at(s + 0.005).heading - record.at(s - 0.005).heading) * 100
                               - record.at(s).curvature)
                      < 1e-5);
        }));
    }

    void aSpiralMatchesTheFresnelIntegrals()
    {
        const Vec2 end = Spiral(0, pi, 1).at(1).position;
        COMPARE_NEAR(end.x, 0.7798934004, 1e-9);
        COMPARE_NEAR(end.y, 0.4382591474, 1e-9);
        COMPARE_NEAR((Spiral(0.02, 0.02, 100).at(70).position - Arc{0.02}.at(70).position).length(), 0, 1e-9);
    }

    void aParametricCubicGoesByArcLengthNotByItsParameter()
    {
        const Project project = loadRoads(road("1", 100, geometry("<paramPoly3 bU='20' cU='80'/>", 100)));
        COMPARE_NEAR(project.network->roads()[0].referenceAt(50).position.x, 50, 1e-6);
    }

    void ofRecordsThatShareAnSTheLastWins()
    {
        const Project project = loadRoads(road(
            "1", 100, geometry("<line/>", 100),
            "<elevationProfile><elevation s='0' a='1'/><elevation s='0' a='2' b='0.1'/></elevationProfile>"));
        const Pose pose = at(project, -1, 10);
        COMPARE_NEAR(pose.position.z, 3, 1e-9);
        COMPARE_NEAR(pose.pitch, -std::atan(0.1), 1e-9);
    }

    void bankingShrinksLanesFromAboveButNotLevelOnes()
    {
        const std::string lanes =
            section(0, "", lane(-1, 4) + replaced(lane(-2, 2), "<lane", "<lane level='true'"));
        const Project project =
            loadRoads(road("1", 100, geometry("<line/>", 100),
                           "<lateralProfile><superelevation s='0' a='0.5'/></lateralProfile>", lanes));
        COMPARE_NEAR(at(project, -1, 10).position.y, -2 * std::cos(0.5), 1e-9);
        COMPARE_NEAR(at(project, -2, 10).position.y, -4 * std::cos(0.5) - 1, 1e-9);
        COMPARE_NEAR(at(project, -2, 10).position.z, -4 * std::sin(0.5), 1e-9);
        COMPARE_NEAR(project.network->index().locate(at(project, -2, 10).position.xy())->place.offset, 0,
                     1e-6);
    }

    void shapeAndLaneHeightAddToZ()
    {
        const std::string shape = "<lateralProfile><shape s='0' t='-4' a='0' b='0.1'/><shape s='100' t='-4' "
                                  "a='1'/></lateralProfile>";
        const std::string heights =
            "<height sOffset='0' inner='0.1' outer='0.3'/><height sOffset='60' inner='1' outer='1'/>";
        const Project project =
            loadRoads(road("1", 100, geometry("<line/>", 100), shape, section(0, "", lane(-1, 4, heights))));
        COMPARE_NEAR(at(project, -1, 50).position.z, (0.2 + 1.0) / 2 + 0.2, 1e-9);
    }

    void widthsCountFromTheirSectionAndBordersFromTheCentre()
    {
        const std::string second = section(
            40,
            "<lane id='1'><border sOffset='0' a='3'/></lane><lane id='2'><border sOffset='0' a='5'/></lane>",
            lane(-1, 3, "<width sOffset='10' a='3' b='0.1'/>") + "<lane id='-2'><border a='9'/></lane>");
        const Project project =
            loadRoads(road("1", 100, geometry("<line/>", 100), "",
                           "<laneOffset s='0' a='1'/>" + section(0, "", lane(-1, 3)) + second));
        COMPARE_NEAR(at(project, -1, 60).position.y, 1 - 2, 1e-9);
        COMPARE_NEAR(at(project, 2, 60).position.y, 1 + 4, 1e-9);
        COMPARE_NEAR(at(project, -2, 60).position.y, 1 - 6.5, 1e-9);
        QVERIFY(project.problems.find("road.border-sign"));
        QVERIFY(!project.network->toWorld({RoadId(0), 2, 10}));
    }

    void worldAndRoadSpaceAreInverses()
    {
        const std::string profiles =
            "<elevationProfile><elevation s='0' a='5' "
            "b='0.05'/></elevationProfile><lateralProfile><superelevation s='0' b='0.002'/></lateralProfile>";
        const Project project = loadRoads(
            road("far", 150, geometry("<spiral curvStart='-0.02' curvEnd='0.05'/>", 150, 0, 4e5, 6.7e6, 1),
                 profiles));
        QVERIFY(rc::check([&] {
            const LanePlace place{RoadId(0), *rc::gen::element(-2, -1, 1, 2), between(0.1, 149.9),
                                  between(-1.7, 1.7)};
            const Vec3 point = project.network->toWorld(place)->position;
            const LanePlace back = project.network->index().locate(point.xy(), {point.z})->place;
            RC_ASSERT(back.lane == place.lane);
            RC_ASSERT(std::hypot(back.s - place.s, back.offset - place.offset) < 1e-5);
            const Vec3 slant{0.48, 0.36, -0.8};
            RC_ASSERT(
                (project.network->index().cast({point - slant * 40, slant}).value().surface - point).length()
                < 0.02);
        }));
    }

    void heightTellsABridgeFromTheRoadBelow()
    {
        const Project project =
            loadRoads(road("low", 100, geometry("<line/>", 100))
                      + road("high", 100, geometry("<line/>", 100, 0, 50, -50, pi / 2),
                             "<elevationProfile><elevation s='0' a='6'/></elevationProfile>"));
        const RoadIndex &index = project.network->index();
        QCOMPARE(index.locate({51, 1}, {0.0})->place.road, project.network->findRoad("low"));
        QCOMPARE(index.locate({51, 1}, {6.0})->place.road, project.network->findRoad("high"));
        QCOMPARE(index.cast({{51, 1, 100}, {0, 0, -1}})->place.road, project.network->findRoad("high"));
        COMPARE_NEAR(index.locate({-1000, 0})->distance, 1000, 1e-6);
        QVERIFY(!index.locate({-1000, 0}, {}, 10));
    }

    void repeatsCarryTheirOutlinesAlong()
    {
        const std::string objects = "<objects><object type='parkingSpace' s='10' t='8'><repeat s='10' "
                                    "length='20' distance='10' tStart='8' tEnd='12'/>"
                                    "<outlines><outline><cornerRoad s='11' t='9' dz='1'/><cornerLocal u='2' "
                                    "v='0'/></outline></outlines></object></objects>";
        const Project project = loadRoads(road("1", 100, geometry("<line/>", 100), objects));
        const Road &only = project.network->roads()[0];
        const std::vector<PlacedObject> copies = placeObject(only, only.objects.at(0));
        QCOMPARE(copies.size(), 3U);
        QCOMPARE(copies[2].outlines.at(0).corners.at(0).foot, Vec3({31, 13, 1}));
        QCOMPARE(copies[2].outlines.at(0).corners.at(1).foot, Vec3({32, 12, 0}));
    }

    void signalsAndTheirControllersAreRead()
    {
        const Project project =
            loadRoads(road("1", 100, geometry("<line/>", 100),
                           "<signals><signal id='a' s='20' t='-8' zOffset='2' orientation='+' "
                           "dynamic='yes'><validity fromLane='-1' toLane='-2'/></signal></signals>")
                      + "<controller id='c'><control signalId='a'/></controller>");
        const Road &only = project.network->roads()[0];
        QCOMPARE(placeSignal(only, only.signals.at(0)), Pose({{20, -8, 2}, pi}));
        QCOMPARE(only.signals[0].validity.at(0).from, -2);
        QCOMPARE(project.network->map().controllers.at(0).signalIds, std::vector<std::string>{"a"});
    }

    void anUnusableRoadIsReportedAndTheRestIsKept()
    {
        for (const char *curve : {"<arc curvature='nan'/>", "<arc/>", "<paramPoly3 bU='1e30'/>"}) {
            const Project project =
                loadRoads(road("good", 10, geometry("<line/>", 10)) + road("bad", 10, geometry(curve, 10)));
            QCOMPARE(project.network->roads().size(), 1U);
            QCOMPARE(project.problems.list().at(0).severity, Severity::Blocking);
            QCOMPARE(project.problems.list().at(0).where.line, 3);
        }
    }
};

static const bool isRegistered = registered<RoadGeometryTest>();

} // namespace twinlane::test

#include "RoadGeometryTest.moc"
