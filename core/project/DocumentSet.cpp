#include "core/project/DocumentSet.h"

namespace twinlane {

namespace fs = std::filesystem;

const xml::Document &DocumentSet::open(const Path &path)
{
    if (const xml::Document *known = find(path))
        return *known;
    if (m_isSealed)
        throw Refusal(Message("recording.lacks-file", "the recording does not hold this file"),
                      {path.string()});
    return m_documents.emplace(path, xml::Document::load(path)).first->second;
}

const xml::Document *DocumentSet::find(const Path &path) const
{
    const auto found = m_documents.find(path);
    return found == m_documents.end() ? nullptr : &found->second;
}

xml::Element DocumentSet::root(const Path &path) const
{
    const xml::Document *document = find(path);
    return document ? document->root() : xml::Element();
}

bool DocumentSet::canOpen(const Path &path) const
{
    std::error_code ignored;
    return find(path) || (m_isSealed ? !filesAt(path).empty() : fs::exists(path, ignored));
}

std::set<Path> DocumentSet::filesAt(const Path &path) const
{
    std::set<Path> files;
    std::error_code error;
    if (find(path) || (!m_isSealed && fs::is_regular_file(path, error)))
        return {path};
    if (m_isSealed) {
        const auto folderOf = [](const Path &folder) {
            return (folder / "." / "x").lexically_normal().parent_path();
        };
        for (const auto &[file, document] : m_documents) {
            if (folderOf(file.parent_path()) == folderOf(path))
                files.insert(file);
        }
        return files;
    }
    for (fs::directory_iterator entry(path.empty() ? "." : path, error), end; entry != end;
         entry.increment(error))
        files.insert(entry->path().lexically_normal());
    return files;
}

void DocumentSet::seal(std::vector<Path> searchPaths)
{
    m_isSealed = true;
    m_searchPaths = std::move(searchPaths);
}

void DocumentSet::put(xml::Document document)
{
    const Path path = document.path();
    m_documents.insert_or_assign(path, std::move(document));
}

Path resolveReference(const Path &file, std::string_view written)
{
    std::string forward(written);
    std::ranges::replace(forward, '\\', '/');
    const Path joined = file.parent_path() / forward;
    // Dropping "folder/.." is wrong if the folder is a symbolic link.
    std::error_code ignored;
    if (fs::exists(joined, ignored) && !fs::equivalent(joined, joined.lexically_normal(), ignored))
        return fs::weakly_canonical(joined, ignored);
    return joined.lexically_normal();
}

std::string referenceTo(const Path &target, const Path &file)
{
    std::error_code ignored;
    const Path folder = fs::weakly_canonical(fs::absolute(file, ignored).parent_path(), ignored);
    const Path place =
        fs::weakly_canonical(fs::absolute(target, ignored).parent_path(), ignored) / target.filename();
    return place.lexically_proximate(folder).generic_string();
}

} // namespace twinlane
