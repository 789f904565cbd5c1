#pragma once

#include "core/openscenario/OpenScenarioSchema.h"
#include "core/scenario/Scenario.h"
#include "core/xml/Fields.h"

#include <map>
#include <string>
#include <vector>

namespace twinlane::openscenario {

/// The parameters that are visible inside an element, and the way to read attributes with them.
class Scope
{
public:
    /// Evaluates the owner's ParameterDeclarations in order, with `assigned` values in place of their
    /// defaults. The outer scope, if any, must outlive this one.
    Scope(const xml::Element &owner, const Scope *outer, Problems &problems,
          const std::vector<Parameter> &assigned = {});
    Scope(const Scope &) = delete;
    Scope(Scope &&) = delete;
    Scope &operator=(const Scope &) = delete;
    Scope &operator=(Scope &&) = delete;
    ~Scope() = default;

    [[nodiscard]] xml::Fields fields(const xml::Element &element) const { return {element, m_context}; }
    /// The value of an attribute's text. Throws a Refusal that has no location.
    [[nodiscard]] std::string resolve(std::string_view text) const;
    /// The same, but text that cannot be resolved stands for itself.
    [[nodiscard]] std::string resolveOrKeep(std::string_view text) const;
    /// Those declared here, in order.
    [[nodiscard]] const std::vector<Parameter> &parameters() const { return m_parameters; }
    [[nodiscard]] bool declares(std::string_view name) const { return m_indexByName.contains(name); }

    /// The innermost scope that declares it, if any.
    [[nodiscard]] const Scope *declaring(std::string_view name) const;
    /// Expects one that is declared here.
    [[nodiscard]] ParameterType typeOf(std::string_view name) const
    {
        return m_types[m_indexByName.find(name)->second];
    }
    /// Tells it from every other scope of the scenario.
    [[nodiscard]] const std::string &identity() const { return m_identity; }

private:
    [[noreturn]] void refuseUnknown(std::string_view name) const;
    void declare(const xml::Element &declaration, const std::vector<Parameter> &assigned);
    void checkConstraints(const xml::Element &declaration, const Parameter &parameter) const;

    const Scope *m_outer;
    xml::ReadContext m_context;
    std::string m_identity;
    mutable int m_innerCount = 0;             ///< Only numbers the scopes within it.
    std::vector<xml::Element> m_declarations; ///< While they are being evaluated.
    std::vector<ParameterType> m_types;
    std::vector<Parameter> m_parameters;
    std::map<std::string, std::size_t, std::less<>> m_indexByName;
};

/// A declared name, without the '$' that files of version 1.0 often put before it.
[[nodiscard]] std::string_view parameterName(std::string_view written);

} // namespace twinlane::openscenario
