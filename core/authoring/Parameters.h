#pragma once

#include "core/authoring/Change.h"

namespace twinlane::authoring {

/// Whether the attribute holds a plain value that a parameter could stand for.
[[nodiscard]] bool canBecomeParameter(const xml::Element &element, std::string_view attribute);

/// A free name that tells what the attribute is, such as "EgoSpeed".
[[nodiscard]] std::string parameterNameFor(const Project &project, const xml::Element &element,
                                           std::string_view attribute);

/// Declares a parameter with the attribute's value, in the scenario or in the catalog entry, and uses it
/// there.
[[nodiscard]] Change makeParameter(const Project &project, const xml::Element &element,
                                   std::string_view attribute, const std::string &name);

/// The parameters whose values the attribute could take.
[[nodiscard]] std::vector<std::string> parametersFor(const Project &project, const xml::Element &element,
                                                     std::string_view attribute);

/// The description of a parameter's value. It has the quantity of the attributes that are just this
/// parameter, if they agree.
[[nodiscard]] xml::Field describeParameter(const xml::Element &declaration);

/// The least and greatest value that the parameter's constraints, and those attributes, leave. They may be
/// infinite.
[[nodiscard]] std::pair<double, double> limitsOf(const xml::Element &declaration);

} // namespace twinlane::authoring
