#include "app/ros/Program.h"

#include "core/base/Files.h"
#include "core/base/Problem.h"
#include "core/base/Text.h"
#include "core/bridge/Bridge.h"
#include "core/bridge/StandIn.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <cstdlib>
#include <iostream>

namespace twinlane::rosapp {

namespace {

using namespace bridge;

constexpr int unusable = 2;

/// As typed.
struct BridgeArguments {
    BridgeOptions options;
    std::string side;
    std::string tokenFile;
    std::vector<std::string> namespaces;
    std::vector<std::string> relays;
    double pace = -1.0;
};

const net::Doorbell &quitBell()
{
    static const net::Doorbell bell;
    return bell;
}

/// The first signal ends the program in good order, so that a robot gets its stop. A second one kills it.
void catchSignals()
{
    quitBell();
    struct sigaction action{};
    action.sa_handler = [](int) { quitBell().ring(); };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        sigaction(number, &action, nullptr);
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
}

/// Unlike CLI11's own conversion, this ignores the locale and refuses "nan".
void addNumber(CLI::App &command, const std::string &name, double &target, double least, double most,
               std::string help)
{
    const auto store = [=, &target](const std::string &text) {
        const std::optional<double> number = parseTypedNumber(text);
        if (!number || *number < least || *number > most)
            throw CLI::ValidationError(name, "'" + text + "' is not a number from " + formatRounded(least, 6)
                                                 + " to " + formatRounded(most, 6));
        target = *number;
    };
    if (target >= least)
        help += " (default: " + formatNumber(target) + ')';
    command.add_option_function<std::string>(name, store, help)->type_name("NUMBER");
}

CLI::App *addBridge(CLI::App &app, BridgeArguments &arguments)
{
    CLI::App &command = *app.add_subcommand("bridge", "Join ROS to a Twinlane server");
    command.add_option("--side", arguments.side, "Whose topics are on this bus")
        ->required()
        ->check(CLI::IsMember({"simulation", "robot"}));
    command.add_option("--host", arguments.options.host, "The server's (default: 127.0.0.1)")
        ->type_name("ADDRESS");
    command.add_option("--port", arguments.options.port, "The server's (default: 7411)");
    command
        .add_option("--token-file", arguments.tokenFile,
                    "Holds the server's token, in place of TWINLANE_TOKEN")
        ->type_name("FILE");
    command
        .add_option("--namespace", arguments.namespaces,
                    "Of a robot's topics (default: its name in the simulation, and / on the robot's side)")
        ->type_name("[ROBOT=]NAME")
        ->allow_extra_args(false);
    command
        .add_option("--relay", arguments.relays,
                    "Have the other bridges publish this topic. KIND is twist, odom, scan, fix or clock")
        ->type_name("KIND:TOPIC[=NAME]")
        ->allow_extra_args(false);
    addNumber(command, "--pace", arguments.pace, 0, 1e9,
              "Step a lock-step server, at this many simulated seconds per real one (0: unlimited)");
    return &command;
}

void addStandIn(CLI::App &app, StandInOptions &options)
{
    CLI::App &command = *app.add_subcommand("stand-in", "Play a real robot");
    command.add_option("--namespace", options.space, "Of its topics (default: /)")->type_name("NAME");
    DrivetrainSpec &body = options.drivetrain;
    addNumber(command, "--mass", body.mass, 0.1, 1e5, "In kg");
    addNumber(command, "--wheel-radius", body.wheelRadius, 0.01, 10, "In m");
    addNumber(command, "--torque", body.torque, 0, 1e6, "Of all wheels together, in N m");
    addNumber(command, "--lag", body.lag, 0, 10, "The motor's time constant, in s");
    addNumber(command, "--max-speed", body.maxSpeed, 0, 100, "In m/s");
    addNumber(command, "--max-turn-rate", body.maxTurnRate, 0, 100, "In rad/s");
    addNumber(command, "--rolling", body.rolling, 0, 10, "Rolling resistance, as a share of the weight");
    addNumber(command, "--drag", body.drag, 0, 1e5, "In N per m/s");
    addNumber(command, "--timeout", options.timeout, 0.01, 1e6, "Seconds without a command until it coasts");
    addNumber(command, "--delay", options.link.delay, 0, 60, "Seconds that a message takes, each way");
    addNumber(command, "--jitter", options.link.jitter, 0, 60, "Up to this many more");
    addNumber(command, "--loss", options.link.loss, 0, 1, "The share of messages that are lost, each way");
    command.add_option("--seed", options.link.seed, "For jitter and loss (default: 1)");
    addNumber(command, "--clock-offset", options.clockOffset, -1e8, 1e8, "Seconds that its clock is ahead");
    addNumber(command, "--clock-drift", options.clockDrift, -0.1, 0.1, "What its clock gains in a second");
    command.add_option("--log", options.log, "Write time, command and speed")->type_name("OUT.csv");
}

BridgeOptions optionsFrom(const BridgeArguments &arguments)
{
    BridgeOptions options = arguments.options;
    options.side = arguments.side == "robot" ? Side::Robot : Side::Simulation;
    if (!arguments.tokenFile.empty())
        options.token = trimmed(readFile(arguments.tokenFile));
    else if (const char *token = secure_getenv("TWINLANE_TOKEN"))
        options.token = token;
    for (const std::string &text : arguments.namespaces) {
        const std::size_t equals = text.rfind('=');
        const bool isNamed = equals != std::string::npos;
        options.namespaces[isNamed ? text.substr(0, equals) : ""] =
            namespaceFrom(isNamed ? text.substr(equals + 1) : text);
    }
    std::ranges::transform(arguments.relays, std::back_inserter(options.relays), &Relay::from);
    if (arguments.pace >= 0.0)
        options.pace = arguments.pace;
    options.note = [](const std::string &line) { std::cout << line << '\n' << std::flush; };
    return options;
}

int dispatch(const Flavour &flavour, int argc, char **argv)
{
    CLI::App app(flavour.description, flavour.program);
    app.set_version_flag("--version", TWINLANE_VERSION);
    app.require_subcommand(1);
    BridgeArguments bridgeArguments;
    StandInOptions standInOptions;
    std::string where;
    const CLI::App *bridgeCommand = addBridge(app, bridgeArguments);
    addStandIn(app, standInOptions);
    for (CLI::App *command : app.get_subcommands({}))
        command->add_option(flavour.busOption, where, flavour.busHelp);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? 0 : unusable;
    }

    catchSignals();
    if (bridgeCommand->parsed()) {
        const BridgeOptions options = optionsFrom(bridgeArguments);
        runBridge(*flavour.join(where, "twinlane_" + bridgeArguments.side), options, quitBell());
        return 0;
    }
    standInOptions.space = namespaceFrom(standInOptions.space);
    const std::unique_ptr<Bus> bus = flavour.join(where, "twinlane_stand_in");
    StandIn standIn(*bus, standInOptions, net::steadySeconds());
    std::cout << "the stand-in is under " << standInOptions.space << "/ on " << bus->address() << '\n'
              << std::flush;
    standIn.run(quitBell());
    return 0;
}

} // namespace

int runProgram(const Flavour &flavour, int argc, char **argv)
{
    try {
        return dispatch(flavour, argc, argv);
    } catch (const Refusal &refusal) {
        std::cerr << refusal.what() << '\n';
    } catch (const std::exception &error) {
        std::cerr << flavour.program << ": error: " << error.what() << '\n';
    }
    return unusable;
}

} // namespace twinlane::rosapp
