#include "core/base/Crew.h"
#include "core/import/Import.h"
#include "tests/support/Branches.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

namespace {

std::string longCity()
{
    return import::generateGrid({.columns = 50, .rows = 3, .block = 250, .hasBuildings = false}).text;
}

History runWith(RunInputs inputs, int threads, double step)
{
    inputs.step = fromSeconds(step);
    History history(inputs);
    for (Simulation simulation(inputs); !simulation.isFinished();)
        simulation.run(simulation.stepsPerChunk(), history, {.threads = threads});
    return history;
}

} // namespace

class DistrictTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCrewDoesEachTaskOnceAndPassesOnAFailure()
    {
        Crew crew(3);
        std::vector<int> done(7);
        for (int round = 0; round < 500; ++round)
            crew.run(done.size(), [&](std::size_t i) { ++done[i]; });
        QCOMPARE(done, std::vector(7, 500));
        const auto failAtFive = [](std::size_t i) {
            if (i == 5)
                throw std::range_error("five");
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, crew.run(7, failAtFive));
        crew.run(1, [&](std::size_t i) { ++done[i]; });
        QCOMPARE(done.front(), 501);
    }

    void aSmallMapHasNoDistricts()
    {
        const RunInputs inputs = town(crossroads(), "vehicles='5'").runInputs({});
        QCOMPARE(divideIntoDistricts(*inputs.streets->get()).count, 0U);
    }

    void neitherThreadsNorStepsChangeALongCity()
    {
        RunInputs inputs = town(longCity(), "vehicles='2500' pedestrians='300'").runInputs({});
        inputs.until = fromSeconds(60);
        const Districts districts = divideIntoDistricts(*inputs.streets->get());
        QVERIFY(districts.count >= 2);
        QVERIFY(std::ranges::count(districts.ofCorridor, DistrictId()) > 0);

        const History alone = runWith(inputs, 1, 0.1);
        QCOMPARE(faultOf(alone), "");
        QCOMPARE(entriesAndOffences(alone).second, 0);
        QVERIFY(alone.outcome()->vehicleMetres > 4 * alone.outcome()->vehicleSeconds);
        const History together = runWith(inputs, 3, 0.1);
        QCOMPARE(together.chunks().size(), alone.chunks().size());
        for (std::size_t i = 0; i < alone.chunks().size(); ++i)
            QVERIFY(bytesOf(together, *together.chunks()[i]) == bytesOf(alone, *alone.chunks()[i]));
        QVERIFY(runWith(inputs, 2, 0.5).frameAt(inputs.until) == alone.frameAt(inputs.until));
    }

    void aBlockedCityResumesFromACheckpointOnOtherThreads()
    {
        Project project = town(longCity(), "vehicles='2500'");
        const auto &roads = project.network->roads();
        for (std::size_t i = 0; i < roads.size(); i += 3) {
            if (roads[i].length > 100)
                project.traffic.blockages.push_back({{RoadId(i), -1, 50}, 10.0, {toTicks(4), toTicks(14)}});
        }
        RunInputs inputs = project.runInputs({});
        inputs.step = fromSeconds(0.1);
        inputs.until = fromSeconds(20);
        constexpr std::size_t steps = 67;
        History whole(inputs);
        Simulation simulation(inputs);
        simulation.run(steps, whole);
        Simulation resumed = simulation;
        resumed.pack(Store(0));
        while (!simulation.isFinished())
            simulation.run(steps, whole);
        QVERIFY(!whole.chunks().front()->invalidations.empty());

        resumed.unpack();
        History again = whole.branchAt(resumed.now(), inputs);
        while (!resumed.isFinished())
            resumed.run(steps, again, {.threads = 3});
        QCOMPARE(again.chunks().size(), whole.chunks().size());
        for (std::size_t i = 1; i < whole.chunks().size(); ++i)
            QVERIFY(bytesOf(again, *again.chunks()[i]) == bytesOf(whole, *whole.chunks()[i]));
    }
};

static const bool isRegistered = registered<DistrictTest>();

} // namespace twinlane::test

#include "DistrictTest.moc"
