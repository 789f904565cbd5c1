#include "core/calibration/Log.h"

#include "core/archive/Recordings.h"
#include "core/recording/RecordingReader.h"

#include <fstream>

namespace twinlane::calibration {

namespace {

/// Collects one robot's inputs, chunk by chunk.
class GhostTrack
{
public:
    GhostTrack(const Scenario &scenario, std::string robot)
        : m_robot(std::move(robot)), m_agent(scenario.findEntity(m_robot))
    {
    }

    void take(const Chunk &chunk)
    {
        for (const ExternalInput &input : chunk.inputs) {
            if (input.agent == m_agent && m_commands.size() + m_speeds.size() < maxReadings)
                take(toSeconds(input.time), input.what);
        }
    }

    [[nodiscard]] Log finish(const std::string &file) &&
    {
        if (m_speeds.empty())
            throw Refusal(Message("calibration.no-ghost", "no real robot ran beside '%1' in this run"),
                          {file}, {m_robot});
        // Odometry is noted when it arrives, and its way back is no part of the robot's response.
        if (!m_reportDelays.empty()) {
            const auto median = m_reportDelays.begin() + std::ssize(m_reportDelays) / 2;
            std::ranges::nth_element(m_reportDelays, median);
            for (Reading &reading : m_speeds)
                reading.time -= *median;
        }
        Log log{file};
        log.commands[m_robot] = std::move(m_commands);
        log.speeds[m_robot] = std::move(m_speeds);
        return log;
    }

private:
    void take(double time, const ExternalInput::What &what)
    {
        if (const auto *twist = std::get_if<Twist>(&what)) {
            if (twist->linear != m_toTwin.speed)
                m_toTwin = {time, twist->linear};
        } else if (const auto *ghost = std::get_if<Ghost>(&what)) {
            // A ghost tells of an order only with the next odometry. If the twin got the same, that says
            // when.
            const bool isShared = !m_speeds.empty() && m_toTwin.speed == ghost->orderedSpeed
                                  && m_toTwin.time >= m_speeds.back().time;
            if (m_commands.empty() || m_commands.back().speed != ghost->orderedSpeed)
                m_commands.push_back({isShared ? m_toTwin.time : time, ghost->orderedSpeed});
            m_speeds.push_back({time, ghost->speed});
        } else if (const auto *delay = std::get_if<Delay>(&what);
                   delay && delay->hop == Hop::Report && std::isfinite(delay->seconds)) {
            m_reportDelays.push_back(delay->seconds);
        }
    }

    std::string m_robot;
    AgentId m_agent;
    Reading m_toTwin;
    Series m_commands;
    Series m_speeds;
    std::vector<double> m_reportDelays;
};

Log readRecording(const Path &path, const std::string &robot, const std::stop_token &cancel)
{
    RecordingReader reader(path);
    History history(reader.inputs());
    GhostTrack track(history.scenario(), robot);
    while (!history.outcome()) {
        if (cancel.stop_requested())
            throw Cancelled();
        reader.readChunk(history);
        track.take(*history.chunks().back());
        history.forgetBefore(history.end());
    }
    Log log = std::move(track).finish(path.string());
    if (reader.loss())
        log.problems.add(*reader.loss());
    return log;
}

} // namespace

Log readLog(const Path &path, const std::string &robot, const std::stop_token &cancel)
{
    if (isRecording(path))
        return readRecording(path, robot, cancel);
    std::error_code ignored;
    bool isOfRos2 = std::filesystem::exists(path / "metadata.yaml", ignored);
    if (std::filesystem::is_regular_file(path, ignored)) {
        std::ifstream stream(path, std::ios::binary);
        std::string start(16, '\0');
        stream.read(start.data(), std::ssize(start));
        if (stream && (start.starts_with("#ROS") || path.extension() == ".bag"))
            return readBag(stream.seekg(0), path, cancel);
        isOfRos2 = start.starts_with("\x89MCAP") || start.starts_with("SQLite format 3")
                   || start.starts_with("rosbag2_bagfile");
    }
    if (isOfRos2)
        throw Refusal(
            Message("calibration.ros2-bag", "a ROS 2 bag cannot be read; export its topics as one CSV file"),
            {path.string()});
    return readTable(readFile(path), path);
}

Log logOf(const History &history, const std::string &robot, const std::string &file)
{
    GhostTrack track(history.scenario(), robot);
    for (const auto &chunk : history.chunks())
        track.take(*chunk);
    return std::move(track).finish(file);
}

bool hasGhost(const History &history, const std::string &robot)
{
    const AgentId agent = history.scenario().findEntity(robot);
    return std::ranges::any_of(history.chunks(), [agent](const auto &chunk) {
        return std::ranges::any_of(chunk->inputs, [agent](const ExternalInput &input) {
            return input.agent == agent && std::holds_alternative<Ghost>(input.what);
        });
    });
}

} // namespace twinlane::calibration
