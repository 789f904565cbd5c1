#include "app/cli/Loading.h"
#include "core/project/ReadSurvey.h"
#include "core/twin/Intake.h"
#include "core/twin/Report.h"

namespace twinlane::cli {

namespace {

/// Adds the tables that the options name.
void addTables(twin::Survey &survey, const AlignOptions &options, const twin::Frames &frames,
               const twin::Vicinity &vicinity)
{
    if (!options.survey.empty()) {
        twin::Sheet sheet = twin::readSheet(readFile(options.survey), options.survey);
        const std::string system = options.system.empty() ? sheet.system : options.system;
        if (system.empty())
            throw Refusal(
                Message("usage.crs", "the file does not state its coordinate system; give it with --crs"),
                {options.survey});
        twin::settleAxes(sheet, system, vicinity);
        survey.sets.push_back(twin::pointsOf(sheet, {system, options.heightOffset}));
        survey.problems.add(sheet.problems);
    }
    if (!options.marks.empty()) {
        const twin::Sheet sheet = twin::readSheet(readFile(options.marks), options.marks);
        std::ranges::move(twin::marksOf(sheet, {sheet.system}, frames, vicinity, survey.problems),
                          std::back_inserter(survey.marks));
        survey.problems.add(sheet.problems);
    }
    if (!options.distances.empty()) {
        const twin::Sheet sheet = twin::readSheet(readFile(options.distances), options.distances);
        std::ranges::move(twin::tapesOf(sheet), std::back_inserter(survey.tapes));
        survey.problems.add(sheet.problems);
    }
}

void setCriteria(twin::Criteria &criteria, const AlignOptions &options)
{
    criteria.positionTolerance = options.tolerance.value_or(criteria.positionTolerance);
    criteria.heightTolerance =
        options.heightTolerance.value_or(options.tolerance.value_or(criteria.heightTolerance));
    criteria.distanceTolerance =
        options.distanceTolerance.value_or(options.tolerance.value_or(criteria.distanceTolerance));
    if (!options.fit.empty())
        criteria.fit = options.fit == "rigid" ? twin::FitKind::Rigid : twin::FitKind::Similarity;
    if (options.isTapeLevel)
        criteria.tape = twin::TapeKind::Level;
}

/// For points that are far from the map, names a system in which they would not be.
void suggestSystem(twin::Analysis &analysis, const twin::Vicinity &vicinity)
{
    const bool areAllFar = std::ranges::none_of(
        analysis.points, [](const twin::PointResult &point) { return point.place.has_value(); });
    if (!areAllFar || (!analysis.problems.find("twin.far") && !analysis.problems.find("twin.out-of-range")))
        return;
    const twin::Point &first = analysis.points.front().point;
    if (const std::string guess = vicinity.guessSystem(first.at); !guess.empty())
        analysis.problems.warning(Message("usage.crs-guess", "with --crs %1 it would lie on the map"),
                                  first.source.where, {guess});
}

} // namespace

ExitStatus align(const AlignOptions &options)
{
    const Project project = load(options.file, {});
    print(project.roadProblems);
    if (project.roadProblems.count(Severity::Blocking) > 0)
        return ExitStatus::Unusable;
    if (!surveyElement(project) && options.survey.empty() && options.distances.empty())
        throw Refusal(Message("usage.no-survey", "it holds no survey; name one with --survey"),
                      {options.file});

    const twin::Frames frames = framesOf(project);
    const twin::Vicinity vicinity(*project.network, frames);
    twin::Survey survey = readSurvey(surveyElement(project));
    addTables(survey, options, frames, vicinity);
    setCriteria(survey.criteria, options);
    twin::Analysis analysis = twin::analyse(survey, *project.network, frames);
    suggestSystem(analysis, vicinity);

    const bool isUnusable =
        analysis.problems.count(Severity::Blocking) + analysis.problems.count(Severity::Error) > 0;
    if (!isUnusable && !options.fit.empty() && !analysis.fit) {
        Problem fault = twin::tooFewPairs(analysis.pairs().size(), survey.marks.empty()
                                                                       ? SourceLocation{options.file}
                                                                       : survey.marks.front().source.where);
        fault.severity = Severity::Error;
        throw Refusal(fault);
    }
    print(analysis.problems);
    if (isUnusable)
        return ExitStatus::Unusable;
    if (!options.report.empty())
        writeFile(options.report, twin::reportHtml(survey, analysis, *project.network, frames));
    if (!options.csv.empty())
        writeFile(options.csv, twin::reportCsv(analysis));
    if (options.json || (options.report != "-" && options.csv != "-"))
        writeFile("-", options.json ? twin::reportJson(analysis) : twin::reportText(analysis));
    return analysis.passes() ? ExitStatus::Success : ExitStatus::FoundErrors;
}

} // namespace twinlane::cli
