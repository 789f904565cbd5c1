#include "viewer/look/RunWords.h"

#include "core/base/Overloaded.h"
#include "core/history/Picking.h"
#include "viewer/Subject.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

namespace twinlane {

QString RunWords::of(const History &history, const Incident &incident)
{
    const QString other = toQt(nameAt(history, incident.second, incident.time));
    if (incident.kind == Incident::Kind::Collision)
        return tr("Collides with %1 at %2").arg(other, measureOf(incident));
    return incident.isNearMiss() ? tr("Near miss with %1: %2").arg(other, measureOf(incident))
                                 : tr("Brakes hard, at %1").arg(measureOf(incident));
}

QString RunWords::measureOf(const Incident &incident)
{
    if (incident.kind == Incident::Kind::Collision)
        return Words::speed(incident.value);
    if (incident.kind == Incident::Kind::CloseCall)
        return tr("TTC %1 s").arg(Words::fixed(incident.value, 2));
    return (incident.isNearMiss() ? tr("post-encroachment time %1 s") : tr("%1 m/s²"))
        .arg(Words::fixed(incident.value, 1));
}

QIcon RunWords::iconOf(const Incident &incident)
{
    return icon(incident.kind == Incident::Kind::Collision ? "collision"
                : incident.isNearMiss()                    ? "near-miss"
                                                           : "brake",
                colorOf(incident));
}

QColor RunWords::colorOf(const Incident &incident)
{
    const Theme theme = Theme::current();
    return incident.kind == Incident::Kind::Collision ? theme.error
           : incident.isNearMiss()                    ? theme.warning
                                                      : theme.muted;
}

std::vector<ElementRef> RunWords::agentsOf(const History &history, const Incident &incident)
{
    std::vector<ElementRef> agents;
    for (const AgentId agent : {incident.first, incident.second}) {
        if (const std::string name = nameAt(history, agent, incident.time); !name.empty())
            agents.push_back(agentRef(history.scenario(), name));
    }
    return agents;
}

std::vector<UserAct> actsOf(const std::vector<Intervention> &interventions, const TrafficSettings &traffic)
{
    std::vector<UserAct> acts;
    std::map<std::string, std::size_t> known;
    for (const Intervention &own : interventions) {
        const QString agent = toQt(own.agent);
        const auto [entry, isNew] = known.try_emplace(own.origin.element.path, acts.size());
        if (isNew) {
            const QString text = std::visit(
                Overloaded{[&](const SpeedOrder &order) {
                               return RunWords::tr("Set %1 to %2")
                                   .arg(agent, Words::speed(order.speed.value_or(0.0)));
                           },
                           [&](const Entrance &entrance) {
                               return RunWords::tr("%1 %2 comes in").arg(Words::of(entrance.kind), agent);
                           },
                           [&](const Exit &) { return RunWords::tr("Remove %1").arg(agent); },
                           [&](const WheelOrder &) { return RunWords::tr("Drive %1").arg(agent); }},
                own.deed);
            acts.push_back({own.time, {}, own.agent, text, own.origin.element});
        }
        if (own.deed == Intervention::Deed(Exit()) || own.deed == Intervention::Deed(SpeedOrder())
            || own.deed == Intervention::Deed(WheelOrder()))
            acts[entry->second].end = own.time;
    }
    for (const SignalHold &hold : traffic.signalHolds)
        acts.push_back({timeOf(hold.period.from),
                        timeOf(hold.period.until),
                        {},
                        hold.phase == 0 ? RunWords::tr("All red at junction %1").arg(toQt(hold.junction))
                                        : RunWords::tr("Hold phase %1 at junction %2")
                                              .arg(QString::number(hold.phase), toQt(hold.junction)),
                        hold.origin.element});
    std::ranges::stable_sort(acts, {}, &UserAct::begin);
    return acts;
}

} // namespace twinlane
