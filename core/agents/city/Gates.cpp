#include "core/agents/city/Gates.h"

#include "core/traffic/Rivals.h"
#include "core/traffic/ScenarioTraffic.h"

namespace twinlane::agents {

namespace {

Gauge gaugeOf(const Body &body)
{
    return body.box.length > envelopeOf(Gauge::Car).length || body.box.width > envelopeOf(Gauge::Car).width
               ? Gauge::Large
               : Gauge::Car;
}

/// One for each conflict and each control, in the order of their entries.
std::vector<Gate> hurdlesOf(const std::vector<Passage> &passages, const Context &context,
                            const Streets &streets)
{
    std::vector<Gate> hurdles;
    for (const Passage &passage : passages) {
        const Corridor &corridor = streets[passage.corridor];
        if (lightAt(passage.corridor, context, context.now) || corridor.precedence == Precedence::Stop)
            hurdles.push_back({passage.origin, passage.origin + 1.0, {}, passage.corridor});
        for (const Conflict &conflict : corridor.conflicts) {
            const double before =
                corridor.kind == CorridorKind::Connector ? 0.0 : toMetres(conflict.own.from);
            hurdles.push_back({passage.origin + before,
                               passage.origin + toMetres(conflict.own.to),
                               {{passage, &conflict}}});
        }
    }
    std::ranges::stable_sort(hurdles, {}, &Gate::entry);
    return hurdles;
}

bool isApproached(const Gate::Crossing &crossing, const Preview &preview, const Context &context,
                  double seconds)
{
    const Conflict &conflict = *crossing.conflict;
    if (lightAt(conflict.other, context, context.now) == Light::Red)
        return false;
    const Centerline &line = context.scene.traffic()->state().corridor(conflict.other).line;
    const Vec3 point = line.at(toMetres(conflict.theirs.from)).position;
    const Vec2 arriving = direction(line.headingAt(0.0));
    return std::ranges::any_of(preview.targets(), [&](const Target *target) {
        const Vec2 away = point.xy() - target->shape.center;
        const double closing = target->velocity.dot(away) / std::max(away.length(), 0.1);
        const bool comesThatWay = target->velocity.dot(arriving) > 0.6 * target->velocity.length();
        return closing > 1.0 && closing > 0.8 * target->velocity.length() && comesThatWay
               && away.length() < closing * seconds && target->isLevelWith(point);
    });
}

} // namespace

std::vector<Passage> passagesOf(const Preview &preview, const Context &context, const Streets &streets)
{
    std::vector<Passage> passages;
    double known = -infinity;
    for (const Preview::Station &station : preview.stations()) {
        const CorridorPlace place =
            station.distance > known ? streets.find(context.scene.network(), station.place) : CorridorPlace();
        if (!place.corridor || (!passages.empty() && passages.back().corridor == place.corridor))
            continue;
        passages.push_back({place.corridor, station.distance - toMetres(place.offset)});
        known = passages.back().origin + toMetres(streets[place.corridor].length);
    }
    return passages;
}

std::vector<AgentId> holdersOf(const std::vector<Passage> &passages, const Context &context)
{
    std::vector<AgentId> holders;
    for (const Passage &passage : passages) {
        const TrafficState &state = context.scene.traffic()->state();
        if (state.corridor(passage.corridor).kind != CorridorKind::Lane)
            continue;
        for (const Occupant &occupant : state[passage.corridor].occupants)
            holders.push_back(state[occupant.slot].trail.agent);
    }
    return holders;
}

std::optional<Gate> nextGate(const std::vector<Passage> &passages, const Context &context,
                             const Streets &streets)
{
    constexpr double slack = 1.0; // The odometer and the corridors differ a little in bends.
    const Agent &self = context.self;
    const double behind =
        std::max(context.controls.clearedUntil - self.odometer + slack, self.body.box.bounds().max.x);
    std::optional<Gate> gate;
    for (Gate &hurdle : hurdlesOf(passages, context, streets)) {
        if (hurdle.exit < behind)
            continue;
        if (!gate) {
            gate = std::move(hurdle);
        } else if (hurdle.entry < gate->exit + self.body.box.length + 2.0) {
            gate->exit = std::max(gate->exit, hurdle.exit);
            gate->control = gate->control ? gate->control : hurdle.control;
            std::ranges::copy(hurdle.crossings, std::back_inserter(gate->crossings));
        }
    }
    return gate;
}

std::optional<Light> lightAt(CorridorId corridor, const Context &context, Time time)
{
    const TrafficState &state = context.scene.traffic()->state();
    if (const SignalGroupId group = state.corridor(corridor).signal; group && state[group].isOn())
        return state[group].at(tickAt(time));
    for (const ScriptedSignal &signal : state.model->scripted) {
        const auto shown = context.scene.world().signals.find(signal.id);
        if (shown != context.scene.world().signals.end()
            && std::ranges::count(signal.corridors, corridor) > 0)
            return lightOfState(shown->second);
    }
    return std::nullopt;
}

bool isFree(const Gate &gate, const Preview &preview, const Context &context, double seconds, bool yields)
{
    const TrafficState &state = context.scene.traffic()->state();
    const Period wanted{tickAt(context.now) + 1, tickAt(context.now + fromSeconds(seconds)) + 1};
    return std::ranges::none_of(gate.crossings, [&](const Gate::Crossing &crossing) {
        const Conflict &conflict = *crossing.conflict;
        const auto isInTheWay = [&](const Occupant &occupant) {
            return lockOf(state, occupant, conflict, gaugeOf(context.self.body)).overlaps(wanted);
        };
        return std::ranges::any_of(state[conflict.other].occupants, isInTheWay)
               || (yields && conflict.yields && isApproached(crossing, preview, context, seconds));
    });
}

LockRequest requestFor(const Gate &gate, const Agent &self)
{
    LockRequest request{.until = self.odometer + gate.exit};
    for (const auto &[passage, conflict] : gate.crossings) {
        const double until =
            self.odometer + passage.origin + toMetres(conflict->own.to) - self.body.box.bounds().min.x;
        request.claims.push_back({{passage.corridor, conflict->own, true}, until});
        request.claims.push_back({{conflict->other, conflict->theirs, false}, until});
    }
    return request;
}

} // namespace twinlane::agents
