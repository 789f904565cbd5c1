#include "core/authoring/Entities.h"
#include "core/authoring/Events.h"
#include "core/authoring/Files.h"
#include "core/authoring/NewActions.h"
#include "core/authoring/Triggers.h"
#include "core/authoring/Values.h"
#include "core/authoring/Whereabouts.h"
#include "core/base/Files.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/xml/Validity.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

namespace {

using namespace authoring;
using namespace std::chrono_literals;
using xml::Element;

/// A scenario on the example's motorway, in which Ego catches up with Target in the next lane.
class Draft
{
public:
    explicit Draft(int version) : m_version(version)
    {
        const Path road = m_scratch.copyFolderOf(example("cut-in/motorway.xodr"));
        const Path file = road.parent_path() / "draft.xosc";
        writeFile(file, replaced(replaced(std::string(newScenario(file, road, "2025-01-01T00:00:00").text()),
                                          R"(revMinor="3")", "revMinor=\"" + std::to_string(version) + '"'),
                                 "greaterOrEqual", "greaterThan"));
        project = loadProject(file);
        edit(addEntity(project, AgentKind::Car, "Ego", {RoadId(0), -4, 50.0}, 25.0));
        edit(addEntity(project, AgentKind::Car, "Target", {RoadId(0), -3, 110.0}, 20.0));
    }

    Project project;

    void edit(const Change &change)
    {
        DocumentSet documents = project.documents;
        authoring::apply(change, documents);
        project = loadProject(project.mainFile, std::move(documents), {}, &project);
    }

    Element root() const { return project.documents.root(project.scenarioFile); }
    Element last(std::string_view name) const { return root().descendants(name).back(); }
    Proposer proposerAt(Time time) const
    {
        return {project, worldAt(project, simulate(project, toSeconds(time) + 0.1), time), time, AgentId(1)};
    }

    void add(const ActionRecipe &recipe, Time time)
    {
        const Proposer proposer = proposerAt(time);
        edit(addEvent(proposer, proposer.freeName(recipe.key), newAction(proposer, recipe)));
    }

    void add(const std::string &key, Time time)
    {
        const std::vector<ActionRecipe> recipes = actionRecipes(m_version, true);
        add(*std::ranges::find(recipes, key, &ActionRecipe::key), time);
    }

    /// That of the action which is written last.
    std::optional<ActionSpan> span() const
    {
        for (const ActionSpan &own : simulate(project, 30).actionSpans()) {
            if ((*project.scenario)[own.action].origin.element == refTo(last("Action")))
                return own;
        }
        return std::nullopt;
    }

    /// By our own description, by the reader, and by ASAM's schema where that is at hand.
    QString faults() const
    {
        Problems problems = xml::structuralFaults(root(), openscenario::schema(), m_version);
        problems.add(project.problems);
        QString text;
        for (const Problem &problem : problems.list()) {
            if (problem.severity != Severity::Warning)
                text += QString::fromStdString(problem.toString()) + '\n';
        }
        writeFile(project.scenarioFile, std::string(root().documentText()));
        return corpus("").empty() ? text : text + schemaErrors(project.scenarioFile, m_version);
    }

private:
    Scratch m_scratch;
    int m_version;
};

void addVersions()
{
    QTest::addColumn<int>("version");
    for (int version = 0; version <= openscenario::newestMinorVersion; ++version)
        QTest::addRow("1.%d", version) << version;
}

} // namespace

class StoryEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyActionCanBeAdded_data() { addVersions(); }

    void everyActionCanBeAdded()
    {
        QFETCH(const int, version);
        Draft draft(version);
        std::set<std::string> refused;
        for (const bool isPrivate : {true, false}) {
            for (const ActionRecipe &recipe : actionRecipes(version, isPrivate)) {
                if (refusalOf([&] { draft.add(recipe, 0s); }) != "accepted")
                    refused.insert(recipe.key);
            }
        }
        refused.erase("ConnectTrailerAction"); // There is no trailer, and the motorway has no signals.
        QCOMPARE(refused,
                 (std::set<std::string>{"TrafficSignalControllerAction", "TrafficSignalStateAction"}));
        QCOMPARE(draft.faults(), "");
        QCOMPARE(draft.root().descendants("Act").size(), 1U);
        QCOMPARE(draft.root().descendants("Maneuver").size(), 2U);
        QVERIFY(draft.root().descendants("Event").size() >= 23);
    }

    void everyConditionCanBeAddedAndRemoved_data() { addVersions(); }

    void everyConditionCanBeAddedAndRemoved()
    {
        QFETCH(const int, version);
        Draft draft(version);
        draft.add("Stop", 1s);
        draft.add("Left", 2s);
        std::set<std::string_view> refused;
        for (const bool areByEntity : {true, false}) {
            for (const std::string_view kind : conditionKinds(version, areByEntity)) {
                const Element event = draft.last("Event");
                const auto add = [&] {
                    draft.edit(areByEntity
                                   ? addCondition(draft.proposerAt(2s),
                                                  event.child("StartTrigger").firstChild(), kind)
                                   : addConditionGroup(draft.proposerAt(2s), event, "StartTrigger", kind));
                };
                if (refusalOf(add) != "accepted")
                    refused.insert(kind);
            }
        }
        QCOMPARE(refused,
                 (std::set<std::string_view>{"TrafficSignalCondition", "TrafficSignalControllerCondition"}));
        QCOMPARE(draft.faults(), "");
        for (auto left = draft.last("Event").descendants("Condition").size(); left > 0; --left)
            draft.edit(removeCondition(draft.last("Event").descendants("Condition").front(), version));
        draft.edit(removeCondition(draft.last("Condition"), version));
        QCOMPARE(draft.faults(), "");
        QVERIFY(!draft.project.scenario->hasStopTrigger());
        QVERIFY(draft.span().value().begin <= 10ms);
    }

    void aNewConditionComesTrueWhenTheOldOneDid()
    {
        for (const char *kind :
             {"RelativeDistanceCondition", "DistanceCondition", "SimulationTimeCondition"}) {
            Draft draft(3);
            draft.add("LaneChangeAction", 5s);
            draft.edit(changeCondition(draft.proposerAt(5s),
                                       draft.last("Event").descendants("Condition").front(), kind));
            COMPARE_NEAR(toSeconds(draft.span().value().begin), 5.0, 0.2);
        }
    }

    void retimingMovesTheClockOrTheDelay()
    {
        Draft draft(3);
        draft.add("Right", 2s);
        draft.edit(retimeEvent(draft.project, draft.last("Action"), 2s, 4500ms));
        QCOMPARE(draft.span().value().begin, 4500ms);

        draft.edit(changeCondition(draft.proposerAt(5s), draft.last("Event").descendants("Condition").front(),
                                   "RelativeDistanceCondition"));
        const Time met = draft.span().value().begin;
        QCOMPARE(refusalOf([&] { draft.edit(retimeEvent(draft.project, draft.last("Action"), met, 1s)); }),
                 "edit.no-earlier");
        draft.edit(retimeEvent(draft.project, draft.last("Action"), met, met + 2s));
        QCOMPARE(draft.span().value().begin, met + 2s);
        draft.edit(retimeEvent(draft.project, draft.last("Action"), met + 2s, 0s));
        QCOMPARE(draft.span().value().begin, met);

        draft.edit(removeCondition(draft.last("Event").descendants("Condition").front(), 3));
        draft.edit(retimeEvent(draft.project, draft.last("Action"), 0s, 3s));
        QCOMPARE(draft.span().value().begin, 3s);
    }

    void stretchingKeepsTheWayInWhichADurationIsGiven()
    {
        for (const char *key : {"SpeedAction", "Stop", "Right", "LaneOffsetAction"}) {
            Draft draft(3);
            draft.add(key, 1s);
            QVERIFY(hasDuration(draft.last("Action")));
            const ActionSpan before = draft.span().value();
            draft.edit(stretch(draft.last("Action"), before.end - before.begin, 7s));
            COMPARE_NEAR(toSeconds(draft.span().value().end), 8.0, 0.05);
        }
        Draft draft(3);
        draft.add("TeleportAction", 1s);
        QVERIFY(!hasDuration(draft.last("Action")));
    }

    void anEventKeepsOutOfWhatWouldHinderIt()
    {
        Draft draft(3);
        draft.add("Stop", 1s);
        draft.edit(setText(draft.last("Event"), "priority", "override"));
        draft.add("Right", 2s);
        QCOMPARE(draft.last("ManeuverGroup").children("Maneuver").size(), 2U);
        draft.edit(addConditionGroup(draft.proposerAt(3s), draft.last("Act"), "StopTrigger",
                                     "SimulationTimeCondition"));
        draft.add("SpeedAction", 6s);
        QCOMPARE(draft.last("Story").children("Act").size(), 2U);
        QCOMPARE(draft.span().value().begin, 6s);
    }

    void everyKindOfPositionMovesAsItself()
    {
        const std::vector<xml::NewElement> kinds{
            {"WorldPosition", {{"x", "0"}, {"y", "0"}}},
            {"LanePosition", {{"roadId", "1"}, {"laneId", "-3"}, {"s", "5"}}},
            {"RoadPosition", {{"roadId", "1"}, {"s", "5"}, {"t", "-5"}}},
            {"RelativeWorldPosition", {{"entityRef", "Ego"}, {"dx", "0"}, {"dy", "0"}}},
            {"RelativeObjectPosition", {{"entityRef", "Ego"}, {"dx", "0"}, {"dy", "0"}}},
            {"RelativeRoadPosition", {{"entityRef", "Ego"}, {"ds", "0"}, {"dt", "0"}}},
            {"RelativeLanePosition", {{"entityRef", "Ego"}, {"dLane", "0"}, {"ds", "0"}}}};
        for (const xml::NewElement &kind : kinds) {
            Draft draft(3);
            draft.add("TeleportAction", 1s);
            Change change;
            change.add(draft.root(), xml::replaceElement(draft.last("Position").firstChild(), kind));
            draft.edit(change);
            const World world = worldAt(draft.project, simulate(draft.project, 1), 500ms);
            const Vec3 point = draft.project.network->toWorld({RoadId(0), -5, 140.0, 0.4}).value().position;
            draft.edit(movePositionTo(draft.project, world, draft.last("Position"), point, false));
            QCOMPARE(draft.last("Position").firstChild().name(), kind.name);
            COMPARE_NEAR((whereIs(draft.project, world, draft.last("Position")).value().pose.position - point)
                             .xy()
                             .length(),
                         0.0, 0.05);
        }
    }
};

static const bool isRegistered = registered<StoryEditingTest>();

} // namespace twinlane::test

#include "StoryEditingTest.moc"
