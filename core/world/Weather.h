#pragma once

#include "core/base/Geometry.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace twinlane {

/// What a scenario's EnvironmentActions have set so far, and what that does to light and to tyres.
/// docs/weather.md gives the laws and their sources.
struct Weather {
    enum class Precipitation : std::uint8_t { Dry, Rain, Snow };

    double visibility = infinity; ///< In fog, in metres.
    Precipitation precipitation = Precipitation::Dry;
    double intensity = 0.0;              ///< In mm of water per hour.
    std::optional<double> frictionScale; ///< The road's, where the scenario states it.
    bool isRoadWet = false;
    std::optional<double> temperature; ///< In kelvins.

    bool operator==(const Weather &) const = default;

    /// Takes one of an EnvironmentAction's values, such as "Fog.visualRange".
    void set(std::string_view name, std::string_view value);

    [[nodiscard]] double rain() const { return precipitation == Precipitation::Rain ? intensity : 0.0; }
    [[nodiscard]] double snow() const { return precipitation == Precipitation::Snow ? intensity : 0.0; }
    /// The road's grip, as a share of dry asphalt's. Unless it is stated, snow, rain and frost decide.
    [[nodiscard]] double friction() const;

    /// The share of light that is lost per metre.
    [[nodiscard]] double extinction() const;
    /// How far a sensor sees that has this range in clear air.
    [[nodiscard]] double rangeOf(double clearRange) const;
    /// The chance that an echo from within that range is lost all the same.
    [[nodiscard]] double dropoutChance(double distance) const;
    /// The chance that a beam comes back from a flake, a drop or the fog.
    [[nodiscard]] double falseReturnChance() const;
};

} // namespace twinlane
