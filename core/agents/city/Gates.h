#pragma once

#include "core/agents/city/Preview.h"

namespace twinlane::agents {

// How a stepped driver reads the streets that scheduled traffic uses.

/// A corridor on the way ahead.
struct Passage {
    CorridorId corridor;
    double origin = 0.0; ///< How far ahead it begins.
};

/// Conflicts, lights and stop signs with no room to stand between them.
struct Gate {
    struct Crossing {
        Passage passage;
        const Conflict *conflict = nullptr;
    };

    double entry = 0.0;
    double exit = 0.0;
    std::vector<Crossing> crossings;
    CorridorId control; ///< The first corridor with a light or a stop sign.
};

[[nodiscard]] std::vector<Passage> passagesOf(const Preview &preview, const Context &context,
                                              const Streets &streets);
/// The scheduled agents who hold locks on the lanes among them.
[[nodiscard]] std::vector<AgentId> holdersOf(const std::vector<Passage> &passages, const Context &context);
/// The first that it has not been granted.
[[nodiscard]] std::optional<Gate> nextGate(const std::vector<Passage> &passages, const Context &context,
                                           const Streets &streets);
/// What a corridor's light shows, by its plan or by the scenario. Nothing if it has none at work.
[[nodiscard]] std::optional<Light> lightAt(CorridorId corridor, const Context &context, Time time);
/// Whether nobody holds a lock that conflicts within this time, and nobody with the right of way is that
/// near.
[[nodiscard]] bool isFree(const Gate &gate, const Preview &preview, const Context &context, double seconds,
                          bool yields);
[[nodiscard]] LockRequest requestFor(const Gate &gate, const Agent &self);

} // namespace twinlane::agents
