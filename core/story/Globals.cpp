#include "core/base/Overloaded.h"
#include "core/base/Problem.h"
#include "core/base/Text.h"
#include "core/story/Motion.h"
#include "core/story/Placing.h"

namespace twinlane {

Started start(const VariableAction &action, const Cue &cue, World &world)
{
    const Variable &variable = cue.scenario.variables[action.variable.index()];
    std::string &value = world.variables[action.variable.index()];
    std::string next = action.value.value_or("");
    if (!action.value) {
        const double number = parseFinite(value).value_or(0.0) * action.factor + action.summand;
        if (!std::isfinite(number))
            throw Refusal(Message("story.variable-overflow", "%1 has grown beyond any number"), {},
                          {variable.name});
        next = formatNumber(variable.isWhole ? std::trunc(number) : number);
    }
    if (next != value)
        world.changes.push_back({cue.now, StateChange::Topic::Variable, {}, variable.name, next});
    value = std::move(next);
    return std::nullopt;
}

Started start(const EnvironmentAction &action, const Cue &cue, World &world)
{
    if (const std::optional<TimeOfDay> &clock = action.timeOfDay)
        world.timeOfDay = {clock->since1970 - (clock->runs ? cue.now : Time()), clock->runs};
    for (const NamedValue &each : action.values) {
        world.weather.set(each.name, each.value);
        world.changes.push_back({cue.now, StateChange::Topic::Environment, {}, each.name, each.value});
    }
    return std::nullopt;
}

Started start(const TrafficAction &action, const Cue & /*cue*/, World &world)
{
    TrafficOrder order{&action, {}, ++world.trafficOrdersGiven};
    std::visit(Overloaded{
                   [&](const TrafficSource &source) { order.places = {resolve(source.position, world)}; },
                   [&](const TrafficSink &sink) { order.places = {resolve(sink.position, world)}; },
                   [&](const TrafficArea &area) {
                       for (const Position &corner : area.polygon)
                           order.places.push_back(resolve(corner, world));
                   },
                   [](const auto &) {},
               },
               action.what);
    // An action that runs again replaces its earlier self and takes over its agents, unless it only fills an
    // area once.
    const auto *filling = std::get_if<TrafficArea>(&action.what);
    const auto self = std::ranges::find(world.trafficOrders, &action, &TrafficOrder::action);
    if (self != world.trafficOrders.end() && (!filling || filling->continuous))
        order.serial = self->serial;
    const bool stops = std::holds_alternative<TrafficStop>(action.what);
    std::erase_if(world.trafficOrders, [&](const TrafficOrder &earlier) {
        return earlier.action == &action || (stops && earlier.action->name == action.name);
    });
    if (!stops)
        world.trafficOrders.push_back(std::move(order));
    return std::nullopt;
}

} // namespace twinlane
