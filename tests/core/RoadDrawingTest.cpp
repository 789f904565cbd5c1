#include "core/base/Random.h"
#include "core/roadwork/Alignment.h"
#include "core/roadwork/Lanes.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/junction/Connectors.h"
#include "core/roadwork/junction/Fittings.h"
#include "core/roadwork/junction/Settling.h"
#include "tests/support/Roadworks.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

using namespace roadwork;

namespace {

std::string onlyJunctionOf(const Project &project)
{
    return project.network->map().junctions.size() == 1 ? project.network->map().junctions.front().id
                                                        : "not one";
}

std::ptrdiff_t countTurns(const Project &project, LaneType type = LaneType::Driving)
{
    return std::ranges::count(turnsOf(authoring::draftOf(project), onlyJunctionOf(project)), type,
                              &BuiltTurn::type);
}

std::ptrdiff_t countSigns(const Project &project, ArmSign sign)
{
    return std::ranges::count_if(fittingsOf(authoring::draftOf(project), onlyJunctionOf(project)),
                                 [sign](const auto &arm) { return arm.second.sign == sign; });
}

} // namespace

class RoadDrawingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aClothoidReachesAnyPoseAhead()
    {
        Random random(1, 1);
        for (int i = 0; i < 500; ++i) {
            const CurvePoint from{{random.between(-9, 9), random.between(-9, 9)}, random.between(-2, 2)};
            const CurvePoint to{from.position + Vec2{random.between(1, 80), 0.0}, random.between(-2, 2)};
            const CurvePoint reached = curveBetween(from, to).end();
            COMPARE_NEAR((reached.position - to.position).length(), 0.0, 5e-4);
            COMPARE_NEAR(signedAngle(reached.heading - to.heading), 0.0, 1e-6);
        }
    }

    void headingAndCurvatureAreContinuousAndTheCornersCanBeFoundAgain()
    {
        const std::vector<Vec2> points{{0, 0}, {100, 0}, {130, 70}, {260, 40}, {270, 160}};
        const Project project = drawn(emptyRoads(), sketchOf(points));
        const Road &road = project.network->roads().front();
        for (std::size_t i = 1; i < road.planView.size(); ++i) {
            const CurvePoint before = road.planView[i - 1].at(road.planView[i].s);
            const CurvePoint after = road.planView[i].at(road.planView[i].s);
            COMPARE_NEAR(signedAngle(before.heading - after.heading), 0.0, 1e-7);
            COMPARE_NEAR(before.curvature, after.curvature, 1e-7);
        }
        const std::vector<Corner> corners = alignmentOf(road).corners;
        QCOMPARE(corners.size(), points.size());
        for (std::size_t i = 0; i < points.size(); ++i)
            COMPARE_NEAR((corners[i].point - points[i]).length(), 0.0, 1e-3);
    }

    void crossingStreetsFormAJunctionWithSidewalksCrosswalksAndPriority()
    {
        const Project project = drawnCrossing();
        QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
        QCOMPARE(mapSchemaErrors(project), QString());
        QCOMPARE(ordinaryRoadsOf(project), 4U);
        QCOMPARE(countTurns(project), 12);
        QCOMPARE(countTurns(project, LaneType::Sidewalk), 8); // Four corners, either way.
        QCOMPARE(countSigns(project, ArmSign::Yield), 2);
        QCOMPARE(roadAt(project, {0, 50}).signals.front().type, "205"); // The newer road yields.
        QCOMPARE(roadAt(project, {50, 0}).objects.front().type, ObjectType::Crosswalk);
        COMPARE_NEAR(roadAt(project, {50, 0}).length, 100 - 3.5 - 6, 0.05);
    }

    void junctionsHaveThreeToSixArmsAtAnyAngle()
    {
        for (int arms = 3; arms <= 6; ++arms) {
            Project project = drawn(emptyRoads(), sketchOf({{-150, 0}, {150, 0}}));
            for (int arm = 2; arm < arms; ++arm)
                project = drawn(
                    project,
                    sketchOf({direction(std::array{0.7, -1.9, 2.1, -0.8}.at(arm - 2)) * 150.0, {0, 0}}));
            QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
            QCOMPARE(std::ssize(authoring::draftOf(project).armsOf(onlyJunctionOf(project))), arms);
        }
    }

    void theCornerRadiusMovesTheArmsBothWays()
    {
        Project project = drawnCrossing();
        for (const double radius : {12.0, 4.0}) {
            project = worked(project, [&](Draft &draft) {
                setCornerRadius(draft, onlyJunctionOf(project), radius);
                settle(draft);
            });
            QCOMPARE(mapFaultsOf(project), QString());
            COMPARE_NEAR(roadAt(project, {50, 0}).length, 100 - 3.5 - radius, 0.05);
            QCOMPARE(roadAt(project, {50, 0}).objects.size(), 1U);
        }
    }

    void roadsAtDifferentHeightsMakeABridge()
    {
        const Project street = drawn(emptyRoads(), sketchOf({{-100, 0}, {100, 0}}));
        Sketch over = sketchOf({{0, -120}, {0, 120}});
        over.passing = Passing::Over;
        const Project project = drawn(street, over);
        QVERIFY(project.network->map().junctions.empty());
        COMPARE_NEAR(roadAt(project, {0, 60}).elevation.value(120), 6.0, 1e-6);
        COMPARE_NEAR(roadAt(project, {0, 60}).elevation.value(0), 0.0, 1e-6);

        Sketch low = sketchOf({{0, -120}, {0, 120}});
        low.points[0].z = low.points[1].z = 5.0;
        QVERIFY(drawn(street, low).network->map().junctions.empty());
    }

    void aRampGetsALaneToSpeedUpInAndNeverCrossesTheMedian()
    {
        const Project motorway = drawn(emptyRoads(), sketchOf({{-400, 0}, {400, 0}}, Preset::Motorway));
        const Project project = drawn(motorway, sketchOf({{-250, -70}, {0, -7}}, Preset::Ramp));
        QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
        QCOMPARE(countTurns(project), 5);
        const Road &after = roadAt(project, {50, -4});
        QCOMPARE(std::ranges::count_if(after.sections.front().right, &Lane::carriesCars), 3);
        QCOMPARE(std::ranges::count_if(after.sections.back().right, &Lane::carriesCars), 2);
    }

    void aRoundaboutTakesAJunctionsPlace()
    {
        const Project project =
            worked(drawnCrossing(), [](Draft &draft) { drawRoundabout(draft, {}, 20, false); });
        QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
        QCOMPARE(project.network->map().junctions.size(), 4U);
        QCOMPARE(ordinaryRoadsOf(project), 8U);
        QVERIFY(roadAt(project, {14, 14}).signals.empty());
        QCOMPARE(roadAt(project, {60, 0}).signals.front().type, "205");
        QCOMPARE(faultOf(simulate(town(mapTextOf(project), "vehicles='25'"), 200), 60), "");
    }

    void aFreeEndIsExtendedOrMetWithoutAKink()
    {
        const Project street = drawn(emptyRoads(), sketchOf({{0, 0}, {100, 0}}));
        const std::string id = street.network->roads().front().id;
        for (const End end : {End::Start, End::Finish}) {
            Sketch more =
                sketchOf({{end == End::Start ? 0.0 : 100.0, 0}, {end == End::Start ? -80.0 : 180.0, 50}},
                         Preset::Avenue);
            more.from = RoadEnd{id, end};
            for (const bool extends : {true, false}) {
                more.extends = extends;
                const Project project = drawn(street, more);
                QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
                QCOMPARE(project.network->roads().size(), extends ? 1U : 2U);
            }
        }
    }

    void whatCannotBeBuiltIsRefusedWithItsReason()
    {
        const Project street = drawn(emptyRoads(), sketchOf({{-100, 0}, {100, 0}}));
        const auto reasonFor = [&](const std::vector<Vec2> &points) {
            return refusalOf([&] { drawn(street, sketchOf(points)); });
        };
        QCOMPARE(reasonFor({{0, 50}, {1, 50}}), "roadwork.short");
        QCOMPARE(reasonFor({{0, 50}, {6, 50}, {6, 56}}), "roadwork.tight");
        QCOMPARE(reasonFor({{-150, 8}, {150, 8}}), "roadwork.overlap");
    }

    void turnsCanBeForbiddenAndStaySoWhenAPocketIsAdded()
    {
        Project project = drawnCrossing();
        const std::string junction = onlyJunctionOf(project);
        const RoadEnd west{roadAt(project, {-50, 0}).id, End::Finish};
        const LaneTurn right{{west, -1}, {{roadAt(project, {0, -50}).id, End::Finish}, 1}};
        project = worked(project, [&](Draft &draft) { toggleTurn(draft, junction, right); });
        QCOMPARE(countTurns(project), 11);
        project = worked(project, [&](Draft &draft) {
            addPocket(draft, west, {});
            settle(draft);
        });
        QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
        std::map<int, std::string> exits;
        for (const BuiltTurn &built : turnsOf(authoring::draftOf(project), junction)) {
            if (built.turn.from.end == west && built.isForVehicles())
                exits[built.turn.from.lane] += built.turn.to.end.road;
        }
        QVERIFY((exits
                 == std::map<int, std::string>{{-1, roadAt(project, {0, 50}).id},
                                               {-2, roadAt(project, {50, 0}).id}}));
    }

    void signalsComeWithAPlanThatTrafficObeysAndGoAgain()
    {
        const Project signs = drawnCrossing();
        const Project lights =
            worked(signs, [&](Draft &draft) { setSignalised(draft, onlyJunctionOf(signs), true); });
        QCOMPARE(mapSchemaErrors(lights), QString());
        QCOMPARE(countSigns(lights, ArmSign::Light), 4);
        QCOMPARE(lights.network->map().controllers.size(), 2U);
        const auto [entries, offences] =
            entriesAndOffences(simulate(town(mapTextOf(lights), "vehicles='20'"), 200));
        QVERIFY(entries > 20);
        QCOMPARE(offences, 0);

        const Project again =
            worked(lights, [&](Draft &draft) { setSignalised(draft, onlyJunctionOf(signs), false); });
        QCOMPARE(countSigns(again, ArmSign::Yield), 2);
        QVERIFY(again.network->map().controllers.empty());
    }
};

static const bool isRegistered = registered<RoadDrawingTest>();

} // namespace twinlane::test

#include "RoadDrawingTest.moc"
