#pragma once

#include <atomic>
#include <mutex>
#include <optional>

namespace twinlane {

/// A value that is made when it is first needed, and once, whichever thread asks.
template <class Value>
class Lazy
{
public:
    /// The arguments are those of its constructor.
    template <class... Arguments>
    [[nodiscard]] const Value &get(const Arguments &...arguments) const
    {
        if (!m_isMade.load(std::memory_order_acquire)) [[unlikely]] {
            const std::scoped_lock lock(m_making);
            if (!m_value)
                m_value.emplace(arguments...);
            m_isMade.store(true, std::memory_order_release);
        }
        return *m_value;
    }

private:
    mutable std::atomic<bool> m_isMade = false;
    mutable std::mutex m_making;
    mutable std::optional<Value> m_value;
};

} // namespace twinlane
