#include "core/streets/Survey.h"

namespace twinlane::survey {

namespace {

bool isSolid(const Lane &inner, double s)
{
    const RoadMark *mark = recordAt(inner.marks, s);
    return mark && (mark->type == MarkType::Solid || mark->type == MarkType::SolidSolid);
}

bool isKeptClear(const Corridor &corridor, Stretch stretch)
{
    return std::ranges::any_of(corridor.keepClear,
                               [stretch](Stretch clear) { return clear.overlaps(stretch); });
}

/// What lies beside a short stretch, if agents may change to it there.
std::optional<Side> sideOf(const LaneGraph &graph, const Streets &streets, CorridorId id, Stretch own,
                           bool isKerbside)
{
    const Corridor &corridor = streets[id];
    const LinePoint point = corridor.line.at(toMetres(own.from + own.to) / 2);
    const bool isToLeft = isKerbside == corridor.keepsLeft;
    const LaneId beside = graph.beside(point.lane, isToLeft == point.runsAlongS ? 1 : -1);
    if (!beside || isKeptClear(corridor, own))
        return std::nullopt;
    for (const CorridorId otherId : streets.corridorsOfLane[beside.index()]) {
        const Corridor &other = streets[otherId];
        if (other.kind != CorridorKind::Lane || other.line.points().front().runsAlongS != point.runsAlongS)
            continue;
        const Stretch theirs{streets.levelWith(id, own.from, otherId),
                             streets.levelWith(id, own.to, otherId)};
        // It is shorter where the other begins or ends, and in a bend that is too tight to change in.
        if (std::abs(theirs.length() - own.length()) * 8 > own.length() || isKeptClear(other, theirs))
            continue;
        const Lane &inner =
            *std::min(graph[point.lane].lane, graph[beside].lane,
                      [](const Lane *a, const Lane *b) { return std::abs(a->id) < std::abs(b->id); });
        return Side{own, otherId, isKerbside, isSolid(inner, point.s)};
    }
    return std::nullopt;
}

} // namespace

void findSides(const RoadNetwork &network, Streets &streets)
{
    for (std::size_t i = 0; i < streets.corridors.size(); ++i) {
        Corridor &corridor = streets.corridors[i];
        if (corridor.kind != CorridorKind::Lane)
            continue;
        constexpr Distance step = toDistance(5);
        for (const bool isKerbside : {false, true}) {
            for (Distance from = 0; from < corridor.length; from += step) {
                const std::optional<Side> side =
                    sideOf(network.lanes(), streets, CorridorId(i),
                           {from, std::min(from + step, corridor.length)}, isKerbside);
                Side *last = corridor.sides.empty() ? nullptr : &corridor.sides.back();
                if (side && last && last->other == side->other && last->own.to == from
                    && last->isSolid == side->isSolid)
                    last->own.to = side->own.to;
                else if (side)
                    corridor.sides.push_back(*side);
            }
        }
    }
}

} // namespace twinlane::survey
