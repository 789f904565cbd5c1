#include "viewer/timeline/Tracks.h"

#include "viewer/look/Icons.h"
#include "viewer/look/RunWords.h"
#include "viewer/look/Theme.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

Bar barOf(const ActionSpan &span, const StoryElement &action)
{
    const QString kind = Words::of(action.action);
    return {span.begin,
            span.end,
            0,
            action.name.empty() ? kind : kind + " · " + toQt(action.name),
            action.origin.element,
            std::holds_alternative<Ignored>(action.action)};
}

/// At the end of a finished run, so that an action whose trigger never fires can still be found.
void addUnfired(std::vector<Track> &owners, std::vector<RowPacker> &rows, const History &history)
{
    constexpr std::size_t most = 3; // For each track.
    const Scenario &scenario = history.scenario();
    std::set<StoryElementId> begun;
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks()) {
        for (const StoryEvent &event : chunk->storyEvents) {
            if (event.transition == Transition::Start)
                begun.insert(event.element);
        }
    }
    for (std::size_t i = 0; i < scenario.elements.size(); ++i) {
        const StoryElement &action = scenario.elements[i];
        if (action.level != StoryLevel::Action || !action.parent || begun.contains(action.parent))
            continue;
        std::set<std::size_t> tracks;
        for (StoryElementId id(i); id && action.isPrivate; id = scenario[id].parent) {
            for (const AgentId actor : scenario[id].actors)
                tracks.insert(actor.index());
        }
        if (tracks.empty())
            tracks.insert(owners.size() - 1);
        Bar bar = barOf({{}, {}, history.end() * 3 / 4, history.end()}, action);
        bar.text = QCoreApplication::translate("Timeline", "never starts: %1").arg(bar.text);
        bar.isUnfired = true;
        for (const std::size_t track : tracks) {
            if (std::cmp_less(std::ranges::count_if(owners[track].bars, &Bar::isUnfired), most))
                rows[track].add(owners[track], bar);
        }
    }
}

} // namespace

void RowPacker::add(Track &track, Bar bar)
{
    const auto free = std::ranges::find_if(m_ends, [&](Time end) { return end <= bar.begin; });
    const std::size_t row = std::min(static_cast<std::size_t>(free - m_ends.begin()), m_most - 1);
    m_ends.resize(std::max(m_ends.size(), row + 1));
    m_ends[row] = std::max(bar.end, bar.begin + Time(1));
    bar.row = m_first + static_cast<int>(row);
    track.rows = std::max(track.rows, bar.row + 1);
    track.bars.push_back(std::move(bar));
}

std::vector<Track> tracksOf(const History &history, const EntityColors &colors,
                            const std::vector<ElementRef> &selection)
{
    const Scenario &scenario = history.scenario();
    std::vector<Track> owners;
    for (const Entity &entity : scenario.entities) {
        const AgentId id(owners.size());
        owners.push_back(
            {toQt(entity.name), Theme::current().onPanel(colors.of(entity.name)), entity.origin.element, id});
        owners.back().picture = icon(entity.body.kind, owners.back().color);
    }
    owners.push_back({QCoreApplication::translate("Timeline", "Scenario"), Theme::current().muted,
                      scenario[Scenario::storyboard].origin.element});
    owners.back().picture = icon("story", owners.back().color);

    std::vector<RowPacker> rows(owners.size());
    for (const ActionSpan &span : history.actionSpans()) {
        const StoryElement &action = scenario[span.action];
        const std::size_t owner = span.actor ? span.actor.index() : owners.size() - 1;
        if (action.parent || span.end > span.begin) // Init's instant actions are the start, not a happening.
            rows[owner].add(owners[owner], barOf(span, action));
    }
    if (history.outcome())
        addUnfired(owners, rows, history);
    for (const Collision &collision : history.collisions()) {
        for (const AgentId agent : {collision.first, collision.second}) {
            if (agent && !history.isAmbient(agent))
                owners[agent.index()].collisions.push_back(collision.time);
        }
    }

    std::vector<Track> tracks;
    for (const Track &owner : owners) {
        if (!scenario.entities.empty() || !owner.bars.empty())
            tracks.push_back(owner);
        const bool isSelected = owner.agent && std::ranges::count(selection, owner.element) > 0;
        std::ranges::move(componentTracksOf(history, owner.agent, owner.color, isSelected),
                          std::back_inserter(tracks));
        if (isSelected)
            tracks.push_back({QCoreApplication::translate("Timeline", "Speed"), owner.color, owner.element,
                              owner.agent, true, 2});
    }
    return tracks;
}

std::vector<Track> interventionTracksOf(const History &history)
{
    const QColor color = Theme::current().onPanel(traffic::branch);
    Track track{.title = QCoreApplication::translate("Timeline", "Interventions"),
                .color = color,
                .picture = icon("branch", color)};
    RowPacker rows(0, 4);
    for (const UserAct &act : actsOf(history.inputs().interventions, *history.inputs().traffic))
        rows.add(track,
                 {act.begin, act.end.value_or(std::max(history.end(), act.begin)), 0, act.text, act.element});
    return track.bars.empty() ? std::vector<Track>() : std::vector{track};
}

} // namespace twinlane
