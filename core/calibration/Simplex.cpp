#include "core/calibration/Simplex.h"

#include <algorithm>
#include <cmath>

namespace twinlane::calibration {

namespace {

struct Corner {
    Point at;
    double cost = 0.0;
};

Point between(Point from, const Point &to, double share)
{
    std::ranges::transform(from, to, from.begin(),
                           [share](double a, double b) { return a + (b - a) * share; });
    return from;
}

double extentOf(const std::vector<Corner> &corners)
{
    double extent = 0.0;
    for (const Corner &corner : corners) {
        for (std::size_t i = 0; i < corner.at.size(); ++i)
            extent = std::max(extent, std::abs(corner.at[i] - corners.front().at[i]));
    }
    return extent;
}

} // namespace

Point minimise(const std::function<double(const Point &)> &cost, const Point &start, double reach)
{
    constexpr int mostRounds = 300;
    constexpr double precision = 3e-4;
    const auto cornerAt = [&](const Point &at) { return Corner{at, cost(at)}; };
    std::vector<Corner> corners{cornerAt(start)};
    for (std::size_t i = 0; i < start.size(); ++i) {
        Point moved = start;
        moved[i] += reach;
        corners.push_back(cornerAt(moved));
    }
    for (int round = 0; round < mostRounds && extentOf(corners) > precision; ++round) {
        std::ranges::stable_sort(corners, {}, &Corner::cost);
        Corner &worst = corners.back();
        Point middle = corners.front().at;
        for (std::size_t i = 1; i < start.size(); ++i)
            middle = between(middle, corners[i].at, 1.0 / static_cast<double>(i + 1));
        const auto beyond = [&](double share) { return cornerAt(between(middle, worst.at, -share)); };
        const Corner mirrored = beyond(1.0);
        if (mirrored.cost < corners.front().cost) {
            worst = std::ranges::min(mirrored, beyond(2.0), {}, &Corner::cost);
        } else if (mirrored.cost < corners[start.size() - 1].cost) {
            worst = mirrored;
        } else if (const Corner near = beyond(mirrored.cost < worst.cost ? 0.5 : -0.5);
                   near.cost < std::min(mirrored.cost, worst.cost)) {
            worst = near;
        } else {
            for (std::size_t i = 1; i < corners.size(); ++i)
                corners[i] = cornerAt(between(corners.front().at, corners[i].at, 0.5));
        }
    }
    return std::ranges::min(corners, {}, &Corner::cost).at;
}

} // namespace twinlane::calibration
