#include "core/analysis/Measurands.h"

#include "core/analysis/Proximity.h"
#include "core/analysis/TriggerReport.h"
#include "core/history/Picking.h"

namespace twinlane {

namespace {

using Kind = Measurand::Kind;

constexpr double none = std::numeric_limits<double>::quiet_NaN();
constexpr std::chrono::seconds ttcHorizon(10);

double ofComponents(const Cycle &cycle, const Measurand &what)
{
    switch (what.kind) {
    case Kind::Accelerator:
        return cycle.dashboard.accelerator;
    case Kind::Brake:
        return cycle.dashboard.brake;
    case Kind::SteeringWheel:
        return cycle.dashboard.steeringWheel;
    case Kind::Gear:
        return cycle.dashboard.gear;
    default:
        return what.output < cycle.readings.size() ? cycle.readings[what.output].values.at(what.value) : none;
    }
}

double ofAgent(const History &history, AgentId agent, const Measurand &what, Time time)
{
    const AgentSample sample = history.sampleAt(agent, time);
    if (sample.status == AgentStatus::Absent)
        return none;
    switch (what.kind) {
    case Kind::OwnSpeed:
        return sample.speed;
    case Kind::OwnAcceleration:
        return sample.acceleration;
    case Kind::Heading:
        return sample.pose.heading;
    case Kind::LaneOffset:
        return sample.place.road ? sample.place.offset : none;
    default:
        const Cycle *cycle = history.cycleAt(agent, time);
        return cycle ? ofComponents(*cycle, what) : none;
    }
}

std::vector<Measurement> ofPair(const History &history, AgentId first, AgentId second, Kind kind, Time from,
                                Time to, Time interval)
{
    const Journey a(history, first, from, to + ttcHorizon);
    const Journey b(history, second, from, to + ttcHorizon);
    const auto stride = static_cast<std::size_t>(std::max<Time::rep>(interval / Journey::interval, 1));
    std::vector<Measurement> all;
    for (std::size_t i = 0; a.timeOf(i) <= to; i += stride)
        all.push_back({a.timeOf(i), kind == Kind::Gap ? gapBetween(a, b, i)
                                    : kind == Kind::Headway
                                        ? headwayBetween(a, b, i)
                                        : timeToCollision(a, b, i, toSeconds(ttcHorizon))});
    return all;
}

/// One that has no value is one while it holds.
std::vector<Measurement> ofCondition(const History &history, const ElementRef &element)
{
    const std::vector<Condition> &conditions = history.scenario().conditions;
    const auto found =
        std::ranges::find(conditions, element, [](const Condition &own) { return own.origin.element; });
    std::vector<Measurement> all;
    if (found == conditions.end())
        return all;
    const bool hasValue = criterionOf(found->test).has_value();
    for (const ConditionSample &sample :
         samplesOf(history, ConditionId(static_cast<std::size_t>(found - conditions.begin())))) {
        if (sample.isFirst && !all.empty())
            all.push_back({sample.time, none});
        all.push_back({sample.time, hasValue ? sample.value.value_or(none) : (sample.holds ? 1.0 : 0.0)});
    }
    return all;
}

} // namespace

std::vector<Measurement> measureOver(const History &history, const Measurand &what, Time from, Time to,
                                     Time interval)
{
    if (what.kind == Kind::Condition)
        return ofCondition(history, what.condition);
    to = std::min(to, history.end());
    const AgentId agent = agentNamed(history, what.agent);
    std::vector<Measurement> all;
    if (!agent || history.chunks().empty() || to < from)
        return all;
    if (what.kind >= Kind::Gap) {
        const AgentId other = agentNamed(history, what.other);
        return other ? ofPair(history, agent, other, what.kind, from, to, interval) : all;
    }
    for (Time time = from; time <= to; time += interval)
        all.push_back({time, ofAgent(history, agent, what, time)});
    return all;
}

} // namespace twinlane
