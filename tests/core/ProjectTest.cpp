#include "core/project/Lookup.h"
#include "core/xml/Editing.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"
#include "tests/support/TwoRoads.h"

namespace twinlane::test {

class ProjectTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theRoadIsKnownWithoutLoadingIt()
    {
        const Scratch scratch;
        for (const Path &file :
             {example("campus/campus.xodr"), example("campus/campus.twinlane"), example("cut-in/cut-in.xosc"),
              example("hidden-walker/ProfilesCatalog.xml"), writeStudyOfTwoRoads(scratch)})
            QCOMPARE(roadFileOf(file, {}), loadProject(file).roadFile);
        writeFile(scratch / "short.xodr", "no road");
        QCOMPARE(roadFileOf(scratch / "two.twinlane", {}), scratch / "short.xodr");
        std::filesystem::remove(scratch / "two.xosc");
        QCOMPARE(roadFileOf(scratch / "two.twinlane", {}), Path());
    }

    /// Files that users have stored must open in every later release, so this text must never change.
    void formatVersionOneOpens()
    {
        const Scratch scratch;
        scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        writeFile(
            scratch / "p/v1.twinlane",
            R"(<Twinlane version="1"><Scenario file="../cut-in.xosc"/><Run step="0.05" until="12" seed="7"/></Twinlane>)");
        const Project project = loadProject(scratch / "p/v1.twinlane");
        const RunInputs inputs = project.runInputs({});
        QCOMPARE(std::tuple(toSeconds(inputs.step), toSeconds(inputs.until), inputs.seed),
                 std::tuple(0.05, 12.0, 7UL));
        QCOMPARE(project.roadFile, scratch / "motorway.xodr");
        QVERIFY(project.problems.list().empty());
    }

    void whatIsNoProjectIsRefusedByName()
    {
        const auto open = [](const std::string &text) {
            DocumentSet documents;
            documents.put({text, "file"});
            return refusalOf([&] { std::ignore = loadProject("file", documents); });
        };
        QCOMPARE(open("<Twinlane version='2'><Road file='r'/></Twinlane>"), "project.newer");
        QCOMPARE(open("<Twinlane version='1'><Scenario file='file'/></Twinlane>"), "project.wrong-root");
        QCOMPARE(open("<Twinlane version='1'><Road file='absent.xodr'/></Twinlane>"), "project.missing-file");
        QCOMPARE(open("<OpenSCENARIO><Catalog/></OpenSCENARIO>"), "project.no-storyboard");
        QCOMPARE(open("<html/>"), "project.foreign-root");
    }

    void aSearchPathFindsARoadThatHasMoved()
    {
        const Scratch scratch;
        writeFile(scratch / "s.xosc", replaced(readFile(example("cut-in/cut-in.xosc")), "motorway.xodr",
                                               "C:\\old\\motorway.xodr"));
        QCOMPARE(loadProject(scratch / "s.xosc", {}, {.searchPaths = {example("cut-in")}}).roadFile,
                 example("cut-in/motorway.xodr"));
    }

    void aPathMayHaveOtherCapitalsAsOnWindows()
    {
        const Scratch scratch;
        writeFile(scratch / "Roads/motorway.xodr", readFile(example("cut-in/motorway.xodr")));
        writeFile(scratch / "s.xosc", replaced(readFile(example("cut-in/cut-in.xosc")), "motorway.xodr",
                                               "roads\\Motorway.XODR "));
        Project project = loadProject(scratch / "s.xosc");
        QCOMPARE(project.roadFile, scratch / "Roads/motorway.xodr");

        writeFile(scratch / "Roads/MOTORWAY.xodr", "");
        QCOMPARE(refusalOf([&] { std::ignore = loadProject(scratch / "s.xosc"); }), "project.missing-file");

        std::filesystem::remove_all(scratch / "Roads");
        project.documents.seal({});
        QCOMPARE(loadProject(scratch / "s.xosc", project.documents).roadFile, project.roadFile);
    }

    void editingTheScenarioKeepsTheRoadNetwork()
    {
        const Project project = loadProject(example("cut-in/cut-in.xosc"));
        const auto networkAfterEditing = [&](const Path &file) {
            DocumentSet documents = project.documents;
            xml::Document document = documents.open(file);
            document.apply({xml::setAttribute(document.root().firstChild(), "author", "someone else")});
            documents.put(document);
            return loadProject(project.mainFile, documents, {}, &project).network;
        };
        QVERIFY(networkAfterEditing(project.scenarioFile) == project.network);
        QVERIFY(networkAfterEditing(project.roadFile) != project.network);
    }

    void theExamplesPlayWithoutProblemsOrCollisions()
    {
        for (const char *name : {"cut-in/cut-in.twinlane", "crossing/crossing.twinlane"}) {
            const Project project = loadProject(example(name));
            const History history = simulate(project, 60);
            QVERIFY(project.problems.list().empty() && history.outcome()->problems.list().empty());
            QCOMPARE(history.outcome()->reason, StopReason::StopTrigger);
            QCOMPARE(history.collisions().size(), 0U);
            QCOMPARE(timesOf(history, "Main act", Transition::End, StoryLevel::Act).size(),
                     1U); // Every event has fired.
        }
    }
};

static const bool isRegistered = registered<ProjectTest>();

} // namespace twinlane::test

#include "ProjectTest.moc"
