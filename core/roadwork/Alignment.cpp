#include "core/roadwork/Alignment.h"

namespace twinlane::roadwork {

namespace {

constexpr double leastTurn = 2e-4;
constexpr double straightCurvature = 1e-7;

std::array<Segment, 3> bendOf(double turn, double radius)
{
    const double spiralTurn = std::min(std::abs(turn) / 4, 0.2);
    const double curvature = std::copysign(1 / radius, turn);
    return {{{2 * spiralTurn * radius, 0.0, curvature},
             {(std::abs(turn) - 2 * spiralTurn) * radius, curvature, curvature},
             {2 * spiralTurn * radius, curvature, 0.0}}};
}

/// From either end of a bend of unit radius to its corner.
double unitTangentOf(double turn)
{
    const std::array<Segment, 3> bend = bendOf(turn, 1.0);
    return Chain{.segments = {bend.begin(), bend.end()}}.end().position.length() / (2 * std::cos(turn / 2));
}

/// A stretch that turns one way.
struct Sweep {
    double from = 0.0;
    double to = 0.0;
    double turn = 0.0;
    double steepest = 0.0;
};

std::vector<Sweep> sweepsOf(const Road &road)
{
    constexpr double widestTurn = 2.7;
    std::vector<Sweep> sweeps;
    for (const Geometry &record : road.planView) {
        constexpr int pieces = 8;
        for (int i = 0; i < pieces && record.length > sliver; ++i) {
            const double from = record.s + record.length * i / pieces;
            const double to = record.s + record.length * (i + 1) / pieces;
            const CurvePoint first = record.at(from);
            const CurvePoint last = record.at(to);
            if (std::abs(first.curvature + last.curvature) < straightCurvature)
                continue;
            const double turn = signedAngle(last.heading - first.heading);
            const bool goesOn = !sweeps.empty() && from - sweeps.back().to < 0.01
                                && turn * sweeps.back().turn > 0.0
                                && std::abs(first.curvature) > straightCurvature
                                && std::abs(sweeps.back().turn + turn) < widestTurn;
            Sweep &sweep = goesOn ? sweeps.back() : sweeps.emplace_back(Sweep{from});
            sweep = {sweep.from, to, sweep.turn + turn,
                     std::max({sweep.steepest, std::abs(first.curvature), std::abs(last.curvature)})};
        }
    }
    std::erase_if(sweeps, [](const Sweep &sweep) { return std::abs(sweep.turn) < leastTurn; });
    return sweeps;
}

} // namespace

double easyRadius(double usualRadius, double turn)
{
    return usualRadius / std::clamp(std::tan(std::abs(turn) / 2), 1e-3, 1.0);
}

double turnAt(const std::vector<Corner> &corners, std::size_t index)
{
    const Vec2 point = corners[index].point;
    return signedAngle((corners[index + 1].point - point).angle()
                       - (point - corners[index - 1].point).angle());
}

Chain chainThrough(const std::vector<Corner> &corners)
{
    const std::size_t last = corners.size() - 1;
    const auto legAfter = [&](std::size_t i) { return (corners[i + 1].point - corners[i].point).length(); };
    std::vector<double> wanted(corners.size(), 0.0);
    for (std::size_t i = 1; i < last; ++i)
        wanted[i] =
            std::min({corners[i].radius * unitTangentOf(turnAt(corners, i)), legAfter(i - 1), legAfter(i)});
    // Two bends that want more than the straight between them share it.
    const auto roomAfter = [&](std::size_t i) {
        return std::min(1.0, legAfter(i) / std::max(wanted[i] + wanted[i + 1], sliver));
    };

    Chain chain{corners.front().point, (corners[1].point - corners[0].point).angle()};
    double straight = legAfter(0);
    for (std::size_t i = 1; i < last; ++i) {
        const double turn = turnAt(corners, i);
        if (std::abs(turn) > 1e-7) {
            const double tangent = std::max(wanted[i] * std::min(roomAfter(i - 1), roomAfter(i)), sliver);
            chain.add({straight - tangent});
            std::ranges::copy(bendOf(turn, tangent / unitTangentOf(turn)),
                              std::back_inserter(chain.segments));
            straight = -tangent;
        }
        straight += legAfter(i);
    }
    chain.add({straight});
    return chain;
}

Alignment alignmentOf(const Road &road)
{
    Alignment alignment{{{road.referenceAt(0.0).position}}, {{0.0, 0.0}}};
    for (const Sweep &sweep : sweepsOf(road)) {
        const CurvePoint first = road.referenceAt(sweep.from + sliver);
        const CurvePoint last = road.referenceAt(sweep.to - sliver);
        const Vec2 leaving = direction(first.heading);
        const Vec2 arriving = direction(last.heading);
        const double tangent = (last.position - first.position).cross(arriving) / leaving.cross(arriving);
        if (std::isnan(tangent) || tangent <= 0.0 || tangent >= 10 * (sweep.to - sweep.from))
            continue;
        alignment.corners.push_back({first.position + leaving * tangent, 1 / sweep.steepest});
        alignment.bends.emplace_back(sweep.from, sweep.to);
    }
    alignment.corners.push_back({road.referenceAt(road.length).position});
    alignment.bends.emplace_back(road.length, road.length);
    return alignment;
}

} // namespace twinlane::roadwork
