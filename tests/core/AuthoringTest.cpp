#include "core/authoring/Entities.h"
#include "core/authoring/Files.h"
#include "core/authoring/Removal.h"
#include "core/authoring/Renaming.h"
#include "core/authoring/Traffic.h"
#include "core/authoring/Values.h"
#include "core/sim/Simulation.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"

#include <random>

namespace twinlane::test {

namespace {

Project changed(const Project &project, const authoring::Change &change)
{
    DocumentSet documents = project.documents;
    authoring::apply(change, documents);
    return loadProject(project.mainFile, documents);
}

std::string textOf(const Project &project)
{
    return project.documents.find(project.scenarioFile)->text();
}

World startWorld(const Project &project)
{
    return Simulation(project.runInputs({})).world();
}

xml::Element elementOf(const Project &project, AgentId entity)
{
    return authoring::find(project, (*project.scenario)[entity].origin.element);
}

authoring::Removal removalOf(const Project &project, AgentId entity)
{
    return authoring::removeElements(project, startWorld(project), {elementOf(project, entity)});
}

Project relativeSample()
{
    return Sample{.init = startOf("A", lanePosition(-1, 10), 10)
                          + startOf("B", "<RelativeLanePosition entityRef='A' dLane='-1' ds='20'/>", 5)}
        .load();
}

authoring::Change randomChange(const Project &project, std::mt19937 &random)
{
    const Road &first = project.network->roads().front();
    const LanePlace place{RoadId(0), first.sections[0].right[random() % 2].id,
                          static_cast<double>(random() % 100)};
    const std::size_t entities = project.scenario->entities.size();
    const AgentId entity(random() % std::max<std::size_t>(entities, 1));
    const std::string name = authoring::freeEntityName(*project.scenario, "<New & \"odd\">");
    switch (entities == 0 ? 0 : random() % 4) {
    case 0:
        return authoring::addEntity(project, static_cast<AgentKind>(random() % 10), name, place, 5);
    case 1:
        return authoring::moveEntity(project, startWorld(project), entity, place);
    case 2:
        return authoring::rename(project, elementOf(project, entity), name);
    default:
        return removalOf(project, entity).change;
    }
}

} // namespace

class AuthoringTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aValueIsSetThroughTheParameterThatGovernsIt()
    {
        const Project project = loadProject(example("cut-in/cut-in.xosc"));
        const xml::Element speed = authoring::startOf(project, AgentId(0)).speed;
        QCOMPARE(textOf(changed(project, authoring::setValue(speed, "value", "13.888889"))),
                 replaced(textOf(project), "value=\"100\"", "value=\"50\""));
        QCOMPARE(textOf(changed(project, authoring::setText(speed, "value", "14"))),
                 replaced(textOf(project), "${$EgoSpeedKph / 3.6}", "14"));
        QCOMPARE(refusalOf([&] { std::ignore = authoring::setText(speed, "value", "$Nothing"); }),
                 "parameter.unknown");
        QCOMPARE(refusalOf([&] { std::ignore = authoring::setValue(speed, "value", "1e9"); }),
                 "value.too-large");
    }

    void aRelativeStartStaysRelativeWhenMoved()
    {
        const Project project = relativeSample();
        const Project moved =
            changed(project, authoring::moveEntity(project, startWorld(project), carB, {RoadId(0), 1, 75}));
        QCOMPARE(textOf(moved), replaced(textOf(project), "dLane='-1' ds='20'", "dLane='1' ds='65'"));
    }

    void anEntityThatInitPutsAtATimeGapMovesByThatGap()
    {
        const std::string gap =
            "<PrivateAction><LongitudinalAction><LongitudinalDistanceAction entityRef='B' timeGap='2' "
            "freespace='true'/></LongitudinalAction></PrivateAction>";
        const Project project =
            Sample{.init = "<Private entityRef='A'>" + teleport(lanePosition(-1, 10)) + gap + speedTo("10")
                           + "</Private>" + startOf("B", lanePosition(-1, 110), 0)}
                .load();
        COMPARE_NEAR(startWorld(project)[carA].place.s, 86, 1e-6);
        const Project moved =
            changed(project, authoring::moveEntity(project, startWorld(project), carA, {RoadId(0), -1, 71}));
        QCOMPARE(textOf(moved), replaced(textOf(project), "timeGap='2'", "timeGap='3.5'"));
    }

    void removingAnEntityKeepsTheOthersInPlace()
    {
        const Project project = relativeSample();
        const Project rest = changed(project, removalOf(project, carA).change);
        QCOMPARE(rest.scenario->entities.size(), 1U);
        QCOMPARE(startWorld(rest).agents[0].pose, startWorld(project)[carB].pose);
        QVERIFY(rest.problems.list().empty());
    }

    void removingAnEntityTakesWhatAwaitsItsActions()
    {
        const Project project = loadProject(example("crossing/crossing.xosc"));
        const authoring::Removal removal = removalOf(project, project.scenario->findEntity("Walker"));
        const Project rest = changed(project, removal.change);
        std::size_t actionsAndConditions = 0;
        for (const xml::Element &gone : removal.dependants)
            actionsAndConditions += gone.descendants("Action").size() + gone.descendants("Condition").size();
        QCOMPARE(actionsAndConditions, 8U);
        QCOMPARE(rest.scenario->elements.size() - rest.scenario->init.size(), 1U); // Only the storyboard.
        QVERIFY(rest.scenario->hasStopTrigger());
    }

    void relocatedFilesStillFindEachOther()
    {
        const Scratch scratch;
        const Project project = loadProject(scratch.copyFolderOf(example("cut-in/cut-in.twinlane")));
        const DocumentSet moved =
            authoring::relocated(project.documents, {{project.mainFile, scratch / "a/p.twinlane"},
                                                     {project.scenarioFile, scratch / "b/c/s.xosc"}});
        const Project reloaded = loadProject(scratch / "a/p.twinlane", moved);
        QCOMPARE(reloaded.roadFile, project.roadFile);
        QCOMPARE(textOf(reloaded), replaced(textOf(project), "motorway.xodr", "../../motorway.xodr"));
    }

    void aRelocatedRoadIsFollowedEvenIfItWasNamedInOtherCapitals()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        writeFile(file, replaced(readFile(file), "motorway.xodr", "Motorway.XODR"));
        const Project project = loadProject(file);
        const Path copy = scratch / "copy.xosc";
        const Path road = scratch / "motorway-2.xodr";
        const DocumentSet both =
            authoring::relocated(project.documents, {{file, copy}, {project.roadFile, road}});
        QCOMPARE(loadProject(copy, both).roadFile, road);
        QCOMPARE(authoring::relocated(project.documents, {{file, copy}}).find(copy)->bytes(), readFile(file));
    }

    void randomEditsLeaveNoErrorsAndUndoToTheSameBytes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("cut-in") << example("cut-in/cut-in.xosc").c_str();
        QTest::newRow("crossing") << example("crossing/crossing.xosc").c_str();
        if (corpus("").empty())
            return;
        const std::string alks = "scenarios/alks/logical_scenarios/concrete_scenarios/alks_scenario_";
        QTest::newRow("ALKS cut-in") << corpus(alks + "4_4_1_cut_in_no_collision_template.xosc").c_str();
        QTest::newRow("ALKS swerving") << corpus(alks + "4_1_2_swerving_lead_vehicle_template.xosc").c_str();
        QTest::newRow("ALKS cut-out")
            << corpus(alks + "4_5_2_cut_out_multiple_blocking_targets_template.xosc").c_str();
    }

    void randomEditsLeaveNoErrorsAndUndoToTheSameBytes()
    {
        QFETCH(const QString, file);
        const Scratch scratch;
        const Project original = loadProject(file.toStdString());
        for (unsigned seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            Project project = original;
            std::vector<authoring::Change> undo;
            for (int count = 0; count < 12; ++count) {
                undo.push_back(authoring::apply(randomChange(project, random), project.documents));
                project = loadProject(project.mainFile, project.documents, {}, &original);
                QCOMPARE(project.problems.count(Severity::Error) + project.problems.count(Severity::Blocking),
                         0U);
                writeFile(scratch / "edited.xosc", project.documents.find(project.mainFile)->bytes());
                if (!corpus("").empty())
                    QCOMPARE(schemaErrors(scratch / "edited.xosc", project.scenario->minorVersion), "");
            }
            for (; !undo.empty(); undo.pop_back())
                authoring::apply(undo.back(), project.documents);
            QCOMPARE(project.documents.find(project.mainFile)->bytes(), readFile(project.mainFile));
        }
    }

    void aSignalPlanChangesOnlyWhereItDiffers()
    {
        const Scratch scratch;
        writeFile(scratch / "town.xodr", crossroads());
        const std::string text = R"(<Twinlane version='1'>
  <Road file='town.xodr'/>
  <Traffic>
    <SignalPlan junction='center'>
      <Phase green='9'><Green road='west'/></Phase>
      <Phase green='20.0'><!-- rush hour --><Green road='north'/><Green road='south'/></Phase>
    </SignalPlan>
  </Traffic>
</Twinlane>)";
        writeFile(scratch / "town.twinlane", text);
        const Project project = loadProject(scratch / "town.twinlane");
        SignalPlan plan = project.traffic.signalPlans.at(0).plan;
        plan.phases.erase(plan.phases.begin());
        QCOMPARE(changed(project, authoring::setSignalPlan(project, plan))
                     .documents.find(project.mainFile)
                     ->text(),
                 replaced(text, "\n      <Phase green='9'><Green road='west'/></Phase>", ""));

        plan = project.traffic.signalPlans.at(0).plan;
        plan.phases[0].green = toTicks(11.5);
        plan.phases[1].groups.pop_back();
        QCOMPARE(changed(project, authoring::setSignalPlan(project, plan))
                     .documents.find(project.mainFile)
                     ->text(),
                 replaced(replaced(text, "'9'", "'11.5'"), "<Green road='south'/>", ""));
    }

    void touchingADefaultArchetypeWritesTheMixOut()
    {
        const Project project = loadProject(example("crossing/crossing.twinlane"));
        const Project edited = changed(project, authoring::setArchetypeValue(project, 1, "share", "0.75"));
        std::vector<Archetype> wanted = defaultArchetypes();
        wanted[1].share = 0.75;
        QVERIFY(edited.problems.list().empty());
        QCOMPARE(authoring::trafficElement(edited).children("Archetype").size(), wanted.size());
        QVERIFY(std::ranges::equal(edited.traffic.archetypes, wanted, {}, authoring::attributesOf,
                                   authoring::attributesOf));
        QVERIFY(refusalOf([&] {
                    (void)authoring::setArchetypeValue(project, 1, "length", "40");
                }).starts_with("value."));
    }
};

static const bool isRegistered = registered<AuthoringTest>();

} // namespace twinlane::test

#include "AuthoringTest.moc"
