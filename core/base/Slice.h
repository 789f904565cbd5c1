#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace twinlane {

/// Where one of many short lists lies in the array that holds them all.
struct Slice {
    std::uint32_t begin = 0;
    std::uint32_t count = 0;

    bool operator==(const Slice &) const = default;

    template <class Item>
    [[nodiscard]] static Slice append(std::vector<Item> &all, const std::vector<Item> &list)
    {
        const Slice slice{static_cast<std::uint32_t>(all.size()), static_cast<std::uint32_t>(list.size())};
        all.insert(all.end(), list.begin(), list.end());
        return slice;
    }

    template <class Item>
    [[nodiscard]] std::span<const Item> of(std::span<const Item> all) const
    {
        return all.subspan(begin, count);
    }

    template <class Item>
    void copy(std::span<const Item> all, std::vector<Item> &list) const
    {
        list.assign(of(all).begin(), of(all).end());
    }
};

} // namespace twinlane
