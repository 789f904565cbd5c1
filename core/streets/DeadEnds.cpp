#include "core/streets/Survey.h"

namespace twinlane::survey {

namespace {

constexpr std::uint8_t impossible = 100;

/// A lane that ends beside one that goes on is dropped; it is no way off the map.
bool isExit(const Streets &streets, const Corridor &corridor, int depth = 0)
{
    const auto goesOn = [&](const Side &side) {
        const Corridor &other = streets[side.other];
        if (side.own.to < corridor.length - toDistance(20)
            || other.admits.has(Gauge::Car) != corridor.admits.has(Gauge::Car))
            return false;
        const double endsAt = other.line.alongAtS(corridor.line.points().back().s);
        return other.line.length() - endsAt > 20.0 || (depth < 3 && !isExit(streets, other, depth + 1));
    };
    return corridor.next.empty() && std::ranges::none_of(corridor.sides, goesOn);
}

int changesFrom(const Streets &streets, const Corridor &corridor, Gauge gauge)
{
    const auto admits = [&](CorridorId id) { return streets[id].admits.has(gauge); };
    if (corridor.isExit || std::ranges::any_of(corridor.next, admits))
        return 0;
    int least = impossible;
    for (const Side &side : corridor.sides) {
        const int further = streets[side.other].changesNeeded(gauge);
        if (admits(side.other) && side.own.length() >= (further + 1) * roomToChange(gauge))
            least = std::min(least, further + 1);
    }
    return least;
}

/// Whether the gauge can get from the corridor to an exit, or onto this much road. A loop at the end of a
/// one-way street would only fill up.
bool escapes(const Streets &streets, CorridorId start, Gauge gauge, std::int64_t enough,
             const std::vector<bool> &known)
{
    std::vector<CorridorId> reached{start};
    const auto offer = [&](CorridorId id) {
        if (streets[id].admits.has(gauge) && std::ranges::count(reached, id) == 0)
            reached.push_back(id);
    };
    std::int64_t length = 0;
    for (std::size_t i = 0; i < reached.size(); ++i) { // NOLINT(modernize-loop-convert): it grows.
        const Corridor &corridor = streets[reached[i]];
        length += corridor.length;
        if (corridor.isExit || known[reached[i].index()] || length >= enough)
            return true;
        std::ranges::for_each(corridor.next, offer);
        std::ranges::for_each(corridor.sides, offer, &Side::other);
    }
    return false;
}

void banTraps(Streets &streets, Gauge gauge)
{
    std::int64_t total = 0;
    for (const Corridor &corridor : streets.corridors)
        total += corridor.admits.has(gauge) ? corridor.length : 0;
    const std::int64_t enough = std::min<std::int64_t>(total / 4, toDistance(1000));
    std::vector<bool> known(streets.corridors.size());
    for (std::size_t i = 0; i < known.size(); ++i)
        known[i] =
            streets.corridors[i].admits.has(gauge) && escapes(streets, CorridorId(i), gauge, enough, known);
    for (std::size_t i = 0; i < known.size(); ++i)
        streets.corridors[i].admits.set(gauge, known[i]);
}

/// Returns whether it has banned the gauge from any corridor.
bool pruneOnce(Streets &streets, Gauge gauge)
{
    const auto slot = static_cast<std::size_t>(gauge);
    for (Corridor &corridor : streets.corridors)
        corridor.changesToGoOn.at(slot) = impossible;
    for (bool isSettled = false; !isSettled;) {
        isSettled = true;
        for (Corridor &corridor : streets.corridors) {
            const int changes =
                corridor.admits.has(gauge) ? changesFrom(streets, corridor, gauge) : impossible;
            if (changes < corridor.changesNeeded(gauge)) {
                corridor.changesToGoOn.at(slot) = static_cast<std::uint8_t>(changes);
                isSettled = false;
            }
        }
    }
    bool hasBanned = false;
    for (Corridor &corridor : streets.corridors) {
        if (corridor.admits.has(gauge) && corridor.changesNeeded(gauge) == impossible) {
            corridor.admits.set(gauge, false);
            hasBanned = true;
        }
    }
    return hasBanned;
}

/// Whether every way from each corridor leads off the map.
std::vector<bool> leadsOut(const Streets &streets)
{
    std::vector<bool> out(streets.corridors.size());
    std::vector<CorridorId> pending;
    for (std::size_t i = 0; i < out.size(); ++i) {
        if (streets.corridors[i].isExit)
            pending.emplace_back(i);
    }
    while (!pending.empty()) {
        const CorridorId id = pending.back();
        pending.pop_back();
        if (out[id.index()]
            || !std::ranges::all_of(streets[id].next, [&](CorridorId next) { return out[next.index()]; }))
            continue;
        out[id.index()] = true;
        std::ranges::copy(streets[id].previous, std::back_inserter(pending));
    }
    return out;
}

/// Wanderers like to go straight on, to take the faster road, and to stay on the map.
float appealOf(const Streets &streets, const Corridor &corridor, bool isWayOut)
{
    if (corridor.isForWalking())
        return corridor.kind == CorridorKind::Crossing ? 0.6F : 1.0F;
    constexpr std::array byTurn{1.0, 0.35, 0.25};
    const Corridor &road = corridor.kind == CorridorKind::Connector && !corridor.next.empty()
                               ? streets[corridor.next.front()]
                               : corridor;
    const double rank =
        std::sqrt(toMetresPerSecond(std::ranges::max(road.limits, {}, &SpeedStep::limit).limit) / 14);
    return static_cast<float>(
        (corridor.isRoundabout ? 0.5 : byTurn.at(static_cast<std::size_t>(corridor.turn))) * rank
        * (isWayOut ? 0.2 : 1.0));
}

} // namespace

void pruneDeadEnds(Streets &streets)
{
    for (Corridor &corridor : streets.corridors)
        corridor.isExit = isExit(streets, corridor);
    for (const Gauge gauge : {Gauge::Bicycle, Gauge::Car, Gauge::Large}) {
        do
            banTraps(streets, gauge);
        while (pruneOnce(streets, gauge));
    }
    const std::vector<bool> out = leadsOut(streets);
    for (std::size_t i = 0; i < out.size(); ++i)
        streets.corridors[i].appeal = appealOf(streets, streets.corridors[i], out[i]);
}

} // namespace twinlane::survey
