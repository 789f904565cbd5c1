#pragma once

#include "core/xml/Schema.h"

// The standard wraps most choices in elements that only group them. People choose "Speed", not PrivateAction,
// then LongitudinalAction, then SpeedAction.

namespace twinlane::authoring {

/// Nested names, from a child of some element down to what the choice is really about.
using Variant = std::vector<std::string_view>;

/// All the ways to fill a slot in this version.
[[nodiscard]] std::vector<Variant> variantsOf(std::string_view parentName, const xml::Slot &slot,
                                              int version);

/// The elements that make up the variant which this child stands for. It begins with the child.
[[nodiscard]] std::vector<xml::Element> chainOf(const xml::Element &child);

/// The slot of its parent that the element fills. Null for one that does not belong there.
[[nodiscard]] const xml::Slot *slotOf(const xml::Element &child);

/// Whether the element may have more like it beside it.
[[nodiscard]] bool repeats(const xml::Element &child);

/// Whether the kind only holds lists that may be empty, as <Properties> does.
[[nodiscard]] bool isList(const xml::ElementKind &kind);

/// One thing that can be added to an element, in one or several variants.
struct Opening {
    std::string_view parentName;
    std::string_view name;
    std::vector<Variant> variants; ///< They begin with the containers on the way there.
};

/// What the element can still take, itself or in its lists.
[[nodiscard]] std::vector<Opening> openingsOf(const xml::Element &element);
/// The parts that it can take, however deep they lie.
[[nodiscard]] std::vector<Opening> partOpeningsOf(const xml::Element &element);
/// The attributes of its version that it lacks.
[[nodiscard]] std::vector<const xml::Field *> unsetFieldsOf(const xml::Element &element);

} // namespace twinlane::authoring
