#pragma once

#include "core/sim/Simulation.h"

#include <functional>

namespace twinlane::serve {

/// A simulation that is always in mid-step: its world and sensors show now(), and it awaits inputs.
class LiveRun
{
public:
    /// `onChunk` is called whenever the history has got one more. It may make the history forget.
    LiveRun(const RunInputs &inputs, Time stopTime, const Store *store,
            std::function<void(History &)> onChunk);

    [[nodiscard]] const Simulation &simulation() const { return m_simulation; }
    [[nodiscard]] const History &history() const { return m_history; }
    [[nodiscard]] Time now() const { return m_simulation.now(); }
    [[nodiscard]] bool isFinished() const { return m_history.outcome() != nullptr; }
    /// All so far.
    [[nodiscard]] const std::vector<Collision> &collisions() const { return m_collisions; }
    [[nodiscard]] Time stopTime() const { return m_stopTime; }

    /// Of anybody who is present, or of one of the road's objects.
    [[nodiscard]] std::string nameOf(AgentId agent) const;
    /// The ambient agents that are present.
    [[nodiscard]] std::vector<const Trail *> trails() const;

    void setStopTime(Time time) { m_stopTime = time; }
    /// These three do nothing once it is finished.
    void give(AgentId entity, const ExternalInput::What &what);
    void step();
    void end();

private:
    void beginStep();
    void closeChunk();

    Simulation m_simulation;
    History m_history;
    Time m_stopTime;
    const Store *m_store;
    std::function<void(History &)> m_onChunk;
    std::size_t m_openSteps = 0;
    std::vector<Collision> m_collisions;
};

} // namespace twinlane::serve
