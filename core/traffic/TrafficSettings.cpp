#include "core/traffic/TrafficSettings.h"

namespace twinlane {

Gauge Archetype::gauge() const
{
    if (!isVehicle(kind))
        return Gauge::Foot;
    if (kind == AgentKind::Bicycle)
        return Gauge::Bicycle;
    const Envelope car = envelopeOf(Gauge::Car);
    return length <= car.length && width <= car.width ? Gauge::Car : Gauge::Large;
}

Body Archetype::body() const
{
    const double ahead = isVehicle(kind) ? 0.3 * length : 0.0; // The rear axle is a fifth from the rear.
    return {kind, {{ahead, 0.0, height / 2}, length, width, height}, {topSpeed, acceleration}};
}

std::vector<Archetype> defaultArchetypes()
{
    using enum AgentKind;
    return {{"Car", Car, 82, 4.5, 1.8, 1.5, 45, 2.5},
            {"Van", Van, 10, 5.5, 2.0, 2.4, 35, 2.0},
            {"Truck", Truck, 3, 9.0, 2.5, 3.6, 25, 1.25, Personality::Calm},
            {"Bus", Bus, 2, 12.0, 2.55, 3.1, 25, 1.25, Personality::Calm},
            {"Bicycle", Bicycle, 3, 1.8, 0.6, 1.75, 6, 1.25},
            {"Pedestrian", Pedestrian, 100, 0.4, 0.55, 1.75, 1.5, 1.0}};
}

double heatAt(const std::vector<HeatSpot> &spots, Vec2 point)
{
    double heat = 0.0;
    for (const HeatSpot &spot : spots)
        heat += spot.heatAt(point);
    return std::clamp(heat, -maxHeat, maxHeat);
}

} // namespace twinlane
