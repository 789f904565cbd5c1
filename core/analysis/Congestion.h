#pragma once

#include "core/history/History.h"

namespace twinlane {

/// The ambient vehicles that are under way at one instant.
struct Congestion {
    double vehicles = 0.0;
    double queue = 0.0; ///< Metres of lane that those under 0.5 m/s take up.
    double delay = 0.0; ///< Seconds that they lose in each second, against driving at the limit.

    bool operator==(const Congestion &) const = default;
};

/// Sorted corridors. None means the whole map.
using Area = std::vector<CorridorId>;

/// At each whole second from `from` up to, but not including, `until`.
[[nodiscard]] std::vector<Congestion> congestionIn(const History &history, const Area &area, Time from,
                                                   Time until);

/// These corridors, those beside them, and those that lead to them within a few hundred metres.
[[nodiscard]] Area approachesTo(const Streets &streets, const std::vector<CorridorId> &corridors);

/// The corridors of the blockages and held signals that one of the two runs has and the other lacks. Nothing
/// unless both have the same streets.
[[nodiscard]] std::vector<CorridorId> placesThatDiffer(const History &a, const History &b);

} // namespace twinlane
