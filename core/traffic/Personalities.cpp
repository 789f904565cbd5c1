#include "core/traffic/Personalities.h"

namespace twinlane {

Character characterOf(const Archetype &archetype, Random &random)
{
    struct Traits {
        Tick reaction;
        int percentOfLimit;
        Tick patience;
    };
    constexpr std::array<Traits, 3> traits{{{slowestReaction, 94, toTicks(30)},
                                            {toTicks(1.5), 100, toTicks(20)},
                                            {toTicks(1), 107, toTicks(14)}}};
    constexpr std::array mix{0.15, 0.65, 0.2};
    const Traits &own = traits.at(archetype.personality == Personality::Mixed
                                      ? random.pick(mix)
                                      : static_cast<std::size_t>(archetype.personality));
    const Gauge gauge = archetype.gauge();
    const bool isWalker = gauge == Gauge::Foot;
    const double vigour = gauge <= Gauge::Bicycle ? random.between(0.75, 1.0) : 1.0;
    return {.length = toDistance(archetype.length),
            .gap = toDistance(isWalker ? 0.6 : 2.0),
            .setBack = toDistance(isWalker ? random.between(0.1, 1.5) : 0.5),
            .topSpeed = std::max(toSpeed(archetype.topSpeed * vigour), 1),
            .acceleration = std::max(toAcceleration(archetype.acceleration), 1),
            .percentOfLimit = own.percentOfLimit + random.below(5) - 2,
            .reaction = own.reaction,
            .patience = isWalker ? 0 : own.patience,
            .gauge = gauge};
}

} // namespace twinlane
