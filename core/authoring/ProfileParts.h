#pragma once

#include "core/authoring/Change.h"
#include "core/openpass/Directory.h"
#include "core/profiles/Distribution.h"
#include "core/xml/Tree.h"

namespace twinlane::authoring {

// Edits within a profile or a configuration.

/// The fewest splices that do to the element what `edit` does to a copy of it.
[[nodiscard]] Change rewritten(const xml::Element &element, const std::function<void(xml::Tree &)> &edit);
/// Throws Refusal unless the field allows the text.
void requireAllowed(const xml::Field &field, const std::string &text, const xml::Element &where);
[[nodiscard]] Change setSpot(const openpass::Spot &spot, const std::string &text);
/// A sensor takes the links to it along.
[[nodiscard]] Change removePart(const xml::Element &element);
/// Adds a copy after it.
[[nodiscard]] Change repeatPart(const xml::Element &element);

/// An alternative as this list spells it.
[[nodiscard]] xml::Tree shareOf(const xml::Tree &list, const std::string &name, double weight);
/// It gets what the others lack of one, or else their mean.
[[nodiscard]] Change addShare(const xml::Element &list, const std::string &name);
/// Scales the weights to add up to one. If none is positive, all become equal.
[[nodiscard]] Change normalise(const openpass::ShareList &list);

/// The element that holds such a value: "Double", "Bool" and so on.
[[nodiscard]] std::string settingTagOf(const xml::Field &field);
/// Null if the profile, or the item of a list, has none.
[[nodiscard]] xml::Element settingIn(const xml::Element &holder, std::string_view key);
/// Gives the setting that the field describes a plain value, and adds it if need be.
[[nodiscard]] Change setPlainSetting(const xml::Element &holder, const xml::Field &field,
                                     const std::string &text);
[[nodiscard]] xml::Tree treeOf(const std::string &key, const Distribution &distribution);
/// A distribution of this kind about where the setting is now, within the field's limits.
[[nodiscard]] Change scatterSetting(const xml::Element &holder, const xml::Field &field,
                                    Distribution::Kind kind);
/// Keeps the element's own way of saying it, such as Mu and Sigma, and what is equal keeps its digits.
[[nodiscard]] Change reshape(const xml::Element &element, const Distribution &distribution);

/// At the front of the vehicle. Components that see nothing yet get linked to it.
[[nodiscard]] Change addSensor(const Project &project, const xml::Element &vehicle,
                               const openpass::ProfileName &profile);
[[nodiscard]] Change moveSensor(const xml::Element &sensor, Vec2 place);
/// It is linked to all of the vehicle's sensors, if it reads any.
[[nodiscard]] Change addFitting(const xml::Element &vehicle, const openpass::ProfileName &profile);
[[nodiscard]] Change setSensorLink(const xml::Element &fitting, const std::string &sensor, bool isLinked);

} // namespace twinlane::authoring
