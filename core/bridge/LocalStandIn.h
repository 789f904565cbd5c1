#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace twinlane::bridge {

/// A stand-in robot with its bridge, in this process and without ROS. Until it is destroyed, it keeps
/// joining the live twin at this port of 127.0.0.1.
class LocalStandIn
{
public:
    struct Options {
        double delay = 0.04; ///< Each way, in seconds.
        double loss = 0.0;   ///< The share of messages.
    };

    LocalStandIn(std::uint16_t port, std::string token, Options options);
    ~LocalStandIn();
    LocalStandIn(const LocalStandIn &) = delete;
    LocalStandIn(LocalStandIn &&) = delete;
    LocalStandIn &operator=(const LocalStandIn &) = delete;
    LocalStandIn &operator=(LocalStandIn &&) = delete;

    /// Why it last failed to join, or was dropped. Empty while all is well.
    [[nodiscard]] std::string trouble() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace twinlane::bridge
