#pragma once

#include "core/authoring/Names.h"
#include "core/xml/Editing.h"

namespace twinlane::authoring {

/// Writes elements of one file anew for another, which may be of another version.
class Transcript
{
public:
    /// `source` is the view of the project that the elements are from.
    Transcript(const Names &source, int version, Problems &remarks);

    /// The copy of the attribute gets this text instead.
    void rewrite(const Attribute &attribute, std::string text);
    [[nodiscard]] std::string textOf(const Attribute &attribute) const;
    /// The copy of the <CatalogReference> is its entry, with the assigned values as its parameters' own.
    void detach(const xml::Element &reference) { m_detached.insert(reference.identity()); }
    void omit(const xml::Element &element) { m_omitted.insert(element.identity()); }

    /// What the version does not know is left out if it is optional, with a remark, and refused otherwise.
    [[nodiscard]] xml::NewElement of(const xml::Element &element, std::string_view parentName);

private:
    [[nodiscard]] xml::NewElement entryFor(const xml::Element &reference, std::string_view parentName);
    [[nodiscard]] std::optional<std::string> valueFor(const xml::Element &element, const xml::Field &field);
    void addAttributes(const xml::Element &element, const xml::ElementKind &kind, xml::NewElement &copy);
    void addChildren(const xml::Element &element, const xml::ElementKind &kind, xml::NewElement &copy);
    void leaveOut(const xml::Element &element, std::string_view what, bool isNeeded);

    const Names &m_source;
    int m_version;
    Problems &m_remarks;
    std::map<std::pair<const xml::Node *, std::string>, std::string> m_texts;
    std::set<const xml::Node *> m_detached;
    std::set<const xml::Node *> m_omitted;
};

} // namespace twinlane::authoring
