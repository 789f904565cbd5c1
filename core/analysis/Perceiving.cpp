#include "core/analysis/Perceiving.h"

#include "core/agents/AgentSpec.h"
#include "core/traffic/Interference.h"

namespace twinlane {

std::optional<Percept> perceptOf(const History &history, const Cycle &cycle, std::size_t sensor,
                                 AgentId object)
{
    using enum Percept::Finding;
    const AgentSample seen = history.sampleAt(object, cycle.time);
    if (seen.status == AgentStatus::Absent)
        return std::nullopt;
    const Sector sector = history.castOf(cycle.agent)
                              ->spec->sensors[sensor]
                              .sector.carriedBy(history.sampleAt(cycle.agent, cycle.time).pose);
    const Rectangle box = rectangleOf(seen.pose, history.bodyOf(seen).box);
    Percept percept{.distance = box.distanceTo(sector.origin.xy()), .bearing = pi};
    for (const Vec2 corner : box.corners()) {
        if (const double bearing = signedAngle((corner - sector.origin.xy()).angle() - sector.heading);
            std::abs(bearing) < std::abs(percept.bearing))
            percept.bearing = bearing;
    }
    const auto sighting = std::ranges::find_if(
        cycle.sightings, [&](const Sighting &own) { return own.sensor == sensor && own.object == object; });
    if (sighting != cycle.sightings.end()) {
        percept.finding =
            std::array{Detected, Late, Missed, Hidden}.at(static_cast<std::size_t>(sighting->status));
        percept.occluder = sighting->occluder;
        percept.share = sighting->share;
    } else if (percept.distance >= history.weatherAt(cycle.time).rangeOf(sector.range)) {
        percept.finding = OutOfRange;
    } else if (std::abs(percept.bearing) >= sector.angle / 2) {
        percept.finding = OutOfAngle;
    }
    return percept;
}

} // namespace twinlane
