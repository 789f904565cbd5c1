#pragma once

#include "core/xml/Document.h"

#include <map>
#include <string>
#include <vector>

namespace twinlane::openscenario {

/// Catalog entries by catalog and name. It keeps their documents alive.
class Catalogs
{
public:
    /// Ignores a document that holds no <Catalog>. Of two entries with the same names, the first counts.
    void add(const xml::Document &document);

    /// Null if there is none.
    [[nodiscard]] xml::Element find(const std::string &catalog, const std::string &entry) const;
    [[nodiscard]] std::vector<std::string> entryNames(const std::string &catalog) const;

private:
    std::vector<xml::Document> m_documents;
    std::map<std::string, std::map<std::string, xml::Element>> m_entries;
};

} // namespace twinlane::openscenario
