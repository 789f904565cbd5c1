#pragma once

#include <iterator>
#include <memory>
#include <vector>

namespace twinlane {

/// A list of immutable items. A later version of it shares those that have not changed.
template <class Item>
class SharedList
{
    using Pointers = std::vector<std::shared_ptr<const Item>>;

public:
    class Iterator
    {
    public:
        using difference_type = std::ptrdiff_t;
        using value_type = Item;

        Iterator() = default;
        explicit Iterator(typename Pointers::const_iterator at) : m_at(at) {}

        const Item &operator*() const { return **m_at; }
        const Item *operator->() const { return m_at->get(); }
        Iterator &operator++()
        {
            ++m_at;
            return *this;
        }
        Iterator operator++(int) { return Iterator(m_at++); }
        bool operator==(const Iterator &) const = default;

    private:
        typename Pointers::const_iterator m_at;
    };

    void add(std::shared_ptr<const Item> item) { m_items.push_back(std::move(item)); }
    void add(Item item) { add(std::make_shared<const Item>(std::move(item))); }

    [[nodiscard]] Iterator begin() const { return Iterator(m_items.begin()); }
    [[nodiscard]] Iterator end() const { return Iterator(m_items.end()); }
    [[nodiscard]] std::size_t size() const { return m_items.size(); }
    [[nodiscard]] bool empty() const { return m_items.empty(); }
    [[nodiscard]] const Item &front() const { return *m_items.front(); }
    [[nodiscard]] const Item &operator[](std::size_t index) const { return *m_items[index]; }
    [[nodiscard]] const std::shared_ptr<const Item> &shared(std::size_t index) const
    {
        return m_items[index];
    }

private:
    Pointers m_items;
};

} // namespace twinlane
