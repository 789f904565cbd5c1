#include "core/openscenario/Reading.h"

namespace twinlane::openscenario {

AgentId Reading::entity(const Element &element) const
{
    const std::string name = fields(element).text("entityRef");
    const auto found = m_state->entitiesByName.find(name);
    if (found == m_state->entitiesByName.end()) {
        problems().error(Message("scenario.unknown-entity", "there is no entity '%1', so <%2> is ignored"),
                         element.location(), {name, std::string(element.name())});
        throw GiveUp();
    }
    if (!found->second)
        throw GiveUp("EntitySelection");
    return found->second;
}

Element Reading::child(const Element &parent, std::string_view name) const
{
    if (const Element found = parent.child(name))
        return found;
    problems().error(Message("scenario.missing-child", "<%1> lacks its <%2>, and is ignored"),
                     parent.location(), {std::string(parent.name()), std::string(name)});
    throw GiveUp();
}

Element Reading::chosen(const Element &parent) const
{
    if (const Element found = parent.firstChild())
        return found;
    problems().error(Message("scenario.empty-element", "<%1> is empty, and is ignored"), parent.location(),
                     {std::string(parent.name())});
    throw GiveUp();
}

Definition Reading::define(const Element &element) const
{
    if (element.name() != "CatalogReference")
        return {element, std::make_unique<Scope>(element, m_scope, problems())};

    const std::string catalog = fields(element).text("catalogName");
    const std::string name = fields(element).text("entryName");
    const Element entry = m_state->catalogs.find(catalog, name);
    if (!entry) {
        problems().blocking(
            m_state->catalogs.entryNames(catalog).empty()
                ? Message("catalog.unknown", "no catalog '%1' is in the folders that CatalogLocations names")
                : Message("catalog.unknown-entry", "the catalog '%1' has no entry '%2'"),
            element.location(), {catalog, name});
        throw GiveUp();
    }

    std::vector<Parameter> assigned;
    for (const Element &assignment : element.child("ParameterAssignments").children("ParameterAssignment"))
        assigned.push_back(
            {std::string(parameterName(assignment.value("parameterRef"))), fields(assignment).text("value")});
    auto scope = std::make_unique<Scope>(entry, m_scope, problems(), assigned);
    for (const Parameter &parameter : assigned) {
        if (!scope->declares(parameter.name)) {
            problems().warning(
                Message("catalog.unknown-parameter", "the catalog entry '%1' declares no parameter %2"),
                element.location(), {name, parameter.name});
        }
    }
    return {entry, std::move(scope)};
}

void Reading::unsupported(const Element &element) const
{
    warnUnsupported(element);
    throw GiveUp(std::string(element.name()));
}

void Reading::ignoreDefinition(const Element &element) const
{
    warnUnsupported(element);
    m_state->scenario.unsupportedDefinitions.emplace(element.name());
}

void Reading::warnUnsupported(const Element &element) const
{
    problems().warning(Message("scenario.unsupported", "<%1> is kept in the file, but is not simulated"),
                       element.location(), {std::string(element.name())});
}

std::vector<AgentId> Reading::entities(const Element &parent) const
{
    std::vector<AgentId> found;
    for (const Element &reference : parent.children("EntityRef")) {
        try {
            found.push_back(entity(reference));
        } catch (const GiveUp &) {
            continue; // It is reported, and the others still count.
        }
    }
    return found;
}

Origin Reading::originOf(const Element &element) const
{
    return {{element.file().string(), m_state->paths.of(element)}, element.line()};
}

} // namespace twinlane::openscenario
