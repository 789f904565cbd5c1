#pragma once

#include "core/authoring/Change.h"

// Who names whom. Renaming, deleting, pasting and the inspector's lists all rest on this, and it rests on the
// schema's kinds of Reference.

namespace twinlane::authoring {

/// An attribute of an element.
struct Attribute {
    xml::Element element;
    std::string_view name;

    [[nodiscard]] std::string_view text() const { return element.value(name); }
    bool operator==(const Attribute &) const = default;
};

/// One mention of a name.
struct Link {
    Attribute from;
    xml::Reference kind = xml::Reference::None;
    /// Where the name is spelled out. That is `from`, unless it gets the name from a parameter.
    Attribute holder;
    std::size_t at = 0; ///< Within the holder's text.
    std::string_view name;
    bool isSubstitution = false; ///< Whether it is a $parameter, which stands for its value.
    xml::Element target;         ///< Null if nothing has that name.
    /// For a link within a catalog's entry: the scenario's <CatalogReference> that brings the entry in.
    xml::Element via;
};

/// A view of one project, which must outlive it.
class Names
{
public:
    explicit Names(const Project &project);

    /// What the element is known as by its attribute "name", if anything.
    [[nodiscard]] static xml::Reference kindOf(const xml::Element &declaration);
    [[nodiscard]] std::string_view nameOf(const xml::Element &declaration) const;
    /// Where an attribute's value is spelled out, after following $parameters.
    [[nodiscard]] Attribute holderOf(Attribute attribute, const xml::Element &via = {}) const;
    /// Null for an unknown entry.
    [[nodiscard]] xml::Element entryOf(const xml::Element &reference, const xml::Element &via = {}) const;
    /// The entries that a <CatalogReference> in this element could name.
    [[nodiscard]] std::vector<xml::Element> entriesFor(std::string_view parentName) const;

    /// All that a reference of this kind could name at the element, the nearest first.
    [[nodiscard]] std::vector<xml::Element> candidates(const xml::Element &element, xml::Reference kind,
                                                       const xml::Element &via = {}) const;
    /// What the element's own attributes name.
    [[nodiscard]] std::vector<Link> linksFrom(const xml::Element &element,
                                              const xml::Element &via = {}) const;
    /// Those of the element, of all below it, and of the catalog entries that they use.
    [[nodiscard]] std::vector<Link> linksWithin(const xml::Element &element,
                                                const xml::Element &via = {}) const;
    /// Those of the scenario, the project file and the catalogs.
    [[nodiscard]] std::vector<Link> links() const;
    /// The scenario's references to the entry.
    [[nodiscard]] std::vector<xml::Element> usesOf(const xml::Element &entry) const;

    /// The names that a new thing of this kind, somewhere in `parent`, should not take.
    [[nodiscard]] std::set<std::string> taken(const xml::Element &parent, xml::Reference kind) const;

private:
    [[nodiscard]] std::vector<xml::Element> storyElementsFor(const xml::Element &condition,
                                                             const xml::Element &via,
                                                             std::optional<std::string_view> name) const;
    [[nodiscard]] std::vector<xml::Element> controllersFor(const xml::Element &action) const;
    [[nodiscard]] xml::Element named(const std::vector<xml::Element> &elements, std::string_view name) const;
    void addStoryLinks(const Link &whole, std::vector<Link> &links) const;
    void addReference(const Attribute &from, xml::Reference kind, const xml::Element &via,
                      std::vector<Link> &links) const;

    const Project &m_project;
    xml::Element m_scenario;
    std::vector<xml::Element> m_entities;
    std::vector<xml::Element> m_story; ///< Stories and all their parts, those from catalogs too.
};

/// "Truck", or else "Truck2" and so on. A number that ends the wanted name counts on.
[[nodiscard]] std::string freeName(const std::set<std::string> &taken, std::string_view wanted);

} // namespace twinlane::authoring
