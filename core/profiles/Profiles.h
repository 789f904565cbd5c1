#pragma once

#include "core/profiles/Experiment.h"
#include "core/profiles/System.h"
#include "core/profiles/VehicleModel.h"

#include <map>

namespace twinlane {

// A profiles catalog, with all that it names. Profiles refer to each other by name.

struct AgentProfile {
    NamedShares drivers;
    NamedShares vehicles;
    std::optional<System> system; ///< Of a static one, which has a model in place of the shares.
    std::string model;
    Origin origin;
};

struct SensorMount {
    int id = 0;
    Pose pose; ///< From the vehicle's reference point.
    std::string type;
    std::string profile;
    Origin origin;
    std::string name; ///< Of its position.
};

/// A kind of component that a vehicle may have.
struct Fitting {
    std::string type;
    NamedShares profiles; ///< What they lack of a total of one is the share of vehicles without it.
    std::vector<int> sensors;
    Origin origin;
};

struct VehicleProfile {
    std::string model;
    std::vector<Fitting> fittings;
    std::vector<SensorMount> sensors;
    Origin origin;
};

/// The profile of a driver, a component, a sensor, a spawner and so on.
struct SettingsProfile {
    Settings settings;
    Origin origin;
};

/// An entity that a profile drives.
struct Casting {
    AgentId entity;
    std::string profile;
    bool keepsBody = false; ///< The scenario defines it, so the profile's vehicle model does not count.
};

/// A place on a trajectory of openPASS 0.6.
struct Waymark {
    double seconds = 0.0;
    Vec2 point;
    double heading = 0.0;
};

struct TrajectoryFile {
    enum class Frame : std::uint8_t { World, Road, RoadFromStart };

    Frame frame = Frame::World;
    std::vector<Waymark> marks; ///< At least two.
};

struct Profiles {
    using TypeAndName = std::pair<std::string, std::string>;

    std::map<std::string, AgentProfile> agents;
    std::map<std::string, VehicleProfile> vehicles;
    std::map<TypeAndName, SettingsProfile> settings;
    std::map<std::string, VehicleModel> models;
    std::map<std::string, TrajectoryFile> trajectories; ///< By their paths as the profiles write them.
    System blueprint;
    std::vector<Casting> castings;
    std::optional<Experiment> experiment;
};

} // namespace twinlane
