#pragma once

#include "core/xml/Document.h"

#include <map>
#include <set>
#include <vector>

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
    /// The file itself, or those in the folder.
    [[nodiscard]] std::set<Path> filesAt(const Path &path) const;

    /// From now on there is no disk: these documents are all the files there are, as for a recording. The
    /// search paths are those with which they were found.
    void seal(std::vector<Path> searchPaths);
    void unseal()
    {
        m_isSealed = false;
        m_searchPaths.clear();
    }
    [[nodiscard]] bool isSealed() const { return m_isSealed; }
    [[nodiscard]] const std::vector<Path> &searchPaths() const { return m_searchPaths; }

    /// Adds the document under its path, or replaces the one there.
    void put(xml::Document document);
    void remove(const Path &path) { m_documents.erase(path); }

    [[nodiscard]] auto begin() const { return m_documents.begin(); }
    [[nodiscard]] auto end() const { return m_documents.end(); }

private:
    std::map<Path, xml::Document> m_documents;
    bool m_isSealed = false;
    std::vector<Path> m_searchPaths;
};

/// Where a path that is written in a file points. Takes the backslashes of Windows too.
[[nodiscard]] Path resolveReference(const Path &file, std::string_view written);

/// How `file` should write its reference to `target`: relative, with forward slashes.
[[nodiscard]] std::string referenceTo(const Path &target, const Path &file);

} // namespace twinlane
