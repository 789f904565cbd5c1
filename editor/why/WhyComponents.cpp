#include "editor/why/WhyComponents.h"

#include "core/analysis/Perceiving.h"
#include "core/history/Picking.h"
#include "viewer/look/AgentWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using Markup = Explanation::Markup;
using Part = AgentSpec::Part;

constexpr std::size_t mostObjects = 3;

struct Why {
    Q_DECLARE_TR_FUNCTIONS(WhyComponents)
};

Markup number(double value, int decimals = 1)
{
    return Explanation::plain(Words::number(value, decimals));
}

bool isAssistant(const Part &part)
{
    return part.kind->role == agents::Role::Comfort || part.kind->role == agents::Role::Safety;
}

bool isWithin(const ElementRef &inner, const ElementRef &outer)
{
    return !outer.path.empty() && inner.file == outer.file
           && (inner.path == outer.path || inner.path.starts_with(outer.path + '/'));
}

/// By its profile, or where it is mounted.
bool comesFrom(const AgentSpec &spec, const Part &part, const ElementRef &element)
{
    return isWithin(element, part.profileOrigin.element)
           || (part.sensor && isWithin(element, spec.sensors[*part.sensor].mount.origin.element));
}

void addRationale(Explanation &text, const Rationale &own, Time time)
{
    using enum Rationale::Ground;
    const auto speed = [](double value) { return Explanation::plain(Words::speed(value)); };
    switch (own.ground) {
    case NothingDetected:
        text.add(Why::tr("Its sensors report nothing."));
        return;
    case NoThreat:
        text.add(Why::tr("Nothing that it sees would be hit within %1 s."), number(own.limit));
        return;
    case Threat:
        text.add(own.value < own.limit - 1e-3F ? Why::tr("TTC with %1 is %2 s, below %3 s.")
                                               : Why::tr("TTC with %1 is %2 s, not below %3 s."),
                 text.agent(own.object, time), number(own.value), number(own.limit));
        return;
    case FreeRoad:
        text.add(Why::tr("It sees a free road, and aims at %1."), speed(own.value));
        return;
    case Following:
        text.add(Why::tr("It follows %1 at %2 m."), text.agent(own.object, time), number(own.value));
        return;
    case OffLane:
        text.add(Why::tr("The vehicle is in no lane."));
        return;
    case TooSlow:
        text.add(Why::tr("It needs %1, and the speed is %2."), speed(own.limit), speed(own.value));
        return;
    case Indicating:
        text.add(Why::tr("The indicator is on."));
        return;
    case Drift:
        text.add(Why::tr("The vehicle drifts %1 m from the lane's centre, and it allows %2 m."),
                 number(own.value, 2), number(own.limit, 2));
        return;
    default:
        return;
    }
}

void explainAssistant(Explanation &text, const Cycle &cycle, const AgentSpec &spec, const Part &part)
{
    const auto index = static_cast<std::int16_t>(&part - spec.parts.data());
    const ElementRef &profile = part.profileOrigin.element;
    const Markup name = profile.path.empty() ? Explanation::plain(AgentWords::library(part.library))
                                             : text.link(AgentWords::library(part.library), {{profile}});
    const ComponentState state = cycle.readings[part.outputs.first].state;
    if (state == ComponentState::Disabled) {
        text.say(part.kind->role == agents::Role::Comfort
                     ? Why::tr("%1 is off: its profile or a command of the scenario has to switch it on.")
                     : Why::tr("%1 is off, by a command of the scenario."),
                 name);
        return;
    }
    text.say(state == ComponentState::Armed ? Why::tr("%1 is armed, not acting.")
             : cycle.inControl == index     ? Why::tr("%1 is acting.")
                                            : Why::tr("%1 is acting, but another has control."),
             name);
    const auto own = std::ranges::find(cycle.rationales, index, &Rationale::part);
    if (own == cycle.rationales.end())
        return;
    addRationale(text, *own, cycle.time);
    const bool wouldAct = own->ground == Rationale::Ground::Threat
                              ? own->value < own->limit - 1e-3F
                              : own->ground == Rationale::Ground::Drift && own->value > own->limit;
    if (state == ComponentState::Armed && wouldAct)
        text.add(Why::tr("A command of the scenario keeps it from acting."));
}

void addPercept(Explanation &text, const Percept &percept, const AgentSpec::Sensor &sensor, Time time)
{
    using enum Percept::Finding;
    switch (percept.finding) {
    case Detected:
        return;
    case Late:
        text.add(Why::tr("It is in sight, but the report takes %1 s."), number(sensor.latency, 2));
        return;
    case Missed:
        text.add(Why::tr("It is in sight, but the sensor has failed this time."));
        return;
    case Hidden:
        if (percept.occluder)
            text.add(Why::tr("It is hidden behind %1."), text.agent(percept.occluder, time));
        if (percept.share > 0.0 || !percept.occluder)
            text.add(Why::tr("Only %1% of it is in sight."), number(100 * percept.share, 0));
        return;
    case OutOfRange:
        text.add(Why::tr("It is %1 m away, and the range is %2 m."), number(percept.distance, 0),
                 number(text.history().weatherAt(time).rangeOf(sensor.sector.range), 0));
        return;
    case OutOfAngle:
        text.add(percept.bearing > 0.0 ? Why::tr("It is %1° to the left, and the cone ends at %2°.")
                                       : Why::tr("It is %1° to the right, and the cone ends at %2°."),
                 number(std::abs(percept.bearing) * 180 / pi, 0), number(sensor.sector.angle * 90 / pi, 0));
        return;
    case Unseen:
        text.add(Why::tr("It is on another level, or the scenario hides it from sensors."));
        return;
    }
}

/// Entities go before others, and then the nearest.
std::vector<AgentId> objectsAround(const History &history, const Frame &frame, const AgentSample &observer)
{
    std::vector<std::tuple<bool, double, AgentId>> all;
    for (const AgentSample &other : frame.agents) {
        if (other.id != observer.id)
            all.emplace_back(history.isAmbient(other.id),
                             (other.pose.position - observer.pose.position).length(), other.id);
    }
    std::vector<std::tuple<bool, double, AgentId>> first(std::min(all.size(), mostObjects));
    std::ranges::partial_sort_copy(all, first);
    std::vector<AgentId> objects;
    objects.reserve(first.size());
    for (const auto &[isAmbient, distance, id] : first)
        objects.push_back(id);
    return objects;
}

} // namespace

void explainAssistants(Explanation &text, AgentId agent, Time time, const ElementRef &only)
{
    const Cycle *cycle = text.history().cycleAt(agent, time);
    if (!cycle)
        return;
    const AgentSpec &spec = *text.history().castOf(agent)->spec;
    if (only.path.empty())
        text.say(
            Why::tr("In control: %1"),
            Explanation::plain(AgentWords::controller(
                cycle->inControl < 0 ? "" : spec.parts[static_cast<std::size_t>(cycle->inControl)].library)));
    for (const Part &part : spec.parts) {
        if (isAssistant(part) && part.outputs.first < cycle->readings.size()
            && (only.path.empty() || comesFrom(spec, part, only)))
            explainAssistant(text, *cycle, spec, part);
    }
}

void explainSensors(Explanation &text, const Frame &frame, AgentId observer, std::vector<AgentId> objects,
                    const ElementRef &only)
{
    const History &history = text.history();
    const Cycle *cycle = history.cycleAt(observer, frame.time);
    if (!cycle || !frame.find(observer))
        return;
    const AgentSpec &spec = *history.castOf(observer)->spec;
    const bool isOfOthers = !objects.empty();
    if (!isOfOthers)
        objects = objectsAround(history, frame, *frame.find(observer));
    for (const AgentId object : objects) {
        // Of several sensors, the one that comes nearest to detecting it speaks.
        std::optional<Percept> best;
        const AgentSpec::Sensor *sensor = nullptr;
        for (const Part &part : spec.parts) {
            const std::optional<Percept> own =
                part.sensor && (only.path.empty() || comesFrom(spec, part, only))
                    ? perceptOf(history, *cycle, *part.sensor, object)
                    : std::nullopt;
            if (own && part.sensor && (!best || own->finding < best->finding)) {
                best = own;
                sensor = &spec.sensors[*part.sensor];
            }
        }
        if (!best)
            continue;
        const QString title =
            isOfOthers ? Why::tr("%1 of %2")
                             .arg(AgentWords::of(*sensor), toQt(nameAt(history, observer, frame.time)))
                       : AgentWords::of(*sensor);
        text.say(best->finding == Percept::Finding::Detected ? Why::tr("%1 detects %2.")
                                                             : Why::tr("%1 does not detect %2."),
                 text.link(title, {{sensor->mount.origin.element}}), text.agent(object, frame.time));
        addPercept(text, *best, *sensor, frame.time);
    }
}

AgentId carrierOf(const History &history, const Frame &frame, const ElementRef &element)
{
    for (const AgentSample &agent :
         history.inputs().profiles ? std::span(frame.agents) : std::span<const AgentSample>()) {
        const CastMember *member = history.castOf(agent.id);
        if (member && member->spec && std::ranges::any_of(member->spec->parts, [&](const Part &part) {
                return (part.sensor || isAssistant(part)) && comesFrom(*member->spec, part, element);
            }))
            return agent.id;
    }
    return {};
}

} // namespace twinlane
