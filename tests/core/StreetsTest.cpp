#include "core/streets/Streets.h"

#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

namespace {

struct Surveyed {
    explicit Surveyed(const std::string &road) : project(town(road, "")), streets(*project.streets->get()) {}

    [[nodiscard]] CorridorId idOf(const std::string &road, int lane = -1, double s = 1) const
    {
        return streets.find(*project.network, {project.network->findRoad(road), lane, s}).corridor;
    }

    [[nodiscard]] const Corridor &operator[](const std::string &road) const
    {
        return streets[idOf(road, keepsLeft() ? 1 : -1)];
    }

    /// "yields", "has the way" or "free"
    [[nodiscard]] std::string relation(const std::string &own, const std::string &other) const
    {
        for (const Conflict &conflict : (*this)[own].conflicts) {
            if (&streets[conflict.other] == &(*this)[other] && !conflict.onlyIfLarge)
                return conflict.yields ? "yields" : "has the way";
        }
        return "free";
    }

    [[nodiscard]] bool keepsLeft() const { return project.network->roads().front().leftHandTraffic; }

    Project project;
    const Streets &streets;
};

} // namespace

class StreetsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void conflictsComeFromTheGeometry()
    {
        const Surveyed cross(crossroads());
        QCOMPARE(cross.relation("west-east:1", "east-west:1"), "free");
        QCOMPARE(cross.relation("west-east:1", "west-north:1"), "free"); // A fork is a matter of following.
        QVERIFY(cross["west"].forkExtent > toDistance(5));
        QCOMPARE(cross.relation("west-north:1", "east-west:1"), "yields");
        QCOMPARE(cross.relation("east-west:1", "west-north:1"), "has the way");
        QCOMPARE(cross.relation("west-east:1", "south-north:1"), "yields"); // It comes from the right.
        QVERIFY(std::ranges::any_of(cross["south-east:1"].conflicts, &Conflict::merges));
        QCOMPARE(cross["west-north:1"].turn, Turn::Across);
    }

    void leftHandTrafficIsTheMirrorImage()
    {
        const Surveyed cross(crossroads({.leftHandTraffic = true}));
        QCOMPARE(cross["west-south:1"].turn, Turn::Across);
        QCOMPARE(cross.relation("west-south:1", "east-west:1"), "yields");
        QCOMPARE(cross.relation("west-east:1", "north-south:1"), "yields");
    }

    void signsRingsAndThroughRoadsHaveTheWay()
    {
        QCOMPARE(Surveyed(crossroads({.control = CrossroadsControl::Yield}))
                     .relation("south-north:1", "west-east:1"),
                 "yields");
        QCOMPARE(Surveyed(crossroads({.control = CrossroadsControl::Stop}))["south-north:1"].precedence,
                 Precedence::Stop);
        QCOMPARE(Surveyed(crossroads({.arms = 3})).relation("south-west:1", "west-east:1"), "yields");
        const Surveyed ring(roundabout());
        QVERIFY(ring["ring0"].isRoundabout && !ring["arm0"].isRoundabout);
        QCOMPARE(ring.relation("arm0-ring0:1", "ring3-ring0:1"), "yields");
    }

    void anInferredPlanLetsFacingArmsGoTogetherAndWalkersBesideThem()
    {
        const Surveyed cross(crossroads({.sidewalks = true, .control = CrossroadsControl::Signals}));
        const SignalSite &site = cross.streets.signalSites.at(0);
        QCOMPARE(site.heads.size(), 4U);
        QCOMPARE(site.inferredPlan.phases.size(), 2U);
        for (const Phase &phase : site.inferredPlan.phases) {
            const auto has = [&](const char *road, Movement movement) {
                return std::ranges::count(phase.groups, SignalGroupName{road, End::Finish, movement}) > 0;
            };
            QCOMPARE(has("west", Movement::Ahead), has("east", Movement::Ahead));
            QCOMPARE(has("west", Movement::Ahead), !has("north", Movement::Ahead));
            QCOMPARE(has("west", Movement::Ahead), has("north", Movement::Walk));
        }
    }

    void aDroppedLaneIsNoExit()
    {
        const Surveyed drop(laneDrop());
        const Corridor &outer = drop.streets[drop.idOf("main", -2)];
        QVERIFY(!outer.isExit && drop["main"].isExit);
        QCOMPARE(outer.changesNeeded(Gauge::Car), 1);
        QVERIFY(toMetres(outer.length) < 590); // It ends where it gets too narrow.
        QVERIFY(!outer.admits.has(Gauge::Bicycle));
    }

    void speedLimitsComeFromRecordsSignsAndBends()
    {
        const std::string sign = "<signals><signal id='1' s='100' t='-8' orientation='+' dynamic='no' "
                                 "zOffset='2' type='274' value='30' unit='km/h'/></signals>";
        const Surveyed signposted(
            openDrive(road("1", 400, geometry("<line/>", 400), "<type s='0' type='town'/>" + sign)));
        COMPARE_NEAR(toMetresPerSecond(signposted["1"].limitAt(toDistance(50)).limit), 50 / 3.6, 0.1);
        COMPARE_NEAR(toMetresPerSecond(signposted["1"].limitAt(toDistance(150)).limit), 30 / 3.6, 0.1);
        COMPARE_NEAR(
            toMetresPerSecond(signposted.streets[signposted.idOf("1", 1)].limitAt(toDistance(350)).limit),
            50 / 3.6, 0.1);
        COMPARE_NEAR(toMetresPerSecond(Surveyed(roundabout())["ring0"].limitAt(0).limit), std::sqrt(3.0 * 22),
                     0.3);
    }

    void lanesThatMissEachOtherAreJoinedWithRealLength()
    {
        const std::string one =
            section(0, "", lane(-1, 3.5, "<link><predecessor id='-1'/><successor id='-1'/></link>"));
        const std::string roads =
            road("1", 100, geometry("<line/>", 100),
                 "<link><successor elementType='road' elementId='2' contactPoint='start'/></link>", one)
            + road("2", 100, geometry("<line/>", 100, 0, 102, 1), "", one);
        const Surveyed joined(openDrive(roads));
        QCOMPARE(joined["1"].next.size(), 1U);
        QVERIFY((joined["1"].line.back() - joined["2"].line.front()).length() < 0.01);
        COMPARE_NEAR(toMetres(joined["1"].length + joined["2"].length), 202.0, 0.1);
    }

    void baysAndCrossingsAreFound()
    {
        const Surveyed street(parkingStreet());
        const auto angled = std::ranges::count_if(street.streets.bays, &Bay::isLeftBackwards);
        QCOMPARE(angled, 10); // Every other space.
        QVERIFY(std::ssize(street.streets.bays) - angled >= 12);
        QCOMPARE(std::ranges::count(street.streets.corridors, CorridorKind::Crossing, &Corridor::kind), 2);
        QCOMPARE(street["street"].keepClear.size(), 1U);
        COMPARE_NEAR(toMetres(street["street"].keepClear[0].from), 150.0, 6.0);
    }
};

static const bool isRegistered = registered<StreetsTest>();

} // namespace twinlane::test

#include "StreetsTest.moc"
