#include "core/xml/IdIndex.h"

#include <algorithm>

namespace twinlane::xml {

IdIndex::IdIndex(const Node &node)
{
    m_entries.reserve(node.children.size());
    for (const PlacedNode &child : node.children)
        m_entries.push_back({child.idHash, m_entries.size()});
    std::ranges::sort(m_entries);
}

std::span<const IdIndex::Entry> IdIndex::find(std::size_t hash) const
{
    const auto [first, last] = std::ranges::equal_range(m_entries, hash, {}, &Entry::hash);
    return {first, last};
}

} // namespace twinlane::xml
