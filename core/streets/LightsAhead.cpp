#include "core/streets/LightsAhead.h"

#include <deque>
#include <set>

namespace twinlane {

std::vector<LightAhead> lightsWithoutRoomAfter(const Streets &streets, CorridorId entry, Gauge gauge,
                                               Distance length)
{
    struct Step {
        CorridorId corridor;
        Distance origin = 0;
        Distance clearFrom = 0; ///< The end of the last stretch to keep clear.
    };
    constexpr Distance margins = toDistance(1.75); // Of one who stands, behind it and to the next stop line.
    const Distance refuge = length + margins;
    std::vector<LightAhead> found;
    std::set<CorridorId> joined;
    for (std::deque<Step> steps{{entry}}; !steps.empty(); steps.pop_front()) {
        auto [id, origin, clearFrom] = steps.front();
        const Corridor &corridor = streets[id];
        if (!corridor.admits.has(gauge) || joined.contains(id))
            continue;
        if (corridor.signal && id != entry)
            found.push_back({id, origin});
        for (const Stretch &stretch : corridor.keepClear) {
            if (origin + stretch.from >= clearFrom + refuge)
                break;
            clearFrom = origin + stretch.to;
            joined.insert(id);
        }
        if (origin + corridor.length >= clearFrom + refuge)
            continue;
        for (const CorridorId next : corridor.next)
            steps.push_back({next, origin + corridor.length, clearFrom});
    }
    return found;
}

} // namespace twinlane
