#include "core/traffic/TrailTable.h"

namespace twinlane {

void TrailTable::Builder::reserve(std::span<const Trail *const> trails)
{
    std::size_t keyframes = 0;
    std::size_t legs = 0;
    std::size_t decisions = 0;
    for (const Trail *trail : trails) {
        keyframes += trail->schedule.keyframes.size();
        legs += trail->schedule.legs.size();
        decisions += trail->decisions.size();
    }
    m_heads.reserve(trails.size());
    m_keyframes.reserve(keyframes);
    m_legs.reserve(legs);
    m_decisions.reserve(decisions);
}

void TrailTable::Builder::add(const Trail &trail)
{
    m_heads.push_back({trail.agent, trail.archetype, trail.present, trail.fromBay, trail.toBay, trail.parksAt,
                       Slice::append(m_keyframes, trail.schedule.keyframes),
                       Slice::append(m_legs, trail.schedule.legs),
                       Slice::append(m_decisions, trail.decisions)});
}

TrailTable TrailTable::Builder::finish() &&
{
    const auto stored = [](auto &items) {
        items.shrink_to_fit();
        return Stored(std::move(items));
    };
    return {stored(m_heads), stored(m_keyframes), stored(m_legs), stored(m_decisions)};
}

void TrailTable::load(const Head &head, Trail &trail) const
{
    trail.agent = head.agent;
    trail.archetype = head.archetype;
    trail.present = head.present;
    trail.fromBay = head.fromBay;
    trail.toBay = head.toBay;
    trail.parksAt = head.parksAt;
    head.keyframes.copy(m_keyframes.items(), trail.schedule.keyframes);
    head.legs.copy(m_legs.items(), trail.schedule.legs);
    head.decisions.copy(m_decisions.items(), trail.decisions);
}

void TrailTable::keepIn(const Store &store)
{
    store.keep(m_heads);
    store.keep(m_keyframes);
    store.keep(m_legs);
    store.keep(m_decisions);
}

} // namespace twinlane
