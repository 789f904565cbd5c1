#pragma once

#include "core/traffic/TrafficState.h"

namespace twinlane {

/// Brings agents into the simulation: all at the start, those of flows, and others to replace those who
/// leave.
class Population
{
public:
    /// Ambient agents get the ids from `firstId` on.
    Population(const TrafficState &state, std::uint64_t seed, std::size_t firstId);

    /// Spreads the wanderers and walkers over the streets, as many as fit, and reports if that is not all.
    void fill(TrafficState &state, Problems &problems);
    /// At each later tick.
    void replenish(TrafficState &state);

    /// Puts one more agent there for a scenario, drawn by these shares, at up to this speed in m/s. Null if
    /// there is no room.
    Slot introduce(TrafficState &state, const std::vector<double> &shares, CorridorPlace rear,
                   std::optional<double> speed);

    /// Puts an agent that was lent back, with its front there, at just this speed. Returns whether it fits.
    bool readmit(TrafficState &state, AgentId agent, std::uint8_t archetype, CorridorPlace front,
                 Speed speed);

    /// Puts one more vehicle there under an id of its own, at up to this speed. Returns whether it fits.
    bool bring(TrafficState &state, AgentId agent, std::uint8_t archetype, CorridorPlace rear, Speed speed);

private:
    struct Candidate {
        std::uint8_t archetype = 0;
        Character character;
        Random random;
        Speed fastestStart = std::numeric_limits<Speed>::max();
        AgentId agent;           ///< Null for the next in turn.
        bool keepsSpeed = false; ///< It cannot start any slower.
    };

    /// The next agent, drawn from the archetypes of these gauges. Nothing if none has a share.
    [[nodiscard]] std::optional<Candidate> draw(const TrafficState &state, GaugeSet gauges,
                                                const std::vector<double> *ownShares = nullptr);
    Slot create(TrafficState &state, const Candidate &candidate, const Schedule &schedule);
    /// With its rear at the place, or a little further on if it is to arrive at speed.
    Slot tryPlace(TrafficState &state, const Candidate &candidate, CorridorPlace rear, bool isArriving,
                  int flow = -1);
    Slot placeWalker(TrafficState &state, const Candidate &walker, CorridorPlace place);
    void fillBays(TrafficState &state, int count);
    void fillLanes(TrafficState &state, int count);
    void fillSidewalks(TrafficState &state, int count);
    void openFlows(const TrafficState &state, Problems &problems);
    void feedFlows(TrafficState &state);

    std::uint64_t m_seed;
    std::size_t m_firstId;
    std::size_t m_created = 0;
    std::uint64_t m_drawn = 0;
    Random m_random;
    int m_wanted = 0; ///< Wanderers.
    std::vector<CorridorId> m_entries;
    /// Where a vehicle could stand, a jam's spacing apart. Checkpoints share them.
    std::shared_ptr<const std::vector<CorridorPlace>> m_spots;
    float m_hottestEntry = 0.0F;
    float m_hottestSpot = 0.0F;
    std::vector<GaugeSet> m_flowGauges; ///< For each flow, those that can start and arrive.
    std::vector<double> m_due;          ///< For each flow, the vehicles that should have started by now.
    std::vector<std::optional<Candidate>> m_queued; ///< For each flow, the one who is waiting for a gap.
};

} // namespace twinlane
