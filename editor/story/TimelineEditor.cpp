#include "editor/story/TimelineEditor.h"

#include "core/authoring/Events.h"
#include "core/authoring/Interventions.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "editor/story/ActionMenu.h"
#include "editor/story/Firings.h"
#include "editor/story/Sentences.h"

namespace twinlane {

namespace {

using xml::Element;

/// Blockages, flows and interventions have a begin and a duration of their own.
bool isOfTraffic(const Element &element)
{
    return element.name() == "Blockage" || element.name() == "Flow"
           || authoring::isInterventionOrBookmark(element);
}

/// Its event's, or its act's if the event starts with that.
Element triggerOf(Element action)
{
    while (action && !action.child("StartTrigger"))
        action = action.parent();
    return action.child("StartTrigger");
}

/// An event that was ready all along has its act's condition for its cause.
void addCauses(Bar &bar, const History &history, const Element &action)
{
    bar.causes = causesOf(history, triggerOf(action), bar.begin);
    const Element actTrigger = triggerOf(action.parent().parent());
    if (!bar.causes.empty() || !actTrigger)
        return;
    for (const Time fired : firingsOf(history, authoring::refTo(actTrigger.parent()), "StartTrigger")) {
        if (fired <= bar.begin && bar.begin - fired <= history.inputs().step
            && fired > history.inputs().step) {
            bar.trigger = sentenceOf(actTrigger);
            bar.causes = causesOf(history, actTrigger, fired);
        }
    }
}

authoring::Change changeFor(const Project &project, const Bar &before, const Bar &after)
{
    const Element element = authoring::find(project, before.element);
    const bool wasMoved = after.begin != before.begin;
    if (!element)
        return {};
    if (isOfTraffic(element)) {
        const double seconds =
            std::round(toSeconds(wasMoved ? after.begin : after.end - after.begin) * 2) / 2; // Whole ticks.
        return authoring::setText(element, wasMoved ? "begin" : "duration",
                                  formatNumber(std::max(seconds, wasMoved ? 0.0 : 0.5)));
    }
    return wasMoved ? authoring::retimeEvent(project, element, before.begin, after.begin)
                    : authoring::stretch(element, before.end - before.begin, after.end - after.begin);
}

} // namespace

TimelineEditor::TimelineEditor(Session &session, Commands &commands, Timeline &timeline)
    : QObject(&timeline), m_session(session), m_commands(commands), m_timeline(timeline)
{
    timeline.setAnnotator([this](std::vector<Track> &tracks) { annotate(tracks); });
    connect(&timeline, &Timeline::dragged, this, &TimelineEditor::write);
    connect(&timeline, &Timeline::menuRequested, this, &TimelineEditor::showMenu);
    commands.add("story.addAction", tr("Add an A&ction…"), {Qt::Key_A}, [this] { showMenuAtPlayhead(); });
}

void TimelineEditor::annotate(std::vector<Track> &tracks) const
{
    constexpr std::size_t most = 300; // An event may fire at every step.
    const Project &project = m_session.project();
    std::size_t count = 0;
    for (Track &track : tracks) {
        if (!project.scenarioFile.empty() && track.element.file == project.scenarioFile)
            track.hint = track.agent ? tr("Right-click to add an action")
                                     : tr("Right-click to add weather, signals, traffic and more");
        for (Bar &bar : track.bars) {
            const Element element = bar.element.file.empty() || ++count > most
                                        ? Element()
                                        : authoring::find(project, bar.element);
            if (isOfTraffic(element)) {
                bar.isMovable = true;
                bar.isStretchable = bar.end > bar.begin;
            }
            if (element.name() != "Action" && element.name() != "PrivateAction")
                continue;
            // A catalog's maneuver is shared with other scenarios.
            const bool isOwn = element.file() == project.scenarioFile && !bar.isUnfired;
            bar.isMovable = isOwn && element.name() == "Action";
            bar.isStretchable = isOwn && bar.end > bar.begin && authoring::hasDuration(element);
            bar.trigger = sentenceOf(triggerOf(element));
            if (!bar.isUnfired)
                addCauses(bar, m_session.playback().history(), element);
        }
    }
}

void TimelineEditor::write(const Bar &before, const Bar &after)
{
    m_session.selection().set({before.element});
    m_session.tryEdit(after.begin != before.begin ? tr("Change a start") : tr("Change a duration"),
                      [&](const Project &project) { return changeFor(project, before, after); });
}

void TimelineEditor::showMenu(const ElementRef &track, const ElementRef &bar, Time time, QPoint onScreen)
{
    const Project &project = m_session.project();
    const std::vector<Entity> &entities = project.scenario->entities;
    const auto entity =
        std::ranges::find(entities, track, [](const Entity &own) { return own.origin.element; });
    QMenu menu(&m_timeline);
    if (!project.scenarioFile.empty() && (track == ElementRef() || track.file == project.scenarioFile))
        fillActionMenu(menu, m_session,
                       entity == entities.end() ? AgentId() : project.scenario->findEntity(entity->name),
                       time);
    if (!bar.file.empty()) {
        m_session.selection().set({bar});
        m_commands.fill(menu, {"", "edit.delete"});
    }
    if (!menu.isEmpty())
        menu.exec(onScreen);
}

/// For the track of the selected entity or action, and otherwise for the scenario's.
void TimelineEditor::showMenuAtPlayhead()
{
    const Selection &selection = m_session.selection();
    const auto track = std::ranges::find_if(m_timeline.tracks(), [&](const Track &own) {
        return selection.contains(own.element) || std::ranges::any_of(own.bars, [&](const Bar &bar) {
                   return selection.contains(bar.element);
               });
    });
    const Time now = m_session.playback().time();
    const bool hasTrack = track != m_timeline.tracks().end();
    const QPoint at(qRound(m_timeline.axis().xOf(now)),
                    hasTrack ? m_timeline.topOf(*track) + TrackPainter::rowHeight : 0);
    showMenu(ElementRef(hasTrack ? track->element : ElementRef()), {}, now,
             m_timeline.viewport()->mapToGlobal(at));
}

} // namespace twinlane
