#include "core/history/TrafficQueries.h"
#include "core/sim/Simulation.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

namespace {

std::string busyCrossroads()
{
    return crossroads({.lanes = 2, .sidewalks = true});
}

} // namespace

class TrafficTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anyTownStaysFreeOfFaults()
    {
        const std::array roads{
            busyCrossroads(),
            crossroads({.arms = 3, .leftHandTraffic = true, .sidewalks = true}),
            crossroads({.lanes = 2, .leftHandTraffic = true, .control = CrossroadsControl::Signals}),
            roundabout(),
            twinJunctions(12),
            laneDrop(),
            onRamp(),
            detour(),
            parkingStreet()};
        for (std::size_t i = 0; i < 3 * roads.size(); ++i) {
            const int seed = static_cast<int>(i);
            const std::string counts =
                "pedestrians='40' parkedShare='0.3' vehicles='" + std::to_string(12 + 2 * seed) + "'";
            const History history = simulate(town(roads.at(i % roads.size()), counts, "", {}, seed), 200);
            const std::string fault = faultOf(history);
            QVERIFY2(fault.empty(), (fault + " with seed " + std::to_string(seed)).c_str());
            QCOMPARE(history.outcome()->collisions + history.outcome()->removed, 0U);
        }
    }

    void theNumberIsKeptUpUnderNewNames()
    {
        const History history = simulate(town(busyCrossroads(), "vehicles='30' pedestrians='10'"), 300);
        QCOMPARE(history.frameAt({}).agents.size(), 40U);
        std::map<std::string, AgentId> names;
        forEachFrame(history, [&](const Frame &frame) {
            QVERIFY(frame.agents.size() >= 35 && frame.agents.size() <= 40);
            for (const AgentSample &agent : frame.agents)
                QCOMPARE(names.try_emplace(history.nameOf(agent), agent.id).first->second, agent.id);
        });
        QVERIFY(names.size() > 100);
        COMPARE_NEAR(history.outcome()->vehicleSeconds, 30 * 300.0, 700.0);
    }

    void neitherStepNorChunksNorACheckpointChangeTheRun()
    {
        Project project = town(busyCrossroads(), "vehicles='40' pedestrians='20'",
                               "<Blockage road='west' lane='-1' s='120' begin='20' duration='35'/>");
        const History whole = simulate(project, 70);
        project.settings.step = std::chrono::milliseconds(50);
        project.settings.until = whole.end();
        History pieces(project.runInputs({}));
        std::optional<Simulation> simulation(pieces.inputs());
        for (std::size_t steps = 1; !simulation->isFinished(); steps = steps * 7 % 101) {
            simulation->run(steps, pieces);
            simulation = Simulation(*simulation);
        }
        for (Time time{}; time <= whole.end(); time += std::chrono::milliseconds(330)) {
            QVERIFY(whole.frameAt(time).agents == pieces.frameAt(time).agents);
            for (const AgentSample &agent : whole.frameAt(time).agents)
                QCOMPARE(intentionAt(whole, agent.id, time)->schedule.reach(),
                         intentionAt(pieces, agent.id, time)->schedule.reach());
        }
        project.settings.seed = 2;
        QVERIFY(simulate(project, 1).frameAt({}) != whole.frameAt({}));
    }

    void aCarIndicatesWhileItWaitsToTurnAndUntilItIsRound()
    {
        const std::string plan =
            "<SignalPlan junction='center'><Phase green='35'><Green road='north'/></Phase><Phase "
            "green='20'><Green road='west'/><Green road='west' movement='across'/></Phase></SignalPlan>";
        const std::array<std::pair<const char *, Indicator>, 3> ways{
            {{"north", Indicator::Left}, {"east", Indicator::Off}, {"south", Indicator::Right}}};
        for (const auto &[exit, side] : ways) {
            const History history = simulate(town(crossroads({.control = CrossroadsControl::Signals}), "",
                                                  onlyCars + plan + flow({"west"}, {exit, 1, 5}, 1)),
                                             50);
            QCOMPARE(agentsOn(history, "west", 8).at(0).indicator, Indicator::Off);
            for (double seconds = 14; seconds < 43; seconds += 0.25)
                QCOMPARE(history.frameAt(fromSeconds(seconds)).agents.at(0).indicator, side);
            QCOMPARE(agentsOn(history, "west", 39).at(0).speed, 0.0);
            QCOMPARE(agentsOn(history, exit, 50).at(0).indicator, Indicator::Off);
        }
    }

    void aCarIndicatesBeforeAndDuringALaneChange()
    {
        const History history =
            simulate(town(laneDrop(), "", onlyCars + flow({"main", -2}, {"main", -1, 990}, 1)), 25);
        std::vector<std::pair<int, Indicator>> seen;
        forEachFrame(history, [&](const Frame &frame) {
            const AgentSample &car = frame.agents.at(0);
            const std::pair now(std::abs(car.place.offset) > 0.01 ? 0 : car.place.lane, car.indicator);
            if (seen.empty() || seen.back() != now)
                seen.push_back(now);
        });
        QVERIFY(seen.size() >= 4);
        QVERIFY(
            (seen.front() == std::pair(-2, Indicator::Off) && seen.at(1) == std::pair(-2, Indicator::Left)));
        QVERIFY(
            (seen.at(2) == std::pair(0, Indicator::Left) && seen.back() == std::pair(-1, Indicator::Off)));
    }

    void aFreeCarHoldsSecondsOfScheduleInFewKeyframes()
    {
        const History history =
            simulate(town(motorway(1, 3000), "", flow({"main"}, {"main", -1, 3000}, 1)), 60);
        forEachFrame(history, [&](const Frame &frame) {
            const Schedule schedule = intentionAt(history, frame.agents.at(0).id, frame.time)->schedule;
            QVERIFY(timeOf(schedule.restsAt()) - frame.time >= std::chrono::seconds(5));
            QVERIFY(timeOf(schedule.firmUntil()) - frame.time <= std::chrono::seconds(10));
            QVERIFY(schedule.keyframes.size() <= 2);
        });
    }

    void conflictingLocksNeverOverlap()
    {
        const History history = simulate(town(crossroads(), "vehicles='30'", onlyCars), 200);
        const Streets &streets = *history.traffic()->streets;
        const CorridorId turn =
            streets.find(history.network(), {history.network().findRoad("west-north:1"), -1, 1}).corridor;
        const std::vector<Lock> locks = locksOn(history, turn, {}, history.end());
        QVERIFY(std::ranges::count(locks, true, &Lock::isPrimary) > 1);
        QVERIFY(std::ranges::count(locks, false, &Lock::isPrimary) > 20);
        for (const Traversal &traversal : traversalsOf(history, turn, {}, history.end())) {
            for (const Traversal::Point &point : traversal.points) {
                const Stretch body{toDistance(point.offset - 4), toDistance(point.offset - 0.5)};
                QVERIFY(std::ranges::none_of(locks, [&](const Lock &lock) {
                    return !lock.isPrimary && lock.period.from < tickAt(point.time)
                           && tickAt(point.time) < lock.period.until - 1 && lock.stretch.overlaps(body);
                }));
            }
        }
    }

    void aLanesLinesAreThoseOfWhoeverIsOnIt()
    {
        const History history = simulate(loadProject(example("downtown/downtown.twinlane")), 45);
        const Streets &streets = *history.traffic()->streets;
        const AgentSample ego = history.sampleAt(history.scenario().findEntity("Ego"), fromSeconds(35));
        const CorridorPlace stop = streets.find(history.network(), ego.place);
        std::set<AgentId> standing;
        for (const Traversal &line : traversalsOf(history, stop.corridor, fromSeconds(35), fromSeconds(35))) {
            if (line.points.front().speed == 0.0)
                standing.insert(line.agent);
            if (line.agent == ego.id)
                COMPARE_NEAR(line.points.front().offset, toMetres(stop.offset) + 3, 1.5);
        }
        QVERIFY(standing.size() > 2);
        for (const AgentSample &agent : history.frameAt(fromSeconds(35)).agents) {
            if (agent.speed == 0.0 && agent.place.road == ego.place.road)
                QCOMPARE(standing.contains(agent.id), agent.place.lane == ego.place.lane);
        }
    }

    void vehiclesMergeAtALaneDropAndARamp()
    {
        const History drop = simulate(
            town(laneDrop(), "",
                 flow({"main", -1}, {"main", -1, 990}, 700) + flow({"main", -2}, {"main", -1, 990}, 700)),
            400);
        QCOMPARE(faultOf(drop, 30), "");
        COMPARE_NEAR(countIn(passings(drop, "main", 900), 100, 400), 117, 8);
        const std::string through =
            flow({"before", -1}, {"after", -1, 790}, 900) + flow({"before", -2}, {"after", -2, 790}, 1100);
        const History ramp =
            simulate(town(onRamp(), "", through + flow({"ramp"}, {"after", -2, 790}, 500)), 400);
        QCOMPARE(faultOf(ramp, 30), "");
        COMPARE_NEAR(countIn(passings(ramp, "after", 400), 100, 400), 208, 15);
    }

    void carsOvertakeATruckOnTheOffsideAndReturn()
    {
        const std::string truck = "<Archetype name='Slow' kind='truck' share='0.15' length='9' width='2.5' "
                                  "height='3' topSpeed='18' acceleration='1'/>";
        const History history = simulate(
            town(motorway(2, 4000), "", onlyCars + truck + flow({"main", -2}, {"main", -2, 4000}, 600)), 400);
        std::map<AgentId, std::vector<int>> lanes;
        forEachFrame(history, [&](const Frame &frame) {
            for (const AgentSample &agent : frame.agents) {
                if (std::vector<int> &own = lanes[agent.id]; own.empty() || own.back() != agent.place.lane)
                    own.push_back(agent.place.lane);
            }
        });
        QVERIFY(std::ranges::count_if(lanes, [](const auto &entry) { return entry.second.size() >= 3; })
                > 10);
        QCOMPARE(faultOf(history), "");
    }

    void aFlowTakesTheQuickestWayAndReroutesWhenItCloses()
    {
        const std::string closure = "<Blockage kind='closure' road='short' lane='-1' s='20' length='150' "
                                    "begin='100' duration='100'/>";
        const History history =
            simulate(town(detour(), "", onlyCars + flow({"start"}, {"end", -1, 190}, 600) + closure), 320);
        const std::vector<double> direct = passings(history, "short", 100);
        const std::vector<double> around = passings(history, "long", 100);
        QVERIFY(countIn(direct, 0, 100) > 10 && countIn(around, 0, 100) == 0);
        QVERIFY(countIn(direct, 112, 200) == 0 && countIn(around, 112, 200) > 10);
        QVERIFY(countIn(direct, 230, 320) > 10 && countIn(around, 230, 320) == 0);
    }

    void aFlowRunsFromWhereverItCanStart()
    {
        const std::string flows = flow({"west", -1, 198}, {"east", 1, 100}, 300)
                                  + flow({"north", -1, 10}, {"north", -1, 11}, 300)
                                  + flow({"west-east:1", -1, 5}, {"east", 1, 100}, 300);
        const History history = simulate(town(crossroads({.speedKph = 80}), "", flows), 600);
        COMPARE_NEAR(countIn(passings(history, "east", 150), 0, 600), 50, 2);
        QVERIFY(passings(history, "north", 100).empty());
        QCOMPARE(history.outcome()->problems.find("traffic.no-room-to-start")->where.line, 6);
    }

    void wanderersAreDrawnToHeat()
    {
        const auto usersOfNorth = [](const std::string &heat) {
            const History history = simulate(town(crossroads(), "vehicles='12'", onlyCars + heat), 900);
            const auto count = [&](const char *road) {
                return static_cast<double>(passings(history, road, 8).size());
            };
            return count("west-north:1") / (count("west-north:1") + count("west-east:1"));
        };
        QVERIFY(usersOfNorth("<Heat x='0' y='100' radius='40' heat='1.5'/>") > 2 * usersOfNorth(""));
    }

    void carsPullInAndOutOfBothKindsOfBay()
    {
        const History history = simulate(town(parkingStreet(), "vehicles='20' parkedShare='0.5'"), 900);
        std::set<std::pair<bool, bool>> seen; // Whether it left, and whether the bay is angled.
        for (const std::shared_ptr<const Chunk> &chunk : history.chunks()) {
            for (const TrailTable::Head &trail : chunk->trails->heads()) {
                const BayId bay = trail.fromBay ? trail.fromBay : trail.toBay;
                if (bay && (trail.fromBay || trail.parksAt > 0))
                    seen.emplace(static_cast<bool>(trail.fromBay),
                                 (*history.traffic()->streets)[bay].isLeftBackwards());
            }
        }
        QCOMPARE(seen.size(), 4U);
        QVERIFY(std::ranges::count(history.frameAt(history.end()).agents, AgentStatus::Parked,
                                   &AgentSample::status)
                >= 6);
        QCOMPARE(faultOf(history), "");
    }

    void vehiclesWaitForWalkersAtACrosswalk()
    {
        const History history =
            simulate(town(parkingStreet(), "vehicles='8' pedestrians='60' parkedShare='0'"), 400);
        int waits = 0;
        forEachFrame(history, [&](const Frame &frame) {
            for (const AgentSample &agent : frame.agents) {
                const Decision decision = intentionAt(history, agent.id, frame.time)->decision;
                const AgentSample *other = frame.find(decision.other);
                waits += agent.speed == 0.0 && decision.hindrance == Hindrance::Lock && other
                                 && !isVehicle(history.bodyOf(*other).kind)
                             ? 1
                             : 0;
            }
        });
        QVERIFY(waits > 20);
        QCOMPARE(faultOf(history, 90), "");
    }

    void tooManyVehiclesArePlacedAsFarAsTheyFit()
    {
        const History history = simulate(town(motorway(2, 300), "vehicles='500' pedestrians='5'"), 30);
        const Problem *problem = history.outcome()->problems.find("traffic.too-many-vehicles");
        QVERIFY(problem && history.outcome()->problems.find("traffic.too-many-pedestrians"));
        QCOMPARE(problem->arguments.at(0), std::to_string(history.frameAt({}).agents.size()));
        QVERIFY(history.frameAt({}).agents.size() > 55);
        QCOMPARE(faultOf(history), "");
    }

    void badSettingsSayWhere()
    {
        const std::string footpath = openDrive(
            road("1", 100, geometry("<line/>", 100), "", section(0, "", lane(-1, 2, "", "sidewalk"))));
        const History empty = simulate(town(footpath, "vehicles='5'"), 1);
        QCOMPARE(empty.outcome()->problems.find("traffic.no-lanes")->where.file, "road.xodr");

        const History lost =
            simulate(town(detour(), "",
                          flow({"end"}, {"start"}, 100) + flow({"start", -1, 150}, {"start", -1, 20}, 100)),
                     5);
        QCOMPARE(lost.outcome()->problems.list().size(), 2U);
        QCOMPARE(lost.outcome()->problems.list().at(0).toString(),
                 "town.twinlane:4: error: the flow has no route from road 'end', lane -1, s = 0 to road "
                 "'start', lane -1, s = 0");
        QVERIFY(lost.frameAt(lost.end()).agents.empty());

        const Project wrong = town(detour(), "vehicles='-1'",
                                   "<Blockage road='nowhere' lane='-1'/><Blockage road='end' "
                                   "lane='4'/><Focus entity='Ego'/><SignalPlan junction='x'/><Tram/>");
        for (const char *code : {"position.unknown-road", "position.unknown-lane", "traffic.unknown-focus",
                                 "traffic.unknown-junction", "project.unknown-element"})
            QVERIFY2(wrong.problems.find(code), code);
        QCOMPARE(wrong.problems.count(Severity::Blocking), 1U);
    }
};

static const bool isRegistered = registered<TrafficTest>();

} // namespace twinlane::test

#include "TrafficTest.moc"
