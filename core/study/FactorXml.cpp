#include "core/base/Text.h"
#include "core/openscenario/Origins.h"
#include "core/openscenario/Scope.h"
#include "core/study/Factor.h"

namespace twinlane::study {

namespace {

using xml::Element;
using enum Factor::Kind;

/// By kind.
constexpr std::array<std::string_view, 9> elementNames{
    "DistributionRange",  "DistributionSet",       "ValueSetDistribution", "UniformDistribution",
    "NormalDistribution", "LogNormalDistribution", "PoissonDistribution",  "ProbabilityDistributionSet",
    "Histogram"};

double numberIn(const Element &element, std::string_view attribute, Problems &problems)
{
    const std::string text =
        openscenario::Scope({}, nullptr, problems).resolveOrKeep(element.value(attribute));
    const std::optional<double> number = parseFinite(text);
    if (!number || std::abs(*number) > 1e12)
        problems.blocking(Message("study.number", "%1 is '%2', but must be a number within ±1e12"),
                          element.location(), {std::string(attribute), text});
    return number && std::abs(*number) <= 1e12 ? *number : 1.0;
}

Factor::Option readOption(const Element &element, Factor::Kind kind, Problems &problems)
{
    Factor::Option option;
    if (kind == Set || kind == Weighted)
        option.values = {{{}, std::string(element.value("value"))}};
    for (const Element &assignment : element.children("ParameterAssignment"))
        option.values.push_back({std::string(openscenario::parameterName(assignment.value("parameterRef"))),
                                 std::string(assignment.value("value"))});
    if (kind == Weighted || kind == Histogram)
        option.weight = numberIn(element, "weight", problems);
    if (kind == Histogram) {
        const Element range = element.child("Range") ? element.child("Range") : element;
        option.low = numberIn(range, "lowerLimit", problems);
        option.high = numberIn(range, "upperLimit", problems);
    }
    return option;
}

xml::Tree rangeOf(double low, double high)
{
    constexpr double far = 1e12; // A <Range> must have both ends.
    return {"Range",
            {{"lowerLimit", valueText(std::max(low, -far))}, {"upperLimit", valueText(std::min(high, far))}}};
}

xml::Tree treeOf(const Factor::Option &option, Factor::Kind kind)
{
    if (kind == Histogram)
        return {"Bin", {{"weight", valueText(option.weight)}}, {rangeOf(option.low, option.high)}};
    xml::Tree tree{kind == Table ? "ParameterValueSet" : "Element"};
    for (const Parameter &value : option.values) {
        if (kind == Table)
            tree.children.push_back(
                {"ParameterAssignment", {{"parameterRef", value.name}, {"value", value.value}}});
        else
            xml::set(tree, "value", value.value);
    }
    if (kind == Weighted)
        xml::set(tree, "weight", valueText(option.weight));
    return tree;
}

} // namespace

std::optional<Factor> readFactor(const Element &element, Problems &problems)
{
    const Element inner = element.firstChild();
    const auto *const name = std::ranges::find(elementNames, inner.name());
    if (name == elementNames.end()) {
        problems.blocking(Message("study.distribution", "<%1> is no distribution that Twinlane knows"),
                          element.location(), {std::string((inner ? inner : element).name())});
        return std::nullopt;
    }
    Factor factor{.kind = static_cast<Factor::Kind>(name - elementNames.begin()),
                  .parameter = std::string(openscenario::parameterName(element.value("parameterName"))),
                  .origin = originOf(element)};
    if (const Element range = inner.child("Range")) {
        factor.low = numberIn(range, "lowerLimit", problems);
        factor.high = numberIn(range, "upperLimit", problems);
    }
    if (factor.kind == Range)
        factor.step = numberIn(inner, "stepWidth", problems);
    if (factor.kind == Normal || factor.kind == LogNormal || factor.kind == Poisson)
        factor.mean = numberIn(inner, "expectedValue", problems);
    if (factor.kind == Normal || factor.kind == LogNormal)
        factor.variance = numberIn(inner, "variance", problems);
    for (const Element &child : inner.children()) {
        if (child.name() != "Range")
            factor.options.push_back(readOption(child, factor.kind, problems));
    }
    return factor;
}

xml::Tree treeOf(const Factor &factor)
{
    xml::Tree inner{std::string(elementNames.at(static_cast<std::size_t>(factor.kind)))};
    if (factor.kind == Range)
        xml::set(inner, "stepWidth", valueText(factor.step));
    if (factor.kind == Normal || factor.kind == LogNormal || factor.kind == Poisson)
        xml::set(inner, "expectedValue", valueText(factor.mean));
    if (factor.kind == Normal || factor.kind == LogNormal)
        xml::set(inner, "variance", valueText(factor.variance));
    if (std::isfinite(factor.low) || std::isfinite(factor.high))
        inner.children.push_back(rangeOf(factor.low, factor.high));
    for (const Factor::Option &option : factor.options)
        inner.children.push_back(treeOf(option, factor.kind));
    if (factor.kind == Table)
        return {"DeterministicMultiParameterDistribution", {}, {inner}};
    return {factor.isDrawn() ? "StochasticDistribution" : "DeterministicSingleParameterDistribution",
            {{"parameterName", factor.parameter}},
            {inner}};
}

} // namespace twinlane::study
