#include "core/project/DocumentSet.h"

namespace twinlane {

namespace fs = std::filesystem;

const xml::Document &DocumentSet::open(const Path &path)
{
    if (const xml::Document *known = find(path))
        return *known;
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
    return find(path) || fs::exists(path, ignored);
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
