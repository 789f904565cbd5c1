#include "core/roadcheck/Checks.h"
#include "core/roadcheck/Repairs.h"
#include "core/roadwork/Reshaping.h"
#include "tests/support/Roadworks.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

namespace {

Problems problemsOf(const Project &project)
{
    Problems problems = project.roadProblems;
    problems.add(roadcheck::checkRoads(project.documents.root(project.roadFile), *project.network));
    return problems;
}

/// A street in two linked halves, "1" and "2".
std::string twoHalves()
{
    return mapTextOf(worked(drawn(emptyRoads(), sketchOf({{0, 0}, {200, 0}})),
                            [](roadwork::Draft &draft) { split(draft, "1", 100); }));
}

std::string withFirstReplaced(std::string text, const std::string &from, const std::string &to,
                              const std::string &after)
{
    return text.replace(text.find(from, text.find(after)), from.size(), to);
}

} // namespace

class RoadCheckTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDefectIsFoundAtItsPlaceAndRepaired_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("map");
        const auto add = [](const char *code, const std::string &map, const std::string &from,
                            const std::string &to, const std::string &after = "") {
            QTest::newRow(code) << code << QString::fromStdString(withFirstReplaced(map, from, to, after));
        };
        const std::string halves = twoHalves();
        const std::string bend = mapTextOf(drawn(emptyRoads(), sketchOf({{0, 0}, {100, 0}, {100, 100}})));
        const std::string crossing = mapTextOf(drawnCrossing());
        add("check.wrong-end", halves, R"(contactPoint="start")", R"(contactPoint="end")");
        add("check.link-gap", halves, R"(x="100" y="0")", R"(x="101" y="0.5")");
        add("check.link-kink", halves, R"(hdg="0")", R"(hdg="0.1")", R"(x="100")");
        add("check.link-not-returned", halves,
            R"(<predecessor elementType="road" elementId="1" contactPoint="end"/>)", "");
        add("check.link-to-no-lane", halves, R"(<successor id="-1"/>)", R"(<successor id="-7"/>)");
        add("check.lane-link-not-returned", halves, R"(<predecessor id="-1"/>)", "");
        add("check.lane-gap", halves, R"(a="3.5")", R"(a="3.9")");
        add("check.gap", bend, R"(y="0")", R"(y="0.3")");
        add("check.contact-point", crossing, R"(contactPoint="start")", R"(contactPoint="end")", "<junction");
        add("check.against-traffic", crossing, R"(<laneLink from="-1" to="-1"/>)",
            R"(<laneLink from="-1" to="-1"/><laneLink from="1" to="-1"/>)");
        add("road.absent-road", halves, "<link>",
            R"(<link><predecessor elementType="road" elementId="9" contactPoint="end"/>)");
    }

    void aDefectIsFoundAtItsPlaceAndRepaired()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, map);
        const Project project = projectOfMap(map.toStdString());
        const Problems problems = problemsOf(project);
        const Problem *found = problems.find(code.toStdString());
        QVERIFY2(found, qPrintable(mapFaultsOf(project, Severity::Warning)));
        QVERIFY(found->place && found->where.line > 0 && roadcheck::canRepair(*found));
        QCOMPARE(
            mapFaultsOf(worked(project, [&](roadwork::Draft &draft) { roadcheck::repair(draft, *found); }),
                        Severity::Warning),
            QString());
    }

    void aRefusedRepairAmongManyLeavesOnlyARemark()
    {
        Project project = emptyRoads();
        for (int i = 0; i < 9; ++i)
            project = drawn(project, sketchOf({{0, 50.0 * i}, {100, 50.0 * i}}));
        const QString link =
            R"(<link><predecessor elementType="road" elementId="99" contactPoint="end"/></link>)";
        project = projectOfMap(QString::fromStdString(mapTextOf(project))
                                   .replace("<planView>", link + "<planView>")
                                   .toStdString());
        std::vector<Problem> problems = project.roadProblems.list();
        QCOMPARE(problems.size(), 9U);
        Problem hopeless = problems.front();
        hopeless.arguments.front() = "nowhere";
        problems.insert(problems.begin() + 5, hopeless);
        const Project repaired = worked(project, [&](roadwork::Draft &draft) {
            roadcheck::repairAll(draft, problems, [](double share) { QVERIFY(share >= 0.0 && share < 1.0); });
            QCOMPARE(draft.remarks.list().size(), 1U);
        });
        QVERIFY(repaired.roadProblems.list().empty());
        QCOMPARE(repaired.network->roads().size(), 9U);
    }

    void aLaneThatNoTurnLeadsToCannotBeReached()
    {
        const Project project =
            drawn(drawn(emptyRoads(), sketchOf({{-100, 0}, {0, 0}}, roadwork::Preset::OneWay)),
                  sketchOf({{0, 0}, {100, 0}}));
        QVERIFY(problemsOf(project).find("check.dead-end"));
        const Project other =
            drawn(drawn(emptyRoads(), sketchOf({{0, 0}, {-100, 0}}, roadwork::Preset::OneWay)),
                  sketchOf({{0, 0}, {100, 0}}));
        QVERIFY(problemsOf(other).find("check.unreachable"));
    }

    void asamsExamplesAreMendedWhereTheirErrorsAreMechanical()
    {
        if (corpus("roads").empty())
            QSKIP("It needs the corpus.");
        for (const std::string name :
             {"geometry_order", "junction_contact_point", "junction_lane_direction", "junction_needed",
              "lane_link_missing_lane", "lane_link_wrong_id", "length_arclength", "length_normalized",
              "road_link_gap", "road_link_wrong_end", "zero_width_linked"}) {
            Project project = loadProject(corpus("roads/defects/" + name + ".invalid.xodr"));
            QVERIFY(problemsOf(project).count(Severity::Error) > 0);
            for (int round = 0; round < 12; ++round) {
                const Problems problems = problemsOf(project);
                const auto next = std::ranges::find_if(problems.list(), [](const Problem &each) {
                    return each.severity == Severity::Error && roadcheck::canRepair(each);
                });
                if (next != problems.list().end())
                    project =
                        worked(project, [&](roadwork::Draft &draft) { roadcheck::repair(draft, *next); });
            }
            QVERIFY2(problemsOf(project).count(Severity::Error) == 0, qPrintable(mapFaultsOf(project)));
        }
    }
};

static const bool isRegistered = registered<RoadCheckTest>();

} // namespace twinlane::test

#include "RoadCheckTest.moc"
