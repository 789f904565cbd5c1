#include "core/base/Crew.h"

#include <chrono>
#include <utility>

namespace twinlane {

namespace {

/// Returns the first value that will do. It stays awake for a moment, since that value usually comes soon.
template <class Predicate>
int await(const std::atomic<int> &counter, const Predicate &willDo)
{
    const auto patientUntil = std::chrono::steady_clock::now() + std::chrono::microseconds(500);
    int value = counter;
    for (; !willDo(value); value = counter) {
        if (std::chrono::steady_clock::now() < patientUntil)
            std::this_thread::yield();
        else
            counter.wait(value);
    }
    return value;
}

} // namespace

Crew::~Crew()
{
    m_untaken = dismissed;
    m_untaken.notify_all();
}

void Crew::run(std::size_t count, const std::function<void(std::size_t)> &task)
{
    while (m_helpers.size() + 1 < std::min(m_size, count))
        m_helpers.emplace_back([this] { help(); });
    m_task = &task;
    m_unfinished = static_cast<int>(count);
    m_untaken = static_cast<int>(count);
    m_untaken.notify_all();
    takeTasks();
    await(m_unfinished, [](int unfinished) { return unfinished == 0; });
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

void Crew::help()
{
    while (await(m_untaken, [](int untaken) { return untaken != 0; }) != dismissed)
        takeTasks();
}

void Crew::takeTasks()
{
    for (int untaken = m_untaken; untaken > 0; untaken = m_untaken) {
        if (!m_untaken.compare_exchange_strong(untaken, untaken - 1))
            continue;
        try {
            (*m_task)(static_cast<std::size_t>(untaken - 1));
        } catch (...) {
            const std::scoped_lock lock(m_failureMutex);
            m_failure = std::current_exception();
        }
        if (--m_unfinished == 0)
            m_unfinished.notify_all();
    }
}

} // namespace twinlane
