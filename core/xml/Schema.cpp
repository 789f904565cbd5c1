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
    versions.since = minorVersion;
    return std::move(*this);
}

Field Field::until(int minorVersion) &&
{
    versions.until = minorVersion;
    return std::move(*this).optional();
}

Field Field::demanded(int untilMinorVersion) &&
{
    demandedUntil = untilMinorVersion;
    return std::move(*this).optional();
}

Field Field::like(std::string_view value) &&
{
    sample = value;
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

Slot::Slot(const char *elementName) : alternatives{fields::repeated(elementName)} {}

Slot::Slot(std::vector<Alternative> elements, int leastCount)
    : alternatives(std::move(elements)), least(leastCount)
{
}

Slot Slot::from(int minorVersion) &&
{
    for (Alternative &alternative : alternatives)
        alternative.versions.since = minorVersion;
    return std::move(*this);
}

Slot Slot::until(int minorVersion) &&
{
    for (Alternative &alternative : alternatives)
        alternative.versions.until = minorVersion;
    return std::move(*this);
}

Slot Slot::demanded(int untilMinorVersion) &&
{
    demandedUntil = untilMinorVersion;
    return std::move(*this);
}

const Alternative *Slot::find(std::string_view name) const
{
    const auto found = std::ranges::find(alternatives, name, &Alternative::name);
    return found == alternatives.end() ? nullptr : &*found;
}

std::vector<std::string_view> Slot::offeredIn(int version) const
{
    std::vector<std::string_view> names;
    for (const Alternative &alternative : alternatives) {
        if (alternative.versions.include(version))
            names.push_back(alternative.name);
    }
    return names;
}

int Slot::leastIn(int version) const
{
    return offeredIn(version).empty() ? 0 : std::max(least, version <= demandedUntil ? 1 : 0);
}

std::vector<Element> Slot::occupants(const Element &parent) const
{
    std::vector<Element> found = parent.children();
    std::erase_if(found, [this](const Element &child) { return !find(child.name()); });
    return found;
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

Field words(std::string_view name, const std::vector<std::string_view> &spellings)
{
    Field field = choice(name, {});
    for (const std::string_view spelling : spellings)
        field.choices.emplace_back(spelling, field.choices.size());
    return field;
}

Field declaring(Reference reference)
{
    return {.name = "name", .declares = reference};
}

Slot one(const char *name)
{
    return {{name}, 1};
}

Slot oneOf(std::vector<Alternative> alternatives)
{
    return {std::move(alternatives), 1};
}

Slot maybe(const char *name)
{
    return {{name}, 0};
}

Slot maybeOneOf(std::vector<Alternative> alternatives)
{
    return {std::move(alternatives), 0};
}

Slot any(const char *name)
{
    return name;
}

Slot some(const char *name, int least)
{
    return {{repeated(name)}, least};
}

Alternative repeated(Alternative alternative)
{
    alternative.repeats = true;
    return alternative;
}

} // namespace fields

const Field *ElementKind::field(std::string_view fieldName) const
{
    const auto found = std::ranges::find(fields, fieldName, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

const Slot *ElementKind::slotOf(std::string_view childName) const
{
    const auto found = std::ranges::find_if(children, [&](const Slot &slot) { return slot.find(childName); });
    return found == children.end() ? nullptr : &*found;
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
    const std::vector<ElementKind> &kinds = found->second;
    if (kinds.size() == 1 && kinds.front().name == element.name())
        return &kinds.front(); // Finding the parent takes a search from the root.
    for (const ElementKind &kind : kinds) {
        if (!kind.marker.empty() && element.child(kind.marker))
            return &kind;
    }
    return kindIn(element.parent().name(), element.name());
}

const ElementKind *Schema::kindIn(std::string_view parentName, std::string_view name) const
{
    const auto found = m_kindsByElementName.find(name);
    if (found == m_kindsByElementName.end())
        return nullptr;
    const ElementKind *general = nullptr;
    for (const ElementKind &kind : found->second) {
        const std::size_t slash = kind.name.find('/');
        if (slash == std::string_view::npos && kind.marker.empty())
            general = &kind;
        else if (kind.name.substr(0, slash) == parentName)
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
