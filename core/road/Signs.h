#pragma once

#include "core/road/Furniture.h"

// What a signal means, by the German catalogue that OpenDRIVE files mostly use and a few signs of others.

namespace twinlane {

enum class SignKind : std::uint8_t {
    Plate,
    Warning,
    Yield,
    Stop,
    Priority,
    SpeedLimit,
    Prohibition,
    Mandatory,
    Crossing,
    Light,
    WalkLight,
    StopLine,
    Zebra,
    Arrow,
};

[[nodiscard]] SignKind kindOf(const Signal &signal);

/// The limit in m/s, if the signal is a sign that sets one.
[[nodiscard]] std::optional<double> signedSpeed(const Signal &signal);

/// Whether something is meant for this lane's traffic. A validity that names only the centre lane or the
/// other side of the road is ignored, since some exporters count lanes in their own way.
[[nodiscard]] bool appliesTo(Orientation orientation, const std::vector<LaneRange> &validity, int lane,
                             bool runsAlongS);

} // namespace twinlane
