#pragma once

#include "core/history/History.h"

namespace twinlane {

/// Where one agent was, ten times a second over a span of time.
class Journey
{
public:
    static constexpr Time interval = std::chrono::milliseconds(100);

    struct Station {
        AgentStatus status = AgentStatus::Absent;
        Rectangle shape;
        double z = 0.0;
        double speed = 0.0; ///< Negative backwards.
        double acceleration = 0.0;
        double odometer = 0.0;
        std::size_t wayEnd = 0; ///< The last station before it jumps or is gone.

        [[nodiscard]] bool isPresent() const { return status != AgentStatus::Absent; }
        [[nodiscard]] Vec2 velocity() const { return shape.forward * speed; }
    };

    /// It is absent outside the history.
    Journey(const History &history, AgentId agent, Time from, Time to);

    [[nodiscard]] std::size_t size() const { return m_stations.size(); }
    [[nodiscard]] const Station &operator[](std::size_t index) const { return m_stations[index]; }
    [[nodiscard]] Time timeOf(std::size_t index) const
    {
        return m_from + interval * static_cast<long>(index);
    }
    /// This far on from a station, along the way that it took, and straight on from where that ends.
    [[nodiscard]] Rectangle ahead(std::size_t index, double metres) const;
    /// Where it would be had it kept its speed from a station on.
    [[nodiscard]] Rectangle projected(std::size_t index, double seconds) const
    {
        return ahead(index, std::abs(m_stations[index].speed) * seconds);
    }

private:
    Time m_from;
    std::vector<Station> m_stations;
};

} // namespace twinlane
