#include "core/traffic/PackedCrowd.h"

namespace twinlane {

PackedCrowd::PackedCrowd(TrafficState &state, const Store &store)
{
    const auto kept = [&store](auto &items) {
        Stored array(std::move(items));
        store.keep(array);
        return array;
    };
    std::vector<PackedTraveller> travellers;
    std::vector<Slot> waiters;
    TrailTable::Builder trails;
    travellers.reserve(state.travellers.size());
    for (const Traveller &traveller : std::exchange(state.travellers, {})) {
        travellers.push_back(
            {static_cast<const Disposition &>(traveller), Slice::append(waiters, traveller.waiters)});
        trails.add(traveller.trail);
    }
    m_travellers = kept(travellers);
    m_waiters = kept(waiters);
    m_trails = std::move(trails).finish();
    m_trails.keepIn(store);

    std::vector<PackedCorridor> corridors;
    std::vector<Occupant> occupants;
    std::vector<Obstacle> obstacles;
    corridors.reserve(state.corridors.size());
    for (const CorridorState &corridor : std::exchange(state.corridors, {}))
        corridors.push_back(
            {Slice::append(occupants, corridor.occupants), Slice::append(obstacles, corridor.obstacles)});
    m_corridors = kept(corridors);
    m_occupants = kept(occupants);
    m_obstacles = kept(obstacles);
}

void PackedCrowd::unpackInto(TrafficState &state) const
{
    state.travellers.reserve(m_travellers.items().size());
    for (const PackedTraveller &packed : m_travellers.items()) {
        const TrailTable::Head &head = m_trails.heads()[state.travellers.size()];
        Traveller &traveller = state.travellers.emplace_back(Traveller{packed.disposition});
        m_trails.load(head, traveller.trail);
        packed.waiters.copy(m_waiters.items(), traveller.waiters);
    }
    state.corridors.reserve(m_corridors.items().size());
    for (const PackedCorridor &packed : m_corridors.items()) {
        CorridorState &corridor = state.corridors.emplace_back();
        packed.occupants.copy(m_occupants.items(), corridor.occupants);
        packed.obstacles.copy(m_obstacles.items(), corridor.obstacles);
    }
}

} // namespace twinlane
