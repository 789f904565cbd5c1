#include "app/cli/Calibrate.h"

#include "app/cli/Loading.h"
#include "core/base/Text.h"
#include "core/calibration/Robots.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

namespace twinlane::cli {

namespace {

using calibration::Calibration;
using Json = nlohmann::ordered_json;

std::string rowOf(const std::string &title, const std::array<std::string, 3> &cells)
{
    const auto padding = [](const std::string &text, std::size_t width) {
        return std::string(width - std::min(text.size(), width - 1), ' ');
    };
    std::string row = title + padding(title, 34);
    for (const std::string &cell : cells)
        row += padding(cell, 18) + cell;
    return row + '\n';
}

std::string comparedWith(double real, double distance)
{
    if (!std::isfinite(distance))
        return "rolls on";
    const std::string percent = formatFixed(100 * (distance / real - 1), 1);
    return formatFixed(distance, 3) + (percent.starts_with('-') ? " (" : " (+") + percent + "%)";
}

std::string textOf(const Calibration &result)
{
    std::string text = result.twin.name + ", profile '" + result.twin.profile + "'\n"
                       + rowOf("", {"real", "before", "after"});
    for (const auto &[name, unit, member] : calibration::attributes) {
        text += rowOf(
            std::string(name) + (unit.empty() ? "" : " (" + std::string(unit) + ')'),
            {"", formatNumber(result.before.chassis.*member), formatNumber(result.after.chassis.*member)});
    }
    text += rowOf("RMS speed error (m/s)",
                  {"", formatFixed(result.before.speedError, 3), formatFixed(result.after.speedError, 3)});
    for (std::size_t i = 0; i < result.trial.stops.size(); ++i) {
        const calibration::Stop &stop = result.trial.stops[i];
        text += rowOf(
            "stop at " + formatFixed(stop.time, 1) + " s from " + formatFixed(stop.speed, 2) + " m/s (m)",
            {formatFixed(stop.distance, 3), comparedWith(stop.distance, result.before.stoppingDistances[i]),
             comparedWith(stop.distance, result.after.stoppingDistances[i])});
    }
    return text;
}

/// To a millionth, which keeps the curves short.
double tidy(double value)
{
    return std::round(value * 1e6) / 1e6 + 0.0;
}

Json jsonOf(const calibration::Showing &showing)
{
    Json json;
    for (const calibration::Attribute &attribute : calibration::attributes)
        json[std::string(attribute.name)] = showing.chassis.*attribute.member;
    json["rmsSpeedError"] = tidy(showing.speedError);
    return json;
}

std::string jsonOf(const Calibration &result)
{
    Json json{{"robot", result.twin.name},     {"profile", result.twin.profile},
              {"usable", result.isUsable()},   {"before", jsonOf(result.before)},
              {"after", jsonOf(result.after)}, {"stops", Json::array()},
              {"problems", Json::array()},     {"curves", Json::object()}};
    for (std::size_t i = 0; i < result.trial.stops.size(); ++i) {
        const calibration::Stop &stop = result.trial.stops[i];
        json["stops"].push_back({{"time", tidy(stop.time)},
                                 {"speed", tidy(stop.speed)},
                                 {"real", tidy(stop.distance)},
                                 {"before", tidy(result.before.stoppingDistances[i])},
                                 {"after", tidy(result.after.stoppingDistances[i])}});
    }
    for (const Problem &problem : result.problems.list())
        json["problems"].push_back({{"code", problem.code()}, {"text", problem.text()}});
    Json &curves = json["curves"];
    for (const calibration::Reading &real : result.trial.speeds) {
        curves["time"].push_back(tidy(real.time));
        curves["command"].push_back(tidy(commandAt(result.trial.commands, real.time)));
        curves["real"].push_back(tidy(real.speed));
        curves["before"].push_back(tidy(speedAt(result.before.speeds, real.time)));
        curves["after"].push_back(tidy(speedAt(result.after.speeds, real.time)));
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace

CLI::App *addCalibrate(CLI::App &app, CalibrateOptions &options)
{
    CLI::App &command = *app.add_subcommand("calibrate", "Fit a robot's drive to a log of the real robot");
    command.add_option("PROJECT", options.project, "A .twinlane file with a robot")->required();
    command.add_option("LOG", options.log, "A .tlrec recording, a CSV table or a ROS 1 bag")->required();
    command.add_option("--robot", options.robot, "The entity to calibrate (default: the first robot)")
        ->type_name("NAME");
    command
        .add_option("--command", options.command, "The topic or column of the commands, if there are several")
        ->type_name("NAME");
    command.add_option("--speed", options.speed, "The same for the measured speeds")->type_name("NAME");
    command.add_flag("--json", options.json, "Print every figure and the curves as JSON");
    command.add_flag("--write", options.write, "Put the fitted values into PROJECT");
    return &command;
}

ExitStatus calibrate(const CalibrateOptions &options)
{
    const Project project = load(options.project, {});
    print(project.problems);
    if (project.problems.count(Severity::Blocking) > 0)
        return ExitStatus::Unusable;
    const calibration::Twin twin = calibration::twinOf(project, options.robot);
    const Calibration result = calibration::calibrate(
        twin, trialOf(calibration::readLog(options.log, twin.name), {options.command, options.speed}));
    print(result.problems);
    if (options.write && result.isUsable()) {
        DocumentSet documents = project.documents;
        authoring::apply(changeOf(project, result), documents);
        writeFile(project.mainFile, documents.find(project.mainFile)->bytes());
    }
    writeFile("-", options.json ? jsonOf(result) : textOf(result));
    return result.isUsable() ? ExitStatus::Success : ExitStatus::FoundErrors;
}

} // namespace twinlane::cli
