#include "app/cli/Calibrate.h"
#include "app/cli/Commands.h"
#include "app/cli/Pack.h"
#include "app/cli/Study.h"
#include "core/base/Text.h"
#include "core/project/ProjectFile.h"
#include "core/traffic/TrafficSettings.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iostream>

#ifdef TWINLANE_MIMALLOC
#include <mimalloc.h>
#endif

namespace {

using namespace twinlane;
using namespace twinlane::cli;

/// Unlike CLI11's own conversion, this ignores the locale and refuses "nan".
CLI::Option *addNumber(CLI::App &command, const std::string &name, std::optional<double> &target,
                       double least, double most, const std::string &help)
{
    const auto store = [=, &target](const std::string &text) {
        target = parseTypedNumber(text);
        if (!target || *target < least || *target > most)
            throw CLI::ValidationError(name, "'" + text + "' is not a number from " + formatRounded(least, 6)
                                                 + " to " + formatRounded(most, 6));
    };
    return command.add_option_function<std::string>(name, store, help)->type_name("NUMBER");
}

void addInputOptions(CLI::App &command, InputOptions &options)
{
    command.add_option("--param", options.parameters, "Give a scenario parameter another value")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    command.add_option("--path", options.searchPaths, "Also look here for the files that FILE names")
        ->type_name("DIR")
        ->allow_extra_args(false);
}

void addReportOptions(CLI::App &command, ReportOptions &options)
{
    CLI::Option *trace =
        command.add_option("--trace", options.trace, "Write every agent's state")->type_name("OUT.csv");
    addNumber(command, "--trace-every", options.traceEvery, minStepSeconds, maxRunSeconds,
              "Seconds between the trace's rows (default: the step)")
        ->needs(trace);
    command.add_option("--events", options.events, "Write the storyboard's transitions and the collisions")
        ->type_name("OUT.csv");
    command.add_option("--summary", options.summary, "Write how the run ended")->type_name("OUT.json");
}

void addSimulationOptions(CLI::App &command, RunOptions &options)
{
    command
        .add_option("FILE", options.file, "A .twinlane, .xosc or .xodr file, or an openPASS configuration")
        ->required();
    addNumber(command, "--step", options.step, minStepSeconds, maxStepSeconds,
              "Seconds per step (default: 0.01)");
    addNumber(command, "--until", options.until, 0, maxRunSeconds,
              "End at this time, unless the stop trigger fires first");
    command.add_option("--seed", options.seed, "Seed of the random streams (default: 1)")
        ->check(CLI::NonNegativeNumber.description(""));
    addInputOptions(command, options.input);
    command.add_option("--traffic", options.vehicles, "Keep this many ambient vehicles on the roads")
        ->check(CLI::Range(0, maxAmbientAgents));
    command
        .add_option("--pedestrians", options.pedestrians,
                    "Keep this many ambient pedestrians on the sidewalks")
        ->check(CLI::Range(0, maxAmbientAgents));
    addReportOptions(command, options.reports);
    command.add_option("--record", options.record, "Write the whole run, for replay")->type_name("OUT.tlrec");
}

void addPace(CLI::App &command, RunOptions &options)
{
    addNumber(command, "--pace", options.pace, 0.001, 1e9,
              "Simulated seconds per real second (default: as fast as possible)");
}

CLI::App *addServe(CLI::App &app, ServeOptions &options)
{
    CLI::App &command =
        options.isTwin ? *app.add_subcommand("twin", "Run a robot's twin in real time, beside the real one")
                       : *app.add_subcommand("serve", "Let another program step the simulation");
    addSimulationOptions(command, options.run);
    command.add_option("--port", options.port, "0 picks a free one (default: 7411)");
    command.add_option("--listen", options.address, "Any but loopback needs a token (default: 127.0.0.1)")
        ->type_name("ADDRESS");
    command
        .add_option("--token-file", options.tokenFile,
                    "Holds the token that clients must give, in place of TWINLANE_TOKEN")
        ->type_name("FILE");
    addNumber(command, "--sample-time", options.sampleTime, minStepSeconds, 3600,
              "Seconds from one state to the next (default: the step)");
    if (options.isTwin) {
        command
            .add_option("--robot", options.robot,
                        "The entity that has a real counterpart (default: the first robot)")
            ->type_name("NAME");
        addNumber(command, "--watchdog", options.watchdog, 0.05, 10,
                  "Seconds of silence after which both twins stop (default: 0.5)");
    } else {
        addPace(command, options.run);
        addNumber(command, "--patience", options.patience, 0.01, 1e7,
                  "Seconds that the controller may be silent (default: 60)");
    }
    return &command;
}

CLI::App *addRun(CLI::App &app, RunOptions &options)
{
    CLI::App &command = *app.add_subcommand("run", "Simulate a project, scenario or road");
    addSimulationOptions(command, options);
    command.add_option("--inputs", options.feed, "Give again what another program gave to a recorded run")
        ->type_name("RECORDING");
    command
        .add_option("--threads", options.threads,
                    "Threads that plan a large map's traffic. The results are the same with any number.")
        ->check(CLI::Range(1, 4096));
    addPace(command, options);
    command.add_flag("--profile", options.profile, "Report where the time goes, by phase and component");
    command
        .add_option("--runs", options.runs,
                    "Repeat it, each time with the next seed (default: 1, or the experiment's)")
        ->check(CLI::Range(1, 1'000'000));
    command
        .add_option("--openpass-output", options.openPassOutput,
                    "Write simulationOutput.xml and the cyclics of every run")
        ->type_name("DIR");
    return &command;
}

CLI::App *addReplay(CLI::App &app, ReplayOptions &options)
{
    CLI::App &command =
        *app.add_subcommand("replay", "Write from a recording what its run would have written");
    command.add_option("RECORDING", options.recording, "A .tlrec file from run --record")->required();
    addReportOptions(command, options.reports);
    return &command;
}

CLI::App *addStudy(CLI::App &app, StudyOptions &options)
{
    CLI::App &command = *app.add_subcommand("study", "Run a scenario over many values and seeds");
    command
        .add_option("FILE", options.file, "A project with a study, or an OpenSCENARIO parameter distribution")
        ->required();
    CLI::App &job = *command.add_option_group("Job")->require_option(1);
    job.add_flag("--count", options.onlyCounts, "Only print the number of runs, before constraints");
    job.add_option("--out", options.out, "Keep the results here, and resume from what is there")
        ->type_name("DIR");
    command.add_option("--threads", options.threads, "Runs at a time (default: one for each core)")
        ->check(CLI::Range(1, 4096));
    addNumber(command, "--until", options.until, 0, maxRunSeconds,
              "End each run at this time, unless its stop trigger fires first");
    command
        .add_option("--boundary", options.boundary, "Then narrow down where pass turns into fail along this")
        ->type_name("PARAMETER");
    CLI::Option *slurm = command.add_option("--slurm", options.slurm, "Run it as a job array")
                             ->check(CLI::IsMember({"submit", "watch", "cancel", "merge"}));
    command.add_option("--tasks", options.tasks, "In the array (default: 16)")
        ->check(CLI::Range(1, 1'000'000))
        ->needs(slurm);
    command.add_option("--retries", options.retries, "How often watching submits missing tasks (default: 2)")
        ->check(CLI::Range(0, 1000))
        ->needs(slurm);
    command.add_option("--sbatch", options.sbatchOptions, "Pass this on, as in --sbatch=--partition=short")
        ->type_name("OPTION")
        ->allow_extra_args(false)
        ->needs(slurm);
    CLI::Option *part = command
                            .add_option("--part", options.part,
                                        "Run only those whose number leaves this when divided by --parts")
                            ->excludes(slurm);
    part->needs(command.add_option("--parts", options.parts)->check(CLI::Range(1, 1'000'000))->needs(part));
    return &command;
}

CLI::App *addCheck(CLI::App &app, CheckOptions &options)
{
    CLI::App &command = *app.add_subcommand("check", "List the problems that loading the files finds");
    command.add_option("FILE", options.files, ".twinlane, .xosc or .xodr files, or openPASS configurations")
        ->required();
    addInputOptions(command, options.input);
    command.add_flag("--json", options.json, "Print the findings as JSON");
    return &command;
}

CLI::App *addLocate(CLI::App &app, LocateOptions &options)
{
    CLI::App &command = *app.add_subcommand("locate", "Convert a table between road and world coordinates");
    command.add_option("ROAD", options.road, "An .xodr file")->required();
    CLI::App &direction = *command.add_option_group("Direction")->require_option(1);
    direction.add_option("--to-world", options.toWorld, "road,lane,s,offset to x,y,z,heading")
        ->type_name("IN.csv");
    direction.add_option("--to-road", options.toRoad, "x,y,z to road,lane,s,offset")->type_name("IN.csv");
    return &command;
}

void addEdit(CLI::App &app, EditOptions &options)
{
    CLI::App &command = *app.add_subcommand("edit", "Change values in an XML file, and no other byte");
    command.add_option("FILE", options.file, "Any well-formed XML file")->required();
    command.add_option("--set", options.assignments, "PATH is like /OpenDRIVE/road[@id='7']/@name")
        ->type_name("PATH VALUE")
        ->allow_extra_args(false);
    command.add_option("--out", options.out, "Where to save; it may be FILE")->type_name("OUT")->required();
}

void readGridSize(const std::string &text, import::GridCity &city)
{
    const std::size_t cross = text.find_first_of("xX");
    const std::string_view whole = text;
    for (const auto &[part, count] :
         {std::pair(whole.substr(0, cross), &city.columns), {whole.substr(cross + 1), &city.rows}}) {
        const double number = parseFinite(part).value_or(0.0);
        if (number < 2 || number > import::GridCity::mostStreets || number != std::round(number))
            throw CLI::ValidationError("--grid", "'" + text + "' is not like 6x4, with 2 to "
                                                     + std::to_string(import::GridCity::mostStreets)
                                                     + " streets each way");
        *count = static_cast<int>(number);
    }
}

CLI::App *addImport(CLI::App &app, ImportOptions &options, std::optional<double> &block)
{
    CLI::App &command =
        *app.add_subcommand("import", "Make an OpenDRIVE map from OpenStreetMap, or a grid city");
    CLI::App &source = *command.add_option_group("Source")->require_option(1);
    source.add_option("MAP", options.file, "An .osm or .osm.pbf file");
    CLI::Option *grid =
        source
            .add_option_function<std::string>(
                "--grid", [&options](const std::string &text) { readGridSize(text, options.city); },
                "A city of so many streets each way")
            ->type_name("COLUMNSxROWS");
    addNumber(command, "--block", block, import::GridCity::leastBlock, import::GridCity::mostBlock,
              "Metres from one street of the grid to the next (default: 120)")
        ->needs(grid);
    command
        .add_option("--avenue-every", options.city.avenueEvery,
                    "Every so many streets is an avenue; 0 for none (default: 3)")
        ->check(CLI::Range(0, import::GridCity::mostStreets))
        ->needs(grid);
    command.add_flag("!--no-signals", options.city.hasSignals, "Leave the avenues' junctions without lights")
        ->needs(grid);
    command.add_flag("!--no-buildings", options.city.hasBuildings, "Leave the blocks empty")->needs(grid);
    command.add_flag("--left-hand", options.keepsLeft, "Traffic keeps left");
    command.add_option("--out", options.out, "Where to write the map")->type_name("ROAD.xodr")->required();
    return &command;
}

CLI::App *addAlign(CLI::App &app, AlignOptions &options)
{
    CLI::App &command = *app.add_subcommand("align", "Hold a map against a survey of its site");
    command.add_option("FILE", options.file, "An .xodr file, or a project with a survey")->required();
    CLI::Option *survey =
        command.add_option("--survey", options.survey, "Surveyed points, as a table or GeoJSON")
            ->type_name("POINTS");
    command
        .add_option("--crs", options.system,
                    "Their coordinate system: an EPSG code, a PROJ string, or 'local'")
        ->type_name("CRS")
        ->needs(survey);
    addNumber(command, "--height-offset", options.heightOffset, -1e4, 1e4,
              "Add this to their heights, in place of any conversion")
        ->needs(survey);
    command.add_option("--marks", options.marks, "id,x,y,z of landmarks and points in the map")
        ->type_name("MARKS");
    command.add_option("--distances", options.distances, "from,to,distance as taped on the site")
        ->type_name("TAPE");
    command.add_flag("--level-distances", options.isTapeLevel,
                     "The tape was held level, not along the slope");
    command.add_option("--fit", options.fit, "How to take marks onto their points (default: rigid)")
        ->check(CLI::IsMember({"rigid", "similarity"}));
    addNumber(command, "--tolerance", options.tolerance, 0, 1e6,
              "Metres that anything may be off (default: 0.1)");
    addNumber(command, "--height-tolerance", options.heightTolerance, 0, 1e6, "The same for heights alone");
    addNumber(command, "--distance-tolerance", options.distanceTolerance, 0, 1e6,
              "The same for distances alone");
    command.add_flag("--json", options.json, "Print every figure as JSON, in place of the verdict");
    command.add_option("--report", options.report, "Write a report with a plan")->type_name("OUT.html");
    command.add_option("--csv", options.csv, "Write a row for each comparison")->type_name("OUT.csv");
    return &command;
}

ExitStatus dispatch(int argc, char **argv)
{
    CLI::App app("Twinlane without a window. Units are metres, seconds and radians; '-' is standard output.",
                 "twinlane-cli");
    app.set_version_flag("--version", TWINLANE_VERSION);
    app.require_subcommand(1);
    RunOptions runOptions;
    ServeOptions serveOptions;
    ServeOptions twinOptions{.isTwin = true};
    StudyOptions studyOptions;
    ReplayOptions replayOptions;
    CheckOptions checkOptions;
    LocateOptions locateOptions;
    EditOptions editOptions;
    ImportOptions importOptions;
    AlignOptions alignOptions;
    CalibrateOptions calibrateOptions;
    PackOptions packOptions;
    std::optional<double> block;
    const CLI::App *runCommand = addRun(app, runOptions);
    const CLI::App *serveCommand = addServe(app, serveOptions);
    const CLI::App *twinCommand = addServe(app, twinOptions);
    const CLI::App *studyCommand = addStudy(app, studyOptions);
    const CLI::App *replayCommand = addReplay(app, replayOptions);
    const CLI::App *checkCommand = addCheck(app, checkOptions);
    const CLI::App *locateCommand = addLocate(app, locateOptions);
    const CLI::App *importCommand = addImport(app, importOptions, block);
    const CLI::App *alignCommand = addAlign(app, alignOptions);
    const CLI::App *calibrateCommand = addCalibrate(app, calibrateOptions);
    const CLI::App *packCommand = addPack(app, packOptions);
    addEdit(app, editOptions);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? ExitStatus::Success : ExitStatus::Unusable;
    }
    if (runCommand->parsed())
        return run(runOptions);
    if (serveCommand->parsed() || twinCommand->parsed())
        return serveRun(twinCommand->parsed() ? twinOptions : serveOptions);
    if (studyCommand->parsed())
        return runStudy(studyOptions);
    if (replayCommand->parsed())
        return replay(replayOptions);
    if (importCommand->parsed()) {
        importOptions.city.block = block.value_or(importOptions.city.block);
        return importMap(importOptions);
    }
    if (alignCommand->parsed())
        return align(alignOptions);
    if (calibrateCommand->parsed())
        return calibrate(calibrateOptions);
    if (packCommand->parsed())
        return pack(packOptions);
    if (checkCommand->parsed())
        return check(checkOptions);
    return locateCommand->parsed() ? locate(locateOptions) : edit(editOptions);
}

} // namespace

int main(int argc, char **argv)
{
#ifdef TWINLANE_MIMALLOC
    mi_option_enable(mi_option_large_os_pages);
#endif
    std::ignore =
        std::signal(SIGXFSZ, SIG_IGN); // A limit on files' sizes is then a full disk, and not a crash.
    try {
        return static_cast<int>(dispatch(argc, argv));
    } catch (const Refusal &refusal) {
        std::cerr << refusal.what() << '\n';
    } catch (const std::bad_alloc &) {
        std::cerr << "twinlane-cli: error: there is not enough memory\n";
    } catch (const std::exception &error) {
        std::cerr << "twinlane-cli: error: " << error.what() << '\n';
    }
    return static_cast<int>(ExitStatus::Unusable);
}
