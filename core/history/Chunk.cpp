#include "core/history/Chunk.h"

namespace twinlane {

std::size_t Chunk::bytesInMemory() const
{
    const auto bytesOf = [](const auto &items) { return std::span(items).size_bytes(); };
    std::size_t sum = agents.bytes() + bytesOf(storyEvents) + bytesOf(conditions) + bytesOf(collisions)
                      + bytesOf(changes) + bytesOf(inputs) + bytesOf(invalidations);
    for (const std::vector<AgentSample> &step : guests)
        sum += bytesOf(step);
    for (const Invalidation &invalidation : invalidations)
        sum += bytesOf(invalidation.before.keyframes) + bytesOf(invalidation.before.legs);
    return sum;
}

} // namespace twinlane
