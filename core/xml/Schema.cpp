#include "core/xml/Schema.h"

#include "core/base/Text.h"

namespace twinlane::xml {

Field Field::optional() &&
{
    required = false;
    return std::move(*this);
}

Field Field::orElse(std::string_view value) &&
{
    fallback = value;
    return std::move(*this).optional();
}

Field Field::within(double least, double most) &&
{
    min = least;
    max = most;
    return std::move(*this);
}

Field Field::notNegative() &&
{
    min = 0.0;
    return std::move(*this);
}

Field Field::measuring(Quantity (*quantityOf)(const Element &)) &&
{
    quantityIn = quantityOf;
    return std::move(*this);
}

Field Field::from(int minorVersion) &&
{
    since = minorVersion;
    return std::move(*this);
}

std::optional<Problem> Field::check(std::string_view value) const
{
    const auto problem = [&](Severity severity, Message message, std::string detail = {}) {
        return Problem{severity, message, {}, {std::string(name), std::string(value), std::move(detail)}};
    };
    if (type == FieldType::Boolean && !parseBoolean(value))
        return problem(Severity::Error, Message("value.boolean", "%1 is '%2', but must be true or false"));
    if (type == FieldType::Choice && !findChoice(value)) {
        std::string names;
        for (const Choice &choice : choices)
            names.append(names.empty() ? "" : ", ").append(choice.name);
        // Where the model has a harmless default, an unknown word need not stop a run.
        return problem(required ? Severity::Blocking : Severity::Warning,
                       Message("value.choice", "%1 is '%2', but must be one of: %3"), names);
    }
    if (type != FieldType::Number && type != FieldType::Integer)
        return std::nullopt;

    const std::optional<double> number = parseTypedNumber(value);
    if (!number)
        return problem(Severity::Blocking,
                       Message("value.number", "%1 is '%2', which is not a finite number"));
    if (type == FieldType::Integer && *number != std::round(*number))
        return problem(Severity::Blocking, Message("value.integer", "%1 is %2, which is not a whole number"));
    if (*number < min)
        return problem(Severity::Blocking, Message("value.too-small", "%1 is %2, but must be at least %3"),
                       formatNumber(min));
    if (*number > max)
        return problem(Severity::Blocking, Message("value.too-large", "%1 is %2, but must be at most %3"),
                       formatNumber(max));
    if (!parseFinite(value)) {
        return problem(Severity::Error, Message("value.decimal-comma", "%1 is '%2', which XML spells %3"),
                       formatNumber(*number));
    }
    return std::nullopt;
}

const Choice *Field::findChoice(std::string_view value) const
{
    auto found = std::ranges::find(choices, value, &Choice::name);
    if (found == choices.end()) {
        found = std::ranges::find(choices, asciiLowercase(trimmed(value)),
                                  [](const Choice &choice) { return asciiLowercase(choice.name); });
    }
    return found == choices.end() ? nullptr : &*found;
}

namespace fields {

Field number(std::string_view name, Quantity quantity)
{
    return {.name = name, .type = FieldType::Number, .quantity = quantity};
}

Field metres(std::string_view name)
{
    return number(name, Quantity::Length).within(-1e8, 1e8);
}

Field seconds(std::string_view name)
{
    return number(name, Quantity::Duration);
}

Field radians(std::string_view name)
{
    return number(name, Quantity::Angle).within(-1e6, 1e6);
}

Field integer(std::string_view name)
{
    return {.name = name, .type = FieldType::Integer, .min = -1e6, .max = 1e6};
}

Field boolean(std::string_view name)
{
    return {.name = name, .type = FieldType::Boolean};
}

Field text(std::string_view name, Reference reference)
{
    return {.name = name, .reference = reference};
}

Field choice(std::string_view name, std::vector<Choice> choices)
{
    return {.name = name, .type = FieldType::Choice, .choices = std::move(choices)};
}

} // namespace fields

const Field *ElementKind::field(std::string_view fieldName) const
{
    const auto found = std::ranges::find(fields, fieldName, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

Schema::Schema(std::vector<std::vector<ElementKind>> groups)
{
    for (std::vector<ElementKind> &group : groups) {
        for (ElementKind &kind : group)
            m_kindsByElementName[kind.name.substr(kind.name.find('/') + 1)].push_back(std::move(kind));
    }
}

const ElementKind *Schema::kindOf(const Element &element) const
{
    const auto found = m_kindsByElementName.find(element.name());
    if (found == m_kindsByElementName.end())
        return nullptr;
    const ElementKind *general = nullptr;
    for (const ElementKind &kind : found->second) {
        const std::size_t slash = kind.name.find('/');
        if (slash == std::string_view::npos)
            general = &kind;
        else if (kind.name.substr(0, slash) == element.parent().name())
            return &kind;
    }
    return general;
}

const Field *Schema::fieldOf(const Element &element, std::string_view attribute) const
{
    const ElementKind *kind = kindOf(element);
    return kind ? kind->field(attribute) : nullptr;
}

std::optional<bool> parseBoolean(std::string_view text)
{
    const std::string word = asciiLowercase(trimmed(text));
    if (word == "true" || word == "1" || word == "yes")
        return true;
    if (word == "false" || word == "0" || word == "no")
        return false;
    return std::nullopt;
}

} // namespace twinlane::xml
