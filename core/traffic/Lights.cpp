#include "core/traffic/Lights.h"

namespace twinlane {

namespace {

/// The first tick from this one on for setting off, as far as this light goes. It is passed between two
/// ticks, and must be red at neither.
Tick firstChanceAt(const LightOnWay &light, Tick from)
{
    for (const Tick tick : {from + light.passedAfter, from + light.passedAfter - 1}) {
        if (light.cycle->at(tick) != Light::Red)
            continue;
        const Tick green = light.cycle->next(Light::Green, tick);
        return green == never ? never : green + 1 - light.passedAfter;
    }
    return from;
}

} // namespace

Tick firstGreenWave(std::span<const LightOnWay> lights, Tick from, int cycles)
{
    for (int round = 0; round <= cycles && from != never; ++round) {
        Tick tick = lights.front().cycle->next(Light::Green, from);
        for (const LightOnWay &light : lights)
            tick = tick == never ? never : firstChanceAt(light, tick);
        if (tick == from)
            return from;
        from = tick;
    }
    return never;
}

} // namespace twinlane
