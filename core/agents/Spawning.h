#pragma once

#include "core/agents/AgentSpec.h"
#include "core/agents/Stream.h"

namespace twinlane::agents {

/// An agent that is to come into the world.
struct Arrival {
    std::shared_ptr<const AgentSpec> spec;
    std::uint64_t seed = 0;
    LaneTrack track;
    double speed = 0.0;
};

/// An experiment's spawners at work. A copy is a checkpoint.
class Spawning
{
public:
    using Admit = std::function<void(const Arrival &)>;

    /// Expects the entities at their starts. The profiles must outlive it.
    Spawning(const Profiles &profiles, const World &world, AgentId ego, Problems &problems);

    /// A speed such as traffic has in this lane. Zero if there is no traffic.
    [[nodiscard]] double drawSpeed(const World &world, const Agent &agent, Random &random) const;
    /// Fills the lanes before the run, each from its far end backwards.
    void fill(const World &world, const Admit &admit);
    /// At each step. The next agent of each lane is rolled ahead. When it is due it is checked against the
    /// leader again, and waits for up to five seconds before it gives up speed.
    void feed(const World &world, Time now, const Admit &admit);

private:
    struct Candidate {
        Arrival arrival;
        double timeGap = 0.0;
    };

    struct Source {
        std::size_t spawner = 0;
        Stream stream;
        Random random;
        std::optional<Candidate> next;
        Time due{};
    };

    /// Nothing if no group may use the lane.
    [[nodiscard]] std::optional<Candidate> roll(Source &source) const;
    void fillBetween(Source &source, std::optional<Stream::Occupant> follower,
                     std::optional<Stream::Occupant> leader, double end, const Admit &admit) const;
    /// The speed at which the source's next can enter now, if it can.
    [[nodiscard]] std::optional<double> entrySpeed(const Source &source, const Candidate &next,
                                                   const World &world, Time now) const;

    const Profiles *m_profiles;
    std::vector<Spawner> m_spawners;
    std::vector<Source> m_sources;
};

} // namespace twinlane::agents
