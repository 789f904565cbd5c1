#include "app/cli/Loading.h"
#include "core/base/Text.h"
#include "core/report/EventWriter.h"
#include "core/report/Json.h"
#include "core/report/TraceWriter.h"
#include "core/sim/Simulation.h"

#include <iostream>
#include <thread>

namespace twinlane::cli {

namespace {

/// How long a run waits for a stop trigger when it is given no end.
constexpr std::chrono::hours patience(1);

/// The files of a run. All are opened first, so that a bad path fails before the work is done.
class Outputs
{
public:
    Outputs(const RunOptions &options, Time step)
    {
        if (!options.trace.empty())
            m_trace.emplace(options.trace, options.traceEvery ? fromSeconds(*options.traceEvery) : step);
        if (!options.events.empty())
            m_events.emplace(options.events);
        if (!options.summary.empty())
            m_summary.emplace(options.summary);
    }

    void writeLatestChunk(const History &history)
    {
        if (m_trace)
            m_trace->catchUp(history);
        if (m_events)
            m_events->write(*history.chunks().back(), history);
    }

    void commit(const History &history)
    {
        if (m_trace)
            m_trace->commit();
        if (m_events)
            m_events->commit();
        if (m_summary) {
            m_summary->write(summaryJson(history));
            m_summary->commit();
        }
    }

private:
    std::optional<TraceWriter> m_trace;
    std::optional<EventWriter> m_events;
    std::optional<AtomicFile> m_summary;
};

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

History simulate(const RunInputs &inputs, std::optional<double> pace, Outputs &outputs)
{
    const auto started = std::chrono::steady_clock::now();
    Simulation simulation(inputs);
    History history(inputs);
    while (!simulation.isFinished()) {
        simulation.run(pace ? 1 : simulation.stepsPerChunk(), history);
        outputs.writeLatestChunk(history);
        history.forgetBefore(history.end());
        if (pace)
            std::this_thread::sleep_until(started + fromSeconds(toSeconds(history.end()) / *pace));
    }
    return history;
}

} // namespace

ExitStatus run(const RunOptions &options)
{
    Project project = load(options.file, options.input);
    print(project.problems);
    if (project.problems.count(Severity::Blocking) > 0)
        return ExitStatus::Unusable;
    RunSettings &settings = project.settings;
    settings.step = options.step ? fromSeconds(*options.step) : settings.step;
    settings.until = options.until ? fromSeconds(*options.until) : settings.until;
    settings.seed = options.seed.value_or(settings.seed);
    project.traffic.vehicles = options.vehicles.value_or(project.traffic.vehicles);
    project.traffic.pedestrians = options.pedestrians.value_or(project.traffic.pedestrians);

    const double loaded = cpuSeconds();
    Outputs outputs(options, settings.step);
    const History history = simulate(project.runInputs(patience), options.pace, outputs);
    outputs.commit(history);

    Problems problems = history.outcome()->problems;
    if (!settings.until && history.outcome()->reason == StopReason::TimeLimit) {
        problems.warning(
            Message("run.time-limit",
                    "no stop trigger fired, so the run ended after %1 s; --until sets another end"),
            {options.file}, {formatRounded(toSeconds(history.end()), 3)});
    }
    print(problems);
    if (options.profile)
        std::cerr << "CPU time: loading " << formatFixed(loaded, 3) << " s, running "
                  << formatFixed(cpuSeconds() - loaded, 3) << " s\n";
    return ExitStatus::Success;
}

} // namespace twinlane::cli
