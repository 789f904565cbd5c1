#include "core/history/TrafficQueries.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

namespace {

std::string steadyFlow()
{
    return onlyCars + flow({"main"}, {"main", -1, 2000}, 1500);
}

/// Car A alone, which starts here and does this.
Sample entity(const std::string &position, double speed, const std::string &events = "")
{
    return {startOf("A", position, speed), events.empty() ? "" : story(group("A", events))};
}

std::string teleportAt(double seconds, const std::string &position)
{
    return storyEvent("jump", teleport(position), atTime("greaterOrEqual", seconds));
}

std::set<InvalidationCause> causesIn(const History &history)
{
    std::set<InvalidationCause> causes;
    for (const Invalidation *invalidation : invalidationsIn(history, {}, history.end()))
        causes.insert(invalidation->cause);
    return causes;
}

int standingOn(const History &history, const std::string &road, double seconds)
{
    return static_cast<int>(std::ranges::count(agentsOn(history, road, seconds), 0.0, &AgentSample::speed));
}

} // namespace

class InterferenceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void trafficQueuesBehindAStoppedEntityAndFollowsItOff()
    {
        const std::string gently = "dynamicsShape='linear' dynamicsDimension='rate' value='2'";
        const std::string events = storyEvent("stop", speedTo("0", gently), atTime("greaterOrEqual", 20))
                                   + storyEvent("go", speedTo("25", gently), atTime("greaterOrEqual", 70));
        const History history = simulate(
            town(motorway(1, 2000), "", steadyFlow(), entity(lanePosition(-1, 100, "main"), 25, events)),
            100);
        QVERIFY(standingOn(history, "main", 69) > 10);
        COMPARE_NEAR(history.sampleAt(carA, fromSeconds(69)).place.s
                         - agentsOn(history, "main", 69).front().place.s,
                     8.0, 1.5);
        QVERIFY(agentsOn(history, "main", 100).front().speed > 22);
        QCOMPARE(faultOf(history), "");
    }

    void trafficBrakesForACutInAndCrashesOnlyIfItCannot()
    {
        const std::string oneCar = onlyCars + flow({"main"}, {"main", -1, 2000}, 1);
        const double s =
            agentsOn(simulate(town(motorway(1, 2000), "", oneCar), 10), "main", 10).at(0).place.s;
        const auto cutIn = [&](double ahead) {
            return simulate(town(motorway(1, 2000), "", oneCar,
                                 entity(lanePosition(-1, 1500, "main"), 10,
                                        teleportAt(9.97, lanePosition(-1, s + ahead, "main")))),
                            30);
        };
        const History near = cutIn(55);
        QCOMPARE(faultOf(near), "");
        QVERIFY(agentsOn(near, "main", 10.2).at(0).acceleration < -5);
        COMPARE_NEAR(agentsOn(near, "main", 30).at(0).speed, 10.0, 1.0);
        QCOMPARE(causesIn(near), std::set{InvalidationCause::Entity});

        const History tooNear = cutIn(15);
        QVERIFY(tooNear.outcome()->collisions >= 1);
        QVERIFY(tooNear.collisions().front().first == carA
                && tooNear.isAmbient(tooNear.collisions().front().second));
        QCOMPARE(agentsOn(tooNear, "main", 20).at(0).status, AgentStatus::Crashed);
        QVERIFY(agentsOn(tooNear, "main", 10.2).at(0).acceleration >= -8.0);
    }

    void trafficStopsForSomeoneWhoWalksIntoTheRoad()
    {
        const Sample walker = entity("<WorldPosition x='150' y='-32' h='1.5708'/>", 1.0);
        const std::string demand = onlyCars + flow({"street"}, {"street", -1, 295}, 1200);
        const History history =
            simulate(town(parkingStreet(), "entitiesKeepDistance='false'", demand, walker), 60);
        QCOMPARE(history.outcome()->collisions, 0U);
        QVERIFY(standingOn(history, "street", 32) > 0);
        QVERIFY(countIn(passings(history, "street", 160), 40, 60) > 3);
    }

    void anEntityKeepsItsDistanceUnlessToldNotTo()
    {
        const std::string jam = onlyCars + flow({"main", -1, 300}, {"main", -1, 2000}, 1500)
                                + "<Blockage road='main' lane='-1' s='600' duration='50'/>";
        const Sample ego = entity(lanePosition(-1, 5, "main"), 15);
        const History careful =
            simulate(town(motorway(1, 2000), "", replaced(jam, "perHour", "duration='10' perHour"), ego), 90);
        QCOMPARE(careful.outcome()->collisions, 0U);
        QCOMPARE(careful.sampleAt(carA, fromSeconds(49)).speed, 0.0);
        QCOMPARE(careful.sampleAt(carA, fromSeconds(90)).speed, 15.0);
        QVERIFY(simulate(town(motorway(1, 2000), "entitiesKeepDistance='false'", jam, ego), 50)
                    .outcome()
                    ->collisions
                > 0);
    }

    void aBlockageInvalidatesOnlyThoseBehindItAndNothingBeforeItsTime()
    {
        const std::string both = steadyFlow() + flow({"main", -1, 1300}, {"main", -1, 2000}, 100);
        const History free = simulate(town(motorway(1, 2000), "", both), 70);
        const History blocked =
            simulate(town(motorway(1, 2000), "",
                          both + "<Blockage road='main' lane='-1' s='1000' begin='60' duration='20'/>"),
                     70);
        for (const Time time : {fromSeconds(30), fromSeconds(59.9)}) {
            QVERIFY(free.frameAt(time) == blocked.frameAt(time));
            for (const AgentSample &agent : free.frameAt(time).agents)
                QVERIFY(intentionAt(free, agent.id, time)->schedule
                        == intentionAt(blocked, agent.id, time)->schedule);
        }
        const std::vector<const Invalidation *> cuts = invalidationsIn(blocked, {}, blocked.end());
        QCOMPARE(causesIn(blocked), (std::set{InvalidationCause::Blockage, InvalidationCause::Leader}));
        for (const Invalidation *cut : cuts) {
            const double s = blocked.sampleAt(cut->agent, timeOf(cut->at)).place.s;
            QVERIFY(s > 400 && s < 1000);
            QVERIFY(cut->reach < cut->before.reach());
        }
        QCOMPARE(faultOf(blocked), "");
    }

    void trafficWaitsAtABriefBlockageAndMergesAtALastingOne()
    {
        const auto blockedFor = [](const std::string &duration) {
            return simulate(town(crossroads({.armLength = 600, .lanes = 2}), "",
                                 onlyCars + flow({"west", -2}, {"west", -2, 590}, 900)
                                     + "<Blockage road='west' lane='-2' s='300' begin='30' duration='"
                                     + duration + "'/>"),
                            200);
        };
        const History brief = blockedFor("25");
        QVERIFY(standingOn(brief, "west", 54) > 0);
        QCOMPARE(standingOn(brief, "west", 90), 0);
        const History lasting = blockedFor("500");
        COMPARE_NEAR(countIn(passings(lasting, "west", 302), 60, 200), 35, 3);
        forEachFrame(
            lasting,
            [](const Frame &frame) {
                QVERIFY(std::ranges::none_of(frame.agents, [](const AgentSample &agent) {
                    return agent.place.lane == -2 && std::abs(agent.place.s - 300) < 3;
                }));
            },
            35);
        QCOMPARE(faultOf(lasting, 60), "");
    }

    void nobodyIsTrappedByALaneThatClosesRightAheadOfThem()
    {
        for (int seed = 1; seed <= 5; ++seed) {
            const History history =
                simulate(town(motorway(3, 1000), "vehicles='40'",
                              "<Blockage road='main' lane='-3' s='700' begin='20'/>", {}, seed),
                         300);
            QCOMPARE(faultOf(history, 60), "");
            QCOMPARE(history.outcome()->removed, 0U);
        }
    }

    void trafficMergesAcrossTwoClosedLanes()
    {
        const std::string twoOfThree = "<Blockage road='main' lane='-3' s='700' begin='20'/><Blockage "
                                       "road='main' lane='-2' s='700' begin='20'/>";
        for (int seed = 1; seed <= 5; ++seed) {
            const History history =
                simulate(town(motorway(3, 1000), "vehicles='40'", twoOfThree, {}, seed), 400);
            QCOMPARE(faultOf(history, 180), "");
            QVERIFY(countIn(passings(history, "main", 800), 300, 400) > 15);
            QCOMPARE(history.outcome()->removed, 0U);
        }
    }

    void aCarThatIsCaughtRightBehindTwoClosedLanesGetsOut()
    {
        const auto blockage = [](int lane, const std::string &times) {
            return "<Blockage road='main' lane='" + std::to_string(lane) + "' s='300' " + times + "/>";
        };
        // It draws up to a brief blockage, and then two lasting ones begin there.
        const std::string trap = blockage(-3, "duration='30'") + blockage(-2, "duration='30'")
                                 + blockage(-1, "duration='30'") + blockage(-3, "begin='30'")
                                 + blockage(-2, "begin='30'");
        const History history = simulate(
            town(motorway(3, 1000), "", onlyCars + trap + flow({"main", -3}, {"main", -3, 990}, 1)), 70);
        const AgentSample caught = agentsOn(history, "main", 29).at(0);
        QVERIFY(caught.place.lane == -3 && caught.place.s > 293 && caught.speed == 0.0);
        QCOMPARE(passings(history, "main", 320).size(), 1U);
        forEachFrame(history, [](const Frame &frame) {
            for (const AgentSample &car : frame.agents)
                QVERIFY(car.place.lane == -1 || std::abs(car.place.s - 302) > 2);
        });
        QCOMPARE(faultOf(history), "");
    }

    void aCarTurnsBackIfTheLaneThatItIsChangingToCloses()
    {
        const std::string road = crossroads({.armLength = 1000, .lanes = 2});
        const std::string oneCar =
            onlyCars + flow({"west"}, {"west", -1, 990}, 1) + "<Blockage road='west' lane='-1' s='900'/>";
        const History undisturbed = simulate(town(road, "", oneCar), 60);
        double seconds = 0;
        while (seconds < 60 && std::abs(agentsOn(undisturbed, "west", seconds).at(0).place.offset) < 0.01)
            seconds += 0.5;
        const double s = agentsOn(undisturbed, "west", seconds).at(0).place.s + 22;
        const History history =
            simulate(town(road, "",
                          oneCar + "<Blockage road='west' lane='-2' s='" + std::to_string(s) + "' begin='"
                              + std::to_string(seconds) + "'/>"),
                     120);
        bool hasStoodBetweenLanes = false;
        forEachFrame(history, [&](const Frame &frame) {
            for (const AgentSample &car : frame.agents) {
                hasStoodBetweenLanes |= car.speed == 0.0 && std::abs(car.place.offset) > 0.5;
                QVERIFY(car.place.lane == -1 || std::abs(car.place.s - (s + 2)) > 2);
            }
        });
        QVERIFY(hasStoodBetweenLanes);
        QCOMPARE(passings(history, "west", 950).size(), 1U);
        QCOMPARE(faultOf(history, 10), "");
    }

    void blockagesInAndAroundAJunctionCauseNoFaults()
    {
        std::set<InvalidationCause> causes;
        for (int seed = 1; seed <= 6; ++seed) {
            std::string blockages;
            const std::array<RoadSpot, 4> spots{
                {{"east", 1, 190}, {"west-east:1", -1, 14}, {"north", 2, 185}, {"south", -1, 150}}};
            for (int i = 0; i < 16; ++i) {
                const RoadSpot &spot = spots.at(i % spots.size());
                blockages += "<Blockage road='" + spot.road + "' lane='" + std::to_string(spot.lane) + "' s='"
                             + std::to_string(spot.s) + "' begin='" + std::to_string(10 + 17 * i + seed)
                             + "' duration='12'/>";
            }
            const History history = simulate(town(crossroads({.lanes = 2, .sidewalks = true}),
                                                  "vehicles='45' pedestrians='20'", blockages, {}, seed),
                                             330);
            QCOMPARE(faultOf(history), "");
            QCOMPARE(history.outcome()->removed, 0U);
            causes.merge(causesIn(history));
        }
        QCOMPARE(causes, (std::set{InvalidationCause::Blockage, InvalidationCause::Leader,
                                   InvalidationCause::Lock, InvalidationCause::Release}));
    }

    void nobodyAppearsNearAFocus()
    {
        const Sample ego = entity("<WorldPosition x='-200' y='30' h='0'/>", 0);
        const History history = simulate(town(crossroads({.armLength = 400}), "vehicles='30'",
                                              "<Focus entity='A' near='50' far='195'/>", ego),
                                         200);
        const std::vector<Detail> levels = levelsOfDetailAt(history, fromSeconds(10));
        const auto levelOf = [&](const std::string &road) {
            return levels.at(history.traffic()
                                 ->streets->segmentOfRoad.at(history.network().findRoad(road).index())
                                 .index());
        };
        QCOMPARE(levelOf("west"), Detail::Near);
        QCOMPARE(levelOf("west-east:1"), Detail::Ordinary);
        QCOMPARE(levelOf("east"), Detail::Far);
        Frame before = history.frameAt({});
        int inMidRoad = 0;
        forEachFrame(history, [&](const Frame &frame) {
            for (const AgentSample &agent : frame.agents) {
                const bool appearsInMidRoad = !before.find(agent.id) && agent.place.s > 30;
                QVERIFY(!appearsInMidRoad || history.network().road(agent.place.road).id != "west");
                inMidRoad += appearsInMidRoad ? 1 : 0;
            }
            before = frame;
        });
        QVERIFY(inMidRoad > 5);
    }
};

static const bool isRegistered = registered<InterferenceTest>();

} // namespace twinlane::test

#include "InterferenceTest.moc"
