#include "core/bridge/Bus.h"

#include <poll.h>

namespace twinlane::bridge {

std::deque<Delivery> Bus::take()
{
    const std::scoped_lock lock(m_mutex);
    m_doorbell.silence();
    return std::exchange(m_inbox, {});
}

void Bus::deliver(const std::string &topic, Sample sample)
{
    constexpr std::size_t mostWaiting = 4096;
    const std::scoped_lock lock(m_mutex);
    if (m_inbox.size() == mostWaiting)
        m_inbox.pop_front();
    m_inbox.push_back({topic, std::move(sample), net::steadySeconds()});
    m_doorbell.ring();
}

bool waitFor(const Bus *bus, const net::LineSocket *socket, const net::Doorbell &quit, double seconds)
{
    const bool hasUnsent = socket && socket->unsent() > 0;
    std::array<pollfd, 3> wishes{{
        {quit.descriptor(), POLLIN, 0},
        {bus ? bus->descriptor() : -1, POLLIN, 0},
        {socket ? socket->descriptor() : -1, static_cast<short>(hasUnsent ? POLLIN | POLLOUT : POLLIN), 0},
    }};
    const auto nanoseconds = static_cast<long>(std::clamp(seconds, 0.0, 3600.0) * 1e9);
    const timespec span{nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
    ppoll(wishes.data(), wishes.size(), &span, nullptr);
    return wishes.front().revents == 0;
}

double wallSeconds()
{
    return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
}

} // namespace twinlane::bridge
