#include "core/agents/AgentLog.h"

namespace twinlane {

std::size_t AgentLog::bytes() const
{
    constexpr std::size_t perSpec = 8000;
    std::size_t sum = cast.size() * perSpec + cycles.size() * sizeof(Cycle);
    for (const Cycle &cycle : cycles)
        sum += cycle.readings.size() * sizeof(Reading) + cycle.sightings.size() * sizeof(Sighting)
               + cycle.rationales.size() * sizeof(Rationale);
    for (const LoggedScan &logged : scans)
        sum += sizeof(logged) + logged.scan.ranges.size() * sizeof(float);
    return sum;
}

} // namespace twinlane
