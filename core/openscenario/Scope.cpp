#include "core/openscenario/Scope.h"

#include "core/base/Text.h"
#include "core/openscenario/Expression.h"
#include "core/openscenario/OpenScenarioSchema.h"

namespace twinlane::openscenario {

Scope::Scope(const xml::Element &owner, const Scope *outer, Problems &problems,
             const std::vector<Parameter> &assigned)
    : m_outer(outer), m_context{&schema(), &problems, [this](std::string_view text) { return resolve(text); }}
{
    const std::vector<xml::Element> declarations =
        owner.child("ParameterDeclarations").children("ParameterDeclaration");
    for (const xml::Element &declaration : declarations)
        declare(declaration, assigned);
    // A constraint may name a parameter that is declared after its own.
    for (std::size_t i = 0; i < declarations.size(); ++i)
        checkConstraints(declarations[i], m_parameters[i]);
}

std::string Scope::resolve(std::string_view text) const
{
    return evaluate(text, [this](std::string_view name) {
        for (const Scope *scope = this; scope; scope = scope->m_outer) {
            if (const auto found = scope->m_indexByName.find(name); found != scope->m_indexByName.end())
                return scope->m_parameters[found->second].value;
        }
        throw Refusal(Message("parameter.unknown", "the parameter %1 is not declared, or only further down"),
                      {}, {std::string(name)});
    });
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

    xml::Field typed = valueField(fields(declaration).choice<ParameterType>("parameterType"));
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
        const Rule rule = fields(constraint).choice<Rule>("rule");
        const std::string bound = fields(constraint).text("value");
        const std::optional<double> actual = parseFinite(parameter.value);
        const std::optional<double> limit = parseFinite(bound);
        return actual && limit ? Threshold{rule, *limit}.isMetBy(*actual)
                               : Threshold{rule, 0.0}.isMetBy(parameter.value.compare(bound));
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
