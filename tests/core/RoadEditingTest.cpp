#include "core/road/CrossSection.h"
#include "core/road/ObjectPlacement.h"
#include "core/roadwork/Copying.h"
#include "core/roadwork/Cuts.h"
#include "core/roadwork/Furnishing.h"
#include "core/roadwork/Lanes.h"
#include "core/roadwork/Reshaping.h"
#include "core/roadwork/Stretches.h"
#include "core/roadwork/junction/Settling.h"
#include "tests/support/Edits.h"
#include "tests/support/Roadworks.h"
#include "tests/support/Samples.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

using namespace roadwork;

namespace {

/// A on lane -1 of the road "1" at s = 150, and a closure of that lane from 80 to 120.
Project peopledStreet()
{
    const std::string map = mapTextOf(drawn(emptyRoads(), sketchOf({{-100, 0}, {100, 0}})));
    return town(
        map, "vehicles='1'", "<Blockage kind='closure' road='1' lane='-1' s='70' length='60'/>",
        Sample{.init = startOf("A", lanePosition(-1, 150), 10) + startOf("B", worldPosition(-60, -1.75), 0),
               .roads = roadsIn(map)});
}

Vec2 startOfEntity(const Project &project, AgentId entity)
{
    return simulate(project, 0.01).sampleAt(entity, Time()).pose.position.xy();
}

/// The furthest that the outer edges of two roads are apart, when the second is read at `s(own s)`.
double mismatch(const Road &a, const Road &b, double from, double to, double newFrom, int sense = 1)
{
    double worst = 0.0;
    for (int i = 1; i < 40; ++i) {
        const double s = std::lerp(from, to, i / 40.0);
        const CrossSection own(a, s);
        const CrossSection other(b, newFrom + sense * (s - from));
        for (const int side : {1, -1})
            worst = std::max(
                worst,
                (own.planePoint(own.edge(side)) - other.planePoint(other.edge(side * sense))).length());
    }
    return worst;
}

} // namespace

class RoadEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rewritingChangesOnlyWhatDiffers()
    {
        xml::Document document("<a  x='1.0'>\n\t<!-- kept -->\n\t<b id='1'/>\n\t<b id='2' />\n\t<c/>\n</a>",
                               "a.xml");
        xml::Tree wanted = xml::copyOf(document.root());
        xml::set(wanted.children[1], "id", "3");
        wanted.children.pop_back();
        wanted.children.insert(wanted.children.begin(), {"d"});
        document.apply(xml::rewrite(document.root(), wanted));
        QCOMPARE(document.text(),
                 "<a  x='1.0'>\n\t<!-- kept -->\n\t<d/>\n\t<b id='1'/>\n\t<b id='3' />\n</a>");
    }

    void anEditSharesTheRoadsThatItLeavesAlone()
    {
        const Project before = drawn(drawnCrossing(), sketchOf({{200, 0}, {300, 0}}));
        const Project after = drawn(before, sketchOf({{-60, -50}, {-60, 50}}));
        QCOMPARE(&roadAt(after, {250, 0}), &roadAt(before, {250, 0}));
        const Project reread = projectOfMap(mapTextOf(after));
        const auto linesOf = [](const Project &project) {
            std::vector<std::pair<int, std::size_t>> lines;
            for (const xml::Element &element : project.documents.root(project.roadFile).descendants())
                lines.emplace_back(element.line(), element.begin());
            return lines;
        };
        QVERIFY(linesOf(after) == linesOf(reread));
    }

    void otherPeoplesRoadsKeepTheirShapeWhenSplitJoinedOrReversed()
    {
        if (corpus("roads").empty())
            QSKIP("It needs the corpus.");
        for (const std::string name :
             {"esmini/curves_elevation", "esmini/multi_intersections", "carla/Town03"}) {
            const Project project = loadProject(corpus("roads/" + name + ".xodr"));
            for (const Road &road : project.network->roads()) {
                if (!road.junction.empty() || road.length < 10)
                    continue;
                Draft draft = authoring::draftOf(project);
                const std::string second = split(draft, road.id, road.length * 0.37).back();
                const double cut = draft.road(road.id).length;
                COMPARE_NEAR(mismatch(road, draft.road(road.id), 0, cut, 0), 0.0, 0.005);
                COMPARE_NEAR(mismatch(road, draft.road(second), cut, road.length, 0), 0.0, 0.005);
                joinAt(draft, {road.id, End::Finish});
                COMPARE_NEAR(mismatch(road, draft.road(road.id), 0, road.length, 0), 0.0, 0.005);
                QCOMPARE(draft.road(road.id).signals.size(), road.signals.size());
                draft.put(reversed(draft.roadTree(road.id), draft.road(road.id)));
                COMPARE_NEAR(mismatch(road, draft.road(road.id), 0, road.length, road.length, -1), 0.0,
                             0.005);
            }
        }
    }

    void deletingASideStreetHealsTheRoad()
    {
        Project project = drawnCrossing();
        for (const double y : {50.0, -50.0})
            project = worked(project, [&](Draft &draft) { erase(draft, {{roadAt(project, {0, y}).id}}); });
        QCOMPARE(mapTextOf(project), mapTextOf(drawn(emptyRoads(), sketchOf({{-100, 0}, {100, 0}}))));
    }

    void movingAStreetRebuildsItsJunction()
    {
        const Project before = drawnCrossing();
        for (const double by : {3.0, 40.0}) {
            const Project project = worked(before, [&](Draft &draft) {
                move(draft, {streetOf(draft, roadAt(before, {0, 50}).id)}, {by, 0});
            });
            QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
            QCOMPARE(project.network->map().junctions.size(), 1U);
            QCOMPARE(ordinaryRoadsOf(project), 4U);
            COMPARE_NEAR(roadAt(project, {-50, 0}).length, 100 + by - 9.5, 0.1);
        }
    }

    void aCopyHasItsOwnIds()
    {
        const Project before = drawnCrossing();
        const Project project = worked(before, [&](Draft &draft) {
            const xml::Document copy(
                copyPieces(draft, {.junctions = {before.network->map().junctions.front().id}}), "copy.xodr");
            paste(draft, copy.root(), {500, 0});
        });
        QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
        QCOMPARE(mapSchemaErrors(project), QString());
        QCOMPARE(project.network->roads().size(), 2 * before.network->roads().size());
    }

    void positionsAndClosuresFollowASplitAndAMove()
    {
        const Project before = peopledStreet();
        Problems remarks;
        const Project crossed =
            worked(before, [](Draft &draft) { drawRoad(draft, sketchOf({{0, -100}, {0, 100}})); }, &remarks);
        QCOMPARE(remarks.list().size(), 0U);
        COMPARE_NEAR((startOfEntity(crossed, carA) - Vec2{50, -1.75}).length(), 0.0, 0.01);
        QCOMPARE(crossed.traffic.blockages.size(), 2U);

        const Project moved = worked(before, [](Draft &draft) { move(draft, {{"1"}}, {10, 30}); });
        COMPARE_NEAR((startOfEntity(moved, carA) - Vec2{60, 28.25}).length(), 0.0, 0.01);
        COMPARE_NEAR((startOfEntity(moved, carB) - Vec2{-50, 28.25}).length(), 0.0, 0.01);

        const Project widened = worked(before, [](Draft &draft) { addLane(draft, {"1", 0, -1}, 1); });
        QCOMPARE(elementIn(widened, "LanePosition").value("laneId"), "-2");
    }

    void whatCannotFollowIsListed()
    {
        Problems remarks;
        worked(peopledStreet(), [](Draft &draft) { erase(draft, {{"1"}}); }, &remarks);
        QCOMPARE(remarks.list().size(), 2U);
        QCOMPARE(remarks.list().front().arguments.front(), "LanePosition");
        QVERIFY(remarks.list().front().where.line > 0);
    }

    void furnitureStaysWhereItIsUnlessARoadCoversIt()
    {
        const Project street = worked(drawn(emptyRoads(), sketchOf({{-100, 0}, {100, 0}})), [](Draft &draft) {
            furnish(draft, Furnishing::Building, {{8, 9, 0}, {30, 20, 0}});
            furnish(draft, Furnishing::Trees, {{1, -8, 0}});
            furnish(draft, Furnishing::SpeedLimit, {{60, -2, 0}});
        });
        Problems remarks;
        const Project project =
            worked(street, [](Draft &draft) { drawRoad(draft, sketchOf({{0, -100}, {0, 100}})); }, &remarks);
        QCOMPARE(mapSchemaErrors(project), QString());
        QCOMPARE(remarks.list().size(), 1U);
        QCOMPARE(remarks.list().front().arguments.front(), "Tree");
        std::vector<Vec2> corners;
        for (const Road &road : project.network->roads()) {
            for (const RoadObject &object : road.objects) {
                if (object.type == ObjectType::Building)
                    corners.push_back(
                        placeObject(road, object).front().outlines.front().corners[2].foot.xy());
            }
        }
        QCOMPARE(corners.size(), 1U);
        COMPARE_NEAR((corners.front() - Vec2{30, 20}).length(), 0.0, 0.01);
        const Road &east = roadAt(project, {60, 0});
        COMPARE_NEAR(placeSignal(east, *std::ranges::find(east.signals, "274", &Signal::type)).position.x,
                     60.0, 0.01);
    }

    void lanesTaperWhereTheNextRoadLacksThem()
    {
        Project project = worked(drawn(emptyRoads(), sketchOf({{0, 0}, {200, 0}})), [](Draft &draft) {
            split(draft, "1", 100);
            addLane(draft, {"1", 0, -1}, -1);
        });
        QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
        COMPARE_NEAR(CrossSection(roadAt(project, {50, 0}), 50).span(-2).width(), 3.5, 1e-6);
        COMPARE_NEAR(CrossSection(roadAt(project, {50, 0}), 100).span(-2).width(), 0.0, 1e-6);
        project = worked(project, [](Draft &draft) { removeLane(draft, {"1", 0, 2}); });
        QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
        COMPARE_NEAR(CrossSection(roadAt(project, {150, 0}), 0).span(2).width(), 0.0, 1e-6);
    }

    void wideningALaneOfTown03ChangesOnlyThatLane()
    {
        if (corpus("roads").empty())
            QSKIP("It needs the corpus.");
        const Project before = loadProject(corpus("roads/carla/Town03.xodr"));
        const Road &road = *std::ranges::find_if(before.network->roads(), [](const Road &each) {
            return each.junction.empty() && each.length > 60 && each.sections.size() == 1
                   && each.sections[0].lane(-1) && each.sections[0].lane(-1)->carriesCars();
        });
        const Project project = worked(before, [&](Draft &draft) {
            setLaneWidth(draft, {road.id, 0, -1}, 4.5);
            settle(draft);
        });
        const xml::Element lane = before.documents.root(before.roadFile)
                                      .child("road", "id", road.id)
                                      .descendants("right")
                                      .front()
                                      .child("lane", "id", "-1");
        const xml::Splice difference = xml::difference(mapTextOf(before), mapTextOf(project)).front();
        QVERIFY(difference.offset > lane.begin() && difference.offset + difference.length < lane.end());
        COMPARE_NEAR(CrossSection(project.network->road(project.network->findRoad(road.id)), road.length / 2)
                         .span(-1)
                         .width(),
                     4.5, 1e-6);
        QCOMPARE(mapFaultsOf(project).count('\n'), mapFaultsOf(before).count('\n'));
    }
};

static const bool isRegistered = registered<RoadEditingTest>();

} // namespace twinlane::test

#include "RoadEditingTest.moc"
