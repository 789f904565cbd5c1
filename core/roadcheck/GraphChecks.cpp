#include "core/road/CrossSection.h"
#include "core/roadcheck/Inspection.h"

namespace twinlane::roadcheck {

namespace {

struct Edge {
    Vec3 inner;
    Vec3 outer;
};

Edge edgeOf(const LaneNode &node, End end)
{
    const CrossSection cut(*node.road, *node.section, node.section->sAt(end));
    const LaneSpan span = cut.span(node.lane->id);
    return {cut.point(span.inner, span), cut.point(span.outer, span)};
}

/// Where a lane forks or merges, one border that meets is enough.
void checkJoin(Inspection &inspection, const LaneNode &node, End end, const LaneEnd &join)
{
    const LaneNode &other = inspection.network.lanes()[join.lane];
    const Edge own = edgeOf(node, end);
    Edge theirs = edgeOf(other, join.end);
    if ((own.outer - own.inner).dot(theirs.outer - theirs.inner) < 0.0)
        std::swap(theirs.inner, theirs.outer);
    const auto [lesser, greater] =
        std::minmax({(own.inner - theirs.inner).xy().length(), (own.outer - theirs.outer).xy().length()});
    const bool isSingle = node.joinsAt(end).size() == 1 && other.joinsAt(join.end).size() == 1;
    const double gap = isSingle || !node.road->junction.empty() ? greater : lesser;
    const double step = std::abs(own.inner.z + own.outer.z - theirs.inner.z - theirs.outer.z) / 2;
    const auto report = [&](Severity severity, Message message, double size) {
        inspection.report(severity, message, inspection.elementOf(*node.road, *node.section, node.lane->id),
                          lerp(own.inner, own.outer, 0.5),
                          {node.road->id, std::to_string(node.lane->id), metresText(size),
                           roadwork::spellingOf(end),
                           std::to_string(node.section - node.road->sections.data()),
                           std::to_string(other.lane->id), other.road->id});
    };
    // The roads of a direct junction meet at an angle, so their edges cannot quite.
    const bool isDirect = node.road != other.road && node.road->linkAt(end).kind == RoadLink::Kind::Junction;
    if (gap > gapTolerance)
        report(isDirect ? Severity::Warning : Severity::Error,
               Message("check.lane-gap", "lane %2 of road %1 misses lane %6 of road %7 by %3 m"), gap);
    else if (step > 0.05)
        report(Severity::Warning,
               Message("check.lane-step",
                       "there is a step of %3 m between lane %2 of road %1 and lane %6 of road %7"),
               step);
}

/// Whether any lane beside it, with traffic the same way, is joined at that end or can be changed to from one
/// that is.
bool isServed(const LaneGraph &graph, LaneId id, End end)
{
    for (const int step : {1, -1}) {
        for (LaneId beside = id; beside && graph[beside].lane->carriesCars()
                                 && graph[beside].leadsTo(end) == graph[id].leadsTo(end);
             beside = graph.beside(beside, step)) {
            if (!graph[beside].joinsAt(end).empty())
                return true;
        }
    }
    return false;
}

void checkReach(Inspection &inspection, LaneId id, End end)
{
    const LaneNode &node = inspection.network.lanes()[id];
    const bool isAtRoadEnd =
        node.section == (end == End::Start ? &node.road->sections.front() : &node.road->sections.back());
    const bool isAtEdgeOfMap =
        isAtRoadEnd && node.road->linkAt(end).kind == RoadLink::Kind::None && node.road->junction.empty();
    if (isAtEdgeOfMap || node.length() < 1.0 || isServed(inspection.network.lanes(), id, end))
        return;
    inspection.report(Severity::Warning,
                      node.leadsTo(end)
                          ? Message("check.dead-end", "lane %2 of road %1 leads nowhere")
                          : Message("check.unreachable", "lane %2 of road %1 cannot be reached"),
                      inspection.elementOf(*node.road, *node.section, node.lane->id), edgeOf(node, end).outer,
                      {node.road->id, std::to_string(node.lane->id)});
}

} // namespace

void checkLaneGraph(Inspection &inspection)
{
    const LaneGraph &graph = inspection.network.lanes();
    for (std::size_t i = 0; i < graph.size(); ++i) {
        const LaneNode &node = graph[LaneId(i)];
        if (!node.lane->carriesCars() && node.lane->type != LaneType::Biking)
            continue;
        for (const End end : {End::Start, End::Finish}) {
            // Each join is reported once, and from its connector if it has one.
            const auto rankOf = [&graph](LaneId id) {
                return std::pair(graph[id].road->junction.empty(), id);
            };
            for (const LaneEnd &join : node.joinsAt(end)) {
                if (rankOf(LaneId(i)) <= rankOf(join.lane))
                    checkJoin(inspection, node, end, join);
            }
            if (node.lane->carriesCars())
                checkReach(inspection, LaneId(i), end);
        }
    }
}

} // namespace twinlane::roadcheck
