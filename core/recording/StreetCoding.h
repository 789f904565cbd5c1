#pragma once

#include "core/recording/Coding.h"
#include "core/streets/Streets.h"

// The block of the streets as the recorded run had surveyed them, so that no later survey can move an agent.
// It holds the corridors' lines, kinds, speed limits and successors, and the bays.

namespace twinlane::recording {

/// Of a point of a way, in Distance. It leaves room to add a blend or a braking distance.
inline constexpr Range odometer{-(1 << 25), unbounded};
inline constexpr Range anySpeed{0, toSpeed(1000)};

void encodeStreets(Encoder &encoder, const Streets &streets, std::size_t laneCount);
/// `lanes` gives the id for each of the recorded run's lanes.
[[nodiscard]] Streets decodeStreets(Decoder &decoder, const std::vector<LaneId> &lanes);

} // namespace twinlane::recording
