#include "core/report/EventWriter.h"

#include "core/base/Csv.h"
#include "core/base/Text.h"

#include <map>

namespace twinlane {

EventWriter::EventWriter(const Path &path) : m_file(path)
{
    m_file.write("time,event,element,name,entity,other,relative_speed\n");
}

void EventWriter::write(const Chunk &chunk, const History &history)
{
    const Scenario &scenario = history.scenario();
    constexpr std::array transitions{"start", "end", "stop", "skip"};
    const auto entity = [&](AgentId id) {
        const std::span<const TrailTable::Head> heads = chunk.trails->heads();
        const auto trail = std::ranges::lower_bound(heads, id, {}, &TrailTable::Head::agent);
        const std::uint8_t archetype = trail == heads.end() ? 0 : trail->archetype;
        return id ? csvCell(history.nameOf({.id = id, .archetype = archetype})) : std::string();
    };
    std::multimap<Time, std::string> rows;
    for (const Collision &collision : chunk.collisions)
        rows.emplace(collision.time, "collision,,," + entity(collision.first) + ',' + entity(collision.second)
                                         + ',' + formatFixed(collision.relativeSpeed, 4));
    for (const StoryEvent &event : chunk.storyEvents) {
        const StoryElement &element = scenario[event.element];
        const std::string level(
            element.level == StoryLevel::Action && !element.parent ? "init" : nameOf(element.level));
        rows.emplace(event.time, transitions.at(static_cast<std::size_t>(event.transition)) + (',' + level)
                                     + ',' + csvCell(element.name) + ',' + entity(event.actor) + ",,");
    }
    constexpr std::array topics{"variable",   "signal",  "phase",     "environment",
                                "appearance", "trailer", "component", "control"};
    for (const StateChange &change : chunk.changes) {
        rows.emplace(change.time, std::string("set,") + topics.at(static_cast<std::size_t>(change.topic))
                                      + ',' + csvCell(change.name) + ',' + entity(change.agent) + ','
                                      + csvCell(change.value) + ',');
    }
    for (const auto &[time, row] : rows)
        m_file.write(formatRounded(toSeconds(time), 6) + ',' + row + '\n');
}

} // namespace twinlane
