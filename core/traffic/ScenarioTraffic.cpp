#include "core/traffic/ScenarioTraffic.h"

#include "core/base/Text.h"

#include <ranges>

namespace twinlane {

namespace {

/// For the kinds that the user's mix may lack.
Archetype usualOf(AgentKind kind, const std::vector<Archetype> &archetypes)
{
    using enum AgentKind;
    std::vector<Archetype> known = archetypes;
    std::ranges::copy(defaultArchetypes(), std::back_inserter(known));
    known.push_back({"Motorbike", Motorbike, 0, 2.2, 0.8, 1.5, 45, 3.0});
    if (const auto found = std::ranges::find(known, kind, &Archetype::kind); found != known.end())
        return *found;
    Archetype similar = usualOf(isVehicle(kind) ? Truck : Pedestrian, archetypes);
    similar.kind = kind;
    return similar;
}

/// Within the sizes that the streets were surveyed for.
Archetype archetypeOf(const TrafficShare &share, const std::vector<Archetype> &archetypes)
{
    Archetype archetype = usualOf(share.kind, archetypes);
    if (share.body) {
        const Envelope largest =
            envelopeOf(archetype.gauge() == Gauge::Car ? Gauge::Large : archetype.gauge());
        archetype.length = std::clamp(share.body->box.length, 0.3, largest.length);
        archetype.width = std::clamp(share.body->box.width, 0.3, largest.width);
        archetype.height = std::clamp(share.body->box.height, 0.3, 5.0);
        archetype.topSpeed = std::clamp(share.body->performance.maxSpeed, 0.5, archetype.topSpeed);
    }
    archetype.share = 0.0;
    return archetype;
}

/// Beyond the limit on archetypes, the first stands in.
std::size_t indexOf(const Archetype &wanted, std::vector<Archetype> &archetypes)
{
    const auto looks = [](const Archetype &each) {
        return std::tuple(each.kind, each.length, each.width, each.height, each.topSpeed);
    };
    if (const auto found = std::ranges::find(archetypes, looks(wanted), looks); found != archetypes.end())
        return static_cast<std::size_t>(found - archetypes.begin());
    if (archetypes.size() >= maxArchetypes)
        return 0;
    archetypes.push_back(wanted);
    return archetypes.size() - 1;
}

OrderedMix mixOf(const TrafficAction &action, const Origin &origin, std::vector<Archetype> &archetypes)
{
    OrderedMix mix{&action, origin};
    for (const TrafficShare &share : action.mix) {
        const std::size_t index = indexOf(archetypeOf(share, archetypes), archetypes);
        mix.shares.resize(std::max(mix.shares.size(), index + 1));
        mix.shares[index] += share.weight;
    }
    for (std::size_t i = 0; action.mix.empty() && i < archetypes.size(); ++i)
        mix.shares.push_back(isVehicle(archetypes[i].kind) ? archetypes[i].share : 0.0);
    return mix;
}

} // namespace

TrafficSettings withScenario(TrafficSettings settings, const Scenario &scenario)
{
    for (const StoryElement &element : scenario.elements) {
        if (const auto *traffic = std::get_if<TrafficAction>(&element.action))
            settings.orders.push_back(mixOf(*traffic, element.origin, settings.archetypes));
        if (const auto *signal = std::get_if<SignalStateAction>(&element.action))
            settings.scriptedSignals.insert(signal->state.name);
    }
    for (const SignalProgram &program : scenario.signalPrograms) {
        for (const SignalProgram::Phase &phase : program.phases) {
            for (const NamedValue &state : phase.states)
                settings.scriptedSignals.insert(state.name);
        }
    }
    return settings;
}

std::optional<Light> lightOfState(std::string_view state)
{
    const std::string text = asciiLowercase(state);
    const auto names = [&](std::string_view word) { return text.find(word) != std::string::npos; };
    std::vector<std::string_view> lamps;
    for (const auto lamp : std::views::split(text, ';'))
        lamps.push_back(trimmed({lamp.begin(), lamp.end()}));
    const auto isOn = [&](std::size_t lamp) {
        return lamp < lamps.size() && (lamps[lamp] == "on" || lamps[lamp] == "true");
    };
    if (names("red") || names("stop") || isOn(0))
        return Light::Red;
    if (names("yellow") || names("amber") || (lamps.size() > 2 && isOn(1)))
        return names("flash") ? std::nullopt : std::optional(Light::Amber);
    if (names("green") || names("go") || isOn(lamps.size() - 1))
        return Light::Green;
    return std::nullopt;
}

} // namespace twinlane
