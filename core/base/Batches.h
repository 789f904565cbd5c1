#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

namespace twinlane {

/// Calls `work` with the bounds of each batch of the indices below `count`, in any order. Further cores join
/// in, one for each eight batches, so a batch should take a few times as long as starting a thread does.
/// Throws what the first batch that failed threw.
void forEachBatch(std::size_t count, std::size_t batch,
                  const std::function<void(std::size_t from, std::size_t to)> &work);

/// What `add(index, items)` appends for each index, in the order of the indices.
template <class Item, class Add>
[[nodiscard]] std::vector<Item> gatherInBatches(std::size_t count, std::size_t batch, const Add &add)
{
    std::vector<std::vector<Item>> parts((count + batch - 1) / batch);
    forEachBatch(count, batch, [&](std::size_t from, std::size_t to) {
        std::vector<Item> items;
        for (std::size_t index = from; index < to; ++index)
            add(index, items);
        parts[from / batch] = std::move(items);
    });
    std::size_t total = 0;
    for (const std::vector<Item> &part : parts)
        total += part.size();
    std::vector<Item> all;
    all.reserve(total);
    for (std::vector<Item> &part : parts) {
        std::ranges::move(part, std::back_inserter(all));
        part = std::vector<Item>();
    }
    return all;
}

} // namespace twinlane
