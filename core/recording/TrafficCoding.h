#pragma once

#include "core/history/History.h"
#include "core/recording/Coding.h"

// A chunk's trails and invalidations. They are nearly all of a city's recording.

namespace twinlane::recording {

/// The columns outside these two are the rest of the chunk's.
inline constexpr Column firstTrafficColumn = 16;
inline constexpr Column firstColumnAfterTraffic = 46;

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

/// `begin` is the chunk's. Since format version 3, the trails have a block of their own, and the chunk's has
/// none.
void encodeTraffic(Encoder &encoder, const TrailTable &trails, const std::vector<Invalidation> &invalidations,
                   Tick begin, const TrafficTables &tables);
/// With a store, the trails are kept in it.
[[nodiscard]] TrafficLog decodeTraffic(Decoder &decoder, Tick begin, const TrafficTables &tables,
                                       const Store *store = nullptr);

void encodeTrails(Encoder &encoder, const TrailTable &trails, Tick begin, const TrafficTables &tables);
[[nodiscard]] TrailTable decodeTrails(Decoder &decoder, Tick begin, const TrafficTables &tables,
                                      const Store *store);

} // namespace twinlane::recording
