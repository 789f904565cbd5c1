#pragma once

#include "core/xml/Document.h"

#include <map>

namespace twinlane {

/// The files of a project as they are in memory, which may differ from the disk. A copy is cheap.
class DocumentSet
{
public:
    /// Reads the file unless it is here already. Throws Refusal.
    const xml::Document &open(const Path &path);
    /// Null if it is not here.
    [[nodiscard]] const xml::Document *find(const Path &path) const;
    /// Null if it is not here.
    [[nodiscard]] xml::Element root(const Path &path) const;
    /// Whether it is here or on the disk.
    [[nodiscard]] bool canOpen(const Path &path) const;

    /// Adds the document under its path, or replaces the one there.
    void put(xml::Document document);
    void remove(const Path &path) { m_documents.erase(path); }

    [[nodiscard]] auto begin() const { return m_documents.begin(); }
    [[nodiscard]] auto end() const { return m_documents.end(); }

private:
    std::map<Path, xml::Document> m_documents;
};

/// Where a path that is written in a file points. Takes the backslashes of Windows too.
[[nodiscard]] Path resolveReference(const Path &file, std::string_view written);

/// How `file` should write its reference to `target`: relative, with forward slashes.
[[nodiscard]] std::string referenceTo(const Path &target, const Path &file);

} // namespace twinlane
