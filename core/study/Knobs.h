#pragma once

#include "core/authoring/Change.h"
#include "core/project/Project.h"

#include <functional>

namespace twinlane::study {

/// Something in a project that a study can vary.
struct Knob {
    /// A scenario parameter's, or like "AEB/Mine/TTC", "Vehicle/Mine/AEB", "Robot/Mine/Lidar.range" or
    /// "Traffic/vehicles".
    std::string name;
    xml::Field field;
    std::string value; ///< Empty where it is drawn from a distribution.
    std::function<authoring::Change(const DocumentSet &, const std::string &value)> set;

    [[nodiscard]] bool isNumber() const
    {
        return field.type == xml::FieldType::Number || field.type == xml::FieldType::Integer;
    }
    /// That of its values, as the files have them. Empty for a plain number.
    [[nodiscard]] std::string_view unit() const;
};

[[nodiscard]] std::vector<Knob> knobsOf(const Project &project);

} // namespace twinlane::study
