#pragma once

#include "core/agents/Library.h"
#include "core/profiles/Profiles.h"
#include "core/sensors/Sweep.h"

namespace twinlane {

/// One agent as it was drawn from its profile: all that stays the same while it drives.
struct AgentSpec {
    struct Sensor {
        SensorMount mount;
        Sector sector; ///< In the vehicle's frame.
        double latency = 0.0;
    };

    /// A port of a part. Inputs and outputs are each numbered through the whole agent.
    struct Slot {
        std::size_t part = 0;
        int port = 0;
    };

    struct Part : System::Component {
        const agents::Library *kind = nullptr;
        std::string profile;
        Origin profileOrigin;
        std::optional<std::size_t> sensor; ///< Which it is, if it is one.
        std::vector<int> sensorLinks;
        const TrajectoryFile *trajectory = nullptr;
        /// Its slots are those from the first up to the second.
        std::pair<std::size_t, std::size_t> inputs;
        std::pair<std::size_t, std::size_t> outputs;
    };

    /// From an output slot to an input slot.
    struct Link {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    std::string profile;
    std::string driver;
    std::string vehicleProfile;
    std::string modelName;
    VehicleModel vehicle;
    std::vector<Sensor> sensors;
    std::vector<Part> parts; ///< By falling priority.
    std::vector<Slot> inputs;
    std::vector<Slot> outputs;
    std::vector<Link> links; ///< In the order of their outputs.
};

} // namespace twinlane
