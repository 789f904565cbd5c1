#pragma once

#include "core/base/Id.h"
#include "core/profiles/Settings.h"
#include "core/profiles/Shares.h"

namespace twinlane {

// What an openPASS configuration adds to a scenario. Both generations are read into this.

struct TrafficGroup {
    NamedShares agents;
    Distribution speed;   ///< In the outermost lane.
    Distribution timeGap; ///< To the one ahead.
    /// Each lane further in multiplies the speed by two minus its entry. The last entry serves further lanes.
    std::vector<double> homogeneity;
    bool usesOuterLane = true;
    bool usesInnerLanes = true;
    double platoonRate = 1.0; ///< The others keep up to ten seconds more.
};

/// Lanes of consecutive roads.
struct SpawnArea {
    std::vector<std::string> roads;
    std::vector<int> lanes; ///< Empty means all driving lanes.
    std::optional<double> from;
    std::optional<double> to;
    std::optional<double> length;
    SourceLocation where;
};

struct Spawner {
    bool isPreRun = true;         ///< It fills its areas at the start. Otherwise it feeds them throughout.
    std::vector<SpawnArea> areas; ///< Without any, every road that is not in a junction.
    Shares<TrafficGroup> groups;
    double buffer = 5.0;   ///< The least free distance.
    bool isLegacy = false; ///< It goes by the clearances and speed caps of openPASS 0.6.
};

/// The traffic of openPASS 0.6, from which each run draws its spawners.
struct TrafficConfig {
    Shares<double> volumes; ///< Per hour and lane.
    Shares<double> platoonRates;
    Shares<double> speeds;
    Shares<double> homogeneities;
    NamedShares innerLanes;
    NamedShares outerLane;
};

/// What varies in an entity's start. The distributions are of the values themselves.
struct StartScatter {
    AgentId entity;
    std::optional<Distribution> s;
    std::optional<Distribution> offset;
    std::optional<Distribution> speed;
    std::optional<Distribution> acceleration;
    bool lacksSpeed = false;  ///< It gets one as traffic does.
    bool locatesRear = false; ///< Its s is that of its rear bumper.
};

/// What a run draws once.
struct Environment {
    double visibility = 250.0;
    double friction = 1.0;
    std::string timeOfDay;
    std::string weather;
};

struct Experiment {
    int runs = 1;
    NamedShares timesOfDay;
    Shares<double> visibilities;
    Shares<double> frictions;
    NamedShares weathers;
    std::vector<Spawner> spawners; ///< In the order of their priorities.
    std::optional<TrafficConfig> traffic;
    std::vector<StartScatter> starts;
    /// The cyclics' columns, in which a star stands for any text. Nothing means all.
    std::optional<std::vector<std::string>> loggedColumns;

    [[nodiscard]] Environment drawEnvironment(std::uint64_t seed) const;
    /// With those that the traffic configuration stands for, which fill `egoRoad` around `egoS`.
    [[nodiscard]] std::vector<Spawner> drawSpawners(std::uint64_t seed, const std::string &egoRoad,
                                                    double egoS) const;
};

} // namespace twinlane
