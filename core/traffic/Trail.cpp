#include "core/traffic/Trail.h"

namespace twinlane {

namespace {

std::size_t bytesOf(const Schedule &schedule)
{
    return schedule.keyframes.size() * sizeof(Keyframe) + schedule.legs.size() * sizeof(Leg);
}

} // namespace

const Decision &Trail::decisionAt(Tick tick) const
{
    return *std::prev(
        std::ranges::upper_bound(std::next(decisions.begin()), decisions.end(), tick, {}, &Decision::at));
}

std::size_t TrafficLog::bytes() const
{
    std::size_t total = 0;
    for (const Trail &trail : trails)
        total += sizeof(Trail) + bytesOf(trail.schedule) + trail.decisions.size() * sizeof(Decision);
    for (const Invalidation &invalidation : invalidations)
        total += sizeof(Invalidation) + bytesOf(invalidation.before);
    return total;
}

} // namespace twinlane
