#include "core/openscenario/ActionReaders.h"
#include "core/openscenario/OpenScenarioSchema.h"

namespace twinlane::openscenario {

namespace {

/// Reports, and gives up, unless the value suits the type.
std::string typedValue(const Element &element, const std::string &name, ParameterType type,
                       const Reading &reading)
{
    std::string value = reading.fields(element).text("value");
    xml::Field field = valueField(type);
    field.name = name;
    if (std::optional<Problem> problem = field.check(value)) {
        problem->severity = Severity::Error;
        problem->where = element.location();
        reading.problems().add(std::move(*problem));
        throw GiveUp();
    }
    if (type == ParameterType::Boolean)
        return xml::parseBoolean(value).value_or(false) ? "true" : "false";
    return value;
}

void declare(const Element &declaration, Reference kind, const std::string &name, ParameterType type,
             const Reading &reading, std::optional<std::string> value = {})
{
    ReadState &state = reading.state();
    try {
        value = value ? *value : typedValue(declaration, name, type, reading);
    } catch (const GiveUp &) {
        value = ""; // It is reported, and the variable can still be set.
    }
    const DeclaredVariable declared{VariableId(state.scenario.variables.size()), type};
    if (type == ParameterType::Boolean)
        value = xml::parseBoolean(*value).value_or(false) ? "true" : "false";
    state.scenario.variables.push_back(
        {name, *value, type == ParameterType::Integer || type == ParameterType::Unsigned});
    if (!state.variables.insert_or_assign({kind, name}, declared).second && kind != Reference::Parameter) {
        state.problems.error(Message("variable.duplicate", "%1 is declared twice; the later value counts"),
                             declaration.location(), {name});
    }
}

std::pair<std::string, DeclaredVariable> findVariable(const Element &element, const Reading &reading)
{
    // The attribute that names it comes first in each of these elements' descriptions.
    const xml::Field &field = schema().kindOf(element)->fields.front();
    const std::string_view written = element.value(field.name);
    const std::string name =
        field.reference == Reference::Parameter && reading.scope().declaring(parameterName(written))
            ? std::string(parameterName(written))
            : reading.fields(element).text(field.name);
    ReadState &state = reading.state();
    // A story's or a catalog entry's parameter hides one of the scenario.
    if (const Scope *scope =
            field.reference == Reference::Parameter ? reading.scope().declaring(name) : nullptr) {
        const std::string key = scope->identity() + name;
        if (!state.variables.contains({field.reference, key})) {
            declare(element, field.reference, key, scope->typeOf(name), reading, scope->resolve('$' + name));
            state.scenario.variables.back().name = name;
        }
        return {name, state.variables.at({field.reference, key})};
    }
    const auto found = state.variables.find(
        {field.reference == Reference::None ? Reference::Variable : field.reference, name});
    if (found != state.variables.end())
        return {name, found->second};
    if (field.reference == Reference::None) {
        state.problems.warning(Message("variable.external",
                                       "nothing supplies the value '%1', so the condition is never true; "
                                       "declare a variable of that name"),
                               element.location(), {name});
    } else {
        state.problems.error(Message("variable.unknown", "'%1' is not declared, so <%2> is ignored"),
                             element.location(), {name, std::string(element.name())});
    }
    throw GiveUp();
}

} // namespace

void readVariables(const Element &root, const Reading &reading)
{
    for (const Element &declaration : root.child("VariableDeclarations").children("VariableDeclaration")) {
        const Fields fields = reading.fields(declaration);
        declare(declaration, Reference::Variable, fields.text("name"),
                fields.choice<ParameterType>("variableType"), reading);
    }
    for (const Element &declaration : root.child("MonitorDeclarations").children("MonitorDeclaration"))
        declare(declaration, Reference::Monitor, reading.fields(declaration).text("name"),
                ParameterType::Boolean, reading);
}

Action readVariableChange(const Element &element, const Reading &reading)
{
    const auto [name, variable] = findVariable(element, reading);
    if (const Element setting = element.name() == "SetMonitorAction" ? element : element.child("SetAction"))
        return VariableAction{variable.id, typedValue(setting, name, variable.type, reading)};
    const Element rule = reading.child(reading.child(element, "ModifyAction"), "Rule");
    if (variable.type == ParameterType::Text || variable.type == ParameterType::Boolean) {
        reading.problems().error(
            Message("variable.not-a-number", "%1 is not a number, so it cannot be added to or multiplied"),
            rule.location(), {name});
        throw GiveUp();
    }
    return VariableAction{
        .variable = variable.id,
        .factor = reading.fields(rule.child("MultiplyByValue")).optionalNumber("value").value_or(1.0),
        .summand = reading.fields(rule.child("AddValue")).number("value")};
}

Test readVariableTest(const Element &element, const Reading &reading)
{
    const auto [name, variable] = findVariable(element, reading);
    const bool isWhole = variable.type == ParameterType::Integer || variable.type == ParameterType::Unsigned;
    return VariableCondition{
        variable.id, reading.fields(element).choice<Rule>("rule"),
        typedValue(element, name, isWhole ? ParameterType::Number : variable.type, reading)};
}

} // namespace twinlane::openscenario
