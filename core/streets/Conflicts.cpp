#include "core/base/Batches.h"
#include "core/streets/Survey.h"

#include <span>

namespace twinlane::survey {

namespace {

/// Pieces that follow each other this closely on one way are kept apart by following, not by locks.
constexpr Distance followingRange = toDistance(10);
/// Longer conflicts are locked in portions, so that a merge need not be empty before the next one enters.
constexpr Distance longestPortion = toDistance(9);
/// Large vehicles may push a stop line back by this much. Where they would need more, they are banned.
constexpr Distance largeSetBack = toDistance(6);

struct Overlap {
    const BandPiece *own = nullptr;
    const BandPiece *theirs = nullptr;
};

Stretch hull(Stretch a, Stretch b)
{
    return {std::min(a.from, b.from), std::max(a.to, b.to)};
}

class ConflictSurvey
{
public:
    explicit ConflictSurvey(Streets &streets) : m_streets(streets), m_overlaps(streets.corridors.size()) {}

    void run()
    {
        m_streets.bands.forEachOverlap([this](const BandPiece &a, const BandPiece &b) {
            if (m_streets[a.corridor].isForWalking() && m_streets[b.corridor].isForWalking())
                return;
            if (leadsTo(a, b) || leadsTo(b, a) || widenFork(a, b))
                return;
            banLargeIfInTheWay(a, b);
            m_overlaps[a.corridor.index()].push_back({&a, &b});
            m_overlaps[b.corridor.index()].push_back({&b, &a});
        });
        forEachBatch(m_overlaps.size(), 64, [this](std::size_t from, std::size_t to) {
            for (std::size_t i = from; i < to; ++i)
                addConflicts(m_streets.corridors[i], std::move(m_overlaps[i]));
        });
    }

private:
    [[nodiscard]] bool leadsTo(const BandPiece &from, const BandPiece &to) const
    {
        const Distance range =
            followingRange - (m_streets[from.corridor].length - from.stretch.to) - to.stretch.from;
        return reaches(from.corridor, to.corridor, range, 0);
    }

    [[nodiscard]] bool reaches(CorridorId from, CorridorId to, Distance range, int depth) const
    {
        return range >= 0 && depth < 8
               && std::ranges::any_of(
                   m_streets[from].next,
                   [&](CorridorId next) {
                       return next == to || reaches(next, to, range - m_streets[next].length, depth + 1);
                   });
    }

    /// If both pieces lie equally far beyond one fork, on ways that nothing else joins, the fork extends to
    /// them.
    bool widenFork(const BandPiece &a, const BandPiece &b)
    {
        std::array<CorridorPlace, 2> back{{{a.corridor, a.stretch.to}, {b.corridor, b.stretch.to}}};
        for (int hop = 0; hop < 8; ++hop) {
            const std::vector<CorridorId> &first = m_streets[back[0].corridor].previous;
            const std::vector<CorridorId> &second = m_streets[back[1].corridor].previous;
            if (first.size() != 1 || second.size() != 1 || back[0].corridor == back[1].corridor)
                return false;
            if (first == second) {
                const auto [near, far] = std::minmax(back[0].offset, back[1].offset);
                if (far - near > toDistance(7))
                    return false;
                Distance &extent = m_streets[first.front()].forkExtent;
                extent = std::max(extent, far);
                return true;
            }
            CorridorPlace &nearer = back[0].offset < back[1].offset ? back[0] : back[1];
            nearer.corridor = m_streets[nearer.corridor].previous.front();
            nearer.offset += m_streets[nearer.corridor].length;
        }
        return false;
    }

    void banLargeIfInTheWay(const BandPiece &a, const BandPiece &b)
    {
        const auto isInMidLane = [this](const BandPiece &piece) {
            const Corridor &corridor = m_streets[piece.corridor];
            return corridor.kind == CorridorKind::Lane && piece.stretch.to > largeSetBack
                   && piece.stretch.from < corridor.length - largeSetBack;
        };
        const auto isCrossing = [this](const BandPiece &piece) {
            return m_streets[piece.corridor].kind == CorridorKind::Crossing;
        };
        if ((!isInMidLane(a) && !isInMidLane(b)) || isCrossing(a) || isCrossing(b)
            || a.narrow.overlaps(b.narrow))
            return;
        if (widest(a).overlaps(b.narrow))
            m_streets[a.corridor].admits.set(Gauge::Large, false);
        if (widest(b).overlaps(a.narrow))
            m_streets[b.corridor].admits.set(Gauge::Large, false);
        if (widest(a).overlaps(widest(b)))
            m_streets[(a.wide.halfWidth > b.wide.halfWidth ? a : b).corridor].admits.set(Gauge::Large, false);
    }

    [[nodiscard]] const Rectangle &widest(const BandPiece &piece) const
    {
        return m_streets[piece.corridor].admits.has(Gauge::Large) ? piece.wide : piece.narrow;
    }

    void addConflicts(Corridor &corridor, std::vector<Overlap> overlaps) const
    {
        std::erase_if(overlaps, [this](const Overlap &overlap) {
            return !widest(*overlap.own).overlaps(widest(*overlap.theirs));
        });
        std::ranges::sort(overlaps, {}, [](const Overlap &overlap) {
            return std::tuple(overlap.theirs->corridor, overlap.own->stretch.from,
                              overlap.theirs->stretch.from);
        });
        for (auto first = overlaps.begin(); first != overlaps.end();) {
            const auto last = std::find_if(first, overlaps.end(), [first](const Overlap &overlap) {
                return overlap.theirs->corridor != first->theirs->corridor
                       || overlap.own->stretch.from - first->own->stretch.from >= longestPortion;
            });
            addPortion(corridor, {first, last});
            first = last;
        }
        std::ranges::stable_sort(corridor.conflicts, {},
                                 [](const Conflict &conflict) { return conflict.own.from; });
    }

    /// One conflict for all, and a second for large vehicles if theirs is much longer.
    void addPortion(Corridor &corridor, std::span<const Overlap> overlaps) const
    {
        const CorridorId other = overlaps.front().theirs->corridor;
        const bool merges =
            std::ranges::find_first_of(corridor.next, m_streets[other].next) != corridor.next.end();
        const auto grown = [&](const std::optional<Conflict> &conflict, const Overlap &overlap) {
            const Stretch own = overlap.own->stretch;
            const Stretch theirs = overlap.theirs->stretch;
            return Conflict{conflict ? hull(conflict->own, own) : own, other,
                            conflict ? hull(conflict->theirs, theirs) : theirs, false, merges};
        };
        std::optional<Conflict> wide;
        std::optional<Conflict> narrow;
        for (const Overlap &overlap : overlaps) {
            wide = grown(wide, overlap);
            if (overlap.own->narrow.overlaps(overlap.theirs->narrow))
                narrow = grown(narrow, overlap);
        }
        const auto sizeOf = [](const Conflict &conflict) {
            return conflict.own.length() + conflict.theirs.length();
        };
        wide->onlyIfLarge = !narrow || sizeOf(*wide) - sizeOf(*narrow) > toDistance(5);
        if (narrow && wide->onlyIfLarge)
            corridor.conflicts.push_back(*narrow);
        corridor.conflicts.push_back(*wide);
    }

    Streets &m_streets;
    std::vector<std::vector<Overlap>> m_overlaps;
};

} // namespace

void findConflicts(Streets &streets)
{
    ConflictSurvey(streets).run();
}

void markKeepClear(Streets &streets)
{
    constexpr Distance smallestRefuge = toDistance(3);
    constexpr Distance junctionSize = toDistance(25); // A longer connector is a ramp, and may be queued on.
    for (Corridor &corridor : streets.corridors) {
        std::vector<Stretch> stretches;
        if (corridor.signal || corridor.precedence == Precedence::Stop)
            stretches.push_back({0, 1});
        for (const Conflict &conflict : corridor.conflicts)
            stretches.push_back(conflict.own);
        const bool isTakenWhole =
            corridor.kind == CorridorKind::Connector || corridor.kind == CorridorKind::Crossing;
        const Distance refuge = isTakenWhole ? junctionSize : smallestRefuge;
        std::vector<Stretch> &clear = corridor.keepClear;
        for (const Stretch &stretch : stretches) {
            if (!clear.empty() && stretch.from - clear.back().to < refuge)
                clear.back() = hull(clear.back(), stretch);
            else
                clear.push_back(stretch);
        }
        if (isTakenWhole && !clear.empty() && clear.front().from < refuge)
            clear.front().from = 0;
        if (isTakenWhole && !clear.empty() && corridor.length - clear.back().to < refuge)
            clear.back().to = corridor.length;
    }
}

} // namespace twinlane::survey
