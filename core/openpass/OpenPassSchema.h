#pragma once

#include "core/xml/Fields.h"

namespace twinlane::openpass {

/// The attributes of configurations, profile catalogs, trajectories and the scenarios of openPASS 0.6.
[[nodiscard]] const xml::Schema &schema();
/// Whether the element is in a file of one of those kinds, or a system file.
[[nodiscard]] bool isOpenPass(const xml::Element &element);
[[nodiscard]] bool isConfiguration(const xml::Element &root);
/// Of a scenario or catalog that is older than OpenSCENARIO 1.0.
[[nodiscard]] bool isLegacy(const xml::Element &root);
/// The description of an element's text, where that holds a value.
[[nodiscard]] xml::Field textFieldOf(const xml::Element &element);
/// The same for a number, which is checked and reported. A null element gives the fallback.
[[nodiscard]] double numberIn(const xml::Element &element, double fallback, Problems &problems);
[[nodiscard]] std::string textIn(const xml::Element &element);

} // namespace twinlane::openpass
