#include "core/traffic/Trail.h"

namespace twinlane {

const Decision &Trail::decisionAt(Tick tick) const
{
    return *std::prev(
        std::ranges::upper_bound(std::next(decisions.begin()), decisions.end(), tick, {}, &Decision::at));
}

} // namespace twinlane
