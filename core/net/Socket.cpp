#include "core/net/Socket.h"

#include "core/base/Problem.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>
#include <tuple>

namespace twinlane::net {

namespace {

using Addresses = std::unique_ptr<addrinfo, decltype(&freeaddrinfo)>;

std::string placeOf(const std::string &host, std::uint16_t port)
{
    return host + ':' + std::to_string(port);
}

Addresses resolve(const std::string &host, std::uint16_t port, int flags)
{
    const addrinfo hints{.ai_flags = flags | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    addrinfo *found = nullptr;
    if (const int failure = getaddrinfo(host == "localhost" ? "127.0.0.1" : host.c_str(),
                                        std::to_string(port).c_str(), &hints, &found))
        throw Refusal(Message("net.address", "this is no usable address: %1"), {placeOf(host, port)},
                      {gai_strerror(failure)});
    return {found, &freeaddrinfo};
}

void switchOn(const Descriptor &socket, int level, int option)
{
    const int on = 1;
    setsockopt(socket.number(), level, option, &on, sizeof on);
}

bool wouldBlock()
{
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

Descriptor::~Descriptor()
{
    if (m_number >= 0)
        close(m_number);
}

LineSocket::LineSocket(Descriptor connection) : m_connection(std::move(connection))
{
    switchOn(m_connection, IPPROTO_TCP, TCP_NODELAY);
}

LineSocket LineSocket::connectTo(const std::string &host, std::uint16_t port)
{
    const Addresses address = resolve(host, port, 0);
    Descriptor connection(socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const timeval patience{.tv_sec = 5};
    setsockopt(connection.number(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    if (connect(connection.number(), address->ai_addr, address->ai_addrlen) != 0)
        throw Refusal(Message("net.connect", "cannot connect: %1"), {placeOf(host, port)},
                      {std::generic_category().message(errno)});
    return LineSocket(std::move(connection));
}

void LineSocket::wait(std::chrono::microseconds longest) const
{
    pollfd wish{descriptor(), static_cast<short>(unsent() > 0 ? POLLIN | POLLOUT : POLLIN), 0};
    const timespec span{longest.count() / 1'000'000, longest.count() % 1'000'000 * 1000};
    ppoll(&wish, 1, &span, nullptr);
}

void LineSocket::receive()
{
    m_received.erase(0, std::exchange(m_taken, 0));
    std::array<char, 16384> bytes{};
    const ssize_t count = recv(descriptor(), bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (count > 0)
        m_received.append(bytes.data(), static_cast<std::size_t>(count));
    else if (count == 0 || !wouldBlock())
        m_isOpen = false;
}

std::optional<std::string> LineSocket::takeLine()
{
    const std::size_t end = m_received.find('\n', m_taken);
    if (end == std::string::npos)
        return std::nullopt;
    const std::size_t begin = std::exchange(m_taken, end + 1);
    return m_received.substr(begin, end - begin);
}

void LineSocket::send(std::string_view line)
{
    m_unsent.append(line).push_back('\n');
    flush();
}

void LineSocket::flush()
{
    if (unsent() == 0)
        return;
    const ssize_t count = ::send(descriptor(), &m_unsent[m_sent], unsent(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count < 0 && !wouldBlock())
        m_isOpen = false;
    m_sent += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    if (m_sent >= unsent())
        m_unsent.erase(0, std::exchange(m_sent, 0));
}

void LineSocket::dropUnsent()
{
    if (unsent() > 0)
        m_unsent.resize(m_unsent.find('\n', m_sent) + 1);
}

Listener::Listener(const std::string &address, std::uint16_t port)
{
    const Addresses own = resolve(address, port, AI_NUMERICHOST | AI_PASSIVE);
    m_socket = Descriptor(socket(own->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    switchOn(m_socket, SOL_SOCKET, SO_REUSEADDR);
    std::array<char, NI_MAXSERV> service{};
    if (bind(descriptor(), own->ai_addr, own->ai_addrlen) != 0 || listen(descriptor(), SOMAXCONN) != 0
        || getsockname(descriptor(), own->ai_addr, &own->ai_addrlen) != 0
        || getnameinfo(own->ai_addr, own->ai_addrlen, nullptr, 0, service.data(), service.size(),
                       NI_NUMERICSERV)
               != 0)
        throw Refusal(Message("net.listen", "cannot listen here: %1"), {placeOf(address, port)},
                      {std::generic_category().message(errno)});
    m_port = static_cast<std::uint16_t>(std::stoi(service.data()));
}

std::optional<LineSocket> Listener::accept() const
{
    Descriptor connection(accept4(descriptor(), nullptr, nullptr, SOCK_CLOEXEC));
    return connection ? std::optional(LineSocket(std::move(connection))) : std::nullopt;
}

bool isLoopback(const std::string &address)
{
    in_addr four{};
    return address == "localhost" || address == "::1"
           || (inet_pton(AF_INET, address.c_str(), &four) == 1 && ntohl(four.s_addr) >> 24 == IN_LOOPBACKNET);
}

Doorbell::Doorbell() : m_event(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

void Doorbell::ring() const
{
    std::ignore = eventfd_write(descriptor(), 1);
}

void Doorbell::silence() const
{
    eventfd_t count = 0;
    std::ignore = eventfd_read(descriptor(), &count);
}

double steadySeconds()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace twinlane::net
