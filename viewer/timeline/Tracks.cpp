#include "viewer/timeline/Tracks.h"

#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

void addBar(Track &track, std::vector<Time> &rowEnds, const ActionSpan &span, const StoryElement &action)
{
    const auto free = std::ranges::find_if(rowEnds, [&](Time end) { return end <= span.begin; });
    const auto row = static_cast<std::size_t>(free - rowEnds.begin());
    rowEnds.resize(std::max(rowEnds.size(), row + 1));
    rowEnds[row] = std::max(span.end, span.begin + Time(1));
    track.rows = static_cast<int>(rowEnds.size());
    const QString kind = Words::of(action.action);
    track.bars.push_back({span.begin, span.end, static_cast<int>(row),
                          action.name.empty() ? kind : kind + " · " + toQt(action.name),
                          action.origin.element, std::holds_alternative<Ignored>(action.action)});
}

} // namespace

std::vector<Track> tracksOf(const History &history, const EntityColors &colors,
                            const std::vector<ElementRef> &selection)
{
    const Scenario &scenario = history.scenario();
    std::vector<Track> owners;
    for (const Entity &entity : scenario.entities) {
        const AgentId id(owners.size());
        owners.push_back(
            {toQt(entity.name), Theme::current().onPanel(colors.of(entity.name)), entity.origin.element, id});
    }
    owners.push_back({QCoreApplication::translate("Timeline", "Global actions"), Theme::current().muted,
                      scenario[Scenario::storyboard].origin.element});

    std::vector<std::vector<Time>> rowEnds(owners.size());
    for (const ActionSpan &span : history.actionSpans()) {
        const StoryElement &action = scenario[span.action];
        const std::size_t owner = span.actor ? span.actor.index() : owners.size() - 1;
        if (action.parent || span.end > span.begin) // Init's instant actions are the start, not a happening.
            addBar(owners[owner], rowEnds[owner], span, action);
    }
    for (const Collision &collision : history.collisions()) {
        owners[collision.first.index()].collisions.push_back(collision.time);
        owners[collision.second.index()].collisions.push_back(collision.time);
    }

    std::vector<Track> tracks;
    for (const Track &owner : owners) {
        if (owner.agent || !owner.bars.empty())
            tracks.push_back(owner);
        if (owner.agent && std::ranges::count(selection, owner.element) > 0)
            tracks.push_back({QCoreApplication::translate("Timeline", "Speed"), owner.color, owner.element,
                              owner.agent, true, 2});
    }
    return tracks;
}

} // namespace twinlane
