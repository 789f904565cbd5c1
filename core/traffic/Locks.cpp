#include "core/traffic/Locks.h"

#include <utility>

namespace twinlane {

std::vector<Lock> locksOf(const Streets &streets, AgentId holder, const Schedule &schedule, Distance length,
                          Gauge gauge)
{
    std::vector<Lock> locks;
    for (std::size_t i = 0; i < schedule.legs.size(); ++i) {
        const Leg &leg = schedule.legs[i];
        const Stretch driven{leg.start,
                             i + 1 < schedule.legs.size() ? schedule.legs[i + 1].start : unbounded};
        std::optional<Lock> primary;
        for (const Conflict &conflict : streets[leg.corridor].conflicts) {
            const Stretch own = conflict.own.shifted(leg.origin);
            const Period period = passage(schedule, length, own);
            if ((conflict.onlyIfLarge && gauge != Gauge::Large) || !own.overlaps(driven)
                || period.from == never || period.until <= schedule.keyframes.front().tick)
                continue;
            locks.push_back({holder, conflict.other, conflict.theirs, period, false});
            if (primary && conflict.own.from > primary->stretch.to)
                locks.push_back(*std::exchange(primary, std::nullopt));
            if (!primary)
                primary = {holder, leg.corridor, conflict.own, period};
            primary->stretch.to = std::max(primary->stretch.to, conflict.own.to);
            primary->period.until = std::max(primary->period.until, period.until);
        }
        if (primary)
            locks.push_back(*primary);
    }
    return locks;
}

} // namespace twinlane
