#include "core/authoring/Packing.h"

#include "core/study/Plan.h"
#include "tests/support/Branches.h"
#include "tests/support/Casts.h"
#include "tests/support/Edits.h"
#include "tests/support/Suite.h"

#include <QProcess>

namespace twinlane::test {

namespace {

namespace fs = std::filesystem;

void replaceIn(const Path &file, const std::string &from, const std::string &to)
{
    writeFile(file, replaced(readFile(file), from, to));
}

void moveFile(const Path &from, const Path &to)
{
    fs::create_directories(to.parent_path());
    fs::rename(from, to);
}

std::string listOf(const authoring::Pack &pack)
{
    std::string list;
    for (const Path &file : pack.files)
        list += file.string() + ' ';
    return list;
}

/// Packs it, deletes the originals, moves the pack, and runs that.
authoring::Pack packAndCompare(const Scratch &originals, const Path &file, const Scratch &elsewhere,
                               const std::vector<Path> &searchPaths = {})
{
    const Project before = loadProject(file, {}, {.searchPaths = searchPaths});
    authoring::Pack pack = authoring::pack(before, originals / "pack", searchPaths);
    fs::rename(originals / "pack", elsewhere / "moved");
    fs::remove_all(originals / "");
    pack.mainFile = elsewhere / "moved" / pack.mainFile.filename();
    [&] {
        const Project after = loadProject(pack.mainFile);
        for (const Problem &problem : after.problems.list())
            QVERIFY2(problem.severity != Severity::Blocking, problem.toString().c_str());
        QCOMPARE(after.problems.list().size(), before.problems.list().size());
        QCOMPARE(after.blueprintFile.empty(), before.blueprintFile.empty());
        QVERIFY(firstDifference(simulate(before, 3), simulate(after, 3), 0, 3) < 0);
    }();
    return pack;
}

} // namespace

class PackingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aScatteredProjectRunsAlikeWithoutItsOriginals()
    {
        const Scratch old;
        const Scratch elsewhere;
        const Path file = old / "work/all.twinlane";
        moveFile(old.copyFolderOf(example("../../tests/samples/project-1/everything.twinlane")), file);
        moveFile(old / "scenario.xosc", old / "work/external/scenario.xosc");
        moveFile(old / "campus.xodr", old / "maps/campus.xodr");
        writeFile(old / "maps/other.xodr", readFile(old / "maps/campus.xodr"));
        writeFile(old / "maps/unused.xodr", "");
        moveFile(old / "ProfilesCatalog.xml", old / "people/ProfilesCatalog.xml");
        writeFile(old / "people/systemConfigBlueprint.xml", openpass::builtInBlueprintText());
        writeFile(old / "b/data/site.png", "another picture");
        for (const std::string name : {"site.png", "site.pgw", "site.xyz"})
            moveFile(old / name, old / "a/data" / name);
        writeFile(old / "work/models/van.glb", "a model");
        const Path scenario = old / "work/external/scenario.xosc";
        replaceIn(scenario, "campus.xodr", "$Map");
        replaceIn(scenario, "<ParameterDeclarations>",
                  "<ParameterDeclarations><ParameterDeclaration name='Map' parameterType='string' "
                  "value='..\\..\\maps\\campus.xodr'/>");
        replaceIn(scenario, "<Vehicle name=\"Van\"", "<Vehicle model3d='../models/van.glb' name=\"Van\"");
        replaceIn(scenario, "<Vehicle name=\"Ego\"", "<Vehicle model3d='sedan' name=\"Ego\"");
        replaceIn(file, "scenario.xosc", "external/scenario.xosc");
        replaceIn(file, "ProfilesCatalog.xml", (old / "people/ProfilesCatalog.xml").string());
        replaceIn(file, "<Image file=\"", "<Image file=\"../b/data/");
        replaceIn(file, "<Orthophoto file=\"", "<Orthophoto file=\"../a/data/");
        replaceIn(file, "<Cloud file=\"", "<Cloud file=\"../a/data/");
        replaceIn(file, R"("Traffic/vehicles" value="0")", R"("Map" value="../../maps/other.xodr")");

        const authoring::Pack pack = packAndCompare(old, file, elsewhere);
        QVERIFY(pack.missing.list().empty());
        QCOMPARE(listOf(pack),
                 "all.twinlane external/scenario.xosc external-2/data/site.png external-2/data-2/site.pgw "
                 "external-2/data-2/site.png external-2/data-2/site.xyz external-2/maps/campus.xodr "
                 "external-2/maps/other.xodr external-2/people/ProfilesCatalog.xml "
                 "external-2/people/systemConfigBlueprint.xml models/van.glb ");
        const Project packed = loadProject(pack.mainFile);
        const xml::Element image = packed.documents.root(pack.mainFile).child("Image");
        QCOMPARE(readFile(resolveReference(pack.mainFile, image.value("file"))), "another picture");
        const study::Plan plan(packed);
        QCOMPARE(plan.variantOf(plan.caseOf(1)).roadFile, elsewhere / "moved/external-2/maps/other.xodr");
    }

    void catalogsAndADistributionGoAlong()
    {
        const Scratch old;
        const Scratch elsewhere;
        const std::string scenario = writeWebOfNames(old, 3).filename().string();
        writeFile(old / "catalogs/notes.txt", "no catalog");
        writeFile(old / "studies/sweep.xosc",
                  "<OpenSCENARIO><ParameterValueDistribution><ScenarioFile filepath='../" + scenario
                      + "'/></ParameterValueDistribution></OpenSCENARIO>");
        writeFile(old / "top/p.twinlane", "<Twinlane version='1'><Scenario file='../" + scenario
                                              + "'/><Study file='../studies/sweep.xosc'/></Twinlane>");
        const authoring::Pack pack = packAndCompare(old, old / "top/p.twinlane", elsewhere);
        QVERIFY(pack.missing.list().empty());
        QCOMPARE(pack.files.size(), 5U);
        QVERIFY(fs::exists(elsewhere / "moved/external/catalogs/things.xosc"));
        const Path sweep = elsewhere / "moved/external/studies/sweep.xosc";
        const xml::Document distribution = xml::Document::load(sweep);
        QCOMPARE(
            resolveReference(sweep, distribution.root().descendants("ScenarioFile").at(0).value("filepath")),
            loadProject(pack.mainFile).scenarioFile);
    }

    void anExperimentBringsItsTrajectoriesAndWhatTheSearchPathFinds()
    {
        const Scratch old;
        const Scratch elsewhere;
        const Path file = old / "experiment/simulationConfig.xml";
        moveFile(writeExperiment(old, "SpawnerPreRunCommon", 4), file);
        writeFile(old / "systemConfigBlueprint.xml", openpass::builtInBlueprintText());
        writeFile(old / "ways/way.xml",
                  "<Trajectory><TrajectoryCoordinate Time='0' X='0' Y='0' Yaw='0'/>"
                  "<TrajectoryCoordinate Time='1000' X='9' Y='0' Yaw='0'/></Trajectory>");
        const std::string group = R"(<ProfileGroup Type="Dynamics_TrajectoryFollower">)";
        replaceIn(old / "ProfilesCatalog.xml", group,
                  group
                      + "<Profile Name='Way'><String Key='TrajectoryFile' Value='ways/way.xml'/></Profile>");
        const authoring::Pack pack = packAndCompare(old, file, elsewhere, {old / ""});
        QCOMPARE(pack.files.size(), 6U);
        QVERIFY(fs::exists(elsewhere / "moved/external/ways/way.xml"));
    }

    void aFailureLeavesNothingBehindAndReplacesNothing()
    {
        const Scratch scratch;
        const Project project = loadProject(example("cut-in/cut-in.twinlane"));
        writeFile(scratch / "taken/mine.txt", "mine");
        for (const std::string name : {"taken", "taken/mine.txt", "taken/new/.."})
            QCOMPARE(refusalOf([&] { authoring::pack(project, scratch / name); }), "pack.not-empty");
        QCOMPARE(readFile(scratch / "taken/mine.txt"), "mine");
        const auto giveUp = [](double share) {
            if (share > 0.5)
                throw Refusal(Message("test", "enough"), {});
        };
        QCOMPARE(refusalOf([&] { authoring::pack(project, scratch / "new", {}, giveUp); }), "test");
        QVERIFY(!fs::exists(scratch / "new"));
    }

    void theCommandLineListsTheFilesAndReportsWhatIsMissing()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.twinlane"));
        replaceIn(file, "</Twinlane>", "<Image file='lost.png'/></Twinlane>");
        QProcess cli;
        cli.setWorkingDirectory(file.parent_path().c_str());
        cli.start(QCoreApplication::applicationDirPath() + "/twinlane-cli",
                  {"pack", "cut-in.twinlane", "--out", "out"});
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), 1);
        QCOMPARE(cli.readAllStandardOutput(), "cut-in.twinlane\ncut-in.xosc\nmotorway.xodr\n");
        QVERIFY(cli.readAllStandardError().contains("the file 'lost.png' that <Image> names does not exist"));
        for (const std::string name : {"cut-in.twinlane", "cut-in.xosc", "motorway.xodr"})
            QCOMPARE(readFile(scratch / "out" / name), readFile(scratch / name));
    }
};

static const bool isRegistered = registered<PackingTest>();

} // namespace twinlane::test

#include "PackingTest.moc"
