#include "core/traffic/TrafficModel.h"

#include "core/base/Text.h"
#include "core/road/ObjectPlacement.h"
#include "core/streets/LightsAhead.h"
#include "core/traffic/Lights.h"
#include "core/traffic/SignalHolds.h"

#include <map>
#include <set>

namespace twinlane {

namespace {

void checkLights(TrafficModel &model, const RoadNetwork &network)
{
    std::set<std::pair<RoadId, std::size_t>> used;
    for (const SignalSite &site : model.streets->signalSites) {
        for (const SignalHead &head : site.heads)
            used.emplace(head.road, head.signal);
    }
    for (std::size_t index = 0; index < network.roads().size(); ++index) {
        const Road &road = network.roads()[index];
        for (std::size_t i = 0; i < road.signals.size(); ++i) {
            if (const Signal &signal = road.signals[i];
                signal.dynamic && signal.type == "1000001" && !used.contains({RoadId(index), i}))
                model.problems.add(
                    {Severity::Warning,
                     Message("traffic.unused-light", "traffic does not obey light '%1' of road '%2', which "
                                                     "is just past a junction or at the map's edge"),
                     model.settings->roadFile,
                     {signal.id, road.id},
                     placeSignal(road, signal).position});
        }
    }
}

void checkSignalPlans(TrafficModel &model)
{
    const Streets &streets = *model.streets;
    std::set<std::string> planned;
    for (const UserSignalPlan &user : model.settings->signalPlans) {
        const std::string &junction = user.plan.junction;
        if (!planned.insert(junction).second)
            model.problems.warning(
                Message("traffic.second-plan",
                        "junction '%1' has a signal plan already, so this one is not used"),
                user.origin.where(), {junction});
        for (const Phase &phase : user.plan.phases) {
            for (const SignalGroupName &name : phase.groups) {
                // A turn that is forbidden for now keeps its place in the plan.
                const auto isMeant = [&](const SignalGroup &group) {
                    return group.name.road == name.road && group.name.end == name.end
                           && streets[group.junction].id == junction;
                };
                if (std::ranges::none_of(streets.signalGroups, isMeant))
                    model.problems.warning(
                        Message("traffic.unknown-group",
                                "junction '%1' has no signalled arm at that end of road '%2'"),
                        user.origin.where(), {junction, name.road});
            }
        }
    }
}

/// Null if the site keeps its inferred plan.
const UserSignalPlan *userPlanOf(const TrafficModel &model, SegmentId site)
{
    const std::vector<UserSignalPlan> &given = model.settings->signalPlans;
    const auto own = std::ranges::find(given, (*model.streets)[site].id,
                                       [](const UserSignalPlan &user) { return user.plan.junction; });
    return own == given.end() ? nullptr : &*own;
}

/// Returns whether the scenario sets any of the site's signals.
bool handOverToScenario(const RoadNetwork &network, TrafficModel &model, const SignalSite &site)
{
    const Streets &streets = *model.streets;
    const std::size_t before = model.scripted.size();
    for (const SignalHead &head : site.heads) {
        const std::string &id = network.road(head.road).signals[head.signal].id;
        if (!head.group || !model.settings->scriptedSignals.contains(id))
            continue;
        ScriptedSignal &signal = model.scripted.emplace_back(id);
        const SignalGroupName &own = streets[head.group].name;
        for (const SignalGroupId group : site.groups) {
            // A turn without a head of its own goes by its arm's.
            const SignalGroupName &name = streets[group].name;
            const bool followsSuit = name.road == own.road && name.end == own.end
                                     && name.movement != Movement::Walk && own.movement != Movement::Walk
                                     && std::ranges::count(site.heads, group, &SignalHead::group) == 0;
            if (group == head.group || followsSuit)
                std::ranges::copy(streets[group].corridors, std::back_inserter(signal.corridors));
        }
    }
    return model.scripted.size() > before;
}

void applySignalPlans(const RoadNetwork &network, TrafficModel &model)
{
    const Streets &streets = *model.streets;
    model.lights.resize(streets.signalGroups.size());
    for (const SignalSite &site : streets.signalSites) {
        SignalPlan &plan = model.plans.emplace_back(
            site.heads.empty() ? SignalPlan{site.inferredPlan.junction} : site.inferredPlan);
        const UserSignalPlan *own = userPlanOf(model, site.junction);
        if (own)
            plan = own->plan;
        if (handOverToScenario(network, model, site)) {
            plan.phases.clear();
            continue;
        }
        for (const SignalGroupId group : site.groups) {
            const LightCycle &light = model.lights[group.index()] = LightCycle(plan, streets[group].name);
            if (own && light.next(Light::Green, 0) == never)
                model.problems.warning(
                    Message("traffic.never-green", "at junction '%1', a signal of road '%2' is never green"),
                    own->origin.where(), {plan.junction, streets[group].name.road});
        }
    }
}

/// Whether each of two lights is green at times, but never so that one who stands at the first gets through.
bool blockEachOther(const TrafficModel &model, const Corridor &entry, const LightAhead &ahead,
                    const Archetype &archetype)
{
    constexpr int cyclesToTry = 200;
    const LightCycle &first = model.lights[entry.signal.index()];
    const LightCycle &second = model.lights[(*model.streets)[ahead.corridor].signal.index()];
    if (first.next(Light::Green, 0) == never || second.next(Light::Green, 0) == never)
        return false;
    const double metres = toMetres(ahead.distance);
    const double speed = std::min({archetype.topSpeed, toMetresPerSecond(entry.limitAt(0).limit),
                                   std::sqrt(2 * archetype.acceleration * metres)});
    const double seconds = metres / std::max(speed, 0.1) + speed / std::max(2 * archetype.acceleration, 0.1);
    const std::array lights{LightOnWay{&first, 1}, LightOnWay{&second, 1 + toTicks(seconds)}};
    return firstGreenWave(lights, 0, cyclesToTry) == never;
}

/// Inferred plans fit each other, but a user's need not fit its neighbours'.
void checkLightsAfter(TrafficModel &model, const SignalGroup &group)
{
    const Streets &streets = *model.streets;
    std::set<SegmentId> reported;
    for (const Archetype &archetype : model.settings->archetypes) {
        if (archetype.share <= 0.0 || archetype.gauge() == Gauge::Foot)
            continue;
        for (const CorridorId entry : group.corridors) {
            for (const LightAhead &ahead :
                 lightsWithoutRoomAfter(streets, entry, archetype.gauge(), toDistance(archetype.length))) {
                const SegmentId next = streets[streets[ahead.corridor].signal].junction;
                const UserSignalPlan *own = userPlanOf(model, next);
                own = own ? own : userPlanOf(model, group.junction);
                if (own && next != group.junction && blockEachOther(model, streets[entry], ahead, archetype)
                    && reported.insert(next).second)
                    model.problems.warning(
                        Message(
                            "traffic.never-green-together",
                            "a vehicle from road '%1' has no room to wait between junctions '%2' and '%3', "
                            "and their signals never let it through both, so it takes another way if there "
                            "is one"),
                        own->origin.where(), {group.name.road, streets[group.junction].id, streets[next].id});
            }
        }
    }
}

/// A lane is as hot as its hottest or coldest point, so that one dab on a long road counts.
void applyHeat(TrafficModel &model)
{
    std::map<const BandPiece *, double> ofPieces;
    for (const HeatSpot &spot : model.settings->heat) {
        for (const BandPiece *piece :
             model.streets->bands.near({spot.center, {1, 0}, spot.radius, spot.radius}))
            ofPieces[piece] += spot.heatAt(piece->narrow.center);
    }
    std::vector<double> heat(model.streets->corridors.size());
    for (const auto &[piece, sum] : ofPieces) {
        if (double &ofCorridor = heat[piece->corridor.index()]; std::abs(sum) > std::abs(ofCorridor))
            ofCorridor = std::clamp(sum, -maxHeat, maxHeat);
    }
    for (const double exponent : heat)
        model.heat.push_back(exponent == 0.0 ? 1.0F : static_cast<float>(std::pow(10.0, exponent)));
}

void placeBlockage(const RoadNetwork &network, TrafficModel &model, std::size_t index)
{
    const Blockage &blockage = model.settings->blockages[index];
    const double end = std::min(blockage.place.s + blockage.length, network.road(blockage.place.road).length);
    const std::size_t first = model.blocked.size();
    const int steps = 1 + static_cast<int>((end - blockage.place.s) / 5);
    for (int step = 0; step <= steps; ++step) {
        const double s = std::lerp(blockage.place.s, end, 1.0 * step / steps);
        const CorridorPlace place =
            model.streets->find(network, {blockage.place.road, blockage.place.lane, s});
        if (!place.corridor || (*model.streets)[place.corridor].isForWalking())
            continue;
        if (model.blocked.size() == first || model.blocked.back().corridor != place.corridor)
            model.blocked.push_back({index, place.corridor, {place.offset, place.offset + 1}});
        Stretch &stretch = model.blocked.back().stretch;
        stretch = {std::min(stretch.from, place.offset), std::max(stretch.to, place.offset)};
    }
    if (model.blocked.size() == first)
        model.problems.warning(Message("traffic.idle-blockage",
                                       "no vehicle uses lane %2 of road '%1', so the blockage does nothing"),
                               blockage.origin.where(),
                               {network.road(blockage.place.road).id, std::to_string(blockage.place.lane)});
}

void placeFlow(const RoadNetwork &network, TrafficModel &model, const Flow &flow)
{
    const Streets &streets = *model.streets;
    FlowEnds &ends = model.flows.emplace_back(FlowEnds{streets.find(network, flow.from)});
    if (const CorridorPlace to = streets.find(network, flow.to); to.corridor)
        ends.to = destinationAt(streets, to);
    for (const Archetype &archetype : model.settings->archetypes) {
        const Gauge gauge = archetype.gauge();
        if (ends.from.corridor && !ends.to.empty() && gauge != Gauge::Foot && archetype.share > 0.0
            && !ends.gauges.has(gauge))
            ends.gauges.set(gauge, Routes(streets, ends.to, gauge, {}).leadsFrom(streets, ends.from));
    }
    if (!ends.gauges.isEmpty())
        return;
    const std::optional<Pose> origin = network.toWorld(flow.from);
    model.problems.add(
        {Severity::Error,
         Message("traffic.no-route",
                 "the flow has no route from road '%1', lane %2, s = %3 to road '%4', lane %5, s = %6"),
         flow.origin.where(),
         {network.road(flow.from.road).id, std::to_string(flow.from.lane), formatRounded(flow.from.s, 1),
          network.road(flow.to.road).id, std::to_string(flow.to.lane), formatRounded(flow.to.s, 1)},
         origin ? std::optional(origin->position) : std::nullopt});
}

} // namespace

TrafficModel makeTrafficModel(const RoadNetwork &network, std::shared_ptr<const Streets> streets,
                              std::shared_ptr<const TrafficSettings> settings)
{
    TrafficModel model{std::move(streets), std::move(settings)};
    model.districts = divideIntoDistricts(*model.streets);
    checkLights(model, network);
    checkSignalPlans(model);
    applySignalPlans(network, model);
    if (!model.settings->signalPlans.empty()) {
        for (const SignalGroup &group : model.streets->signalGroups)
            checkLightsAfter(model, group);
    }
    applySignalHolds(model);
    applyHeat(model);
    for (std::size_t i = 0; i < model.settings->blockages.size(); ++i)
        placeBlockage(network, model, i);
    for (const Flow &flow : model.settings->flows)
        placeFlow(network, model, flow);
    return model;
}

std::shared_ptr<const std::vector<LightCycle>> lightsKnownAt(const std::shared_ptr<const TrafficModel> &model,
                                                             Tick tick)
{
    const std::vector<SignalHold> &holds = model->settings->signalHolds;
    if (holds.empty() || holds.back().period.from <= tick)
        return {model, &model->lights};
    const auto known = std::make_shared<std::vector<LightCycle>>(model->lights);
    for (LightCycle &light : *known)
        light.forgetOrdersAfter(tick);
    return known;
}

} // namespace twinlane
