#pragma once

#include "core/traffic/TrailTable.h"

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <list>
#include <thread>

namespace twinlane::recording {

/// Unpacks a recording's trails in the background, so that a seek seldom has to. Whatever is needed sooner is
/// unpacked by the thread that needs it.
class ReadAhead : public std::enable_shared_from_this<ReadAhead>
{
public:
    /// Returns a function that gives what `unpack` gives, or throws what it throws. That keeps this alive.
    /// Expects that start() has not been called.
    [[nodiscard]] std::function<TrailTable()> add(std::function<TrailTable()> unpack);
    /// It gives up if the store runs out of disk.
    void start(const Store &store);

private:
    struct Job {
        std::packaged_task<TrailTable()> unpack;
        std::shared_future<TrailTable> result;
        std::once_flag once;

        void run() { std::call_once(once, std::ref(unpack)); }
    };

    std::list<Job> m_jobs;
    /// It rests until then, so as not to take a core from somebody who is seeking.
    std::atomic<std::chrono::steady_clock::time_point> m_resumesAt{std::chrono::steady_clock::time_point()};
    std::jthread m_worker; ///< The last member, so that it ends before its jobs go.
};

} // namespace twinlane::recording
