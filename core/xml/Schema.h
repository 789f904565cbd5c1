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
    Mass,
    Jerk,
    Frequency,
    Temperature,
    Pressure,
    Illuminance,
    Rainfall,
    Torque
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
    Folder,
    Catalog,
    Variable,
    Monitor,
    Signal,
    SignalController,
    SignalPhase,
    Controller,
    Traffic,
    RobotProfile
};

/// The minor versions of a format in which to write something. Readers accept it in any.
struct Versions {
    static constexpr int latest = 1000;

    int since = 0;
    int until = latest; ///< Later ones deprecate it.

    [[nodiscard]] bool include(int version) const { return since <= version && version <= until; }
};

/// One spelling of an enumerator of the model.
struct Choice {
    template <class Enum>
    Choice(std::string_view spelling, Enum enumerator, int since = 0, int until = Versions::latest)
        : name(spelling), value(static_cast<int>(enumerator)), versions{since, until}
    {
    }

    std::string_view name;
    int value;
    Versions versions;
};

/// An attribute. It is required unless it is made optional() or given a fallback.
struct Field {
    std::string_view name;
    FieldType type = FieldType::Text;
    Quantity quantity = Quantity::None;
    /// Set where the quantity depends on the element's other attributes.
    Quantity (*quantityIn)(const Element &) = nullptr;
    Reference reference = Reference::None;
    Reference declares = Reference::None; ///< What it gives a name to.
    std::vector<Choice> choices;
    bool required = true;
    std::optional<std::string_view> fallback;
    double min = -1e12;
    double max = 1e12;
    Versions versions;
    /// The last minor version that demands it, though the reader can do without.
    int demandedUntil = -1;
    std::optional<std::string_view> sample; ///< What a new one starts with, if not the fallback.

    [[nodiscard]] Field optional() &&;
    [[nodiscard]] Field orElse(std::string_view value) &&;
    [[nodiscard]] Field within(double least, double most) &&;
    [[nodiscard]] Field notNegative() &&;
    [[nodiscard]] Field measuring(Quantity (*quantityOf)(const Element &)) &&;
    [[nodiscard]] Field from(int minorVersion) &&;
    [[nodiscard]] Field until(int minorVersion) &&;
    /// Optional to the reader, but not to the standard.
    [[nodiscard]] Field demanded(int untilMinorVersion = Versions::latest) &&;
    [[nodiscard]] Field like(std::string_view value) &&;

    [[nodiscard]] bool isDemandedIn(int version) const
    {
        return versions.since <= version && (required || version <= demandedUntil);
    }

    /// Why the value cannot be used, if so. The problem has no location.
    [[nodiscard]] std::optional<Problem> check(std::string_view value) const;
    [[nodiscard]] const Choice *findChoice(std::string_view value) const;
};

/// An element that can fill a slot.
struct Alternative {
    Alternative(const char *elementName, int since = 0, int until = Versions::latest)
        : name(elementName), versions{since, until}
    {
    }

    std::string_view name;
    Versions versions;
    bool repeats = false;
};

/// A place among an element's children. It holds elements of one of its alternatives.
struct Slot {
    /// Any number of these.
    Slot(const char *elementName);
    Slot(std::vector<Alternative> elements, int leastCount);

    std::vector<Alternative> alternatives; ///< The usual one first.
    int least = 0;
    int demandedUntil = -1; ///< The last minor version that demands one, even though `least` is 0.

    [[nodiscard]] Slot from(int minorVersion) &&;
    [[nodiscard]] Slot until(int minorVersion) &&;
    [[nodiscard]] Slot demanded(int untilMinorVersion) &&;

    [[nodiscard]] const Alternative *find(std::string_view name) const;
    /// The names of the alternatives that are current in a version.
    [[nodiscard]] std::vector<std::string_view> offeredIn(int version) const;
    [[nodiscard]] int leastIn(int version) const;
    /// The children that fill it.
    [[nodiscard]] std::vector<Element> occupants(const Element &parent) const;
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
/// A choice whose values are the words' indices.
[[nodiscard]] Field words(std::string_view name, const std::vector<std::string_view> &spellings);
/// The attribute "name", by which references of this kind find the element.
[[nodiscard]] Field declaring(Reference reference);

[[nodiscard]] Slot one(const char *name);
[[nodiscard]] Slot oneOf(std::vector<Alternative> alternatives);
[[nodiscard]] Slot maybe(const char *name);
[[nodiscard]] Slot maybeOneOf(std::vector<Alternative> alternatives);
[[nodiscard]] Slot any(const char *name);
[[nodiscard]] Slot some(const char *name, int least = 1);
[[nodiscard]] Alternative repeated(Alternative alternative);
} // namespace fields

struct ElementKind {
    /// The element's name, or "Parent/Name" where the name alone is ambiguous.
    std::string_view name;
    std::vector<Field> fields;
    /// Its children, in the order in which they are written.
    std::vector<Slot> children;
    bool holdsText = false;
    /// Where kinds share a name and a parent: the child that tells this one from the others.
    std::string_view marker;

    [[nodiscard]] const Field *field(std::string_view fieldName) const;
    /// Null for a child that does not belong here.
    [[nodiscard]] const Slot *slotOf(std::string_view childName) const;
};

/// The one description of a format's elements, shared by its reader, its checks, its edits and the inspector.
class Schema
{
public:
    /// The groups only keep a long table readable.
    explicit Schema(std::vector<std::vector<ElementKind>> groups);

    /// Null for an element that is not described.
    [[nodiscard]] const ElementKind *kindOf(const Element &element) const;
    /// The same for an element that is yet to be written.
    [[nodiscard]] const ElementKind *kindIn(std::string_view parentName, std::string_view name) const;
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
