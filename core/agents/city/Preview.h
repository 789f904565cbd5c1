#pragma once

#include "core/agents/Context.h"

namespace twinlane::agents {

/// The centre line of an agent's lanes ahead. Distances count from its reference point.
class Preview
{
public:
    struct Station {
        double distance = 0.0;
        Vec2 position;
        Vec2 forward;
        double z = 0.0;
        LanePlace place;
    };

    /// Where its lane ends, or stops leading along its route.
    struct Departure {
        double distance = infinity;
        int side = 0; ///< One if it must move left, and minus one if right.
    };

    Preview(const Context &context, const LaneTrack &start);

    [[nodiscard]] const std::vector<Station> &stations() const { return m_stations; }
    [[nodiscard]] const Departure &departure() const { return m_departure; }
    [[nodiscard]] double roadEnd() const { return m_roadEnd; }
    [[nodiscard]] double junction() const { return m_junction; }
    /// The side to which it turns at that junction.
    [[nodiscard]] Indicator turn() const { return m_turn; }
    /// What it would first run into, this far to the left of the line, or who is about to cross there.
    /// One of the `holders` of its lanes counts from the next lane too, as it is going to move over.
    [[nodiscard]] Leader leader(double left, std::span<const AgentId> holders = {}) const;
    /// Whether it can move over there without making anybody brake hard.
    [[nodiscard]] bool hasGap(double left) const;
    /// Those near its way.
    [[nodiscard]] const std::vector<const Target *> &targets() const { return m_targets; }

private:
    void findTurn();

    const Context &m_context;
    std::vector<Station> m_stations;
    std::vector<const Target *> m_targets;
    Departure m_departure;
    double m_roadEnd = infinity;
    double m_junction = infinity;
    Indicator m_turn = Indicator::Off;
};

} // namespace twinlane::agents
