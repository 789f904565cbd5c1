#include "core/scenario/Condition.h"

#include "core/base/Text.h"

namespace twinlane {

bool Threshold::isMetBy(double actual) const
{
    const bool equal = std::abs(actual - value) <= 1e-9 * std::max(1.0, std::abs(value));
    switch (rule) {
    case Rule::Equal:
        return equal;
    case Rule::NotEqual:
        return !equal;
    case Rule::Greater:
        return !equal && actual > value;
    case Rule::GreaterOrEqual:
        return equal || actual > value;
    case Rule::Less:
        return !equal && actual < value;
    case Rule::LessOrEqual:
        return equal || actual < value;
    }
    return false;
}

bool compares(const std::string &actual, Rule rule, const std::string &value)
{
    const std::optional<double> number = parseFinite(actual);
    const std::optional<double> limit = parseFinite(value);
    return number && limit ? Threshold{rule, *limit}.isMetBy(*number)
                           : Threshold{rule, 0.0}.isMetBy(actual.compare(value));
}

} // namespace twinlane
