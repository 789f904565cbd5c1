#pragma once

#include "core/agents/Fleet.h"
#include "core/history/History.h"

namespace twinlane {

/// Carries out a run's interventions. A copy is a checkpoint.
///
/// An agent whose wheel is taken, and one that is added off the traffic's lanes, is a guest of the world. The
/// traffic lets go of agents, and takes them, only when one of its ticks begins.
class Intervening
{
public:
    /// What it works on in one step.
    struct Scene {
        const RunInputs &inputs;
        World &world;
        Traffic *traffic = nullptr;
        agents::Fleet *fleet = nullptr;
        Time now{};

        [[nodiscard]] bool isBetweenTicks() const { return traffic && timeOf(traffic->state().now) > now; }
    };

    /// Before the step is observed.
    void carryOut(const Scene &scene);
    /// After the story and the components have had their say.
    void command(const World &world, std::vector<Command> &commands, double seconds);
    /// Whether the user drives the agent, and so keeps no distance but by choice.
    [[nodiscard]] bool isAtTheWheel(AgentId agent) const;

    /// Those who have become guests since the last call.
    [[nodiscard]] std::vector<CastMember> takeCast() { return std::exchange(m_cast, {}); }
    [[nodiscard]] const Problems &problems() const { return m_problems; }

private:
    /// What the user has to say to an agent. The traffic is told a scheduled one's speed.
    struct Grip {
        std::optional<double> speed;
        std::optional<DriverInputs> inputs;
        double curvature = 0.0;
        std::optional<std::uint8_t> archetype; ///< Of one who is to go back to the traffic.
        double speedBack = 0.0;                ///< On its way there.
        int refusals = 0;                      ///< How often the traffic has not taken it.
    };

    /// Each returns false if it has to be tried again.
    bool attempt(const Scene &scene, const Intervention &order);
    bool bringIn(const Scene &scene, const Intervention &order, const Entrance &entrance);
    void orderAmbient(const Scene &scene, const Intervention &order, AmbientHandle handle);
    void orderStepped(const Scene &scene, const Intervention &order, std::size_t index);
    void addGuest(World &world, AgentId id, const Body &body, const Placement &placement, double speed);
    void handBack(const Scene &scene);

    std::size_t m_begun = 0;            ///< Of the interventions, all before this index are due.
    std::vector<std::size_t> m_waiting; ///< Those of them that are not done yet.
    std::map<AgentId, Grip> m_grips;
    std::vector<CastMember> m_cast;
    Problems m_problems;
};

} // namespace twinlane
