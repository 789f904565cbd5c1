#include "core/traffic/Orders.h"

#include "core/traffic/Region.h"

namespace twinlane {

namespace {

constexpr int attemptsPerAgent = 8;
constexpr int mostAttempts = 20'000; ///< In a tick, so that a hopeless order cannot stall the run.

/// One order at one tick.
class Errand
{
public:
    Errand(TrafficState &state, Population &population, const World &world, const TrafficOrder &order,
           Orders::Memory &memory, Problems &problems)
        : m_state(state),
          m_population(population),
          m_world(world),
          m_mix(*std::ranges::find(state.model->settings->orders, order.action, &OrderedMix::action)),
          m_region(order, world),
          m_memory(memory),
          m_problems(problems)
    {
        std::erase_if(memory.members,
                      [&](const auto &member) { return state[member.first].trail.agent != member.second; });
    }

    void operator()(const TrafficStop & /*stop*/) {}

    void operator()(const TrafficSource &source)
    {
        if (source.perSecond <= 0.0)
            return;
        const auto speeds =
            source.speed ? std::optional(std::pair(*source.speed, *source.speed)) : std::nullopt;
        m_memory.due -= bring(static_cast<int>(m_memory.due), speeds, std::nullopt);
        accrue(source.perSecond);
    }

    void operator()(const TrafficSink &sink)
    {
        for (const Slot slot : slotsNear()) {
            const AgentKind kind = m_state.model->settings->archetypes[m_state[slot].trail.archetype].kind;
            const std::vector<TrafficShare> &mix = m_mix.action->mix;
            const bool isMeant =
                mix.empty() ? isVehicle(kind) : std::ranges::count(mix, kind, &TrafficShare::kind) > 0;
            if (isMeant && (!sink.perSecond || m_memory.due >= 1.0) && isInside(slot)) {
                m_state.remove(slot);
                m_memory.due -= 1.0;
            }
        }
        accrue(sink.perSecond.value_or(0.0));
    }

    void operator()(const TrafficSwarm &swarm)
    {
        if (m_world[swarm.center].present)
            keepUp(swarm.count, swarm.speeds, swarm.sameDirectionShare);
    }

    void operator()(const TrafficArea &area)
    {
        if (area.continuous || !m_memory.hasBegun)
            keepUp(area.count, std::nullopt, std::nullopt);
    }

private:
    using Speeds = std::optional<std::pair<double, double>>;

    /// What could not be done at its time is not made up for in a rush.
    void accrue(double perSecond)
    {
        const double perTick = perSecond * toSeconds(tickLength);
        m_memory.due = std::clamp(m_memory.due + perTick, 0.0, 1.0 + 2 * perTick);
    }

    void keepUp(int count, const Speeds &speeds, std::optional<double> sameDirectionShare)
    {
        std::erase_if(m_memory.members, [this](const auto &member) {
            const bool hasLeft = !isInside(member.first);
            if (hasLeft)
                m_state.remove(member.first);
            return hasLeft;
        });
        const int missing = count - static_cast<int>(m_memory.members.size());
        const int brought = bring(missing, speeds, sameDirectionShare);
        if (!m_memory.hasBegun && brought > 0 && brought < missing) {
            m_problems.warning(
                Message("traffic.order-too-large", "only %1 of the traffic action's %2 agents fit at first"),
                m_mix.origin.where(), {std::to_string(brought), std::to_string(count)});
        }
    }

    /// Returns how many found room.
    int bring(int count, const Speeds &speeds, std::optional<double> sameDirectionShare)
    {
        const std::vector<Region::Spot> spots =
            count > 0 ? m_region.spots(m_state.streets()) : std::vector<Region::Spot>();
        if (count > 0 && spots.empty() && !m_memory.hasBegun)
            m_problems.warning(Message("traffic.order-without-lanes",
                                       "the traffic action covers no lane on which anybody could start"),
                               m_mix.origin.where());
        Random &random = m_memory.random;
        int brought = 0;
        for (int attempts = std::min(count, mostAttempts / attemptsPerAgent) * attemptsPerAgent;
             attempts > 0 && brought < count && !spots.empty(); --attempts) {
            const Region::Spot &spot = pick(spots, sameDirectionShare);
            const std::optional<double> speed =
                speeds ? std::optional(random.between(speeds->first, speeds->second)) : std::nullopt;
            if (const Slot slot = m_population.introduce(m_state, m_mix.shares, spot.place, speed)) {
                m_memory.members.emplace_back(slot, m_state[slot].trail.agent);
                ++brought;
            }
        }
        return brought;
    }

    /// Any will do where no lane goes the wanted way.
    const Region::Spot &pick(const std::vector<Region::Spot> &spots, std::optional<double> sameDirectionShare)
    {
        constexpr int tries = 32;
        Random &random = m_memory.random;
        const bool wantsSame = random.chance(sameDirectionShare.value_or(0.0));
        const Region::Spot *spot = &spots[random.below(spots.size())];
        for (int i = 0; sameDirectionShare && i < tries
                        && (spot->forward.dot(m_region.bounds().forward) > 0.0) != wantsSame;
             ++i)
            spot = &spots[random.below(spots.size())];
        return *spot;
    }

    [[nodiscard]] std::set<Slot> slotsNear() const
    {
        std::set<Slot> slots;
        for (const BandPiece *piece : m_state.streets().bands.near(m_region.bounds())) {
            for (const Occupant &occupant : m_state[piece->corridor].occupants)
                slots.insert(occupant.slot);
        }
        return slots;
    }

    /// Now or a moment ago, so that nobody is fast enough to skip a small sink.
    [[nodiscard]] bool isInside(Slot slot) const
    {
        constexpr int looks = 5;
        const Trail &trail = m_state[slot].trail;
        const Box box = m_state.model->settings->archetypes[trail.archetype].body().box;
        for (int i = 0; i < looks; ++i) {
            const Time time = std::max<Time>(timeOf(m_state.now) - Time(tickLength) * i / looks,
                                             timeOf(trail.present.from));
            const Posture posture = postureAt(*m_world.network, m_state.streets(), trail, box, time);
            if (m_region.contains(posture.pose.position.xy(), posture.place))
                return true;
        }
        return false;
    }

    TrafficState &m_state;
    Population &m_population;
    const World &m_world;
    const OrderedMix &m_mix;
    Region m_region;
    Orders::Memory &m_memory;
    Problems &m_problems;
};

} // namespace

void Orders::carryOut(TrafficState &state, Population &population, const World &world, Problems &problems)
{
    std::erase_if(m_memories, [&](const auto &entry) {
        return std::ranges::count(world.trafficOrders, entry.first, &TrafficOrder::serial) == 0;
    });
    for (const TrafficOrder &order : world.trafficOrders) {
        // Agents' own streams count up from zero.
        Memory &memory =
            m_memories.try_emplace(order.serial, Memory{.random = {world.seed, ~order.serial}}).first->second;
        std::visit(Errand(state, population, world, order, memory, problems), order.action->what);
        memory.hasBegun = true;
    }
}

} // namespace twinlane
