#pragma once

#include "core/authoring/Change.h"
#include "core/openscenario/Scope.h"

#include <deque>

namespace twinlane::authoring {

/// The parameters that hold at one element of a document.
class Surroundings
{
public:
    /// With `assigned` values in place of the declared ones.
    explicit Surroundings(const xml::Element &element, const std::vector<Parameter> &assigned = {});

    /// The value of an attribute's text. Throws Refusal.
    [[nodiscard]] std::string resolve(std::string_view text) const;
    /// The same, but text that cannot be resolved stands for itself.
    [[nodiscard]] std::string resolveOrKeep(std::string_view text) const;
    [[nodiscard]] std::string valueOf(std::string_view attribute) const
    {
        return resolveOrKeep(m_element.value(attribute));
    }
    /// Expects an element of an OpenSCENARIO document.
    [[nodiscard]] const openscenario::Scope &scope() const { return m_scopes.back(); }
    /// The declarations of the parameters that the text uses.
    [[nodiscard]] std::vector<xml::Element> declarationsIn(std::string_view text) const;

private:
    xml::Element m_element;
    bool m_hasParameters = false;
    Problems m_ignored;
    std::deque<openscenario::Scope> m_scopes; ///< From the root inwards.
};

/// The attribute's description, with its quantity settled. An undescribed one is plain text.
[[nodiscard]] xml::Field describe(const xml::Element &element, std::string_view attribute);

/// Writes the text, which may be a parameter or an expression, after checking its value against the schema.
[[nodiscard]] Change setText(const xml::Element &element, std::string_view attribute,
                             const std::string &text);

/// Gives the attribute this plain value. If it follows from one parameter, directly or in proportion, that
/// parameter changes instead, so that whatever else depends on it stays consistent.
[[nodiscard]] Change setValue(const xml::Element &element, std::string_view attribute,
                              const std::string &value);

/// The declaration that setValue() would change, or null.
[[nodiscard]] xml::Element governingParameter(const xml::Element &element, std::string_view attribute);

} // namespace twinlane::authoring
