#include "core/roadwork/References.h"

namespace twinlane::roadwork {

namespace {

using Ids = std::set<std::string, std::less<>>;

Ids lostSignals(const Draft &draft)
{
    Ids lost;
    for (const std::vector<std::string> &roads : {draft.changed(Part::Road), draft.removed(Part::Road)}) {
        for (const std::string &id : roads) {
            if (const RoadId old = draft.original().findRoad(id))
                std::ranges::transform(draft.original().road(old).signals, std::inserter(lost, lost.end()),
                                       &Signal::id);
        }
    }
    for (const std::string &id : draft.changed(Part::Road)) {
        for (const Signal &signal : draft.road(id).signals)
            lost.erase(signal.id);
    }
    return lost;
}

/// Returns whether there were any.
bool dropMentions(Tree &tree, std::string_view element, std::string_view attribute, const Ids &gone)
{
    bool any =
        std::erase_if(tree.children,
                      [&](const Tree &child) {
                          return child.name == element && gone.contains(xml::valueOf(child, attribute));
                      })
        > 0;
    for (Tree &child : tree.children)
        any = dropMentions(child, element, attribute, gone) || any;
    return any;
}

/// A part that is left with none goes too if it `needsOne`.
void dropFrom(Draft &draft, Part part, const std::vector<std::string> &ids, std::string_view element,
              std::string_view attribute, const Ids &gone, bool needsOne)
{
    for (const std::string &id : ids) {
        if (gone.empty() || !draft.has(part, id))
            continue;
        Tree tree = draft.tree(part, id);
        if (!dropMentions(tree, element, attribute, gone))
            continue;
        if (needsOne && !xml::findChild(tree, element))
            draft.remove(part, id);
        else
            draft.put(std::move(tree));
    }
}

Ids setOf(const std::vector<std::string> &ids)
{
    return {ids.begin(), ids.end()};
}

} // namespace

void dropDanglingReferences(Draft &draft)
{
    const RoadMap &map = draft.original().map();
    const Ids signals = lostSignals(draft);
    std::vector<std::string> roads = draft.changed(Part::Road);
    for (std::size_t i = 0; i < map.roads.size() && !signals.empty(); ++i) {
        if (std::ranges::any_of(map.roads[i].signalReferences, [&](const SignalReference &reference) {
                return signals.contains(reference.signalId);
            }))
            roads.push_back(map.roads[i].id);
    }
    for (const std::string_view element : {"signalReference", "dependency"})
        dropFrom(draft, Part::Road, roads, element, "id", signals, false);
    if (!signals.empty())
        dropFrom(draft, Part::Controller, draft.ids(Part::Controller), "control", "signalId", signals, true);

    const Ids controllers = setOf(draft.removed(Part::Controller));
    for (const Junction &junction : map.junctions) {
        if (std::ranges::any_of(junction.controllerIds,
                                [&](const std::string &id) { return controllers.contains(id); }))
            dropFrom(draft, Part::Junction, {junction.id}, "controller", "id", controllers, false);
    }
    dropFrom(draft, Part::JunctionGroup, draft.ids(Part::JunctionGroup), "junctionReference", "junction",
             setOf(draft.removed(Part::Junction)), true);
}

} // namespace twinlane::roadwork
