#include "core/history/History.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

namespace {

/// Two phases for one of the twin junctions: first the road through both, and then its own side roads.
std::string twinPlan(const std::string &junction, int offset)
{
    const auto green = [](const std::string &arm) {
        return "<Green " + arm + "/><Green " + arm + " movement='across'/>";
    };
    const bool isA = junction == "a";
    return "<SignalPlan junction='" + junction + "' offset='" + std::to_string(offset)
           + "'><Phase green='10'>" + green(isA ? "road='west'" : "road='east'")
           + green(isA ? "road='link' end='start'" : "road='link'") + "</Phase><Phase green='60'>"
           + green(isA ? "road='southA'" : "road='southB'") + green(isA ? "road='northA'" : "road='northB'")
           + "</Phase></SignalPlan>\n";
}

const LightCycle &lightOf(const History &history, const SignalGroupName &name)
{
    const std::vector<SignalGroup> &groups = history.traffic()->streets->signalGroups;
    return history.traffic()->lights.at(std::ranges::find(groups, name, &SignalGroup::name) - groups.begin());
}

} // namespace

class TrafficLightsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void junctionsWithNoRoomBetweenThemShareTheirPhases()
    {
        const std::string flows = flow({"west"}, {"east", 1, 5}, 200) + flow({"east"}, {"northA", 1, 5}, 100)
                                  + flow({"southA"}, {"northB", 1, 5}, 100)
                                  + flow({"southB"}, {"west", 1, 5}, 100);
        for (const double gap : {3.0, 10.0}) { // The second has room for a car, but not for a bus.
            const History history = simulate(town(twinJunctions(gap, true), "", flows), 1200);
            const auto [entries, offences] = entriesAndOffences(history);
            QVERIFY(entries > 280);
            QCOMPARE(offences, 0);
            for (const char *exit : {"west", "northA", "northB"})
                QVERIFY2(passings(history, exit, 100).size() >= 28, exit);
            QCOMPARE(faultOf(history), "");
            QVERIFY(history.outcome()->problems.list().empty());
            const auto isGreen = [&](const SignalGroupName &name, Tick tick) {
                return lightOf(history, name).at(tick) == Light::Green;
            };
            for (Tick tick = 0; tick < toTicks(200); ++tick) {
                QVERIFY(!isGreen({"southA"}, tick)
                        || (isGreen({"link"}, tick) && !isGreen({"link", End::Start}, tick)));
                QVERIFY(!isGreen({"southB"}, tick)
                        || (isGreen({"link", End::Start}, tick) && !isGreen({"link"}, tick)));
            }
        }
        const History apart = simulate(town(twinJunctions(40, true), "vehicles='1'"), 1);
        QCOMPARE(apart.traffic()->plans.at(0).phases.size(), 2U);
    }

    void nobodyEntersOnRedInCrowdedTwinJunctions()
    {
        for (int seed = 1; seed <= 3; ++seed) {
            const History history =
                simulate(town(twinJunctions(3, true), "vehicles='50'", "", {}, seed), 900);
            const auto [entries, offences] = entriesAndOffences(history);
            QVERIFY(entries > 300);
            QCOMPARE(offences, 0);
            QCOMPARE(faultOf(history), "");
            QCOMPARE(history.outcome()->removed, 0U);
        }
    }

    void plansThatAreNeverGreenTogetherAreReportedAndDrivenRound()
    {
        const auto run = [](int offset) {
            return simulate(town(twinJunctions(3, true), "",
                                 twinPlan("a", 0) + twinPlan("b", offset) + onlyCars
                                     + flow({"west"}, {"east", 1, 5}, 90)),
                            800);
        };
        const History apart = run(40);
        const std::vector<Problem> &problems = apart.outcome()->problems.list();
        QCOMPARE(problems.size(), 2U); // One for each direction.
        QCOMPARE(problems.at(1).toString(),
                 "town.twinlane:5: warning: a vehicle from road 'west' has no room to wait between junctions "
                 "'a' and 'b', "
                 "and their signals never let it through both, so it takes another way if there is one");
        QCOMPARE(entriesAndOffences(apart).second, 0);
        QVERIFY(passings(apart, "east", 100).empty());
        QVERIFY(passings(apart, "northA", 100).size() + passings(apart, "southA", 100).size() >= 15);
        QCOMPARE(apart.outcome()->removed, 0U);
        QCOMPARE(faultOf(apart), "");

        // Here the second light lets through only those who set off late in the first one's green.
        const History barely = run(12);
        QCOMPARE(entriesAndOffences(barely).second, 0);
        QVERIFY(passings(barely, "east", 100).size() >= 9);
        QVERIFY(passings(barely, "northA", 100).empty() && passings(barely, "southA", 100).empty());
    }

    void aLightThatTrafficCannotObeyIsReported()
    {
        const auto isReported = [](double s) {
            const std::string light = "<signals><signal id='1' s='" + std::to_string(s)
                                      + "' t='-9' orientation='+' dynamic='yes' type='1000001'/></signals>";
            const Project project =
                town(openDrive(road("1", 300, geometry("<line/>", 300), light)), "vehicles='4'");
            return simulate(project, 1).traffic()->problems.find("traffic.unused-light") != nullptr;
        };
        QVERIFY(isReported(2));
        QVERIFY(!isReported(150));
    }

    void aCrosswalksLightStopsVehiclesAndWalkersInTurn()
    {
        const History history =
            simulate(town(parkingStreet(true), "vehicles='10' pedestrians='60' parkedShare='0'"), 600);
        const SignalSite &site = history.traffic()->streets->signalSites.at(0);
        QCOMPARE(site.inferredPlan.junction, "street:eastbound");
        QCOMPARE(site.heads.size(), 2U);
        QCOMPARE(site.groups.size(), 3U);
        const auto [entries, offences] = entriesAndOffences(history);
        const std::vector<double> vehicles = passings(history, "street", 150);
        QVERIFY(vehicles.size() > 60 && entries > std::ssize(vehicles) + 20);
        QCOMPARE(offences, 0);
        for (const double seconds : vehicles) // The walkers' green, from 30 s into a cycle of 43 s.
            QVERIFY(std::fmod(seconds, 43.0) < 32 || std::fmod(seconds, 43.0) > 42);
        QCOMPARE(faultOf(history, 90), "");
    }

    void aRampMeterFollowsItsPlan()
    {
        const std::string plan =
            "<SignalPlan junction='ramp:meter'><Phase green='1' amber='1' clearance='0'>"
            "<Green road='ramp'/></Phase><Phase green='10' amber='0' clearance='0'/></SignalPlan>";
        const Project project =
            town(onRamp(true), "", onlyCars + plan + flow({"ramp"}, {"after", -2, 790}, 900));
        QVERIFY(project.problems.list().empty());
        const History history = simulate(project, 420);
        QCOMPARE(entriesAndOffences(history).second, 0);
        COMPARE_NEAR(countIn(passings(history, "after", 400), 60, 420), 30, 1); // One in each cycle.
        QCOMPARE(faultOf(history), "");
    }

    void otherDynamicSignalsStopNobody()
    {
        const History history = simulate(town(replaced(onRamp(true), "1000001", "-1"), "vehicles='1'"), 1);
        QVERIFY(history.traffic()->streets->signalSites.empty());
    }
};

static const bool isRegistered = registered<TrafficLightsTest>();

} // namespace twinlane::test

#include "TrafficLightsTest.moc"
