#include "core/traffic/Waking.h"

#include "core/traffic/Planner.h"

#include <utility>

namespace twinlane {

namespace {

/// The districts wait until this many are to wake at once, which takes about a millisecond.
constexpr std::size_t handyBatch = 2048;
constexpr std::size_t worthThreads = 64;

std::size_t quotaOf(Agenda &agenda, Tick tick, double share)
{
    return static_cast<std::size_t>(share * static_cast<double>(agenda.alarmsAt(tick).size() - agenda.woken));
}

std::size_t quotaOfDistricts(TrafficState &state, double share)
{
    std::size_t sum = 0;
    for (Agenda &agenda : state.agendas)
        sum += quotaOf(agenda, state.now, share);
    return sum;
}

void wakeDistricts(TrafficState &state, double share, Crew *crew)
{
    const std::size_t quota = quotaOfDistricts(state, share);
    if (quota < (share < 1.0 ? handyBatch : 1))
        return;
    const auto wake = [&](std::size_t i) {
        Planner(state, DistrictId(i)).wakeDue(quotaOf(state.agendas[i], state.now, share));
    };
    state.isDivided = true;
    if (crew && quota >= worthThreads) {
        crew->run(state.agendas.size(), wake);
    } else {
        for (std::size_t i = 0; i < state.agendas.size(); ++i)
            wake(i);
    }
    state.isDivided = false;
}

void wakeRoused(TrafficState &state)
{
    if (!state.borderAgenda.roused.empty())
        Planner(state, {}).wakeRoused();
}

} // namespace

void wakeDue(TrafficState &state, double share, Crew *crew)
{
    wakeRoused(state);
    wakeDistricts(state, share, crew);
    if (quotaOfDistricts(state, 1.0) > 0)
        return;
    for (Agenda &agenda : state.agendas) {
        for (const Slot slot : agenda.referred)
            state.wake(slot, state.now);
        agenda.referred.clear();
    }
    wakeRoused(state);
    if (const std::size_t quota = quotaOf(state.borderAgenda, state.now, share); quota > 0)
        Planner(state, {}).wakeDue(quota);
}

void turnToNextTick(TrafficState &state)
{
    const auto clear = [&](Agenda &agenda) {
        agenda.alarmsAt(state.now).clear();
        agenda.woken = 0;
    };
    clear(state.borderAgenda);
    std::ranges::for_each(state.agendas, clear);
    ++state.now;
}

} // namespace twinlane
