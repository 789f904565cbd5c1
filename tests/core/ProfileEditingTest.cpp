#include "core/authoring/ProfileParts.h"
#include "core/authoring/Profiles.h"
#include "core/authoring/Systems.h"
#include "core/profiles/Profiles.h"
#include "tests/support/Casts.h"
#include "tests/support/Edits.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace twinlane::test {

namespace {

using namespace authoring;

std::string problemsOf(const Project &project)
{
    std::string text;
    for (const Problem &problem : project.problems.list())
        text += problem.severity == Severity::Warning ? "" : problem.toString() + '\n';
    return text;
}

int lineOf(const std::string &text, const std::string &part)
{
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, text.find(part)), '\n'));
}

/// Our own, and those of the corpus if there is one.
std::vector<Path> experiments(const Scratch &folder)
{
    std::vector files{writeExperiment(folder, "SpawnerPreRunCommon", 2)};
    if (!corpus("").empty())
        files.insert(files.end(), {corpus("openpass/v0.6/slaveConfig.xml"),
                                   corpus("openpass/later/StaticAgentCollision/simulationConfig.xml")});
    return files;
}

} // namespace

class ProfileEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void faultsAreProblemsWithTheirLines_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("linesAbove");
        const QString share = R"(Name="As scripted" Probability="1")";
        QTest::newRow("dangling name")
            << share << R"(Name="Nobody" Probability="1")" << "profile.unknown" << 0;
        QTest::newRow("negative") << share << R"(Name="As scripted" Probability="-1")"
                                  << "profile.negative-share" << 0;
        QTest::newRow("zero sum") << share << R"(Name="As scripted" Probability="0")" << "profile.zero-sum"
                                  << 1;
        QTest::newRow("reversed bounds")
            << R"(Min="0.05")" << R"(Min="0.5")" << "profile.reversed-bounds" << 0;
        QTest::newRow("link to no sensor")
            << R"(SensorId="0")" << R"(SensorId="7")" << "profile.no-sensor" << 0;
    }

    void faultsAreProblemsWithTheirLines()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, code);
        QFETCH(const int, linesAbove);
        Cast cast;
        const Project project = cast.with(from.toStdString(), to.toStdString()).load();
        const auto &all = project.problems.list();
        const auto found = std::ranges::find(all, code.toStdString(), &Problem::code);
        QVERIFY2(found != all.end(), problemsOf(project).c_str());
        QCOMPARE(found->where.file, project.profilesFile.string());
        QCOMPARE(found->where.line, lineOf(cast.catalog, to.toStdString()) - linesAbove);
    }

    void anUnknownLibraryIsNamedAndAMistypedWireIsReported()
    {
        Cast cast;
        cast.blueprint = replaced(cast.blueprint, "<library>Algorithm_AEB</library>",
                                  "<library>Algorithm_Magic</library>");
        const Project unknown = cast.load();
        QVERIFY(std::ranges::any_of(unknown.problems.list(), [](const Problem &problem) {
            return problem.toString().find("Algorithm_Magic") != std::string::npos;
        }));
        cast.blueprint = replaced(cast.blueprint, "Algorithm_Magic", "Algorithm_LaneKeeping");
        QCOMPARE_NE(problemsOf(cast.load()).find("systemConfigBlueprint.xml:"), std::string::npos);
    }

    void referencesFollowEveryRenameAndBack()
    {
        const Scratch folder;
        for (const Path &file : experiments(folder)) {
            const Project project = loadProject(file);
            QCOMPARE(problemsOf(project), "");
            for (const openpass::ProfileEntry &profile : profilesOf(project)) {
                const openpass::ProfileName name{profile.type, "A <new> & \"odd\" näme"};
                const Project renamed = after(project, renameProfile(project, profile, name.name));
                QCOMPARE(problemsOf(renamed), "");
                QCOMPARE(usesOfProfile(renamed, name).size(), usesOfProfile(project, profile).size());
                const Project back =
                    after(renamed, renameProfile(renamed, openpass::profileAround(findProfile(renamed, name)),
                                                 profile.name));
                QVERIFY(difference(project.documents, back.documents).isEmpty());
            }
        }
    }

    void newAndDuplicatedProfilesWorkAndLeaveNoTrace()
    {
        const Scratch folder;
        for (const Path &file : experiments(folder)) {
            const Project project = loadProject(file);
            for (const std::string &type : profileTypes()) {
                const Project added = after(project, addProfile(project, type, "Fresh").change);
                QCOMPARE(problemsOf(added), "");
                QVERIFY(findProfile(added, {type, "Fresh"}));
            }
            for (const openpass::ProfileEntry &profile : profilesOf(project)) {
                const Addition copy = duplicateProfile(project, profile);
                const Project doubled = after(project, copy.change);
                QCOMPARE(problemsOf(doubled), "");
                const Project back =
                    after(doubled,
                          removeProfile(doubled, openpass::profileAround(find(doubled, copy.added.at(0)))));
                QCOMPARE(back.documents.find(back.profilesFile)->text(),
                         project.documents.find(project.profilesFile)->text());
            }
        }
    }

    void deletingASensorsProfileTakesItsMountsAndLinks()
    {
        const Project project = Cast().load();
        const Project blind = after(
            project,
            removeProfile(project, openpass::profileAround(findProfile(project, {"Geometric2D", "Camera"}))));
        QCOMPARE(problemsOf(blind), "");
        QVERIFY(blind.profiles->vehicles.at("With emergency brake").sensors.empty());
    }

    void deletingTheSecondOfTwoNamesakesKeepsTheFirstOnesUsers()
    {
        const Project project = Cast().with(R"(Name="Townsperson">)", R"(Name="Follower">)").load();
        const auto profiles = profilesOf(project);
        const auto second =
            std::ranges::find(profiles.rbegin(), profiles.rend(), "Follower", &openpass::ProfileEntry::name);
        QVERIFY(usesOfProfile(project, *second).empty());
        const Project single = after(project, removeProfile(project, *second));
        QCOMPARE(single.profiles->agents.at("Car following").drivers.likeliest(), "Follower");
    }

    void aProjectFileKeepsTheSeedOfItsExperiment()
    {
        const Scratch folder;
        writeExperiment(folder, "SpawnerPreRunCommon", 2);
        writeFile(
            folder / "study.twinlane",
            "<Twinlane version='1'><Experiment file='simulationConfig.xml'/><Run until='5'/></Twinlane>");
        QCOMPARE(loadProject(folder / "study.twinlane").settings.seed, 5U);
    }

    void normalisingKeepsTheProportions()
    {
        const Project project =
            Cast()
                .with(
                    R"(<DriverProfile Name="As scripted" Probability="1"/>)",
                    R"(<DriverProfile Name="As scripted" Probability="1"/><DriverProfile Name="Follower" Probability="3"/>)")
                .load();
        const Project normal = after(
            project, normalise(openpass::sharesOf(
                         findProfile(project, {"Agent", "Emergency braking"}).child("DriverProfiles"))));
        QVERIFY(normal.profiles->agents.at("Emergency braking").drivers.weights == (std::vector{0.25, 0.75}));
    }

    void aConnectionMustJoinPortsOfOneType()
    {
        const Project project = Cast().load();
        const xml::Element system = project.documents.root(project.blueprintFile).child("system");
        const auto idOf = [&](std::string_view library) {
            return std::ranges::find(project.profiles->blueprint.components, library,
                                     &System::Component::library)
                ->id;
        };
        QCOMPARE(refusalOf([&] {
                     (void)authoring::connect(system, {idOf("Sensor_Driver"), 0}, {idOf("Algorithm_AEB"), 0});
                 }),
                 "system.mistyped");
        for (const agents::Library &library : agents::libraries()) {
            const Addition addition = addComponent(project, system, library);
            const Project larger = after(project, addition.change);
            QCOMPARE(larger.profiles->blueprint.components.size(),
                     project.profiles->blueprint.components.size() + 1);
            QVERIFY(difference(project.documents,
                               after(larger, removeComponent(find(larger, addition.added.at(0)))).documents)
                        .isEmpty());
        }
    }
};

static const bool isRegistered = registered<ProfileEditingTest>();

} // namespace twinlane::test

#include "ProfileEditingTest.moc"
