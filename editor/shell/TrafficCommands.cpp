#include "editor/shell/TrafficCommands.h"

#include "core/authoring/Traffic.h"
#include "editor/session/TrafficSelection.h"
#include "viewer/Subject.h"

#include <QCoreApplication>

namespace twinlane {

namespace {

struct TrafficCommands {
    Q_DECLARE_TR_FUNCTIONS(TrafficCommands)
};

/// The latest of the selection, or a reference to nothing.
ElementRef currentOf(Session &session)
{
    const std::vector<ElementRef> &selection = session.selection().elements();
    return selection.empty() ? ElementRef() : selection.back();
}

void addArchetype(Session &session)
{
    const ElementRef current = currentOf(session);
    const std::size_t model = subjectOf(current) == Subject::Archetype ? indexOf(current) : 0;
    if (session.tryTrafficEdit(TrafficCommands::tr("Add an archetype"), [model](const Project &project) {
            return authoring::copyArchetype(project, model);
        }))
        session.selection().set(
            {subjectRef(Subject::Archetype, session.project().traffic.archetypes.size() - 1)});
}

/// On the selected entity, or else the first that has none.
void addFocus(Session &session)
{
    std::vector<AgentId> candidates = session.selectedEntities();
    for (std::size_t i = 0; i < session.project().scenario->entities.size(); ++i)
        candidates.emplace_back(i);
    const auto entity = std::ranges::find_if(candidates, [&](AgentId candidate) {
        return std::ranges::count(session.project().traffic.foci, candidate, &Focus::entity) == 0;
    });
    if (entity == candidates.end())
        emit session.refused(TrafficCommands::tr("A focus needs a scenario entity that is not one already."));
    else if (session.tryTrafficEdit(TrafficCommands::tr("Add a focus"), [&](const Project &project) {
                 return authoring::addFocus(project, *entity);
             }))
        session.selectNewest("Focus");
}

void clearHeat(Session &session)
{
    session.tryTrafficEdit(TrafficCommands::tr("Clear the heat map"), [](const Project &project) {
        const TrafficParts parts = trafficPartsOf(project, {subjectRef(Subject::Heat)});
        return parts.isEmpty() ? authoring::Change() : authoring::removeFromTraffic(project, parts.elements);
    });
}

void editSignals(Session &session, const QString &name,
                 authoring::Change (*edit)(const Project &, const JunctionSignals &))
{
    if (const std::optional<JunctionSignals> junction =
            signalsOf(session.project(), session.playback().history(), currentOf(session)))
        session.tryTrafficEdit(name, [&](const Project &project) { return edit(project, *junction); });
    else
        emit session.refused(
            TrafficCommands::tr("Add traffic, and select a junction where its streams cross."));
}

authoring::Change switchOn(const Project &project, const JunctionSignals &junction)
{
    return junction.plan.phases.empty() ? authoring::setSignalPlan(project, junction.site->inferredPlan)
                                        : authoring::Change();
}

authoring::Change switchOff(const Project &project, const JunctionSignals &junction)
{
    return authoring::setSignalPlan(project, {junction.plan.junction});
}

authoring::Change backToInferred(const Project &project, const JunctionSignals &junction)
{
    return authoring::removeFromTraffic(project, {junction.written});
}

void selectSegment(Session &session)
{
    const ElementRef current = currentOf(session);
    if (subjectOf(current) != Subject::Lane)
        return;
    if (const std::optional<ElementRef> segment =
            segmentOf(session.project(), session.playback().history(), CorridorId(indexOf(current))))
        session.selection().set({*segment});
}

} // namespace

void addTrafficCommands(Commands &commands, Session &session)
{
    commands.add("traffic.addArchetype", TrafficCommands::tr("Add an &Archetype"), {},
                 [&session] { addArchetype(session); });
    commands.add(
        "traffic.focus", TrafficCommands::tr("Add a F&ocus"), {}, [&session] { addFocus(session); }, "focus");
    commands.add("traffic.clearHeat", TrafficCommands::tr("&Clear the Heat Map"), {},
                 [&session] { clearHeat(session); });
    commands.add("signals.on", TrafficCommands::tr("Switch Signals On"), {},
                 [&session] { editSignals(session, TrafficCommands::tr("Switch signals on"), switchOn); });
    commands.add("signals.off", TrafficCommands::tr("Switch Signals Off"), {},
                 [&session] { editSignals(session, TrafficCommands::tr("Switch signals off"), switchOff); });
    commands.add("signals.reset", TrafficCommands::tr("Back to Inferred"), {}, [&session] {
        editSignals(session, TrafficCommands::tr("Remove a signal plan"), backToInferred);
    });
    commands
        .add("select.segment", TrafficCommands::tr("Road or Junction"), {},
             [&session] { selectSegment(session); })
        .setToolTip(TrafficCommands::tr("Select the road or junction that the lane is part of"));
}

} // namespace twinlane
