#include "editor/panels/TrafficRows.h"

#include "viewer/Subject.h"
#include "viewer/look/Icons.h"
#include "viewer/look/RunWords.h"
#include "viewer/look/Theme.h"
#include "viewer/look/TrafficWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

struct TrafficRows {
    Q_DECLARE_TR_FUNCTIONS(TrafficRows)
};

} // namespace

OutlineRow trafficRowsOf(const Project &project)
{
    const TrafficSettings &traffic = project.traffic;
    const QColor muted = Theme::current().muted;
    const auto roadOf = [&](const LanePlace &place) { return toQt(project.network->road(place.road).id); };

    OutlineRow mix{TrafficRows::tr("Mix %1").arg(traffic.archetypes.size()), subjectRef(Subject::Mix),
                   icon("mix", muted)};
    for (const Archetype &archetype : traffic.archetypes)
        mix.children.push_back({toQt(archetype.name), subjectRef(Subject::Archetype, mix.children.size()),
                                icon(archetype.kind, muted)});
    std::vector<OutlineRow> rows{{TrafficRows::tr("Vehicles %1").arg(traffic.vehicles),
                                  subjectRef(Subject::Traffic, "vehicles"), icon("car", muted)},
                                 {TrafficRows::tr("Pedestrians %1").arg(traffic.pedestrians),
                                  subjectRef(Subject::Traffic, "pedestrians"), icon("pedestrian", muted)},
                                 std::move(mix)};
    for (const Focus &focus : traffic.foci)
        rows.push_back({TrafficRows::tr("Focus on %1").arg(toQt((*project.scenario)[focus.entity].name)),
                        focus.origin.element, icon("focus", muted)});
    for (const Flow &flow : traffic.flows)
        rows.push_back({TrafficRows::tr("Flow from %1 to %2").arg(roadOf(flow.from), roadOf(flow.to)),
                        flow.origin.element, icon("flow", muted)});
    for (const Blockage &blockage : traffic.blockages)
        rows.push_back({TrafficRows::tr("%1 on %2 at %3")
                            .arg(TrafficWords::of(blockage), roadOf(blockage.place),
                                 Words::time(timeOf(blockage.period.from), 1)),
                        blockage.origin.element, icon("block", muted)});
    for (const UserSignalPlan &own : traffic.signalPlans)
        rows.push_back({(own.plan.phases.empty() ? TrafficRows::tr("No signals at %1")
                                                 : TrafficRows::tr("Signal plan at %1"))
                            .arg(toQt(own.plan.junction)),
                        subjectRef(Subject::Signals, own.plan.junction), icon("signal", muted)});
    if (!traffic.heat.empty())
        rows.push_back({TrafficRows::tr("Heat map"), subjectRef(Subject::Heat), icon("heat", muted)});
    return {TrafficRows::tr("Traffic"), subjectRef(Subject::Traffic), {}, std::move(rows)};
}

std::vector<OutlineRow> interventionRowsOf(const Project &project)
{
    const QColor muted = Theme::current().muted;
    const auto dated = [](Time time, const QString &text) {
        return TrafficRows::tr("%1: %2", "a time and what happens").arg(Words::time(time, 1), text);
    };
    std::vector<OutlineRow> headings{{TrafficRows::tr("Interventions")}, {TrafficRows::tr("Bookmarks")}};
    for (const UserAct &act : actsOf(project.interventions, project.traffic))
        headings[0].children.push_back({dated(act.begin, act.text), act.element, icon("branch", muted)});
    for (const Bookmark &bookmark : project.bookmarks)
        headings[1].children.push_back(
            {dated(bookmark.time, toQt(bookmark.name)), bookmark.origin.element, icon("bookmark", muted)});
    std::erase_if(headings, [](const OutlineRow &heading) { return heading.children.empty(); });
    return headings;
}

} // namespace twinlane
