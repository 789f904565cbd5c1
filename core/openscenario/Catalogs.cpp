#include "core/openscenario/Catalogs.h"

namespace twinlane::openscenario {

void Catalogs::add(const xml::Document &document)
{
    const xml::Element catalog = document.root().child("Catalog");
    if (!catalog)
        return;
    m_documents.push_back(document);
    // Some players go by the file's name, so files written for them do too.
    for (const std::string &name : {std::string(catalog.value("name")), document.path().stem().string()}) {
        for (const xml::Element &entry : catalog.children())
            m_entries[name].emplace(entry.value("name"), entry);
    }
}

xml::Element Catalogs::find(const std::string &catalog, const std::string &entry) const
{
    const auto entries = m_entries.find(catalog);
    if (entries == m_entries.end())
        return {};
    const auto found = entries->second.find(entry);
    return found == entries->second.end() ? xml::Element() : found->second;
}

std::vector<std::string> Catalogs::entryNames(const std::string &catalog) const
{
    std::vector<std::string> names;
    if (const auto entries = m_entries.find(catalog); entries != m_entries.end()) {
        for (const auto &[name, entry] : entries->second)
            names.push_back(name);
    }
    return names;
}

} // namespace twinlane::openscenario
