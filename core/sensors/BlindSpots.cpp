#include "core/sensors/BlindSpots.h"

#include <utility>

namespace twinlane {

std::vector<BlindSpot> blindSpotsOn(Vec2 center, double radius, std::span<const Sector> sectors)
{
    constexpr int steps = 1440;
    constexpr double step = 2 * pi / steps;
    const auto isBlind = [&](int index) {
        const Vec2 point = center + direction((index + 0.5) * step) * radius;
        return std::ranges::none_of(sectors, [point](const Sector &sector) {
            const Vec2 away = point - sector.origin.xy();
            return away.length() <= sector.range
                   && std::abs(signedAngle(away.angle() - sector.heading)) <= sector.angle / 2;
        });
    };
    // Starting in a sector keeps a spot that spans the heading zero whole.
    int first = 0;
    while (first < steps && isBlind(first))
        ++first;
    std::vector<BlindSpot> spots;
    bool wasBlind = false;
    for (int i = first; i < first + steps; ++i) {
        const bool continues = std::exchange(wasBlind, isBlind(i));
        if (wasBlind)
            (continues ? spots.back() : spots.emplace_back(BlindSpot{positiveAngle(i * step)})).angle += step;
    }
    return spots;
}

} // namespace twinlane
