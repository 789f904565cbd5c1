#pragma once

#include "core/authoring/Change.h"
#include "core/xml/Editing.h"

#include <span>

namespace twinlane::authoring {

/// Makes new parts of a storyboard that suit one entity at one instant: their references name things that
/// exist, and their positions lie on its way. The project must outlive it.
class Proposer
{
public:
    /// Without a subject, it takes the first entity for one.
    Proposer(const Project &project, World world, Time time, AgentId subject);

    [[nodiscard]] const Project &project() const { return *m_project; }
    [[nodiscard]] xml::Element root() const { return m_project->documents.root(m_project->scenarioFile); }
    /// The scenario's, unless it proposes for a catalog.
    [[nodiscard]] int version() const { return m_version; }
    void setVersion(int minorVersion) { m_version = minorVersion; }
    [[nodiscard]] Time time() const { return m_time; }
    [[nodiscard]] AgentId subject() const { return m_subject; }
    /// The first entity, which by custom is the ego. For that one itself, the nearest other. Null if it is
    /// alone.
    [[nodiscard]] AgentId counterpart() const;
    /// An absent one for a null id.
    [[nodiscard]] Agent agent(AgentId id) const { return id ? m_world[id] : Agent(); }
    [[nodiscard]] std::string nameOf(AgentId id) const
    {
        return id ? (*m_project->scenario)[id].name : std::string();
    }

    /// The smallest valid element that holds these, each within the one before.
    [[nodiscard]] xml::NewElement blank(std::string_view parentName, std::span<const std::string> path) const;
    [[nodiscard]] xml::NewElement blank(std::string_view parentName, const std::string &name) const
    {
        return blank(parentName, {&name, 1});
    }
    /// A <LanePosition> or <WorldPosition> that the entity reaches if it goes on for this far.
    [[nodiscard]] xml::NewElement placeAhead(AgentId entity, double metres) const;
    /// The stem, or else "stem 2" and so on.
    [[nodiscard]] std::string freeName(const std::string &stem) const;

    /// Declares the variable, parameter or monitor that the element was made to name, if the scenario has
    /// none. Throws Refusal if it lacks something else that the element must name.
    void provideFor(Change &change, std::string_view parentName, const xml::NewElement &element) const;

private:
    [[nodiscard]] std::optional<std::string> suggestionFor(const xml::Field &field) const;

    const Project *m_project;
    World m_world;
    Time m_time;
    AgentId m_subject;
    int m_version;
};

/// The element itself or the first below it that has this name, or null.
[[nodiscard]] xml::NewElement *partOf(xml::NewElement &element, std::string_view name);

/// Sets attributes of partOf(), which is expected to exist.
void adjust(xml::NewElement &element, std::string_view name,
            const std::vector<std::pair<std::string, std::string>> &attributes);

} // namespace twinlane::authoring
