#include "core/openscenario/Reading.h"

#include "core/openscenario/Origins.h"

namespace twinlane::openscenario {

namespace {

constexpr int maxDefinitionDepth = 12;

} // namespace

AgentId Reading::entity(const Element &element, std::string_view attribute) const
{
    const std::vector<AgentId> &named = members(element, attribute);
    if (named.size() == 1)
        return named.front();
    problems().error(
        Message("scenario.not-one-entity", "'%1' is a selection of %2 entities, but <%3> needs exactly one"),
        element.location(),
        {fields(element).text(attribute), std::to_string(named.size()), std::string(element.name())});
    throw GiveUp();
}

const std::vector<AgentId> &Reading::members(const Element &element, std::string_view attribute) const
{
    const std::string name = fields(element).text(attribute);
    const auto found = m_state->entitiesByName.find(name);
    if (found == m_state->entitiesByName.end()) {
        problems().error(Message("scenario.unknown-entity", "there is no entity '%1', so <%2> is ignored"),
                         element.location(), {name, std::string(element.name())});
        throw GiveUp();
    }
    return found->second;
}

std::vector<Element> Reading::children(const Element &parent, std::string_view name) const
{
    std::ignore = child(parent, name);
    return parent.children(name);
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
    if (m_depth >= maxDefinitionDepth) {
        throw Refusal(Message("scenario.too-deep", "routes, trajectories or trailers are defined within each "
                                                   "other beyond the limit of %1 levels; "
                                                   "a catalog entry may refer to itself"),
                      element.location(), {std::to_string(maxDefinitionDepth)});
    }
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

Definition Reading::defineChild(const Element &parent, std::string_view name) const
{
    const Element reference = parent.child("CatalogReference");
    return defineAs(reference ? reference : child(parent, name), name);
}

Definition Reading::defineAs(const Element &element, std::string_view name) const
{
    Definition definition = define(element);
    if (definition.element.name() != name) {
        problems().error(Message("catalog.wrong-kind", "the catalog entry is a <%1>, but a <%2> is needed"),
                         element.location(), {std::string(definition.element.name()), std::string(name)});
        throw GiveUp();
    }
    return definition;
}

void Reading::unsupported(const Element &element) const
{
    problems().warning(Message("scenario.unsupported", "<%1> is kept in the file, but is not simulated"),
                       element.location(), {std::string(element.name())});
    throw GiveUp(std::string(element.name()));
}

std::vector<AgentId> Reading::entities(const Element &parent) const
{
    std::vector<AgentId> found;
    for (const Element &reference : parent.children("EntityRef")) {
        try {
            for (const AgentId member : members(reference)) {
                if (std::ranges::count(found, member) == 0)
                    found.push_back(member);
            }
        } catch (const GiveUp &) {
            continue; // It is reported, and the others still count.
        }
    }
    return found;
}

std::vector<AgentId> Reading::entitiesLike(std::optional<AgentKind> kind) const
{
    const auto familyOf = [](AgentKind any) { return std::pair(isVehicle(any), any == AgentKind::Object); };
    std::vector<AgentId> found;
    for (std::size_t i = 0; i < m_state->scenario.entities.size(); ++i) {
        if (!kind || familyOf(*kind) == familyOf(m_state->scenario.entities[i].body.kind))
            found.emplace_back(i);
    }
    return found;
}

Origin Reading::originOf(const Element &element) const
{
    return twinlane::originOf(element, m_state->paths);
}

} // namespace twinlane::openscenario
