#pragma once

#include "core/base/Problem.h"
#include "core/traffic/Districts.h"
#include "core/traffic/Routes.h"
#include "core/traffic/TrafficSettings.h"

namespace twinlane {

/// One corridor's part of a blockage.
struct BlockedStretch {
    std::size_t blockage = 0; ///< Its index in the settings.
    CorridorId corridor;
    Stretch stretch;
};

/// A signal that the scenario sets, and the corridors whose entry it governs.
struct ScriptedSignal {
    std::string id;
    std::vector<CorridorId> corridors;
};

/// A flow's places on the streets.
struct FlowEnds {
    CorridorPlace from;
    Destination to;
    GaugeSet gauges; ///< Those that have a route.
};

/// The settings applied to the streets: all about a run's traffic that is known before it starts.
struct TrafficModel {
    std::shared_ptr<const Streets> streets;
    std::shared_ptr<const TrafficSettings> settings;
    std::vector<SignalPlan> plans;  ///< For each signal site: the user's, the inferred one, or no phases.
    std::vector<LightCycle> lights; ///< For each signal group.
    std::vector<float> heat;        ///< For each corridor, the factor that the heat map gives its appeal.
    std::vector<BlockedStretch> blocked;
    std::vector<FlowEnds> flows;
    std::vector<ScriptedSignal> scripted; ///< Their sites have no plan.
    Districts districts;
    Problems problems;
};

[[nodiscard]] TrafficModel makeTrafficModel(const RoadNetwork &network,
                                            std::shared_ptr<const Streets> streets,
                                            std::shared_ptr<const TrafficSettings> settings);

/// The model's lights without the holds that are ordered after this tick.
[[nodiscard]] std::shared_ptr<const std::vector<LightCycle>>
lightsKnownAt(const std::shared_ptr<const TrafficModel> &model, Tick tick);

} // namespace twinlane
