#include "core/authoring/Renaming.h"
#include "core/base/Text.h"
#include "core/study/Editing.h"
#include "core/study/Figures.h"
#include "core/study/Reports.h"
#include "core/study/Slurm.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"
#include "tests/support/TwoRoads.h"

#include <QXmlStreamReader>

#include <rapidcheck.h>

#include <fstream>

namespace twinlane::test {

namespace {

using namespace study;

std::string swept(const std::string &parameter, const std::string &inside)
{
    return "<DeterministicSingleParameterDistribution parameterName='" + parameter + "'>" + inside
           + "</DeterministicSingleParameterDistribution>";
}

std::string range(const std::string &parameter, const std::string &low, const std::string &high,
                  const std::string &step)
{
    return swept(parameter, "<DistributionRange stepWidth='" + step + "'><Range lowerLimit='" + low
                                + "' upperLimit='" + high + "'/></DistributionRange>");
}

std::string sweep(const std::string &factors)
{
    return "<Deterministic>" + factors + "</Deterministic>";
}

std::string drawn(const std::string &parameter, const std::string &inside, int runs = 4000)
{
    return "<Stochastic numberOfTestRuns='" + std::to_string(runs)
           + "'><StochasticDistribution parameterName='" + parameter + "'>" + inside
           + "</StochasticDistribution></Stochastic>";
}

/// A drives at Speed towards B, which stands with Gap between them, for 5 s. So they collide if 5 Speed
/// exceeds Gap.
Project projectWith(const std::string &inside, const std::string &attributes = "until='5'")
{
    Sample sample;
    sample.parameters = "<ParameterDeclaration name='Speed' parameterType='double' "
                        "value='10'><ConstraintGroup><ValueConstraint rule='lessThan' "
                        "value='50'/></ConstraintGroup></ParameterDeclaration>"
                        "<ParameterDeclaration name='Gap' parameterType='double' "
                        "value='60'/><ParameterDeclaration name='Count' parameterType='int' value='1'/>"
                        "<ParameterDeclaration name='Word' parameterType='string' value='a'/>";
    sample.declarations = "<VariableDeclarations><VariableDeclaration name='Note' variableType='string' "
                          "value='$Word'/></VariableDeclarations>";
    sample.init =
        startOf("A", lanePosition(-1, 10), 0, speedTo("$Speed"))
        + startOf("B", "<LanePosition roadId='1' laneId='${-$Count}' s='${14 + 600 / (600 / $Gap)}'/>", 0);
    const Project bare = sample.load();
    DocumentSet documents = bare.documents;
    const Path file = bare.mainFile.parent_path() / "study.twinlane";
    documents.put({"<Twinlane version='1'><Scenario file='" + bare.mainFile.filename().string()
                       + "'/>\n<Study " + attributes + ">\n" + inside + "</Study></Twinlane>",
                   file});
    return loadProject(file, std::move(documents));
}

Results resultsOf(const Plan &plan, int threads = 2)
{
    const Scratch scratch;
    Journal journal(plan, scratch / "out");
    journal.complete({}, threads, {});
    return journal.results();
}

std::vector<Trial> trialsOf(const Plan &plan)
{
    std::vector<Trial> trials;
    for (const auto &[run, result] : resultsOf(plan))
        trials.push_back({run, plan.caseOf(run), result});
    return trials;
}

Project edited(const Project &project, const authoring::Change &change)
{
    DocumentSet documents = project.documents;
    authoring::apply(change, documents);
    return loadProject(project.mainFile, std::move(documents));
}

double numberOf(const std::string &text)
{
    return parseFinite(text).value_or(std::nan(""));
}

/// The mean and the variance of the first column.
std::pair<double, double> momentsOf(const Plan &plan)
{
    double sum = 0.0;
    double squares = 0.0;
    for (std::uint64_t run = 0; run < plan.count(); ++run) {
        const double value = numberOf(plan.caseOf(run).values.front());
        sum += value;
        squares += value * value;
    }
    const auto count = static_cast<double>(plan.count());
    return {sum / count, squares / count - std::pow(sum / count, 2)};
}

} // namespace

class StudyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRangeHasEveryStepWhateverTheRounding()
    {
        QVERIFY(rc::check([] {
            const int low = *rc::gen::inRange(-5000, 5000);
            const int step = *rc::gen::inRange(1, 300);
            const int count = *rc::gen::inRange(1, 2000);
            const Factor factor{.low = low / 100.0,
                                .high = (low + step * (count - 1) + *rc::gen::inRange(0, step)) / 100.0,
                                .step = step / 100.0};
            RC_ASSERT(factor.size() == count);
            RC_ASSERT(factor.at(count - 1).front().value
                      == formatRounded((low + step * (count - 1)) / 100.0, 2));
        }));
    }

    void anyRunOfAHugeStudyIsKnownAtOnce()
    {
        const Plan plan(projectWith(
            sweep(range("Speed", "1", "1e6", "1") + range("Gap", "0.001", "1000", "0.001")), "seeds='3'"));
        QCOMPARE(plan.count(), 3'000'000'000'000);
        QCOMPARE(plan.caseOf(plan.count() - 2), (Case{{"1000000", "1000"}, 0, 2}));
    }

    void badStudiesAreReportedBeforeAnythingRuns()
    {
        const auto problemOf = [](const std::string &inside) {
            const Plan plan(projectWith(inside));
            return plan.isSound() ? "sound"
                                  : std::string(plan.problems().list().front().code()) + ':'
                                        + std::to_string(plan.problems().list().front().where.line);
        };
        QCOMPARE(problemOf(sweep(range("Sped", "1", "2", "1"))), "study.unknown-parameter:3");
        QCOMPARE(problemOf(sweep(range("Speed", "2", "1", "1"))), "study.empty-range:3");
        QCOMPARE(problemOf(sweep(range("Speed", "1", "2", "0"))), "study.step:3");
        QCOMPARE(problemOf(sweep(range("Speed", "1", "fast", "1"))), "study.number:3");
        QCOMPARE(problemOf(sweep(swept("Speed", "<DistributionSet/>"))), "study.no-values:3");
        QCOMPARE(problemOf(sweep(swept("Speed", "<UserDefinedDistribution type='x'/>"))),
                 "study.distribution:3");
        QCOMPARE(problemOf(sweep(range("Speed", "1", "2", "1") + range("Speed", "1", "2", "1"))),
                 "study.twice:3");
        QCOMPARE(problemOf(sweep(range("Speed", "0", "1e9", "1e-9"))), "study.too-many:2");
        QCOMPARE(problemOf("<Criterion measure='joy' rule='equalTo' value='1'/>"), "study.unknown-measure:3");
        QVERIFY(problemOf(sweep(range("Count", "1", "2", "0.5"))) != "sound");
        QCOMPARE(problemOf(sweep(range("Speed", "1", "1,000", "1"))), "study.number:3");
        QCOMPARE(problemOf("<Criteria/>"), "study.misplaced:3");
        QCOMPARE(problemOf(sweep("") + sweep("")), "study.misplaced:3");
        QCOMPARE(problemOf("<Arm name='a'><ParameterAssignment parameterRef='Speed' Value='1'/></Arm>"),
                 "study.no-value:3");
        QCOMPARE(problemOf(drawn("Speed", "<NormalDistribution expectedValue='30' variance='4'><Range "
                                          "lowerLimit='40' upperLimit='60'/></NormalDistribution>")),
                 "study.tail:3");
        QCOMPARE(problemOf(sweep(range("Speed", "1", "1.5", "0.5"))), "sound");
    }

    void drawsFollowTheirDistributions()
    {
        const std::string bounds = "<Range lowerLimit='2' upperLimit='8'/>";
        const std::vector<std::tuple<std::string, double, double>> expectations{
            {"<UniformDistribution>" + bounds + "</UniformDistribution>", 5, 3},
            {"<NormalDistribution expectedValue='5' variance='4'/>", 5, 4},
            {"<NormalDistribution expectedValue='5' variance='4'>" + bounds + "</NormalDistribution>", 5,
             2.206},
            {"<LogNormalDistribution expectedValue='5' variance='2'/>", 5, 2},
            {"<PoissonDistribution expectedValue='3'/>", 3, 3},
            {"<ProbabilityDistributionSet><Element value='0' weight='3'/><Element value='4' "
             "weight='1'/></ProbabilityDistributionSet>",
             1, 3},
            {"<Histogram><Bin weight='0'><Range lowerLimit='0' upperLimit='2'/></Bin><Bin weight='1'>"
                 + bounds + "</Bin></Histogram>",
             5, 3}};
        for (const auto &[distribution, mean, variance] : expectations) {
            const Plan plan(projectWith(drawn("Speed", distribution)));
            COMPARE_NEAR(momentsOf(plan).first, mean, 0.1);
            COMPARE_NEAR(momentsOf(plan).second, variance, 0.1 * variance);
            QCOMPARE(Plan(projectWith(drawn("Speed", distribution, 9))).caseOf(8), plan.caseOf(8));
        }
        QCOMPARE(Plan(projectWith(drawn("Count", std::get<0>(expectations.front()))))
                     .caseOf(0)
                     .values.front()
                     .size(),
                 1);
    }

    void runsAreMeasuredJudgedAndExcluded()
    {
        const Plan plan(
            projectWith(sweep(swept("Speed", "<DistributionSet><Element value='10'/><Element "
                                             "value='20'/><Element value='70'/></DistributionSet>"))
                        + "<Criterion measure='min_ttc' rule='greaterThan' value='0.5'/><Criterion "
                          "measure='variable:Note' rule='equalTo' value='a'/>"));
        Results results = resultsOf(plan);
        COMPARE_NEAR(results[0][Measure::MinTtc], 1.0, 0.01);
        QCOMPARE(verdictOf(plan, results[0]), Verdict::Pass);
        QCOMPARE(results[1][Measure::Collisions], 1.0);
        QCOMPARE(results[1][Measure::ImpactSpeed], 20.0);
        QCOMPARE(verdictOf(plan, results[1]), Verdict::Fail);
        QCOMPARE(verdictOf(plan, results[2]), Verdict::Excluded);
    }

    void oneFailingRunDoesNotEndTheRest()
    {
        const Plan plan(projectWith(sweep(range("Gap", "0", "60", "30"))));
        const Tally tally = talliesOf(plan, resultsOf(plan)).front();
        QCOMPARE(tally.counts, (std::array<std::uint64_t, 4>{1, 1, 1, 0}));
    }

    void aRunThatGoesRoundAnErrorDoesNotPass()
    {
        const Plan plan(projectWith(sweep(range("Count", "1", "9", "8"))));
        Results results = resultsOf(plan);
        QCOMPARE(verdictOf(plan, results[0]), Verdict::Pass);
        QCOMPARE(verdictOf(plan, results[1]), Verdict::Error);
    }

    void distributionsInOneCatalogFolderAreToldApart()
    {
        const Scratch scratch;
        const Path scenario = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        writeFile(scenario, replaced(readFile(scenario), "<CatalogLocations/>",
                                     "<CatalogLocations><VehicleCatalog><Directory "
                                     "path='.'/></VehicleCatalog></CatalogLocations>"));
        const auto pathOf = [&](const std::string &speed) {
            return scenario.parent_path() / (speed + ".xosc");
        };
        for (const std::string speed : {"80", "90"})
            writeFile(pathOf(speed),
                      "<OpenSCENARIO><ParameterValueDistribution><ScenarioFile filepath='cut-in.xosc'/>"
                          + sweep(range("EgoSpeedKph", speed, speed, "1"))
                          + "</ParameterValueDistribution></OpenSCENARIO>");
        const auto printsOf = [&](const std::string &speed) {
            DocumentSet documents;
            const Path around = projectAround(pathOf(speed), documents);
            return Plan(loadProject(around, documents)).fingerprints();
        };
        QVERIFY(printsOf("80") != printsOf("90") && !printsOf("80").contains("90.xosc"));
    }

    void plansShareResultsUntilAnInputChanges()
    {
        const Scratch scratch;
        const Path file = writeStudyOfTwoRoads(scratch);
        const Path other = scratch / "other.xodr";
        writeFile(other, readFile(scratch / "short.xodr"));
        const Plan whole(loadProject(file));
        const auto sketch = [&] { return Plan(loadProject(file), {}, Plan::OtherRoads::Unread); };
        QVERIFY(whole.project().documents.find(other) && !sketch().project().documents.find(other));

        writeFile(file, replaced(readFile(file), "value='0'", "value='1'"));
        QVERIFY(sketch().sharesResultsWith(whole) && whole.sharesResultsWith(sketch()));
        QCOMPARE(whole.withCriteriaOf(sketch()).criteria().front().value, "1");
        for (const auto &[changed, from, to] : {std::tuple(file, "until='2'", "until='3'"),
                                                {scratch / "two.xosc", "revMinor='2'", "revMinor='1'"},
                                                {scratch / "short.xodr", "1000", "999"}}) {
            const std::string original = readFile(changed);
            writeFile(changed, replaced(original, from, to));
            QVERIFY(!sketch().sharesResultsWith(whole));
            writeFile(changed, original);
            QVERIFY(sketch().sharesResultsWith(whole));
        }
        std::filesystem::last_write_time(other,
                                         std::filesystem::last_write_time(other) + std::chrono::hours(1));
        QVERIFY(!sketch().sharesResultsWith(whole));
    }

    void armsShareTheirSeeds()
    {
        const Path file = example("hidden-walker/hidden-walker.twinlane");
        DocumentSet documents;
        documents.put(
            {replaced(
                 readFile(file), "</Twinlane>",
                 "<Study seeds='3' until='8'><Arm name='with'/><Arm name='without'><ParameterAssignment "
                 "parameterRef='Vehicle/With emergency brake/AEB' value='false'/></Arm></Study></Twinlane>"),
             file});
        const Plan plan(loadProject(file, documents));
        QCOMPARE(plan.caseOf(4).seed, plan.caseOf(5).seed);
        Results results = resultsOf(plan);
        QVERIFY(results[0][Measure::Deceleration] > 5 && results[1][Measure::Deceleration] < 1);
        const std::vector<Tally> tallies = talliesOf(plan, results);
        QCOMPARE(tallies[0][Verdict::Pass], 3);
        QCOMPARE(tallies[1].worse, 3);
    }

    void ratesHaveWilsonsInterval()
    {
        COMPARE_NEAR(Rate::of(3, 10).low, 0.1078, 1e-4);
        COMPARE_NEAR(Rate::of(3, 10).high, 0.6032, 1e-4);
        COMPARE_NEAR(Rate::of(0, 100).high, 0.0370, 1e-4);
    }

    void theBoundaryIsNarrowedDown()
    {
        for (const std::string &study :
             {sweep(range("Speed", "5", "25", "5") + range("Gap", "42", "102", "30")),
              drawn("Speed",
                    "<UniformDistribution><Range lowerLimit='5' upperLimit='25'/></UniformDistribution>",
                    12)}) {
            const Plan plan(projectWith(study));
            std::vector<Crossing> boundary = crossingsOf(plan, trialsOf(plan), 0);
            QVERIFY(boundary.size() >= 3);
            narrow(plan, boundary, 9, 2, {});
            for (const Crossing &crossing : boundary)
                COMPARE_NEAR(numberOf(crossing.failing.values[0]),
                             (plan.columns().size() > 1 ? numberOf(crossing.failing.values[1]) : 60) / 5,
                             0.05);
        }
    }

    void aBrokenOffStudyResumesAndOneOfOtherInputsIsRefused()
    {
        const std::string factors = sweep(range("Speed", "1", "30", "1"));
        const Plan plan(projectWith(factors));
        const Scratch scratch;
        std::stop_source stop;
        Journal(plan, scratch / "out")
            .complete({}, 1, stop.get_token(), [&](std::uint64_t run, const Result &) {
                std::ignore = run == 9 && stop.request_stop();
            });
        std::ofstream(scratch / "out/journal/0-of-1.jsonl", std::ios::app) << "[10,0,\"\",[5.0,1";
        Journal(plan, scratch / "out").complete({1, 4}, 1, {});

        const Plan stricter(
            projectWith(factors + "<Criterion measure='min_ttc' rule='greaterThan' value='2'/>"));
        Journal resumed(stricter, scratch / "out");
        QCOMPARE(resumed.results().size(), 10 + 5);
        int made = 0;
        resumed.complete({}, 2, {}, [&](std::uint64_t, const Result &) { ++made; });
        QCOMPARE(made, 15);
        QVERIFY(Journal(plan, scratch / "out").results() == resultsOf(plan, 1));
        for (const Project &other :
             {projectWith(factors, "until='6'"), projectWith(sweep(range("Speed", "2", "31", "1")))})
            QCOMPARE(refusalOf([&] {
                         const Plan changed(other);
                         const Journal journal(changed, scratch / "out");
                     }),
                     "study.changed");
    }

    void usersTextStaysTextInEveryReport()
    {
        const Plan plan(projectWith(sweep(swept("Word", "<DistributionSet><Element value='=1+1'/><Element "
                                                        "value='&lt;script>&quot;,'/></DistributionSet>")
                                          + range("Speed", "-1", "20", "21"))));
        const Results results = resultsOf(plan);
        const Scratch scratch;
        writeCsv(scratch / "a.csv", plan, results);
        writeHtml(scratch / "a.html", plan, results);
        writeJUnit(scratch / "a.xml", plan, results);
        QVERIFY(QString::fromStdString(readFile(scratch / "a.csv")).contains("\n0,1,'=1+1,-1,pass,"));
        const QString html = QString::fromStdString(readFile(scratch / "a.html"));
        QVERIFY(html.contains("&lt;script&gt;") && !html.contains("<script") && !html.contains("http")
                && html.contains("<svg"));
        QXmlStreamReader junit(QByteArray::fromStdString(readFile(scratch / "a.xml")));
        int failures = 0;
        while (!junit.atEnd())
            failures +=
                junit.readNext() == QXmlStreamReader::StartElement && junit.name() == u"failure" ? 1 : 0;
        QVERIFY(!junit.hasError() && failures == 2);
        QCOMPARE(shellWord("a'$(b)"), R"('a'\''$(b)')");
    }

    void everyKindOfFactorIsWrittenAsAValidDistributionAndReadBack()
    {
        const Scratch scratch;
        const Path scenario = scratch.copyFolderOf(example("cut-in/cut-in.twinlane"));
        const Project bare = loadProject(scenario);
        const Project begun = edited(bare, addStudy(bare));
        for (int kind = 0; kind <= static_cast<int>(Factor::Kind::Histogram); ++kind) {
            if (kind == static_cast<int>(Factor::Kind::Table))
                continue;
            const Factor factor =
                converted(factorFor(*Plan(begun).knob("EgoSpeedKph")), static_cast<Factor::Kind>(kind));
            const Plan plan(edited(begun, putFactor(begun, 0, factor)));
            QVERIFY(plan.isSound());
            writeFile(scratch / "out/v.xosc",
                      distributionFileOf(plan, scratch / "out/v.xosc", "2027-01-01T00:00:00"));
            if (!corpus("schemas").empty())
                QCOMPARE(schemaErrors(scratch / "out/v.xosc", 3), "");
            DocumentSet documents;
            const Path around = projectAround(scratch / "out/v.xosc", documents);
            const Plan read(loadProject(around, documents));
            QCOMPARE(read.count(), plan.count());
            QCOMPARE(read.caseOf(2), plan.caseOf(2));
        }
    }

    void aRenamedParameterStaysVaried()
    {
        const Project project = projectWith(sweep(range("Speed", "1", "3", "1")));
        const Plan plan(edited(
            project,
            authoring::rename(
                project,
                project.documents.root(project.scenarioFile).child("ParameterDeclarations").firstChild(),
                "Pace")));
        QVERIFY(plan.isSound() && plan.columns() == std::vector<std::string>{"Pace"});
    }

    void aVariationFileOfEachNcapFamilyRunsThrough()
    {
        if (corpus("scenarios/ncap").empty())
            QSKIP("TWINLANE_CORPUS is not set.");
        std::map<Path, Path> byScenario;
        for (const auto &entry : std::filesystem::recursive_directory_iterator(corpus("scenarios/ncap"))) {
            if (entry.path().extension() == ".xosc"
                && entry.path().string().find("/Variations/") != std::string::npos)
                byScenario[resolveReference(entry.path(), xml::Document::load(entry.path())
                                                              .root()
                                                              .descendants("ScenarioFile")
                                                              .front()
                                                              .value("filepath"))] = entry.path();
        }
        QVERIFY(byScenario.size() > 10);
        for (const auto &[scenario, file] : byScenario) {
            DocumentSet documents;
            const Path around = projectAround(file, documents);
            const Plan plan(loadProject(around, documents), fromSeconds(30));
            QVERIFY2(plan.isSound(), file.c_str());
            const Tally tally = talliesOf(plan, resultsOf(plan)).front();
            QVERIFY2(tally.judged() > 0 && tally[Verdict::Error] == 0, file.c_str());
        }
    }
};

static const bool isRegistered = registered<StudyTest>();

} // namespace twinlane::test

#include "StudyTest.moc"
