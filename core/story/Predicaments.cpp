#include "core/story/Predicaments.h"

#include "core/road/CrossSection.h"

namespace twinlane {

namespace {

/// Whether the reference point is beside the lanes that are meant for wheels.
bool isOffRoad(const RoadNetwork &network, const Agent &agent)
{
    if (!agent.track)
        return true;
    const LaneNode &node = network.lanes()[agent.track->lane];
    const double t = lateralOf(network, *agent.track);
    const LaneSpan span = CrossSection(*node.road, *node.section, agent.track->s).spanAt(t);
    using enum LaneType;
    return span.distanceTo(t) > 0.0
           || std::ranges::count(std::array{None, Sidewalk, Border, Median, Curb}, span.lane->type) > 0;
}

bool isAtEndOfRoad(const RoadNetwork &network, const Agent &agent)
{
    if (!agent.track)
        return false;
    const auto isBlocked = [&, start = *agent.track](double distance) {
        LaneTrack track = start;
        std::vector<LaneId> route = agent.route;
        return !travel(network, track, distance, Along::ReferenceLine, route);
    };
    // The end behind it counts only if it has backed into that, since many an entity starts there.
    const bool hasBackedIn = (agent.speed == 0.0 && agent.acceleration > 0.0)
                             || agent.predicaments.at(static_cast<std::size_t>(Predicament::AtEndOfRoad));
    return isBlocked(1e-3) || (hasBackedIn && isBlocked(-1e-3));
}

} // namespace

void countPredicaments(World &world, double step)
{
    for (Agent &agent : world.agents) {
        const std::array<bool, predicamentCount> now{std::abs(agent.speed) < 1e-3,
                                                     isOffRoad(*world.network, agent),
                                                     isAtEndOfRoad(*world.network, agent)};
        for (std::size_t i = 0; i < predicamentCount; ++i) {
            std::optional<double> &seconds = agent.predicaments.at(i);
            seconds =
                agent.present && now.at(i) ? std::optional(seconds.value_or(-step) + step) : std::nullopt;
        }
    }
}

} // namespace twinlane
