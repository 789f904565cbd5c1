#include "viewer/scenery/BankMesh.h"

#include "core/road/CrossSection.h"
#include "viewer/scenery/StreetColors.h"

namespace twinlane {

namespace {

constexpr double lowestBank = 0.3;
constexpr double highestBank = 15.0;
constexpr double runPerFall = 2.0;
constexpr double deckThickness = 0.7;

struct BankCut {
    Vec3 top;
    Vec3 foot;
    bool isDeck = false;
};

BankCut cutAt(const RoadNetwork &network, const CrossSection &cut, const LaneSection &section, int side,
              double groundLevel)
{
    double edge = cut.span(0).outer;
    for (const Lane &lane : section.sideOf(side))
        edge = lane.type == LaneType::None ? edge : cut.span(lane.id).outer;
    const Vec3 top = cut.planePoint(edge) - Vec3{.z = 0.05};
    const double fall = std::clamp(top.z - groundLevel, 0.0, highestBank);
    const Vec3 foot =
        top + withZ(direction(cut.reference().heading).left() * (side * fall * runPerFall), -fall);

    const int probes = fall < lowestBank ? 0 : 1 + static_cast<int>(fall * runPerFall / 2.5);
    for (int probe = 1; probe <= probes; ++probe) {
        const Vec3 point = lerp(top, foot, static_cast<double>(probe) / probes);
        const std::optional<Located> road = network.index().locate(
            point.xy(),
            {.z = groundLevel,
             .accepts = [](const LaneSpan &span) { return span.lane->type != LaneType::None; }},
            2.0);
        if (road && road->surface.z < point.z)
            return {top, top - Vec3{.z = std::min(fall, deckThickness)}, true};
    }
    return {top, foot};
}

} // namespace

double groundLevelOf(const RoadNetwork &network)
{
    std::vector<double> heights;
    for (const Road &road : network.roads())
        heights.insert(heights.end(), {road.elevation.value(0.0), road.elevation.value(road.length / 2),
                                       road.elevation.value(road.length)});
    std::ranges::sort(heights);
    return heights.empty() ? 0.0 : heights[heights.size() / 5];
}

void addBanks(MeshGrid &grid, const RoadNetwork &network, const Road &road, const LaneSection &section,
              const std::vector<double> &stations, double groundLevel)
{
    for (const int side : {1, -1}) {
        std::optional<BankCut> before;
        for (const double s : stations) {
            const BankCut after = cutAt(network, CrossSection(road, section, s), section, side, groundLevel);
            if (before && std::max(before->top.z, after.top.z) > groundLevel + lowestBank) {
                const Paint paint{before->isDeck && after.isDeck ? street::concrete : street::grass,
                                  Layer::Wall};
                grid.at(after.top).quad(before->top, after.top, after.foot, before->foot, paint);
            }
            before = after;
        }
    }
}

} // namespace twinlane
