#include "core/openscenario/Scope.h"

#include "core/base/Text.h"
#include "core/openscenario/Expression.h"
#include "core/openscenario/OpenScenarioSchema.h"

namespace twinlane::openscenario {

namespace {

/// The parameters that an attribute's text names.
std::vector<std::string_view> parametersIn(std::string_view text)
{
    std::vector<std::string_view> names;
    for (std::size_t at = text.starts_with('$') ? 0 : std::string_view::npos; at != std::string_view::npos;
         at = text.find('$', at + 1)) {
        if (const std::size_t length = parameterNameLength(text.substr(at + 1)); length > 0)
            names.push_back(text.substr(at + 1, length));
    }
    return names;
}

/// The chain of declarations by which `from` depends on `to`, like "B → C → A", or an empty text.
std::string dependence(const std::vector<xml::Element> &declarations, std::string_view from,
                       std::string_view to)
{
    constexpr std::size_t mostFollowed = 100;
    std::vector<std::pair<std::string_view, std::string>> reached{{from, std::string(from)}};
    for (std::size_t i = 0; i < std::min(reached.size(), mostFollowed); ++i) {
        const auto [name, chain] = reached[i];
        if (name == to)
            return chain;
        const auto declaration = std::ranges::find(
            declarations, name, [](const xml::Element &each) { return parameterName(each.value("name")); });
        for (const std::string_view used :
             parametersIn(declaration == declarations.end() ? "" : declaration->value("value"))) {
            if (std::ranges::count(reached, used, [](const auto &each) { return each.first; }) == 0)
                reached.emplace_back(used, chain + " → " + std::string(used));
        }
    }
    return {};
}

} // namespace

Scope::Scope(const xml::Element &owner, const Scope *outer, Problems &problems,
             const std::vector<Parameter> &assigned)
    : m_outer(outer),
      m_context{&schema(), &problems, [this](std::string_view text) { return resolve(text); }},
      m_identity(outer ? outer->m_identity + std::to_string(++outer->m_innerCount) + '/' : "/"),
      m_declarations(owner.child("ParameterDeclarations").children("ParameterDeclaration"))
{
    for (const xml::Element &declaration : m_declarations)
        declare(declaration, assigned);
    // A constraint may name a parameter that is declared after its own.
    for (std::size_t i = 0; i < m_declarations.size(); ++i)
        checkConstraints(m_declarations[i], m_parameters[i]);
    m_declarations.clear();
}

const Scope *Scope::declaring(std::string_view name) const
{
    const Scope *scope = this;
    while (scope && !scope->declares(name))
        scope = scope->m_outer;
    return scope;
}

std::string Scope::resolve(std::string_view text) const
{
    return evaluate(text, [this](std::string_view name) {
        const Scope *scope = declaring(name);
        if (!scope)
            refuseUnknown(name);
        return scope->m_parameters[scope->m_indexByName.find(name)->second].value;
    });
}

void Scope::refuseUnknown(std::string_view name) const
{
    if (m_parameters.size() < m_declarations.size()) {
        const std::string declared(parameterName(m_declarations[m_parameters.size()].value("name")));
        if (const std::string chain = dependence(m_declarations, name, declared); !chain.empty())
            throw Refusal(Message("parameter.cycle", "the parameter %1 depends on itself: %1 → %2"), {},
                          {declared, chain});
    }
    throw Refusal(Message("parameter.unknown", "the parameter %1 is not declared, or only further down"), {},
                  {std::string(name)});
}

std::string Scope::resolveOrKeep(std::string_view text) const
{
    try {
        return resolve(text);
    } catch (const Refusal &) {
        return std::string(text);
    }
}

void Scope::declare(const xml::Element &declaration, const std::vector<Parameter> &assigned)
{
    Parameter parameter{std::string(parameterName(declaration.value("name")))};
    const auto given =
        std::ranges::find(assigned.rbegin(), assigned.rend(), parameter.name, &Parameter::name);
    parameter.value = given != assigned.rend() ? given->value : fields(declaration).text("value");

    xml::Field typed =
        valueField(m_types.emplace_back(fields(declaration).choice<ParameterType>("parameterType")));
    typed.name = parameter.name;
    if (std::optional<Problem> problem = typed.check(parameter.value)) {
        // It blocks a run only where the value is used, and that place reports it.
        problem->severity = Severity::Error;
        problem->where = declaration.location();
        m_context.problems->add(*problem);
    }
    if (!m_indexByName.insert_or_assign(parameter.name, m_parameters.size()).second) {
        m_context.problems->error(
            Message("parameter.duplicate", "the parameter %1 is declared twice; the later value counts"),
            declaration.location(), {parameter.name});
    }
    m_parameters.push_back(std::move(parameter));
}

void Scope::checkConstraints(const xml::Element &declaration, const Parameter &parameter) const
{
    const auto isMet = [&](const xml::Element &constraint) {
        return compares(parameter.value, fields(constraint).choice<Rule>("rule"),
                        fields(constraint).text("value"));
    };
    const auto isGroupMet = [&](const xml::Element &group) {
        return std::ranges::all_of(group.children("ValueConstraint"), isMet);
    };
    const std::vector<xml::Element> groups = declaration.children("ConstraintGroup");
    if (!groups.empty() && std::ranges::none_of(groups, isGroupMet)) {
        m_context.problems->error(
            Message("parameter.constraint", "the parameter %1 is %2, which its constraints do not allow"),
            declaration.location(), {parameter.name, parameter.value});
    }
}

std::string_view parameterName(std::string_view written)
{
    return written.starts_with('$') ? written.substr(1) : written;
}

} // namespace twinlane::openscenario
