#pragma once

#include "core/history/History.h"
#include "core/recording/Coding.h"

// The trails and invalidations in a chunk's block. They are nearly all of a city's recording.

namespace twinlane::recording {

/// The columns before this one are the rest of the chunk's.
inline constexpr Column firstTrafficColumn = 16;

/// What a run's trails refer to.
struct TrafficTables {
    /// What predicts the leg after one on a corridor. It is kept apart from the streets to fit in the cache.
    struct Onward {
        Distance length = 0;
        std::array<CorridorId, 4> next;
    };

    /// `streets` is null for a run without traffic.
    TrafficTables(const RunInputs &inputs, const Streets *streets);

    std::size_t entities = 0;
    std::size_t agents = 0; ///< Every AgentId is below this.
    std::size_t archetypes = 0;
    std::size_t bays = 0;
    std::vector<Onward> corridors;
};

/// `begin` is the chunk's.
void encodeTraffic(Encoder &encoder, const TrafficLog &log, Tick begin, const TrafficTables &tables);
[[nodiscard]] TrafficLog decodeTraffic(Decoder &decoder, Tick begin, const TrafficTables &tables);

} // namespace twinlane::recording
