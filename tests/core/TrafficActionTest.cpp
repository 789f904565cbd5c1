#include "core/traffic/ScenarioTraffic.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"

namespace twinlane::test {

namespace {

using namespace std::chrono_literals;

const char *const vans =
    "<TrafficDefinition name='d'><VehicleCategoryDistribution><VehicleCategoryDistributionEntry "
    "category='van' weight='1'/>"
    "</VehicleCategoryDistribution></TrafficDefinition>";

std::string order(const std::string &name, const std::string &action)
{
    return within("GlobalAction", "<TrafficAction trafficName='" + name + "'>" + action + "</TrafficAction>");
}

std::string source(const std::string &position)
{
    return order("in", "<TrafficSourceAction radius='1' rate='0.2' speed='5'>" + within("Position", position)
                           + vans + "</TrafficSourceAction>");
}

std::vector<AgentSample> ambientAt(const History &history, Time time)
{
    std::vector<AgentSample> agents = history.frameAt(time).agents;
    std::erase_if(agents, [&](const AgentSample &agent) { return !history.isAmbient(agent.id); });
    return agents;
}

/// Each ambient agent as it was when first seen.
std::map<AgentId, AgentSample> arrivals(const History &history)
{
    std::map<AgentId, AgentSample> first;
    for (Time time{}; time < history.end(); time += 500ms) {
        for (const AgentSample &agent : ambientAt(history, time))
            first.emplace(agent.id, agent);
    }
    return first;
}

} // namespace

class TrafficActionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSourceBringsItsKindAtItsRateUntilItIsStopped()
    {
        const Sample sample{.init = source(lanePosition(-1, 50)),
                            .stories = story(group("A", storyEvent("e", order("in", "<TrafficStopAction/>"),
                                                                   atTime("greaterThan", 48))))};
        const History history = simulate(sample.load(), 60);
        const std::map<AgentId, AgentSample> first = arrivals(history);
        QCOMPARE(first.size(), 10U);
        for (const auto &[id, agent] : first) {
            QCOMPARE(history.bodyOf(agent).kind, AgentKind::Van);
            COMPARE_NEAR(agent.place.s, 51, 2.5);
            QCOMPARE(agent.place.lane, -1);
            QCOMPARE(agent.speed, 5.0);
        }
        QVERIFY(!ambientAt(history, 60s).empty());
    }

    void aSinkTakesAllWhoReachIt()
    {
        const std::string sink =
            order("out", "<TrafficSinkAction radius='6'>" + within("Position", lanePosition(-1, 200))
                             + "</TrafficSinkAction>");
        const History history = simulate(Sample{.init = source(lanePosition(-1, 50)) + sink}.load(), 60);
        double furthest = 0.0;
        for (Time time{}; time < 60s; time += 100ms) {
            for (const AgentSample &agent : ambientAt(history, time))
                furthest = std::max(furthest, agent.place.s);
        }
        COMPARE_NEAR(furthest, 203, 9);
        QCOMPARE(history.outcome()->removed, 0U);
    }

    void aSwarmKeepsItsNumberAroundItsEntity()
    {
        const std::string swarm =
            order("s", "<TrafficSwarmAction semiMajorAxis='200' semiMinorAxis='50' innerRadius='40' "
                       "offset='0' numberOfVehicles='8'>"
                       "<CentralObject entityRef='A'/><DirectionOfTravelDistribution same='0' opposite='1'/>"
                           + std::string(vans) + "</TrafficSwarmAction>");
        const Project project = Sample{.init = swarm + startOf("A", lanePosition(-1, 220), 12)}.load();
        const History history = simulate(project, 40);
        for (Time time{}; time < 40s; time += 5s) {
            const std::vector<AgentSample> agents = ambientAt(history, time);
            COMPARE_NEAR(std::ssize(agents), 8, 1);
            for (const AgentSample &agent : agents) {
                COMPARE_NEAR(agent.place.s, history.sampleAt(carA, time).place.s, 230);
                QVERIFY(agent.place.lane > 0);
            }
        }
        QVERIFY(arrivals(history).size() > 20);
        QVERIFY(history.collisions().empty());
        QVERIFY(simulate(project, 40).frameAt(39s) == history.frameAt(39s));
    }

    void anAreaIsFilledOnceOrKeptFull()
    {
        const auto area = [](const std::string &continuous, const std::string &extent) {
            const std::string lorry =
                within("ScenarioObjectTemplate",
                       "<Vehicle name='v' vehicleCategory='truck'><BoundingBox><Dimensions length='7' "
                       "width='2.4' height='3'/></BoundingBox></Vehicle>");
            const std::string mix = within(
                "TrafficDistribution/TrafficDistributionEntry/EntityDistribution/EntityDistributionEntry",
                lorry);
            return simulate(
                Sample{.init = order("a", "<TrafficAreaAction numberOfEntities='5' continuous='" + continuous
                                              + "'>" + mix + within("TrafficArea", extent)
                                              + "</TrafficAreaAction>")}
                    .load(),
                30);
        };
        std::string polygon;
        for (const Vec2 corner : {Vec2{100, 0}, Vec2{400, 0}, Vec2{400, -9}, Vec2{100, -9}})
            polygon += within("Position", worldPosition(corner.x, corner.y));
        const History once = area("false", within("Polygon", polygon));
        QCOMPARE(arrivals(once).size(), 5U);
        for (const auto &[id, agent] : arrivals(once)) {
            QVERIFY(agent.place.lane < 0 && agent.place.s > 100 && agent.place.s < 402);
            QCOMPARE(once.bodyOf(agent).box.length, 7.0);
        }
        const History kept =
            area("true", "<RoadRange><RoadCursor roadId='1' s='100'><Lane id='2'/></RoadCursor><RoadCursor "
                         "roadId='1' s='400'/></RoadRange>");
        QVERIFY(arrivals(kept).size() > 8);
        QCOMPARE(ambientAt(kept, 29s).size(), 5U);
    }

    void aSourceThatIsOrderedAgainKeepsItsRate()
    {
        const Sample sample{
            .init = "",
            .stories = story(group("A", storyEvent("e", source(lanePosition(-1, 50)), "",
                                                   "priority='parallel' maximumExecutionCount='9999'")))};
        COMPARE_NEAR(static_cast<double>(arrivals(simulate(sample.load(), 48)).size()), 10, 1);
    }

    void aRoadRangeCountsItsLengthFromItsFirstCursor()
    {
        const Project project =
            Sample{.init = order(
                       "a", std::string("<TrafficAreaAction numberOfEntities='2' continuous='false'>")
                                + within("TrafficArea", "<RoadRange length='50'><RoadCursor roadId='1' "
                                                        "s='200'/><RoadCursor roadId='1' s='0'/></RoadRange>")
                                + "</TrafficAreaAction>")}
                .load();
        const auto &action =
            std::get<TrafficAction>((*project.scenario)[project.scenario->init.at(0)].action);
        const RoadStretch &stretch = std::get<TrafficArea>(action.what).stretches.at(0);
        QCOMPARE(stretch.from, 150.0);
        QCOMPARE(stretch.to, 200.0);
    }

    void anOrderFarFromAnyLaneIsReported()
    {
        QVERIFY(simulate(Sample{.init = source(worldPosition(0, 500))}.load(), 1)
                    .outcome()
                    ->problems.find("traffic.order-without-lanes"));
    }

    void trafficObeysTheScenariosSignals()
    {
        const Sample sample{
            .init = source(lanePosition(-1, 100, "west")),
            .roads = roadsIn(crossroads({.control = CrossroadsControl::Signals})),
            .signalControllers =
                "<TrafficSignalController name='c'><Phase name='a' duration='70'><TrafficSignalState "
                "trafficSignalId='west-sign' state='on;off;off'/></Phase>"
                "<Phase name='b' duration='INF'><TrafficSignalState trafficSignalId='west-sign' "
                "state='off;off;on'/></Phase></TrafficSignalController>"};
        const Project project = sample.load();
        const History history = simulate(project, 90);
        const auto through = [&](Time time) {
            return std::ranges::count_if(ambientAt(history, time), [&](const AgentSample &agent) {
                return agent.place.road != project.network->findRoad("west");
            });
        };
        for (Time time{}; time <= 70s; time += 1s)
            QCOMPARE(through(time), 0);
        QVERIFY(through(90s) >= 4);
    }

    void statesAreReadAsLampsOrColours()
    {
        QCOMPARE(lightOfState("on;on;off"), Light::Red);
        QCOMPARE(lightOfState("off; on; off"), Light::Amber);
        QCOMPARE(lightOfState("off;on"), Light::Green);
        QCOMPARE(lightOfState("Green"), Light::Green);
        QVERIFY(!lightOfState("off;flashing;off"));
        QVERIFY(!lightOfState(""));
    }
};

static const bool isRegistered = registered<TrafficActionTest>();

} // namespace twinlane::test

#include "TrafficActionTest.moc"
