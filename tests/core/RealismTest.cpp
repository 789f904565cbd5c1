#include "core/history/TrafficQueries.h"
#include "core/traffic/Posing.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

namespace {

double perHour(const std::vector<double> &times)
{
    return 3600 * static_cast<double>(times.size() - 1) / (times.back() - times.front());
}

} // namespace

class RealismTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aQueueDischargesAtSaturationFlow()
    {
        const std::string plan =
            "<SignalPlan junction='center'><Phase green='90'><Green road='north'/></Phase><Phase "
            "green='50'><Green road='west'/></Phase></SignalPlan>";
        const History history =
            simulate(town(crossroads({.armLength = 400, .control = CrossroadsControl::Signals}), "",
                          onlyCars + flow({"west"}, {"east", 1, 5}, 1500) + plan),
                     1500);
        const std::vector<double> times = passings(history, "west-east:1", 8);
        double headways = 0;
        double seconds = 0;
        for (double green = 245; green < 1450; green += 150) { // From the fifth car on, as is the custom.
            const auto first = std::ranges::lower_bound(times, green) + 4;
            const auto last = std::ranges::lower_bound(times, green + 50) - 1;
            headways += static_cast<double>(last - first);
            seconds += *last - *first;
        }
        qInfo("%.0f cars per hour", 3600 * headways / seconds);
        COMPARE_NEAR(3600 * headways / seconds, 1800.0, 200.0);
    }

    void aMotorwayLaneCarriesItsCapacity()
    {
        const History history =
            simulate(town(motorway(1, 3000), "", onlyCars + flow({"main"}, {"main", -1, 3000}, 3600)), 900);
        const double rate = perHour(passings(history, "main", 2500));
        qInfo("%.0f cars per hour", rate);
        COMPARE_NEAR(rate, 2100.0, 300.0);
        QCOMPARE(faultOf(history), "");
    }

    void aJamsFrontTravelsBackwards()
    {
        const std::string blockage = "<Blockage road='main' lane='-1' s='1500' begin='60' duration='120'/>";
        const History history = simulate(
            town(motorway(1, 2000), "", onlyCars + flow({"main"}, {"main", -1, 2000}, 2000) + blockage), 240);
        const auto frontAt = [&](double seconds) {
            const std::vector<AgentSample> agents = agentsOn(history, "main", seconds);
            return std::ranges::find(agents, 0.0, &AgentSample::speed)->place.s;
        };
        const double kilometresPerHour = 3.6 * (frontAt(185) - frontAt(235)) / 50;
        qInfo("%.1f km/h", kilometresPerHour);
        COMPARE_NEAR(kilometresPerHour, 18.5, 6.5);
    }

    void nobodyEntersOnRed()
    {
        for (const double speed : {50.0, 90.0}) {
            const std::string road = crossroads(
                {.lanes = 2, .speedKph = speed, .sidewalks = true, .control = CrossroadsControl::Signals});
            const History history = simulate(town(road, "vehicles='50' pedestrians='80'"), 600);
            const auto [entries, offences] = entriesAndOffences(history);
            QVERIFY(entries > 300);
            QCOMPARE(offences, 0);
            QCOMPARE(faultOf(history), "");
        }
    }

    void aMinorRoadYieldsButIsNeverStarved()
    {
        const std::string major = flow({"west"}, {"east", 1, 5}, 1700) + flow({"east"}, {"west", 1, 5}, 1700);
        const History history = simulate(town(crossroads({.control = CrossroadsControl::Yield}), "",
                                              onlyCars + major + flow({"south"}, {"north", 1, 5}, 600)),
                                         900);
        const std::vector<double> minor = passings(history, "south-north:1", 8);
        for (double from = 0; from < 840; from += 60)
            QVERIFY(countIn(minor, from, from + 60) > 0);
        QVERIFY(passings(history, "west-east:1", 8).size() > 4 * minor.size());
        QCOMPARE(faultOf(history, 90), "");
    }

    void everybodyStopsAtAStopSign()
    {
        const History history = simulate(
            town(crossroads({.control = CrossroadsControl::Stop}), "", flow({"south"}, {"north", 1, 5}, 200)),
            300);
        std::set<AgentId> stood;
        std::set<AgentId> crossed;
        for (double seconds = 0; seconds < 300; seconds += 0.5) {
            for (const AgentSample &agent : agentsOn(history, "south", seconds)) {
                if (agent.speed == 0.0 && agent.place.s > 185)
                    stood.insert(agent.id);
            }
            for (const AgentSample &agent : agentsOn(history, "north", seconds))
                crossed.insert(agent.id);
        }
        QVERIFY(crossed.size() > 10);
        QVERIFY(std::ranges::includes(stood, crossed));
    }

    void anHourEndsWithoutGridlock_data()
    {
        QTest::addColumn<QString>("road");
        QTest::addColumn<QString>("flows");
        QTest::addColumn<QString>("gauge");
        std::string round;
        for (int arm = 0; arm < 4; ++arm)
            round += flow({"arm" + std::to_string(arm)}, {"arm" + std::to_string((arm + 3) % 4), 1, 5}, 900);
        const std::string twins =
            flow({"west"}, {"northB", 1, 5}, 700) + flow({"east"}, {"southA", 1, 5}, 700)
            + flow({"northA"}, {"northB", 1, 5}, 500) + flow({"southB"}, {"southA", 1, 5}, 500);
        QTest::newRow("a full roundabout")
            << QString::fromStdString(roundabout()) << QString::fromStdString(round) << "ring0";
        QTest::newRow("junctions one car apart")
            << QString::fromStdString(twinJunctions(7)) << QString::fromStdString(twins) << "east";
    }

    void anHourEndsWithoutGridlock()
    {
        QFETCH(const QString, road);
        QFETCH(const QString, flows);
        QFETCH(const QString, gauge);
        const History history =
            simulate(town(road.toStdString(), "vehicles='40'", flows.toStdString()), 3600);
        QCOMPARE(history.outcome()->removed, 0U);
        QCOMPARE(faultOf(history), "");
        const int late =
            countIn(passings(history, gauge.toStdString(), gauge == "east" ? 150 : 7), 3300, 3600);
        qInfo("%d in the last five minutes", late);
        QVERIFY(late > 15);
    }
};

static const bool isRegistered = registered<RealismTest>();

} // namespace twinlane::test

#include "RealismTest.moc"
