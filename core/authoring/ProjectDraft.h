#pragma once

#include "core/authoring/Values.h"
#include "core/xml/Editing.h"
#include "core/xml/ElementPath.h"

namespace twinlane::authoring {

/// The project file in the course of an edit whose steps build on each other. Each step ends the life of the
/// elements that were looked up before it.
class ProjectDraft
{
public:
    explicit ProjectDraft(const Project &project)
        : m_before(*project.documents.find(project.mainFile)), m_now(m_before)
    {
    }

    /// The root's child of this name, which is added if need be.
    xml::Element section(const std::string &name)
    {
        if (!m_now.root().child(name))
            insert(m_now.root(), {name});
        return m_now.root().child(name);
    }

    xml::Element traffic() { return section("Traffic"); }
    [[nodiscard]] xml::Element find(const ElementRef &element) const
    {
        return xml::findElement(m_now.root(), element.path);
    }

    void apply(xml::Edit edit) { m_now.apply(std::move(edit)); }
    void insert(const xml::Element &parent, const xml::NewElement &child)
    {
        apply({xml::insertChild(parent, child, projectSchema())});
    }

    /// Throws Refusal for a value that the schema does not allow.
    void set(const xml::Element &element, std::string_view attribute, const std::string &text)
    {
        if (const Change step = setText(element, attribute, text); !step.isEmpty())
            apply(step.edits.begin()->second);
    }

    [[nodiscard]] Change change() const
    {
        Change whole;
        for (xml::Splice &splice : xml::difference(m_before.text(), m_now.text()))
            whole.add(m_before.root(), std::move(splice));
        return whole;
    }

private:
    xml::Document m_before;
    xml::Document m_now;
};

/// How the project file writes an attribute's value.
template <class Enum>
std::string spelling(std::string_view element, std::string_view attribute, Enum value)
{
    const std::vector<xml::Choice> &choices = projectSchema().kindNamed(element).field(attribute)->choices;
    return std::string(std::ranges::find(choices, static_cast<int>(value), &xml::Choice::value)->name);
}

[[nodiscard]] std::string secondsText(Tick ticks);
/// With `road`, `lane` and `s`.
[[nodiscard]] xml::NewElement placed(xml::NewElement element, const Project &project, const LanePlace &place);
/// With `begin` and `duration`, where they are not the defaults.
[[nodiscard]] xml::NewElement timed(xml::NewElement element, Period period);

} // namespace twinlane::authoring
