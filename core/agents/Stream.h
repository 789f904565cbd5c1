#pragma once

#include "core/profiles/Experiment.h"
#include "core/world/World.h"

namespace twinlane::agents {

/// One lane through a spawn area's roads. Places on it count from where traffic enters it.
class Stream
{
public:
    struct Occupant {
        double rear = 0.0;
        double front = 0.0;
        double speed = 0.0;
    };

    /// Those of its lanes that exist and carry cars. With `isPoint` each begins at the area's start,
    /// whichever way it leads from there.
    [[nodiscard]] static std::vector<Stream> of(const RoadNetwork &network, const SpawnArea &area,
                                                bool isPoint);

    [[nodiscard]] double length() const { return m_length; }
    /// How many driving lanes lie between it and the kerb.
    [[nodiscard]] int rank() const { return m_rank; }
    [[nodiscard]] int laneId() const { return m_laneId; }
    /// Whether there is no road beyond.
    [[nodiscard]] bool beginsAtEdge() const { return m_beginsAtEdge; }
    [[nodiscard]] bool endsAtEdge() const { return m_endsAtEdge; }
    [[nodiscard]] LaneTrack trackAt(double place) const;
    /// From the first to the last, with those just beyond its ends on the same lanes.
    [[nodiscard]] std::vector<Occupant> occupants(const World &world) const;

private:
    struct Piece {
        LaneId lane;
        double from = 0.0; ///< In s.
        double to = 0.0;
        End towards = End::Finish;
    };

    void follow(const LaneGraph &graph, LaneTrack start, const std::vector<RoadId> &roads,
                const SpawnArea &area);
    void finish(const LaneGraph &graph);

    std::vector<Piece> m_pieces;
    double m_length = 0.0;
    int m_rank = 0;
    int m_laneId = 0;
    bool m_beginsAtEdge = false;
    bool m_endsAtEdge = false;
};

[[nodiscard]] int rankOf(const LaneGraph &graph, LaneId lane);

} // namespace twinlane::agents
