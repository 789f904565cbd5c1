#pragma once

#include "core/authoring/Names.h"
#include "core/xml/ElementPath.h"
#include "editor/inspector/Form.h"

#include <QCoreApplication>

namespace twinlane {

/// Turns elements into the rows of a form, by their descriptions. Wrappers vanish into one row that chooses
/// among their alternatives, optional things wait behind a heading's plus, and parts and long lists are
/// links.
class ElementRows
{
    Q_DECLARE_TR_FUNCTIONS(ElementRows)

public:
    ElementRows(const Project &project, const authoring::Names &names, Form &form);

    /// All of the element that a form is about.
    void addSubject(const xml::Element &element);
    /// All of an element, under a heading of its own.
    void addSection(const xml::Element &element, const QString &title, int depth);
    /// Every attribute in and below the element, for formats whose structure is not edited here.
    void addPlainTree(const xml::Element &element);

    /// Further rows belong to this section. `element` is what it stands for, if that can be removed or
    /// copied.
    void addHeading(const QString &title, const xml::Element &element = {}, int depth = 0);
    /// The latest heading offers what the element lacks.
    void offerAdditionsTo(const xml::Element &element);
    /// Those that are there, and those that have a default.
    void addAttributes(const xml::Element &element);
    FormRow &addValue(const xml::Element &element, std::string_view attribute);
    /// Chooses what stands in the child's slot, if there is a choice.
    void addChoice(const xml::Element &child, const QString &label);
    FormRow &addLink(const xml::Element &target);
    FormRow &addAdder(const xml::Element &parent, std::string_view name);
    /// The table of the parameters that the element declares.
    void addParameters(const xml::Element &owner);
    void addParameter(const xml::Element &declaration);

private:
    FormRow &add(RowStyle style, const QString &label, const xml::Element &element);
    [[nodiscard]] ElementRef refTo(const xml::Element &element);
    void addContent(const xml::Element &element, int depth);
    void addSingle(const xml::Element &child, bool isInline, int depth);
    void addList(const std::vector<xml::Element> &items, bool isInline, int depth);
    void addText(const xml::Element &element);

    const Project &m_project;
    const authoring::Names &m_names;
    Form &m_form;
    xml::PathCache m_paths;
    QString m_section;
    std::optional<std::size_t> m_heading; ///< The row of the latest.
};

} // namespace twinlane
