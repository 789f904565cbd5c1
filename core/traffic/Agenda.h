#pragma once

#include "core/traffic/Traveller.h"

namespace twinlane {

struct Alarm {
    CorridorId corridor; ///< The last on the agent's way.
    Slot slot;

    auto operator<=>(const Alarm &) const = default;
};

/// Who is to plan when, in one district or on the borders. An alarm is void if the agent has since been given
/// another time.
struct Agenda {
    static constexpr Tick furthest = 127; ///< Ticks ahead.

    std::vector<std::vector<Alarm>> ring = std::vector<std::vector<Alarm>>(furthest + 1);
    std::size_t woken = 0;    ///< Of the alarms at the tick being planned.
    std::vector<Slot> roused; ///< Woken by others, to plan before the next alarm. So lanes go front to back.
    /// Whom a district could not deal with on its own. They are woken once all districts have planned the
    /// tick.
    std::vector<Slot> referred;
    std::array<std::byte, 64> margin{}; ///< Keeps the threads of two agendas off each other's cache lines.

    [[nodiscard]] std::vector<Alarm> &alarmsAt(Tick tick)
    {
        return ring[static_cast<std::size_t>(tick & furthest)];
    }
};

} // namespace twinlane
