#include "core/archive/Recordings.h"
#include "core/history/RobotQueries.h"
#include "core/profiles/Profiles.h"
#include "core/project/ReadInterventions.h"
#include "core/project/ReadRobots.h"
#include "core/project/ReadSurvey.h"
#include "core/project/ReadTraffic.h"
#include "core/study/Journal.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

#include <nlohmann/json.hpp>

// The files in tests/samples were written by earlier Twinlanes, and must never be written anew. A new version
// of a format gets a new sample beside them.

namespace twinlane::test {

namespace {

Path sample(const std::string &name)
{
    return example("../../tests/samples/" + name).lexically_normal();
}

Project everything()
{
    return loadProject(sample("project-1/everything.twinlane"));
}

/// Results are resumed only by the release that began them, so the copy gets this one's fingerprints.
Path copyOfStudy(const Scratch &scratch, const study::Plan &plan)
{
    const Path file = scratch.copyFolderOf(sample("study-1/study.json"));
    nlohmann::json description = nlohmann::json::parse(readFile(file));
    description.at("inputs") = plan.fingerprints();
    writeFile(file, description.dump());
    return file.parent_path();
}

std::string complaintOf(const std::function<void()> &open)
{
    try {
        open();
    } catch (const Refusal &refusal) {
        return refusal.what();
    }
    return {};
}

} // namespace

class CompatibilityTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aProjectOfVersionOneMeansWhatItDid()
    {
        const Project project = everything();
        for (const Problem &problem : project.problems.list())
            QFAIL(problem.toString().c_str());
        QCOMPARE(project.settings.step, fromSeconds(0.02));
        QCOMPARE(project.settings.until.value(), fromSeconds(8));
        QCOMPARE(project.settings.seed, 7U);
        QCOMPARE(project.runProfiles->castings.size(), 3U);
        QCOMPARE(project.runProfiles->agents.at("Rover").system->find("Lidar")->settings.number("range", 0),
                 25.0);
        QCOMPARE(project.traffic.vehicles, 4);
        QCOMPARE(project.traffic.pedestrians, 2);
        QCOMPARE(project.traffic.blockages.size(), 1U);
        QCOMPARE(project.traffic.signalHolds.size(), 1U);
        QCOMPARE(project.bookmarks.at(0).time, fromSeconds(4.5));
        const twin::Survey survey = readSurvey(surveyElement(project));
        QCOMPARE(survey.sets.at(0).points.size(), 2U);
        QCOMPARE(survey.marks.size() + survey.tapes.size(), 2U);
        QCOMPARE(survey.cloud.file, sample("project-1/site.xyz"));

        const History history = simulate(project, 3);
        COMPARE_NEAR(history.sampleAt(project.scenario->findEntity("Van"), fromSeconds(2.9)).speed, 2.0, 0.1);
        QCOMPARE(scanAt(history, project.scenario->findEntity("Rover"), fromSeconds(2))->ranges.size(), 62U);
        QCOMPARE(loadProject(sample("project-1/road.twinlane")).roadFile, project.roadFile);
    }

    void theSampleProjectUsesEveryElement()
    {
        const Project project = everything();
        const xml::Element root = project.documents.root(project.mainFile);
        for (const std::vector<xml::ElementKind> &kinds :
             {trafficElements(), interventionElements(), surveyElements(), robotElements()}) {
            for (const xml::ElementKind &kind : kinds)
                QVERIFY2(!root.descendants(kind.name).empty(), std::string(kind.name).c_str());
        }
        for (const xml::Slot &slot : projectSchema().kindNamed("Twinlane").children) {
            const std::string name(slot.alternatives.front().name);
            QVERIFY2(root.child(name) || name == "Road" || name == "Experiment",
                     name.c_str()); // For <Scenario>.
        }
    }

    void aRecordingOfVersionFourHasItsScansAndInputs()
    {
        const OpenedRecording opened = openRecording(sample("recording-4.tlrec"), Store());
        const History &history = opened.history;
        const AgentId robot = opened.project.scenario->findEntity("Robot");
        QVERIFY(history.outcome()->problems.list().empty());
        QCOMPARE(history.end(), fromSeconds(1));
        // As the client that drove it was told.
        COMPARE_NEAR(history.sampleAt(robot, history.end()).pose.position.x, 1.316064327, 1e-8);
        COMPARE_NEAR(scanAt(history, robot, history.end())->level()[90], 13.96585, 1e-4);
        const std::vector<ExternalInput> inputs = *feedOf(history);
        QCOMPARE(inputs.size(), 3U);
        QVERIFY((inputs[0] == ExternalInput{Time(), robot, Twist{1.0, 0.25}}));
        QCOMPARE(std::get<GivenPose>(inputs[1].what).pose.position.x, 15.0);
        QVERIFY((inputs[2] == ExternalInput{fromSeconds(0.7), robot, Release()}));
    }

    void aStudyFolderOfVersionOneGivesItsResults()
    {
        const Scratch scratch;
        const study::Plan plan(everything());
        const study::Journal journal(plan, copyOfStudy(scratch, plan));
        QCOMPARE(journal.results().size(), 4U);
        for (const auto &[run, result] : journal.results()) {
            QVERIFY(study::verdictOf(plan, result) == study::Verdict::Pass);
            QCOMPARE(result.outcome(0), "2"); // Its end.
            QCOMPARE(result.outcome(3), "");  // It had no time to collision.
        }
    }

    void filesFromANewerTwinlaneAreRefusedByName()
    {
        const Scratch scratch;
        const study::Plan plan(everything());
        const Path results = copyOfStudy(scratch, plan);
        const auto refuses = [&](const std::string &name, const std::string &bytes,
                                 const std::function<void(const Path &)> &open) {
            writeFile(scratch / name, bytes);
            const std::string complaint = complaintOf([&] { open(scratch / name); });
            QVERIFY2(complaint.starts_with((scratch / name).string())
                         && complaint.find("newer Twinlane") != std::string::npos,
                     complaint.c_str());
            QCOMPARE(readFile(scratch / name), bytes);
        };
        refuses("next.twinlane", "<Twinlane version='1000'><Unheard of='yet'/></Twinlane>",
                [](const Path &file) { std::ignore = loadProject(file); });
        refuses("next.tlrec", replaced(readFile(sample("recording-4.tlrec")), "\r\n\4", "\r\n\177"),
                [](const Path &file) { std::ignore = openRecording(file, Store()); });
        refuses("study.json", R"({"version": 1000, "unheard": "of"})",
                [&](const Path &) { std::ignore = study::Journal(plan, results); });
    }
};

static const bool isRegistered = registered<CompatibilityTest>();

} // namespace twinlane::test

#include "CompatibilityTest.moc"
