#include "app/cli/Running.h"

#include "app/cli/Loading.h"
#include "core/archive/Recordings.h"

#include <iostream>

namespace twinlane::cli {

void ProblemPrinter::printNew(const Problem &problem)
{
    if (const auto [line, isNew] = m_printed.insert(problem.toString() + '\n'); isNew)
        std::cerr << *line;
}

void ProblemPrinter::printNew(const Problems &problems)
{
    for (const Problem &problem : problems.list())
        printNew(problem);
}

Project loadForRun(const RunOptions &options, ProblemPrinter &printer)
{
    for (const std::string &recording : {options.record, options.feed}) {
        if (!recording.empty())
            refuseClash(options.reports, recording);
    }
    Project project = load(options.file, options.input);
    printer.printNew(project.problems);
    RunSettings &settings = project.settings;
    settings.step = options.step ? fromSeconds(*options.step) : settings.step;
    settings.until = options.until ? fromSeconds(*options.until) : settings.until;
    settings.seed = options.seed.value_or(settings.seed);
    project.traffic.vehicles = options.vehicles.value_or(project.traffic.vehicles);
    project.traffic.pedestrians = options.pedestrians.value_or(project.traffic.pedestrians);
    return project;
}

Outputs::Outputs(const RunOptions &options, const Project &project, const RunInputs &inputs)
    : m_reports(options.reports, inputs.step),
      m_hasReports(
          !(options.reports.trace + options.reports.events + options.reports.summary + options.openPassOutput)
               .empty()),
      m_hasOwnThread(options.threads > 1)
{
    if (options.record.empty())
        return;
    Sources sources = sourcesOf(project);
    sources.parameters = loadOptionsOf(options.input).parameters;
    sources.searchPaths = options.input.searchPaths;
    // It is opened last, because that is the end of an older recording of the same name.
    m_recording.emplace(options.record, inputs, sources);
}

void Outputs::writeLatestChunk(const History &history)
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

bool Outputs::commit(const History &history)
{
    awaitWriting();
    record([&](RecordingWriter &writer) { writer.finish(*history.outcome()); });
    m_reports.commit(history);
    return !m_hasStoppedRecording;
}

void Outputs::record(const std::function<void(RecordingWriter &)> &write)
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

void Outputs::awaitWriting()
{
    if (m_writing.valid())
        m_writing.get();
}

} // namespace twinlane::cli
