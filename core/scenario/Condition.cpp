#include "core/scenario/Condition.h"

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

} // namespace twinlane
