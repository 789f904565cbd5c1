#include "core/bridge/LocalStandIn.h"

#include "core/bridge/Bridge.h"
#include "core/bridge/LocalBus.h"
#include "core/bridge/StandIn.h"

#include <thread>

namespace twinlane::bridge {

struct LocalStandIn::Parts {
    void setTrouble(std::string text)
    {
        const std::scoped_lock lock(mutex);
        trouble = std::move(text);
    }

    /// Starts the work afresh whenever it ends, until `quit` rings.
    void keepDoing(const std::function<void()> &work)
    {
        constexpr double pause = 0.25;
        do {
            try {
                work();
            } catch (const std::exception &error) {
                setTrouble(error.what());
            }
        } while (waitFor(nullptr, nullptr, quit, pause));
    }

    void runRobot(const StandInOptions &options)
    {
        keepDoing([&] {
            LocalBus node(&bus);
            StandIn(node, options, net::steadySeconds()).run(quit);
        });
    }

    void runLink(const BridgeOptions &options)
    {
        keepDoing([&] {
            LocalBus node(&bus);
            runBridge(node, options, quit);
        });
    }

    LocalBus bus{"the built-in stand-in"};
    net::Doorbell quit;
    std::mutex mutex;
    std::string trouble;
    std::jthread robot;
    std::jthread link;
};

LocalStandIn::LocalStandIn(std::uint16_t port, std::string token, Options options)
    : m_parts(std::make_unique<Parts>())
{
    Parts *parts = m_parts.get();
    const StandInOptions robot{.link = {.delay = options.delay, .loss = options.loss}};
    const BridgeOptions link{.side = Side::Robot,
                             .port = port,
                             .token = std::move(token),
                             .note = [parts](const std::string &) { parts->setTrouble({}); }};
    try {
        parts->robot = std::jthread([parts, robot] { parts->runRobot(robot); });
        parts->link = std::jthread([parts, link] { parts->runLink(link); });
    } catch (...) {
        parts->quit.ring();
        throw;
    }
}

LocalStandIn::~LocalStandIn()
{
    m_parts->quit.ring();
}

std::string LocalStandIn::trouble() const
{
    const std::scoped_lock lock(m_parts->mutex);
    return m_parts->trouble;
}

} // namespace twinlane::bridge
