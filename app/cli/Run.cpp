#include "app/cli/Running.h"
#include "core/base/Text.h"
#include "core/profiles/Profiles.h"
#include "core/recording/RecordingReader.h"
#include "core/report/OpenPassOutput.h"
#include "core/report/ProfileTable.h"
#include "core/sim/Simulation.h"

#include <iostream>
#include <thread>

namespace twinlane::cli {

namespace {

/// How long a run waits for a stop trigger when it is given no end.
constexpr std::chrono::hours patience(1);

/// Whoever asks for only the beginning of a run need not hear what was still to come.
Problems withoutOmissions(const Problems &problems)
{
    Problems kept;
    for (const Problem &problem : problems.list()) {
        const std::string_view code = problem.message.code;
        if (code != "story.never-fired" && code != "story.act-never-started")
            kept.add(problem);
    }
    return kept;
}

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// A paced run hands out its results promptly. But each chunk copies every trail, which is too much for each
/// step.
std::size_t pacedSteps(const RunInputs &inputs)
{
    const Time span = inputs.traffic->isOn() ? std::chrono::seconds(1) : Time();
    return std::max<std::size_t>(static_cast<std::size_t>(span / inputs.step), 1);
}

History simulate(const RunInputs &inputs, const RunOptions &options, Outputs &outputs,
                 ProblemPrinter &printer, Profiler *profiler)
{
    const std::optional<double> pace = options.pace;
    Simulation simulation(inputs);
    printer.printNew(simulation.outcome().problems); // Those of Init, and of filling the streets.
    charge(profiler, Stage::Setup);
    const std::size_t steps = pace ? pacedSteps(inputs) : simulation.stepsPerChunk();
    const auto started = std::chrono::steady_clock::now();
    History history(inputs);
    while (!simulation.isFinished()) {
        simulation.run(steps, history, {.profiler = profiler, .threads = options.threads});
        outputs.writeLatestChunk(history);
        if (options.openPassOutput.empty())
            history.forgetBefore(history.end()); // Its columns are known only in the end.
        charge(profiler, Stage::Output);
        if (pace)
            std::this_thread::sleep_until(started + fromSeconds(toSeconds(history.end()) / *pace));
        if (pace && profiler)
            profiler->resume();
    }
    return history;
}

/// The run also takes the recording's step, seed and end, unless the options give others.
void takeFeed(const RunOptions &options, RunInputs &inputs, ProblemPrinter &printer)
{
    RecordingReader reader(options.feed);
    const auto feed = std::make_shared<std::vector<ExternalInput>>();
    History history(reader.inputs());
    while (!history.outcome()) {
        reader.readChunk(history);
        for (ExternalInput input : history.chunks().back()->inputs) {
            const std::string &name = history.scenario()[input.agent].name;
            input.agent = inputs.scenario->findEntity(name);
            if (!input.agent)
                throw Refusal(
                    Message("run.feed-entity",
                            "the recording has inputs for '%1', which is no entity of the scenario"),
                    {options.feed}, {name});
            feed->push_back(input);
        }
        history.forgetBefore(history.end());
    }
    if (const std::optional<Problem> &loss = reader.loss())
        printer.printNew(*loss);
    inputs.feed = feed;
    inputs.step = options.step ? inputs.step : reader.inputs().step;
    inputs.seed = options.seed.value_or(reader.inputs().seed);
    inputs.until = options.until ? inputs.until : history.end();
}

/// Of several runs, each has its number before the extension of its files.
RunOptions numbered(RunOptions options, int run)
{
    for (std::string *name :
         {&options.reports.trace, &options.reports.events, &options.reports.summary, &options.record}) {
        if (Path path = *name; !path.empty() && path != "-")
            *name = path.replace_filename(path.stem().string() + '-' + std::to_string(run)
                                          + path.extension().string())
                        .string();
    }
    return options;
}

Problems problemsOf(const History &history, const RunOptions &options, const RunSettings &settings)
{
    Problems problems = history.outcome()->problems;
    const bool ranOutOfTime = history.outcome()->reason == StopReason::TimeLimit;
    if (options.until && ranOutOfTime)
        problems = withoutOmissions(problems);
    if (!settings.until && options.feed.empty() && ranOutOfTime) {
        problems.warning(
            Message("run.time-limit",
                    "no stop trigger fired, so the run ended after %1 s; --until sets another end"),
            {options.file}, {formatRounded(toSeconds(history.end()), 3)});
    }
    return problems;
}

} // namespace

ExitStatus run(const RunOptions &options)
{
    ProblemPrinter printer;
    const Project project = loadForRun(options, printer);
    if (project.problems.count(Severity::Blocking) > 0)
        return ExitStatus::Unusable;
    RunInputs inputs = project.runInputs(patience);
    inputs.keepsSignals = !options.record.empty();
    if (!options.feed.empty())
        takeFeed(options, inputs, printer);
    if (inputs.traffic->isOn())
        std::ignore = inputs.streets->get(); // Surveying the streets counts as loading.
    const double loaded = cpuSeconds();

    OpenPassOutput openPass(options.openPassOutput, project.roadFile);
    const int runs = options.runs.value_or(
        project.profiles && project.profiles->experiment ? project.profiles->experiment->runs : 1);
    Profiler profiler;
    bool isWhole = true;
    for (int run = 0; run < runs; ++run, ++inputs.seed) {
        Outputs outputs(runs > 1 ? numbered(options, run) : options, project, inputs);
        const History history =
            simulate(inputs, options, outputs, printer, options.profile ? &profiler : nullptr);
        isWhole &= outputs.commit(history);
        if (!options.openPassOutput.empty())
            openPass.add(history);
        printer.printNew(problemsOf(history, options, project.settings));
        profiler.charge(Stage::Output);
    }
    if (!options.openPassOutput.empty())
        openPass.commit();
    if (options.profile)
        std::cerr << "CPU time: loading " << formatFixed(loaded, 3) << " s, running "
                  << formatFixed(cpuSeconds() - loaded, 3) << " s\n"
                  << profileTable(profiler);
    return isWhole ? ExitStatus::Success : ExitStatus::Unusable;
}

} // namespace twinlane::cli
