#pragma once

#include "core/xml/Schema.h"

#include <functional>
#include <string>

namespace twinlane::xml {

struct ReadContext {
    const Schema *schema = nullptr;
    Problems *problems = nullptr;
    /// Gives the value of an attribute that begins with '$', or throws Refusal. Unset where the format has
    /// no parameters.
    std::function<std::string(std::string_view)> resolve;
};

/// Reads one element's attributes as its schema describes them. A missing or unusable value is reported and
/// read as its fallback or as zero, so a reader needs no error paths of its own.
/// A null element reads as all fallbacks and zeros.
class Fields
{
public:
    Fields(const Element &element, const ReadContext &context);

    [[nodiscard]] bool has(std::string_view name) const { return m_element.attribute(name).has_value(); }
    [[nodiscard]] std::optional<double> optionalNumber(std::string_view name) const;
    [[nodiscard]] double number(std::string_view name) const { return optionalNumber(name).value_or(0.0); }
    [[nodiscard]] int integer(std::string_view name) const { return static_cast<int>(number(name)); }
    [[nodiscard]] bool boolean(std::string_view name) const;
    [[nodiscard]] std::string text(std::string_view name) const;

    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view name) const
    {
        return static_cast<Enum>(choiceValue(name));
    }

private:
    [[nodiscard]] const Field &field(std::string_view name) const;
    /// The resolved value if it is usable, or else the fallback.
    [[nodiscard]] std::optional<std::string> usable(const Field &field) const;
    [[nodiscard]] int choiceValue(std::string_view name) const;
    void report(Problem problem) const;

    Element m_element;
    const ReadContext *m_context;
    const ElementKind *m_kind;
};

} // namespace twinlane::xml
