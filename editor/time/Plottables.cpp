#include "editor/time/Plottables.h"

#include "core/analysis/Journey.h"
#include "core/base/Csv.h"
#include "core/base/Text.h"
#include "core/history/Picking.h"
#include "viewer/look/AgentWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using Kind = Measurand::Kind;
using agents::SignalType;

struct Plottables {
    Q_DECLARE_TR_FUNCTIONS(Plottables)
};

struct Look {
    QString name;
    QString unit;
    double factor = 1.0; ///< From SI.
};

Look lookOf(Measured measured, const QString &name)
{
    const std::array<Look, 6> all{{{name},
                                   {name, Plottables::tr("s")},
                                   {name, Plottables::tr("m")},
                                   {name, Plottables::tr("km/h"), 3.6},
                                   {name, Plottables::tr("m/s²")},
                                   {name, Plottables::tr("°"), 180 / pi}}};
    return all.at(static_cast<std::size_t>(measured));
}

/// In the order of readingOf().
std::vector<Look> valuesOf(SignalType type)
{
    using enum Measured;
    switch (type) {
    case SignalType::View:
        return {lookOf(Velocity, Plottables::tr("speed")), lookOf(Length, Plottables::tr("gap")),
                lookOf(Length, Plottables::tr("offset"))};
    case SignalType::Objects:
        return {{Plottables::tr("objects")}};
    case SignalType::Acceleration:
        return {lookOf(RateOfSpeed, Plottables::tr("acceleration"))};
    case SignalType::Lateral:
        return {lookOf(Length, Plottables::tr("shift")), lookOf(Angle, Plottables::tr("heading error"))};
    case SignalType::Indicator:
        return {{Plottables::tr("indicator")}};
    case SignalType::Pedals:
        return {{Plottables::tr("accelerator"), "%", 100},
                {Plottables::tr("brake"), "%", 100},
                {Plottables::tr("gear")}};
    case SignalType::Steering:
        return {lookOf(Angle, Plottables::tr("steering wheel"))};
    case SignalType::Drive:
        return {lookOf(RateOfSpeed, Plottables::tr("acceleration")),
                {Plottables::tr("curvature"), Plottables::tr("1/m")}};
    case SignalType::Manoeuvre:
        return {{Plottables::tr("running")}};
    case SignalType::Scan:
        return {{Plottables::tr("returns")}, lookOf(Length, Plottables::tr("distance ahead"))};
    case SignalType::Twist:
        return {lookOf(Velocity, Plottables::tr("speed")),
                {Plottables::tr("turn rate"), Plottables::tr("°/s"), 180 / pi}};
    default:
        return {};
    }
}

const AgentSpec *specOf(const History &history, const std::string &agent)
{
    const CastMember *member = history.castOf(agentNamed(history, agent));
    return member ? member->spec.get() : nullptr;
}

/// The values of each of the agent's outputs. Only a run can tell, since those of a prioritizer take their
/// type from what they pass on. The search ends once it has found `enough`.
std::map<std::size_t, std::vector<Look>> outputValuesOf(const History &history, const std::string &name,
                                                        std::optional<std::size_t> enough = {})
{
    const AgentId agent = agentNamed(history, name);
    std::map<std::size_t, std::vector<Look>> values;
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks()) {
        for (const Cycle &cycle : chunk->agents.cycles) {
            for (std::size_t output = 0; cycle.agent == agent && output < cycle.readings.size(); ++output) {
                if (cycle.readings[output].type != 0 && !values.contains(output))
                    values[output] = valuesOf(static_cast<SignalType>(cycle.readings[output].type));
            }
        }
        if (enough && values.contains(*enough))
            break;
    }
    return values;
}

Look lookOf(const Measurand &what, const History &history)
{
    using enum Measured;
    if (what.kind == Kind::Output) {
        const AgentSpec *spec = specOf(history, what.agent);
        const std::vector<Look> values = outputValuesOf(history, what.agent, what.output)[what.output];
        Look look = what.value < values.size() ? values[what.value] : Look();
        if (spec && what.output < spec->outputs.size())
            look.name =
                AgentWords::library(spec->parts[spec->outputs[what.output].part].library) + ", " + look.name;
        return look;
    }
    const std::array<Look, 12> all{lookOf(Velocity, Plottables::tr("Speed")),
                                   lookOf(RateOfSpeed, Plottables::tr("Acceleration")),
                                   lookOf(Angle, Plottables::tr("Heading")),
                                   lookOf(Length, Plottables::tr("Offset in the lane")),
                                   Look{Plottables::tr("Accelerator"), "%", 100},
                                   Look{Plottables::tr("Brake"), "%", 100},
                                   lookOf(Angle, Plottables::tr("Steering wheel")),
                                   Look{Plottables::tr("Gear")},
                                   Look(),
                                   lookOf(Length, Plottables::tr("Gap")),
                                   lookOf(Duration, Plottables::tr("Headway")),
                                   lookOf(Duration, Plottables::tr("TTC"))};
    return all.at(static_cast<std::size_t>(what.kind));
}

/// Fills in the curve's title and threshold.
Look lookOfCondition(const Measurand &what, const History &history, TimeCurve &curve)
{
    const std::vector<Condition> &conditions = history.scenario().conditions;
    const auto found = std::ranges::find(conditions, what.condition,
                                         [](const Condition &own) { return own.origin.element; });
    const std::optional<Criterion> criterion =
        found == conditions.end() ? std::nullopt : criterionOf(found->test);
    Look look = lookOf(criterion ? criterion->measured : Measured::None, {});
    curve.title = toQt(what.agent);
    if (criterion)
        curve.threshold = criterion->threshold.value * look.factor;
    if (criterion
        && (std::holds_alternative<TimeHeadwayCondition>(found->test)
            || std::holds_alternative<TimeToCollisionCondition>(found->test)))
        curve.ceiling = std::max(4 * criterion->threshold.value, 10.0);
    return look;
}

std::vector<Measurement> measureAround(const History &run, const Measurand &what, Time focus)
{
    constexpr long mostPoints = 3000;
    const Time step = run.inputs().step;
    const Time interval = (run.end() / mostPoints / step + 1) * step;
    std::vector<Measurement> points = measureOver(run, what, {}, run.end(), interval);
    const Time from = std::max(focus - focus % Journey::interval - plotDetail, Time());
    if (interval <= Journey::interval || what.kind == Kind::Condition || from >= run.end())
        return points;
    const Time to = std::min(focus + plotDetail, run.end());
    std::erase_if(points, [&](const Measurement &point) { return point.time >= from && point.time <= to; });
    std::ranges::copy(measureOver(run, what, from, to, Journey::interval), std::back_inserter(points));
    std::ranges::sort(points, {}, &Measurement::time);
    return points;
}

} // namespace

std::vector<Plottable> plottablesOf(const History &history, const std::string &agent)
{
    std::vector<Plottable> all;
    const AgentSpec *spec = specOf(history, agent);
    for (int kind = 0; kind <= static_cast<int>(spec ? Kind::Gear : Kind::LaneOffset); ++kind) {
        const Measurand what{static_cast<Kind>(kind), agent};
        all.push_back({lookOf(what, history).name, what});
    }
    if (!spec)
        return all;
    std::map<std::size_t, std::vector<Look>> values = outputValuesOf(history, agent);
    for (const AgentSpec::Part &part : spec->parts) {
        Plottable group{
            part.sensor ? AgentWords::of(spec->sensors[*part.sensor])
                        : Plottables::tr("%1 (%2)").arg(AgentWords::library(part.library), toQt(part.id))};
        for (std::size_t output = part.outputs.first; output < part.outputs.second; ++output) {
            std::size_t value = 0;
            for (const Look &look : values[output])
                group.members.push_back(
                    {look.name,
                     Measurand{.kind = Kind::Output, .agent = agent, .output = output, .value = value++}});
        }
        if (!group.members.empty())
            all.push_back(std::move(group));
    }
    return all;
}

TimeCurve plotOf(const Measurand &what, const History &history, const History *reference,
                 std::optional<Time> focus)
{
    TimeCurve curve;
    const Look look =
        what.kind == Kind::Condition ? lookOfCondition(what, history, curve) : lookOf(what, history);
    if (what.kind != Kind::Condition)
        curve.title = what.other.empty()
                          ? Plottables::tr("%1 · %2").arg(look.name, toQt(what.agent))
                          : Plottables::tr("%1 · %2, %3").arg(look.name, toQt(what.agent), toQt(what.other));
    curve.unit = look.unit;
    curve.ceiling = what.kind == Kind::Headway ? 10.0 : curve.ceiling;
    const auto measured = [&](const History &run) {
        std::vector<Measurement> points = focus ? measureAround(run, what, *focus)
                                                : measureOver(run, what, {}, run.end(), Journey::interval);
        for (Measurement &point : points)
            point.value *= look.factor;
        return points;
    };
    curve.own = measured(history);
    if (reference)
        curve.reference = measured(*reference);
    return curve;
}

std::string csvOf(const std::vector<TimeCurve> &curves, const QString &referenceName)
{
    std::string text = "time (s)";
    std::map<Time, std::vector<double>> rows;
    std::size_t columns = 0;
    const auto addColumn = [&](const QString &title, const QString &unit,
                               const std::vector<Measurement> &points) {
        text += ',' + csvCell((unit.isEmpty() ? title : title + " (" + unit + ')').toStdString());
        for (const Measurement &point : points) {
            rows[point.time].resize(columns + 1, infinity);
            rows[point.time].back() = point.value;
        }
        ++columns;
    };
    for (const TimeCurve &curve : curves) {
        addColumn(curve.title, curve.unit, curve.own);
        if (!curve.reference.empty())
            addColumn(Plottables::tr("%1 in %2").arg(curve.title, referenceName), curve.unit,
                      curve.reference);
    }
    text += '\n';
    for (auto &[time, values] : rows) {
        values.resize(columns, infinity);
        text += formatRounded(toSeconds(time), 6);
        for (const double value : values)
            text += ',' + (std::isfinite(value) ? formatRounded(value, 4) : std::string());
        text += '\n';
    }
    return text;
}

} // namespace twinlane
