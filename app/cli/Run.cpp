#include "app/cli/Loading.h"
#include "app/cli/Reports.h"
#include "core/archive/Recordings.h"
#include "core/base/Text.h"
#include "core/profiles/Profiles.h"
#include "core/recording/RecordingWriter.h"
#include "core/report/OpenPassOutput.h"
#include "core/report/ProfileTable.h"
#include "core/sim/Simulation.h"

#include <future>
#include <iostream>
#include <thread>

namespace twinlane::cli {

namespace {

/// How long a run waits for a stop trigger when it is given no end.
constexpr std::chrono::hours patience(1);

Sources sourcesOf(const Project &project, const InputOptions &options)
{
    Sources sources = sourcesOf(project);
    sources.parameters = loadOptionsOf(options).parameters;
    sources.searchPaths = options.searchPaths;
    return sources;
}

/// The files of a run. With a second thread, each chunk is written while the next is simulated.
class Outputs
{
public:
    Outputs(const RunOptions &options, const Project &project, const RunInputs &inputs)
        : m_reports(options.reports, inputs.step),
          m_hasReports(!(options.reports.trace + options.reports.events + options.reports.summary
                         + options.openPassOutput)
                            .empty()),
          m_hasOwnThread(options.threads > 1)
    {
        // It is opened last, because that is the end of an older recording of the same name.
        if (!options.record.empty())
            m_recording.emplace(options.record, inputs, sourcesOf(project, options.input));
    }

    void writeLatestChunk(const History &history)
    {
        const auto write = [this, history] {
            record([&](RecordingWriter &writer) { writer.write(*history.chunks().back()); });
            m_reports.writeLatestChunk(history);
        };
        awaitWriting();
        if (m_hasOwnThread)
            m_writing = std::async(std::launch::async, write);
        else
            write();
    }

    /// Returns false if the recording was stopped.
    bool commit(const History &history)
    {
        awaitWriting();
        record([&](RecordingWriter &writer) { writer.finish(*history.outcome()); });
        m_reports.commit(history);
        return !m_hasStoppedRecording;
    }

private:
    /// A full disk ends the recording. The run goes on if it has other outputs, which may be elsewhere.
    void record(const std::function<void(RecordingWriter &)> &write)
    {
        try {
            if (m_recording)
                write(*m_recording);
        } catch (const Refusal &refusal) {
            if (!m_hasReports)
                throw;
            std::cerr << refusal.what() << '\n';
            m_recording.reset();
            m_hasStoppedRecording = true;
        }
    }

    /// Throws what the writing threw.
    void awaitWriting()
    {
        if (m_writing.valid())
            m_writing.get();
    }

    Reports m_reports;
    std::optional<RecordingWriter> m_recording;
    bool m_hasStoppedRecording = false;
    bool m_hasReports;
    bool m_hasOwnThread;
    std::future<void> m_writing; ///< The last member, so that it is waited for before the files close.
};

/// Prints each of a growing list of problems once.
class ProblemPrinter
{
public:
    void printNew(const Problems &problems)
    {
        for (const Problem &problem : problems.list()) {
            if (const auto [line, isNew] = m_printed.insert(problem.toString() + '\n'); isNew)
                std::cerr << *line;
        }
    }

private:
    std::set<std::string> m_printed;
};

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
        simulation.run(steps, history, {.profiler = profiler});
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
    if (!settings.until && ranOutOfTime) {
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
    if (!options.record.empty())
        refuseClash(options.reports, options.record);
    Project project = load(options.file, options.input);
    ProblemPrinter printer;
    printer.printNew(project.problems);
    if (project.problems.count(Severity::Blocking) > 0)
        return ExitStatus::Unusable;
    RunSettings &settings = project.settings;
    settings.step = options.step ? fromSeconds(*options.step) : settings.step;
    settings.until = options.until ? fromSeconds(*options.until) : settings.until;
    settings.seed = options.seed.value_or(settings.seed);
    project.traffic.vehicles = options.vehicles.value_or(project.traffic.vehicles);
    project.traffic.pedestrians = options.pedestrians.value_or(project.traffic.pedestrians);

    RunInputs inputs = project.runInputs(patience);
    inputs.keepsSignals = !options.record.empty();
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
        printer.printNew(problemsOf(history, options, settings));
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
