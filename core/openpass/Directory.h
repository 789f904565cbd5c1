#pragma once

#include "core/xml/Element.h"

namespace twinlane::openpass {

// Both generations of profile catalogs through one view, which reading, checking and editing share.

enum class ProfileKind : std::uint8_t { Agent, Driver, Vehicle, Component, Sensor, Spawner, Traffic, Rules };

/// The type is "Agent", "Vehicle", or that of a profile group, such as "Driver" or "AEB".
struct ProfileName {
    std::string type;
    std::string name;

    auto operator<=>(const ProfileName &) const = default;
    [[nodiscard]] ProfileKind kind() const;
};

struct ProfileEntry : ProfileName {
    xml::Element element;
};

/// A value in an attribute, or without one in the element's text.
struct Spot {
    xml::Element element;
    std::string_view attribute;

    [[nodiscard]] std::string text() const;
};

struct Mention : ProfileName {
    Spot spot;
};

/// Alternatives with probabilities or weights.
struct ShareList {
    struct Item {
        xml::Element element;
        Spot name; ///< What it stands for.
        Spot weight;
    };

    xml::Element element;
    std::vector<Item> items;

    /// Whether what they lack of one is the share of having none.
    [[nodiscard]] bool mayFallShort() const { return element.parent().name() == "Component"; }
    [[nodiscard]] std::vector<double> weights() const;
};

[[nodiscard]] std::vector<ProfileEntry> profilesIn(const xml::Element &catalog);
/// Its element is null unless this is a profile, or a part of one.
[[nodiscard]] ProfileEntry profileAround(const xml::Element &element);
/// The profile that this one element names, in a catalog, a configuration, a scenario or a project file.
[[nodiscard]] std::optional<Mention> mentionAt(const xml::Element &element);
[[nodiscard]] std::vector<Mention> mentionsIn(const xml::Element &root);
/// Without items unless the element's children are such alternatives.
[[nodiscard]] ShareList sharesOf(const xml::Element &element);
/// At and below the element.
[[nodiscard]] std::vector<ShareList> shareListsIn(const xml::Element &element);
/// The paths of other files in a configuration, a profiles catalog or a scenario of openPASS 0.6.
[[nodiscard]] std::vector<Spot> filesNamedIn(const xml::Element &root);

/// Whether a scenario's <CatalogReference> means a profiles catalog by this name.
[[nodiscard]] bool namesProfiles(std::string_view catalogName);

} // namespace twinlane::openpass
