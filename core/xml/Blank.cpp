#include "core/xml/Blank.h"

#include "core/base/Text.h"

namespace twinlane::xml {

NewElement Blanks::element(std::string_view parentName, std::string_view name) const
{
    const ElementKind &kind = *schema->kindIn(parentName, name);
    NewElement blank{std::string(name)};
    for (const Field &field : kind.fields) {
        if (field.isDemandedIn(version))
            blank.attributes.emplace_back(field.name, value(name, field));
    }
    for (const Slot &slot : kind.children) {
        for (int i = 0; i < slot.leastIn(version); ++i)
            blank.children.push_back(element(name, slot.offeredIn(version).front()));
    }
    return blank;
}

std::string Blanks::value(std::string_view elementName, const Field &field) const
{
    if (std::optional<std::string> suggested = suggest ? suggest(elementName, field) : std::nullopt)
        return std::move(*suggested);
    if (const std::optional<std::string_view> given = field.sample ? field.sample : field.fallback)
        return std::string(*given);
    switch (field.type) {
    case FieldType::Number:
    case FieldType::Integer:
        return formatNumber(std::clamp(0.0, field.min, field.max));
    case FieldType::Boolean:
        return "false";
    case FieldType::Choice:
        return std::string(std::ranges::find_if(field.choices, [this](const Choice &choice) {
                               return choice.versions.include(version);
                           })->name);
    case FieldType::Text:
        break;
    }
    return field.name == "name" ? std::string(elementName) : std::string();
}

} // namespace twinlane::xml
