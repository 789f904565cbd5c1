#pragma once

#include "core/base/Problem.h"
#include "core/profiles/Distribution.h"

namespace twinlane {

struct Settings;

/// One of a profile's or a component's parameters.
struct Setting {
    std::string key;
    std::string text; ///< A vector's items have commas between them.
    std::optional<Distribution> distribution;
    std::vector<Settings> items; ///< Of a list.
    SourceLocation where;
};

/// What is absent or unusable reads as the fallback.
struct Settings {
    std::vector<Setting> all;

    /// Null if there is none.
    [[nodiscard]] const Setting *find(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key, std::string_view fallback = {}) const;
    [[nodiscard]] double number(std::string_view key, double fallback) const;
    [[nodiscard]] bool flag(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> words(std::string_view key) const;
    [[nodiscard]] std::vector<double> numbers(std::string_view key) const;
    /// A plain number counts as a distribution without spread.
    [[nodiscard]] Distribution distribution(std::string_view key, double fallback) const;
    [[nodiscard]] std::vector<Settings> list(std::string_view key) const;

    /// Replaces a setting of the same key.
    void put(Setting setting);
    /// With a value drawn for each distribution.
    [[nodiscard]] Settings drawn(Random &random) const;
};

/// The number of a random stream that goes by a name.
[[nodiscard]] constexpr std::uint64_t streamOf(std::string_view name)
{
    std::uint64_t hash = 0xcbf2'9ce4'8422'2325; // FNV-1a
    for (const char c : name)
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100'0000'01b3;
    return hash;
}

} // namespace twinlane
