#pragma once

#include "core/authoring/Names.h"
#include "core/xml/Editing.h"

namespace twinlane::authoring {

/// Makes new elements for one place in a document: blanks whose names are free, whose references name things
/// that exist, and whose positions are on a road.
class Novelties
{
public:
    /// `host` is the innermost existing element that will hold them. `predecessor` is what they replace.
    Novelties(const Project &project, const xml::Element &host, const xml::Element &predecessor = {});

    /// Throws Refusal for a <CatalogReference> that would have no entry to name.
    [[nodiscard]] xml::NewElement element(std::string_view parentName, std::string_view name);
    [[nodiscard]] std::string value(std::string_view elementName, const xml::Field &field);

private:
    [[nodiscard]] std::optional<std::string> suggestion(std::string_view elementName,
                                                        const xml::Field &field);
    [[nodiscard]] std::optional<std::string> referenceFor(std::string_view elementName,
                                                          const xml::Field &field) const;
    [[nodiscard]] xml::NewElement catalogReference(std::string_view parentName) const;
    void refine(xml::NewElement &element, std::string_view parentName);
    void place(xml::NewElement &position, double ahead) const;

    const Project &m_project;
    Names m_names;
    xml::Element m_host;
    int m_version;
    LanePlace m_place; ///< Where new positions are. It has no road if there is none.
    std::map<xml::Reference, std::set<std::string>> m_taken;
    int m_positions = 0; ///< How many have been made.
};

/// The values that the attribute can sensibly take, by its choices or its kind of reference. Empty if it is
/// free.
[[nodiscard]] std::vector<std::string> optionsFor(const Project &project, const Names &names,
                                                  const xml::Element &element, const xml::Field &field);

} // namespace twinlane::authoring
