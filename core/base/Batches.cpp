#include "core/base/Batches.h"

#include <atomic>
#include <future>
#include <thread>

namespace twinlane {

void forEachBatch(std::size_t count, std::size_t batch,
                  const std::function<void(std::size_t from, std::size_t to)> &work)
{
    constexpr std::size_t batchesPerThread = 8;
    static const std::size_t cores = std::thread::hardware_concurrency();

    std::vector<std::exception_ptr> failures((count + batch - 1) / batch);
    std::atomic<std::size_t> next = 0;
    const auto takeBatches = [&] {
        for (std::size_t number = next++; number < failures.size(); number = next++) {
            try {
                work(number * batch, std::min((number + 1) * batch, count));
            } catch (...) {
                failures[number] = std::current_exception();
                next = failures.size(); // All earlier batches are taken by now.
            }
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(cores, failures.size() / batchesPerThread))
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, takeBatches));
    takeBatches();
    helpers.clear(); // This waits for them.
    for (const std::exception_ptr &failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}

} // namespace twinlane
