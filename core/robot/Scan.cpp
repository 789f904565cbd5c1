#include "core/robot/Scan.h"

#include <algorithm>
#include <utility>

namespace twinlane {

std::span<const float> Scan::level() const
{
    const auto flattest =
        std::ranges::min_element(elevations, {}, [](double elevation) { return std::abs(elevation); });
    return layer(static_cast<std::size_t>(flattest - elevations.begin()));
}

Ray Scan::rayOf(std::size_t index) const
{
    const double elevation = elevations[index / beams()];
    const Vec3 local = withZ(direction(angleOf(index % beams())) * std::cos(elevation), std::sin(elevation));
    return {origin.position, origin.toWorld(local) - origin.position};
}

double Scan::nearest(double bearing, double opening) const
{
    constexpr std::size_t window = 5;
    constexpr double sameThing = 0.1; // Metres of depth.
    const std::span<const float> all = level();
    const std::size_t needed = std::min<std::size_t>(3, all.size());
    double found = infinity;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i] == 0.0F || all[i] >= found
            || std::abs(signedAngle(angleOf(i) - bearing)) > std::max(opening, angleStep) / 2)
            continue;
        const std::size_t first = i - std::min(i, window / 2);
        const auto agrees = [&](float other) {
            return other > 0.0F && std::abs(other - all[i]) < sameThing * (1 + all[i] / 4);
        };
        if (std::cmp_greater_equal(
                std::ranges::count_if(all.subspan(first, std::min(window, all.size() - first)), agrees),
                needed))
            found = all[i];
    }
    return found;
}

} // namespace twinlane
