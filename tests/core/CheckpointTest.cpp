#include "core/project/Branching.h"
#include "tests/support/Branches.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

#include <rapidcheck.h>

namespace twinlane::test {

namespace {

/// Signals, pedestrians, a story, components, a late and failing sensor, handed-over vehicles and
/// interventions.
Project busyStreets(std::uint64_t seed)
{
    const Project plain = loadProject(example("hidden-walker/hidden-walker.twinlane"));
    DocumentSet documents = plain.documents;
    const std::string story = documents.find(plain.scenarioFile)->bytes();
    const std::size_t stop = story.rfind("<StopTrigger>");
    documents.put({story.substr(0, stop) + story.substr(story.rfind("</Storyboard>")), plain.scenarioFile});
    documents.put(
        {replaced(
             documents.find(plain.mainFile)->bytes(), R"(pedestrians="40"/>)",
             R"(pedestrians="40"><Focus entity="Ego" profile="Emergency braking" handOver="40"/></Traffic>)"),
         plain.mainFile});
    Project project = loadProject(plain.mainFile, documents, {}, &plain);
    project.settings.seed = seed;
    return project;
}

Project signalledTown()
{
    return town(crossroads({.lanes = 2, .sidewalks = true, .control = CrossroadsControl::Signals}),
                "vehicles='50' pedestrians='20'");
}

Run branchOf(const Project &parent, const Run &run, Project branch)
{
    branch.settings.until = run.history.inputs().until;
    return runOf(branchInputs(parent, run.history.inputs(), branch, {}).value(), &run);
}

} // namespace

class CheckpointTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void seekingEqualsPlaying()
    {
        const Project project = busyStreets(3);
        const Store onDisk(0);
        RunInputs inputs = project.runInputs({});
        inputs.until = fromSeconds(40);
        History whole(inputs);
        for (Simulation simulation(inputs); !simulation.isFinished();)
            simulation.run(1500, whole, {.store = &onDisk});
        QVERIFY(onDisk.bytesOnDisk() > 100'000);

        std::vector<Frame> played;
        History live(inputs);
        for (Simulation simulation(inputs); !simulation.isFinished();) {
            simulation.run(7, live);
            played.push_back(live.frameAt(live.end()));
        }
        QVERIFY(rc::check([&] {
            const Frame frame = *rc::gen::elementOf(played);
            RC_ASSERT(whole.frameAt(frame.time) == frame);
        }));
    }

    void resumingFromAnyCheckpointEqualsTheUnbrokenRun()
    {
        for (const std::uint64_t seed : {1U, 2U}) {
            const Project project =
                intervening(busyStreets(seed), "<SetSpeed agent='car#20' speed='2' begin='1' duration='4'/>"
                                               "<TakeWheel agent='car#30' begin='2.5' duration='3'><Input "
                                               "after='0.5' pedal='1' steering='1'/></TakeWheel>");
            RunInputs inputs = project.runInputs({});
            inputs.seed = seed;
            inputs.until = fromSeconds(12);
            inputs.keepsSignals = true;
            // An odd length puts the checkpoints between ticks, between cycles, and amid reports under way.
            constexpr std::size_t steps = 73;
            const Store onDisk(0);
            std::vector<Simulation> checkpoints;
            History whole(inputs);
            for (Simulation simulation(inputs); !simulation.isFinished(); simulation.run(steps, whole))
                checkpoints.emplace_back(simulation).pack(onDisk);
            QVERIFY(!whole.chunks()[3]->agents.cycles.empty() && !whole.chunks()[0]->conditions.empty());
            QVERIFY(std::ranges::any_of(whole.chunks(), [](const auto &chunk) {
                return std::ranges::any_of(chunk->agents.cycles, [](const Cycle &cycle) {
                    return std::ranges::count(cycle.sightings, Sighting::Status::Late, &Sighting::status) > 0;
                });
            }));
            for (Simulation resumed : checkpoints) {
                resumed.unpack();
                History again = whole.branchAt(resumed.now(), inputs);
                while (!resumed.isFinished()) {
                    resumed.run(steps, again);
                    QVERIFY(bytesOf(again, *again.chunks().back())
                            == bytesOf(whole, *whole.chunks().at(again.chunks().size() - 1)));
                }
                QCOMPARE(again.chunks().size(), whole.chunks().size());
            }
        }
    }

    void aBranchWithNoInterventionEqualsItsParent()
    {
        const Project project = busyStreets(5);
        const Run parent = runOf(project, 100);
        QVERIFY(parent.checkpoints.size() >= 3);
        for (std::size_t kept = 1; kept <= parent.checkpoints.size(); ++kept) {
            Run earlier = parent;
            earlier.checkpoints.resize(kept);
            Project same = with(project, "<Interventions/><Bookmarks><Bookmark time='3'/></Bookmarks>");
            same.settings.seed = 5;
            const Run branch = branchOf(project, earlier, same);
            QCOMPARE(branch.resumedAt, parent.checkpoints[kept - 1]->now());
            QCOMPARE(branch.history.chunks().size(), parent.history.chunks().size());
            for (std::size_t i = 0; i < parent.history.chunks().size(); ++i)
                QVERIFY(bytesOf(branch.history, *branch.history.chunks()[i])
                        == bytesOf(parent.history, *parent.history.chunks()[i]));
        }
    }

    void aBranchKeepsThePastAndEqualsARunFromTheStart()
    {
        const Project project = signalledTown();
        const Run parent = runOf(project, 200);
        const Frame then = parent.history.frameAt(fromSeconds(100));
        const std::string mover =
            parent.history.nameOf(*std::ranges::find_if(then.agents, [&](const AgentSample &agent) {
                return agent.speed > 8 && parent.history.sampleAt(agent.id, fromSeconds(106)).speed > 8;
            }));
        std::vector<Project> branches;
        for (const std::string &text :
             {"<SetSpeed agent='" + mover + "' speed='1' begin='100' duration='20'/>",
              "<RemoveAgent agent='" + mover + "' begin='100'/>",
              "<TakeWheel agent='" + mover
                  + "' begin='100' duration='5'><Input after='1' pedal='-1'/></TakeWheel>",
              std::string(
                  "<AddAgent number='1' kind='bus' road='west' lane='1' s='100' speed='5' begin='100'/>"),
              std::string("<AddAgent number='1' kind='pedestrian' road='west' lane='-3' s='100' "
                          "heading='1.57' speed='1' begin='100' duration='20'/>"),
              std::string("<HoldSignal junction='center' phase='0' begin='100' duration='40'/>")})
            branches.push_back(intervening(project, text));
        DocumentSet documents = project.documents;
        documents.put(
            {replaced(documents.find(project.mainFile)->bytes(), "</Traffic>",
                      "<Blockage road='west' lane='-1' s='100' begin='100' duration='50'/></Traffic>"),
             project.mainFile});
        branches.push_back(loadProject(project.mainFile, documents, {}, &project));

        for (const Project &each : branches) {
            QCOMPARE(each.problems.list().size(), 0U);
            const Run branch = branchOf(project, parent, each);
            QVERIFY(branch.resumedAt > fromSeconds(60) && branch.resumedAt <= fromSeconds(100));
            QCOMPARE(branch.history.chunks().front(), parent.history.chunks().front());
            QCOMPARE(firstDifference(branch.history, parent.history, 0, 99.5), -1.0);
            QVERIFY(firstDifference(branch.history, parent.history, 100, 200) > 0);
            QCOMPARE(firstDifference(branch.history, simulate(each, 200), 0, 200), -1.0);
            // And back again, from the checkpoint that the branch left at its fork.
            const Run undone = branchOf(each, branch, project);
            QCOMPARE(undone.resumedAt, fromSeconds(100));
            QCOMPARE(firstDifference(undone.history, parent.history, 0, 200), -1.0);
        }
    }

    void anyOtherEditStartsOver()
    {
        const Project project = signalledTown();
        const RunInputs inputs = project.runInputs({});
        for (const auto &[from, to] : {std::pair("vehicles='50'", "vehicles='51'"),
                                       {"seed='1'", "seed='2'"},
                                       {"step='0.5'", "step='0.25'"},
                                       {"</Traffic>", "<Heat x='0' y='0' radius='9' heat='1'/></Traffic>"}}) {
            DocumentSet documents = project.documents;
            documents.put({replaced(documents.find(project.mainFile)->bytes(), from, to), project.mainFile});
            QVERIFY2(
                !branchInputs(project, inputs, loadProject(project.mainFile, documents, {}, &project), {}),
                to);
        }
    }

    void aRunEndsInOrderWhenNeitherMemoryNorDiskHasRoom()
    {
        const Scratch scratch;
        const Run run =
            runOf(town(motorway(3, 8000), "vehicles='600'"), 3000, Store(400'000, scratch / "absent"));
        QCOMPARE(run.history.outcome()->reason, StopReason::MemoryLimit);
        QVERIFY(run.history.outcome()->problems.find("store.no-room"));
        QVERIFY(run.history.frameAt(run.history.end()).agents.size() > 500);
    }

    void theStoreGivesBackWhatItIsGivenAndLetsGoOfIt()
    {
        const Store store(100'000);
        std::vector<Stored<int>> arrays;
        for (int i = 0; i < 40; ++i)
            store.keep(arrays.emplace_back(std::vector(10'000, i)));
        QCOMPARE(store.bytesInMemory(), 80'000U);
        QCOMPARE(store.bytesOnDisk(), 38 * 40'000U);
        const std::span<const int> early = arrays[2].items(); // Reading the others pushes it out of memory.
        for (int i = 0; i < 40; ++i)
            QCOMPARE(std::ranges::count(arrays[i].items(), i), 10'000);
        QCOMPARE(std::ranges::count(early, 2), 10'000);
        arrays.clear();
        QCOMPARE(store.bytesInMemory() + store.bytesOnDisk(), 0U);
    }
};

static const bool isRegistered = registered<CheckpointTest>();

} // namespace twinlane::test

#include "CheckpointTest.moc"
