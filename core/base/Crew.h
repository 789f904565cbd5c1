#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace twinlane {

/// Threads for tasks that take about a millisecond and come in quick succession, for which starting or even
/// waking a thread would cost too much. The caller is one of them, and the others start on first use.
class Crew
{
public:
    explicit Crew(int threads) : m_size(static_cast<std::size_t>(std::max(threads, 1))) {}
    Crew(const Crew &) = delete;
    Crew(Crew &&) = delete;
    Crew &operator=(const Crew &) = delete;
    Crew &operator=(Crew &&) = delete;
    ~Crew();

    /// Calls `task` with each number below `count`, on any thread and in any order. Returns when all are
    /// done, and throws what one of them threw.
    void run(std::size_t count, const std::function<void(std::size_t)> &task);

private:
    static constexpr int dismissed = -1;

    void help();
    void takeTasks();

    std::size_t m_size;
    const std::function<void(std::size_t)> *m_task = nullptr;
    std::atomic<int> m_untaken = 0; ///< Or `dismissed`.
    std::atomic<int> m_unfinished = 0;
    std::mutex m_failureMutex;
    std::exception_ptr m_failure;
    std::vector<std::jthread> m_helpers; ///< The last member, so that they end before the rest goes.
};

} // namespace twinlane
