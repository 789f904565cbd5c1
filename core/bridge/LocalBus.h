#pragma once

#include "core/bridge/Bus.h"

#include <memory>

namespace twinlane::bridge {

/// Topics within this process.
class LocalBus : public Bus
{
public:
    /// The first node of a new bus.
    explicit LocalBus(std::string address);
    /// Another node of the same bus.
    explicit LocalBus(const LocalBus *peer);
    ~LocalBus() override;
    LocalBus(const LocalBus &) = delete;
    LocalBus(LocalBus &&) = delete;
    LocalBus &operator=(const LocalBus &) = delete;
    LocalBus &operator=(LocalBus &&) = delete;

    [[nodiscard]] std::string address() const override;
    void advertise(const std::string &, Kind) override {}
    void subscribe(const std::string &topic, Kind kind) override;
    void publish(const std::string &topic, const Sample &sample) override;

private:
    struct Hub;
    std::shared_ptr<Hub> m_hub;
};

} // namespace twinlane::bridge
