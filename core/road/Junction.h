#pragma once

#include "core/road/Lane.h"

#include <optional>
#include <string>
#include <vector>

namespace twinlane {

struct LaneLink {
    int from = 0;
    int to = 0;
};

struct Connection {
    std::string incomingRoad;
    /// The connecting road, or in a direct junction the linked road.
    std::string enteredRoad;
    std::optional<End> contact; ///< The entered road's end, if the file says.
    std::vector<LaneLink> laneLinks;
};

struct Junction {
    std::string id;
    std::string name;
    bool direct = false; ///< Its roads meet each other, with no connecting roads between.
    std::vector<Connection> connections;
    std::vector<std::string> controllerIds;
};

} // namespace twinlane
