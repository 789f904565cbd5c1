#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace twinlane::net {

/// Owns a file descriptor.
class Descriptor
{
public:
    Descriptor() = default;
    explicit Descriptor(int number) : m_number(number) {}
    ~Descriptor();
    Descriptor(const Descriptor &) = delete;
    Descriptor(Descriptor &&other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor &operator=(const Descriptor &) = delete;
    Descriptor &operator=(Descriptor &&other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }

    [[nodiscard]] int number() const { return m_number; }
    explicit operator bool() const { return m_number >= 0; }

private:
    int m_number = -1;
};

/// Lines of text over a TCP connection. Only wait() blocks.
class LineSocket
{
public:
    explicit LineSocket(Descriptor connection);
    /// Throws Refusal.
    [[nodiscard]] static LineSocket connectTo(const std::string &host, std::uint16_t port);

    [[nodiscard]] int descriptor() const { return m_connection.number(); }
    /// False once the other side has gone. Lines that came before can still be taken.
    [[nodiscard]] bool isOpen() const { return m_isOpen; }

    /// Until there is something to receive, or room for what is unsent.
    void wait(std::chrono::microseconds longest) const;
    /// Reads some of what has arrived.
    void receive();
    /// Without its line end.
    [[nodiscard]] std::optional<std::string> takeLine();
    [[nodiscard]] bool hasLine() const { return m_received.find('\n', m_taken) != std::string::npos; }
    [[nodiscard]] std::size_t untaken() const { return m_received.size() - m_taken; }

    /// Adds the line end. What the system cannot take at once waits for flush().
    void send(std::string_view line);
    void flush();
    [[nodiscard]] std::size_t unsent() const { return m_unsent.size() - m_sent; }
    /// Drops the lines that are not on their way yet.
    void dropUnsent();

private:
    Descriptor m_connection;
    bool m_isOpen = true;
    std::string m_received;
    std::size_t m_taken = 0;
    std::string m_unsent;
    std::size_t m_sent = 0;
};

class Listener
{
public:
    /// The address is numeric, or "localhost". With port zero the system picks one. Throws Refusal.
    Listener(const std::string &address, std::uint16_t port);

    [[nodiscard]] int descriptor() const { return m_socket.number(); }
    [[nodiscard]] std::uint16_t port() const { return m_port; }
    /// Nothing if nobody is waiting.
    [[nodiscard]] std::optional<LineSocket> accept() const;

private:
    Descriptor m_socket;
    std::uint16_t m_port = 0;
};

[[nodiscard]] bool isLoopback(const std::string &address);

/// Lets another thread end a wait for its descriptor.
class Doorbell
{
public:
    Doorbell();

    [[nodiscard]] int descriptor() const { return m_event.number(); }
    void ring() const;
    void silence() const;

private:
    Descriptor m_event;
};

/// Seconds on a clock that never jumps.
[[nodiscard]] double steadySeconds();

} // namespace twinlane::net
