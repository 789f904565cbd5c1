#pragma once

#include "core/base/Files.h"
#include "core/base/Problem.h"

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace twinlane {

class Store;

/// Bytes that never change, in memory or in a mapped file. Their address stays the same either way.
class StoredBytes
{
public:
    StoredBytes() = default;
    virtual ~StoredBytes() = default;
    StoredBytes(const StoredBytes &) = delete;
    StoredBytes(StoredBytes &&) = delete;
    StoredBytes &operator=(const StoredBytes &) = delete;
    StoredBytes &operator=(StoredBytes &&) = delete;

    [[nodiscard]] virtual std::span<const std::byte> read() const = 0;
};

/// An immutable array that a Store can move to the disk. A copy shares it.
template <class Item>
class Stored
{
    static_assert(std::is_trivially_copyable_v<Item>);

public:
    Stored() = default;
    explicit Stored(std::vector<Item> items) : m_bytes(std::make_shared<InVector>(std::move(items))) {}

    /// Valid for as long as any copy of this lives.
    [[nodiscard]] std::span<const Item> items() const
    {
        const std::span<const std::byte> bytes = m_bytes ? m_bytes->read() : std::span<const std::byte>();
        const void *start = bytes.data();
        return {static_cast<const Item *>(start), bytes.size() / sizeof(Item)};
    }

    bool operator==(const Stored &other) const { return std::ranges::equal(items(), other.items()); }

private:
    friend class Store;

    class InVector : public StoredBytes
    {
    public:
        explicit InVector(std::vector<Item> items) : m_items(std::move(items)) {}
        [[nodiscard]] std::span<const std::byte> read() const override
        {
            return std::as_bytes(std::span(m_items));
        }

    private:
        std::vector<Item> m_items;
    };

    std::shared_ptr<const StoredBytes> m_bytes;
};

/// Keeps arrays in memory up to a budget, and spills the rest to nameless files, which vanish with their
/// arrays or with the process. Of those, only the latest to be read stay in memory, up to a quarter of the
/// budget. A copy is the same store, and any thread may use it.
class Store
{
public:
    static constexpr std::size_t defaultBudget = std::size_t{192} << 20;

    /// An empty folder means $TMPDIR, or else /var/tmp, since /tmp is often memory itself.
    explicit Store(std::size_t budget = defaultBudget, Path folder = {});

    /// Where the disk fails, the array stays in memory.
    template <class Item>
    void keep(Stored<Item> &array) const
    {
        array.m_bytes = array.m_bytes ? keepBytes(array.m_bytes) : nullptr;
    }

    [[nodiscard]] std::size_t budget() const;
    [[nodiscard]] std::size_t bytesInMemory() const;
    [[nodiscard]] std::size_t bytesOnDisk() const;
    /// Why the disk failed, once that has left twice the budget in memory.
    [[nodiscard]] std::optional<Problem> overflow() const;

private:
    struct Ledger;
    class Counted;
    class Spilled;

    [[nodiscard]] std::shared_ptr<const StoredBytes>
    keepBytes(std::shared_ptr<const StoredBytes> bytes) const;

    std::shared_ptr<Ledger> m_ledger;
};

} // namespace twinlane
