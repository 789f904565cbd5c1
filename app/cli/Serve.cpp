#include "app/cli/Running.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/history/OpenEnd.h"
#include "core/serve/Server.h"

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <thread>

namespace twinlane::cli {

namespace {

/// While it lives, Ctrl+C and SIGTERM end the run in good order. Make it before any other thread.
class Interruption
{
public:
    Interruption()
    {
        sigset_t signals;
        sigemptyset(&signals);
        sigaddset(&signals, SIGINT);
        sigaddset(&signals, SIGTERM);
        pthread_sigmask(SIG_BLOCK, &signals, nullptr);
        m_waiter = std::jthread([this, signals](const std::stop_token &done) {
            constexpr timespec moment{0, 50'000'000};
            while (!done.stop_requested()) {
                if (sigtimedwait(&signals, nullptr, &moment) > 0)
                    m_source.request_stop();
            }
        });
    }

    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::jthread m_waiter;
};

std::string tokenOf(const ServeOptions &options)
{
    if (!options.tokenFile.empty())
        return std::string(trimmed(readFile(options.tokenFile)));
    const char *token = secure_getenv("TWINLANE_TOKEN");
    return token ? token : "";
}

std::string robotOf(const ServeOptions &options, const Scenario &scenario)
{
    if (!options.isTwin || !options.robot.empty())
        return options.robot;
    const auto first = std::ranges::find(scenario.entities, AgentKind::Robot,
                                         [](const Entity &entity) { return entity.body.kind; });
    if (first == scenario.entities.end())
        throw Refusal(Message("serve.robotless", "the project has no robot"), {options.run.file});
    return first->name;
}

serve::ServerOptions serverOptionsOf(const ServeOptions &options, const Project &project)
{
    serve::ServerOptions own{
        .address = options.address, .token = tokenOf(options), .twin = robotOf(options, *project.scenario)};
    own.port = options.port.value_or(own.port);
    own.sampleTime = options.sampleTime ? std::optional(fromSeconds(*options.sampleTime)) : std::nullopt;
    own.stopTime = options.isTwin && !options.run.until ? std::nullopt : project.settings.until;
    own.pace = options.run.pace.value_or(own.pace);
    own.patience = options.patience.value_or(own.patience);
    own.watchdog = options.watchdog.value_or(own.watchdog);
    return own;
}

} // namespace

ExitStatus serveRun(const ServeOptions &options)
{
    ProblemPrinter printer;
    const Project project = loadForRun(options.run, printer);
    if (project.problems.count(Severity::Blocking) > 0)
        return ExitStatus::Unusable;
    RunInputs inputs = project.runInputs(openEnd);
    inputs.keepsSignals = !options.run.record.empty();
    serve::Server server(inputs, serverOptionsOf(options, project));
    const Interruption interruption;
    RunOptions files = options.run;
    files.threads = 2; // A slow disk must not hold up a command.
    Outputs outputs(files, project, server.inputs());

    std::cout << "listening on " << options.address << ':' << server.port() << '\n' << std::flush;
    const auto write = [&](History &history) {
        outputs.writeLatestChunk(history);
        history.forgetBefore(history.end());
    };
    const auto tell = [&](const serve::ServerStatus &status) {
        if (std::optional<Problem> problem = status.lastError) {
            problem->where = {"a client was dropped"};
            problem->severity = Severity::Warning;
            printer.printNew(*problem);
        }
    };
    const History history = server.run(interruption.token(), {.onChunk = write, .onStatus = tell});
    const bool isWhole = outputs.commit(history);
    printer.printNew(history.outcome()->problems);
    return isWhole ? ExitStatus::Success : ExitStatus::Unusable;
}

} // namespace twinlane::cli
