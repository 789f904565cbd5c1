#include "core/traffic/Districts.h"

#include "core/traffic/Rivals.h"

#include <span>

namespace twinlane {

namespace {

constexpr double leastDistrict =
    100'000;                        ///< Metres of corridor. Less is planned too soon to be worth a thread.
constexpr double mostBorder = 0.03; ///< Of all corridors' length.
constexpr int mostHalvings = 5;

/// A district takes a segment whole.
struct Plot {
    SegmentId segment;
    Vec3 centre;
    double metres = 0.0;
};

std::vector<Plot> plotsOf(const Streets &streets)
{
    std::vector<Plot> plots;
    plots.reserve(streets.segments.size());
    for (std::size_t i = 0; i < streets.segments.size(); ++i)
        plots.push_back({SegmentId(i), streets.segments[i].bounds.center()});
    for (const Corridor &corridor : streets.corridors)
        plots[corridor.segment.index()].metres += toMetres(corridor.length);
    std::erase_if(plots, [](const Plot &plot) { return plot.metres == 0.0; });
    return plots;
}

double metresOf(std::span<const Plot> plots)
{
    double metres = 0.0;
    for (const Plot &plot : plots)
        metres += plot.metres;
    return metres;
}

/// Across the longer side. `first` is the number of the first district that these plots make.
void shareOut(std::span<Plot> plots, int halvings, std::size_t first, std::vector<DistrictId> &ofSegment)
{
    if (halvings == 0 || plots.empty()) {
        for (const Plot &plot : plots)
            ofSegment[plot.segment.index()] = DistrictId(first);
        return;
    }
    Bounds bounds;
    for (const Plot &plot : plots)
        bounds.include(plot.centre);
    const bool isWide = bounds.size().x >= bounds.size().y;
    std::ranges::stable_sort(plots, {}, [isWide](const Plot &plot) {
        return isWide ? std::pair(plot.centre.x, plot.centre.y) : std::pair(plot.centre.y, plot.centre.x);
    });
    std::size_t middle = 0;
    for (double left = metresOf(plots) / 2; middle < plots.size() && left > plots[middle].metres / 2;
         ++middle)
        left -= plots[middle].metres;
    shareOut(plots.first(middle), halvings - 1, first, ofSegment);
    shareOut(plots.subspan(middle), halvings - 1, first + (std::size_t{1} << (halvings - 1)), ofSegment);
}

/// Whether `isWanted` holds for any corridor whose occupants matter to one who is on this one.
bool looksAt(const Streets &streets, const Corridor &corridor,
             const std::function<bool(CorridorId)> &isWanted)
{
    const auto isOnTheWay = [&](CorridorId next) {
        return isWanted(next)
               || (streets[next].kind == CorridorKind::Connector
                   && std::ranges::any_of(streets[next].next, isWanted));
    };
    return std::ranges::any_of(corridor.next, isOnTheWay)
           || std::ranges::any_of(corridor.sides, isWanted, &Side::other)
           || seeksRivalsOn(streets, corridor, isWanted);
}

double metresOfBorder(const Streets &streets, const Districts &districts)
{
    double metres = 0.0;
    for (std::size_t i = 0; i < streets.corridors.size(); ++i)
        metres += districts.ofCorridor[i] ? 0.0 : toMetres(streets.corridors[i].length);
    return metres;
}

} // namespace

Districts halve(const Streets &streets, int times)
{
    std::vector<Plot> plots = plotsOf(streets);
    std::vector<DistrictId> ofSegment(streets.segments.size());
    shareOut(plots, times, 0, ofSegment);
    for (const Corridor &corridor : streets.corridors) {
        DistrictId &own = ofSegment[corridor.segment.index()];
        const auto isForeign = [&](CorridorId id) {
            const DistrictId theirs = ofSegment[streets[id].segment.index()];
            return theirs && theirs != own;
        };
        if (own && looksAt(streets, corridor, isForeign))
            own = {};
    }
    Districts districts{std::size_t{1} << times};
    districts.ofCorridor.reserve(streets.corridors.size());
    for (const Corridor &corridor : streets.corridors)
        districts.ofCorridor.push_back(ofSegment[corridor.segment.index()]);
    return districts;
}

Districts divideIntoDistricts(const Streets &streets)
{
    const double metres = metresOf(plotsOf(streets));
    Districts best{0, std::vector<DistrictId>(streets.corridors.size())};
    for (int times = 1; times <= mostHalvings && metres / (1 << times) >= leastDistrict; ++times) {
        Districts finer = halve(streets, times);
        const double border = metresOfBorder(streets, finer) / metres;
        if (border <= mostBorder)
            best = std::move(finer);
        if (border > mostBorder / 1.5) // Each halving adds at least half as much again.
            break;
    }
    return best;
}

} // namespace twinlane
