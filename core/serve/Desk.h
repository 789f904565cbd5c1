#pragma once

#include "core/serve/Pacer.h"
#include "core/serve/TwinDesk.h"

namespace twinlane::serve {

/// Answers the clients of one run, and steps it.
class Desk
{
public:
    /// Refers to all of them.
    Desk(LiveRun &run, const ServerOptions &options, const net::Listener &listener,
         const net::Doorbell &doorbell);

    /// Handles what comes within a moment, and takes the steps that are due.
    void work();
    void carryOut(const Order &order);
    [[nodiscard]] ServerStatus status();
    /// Ends the run, and tells everybody.
    void close();

private:
    /// What a request asks, once all of it has been found sound.
    struct Wishes {
        std::vector<std::pair<AgentId, ExternalInput::What>> inputs;
        std::optional<Pose> viewpoint;
    };

    void handle(Client &client, const Request &request);
    void forget(Client &client);

    // Each returns its reply, or null.
    Json greet(Client &client, const Request &request);
    Json step(Client &client, const Request &request);
    Json state(Client &client, const Request &request);
    Json input(Client &client, const Request &request);
    Json configure(Client &client, const Request &request);
    Json subscribe(Client &client, const Request &request);
    Json end(Client &client, const Request &request);
    Json pong(Client &client, const Request &request);
    Json relay(Client &client, const Request &request);

    void read(std::string_view type, const Request &request, Wishes &wishes) const;
    void grant(const Wishes &wishes, Client &client, const Request &request);
    void claimClock(Client &client);
    void advance();
    void tellStates();
    void ping();

    LiveRun &m_run;
    const ServerOptions &m_options;
    StateWriter m_writer;
    Clients m_clients;
    std::optional<TwinDesk> m_twin;
    Pacer m_pacer;
    Time m_step;
    Time m_sampleTime;
    std::optional<Time> m_target; ///< The end of the sample that is under way.
    Json m_stepRequest;           ///< Its id.
    double m_pingedAt = 0.0;
    std::optional<Pose> m_viewpoint;
    std::optional<Problem> m_lastError;
};

/// Throws Refusal unless it is a multiple of the step.
void checkSampleTime(Time sampleTime, Time step);

} // namespace twinlane::serve
