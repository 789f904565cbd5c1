#include "core/history/Picking.h"
#include "tests/support/Branches.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

#include <ranges>

namespace twinlane::test {

namespace {

AgentSample at(const History &history, const std::string &name, double seconds)
{
    return sampleNamed(history, name, fromSeconds(seconds));
}

/// Cars A and B on a straight road, without traffic.
Project twoCars(const std::string &interventions)
{
    DocumentSet documents = Sample().load().documents;
    documents.put({"<Twinlane version='1'><Scenario file='sample.xosc'/></Twinlane>", "two.twinlane"});
    return intervening(loadProject("two.twinlane", documents), interventions);
}

/// With "car#1" far from the end.
Project busyMotorway(const std::string &interventions)
{
    return intervening(
        town(motorway(2, 4000), "", onlyCars + flow({"main", -1, 10}, {"main", -1, 3990}, 900)),
        interventions);
}

} // namespace

class InterventionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anEntityTakesItsSpeedAndGoesWhenTold()
    {
        const History history = simulate(
            twoCars("<SetSpeed entity='A' speed='4' begin='2'/><RemoveAgent entity='B' begin='3'/>"), 10);
        QCOMPARE(at(history, "A", 2).speed, 10.0);
        COMPARE_NEAR(at(history, "A", 3).speed, 7.0, 1e-6);
        COMPARE_NEAR(at(history, "A", 9).speed, 4.0, 1e-6);
        QVERIFY(at(history, "B", 2.9).id && !at(history, "B", 3).id);
    }

    void theKeysDriveAndTheLaneIsKeptWithoutThem()
    {
        const History history =
            simulate(twoCars("<TakeWheel entity='A' begin='1' duration='8'><Input after='0' pedal='1'/>"
                             "<Input after='1' steering='-1'/><Input after='1.9'/><Input after='6' "
                             "pedal='-1'/></TakeWheel>"),
                     12);
        COMPARE_NEAR(at(history, "A", 2).speed, 13.0, 0.05);
        QCOMPARE(at(history, "A", 6.5).place.lane, -2);
        COMPARE_NEAR(signedAngle(at(history, "A", 6.5).pose.heading), 0.0, 1e-6);
        QCOMPARE(at(history, "A", 9).speed, 0.0);
    }

    void addedAgentsComeAndGoUnderTheirOwnNames()
    {
        const History history = simulate(
            twoCars("<AddAgent number='7' kind='truck' road='1' lane='-1' s='70' speed='0' begin='2'/>"
                    "<AddAgent number='1' kind='pedestrian' road='1' lane='-2' s='300' heading='1.5708' "
                    "speed='1' begin='1' duration='4'/>"),
            10);
        QVERIFY(!at(history, "added#7", 1.9).id);
        QCOMPARE(history.bodyOf(at(history, "added#7", 2)).kind, AgentKind::Truck);
        COMPARE_NEAR(at(history, "added#1", 4).pose.position.y, -5.25 + 3, 0.02);
        QVERIFY(!at(history, "added#1", 5).id);
        QCOMPARE(nameAt(history, history.collisions().at(0).second, fromSeconds(6)), "added#7");
    }

    void trafficCopesWithASlowedAddedOrDrivenVehicle()
    {
        const History slowed =
            simulate(busyMotorway("<SetSpeed agent='car#1' speed='0' begin='20' duration='40'/>"), 120);
        QCOMPARE(at(slowed, "car#1", 59).speed, 0.0);
        QVERIFY(at(slowed, "car#1", 90).speed > 25);
        QCOMPARE(faultOf(slowed), "");

        const History added = simulate(
            busyMotorway(
                "<AddAgent number='1' kind='car' road='main' lane='-2' s='500' speed='28' begin='20'/>"),
            60);
        QVERIFY(added.trailAt(at(added, "added#1", 40).id, fromSeconds(40)));

        QVERIFY(at(added, "added#1", 50).speed > 28);
        QCOMPARE(faultOf(added), "");

        const History driven =
            simulate(busyMotorway("<TakeWheel agent='car#1' begin='20' duration='10'><Input after='0' "
                                  "pedal='-1'/><Input after='1'/></TakeWheel>"),
                     90);
        const AgentId car = at(driven, "car#1", 19).id;
        QVERIFY(!driven.trailAt(car, fromSeconds(25))
                && at(driven, "car#1", 25).speed < at(driven, "car#1", 19).speed - 5);
        QVERIFY(driven.trailAt(car, fromSeconds(60)));
        QCOMPARE(driven.collisions().size(), 0U);
    }

    void aLaterOrderReplacesAnEarlierOneInAnyOrderOfTheFile()
    {
        const History history =
            simulate(twoCars("<SetSpeed entity='B' speed='1' begin='3'/><SetSpeed entity='B' speed='3' "
                             "begin='1' duration='4'/>"
                             "<TakeWheel entity='A' begin='3' duration='3'><Input after='0' "
                             "pedal='-1'/></TakeWheel><TakeWheel entity='A' begin='1' duration='2'/>"),
                     10);
        QCOMPARE(at(history, "A", 5.9).speed, 0.0);
        COMPARE_NEAR(at(history, "B", 9).speed, 1.0, 1e-6);
        const History motorway =
            simulate(busyMotorway("<SetSpeed agent='car#1' speed='9' begin='1'/><SetSpeed agent='car#1' "
                                  "speed='12' begin='0' duration='5'/>"
                                  "<TakeWheel agent='car#1' begin='20' duration='1'/>"),
                     50);
        QVERIFY(motorway.trailAt(at(motorway, "car#1", 49).id, fromSeconds(49)));
        COMPARE_NEAR(at(motorway, "car#1", 49).speed, 9.0, 0.1);
    }

    void vehiclesThatAreLetGoRejoinTheTrafficOrStayParked()
    {
        const Path file = example("downtown/downtown.twinlane");
        const Project plain = loadProject(file);
        const History before = simulate(plain, 40);
        const Frame frame = before.frameAt(before.end());
        int taken = 0;
        for (const AgentSample &agent : frame.agents) {
            const std::string name = before.nameOf(agent);
            if (!name.starts_with("car#") || !name.ends_with('5'))
                continue;
            ++taken;
            const History after = simulate(
                intervening(plain, "<TakeWheel agent='" + name + "' begin='40' duration='0.5'/>"), 70);
            const auto isScheduledAt = [&](int second) {
                return after.trailAt(agent.id, fromSeconds(second)).has_value();
            };
            const double moved =
                (after.sampleAt(agent.id, after.end()).pose.position - agent.pose.position).length();
            QVERIFY2(std::ranges::any_of(std::views::iota(41, 70), isScheduledAt)
                         || (agent.status == AgentStatus::Parked && moved < 0.1),
                     name.c_str());
        }
        QVERIFY(taken > 8);
    }

    void aHeldSignalIsObeyedFromStartToEnd()
    {
        const Project project = town(crossroads({.sidewalks = true, .control = CrossroadsControl::Signals}),
                                     "vehicles='40' pedestrians='10'");
        for (int begin = 40; begin < 100; begin += 7) {
            const History history =
                simulate(intervening(project, "<HoldSignal junction='center' phase='1' duration='90' begin='"
                                                  + std::to_string(begin) + "'/>"),
                         300);
            const TrafficModel &model = *history.traffic();
            for (const SignalGroupId group : model.streets->signalSites.at(0).groups) {
                const bool isHeldGreen =
                    std::ranges::count(model.plans.at(0).phases.at(0).groups, (*model.streets)[group].name)
                    > 0;
                QCOMPARE(model.lights[group.index()].at(toTicks(begin + 10)),
                         isHeldGreen ? Light::Green : Light::Red);
                QVERIFY(model.lights[group.index()].nextChange(toTicks(begin + 10)) >= toTicks(begin + 90));
            }
            QCOMPARE(entriesAndOffences(history).second, 0);
            QCOMPARE(faultOf(history), "");
        }
    }

    void anOrderThatOutlastsItsAgentIsNoProblem()
    {
        const History history = simulate(
            twoCars(
                "<AddAgent number='1' kind='car' road='1' lane='-2' s='50' speed='3' begin='1' duration='6'/>"
                "<TakeWheel agent='added#1' begin='2' duration='4'><Input after='3' pedal='1'/></TakeWheel>"
                "<RemoveAgent agent='added#1' begin='3'/>"),
            9);
        QCOMPARE(history.frameAt(fromSeconds(2.5)).agents.size(), 3U);
        QCOMPARE(history.frameAt(fromSeconds(3.5)).agents.size(), 2U);
        QVERIFY(!history.outcome()->problems.find("intervention.absent"));
    }

    void whatCannotBeDoneIsSaid()
    {
        QVERIFY(twoCars("<RemoveAgent entity='C'/>").problems.find("intervention.unknown-agent"));
        QVERIFY(twoCars("<RemoveAgent/>").problems.find("intervention.unknown-agent"));
        QVERIFY(twoCars("<AddAgent number='1' kind='car' road='9' lane='1' speed='1'/>")
                    .problems.find("position.unknown-road"));
        QVERIFY(!twoCars("<SetSpeed entity='A' speed='-1'/>").problems.list().empty());
        QVERIFY(twoCars("<Teleport/>").problems.find("project.unknown-element"));
        QVERIFY(simulate(busyMotorway("<RemoveAgent agent='bus#1' begin='3'/>"), 9)
                    .outcome()
                    ->problems.find("intervention.absent"));
        QVERIFY(twoCars("<HoldSignal junction='x' phase='1'/>").problems.find("intervention.no-traffic"));
        QVERIFY(simulate(busyMotorway("<RemoveAgent agent='car#999' begin='3'/>"), 9)
                    .outcome()
                    ->problems.find("intervention.absent"));
        QVERIFY(simulate(busyMotorway("<HoldSignal junction='x' phase='1'/>"), 9)
                    .outcome()
                    ->problems.find("traffic.idle-hold"));
    }
};

static const bool isRegistered = registered<InterventionTest>();

} // namespace twinlane::test

#include "InterventionTest.moc"
