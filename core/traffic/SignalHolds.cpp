#include "core/traffic/SignalHolds.h"

#include "core/traffic/Gate.h"
#include "core/traffic/Invalidating.h"

namespace twinlane {

namespace {

static_assert(holdLead >= decisionLead);

void hold(LightCycle &light, Period ordered, bool isGreen)
{
    const Phase usual;
    const Tick changeOver = usual.amber + usual.clearance;
    const Tick from = ordered.from + holdLead;
    const Tick until = std::max(ordered.until, from + changeOver);
    const auto show = [&](Light shown, Tick begin, Tick end) {
        light.hold({ordered.from, {begin, end}, shown});
    };
    const bool wasRed = light.at(from - 1) == Light::Red && light.at(from) == Light::Red;
    const bool staysGreen = isGreen && light.at(from) == Light::Green;
    const bool goesOnGreen = light.at(until) == Light::Green && light.nextChange(until) > until + changeOver;

    show(Light::Red, from, until + changeOver);
    if (!wasRed)
        show(Light::Amber, from, from + usual.amber);
    if (isGreen)
        show(Light::Green, staysGreen ? from : from + changeOver, goesOnGreen ? until + changeOver : until);
    if (isGreen && !goesOnGreen)
        show(Light::Amber, until, until + usual.amber);
}

/// One who is slow may have decided for a green that the hold has taken away.
void stopThoseWhoWouldMeetRed(TrafficState &state, SignalGroupId group)
{
    constexpr Tick longestSchedule = toTicks(30);
    const LightCycle &light = (*state.lights)[group.index()];
    for (const CorridorId entry : state.streets()[group].corridors) {
        for (const Occupant &occupant : std::vector(state[entry].occupants)) {
            const Schedule &schedule = state[occupant.slot].schedule();
            for (Tick tick = state.now + holdLead; tick < state.now + longestSchedule; ++tick) {
                if (light.at(tick) == Light::Red && schedule.at(tick).distance <= occupant.origin
                    && schedule.at(tick + 1).distance > occupant.origin) {
                    holdBack(state, occupant.slot, occupant.origin, InvalidationCause::Intervention, {});
                    break;
                }
            }
        }
    }
}

} // namespace

void applySignalHolds(TrafficModel &model)
{
    const Streets &streets = *model.streets;
    for (const SignalHold &order : model.settings->signalHolds) {
        const SignalSite *site = signalSiteOf(streets, order.junction);
        const SignalPlan *plan =
            site ? &model.plans[static_cast<std::size_t>(site - streets.signalSites.data())] : nullptr;
        if (!plan || plan->phases.empty() || order.phase > plan->phases.size()) {
            model.problems.warning(
                Message("traffic.idle-hold",
                        "junction '%1' has no signal plan with a phase %2, so nothing is held"),
                order.origin.where(), {order.junction, std::to_string(order.phase)});
            continue;
        }
        for (const SignalGroupId group : site->groups)
            hold(model.lights[group.index()], order.period,
                 order.phase > 0
                     && std::ranges::count(plan->phases[order.phase - 1].groups, streets[group].name) > 0);
    }
}

void announceSignalHolds(TrafficState &state)
{
    for (const SignalHold &order : state.model->settings->signalHolds) {
        const SignalSite *site =
            order.period.from == state.now ? signalSiteOf(state.streets(), order.junction) : nullptr;
        if (!site)
            continue;
        state.lights = lightsKnownAt(state.model, state.now);
        // Those who wait there sleep until the green that they knew of.
        std::set<CorridorId> approaches;
        for (const SignalGroupId group : site->groups) {
            stopThoseWhoWouldMeetRed(state, group);
            for (const CorridorId entry : state.streets()[group].corridors)
                approaches.insert(state.corridor(entry).previous.begin(),
                                  state.corridor(entry).previous.end());
        }
        for (const CorridorId approach : approaches) {
            for (const Occupant &occupant : state[approach].occupants) {
                if (state[occupant.slot].hindrance == Hindrance::Signal)
                    state.wake(occupant.slot, state.now);
            }
        }
    }
}

} // namespace twinlane
