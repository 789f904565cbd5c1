#include "core/traffic/Gaps.h"

namespace twinlane {

Gap::Gap(const TrafficState &state, CorridorId corridor, Distance offset)
    : m_state(state), m_corridor(corridor)
{
    const std::vector<Occupant> &occupants = state[corridor].occupants;
    const auto neighbourAt = [&](std::size_t i) {
        return Neighbour{occupants[i].slot, &state[occupants[i].slot], occupants[i].origin};
    };
    const auto hasLeft = [&](std::size_t i) {
        return occupants[i].leavesEarly
               && neighbourAt(i).rearAt(state.now).distance + occupants[i].origin >= occupants[i].leaves;
    };
    // Those who have left the lane are no longer in order, so the search steps over them.
    std::size_t end = occupants.size();
    while (m_position < end) {
        const std::size_t middle = (m_position + end) / 2;
        std::size_t probe = middle;
        while (probe < end && hasLeft(probe))
            ++probe;
        if (probe < end && neighbourAt(probe).frontAt(state.now).distance > offset)
            m_position = probe + 1;
        else
            end = middle;
    }
    const auto take = [&](std::size_t i, std::array<Neighbour, most> &into, std::size_t &count) {
        m_isTooBusy |= count == most || neighbourAt(i).traveller->steadyFrom + slowestReaction > state.now;
        if (!hasLeft(i) && count < most)
            into.at(count++) = neighbourAt(i);
        return occupants[i].leavesEarly
               && neighbourAt(i).finalRear() + occupants[i].origin >= occupants[i].leaves;
    };
    for (std::size_t i = m_position; i > 0 && take(i - 1, m_leaders, m_leaderCount); --i) {
    }
    for (std::size_t i = m_position; i < occupants.size() && take(i, m_followers, m_followerCount); ++i) {
    }
}

bool Gap::holds(Stretch body, Distance gap) const
{
    const Tick now = m_state.now;
    return !m_isTooBusy && std::ranges::all_of(leaders(), [&](const Neighbour &leader) {
        return leader.rearAt(now).distance >= body.to + gap;
    }) && std::ranges::all_of(followers(), [&](const Neighbour &follower) {
        return follower.frontAt(now).distance + follower.traveller->character.gap <= body.from;
    }) && std::ranges::none_of(m_state[m_corridor].obstacles, [&](const Obstacle &obstacle) {
        // Nobody steps in right in front of a scenario's vehicle either.
        return Stretch{obstacle.stretch.from - gap, obstacle.stretch.to + gap + 8 * obstacle.speed}.overlaps(
            body);
    });
}

bool Gap::suitsGrip(Progress front, const Character &character, Tick tick) const
{
    const Grip &grip = m_state.grip;
    if (!grip.isSlippery)
        return true;
    const Distance reach = grip.reachOf(front);
    return std::ranges::all_of(
               leaders(), [&](const Neighbour &leader) { return reach <= grip.reachOf(leader.rearAt(tick)); })
           && std::ranges::all_of(followers(), [&](const Neighbour &follower) {
                  // It cannot react before its firm end, by when the newcomer may have got further.
                  const Tick reacts = std::max(tick, follower.traveller->schedule().firmUntil());
                  const Progress then = follower.frontAt(reacts);
                  return then.speed == 0
                         || grip.reachOf(then) <= reach + front.speed * (reacts - tick) - character.length;
              });
}

} // namespace twinlane
