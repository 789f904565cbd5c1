#include "core/authoring/Names.h"

#include "core/authoring/Clipboard.h"
#include "core/authoring/Parameters.h"
#include "core/authoring/Removal.h"
#include "core/authoring/Renaming.h"
#include "core/authoring/Structure.h"
#include "core/authoring/Values.h"
#include "core/history/Picking.h"
#include "core/sim/Simulation.h"
#include "tests/support/Edits.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

namespace {

using xml::Element;

std::string textOf(const Project &project)
{
    return project.documents.find(project.scenarioFile)->text();
}

/// The names that nothing answers to.
std::string looseEndsOf(const Project &project)
{
    std::string names;
    for (const authoring::Link &link : authoring::Names(project).links())
        names += link.target ? "" : std::string(link.name) + ' ';
    return names;
}

authoring::Removal removalOf(const Project &project, const Element &element)
{
    return authoring::removeElements(project, Simulation(project.runInputs({})).world(), {element});
}

Project emptyScenario(const Scratch &folder, int minorVersion)
{
    const Project web = loadProject(writeWebOfNames(folder, minorVersion));
    Project project = web;
    for (const char *name : {"ScenarioObject", "ParameterDeclarations", "VariableDeclarations",
                             "TrafficSignals", "VehicleCatalog", "ManeuverCatalog"}) {
        while (const Element element = elementIn(project, name))
            project = after(project, removalOf(project, element).change);
    }
    writeFile(project.mainFile, textOf(project));
    return loadProject(project.mainFile);
}

} // namespace

class NamesTest : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    Project m_web;

private Q_SLOTS:
    void init() { m_web = loadProject(writeWebOfNames(m_folder, 3)); }

    void anActionPastedOnAnEntityIsThatOnes()
    {
        const Project project = loadProject(example("cut-in/cut-in.xosc"));
        const authoring::Clip clip = authoring::copy(project, {elementIn(project, "Action", "Cut in")});
        const Project pasted = after(
            project,
            authoring::paste(project, clip, elementIn(project, "ScenarioObject", "Ego")).addition.change);
        const auto partsOfEgo = [](const Project &version) {
            return std::ranges::count(
                version.documents.root(version.scenarioFile).descendants("Actors"), "Ego",
                [](const Element &actors) { return actors.firstChild().value("entityRef"); });
        };
        QCOMPARE(partsOfEgo(pasted), partsOfEgo(project) + 1);
    }

    void renamingReachesEveryReference_data()
    {
        QTest::addColumn<bool>("isInCatalog");
        QTest::addColumn<QString>("element");
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("mentions");
        QTest::newRow("entity, through a parameter and an assignment")
            << false << "ScenarioObject" << "A" << 4;
        QTest::newRow("parameter, twice in an expression") << false << "ParameterDeclaration" << "Pace" << 3;
        QTest::newRow("variable") << false << "VariableDeclaration" << "Count" << 2;
        QTest::newRow("event") << false << "Event" << "Speed up" << 2;
        QTest::newRow("maneuver, as a prefix") << false << "Maneuver" << "Main" << 2;
        QTest::newRow("signal controller") << false << "TrafficSignalController" << "Lights" << 2;
        QTest::newRow("phase") << false << "Phase" << "Stop" << 2;
        QTest::newRow("catalog") << true << "Catalog" << "Things" << 3;
        QTest::newRow("entry") << true << "Vehicle" << "Saloon" << 2;
        QTest::newRow("entry's parameter") << true << "ParameterDeclaration" << "Leader" << 3;
    }

    void renamingReachesEveryReference()
    {
        QFETCH(const bool, isInCatalog);
        QFETCH(const QString, element);
        QFETCH(const QString, name);
        QFETCH(const int, mentions);
        const Path catalog = m_folder / "catalogs/things.xosc";
        const Element declaration = elementInFile(m_web, isInCatalog ? catalog : m_web.scenarioFile,
                                                  element.toStdString(), name.toStdString());
        const Project renamed = after(m_web, authoring::rename(m_web, declaration, "Fresh"));
        QCOMPARE(looseEndsOf(renamed), "");
        QString texts = QString::fromStdString(textOf(renamed) + renamed.documents.find(catalog)->text());
        QCOMPARE(texts.count("Fresh"), mentions);
        QCOMPARE(texts.replace("Fresh", name).toStdString(),
                 textOf(m_web) + m_web.documents.find(catalog)->text());
    }

    void aNameThatWouldChangeAMeaningIsRefused()
    {
        const auto refusalFor = [&](const Project &project, std::string_view element, std::string_view name,
                                    const std::string &wanted) {
            return refusalOf(
                [&] { std::ignore = authoring::rename(project, elementIn(project, element, name), wanted); });
        };
        QCOMPARE(refusalFor(m_web, "ScenarioObject", "A", "B"), "edit.name-taken");
        QCOMPARE(refusalFor(m_web, "ParameterDeclaration", "Pace", "two words"), "edit.parameter-name");
        QCOMPARE(refusalFor(m_web, "Event", "Red", "a::b"), "edit.name");
        const Project nested =
            after(m_web, authoring::addChild(m_web, elementIn(m_web, "Maneuver"),
                                             {"ParameterDeclarations", "ParameterDeclaration"})
                             .change);
        QCOMPARE(refusalFor(nested, "ParameterDeclaration", "Parameter", "Pace"),
                 "edit.name-taken"); // It would hide the outer one.
    }

    void aRemovedParameterLeavesItsValueBehind()
    {
        const authoring::Removal removal =
            removalOf(m_web, elementIn(m_web, "ParameterDeclaration", "Share"));
        QVERIFY(removal.dependants.empty());
        QCOMPARE(removal.detached.size(), 2U);
        const Project rest = after(m_web, removal.change);
        QVERIFY(textOf(rest).find("${$Pace + $Pace / 2}") != std::string::npos);
        QCOMPARE(elementIn(rest, "SimulationTimeCondition").value("value"), "2");
    }

    void whatRefersToSomethingRemovedGoesWithIt()
    {
        const authoring::Removal event = removalOf(m_web, elementIn(m_web, "Event", "Speed up"));
        QCOMPARE(event.dependants, std::vector{elementIn(m_web, "Event", "Slow down")});
        const authoring::Removal lights = removalOf(m_web, elementIn(m_web, "TrafficSignalController"));
        QCOMPARE(lights.dependants, std::vector{elementIn(m_web, "Event", "Red")});

        // The catalog's maneuver follows A, but other scenarios may need it.
        const authoring::Removal leader = removalOf(m_web, elementIn(m_web, "ScenarioObject", "A"));
        QCOMPARE(leader.change.edits.size(), 1U);
        QVERIFY(!elementIn(after(m_web, leader.change), "Story"));

        const Project rest = after(
            m_web,
            removalOf(m_web, elementInFile(m_web, m_folder / "catalogs/things.xosc", "Vehicle")).change);
        QVERIFY(!elementIn(rest, "ScenarioObject", "B"));
        QCOMPARE(looseEndsOf(rest), "");
    }

    void aDuplicateHasFreeNamesAndRefersToItself()
    {
        const Element maneuver = elementIn(m_web, "Maneuver");
        const authoring::Pasting pasting =
            authoring::paste(m_web, authoring::copy(m_web, {maneuver}), maneuver);
        const Project doubled = after(m_web, pasting.addition.change);
        const Element twin = authoring::find(doubled, pasting.addition.added.at(0));
        QCOMPARE(twin.value("name"), "Main2");
        QCOMPARE(twin.descendants("StoryboardElementStateCondition").at(0).value("storyboardElementRef"),
                 "Main2::Speed up2");
        QVERIFY(pasting.remarks.list().empty());
        QCOMPARE(looseEndsOf(doubled), "");
    }

    void whatIsPastedBringsWhatItNeeds_data()
    {
        QTest::addColumn<int>("version");
        for (const int version : {0, 1, 2, 3})
            QTest::addRow("into 1.%d", version) << version;
    }

    void whatIsPastedBringsWhatItNeeds()
    {
        QFETCH(const int, version);
        const Scratch elsewhere;
        const Project empty = emptyScenario(elsewhere, version);
        const authoring::Clip clip = authoring::copy(
            m_web, {elementIn(m_web, "Event", "Speed up"), elementIn(m_web, "ManeuverGroup", "Following")});
        const authoring::Pasting pasting =
            authoring::paste(empty, clip, empty.documents.root(empty.scenarioFile));
        const Project filled = after(empty, pasting.addition.change);
        QCOMPARE(allFaultsOf(*filled.documents.find(filled.scenarioFile)), "");
        QCOMPARE(looseEndsOf(filled), "");
        QVERIFY(pasting.remarks.find("paste.along") && pasting.remarks.find("paste.entry"));
        QVERIFY(!elementIn(filled, "Event", "Slow down"));
        const History history = simulate(filled, 3);
        QCOMPARE(sampleNamed(history, "A", fromSeconds(3)).speed, 15.0);
        QCOMPARE(sampleNamed(history, "B", fromSeconds(3)).speed, 8.0);
        QCOMPARE((*filled.scenario)[filled.scenario->findEntity("B")].body.box.length, 5.0);
    }

    void whatCannotComeIsReportedOrRefused()
    {
        const Scratch elsewhere;
        const Project old = emptyScenario(elsewhere, 1);
        const auto pasted = [&](std::string_view event) {
            return authoring::paste(old, authoring::copy(m_web, {elementIn(m_web, "Event", event)}),
                                    old.documents.root(old.scenarioFile));
        };
        QVERIFY(pasted("Slow down").remarks.find("paste.missing"));
        QCOMPARE(refusalOf([&] { std::ignore = pasted("Tally"); }), "paste.version");
    }

    void aValueBecomesAParameterOfTheScenarioOrOfItsEntry()
    {
        const Element position = elementIn(m_web, "LanePosition");
        QCOMPARE(authoring::parameterNameFor(m_web, position, "laneId"), "ALaneId");
        const Project scenario = after(m_web, authoring::makeParameter(m_web, position, "laneId", "Lane"));
        QCOMPARE(elementIn(scenario, "ParameterDeclaration", "Lane").value("parameterType"), "int");
        QCOMPARE(authoring::Surroundings(elementIn(scenario, "LanePosition")).valueOf("laneId"), "-1");

        const Path catalog = m_folder / "catalogs/things.xosc";
        const Element size =
            elementInFile(m_web, catalog, "Vehicle", "Limousine").descendants("Dimensions").at(0);
        const Project entry = after(m_web, authoring::makeParameter(m_web, size, "length", "Length"));
        QCOMPARE(
            elementInFile(entry, catalog, "Vehicle", "Limousine").firstChild().firstChild().value("value"),
            "7");
    }

    void aFileTakesOnlyWhatItsVersionAllows()
    {
        const Scratch elsewhere;
        const Project old = loadProject(writeWebOfNames(elsewhere, 0));
        const auto refusalFor = [](const Project &project, std::string_view element,
                                   std::string_view attribute, const std::string &text) {
            return refusalOf(
                [&] { std::ignore = authoring::setText(elementIn(project, element), attribute, text); });
        };
        QCOMPARE(refusalFor(old, "LanePosition", "s", "${$Pace * 2}"), "edit.expression");
        QCOMPARE(refusalFor(old, "Event", "priority", "override"), "edit.newer-word");
        QCOMPARE(refusalFor(old, "FileHeader", "date", "2025-02-30T00:00:00"), "edit.date");
        QCOMPARE(refusalFor(old, "FileHeader", "revMinor", "3"), "accepted");
        QCOMPARE(refusalFor(m_web, "FileHeader", "revMinor", "1"), "edit.other-version");
    }
};

static const bool isRegistered = registered<NamesTest>();

} // namespace twinlane::test

#include "NamesTest.moc"
