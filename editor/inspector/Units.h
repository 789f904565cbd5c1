#pragma once

#include "core/xml/Schema.h"

#include <QString>

namespace twinlane {

/// The unit in which the window shows a quantity, such as km/h. Empty for a plain number.
[[nodiscard]] QString shownUnit(xml::Quantity quantity);

/// An SI value as a number of the shown unit.
[[nodiscard]] QString showQuantity(double value, xml::Quantity quantity);

/// Reads "50", "50 km/h" or "13,9 m/s" as an SI value. A bare number is in the shown unit.
[[nodiscard]] std::optional<double> parseQuantity(const QString &text, xml::Quantity quantity);

/// The units that parseQuantity() takes, for a message.
[[nodiscard]] QStringList acceptedUnits(xml::Quantity quantity);

} // namespace twinlane
