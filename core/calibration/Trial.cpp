#include "core/calibration/Trial.h"

#include "core/base/Text.h"

#include <algorithm>

namespace twinlane::calibration {

namespace {

constexpr double creeping = 0.02; // m/s
constexpr double longAgo = -1e3;  // s

const Series &chosen(const Log::Channels &channels, const std::string &name, const std::string &file,
                     Message unclear)
{
    if (name.empty() && channels.size() == 1)
        return channels.begin()->second;
    std::string names;
    for (const auto &[title, series] : channels) {
        if (title == name || title == '/' + name)
            return series;
        names += (names.empty() ? "" : ", ") + title;
    }
    if (name.empty())
        throw Refusal(unclear, {file}, {names});
    throw Refusal(Message("calibration.no-channel", "'%1' is not among the log's %2"), {file}, {name, names});
}

void requirePlausible(const Series &series, const std::string &file)
{
    constexpr double fastest = 100.0;
    for (const Reading &reading : series) {
        if (!std::isfinite(reading.speed) || std::abs(reading.speed) > fastest)
            throw Refusal(Message("calibration.too-fast", "%1 m/s is no robot's speed; in a table, give the "
                                                          "unit in the header, as in 'speed (mm/s)'"),
                          {file}, {formatNumber(reading.speed)});
    }
}

/// Counts time from the first speed, and leaves out what says nothing new.
void takeSeries(Trial &trial, const Series &commands, const Series &speeds)
{
    const double origin = speeds.front().time;
    // A robot that is already under way was told so before the log began.
    const bool isUnderWay = std::abs(speeds.front().speed) > 5 * creeping;
    trial.commands.push_back({longAgo, isUnderWay ? speeds.front().speed : 0.0});
    double end = infinity;
    for (const Reading &command : commands) {
        const double time = std::max(command.time - origin, longAgo);
        const double speed = std::abs(command.speed) < 1e-4 ? 0.0 : command.speed;
        if (time > end || command.time > speeds.back().time)
            break;
        if (speed != trial.commands.back().speed)
            trial.commands.push_back({time, speed});
        if (speed != 0.0)
            end = std::min(end, std::max(time, 0.0) + longestTrial);
    }
    for (const Reading &reading : speeds) {
        if (reading.time - origin > end) {
            trial.problems.warning(
                Message("calibration.shortened", "only the first %1 minutes of driving are used"),
                {trial.file}, {formatNumber(longestTrial / 60)});
            break;
        }
        if (trial.speeds.empty() || reading.time - origin > trial.speeds.back().time)
            trial.speeds.push_back({reading.time - origin, reading.speed});
    }
}

void requireDense(const Trial &trial)
{
    constexpr std::size_t fewest = 10;
    constexpr double widestGap = 0.5;
    std::size_t close = 0;
    for (std::size_t i = 1; i < trial.speeds.size(); ++i)
        close += trial.speeds[i].time - trial.speeds[i - 1].time <= widestGap ? 1 : 0;
    if (close < std::max(fewest, trial.speeds.size() / 2))
        throw Refusal(Message("calibration.sparse",
                              "it takes over ten speeds, at least two a second; in a table, "
                              "give any other unit than seconds, as in 'time (ms)'"),
                      {trial.file});
}

double meanSpeed(const Trial &trial, double from, double seconds)
{
    return std::abs(distanceOf(trial.speeds, from, from + seconds)) / seconds;
}

/// Speeds are averaged over half a second, so that noise neither makes a top speed nor hides one.
void findTopSpeed(Trial &trial)
{
    constexpr double window = 0.5;
    constexpr double stride = 0.1;
    std::vector<double> starts;
    for (const Reading &reading : trial.speeds) {
        if (starts.empty() || reading.time >= starts.back() + stride) {
            starts.push_back(reading.time);
            trial.topSpeed = std::max(trial.topSpeed, meanSpeed(trial, reading.time, window));
        }
    }
    const double top = trial.topSpeed;
    double sum = 0.0;
    double count = 0.0;
    for (const double start : starts) {
        const double first = meanSpeed(trial, start, window);
        const double last = meanSpeed(trial, start + 2 * window, window);
        const bool isUrged = std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int i) {
            return std::abs(commandAt(trial.commands, start + i * window)) > 1.02 * top;
        });
        if (isUrged && start + 3 * window <= trial.speeds.back().time && last > 0.95 * top
            && std::abs(last - first) < 0.01 * top) {
            sum += last;
            ++count;
        }
    }
    trial.saturates = count > 0.0;
    if (trial.saturates)
        trial.topSpeed = sum / count;
}

bool speedsUp(const Trial &trial)
{
    double least = infinity;
    return std::ranges::any_of(trial.speeds, [&](const Reading &reading) {
        least = std::min(least, std::abs(reading.speed));
        return std::abs(reading.speed) - least > trial.topSpeed / 3;
    });
}

/// Nothing if the robot was slow already, or was sent on before it stood.
std::optional<Stop> stopAt(const Trial &trial, std::size_t command)
{
    constexpr double longestCreep = 0.5; // s
    const double time = trial.commands[command].time;
    const double speed = speedAt(trial.speeds, time);
    if (trial.commands[command].speed != 0.0 || time < 0.0 || std::abs(speed) < trial.topSpeed / 5)
        return std::nullopt;
    const double way = std::copysign(1.0, speed);
    const double sentOn = command + 1 < trial.commands.size() ? trial.commands[command + 1].time : infinity;
    std::optional<double> slowSince;
    double end = time;
    for (auto next = std::ranges::upper_bound(trial.speeds, time, {}, &Reading::time);
         next != trial.speeds.end() && next->time <= sentOn; ++next) {
        end = next->time;
        if (!slowSince && way * next->speed <= trial.standstill)
            slowSince = end;
        if (slowSince && (way * next->speed <= 0.0 || end >= *slowSince + longestCreep))
            break;
    }
    const double distance = way * distanceOf(trial.speeds, time, end);
    if (!slowSince || distance <= 0.0)
        return std::nullopt;
    return Stop{command, time, end, speed, distance};
}

} // namespace

Trial trialOf(const Log &log, const Choice &choice)
{
    const Series &commands = chosen(log.commands, choice.command, log.file,
                                    Message("calibration.which-command",
                                            "the log has several commands; choose one of %1 with --command"));
    const Series &speeds = chosen(
        log.speeds, choice.speed, log.file,
        Message("calibration.which-speed", "the log has several speeds; choose one of %1 with --speed"));
    requirePlausible(commands, log.file);
    requirePlausible(speeds, log.file);
    Trial trial{.file = log.file, .problems = log.problems};
    takeSeries(trial, commands, speeds);
    requireDense(trial);
    findTopSpeed(trial);
    if (trial.topSpeed < creeping)
        throw Refusal(Message("calibration.never-moves", "the robot never moves, so there is nothing to fit"),
                      {log.file});
    if (std::ranges::all_of(commands, [](const Reading &command) { return command.speed == 0.0; })
        || std::ranges::all_of(trial.commands, [](const Reading &command) { return command.speed == 0.0; }))
        throw Refusal(
            Message("calibration.never-told", "the robot moves, but no command of that time tells it to"),
            {log.file});
    trial.standstill = 0.02 * trial.topSpeed;
    trial.speedsUp = speedsUp(trial);
    for (std::size_t i = 0; i < trial.commands.size(); ++i) {
        if (const std::optional<Stop> stop = stopAt(trial, i))
            trial.stops.push_back(*stop);
    }
    if (!trial.speedsUp && trial.stops.empty())
        throw Refusal(
            Message("calibration.steady", "the robot neither starts nor stops, so there is nothing to fit"),
            {log.file});
    return trial;
}

} // namespace twinlane::calibration
