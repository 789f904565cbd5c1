#include "core/history/RobotQueries.h"

#include <functional>

namespace twinlane {

namespace {

constexpr std::chrono::seconds longestSilence(2);

/// The latest item up to this time that is wanted, among the lists that each chunk has.
template <class Item, class ListOf, class TimeOf, class Wanted>
const Item *latest(const History &history, Time time, const ListOf &listOf, const TimeOf &timeOf,
                   const Wanted &isWanted)
{
    time = std::min(time, history.end());
    const std::vector<std::shared_ptr<const Chunk>> &chunks = history.chunks();
    for (auto chunk = std::make_reverse_iterator(std::ranges::upper_bound(chunks, time, {}, &Chunk::begin));
         chunk != chunks.rend() && (*chunk)->last + longestSilence >= time; ++chunk) {
        const std::vector<Item> &items = listOf(**chunk);
        for (auto item = std::make_reverse_iterator(std::ranges::upper_bound(items, time, {}, timeOf));
             item != items.rend() && timeOf(*item) + longestSilence >= time; ++item) {
            if (isWanted(*item))
                return &*item;
        }
    }
    return nullptr;
}

} // namespace

const Scan *scanAt(const History &history, AgentId agent, Time time)
{
    const auto *found = latest<LoggedScan>(
        history, time, [](const Chunk &chunk) -> auto & { return chunk.agents.scans; },
        [](const LoggedScan &logged) { return logged.scan.time; },
        [agent](const LoggedScan &logged) { return logged.agent == agent; });
    return found ? &found->scan : nullptr;
}

std::optional<Ghost> ghostAt(const History &history, AgentId entity, Time time)
{
    const auto *found =
        latest<ExternalInput>(history, time, std::mem_fn(&Chunk::inputs), std::mem_fn(&ExternalInput::time),
                              [entity](const ExternalInput &input) {
                                  return input.agent == entity && std::holds_alternative<Ghost>(input.what);
                              });
    return found ? std::optional(std::get<Ghost>(found->what)) : std::nullopt;
}

AgentId entityWithGhost(const History &history)
{
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks()) {
        for (const ExternalInput &input : chunk->inputs) {
            if (std::holds_alternative<Ghost>(input.what))
                return input.agent;
        }
    }
    return {};
}

std::array<std::vector<double>, hops.size()> delaysBetween(const History &history, Time from, Time to)
{
    std::array<std::vector<double>, hops.size()> delays;
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks()) {
        if (chunk->last < from || chunk->begin > to)
            continue;
        for (const ExternalInput &input : chunk->inputs) {
            if (const auto *delay = std::get_if<Delay>(&input.what);
                delay && input.time >= from && input.time <= to)
                delays.at(static_cast<std::size_t>(delay->hop)).push_back(delay->seconds);
        }
    }
    return delays;
}

std::shared_ptr<const std::vector<ExternalInput>> feedOf(const History &history)
{
    const auto feed = std::make_shared<std::vector<ExternalInput>>();
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks())
        feed->insert(feed->end(), chunk->inputs.begin(), chunk->inputs.end());
    return feed->empty() ? nullptr : feed;
}

} // namespace twinlane
