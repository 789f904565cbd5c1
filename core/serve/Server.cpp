#include "core/serve/Server.h"

#include "core/history/OpenEnd.h"
#include "core/serve/Desk.h"

namespace twinlane::serve {

namespace {

/// Before anything listens.
std::string checkedAddress(const ServerOptions &options, const RunInputs &inputs)
{
    constexpr std::size_t shortestToken = 16;
    const SourceLocation where{options.address + ':' + std::to_string(options.port)};
    if (!net::isLoopback(options.address) && options.token.size() < shortestToken)
        throw Refusal(
            Message("serve.token",
                    "other machines could reach this address, so it needs a token of at least %1 characters"),
            where, {std::to_string(shortestToken)});
    const AgentId robot = inputs.scenario->findEntity(options.twin);
    if (!options.twin.empty() && (!robot || (*inputs.scenario)[robot].body.kind != AgentKind::Robot))
        throw Refusal(Message("serve.no-robot", "the project has no robot '%1'"), where, {options.twin});
    try {
        checkSampleTime(options.sampleTime.value_or(inputs.step), inputs.step);
    } catch (const Refusal &refusal) {
        throw Refusal(refusal.problem().message, where, refusal.problem().arguments);
    }
    return options.address;
}

/// Previews are spaced by what they cost, so that they take a small share of the time in any scene.
class Publisher
{
public:
    explicit Publisher(const Onlookers &onlookers) : m_onlookers(onlookers) {}

    void publish(const LiveRun &run, Desk &desk)
    {
        constexpr double period = 0.04;
        const double began = net::steadySeconds();
        if (began < m_next || run.isFinished())
            return;
        if (m_onlookers.onPreview && std::exchange(m_shown, run.now()) != run.now())
            m_onlookers.onPreview(run.simulation().preview(run.history()));
        if (m_onlookers.onStatus)
            m_onlookers.onStatus(desk.status());
        m_next = began + std::max(period, 10 * (net::steadySeconds() - began));
    }

private:
    const Onlookers &m_onlookers;
    double m_next = 0.0;
    std::optional<Time> m_shown;
};

} // namespace

Server::Server(RunInputs inputs, ServerOptions options)
    : m_inputs(std::move(inputs)),
      m_options(std::move(options)),
      m_listener(checkedAddress(m_options, m_inputs), m_options.port)
{
    m_inputs.until = std::max(openEnd, m_options.stopTime.value_or(openEnd));
}

History Server::run(const std::stop_token &end, const Onlookers &onlookers, const Store *store)
{
    const std::stop_callback wake(end, [this] { m_doorbell.ring(); });
    LiveRun run(m_inputs, m_options.stopTime.value_or(openEnd), store, onlookers.onChunk);
    Desk desk(run, m_options, m_listener, m_doorbell);
    Publisher publisher(onlookers);
    while (!run.isFinished() && !end.stop_requested()) {
        desk.work();
        const auto takeOrders = [this] {
            const std::scoped_lock lock(m_mutex);
            return std::exchange(m_orders, {});
        };
        for (const Order &order : takeOrders())
            desk.carryOut(order);
        publisher.publish(run, desk);
    }
    desk.close();
    if (onlookers.onStatus)
        onlookers.onStatus(desk.status());
    return run.history();
}

void Server::post(Order order)
{
    const std::scoped_lock lock(m_mutex);
    m_orders.push_back(std::move(order));
    m_doorbell.ring();
}

} // namespace twinlane::serve
