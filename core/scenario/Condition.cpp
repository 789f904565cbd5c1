#include "core/scenario/Condition.h"

#include "core/base/Overloaded.h"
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

double Threshold::shortfall(double actual) const
{
    if (rule == Rule::Equal || rule == Rule::NotEqual)
        return std::abs(actual - value) * (rule == Rule::Equal ? 1 : -1);
    return rule == Rule::Greater || rule == Rule::GreaterOrEqual ? value - actual : actual - value;
}

std::optional<Criterion> criterionOf(const Test &test)
{
    using enum Measured;
    using Result = std::optional<Criterion>;
    return std::visit(
        Overloaded{
            [](const SimulationTimeCondition &own) { return Result({own.time, Duration}); },
            [](const DistanceCondition &own) { return Result({own.distance, Length}); },
            [](const TimeHeadwayCondition &own) { return Result({own.headway, Duration}); },
            [](const TimeToCollisionCondition &own) { return Result({own.time, Duration}); },
            [](const SpeedCondition &own) { return Result({own.speed, Velocity}); },
            [](const AccelerationCondition &own) { return Result({own.acceleration, RateOfSpeed}); },
            [](const PredicamentCondition &own) {
                return Result({{Rule::GreaterOrEqual, own.seconds}, Duration});
            },
            [](const TraveledDistanceCondition &own) {
                return Result({{Rule::GreaterOrEqual, own.distance}, Length});
            },
            [](const AngleCondition &own) { return Result({{Rule::LessOrEqual, own.tolerance}, Angle}); },
            [](const VariableCondition &own) {
                const std::optional<double> number = parseFinite(own.value);
                return number ? Result({{own.rule, *number}, None}) : std::nullopt;
            },
            [](const auto &) { return Result(); }},
        test);
}

bool compares(const std::string &actual, Rule rule, const std::string &value)
{
    const std::optional<double> number = parseFinite(actual);
    const std::optional<double> limit = parseFinite(value);
    return number && limit ? Threshold{rule, *limit}.isMetBy(*number)
                           : Threshold{rule, 0.0}.isMetBy(actual.compare(value));
}

} // namespace twinlane
