#include "core/study/Editing.h"

#include "core/authoring/Files.h"
#include "core/authoring/ProfileParts.h"
#include "core/base/Text.h"

#include <ranges>

namespace twinlane::study {

namespace {

using authoring::Change;
using xml::Element;
using xml::Tree;
using enum Factor::Kind;

std::vector<Element> factorElementsOf(const Element &distributions)
{
    std::vector<Element> all = distributions.child("Deterministic").children();
    std::ranges::copy(distributions.child("Stochastic").children(), std::back_inserter(all));
    return all;
}

/// The two groups with these factors, and the attributes that they had.
std::vector<Tree> groupsOf(const std::vector<Tree> &factors, const Element &distributions)
{
    const Element stochastic = distributions.child("Stochastic");
    std::vector<Tree> groups{{"Deterministic"},
                             {"Stochastic", {{"numberOfTestRuns", "100"}, {"randomSeed", "1"}}}};
    if (stochastic)
        groups.back().attributes = xml::copyOf(stochastic).attributes;
    for (const Tree &factor : factors)
        groups[factor.name == "StochasticDistribution" ? 1 : 0].children.push_back(factor);
    std::erase_if(groups, [](const Tree &group) { return group.children.empty(); });
    return groups;
}

std::vector<Tree> treesOf(const std::vector<Element> &elements)
{
    std::vector<Tree> trees(elements.size());
    std::ranges::transform(elements, trees.begin(),
                           [](const Element &element) { return xml::copyOf(element); });
    return trees;
}

void replaceGroups(Tree &holder, const std::vector<Tree> &groups)
{
    std::erase_if(holder.children, [](const Tree &child) {
        return child.name == "Deterministic" || child.name == "Stochastic";
    });
    holder.children.insert(holder.name == "Study" ? holder.children.begin() : holder.children.end(),
                           groups.begin(), groups.end());
}

bool isOfScenario(const std::string &parameter)
{
    return parameter.find('/') == std::string::npos;
}

double numberFrom(std::string_view text)
{
    const std::optional<double> number = parseTypedNumber(text);
    if (!number)
        throw Refusal(Message("study.typed-number", "'%1' is not a number"), {},
                      {std::string(trimmed(text))});
    return *number;
}

/// The least and the greatest that the factor suggests.
std::pair<double, double> spanOf(const Factor &factor)
{
    if (factor.low <= factor.high && factor.low > -1e12 && factor.high < 1e12)
        return {factor.low, factor.high};
    std::vector<double> numbers;
    for (const Factor::Option &option : factor.options) {
        if (option.values.empty())
            numbers.insert(numbers.end(), {option.low, option.high});
        else if (const std::optional<double> number = parseFinite(option.values.front().value))
            numbers.push_back(*number);
    }
    if (numbers.empty())
        numbers = {factor.mean - 2 * std::sqrt(std::abs(factor.variance)),
                   factor.mean + 2 * std::sqrt(std::abs(factor.variance))};
    return {std::ranges::min(numbers), std::ranges::max(numbers)};
}

} // namespace

Change addStudy(const Project &project)
{
    const Element root = project.documents.root(project.mainFile);
    Change change;
    if (!root.child("Study"))
        change.add(root, xml::insertChild(root, {"Study"}, projectSchema()));
    return change;
}

Change putFactor(const Project &project, std::size_t index, const std::optional<Factor> &factor)
{
    const Element study = studyElementOf(project);
    const Element distributions = distributionsOf(project);
    std::vector<Tree> factors = treesOf(factorElementsOf(distributions));
    auto place = factors.begin() + static_cast<std::ptrdiff_t>(std::min(index, factors.size()));
    place = place == factors.end() ? place : factors.erase(place);
    if (factor)
        factors.insert(place, treeOf(*factor));
    const std::vector<Tree> groups = groupsOf(factors, distributions);
    if (distributions && distributions != study && groups.size() == 1
        && (!factor || isOfScenario(factor->parameter)))
        return authoring::rewritten(distributions, [&](Tree &tree) { replaceGroups(tree, groups); });
    return authoring::rewritten(study, [&](Tree &tree) {
        xml::unset(tree, "file");
        replaceGroups(tree, groups);
    });
}

Factor factorFor(const Knob &knob)
{
    if (!knob.isNumber()) {
        const bool isFlag = knob.field.type == xml::FieldType::Boolean;
        return {.kind = Set,
                .parameter = knob.name,
                .options = parseOptions(isFlag ? "true; false" : knob.value, Set)};
    }
    const double now = parseFinite(knob.value).value_or(0.0);
    const double least = knob.field.type == xml::FieldType::Integer ? 1.0 : 0.0;
    const double step =
        std::max(now == 0.0 ? 0.1 : std::pow(10.0, std::floor(std::log10(std::abs(now) / 3))), least);
    const double middle = std::round(now / step) * step;
    const double low = std::max(middle - 2 * step, knob.field.min);
    return {
        .parameter = knob.name, .low = low, .high = std::min(low + 4 * step, knob.field.max), .step = step};
}

Factor converted(const Factor &factor, Factor::Kind kind)
{
    const auto [low, high] = spanOf(factor);
    Factor other{.kind = kind,
                 .parameter = factor.parameter,
                 .step = high > low ? (high - low) / 4 : 1.0,
                 .mean = (low + high) / 2,
                 .variance = std::pow((high - low) / 4, 2)};
    if (kind == Histogram) {
        other.options = {{.low = low, .high = other.mean}, {.low = other.mean, .high = high}};
    } else if (kind != Set && kind != Weighted) {
        other.low = low;
        other.high = high;
    } else if (factor.kind == Set || factor.kind == Weighted) {
        other.options = factor.options;
    } else {
        other.options =
            parseOptions(valueText(low) + ';' + valueText(other.mean) + ';' + valueText(high), Set);
    }
    return other;
}

std::string optionsText(const Factor &factor)
{
    std::string text;
    for (const Factor::Option &option : factor.options) {
        text += text.empty() ? "" : "; ";
        text += option.values.empty() ? valueText(option.low) + ".." + valueText(option.high)
                                      : option.values.front().value;
        text += factor.isDrawn() ? ": " + valueText(option.weight) : "";
    }
    return text;
}

std::vector<Factor::Option> parseOptions(std::string_view text, Factor::Kind kind)
{
    std::vector<Factor::Option> options;
    for (const auto &piece : std::views::split(text, ';')) {
        std::string_view item = trimmed({piece.begin(), piece.end()});
        if (item.empty())
            continue;
        Factor::Option &option = options.emplace_back();
        if (const std::size_t colon = item.rfind(':'); kind != Set && colon != std::string_view::npos) {
            option.weight = numberFrom(item.substr(colon + 1));
            item = trimmed(item.substr(0, colon));
        }
        if (const std::size_t dots = item.find(".."); kind == Histogram) {
            option.low = numberFrom(item.substr(0, dots));
            option.high = dots == std::string_view::npos ? option.low : numberFrom(item.substr(dots + 2));
        } else {
            option.values = {{{}, std::string(item)}};
        }
    }
    return options;
}

std::string distributionFileOf(const Plan &plan, const Path &target, const std::string &date)
{
    const Project &project = plan.project();
    const Element distributions = distributionsOf(project);
    const std::vector<Tree> groups = groupsOf(treesOf(factorElementsOf(distributions)), distributions);
    if (const auto foreign = std::ranges::find_if_not(plan.columns(), isOfScenario);
        foreign != plan.columns().end())
        throw Refusal(Message("study.not-of-scenario",
                              "OpenSCENARIO can vary only the scenario's own parameters, and '%1' is none"),
                      {target.string()}, {*foreign});
    if (groups.size() != 1)
        throw Refusal(Message("study.mixed",
                              "an OpenSCENARIO distribution must either sweep or draw, and cannot do both"),
                      {target.string()});
    const bool needsLatest = std::ranges::count(plan.definition().factors, LogNormal, &Factor::kind) > 0;
    const int version = needsLatest ? 3 : std::max(project.scenario->minorVersion, 1);
    return xml::newDocumentText(
        {"OpenSCENARIO",
         {},
         {authoring::fileHeader(version, date, "Variations of " + project.scenarioFile.stem().string(),
                                "Twinlane"),
          {"ParameterValueDistribution",
           {},
           {{"ScenarioFile", {{"filepath", referenceTo(project.scenarioFile, target)}}}, groups.front()}}}});
}

} // namespace twinlane::study
