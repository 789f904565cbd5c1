#pragma once

#include "core/xml/Element.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace twinlane::xml {

enum class FieldType : std::uint8_t { Number, Integer, Boolean, Text, Choice };

/// What a number measures. Files hold SI units.
enum class Quantity : std::uint8_t {
    None,
    Length,
    Duration,
    Speed,
    LateralSpeed,
    Acceleration,
    Angle,
    Curvature,
    Mass
};

/// What a text names, so that it can be offered as a list and followed.
enum class Reference : std::uint8_t {
    None,
    Entity,
    Road,
    StoryElement,
    Parameter,
    CatalogEntry,
    File,
    Folder
};

/// One spelling of an enumerator of the model.
struct Choice {
    template <class Enum>
    Choice(std::string_view spelling, Enum enumerator, int sinceMinorVersion = 0)
        : name(spelling), value(static_cast<int>(enumerator)), since(sinceMinorVersion)
    {
    }

    std::string_view name;
    int value;
    int since;
};

/// An attribute. It is required unless it is made optional() or given a fallback.
struct Field {
    std::string_view name;
    FieldType type = FieldType::Text;
    Quantity quantity = Quantity::None;
    /// Set where the quantity depends on the element's other attributes.
    Quantity (*quantityIn)(const Element &) = nullptr;
    Reference reference = Reference::None;
    std::vector<Choice> choices;
    bool required = true;
    std::optional<std::string_view> fallback;
    double min = -1e12;
    double max = 1e12;
    int since = 0; ///< The minor version of the format that introduced it.

    [[nodiscard]] Field optional() &&;
    [[nodiscard]] Field orElse(std::string_view value) &&;
    [[nodiscard]] Field within(double least, double most) &&;
    [[nodiscard]] Field notNegative() &&;
    [[nodiscard]] Field measuring(Quantity (*quantityOf)(const Element &)) &&;
    [[nodiscard]] Field from(int minorVersion) &&;

    /// Why the value cannot be used, if so. The problem has no location.
    [[nodiscard]] std::optional<Problem> check(std::string_view value) const;
    [[nodiscard]] const Choice *findChoice(std::string_view value) const;
};

/// The words in which a schema's table is written.
namespace fields {
[[nodiscard]] Field number(std::string_view name, Quantity quantity = Quantity::None);
[[nodiscard]] Field metres(std::string_view name);
[[nodiscard]] Field seconds(std::string_view name);
[[nodiscard]] Field radians(std::string_view name);
[[nodiscard]] Field integer(std::string_view name);
[[nodiscard]] Field boolean(std::string_view name);
[[nodiscard]] Field text(std::string_view name, Reference reference = Reference::None);
[[nodiscard]] Field choice(std::string_view name, std::vector<Choice> choices);
} // namespace fields

struct ElementKind {
    /// The element's name, or "Parent/Name" where the name alone is ambiguous.
    std::string_view name;
    std::vector<Field> fields;
    /// The order in which the format wants the children, where it has one.
    std::vector<std::string_view> childOrder;

    [[nodiscard]] const Field *field(std::string_view fieldName) const;
};

/// The one description of a format's elements, shared by its reader, its checks, its edits and the inspector.
class Schema
{
public:
    /// The groups only keep a long table readable.
    explicit Schema(std::vector<std::vector<ElementKind>> groups);

    /// Null for an element that is not described.
    [[nodiscard]] const ElementKind *kindOf(const Element &element) const;
    /// Expects the name of a described element.
    [[nodiscard]] const ElementKind &kindNamed(std::string_view name) const
    {
        return m_kindsByElementName.at(name).front();
    }
    [[nodiscard]] const Field *fieldOf(const Element &element, std::string_view attribute) const;

private:
    std::unordered_map<std::string_view, std::vector<ElementKind>> m_kindsByElementName;
};

[[nodiscard]] std::optional<bool> parseBoolean(std::string_view text);

} // namespace twinlane::xml
