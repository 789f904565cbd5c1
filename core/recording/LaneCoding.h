#pragma once

#include "core/recording/Coding.h"
#include "core/road/RoadNetwork.h"

#include <memory>

// The names of the roads and lanes, which places in road space refer to. They are part of the setup's block.

namespace twinlane::recording {

/// Stands in for the network of a recorded run. Its roads have their ids, sections and lanes, but no shape.
struct NamedLanes {
    std::shared_ptr<const RoadNetwork> network;
    std::vector<LaneId> ids; ///< In `network`, for each lane in the order that the recorded run had them.
};

void encodeLanes(Encoder &encoder, const RoadNetwork &network);
[[nodiscard]] NamedLanes decodeLanes(Decoder &decoder);

} // namespace twinlane::recording
