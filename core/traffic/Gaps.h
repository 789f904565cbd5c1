#pragma once

#include "core/traffic/TrafficState.h"

#include <span>

namespace twinlane {

/// An occupant as seen from beside its corridor. Distances are offsets on the corridor.
struct Neighbour {
    Slot slot;
    const Traveller *traveller = nullptr;
    Distance origin = 0;

    [[nodiscard]] Progress frontAt(Tick tick) const
    {
        const Progress progress = traveller->schedule().at(tick);
        return {progress.distance - origin + traveller->extraFront, progress.speed};
    }
    [[nodiscard]] Progress rearAt(Tick tick) const
    {
        const Progress progress = traveller->schedule().at(tick);
        return {progress.distance - origin - traveller->span(), progress.speed};
    }
    /// Where its schedule lets it come to rest.
    [[nodiscard]] Distance finalFront() const { return frontAt(never).distance; }
    [[nodiscard]] Distance finalRear() const { return rearAt(never).distance; }
};

/// Where a newcomer would stand among a corridor's occupants. There is more than one leader or follower if
/// the nearest is on its way out of the lane.
class Gap
{
public:
    /// Around an offset, now.
    Gap(const TrafficState &state, CorridorId corridor, Distance offset);

    [[nodiscard]] std::size_t position() const { return m_position; }
    [[nodiscard]] std::span<const Neighbour> leaders() const
    {
        return std::span(m_leaders).first(m_leaderCount);
    }
    [[nodiscard]] std::span<const Neighbour> followers() const
    {
        return std::span(m_followers).first(m_followerCount);
    }
    /// Whether the stretch is free now, with a gap at either end.
    [[nodiscard]] bool holds(Stretch body, Distance gap) const;
    /// Whether a newcomer with this front at this tick leaves itself and its followers room to brake gently.
    /// It always does unless the road is slippery.
    [[nodiscard]] bool suitsGrip(Progress front, const Character &character, Tick tick) const;

private:
    static constexpr std::size_t most = 8;

    const TrafficState &m_state;
    std::size_t m_position = 0;
    std::array<Neighbour, most> m_leaders;
    std::array<Neighbour, most> m_followers;
    std::size_t m_leaderCount = 0;
    std::size_t m_followerCount = 0;
    bool m_isTooBusy = false; ///< With too many neighbours, or one who is braking hard.
    CorridorId m_corridor;
};

} // namespace twinlane
