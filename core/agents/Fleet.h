#pragma once

#include "core/agents/Crashes.h"
#include "core/agents/Pilot.h"
#include "core/agents/Spawning.h"

namespace twinlane::agents {

/// The profile-driven agents of one run. A copy is a checkpoint. Its functions stand in the order of a run.
class Fleet
{
public:
    struct FixtureHit {
        AgentId agent;
        AgentId object;
        Vec3 place;
        double speed = 0.0;
    };

    /// Draws the run's environment, and the entities that have a profile, whose bodies it sets. Before Init.
    Fleet(std::shared_ptr<const Profiles> profiles, const Scenario &scenario, World &world, Time step,
          bool keepsSignals);

    /// After Init: scatters the starts, and fills the lanes.
    void start(World &world);
    void spawn(World &world, Time now);
    [[nodiscard]] std::vector<FixtureHit>
    findFixtureHits(const World &world); ///< And what robots have bumped into.
    void noteCollision(AgentId first, AgentId second) { m_crashes.note(first, second); }
    /// Runs the components that are due, up to the first that drives.
    void sense(World &world, const Traffic *traffic, Time now, const std::vector<Command> &script,
               Profiler *profiler);
    /// Gives a robot another program's command, or with nothing takes it back. Returns false for any other
    /// agent.
    bool steer(std::size_t index, std::optional<Twist> twist);
    /// Runs the rest, and puts what they make of the storyboard's commands in their place.
    void drive(World &world, Time now, std::vector<Command> &commands, Profiler *profiler);
    /// Once all have moved on to this time: grants locks, lets go of who has left the map, and hands over.
    void sync(World &world, Traffic *traffic, Time now);

    /// Takes the agent at this index out of the world, whether it has a profile or not.
    void expel(World &world, Traffic *traffic, std::size_t index);

    /// Null for an agent without a profile. The index is the world's.
    [[nodiscard]] const Controls *controlsOf(std::size_t index) const;
    [[nodiscard]] const AgentSpec *specOf(std::size_t index) const;
    /// Of a vehicle that was handed over, and otherwise zero.
    [[nodiscard]] std::uint8_t archetypeOf(std::size_t index) const;
    [[nodiscard]] AgentLog takeLog();
    [[nodiscard]] const Problems &problems() const { return m_problems; }

private:
    struct Member {
        Pilot pilot;
        Random whim; ///< For its route.
        std::optional<std::uint8_t> archetype;
    };

    void enlist(World &world, std::size_t index, const std::shared_ptr<const AgentSpec> &spec,
                std::uint64_t seed);
    /// Returns its index.
    std::size_t addGuest(World &world, AgentId id, const Arrival &arrival);
    void admit(World &world, const Arrival &arrival);
    void dismiss(World &world, std::size_t index);
    void scatter(World &world, const StartScatter &start) const;
    void look(const World &world, const Traffic *traffic, Time now);
    void grantLocks(const World &world, Traffic &traffic);
    void takeOver(World &world, Traffic &traffic, Time now, const Focus &focus);
    void handBack(World &world, Traffic &traffic);

    std::shared_ptr<const Profiles> m_profiles;
    const Scenario *m_scenario;
    Time m_step;
    bool m_keepsSignals;
    std::vector<std::optional<Member>> m_members; ///< By the world's indices.
    Scene m_scene;
    std::optional<Spawning> m_spawning;
    Crashes m_crashes;
    std::size_t m_spawned = 0;
    AgentLog m_log;
    Problems m_problems;
};

/// The entity named Ego, or else the first. Null without any.
[[nodiscard]] AgentId egoOf(const Scenario &scenario);

} // namespace twinlane::agents
