#pragma once

#include "core/xml/Node.h"

#include <span>

namespace twinlane::xml {

/// A node's children by the hashes of their ids, so that finding thousands of a city's roads is not
/// quadratic.
class IdIndex
{
public:
    struct Entry {
        std::size_t hash = 0;
        std::size_t child = 0;

        auto operator<=>(const Entry &) const = default;
    };

    explicit IdIndex(const Node &node);

    /// In the order of the file.
    [[nodiscard]] std::span<const Entry> find(std::size_t hash) const;

private:
    std::vector<Entry> m_entries;
};

} // namespace twinlane::xml
