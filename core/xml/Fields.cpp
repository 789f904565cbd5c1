#include "core/xml/Fields.h"

#include "core/base/Text.h"

#include <stdexcept>

namespace twinlane::xml {

Fields::Fields(const Element &element, const ReadContext &context)
    : m_element(element), m_context(&context), m_kind(context.schema->kindOf(element))
{
}

std::optional<double> Fields::optionalNumber(std::string_view name) const
{
    if (!m_element)
        return std::nullopt;
    const Field &description = field(name);
    // A map holds millions of plain numbers, and they need no copy.
    if (description.type == FieldType::Number) {
        const std::optional<double> plain = parseFinite(m_element.value(name));
        if (plain && *plain >= description.min && *plain <= description.max)
            return plain;
    }
    const std::optional<std::string> value = usable(description);
    return value ? parseTypedNumber(*value) : std::nullopt;
}

bool Fields::boolean(std::string_view name) const
{
    return parseBoolean(text(name)).value_or(false);
}

std::string Fields::text(std::string_view name) const
{
    return m_element ? usable(field(name)).value_or("") : "";
}

int Fields::choiceValue(std::string_view name) const
{
    const Choice *found = m_element ? field(name).findChoice(text(name)) : nullptr;
    return found ? found->value : 0;
}

const Field &Fields::field(std::string_view name) const
{
    const Field *found = m_kind ? m_kind->field(name) : nullptr;
    if (!found)
        throw std::logic_error("the schema lacks " + std::string(m_element.name()) + "/@"
                               + std::string(name));
    return *found;
}

std::optional<std::string> Fields::usable(const Field &field) const
{
    const std::optional<std::string_view> written = m_element.attribute(field.name);
    if (!written || (written->empty() && !field.required)) {
        if (field.required) {
            report({field.type == FieldType::Boolean ? Severity::Error : Severity::Blocking,
                    Message("value.missing", "<%1> lacks the attribute %2"),
                    {},
                    {std::string(m_element.name()), std::string(field.name)}});
        }
        return std::optional<std::string>(field.fallback);
    }
    try {
        std::string value = m_context->resolve && written->starts_with('$') ? m_context->resolve(*written)
                                                                            : std::string(*written);
        const std::optional<Problem> problem = field.check(value);
        if (problem)
            report(*problem);
        if (!problem || problem->severity == Severity::Error)
            return value;
    } catch (const Refusal &refusal) {
        report(refusal.problem());
    }
    return std::optional<std::string>(field.fallback);
}

void Fields::report(Problem problem) const
{
    problem.where = m_element.location();
    m_context->problems->add(std::move(problem));
}

} // namespace twinlane::xml
