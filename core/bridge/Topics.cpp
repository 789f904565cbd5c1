#include "core/bridge/Topics.h"

#include "core/base/Problem.h"

namespace twinlane::bridge {

namespace {

bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool isNameCharacter(char c)
{
    return isLetter(c) || (c >= '0' && c <= '9') || c == '_';
}

std::string topicFrom(std::string_view text)
{
    std::string name = text.starts_with('/') ? std::string(text) : '/' + std::string(text);
    if (!isTopicName(name))
        throw Refusal(
            Message("bridge.name", "each part of a ROS name is a letter, and then letters, digits or _"),
            {std::string(text)});
    return name;
}

} // namespace

bool isTopicName(std::string_view name)
{
    constexpr std::size_t longest = 200;
    if (!name.starts_with('/') || name.ends_with('/') || name.size() > longest)
        return false;
    const auto mayNotFollow = [](char before, char c) {
        return before == '/' ? !isLetter(c) : c != '/' && !isNameCharacter(c);
    };
    return std::ranges::adjacent_find(name, mayNotFollow) == name.end();
}

std::string namespaceFrom(std::string_view text)
{
    if (text.ends_with('/'))
        text.remove_suffix(1);
    return text.empty() ? std::string() : topicFrom(text);
}

std::string namespaceFor(std::string_view agent)
{
    std::string space = !agent.empty() && isLetter(agent.front()) ? "/" : "/robot_";
    for (const char c : agent.substr(0, 100))
        space += isNameCharacter(c) ? c : '_';
    return space;
}

RobotTopics::RobotTopics(const std::string &space)
    : prefix(space),
      command(space + "/cmd_vel"),
      odom(space + "/odom"),
      scan(space + "/scan"),
      fix(space + "/fix"),
      ping(space + "/twinlane/ping"),
      pong(space + "/twinlane/pong")
{
}

std::string RobotTopics::frame(std::string_view name) const
{
    return (prefix + '/').substr(1).append(name);
}

Relay Relay::from(std::string_view text)
{
    const std::size_t colon = text.find(':');
    const std::optional<Kind> kind = kindNamed(text.substr(0, colon));
    if (!kind || colon == std::string_view::npos)
        throw Refusal(
            Message("bridge.relay", "a relay is KIND:TOPIC, and the kind is twist, odom, scan, fix or clock"),
            {std::string(text)});
    const std::string_view names = text.substr(colon + 1);
    const std::size_t equals = names.find('=');
    return {*kind, topicFrom(names.substr(0, equals)),
            topicFrom(equals == std::string_view::npos ? names : names.substr(equals + 1))};
}

} // namespace twinlane::bridge
