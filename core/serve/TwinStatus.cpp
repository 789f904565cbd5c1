#include "core/serve/TwinStatus.h"

#include <algorithm>

namespace twinlane::serve {

DelayFigures DelayFigures::of(std::vector<double> delays)
{
    if (delays.empty())
        return {};
    const auto quantile = [&delays](std::ptrdiff_t percent) {
        const auto place =
            delays.begin() + std::min(std::ssize(delays) * percent / 100, std::ssize(delays) - 1);
        std::ranges::nth_element(delays, place);
        return *place;
    };
    return {delays.size(), quantile(50), quantile(99), quantile(100)};
}

} // namespace twinlane::serve
