#include "core/profiles/Experiment.h"

namespace twinlane {

Environment Experiment::drawEnvironment(std::uint64_t seed) const
{
    Random random(seed, streamOf("environment"));
    const Environment usual;
    return {visibilities.draw(random, usual.visibility), frictions.draw(random, usual.friction),
            timesOfDay.draw(random), weathers.draw(random)};
}

std::vector<Spawner> Experiment::drawSpawners(std::uint64_t seed, const std::string &egoRoad,
                                              double egoS) const
{
    constexpr double speedDeviation = 2.78;
    constexpr double reach = 1000.0;
    if (!traffic)
        return spawners;
    Random random(seed, streamOf("traffic"));
    const double volume = traffic->volumes.draw(random);
    const double speed = traffic->speeds.draw(random, 30.0);
    const double timeGap = 3600 / std::max(volume, 1e-3);
    TrafficGroup group{.speed = {.mean = speed,
                                 .deviation = speedDeviation,
                                 .min = std::max(speed - 3 * speedDeviation, 0.0)},
                       .timeGap = {Distribution::Kind::Exponential, timeGap, timeGap},
                       .homogeneity = {traffic->homogeneities.draw(random, 1.0)},
                       .platoonRate = traffic->platoonRates.draw(random, 1.0)};
    Spawner filling{.areas = {{.roads = {egoRoad}, .from = egoS - reach, .to = egoS + reach}},
                    .buffer = 2.0,
                    .isLegacy = true};
    for (const bool isOuter : {true, false}) {
        group.agents = isOuter ? traffic->outerLane : traffic->innerLanes;
        group.usesOuterLane = isOuter;
        group.usesInnerLanes = !isOuter;
        filling.groups.add(group, volume > 0.0 ? 1.0 : 0.0);
    }
    Spawner feeding = filling;
    feeding.isPreRun = false;
    feeding.areas = {{.roads = {egoRoad}}};
    return {filling, feeding};
}

} // namespace twinlane
