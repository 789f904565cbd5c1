#include "editor/time/Interventions.h"

#include "core/authoring/Interventions.h"
#include "core/history/Picking.h"
#include "editor/inspector/Units.h"
#include "editor/session/Questions.h"
#include "editor/session/TrafficSelection.h"
#include "viewer/look/Words.h"

#include <QCoreApplication>
#include <QMenu>

namespace twinlane {

namespace {

constexpr Tick usualHold = toTicks(60);

struct Interventions {
    Q_DECLARE_TR_FUNCTIONS(Interventions)
};

QString greensOf(const Phase &phase)
{
    QStringList roads;
    for (const SignalGroupName &group : phase.groups) {
        if (group.movement != Movement::Walk)
            roads.append(toQt(group.road));
    }
    roads.removeDuplicates();
    return roads.isEmpty() ? Interventions::tr("for no vehicles")
                           : Interventions::tr("from road %1").arg(roads.join(", "));
}

} // namespace

Time settleOnIntervention(Session &session)
{
    Playback &playback = session.playback();
    const Time grain = playback.history().traffic() ? tickLength : session.project().settings.step;
    const Time begin = (playback.time() + grain - Time(1)) / grain * grain;
    if (!playback.isPlaying())
        playback.seek(begin);
    return begin;
}

void selectNewestIntervention(Session &session)
{
    const Project &project = session.project();
    if (const std::vector<xml::Element> all =
            project.documents.root(project.mainFile).child("Interventions").children();
        !all.empty())
        session.selection().set({authoring::refTo(all.back())});
}

std::optional<std::string> agentToActOn(Session &session)
{
    const std::vector<std::string> agents = session.selectedAgents();
    if (agents.size() == 1
        && sampleNamed(session.playback().history(), agents.front(), session.playback().time()).id)
        return agents.front();
    emit session.refused(Interventions::tr("Select one agent that is in the scene at the playhead."));
    return std::nullopt;
}

void askForSpeed(Session &session)
{
    const std::optional<std::string> agent = agentToActOn(session);
    if (!agent)
        return;
    session.playback().setPlaying(false);
    const Time begin = settleOnIntervention(session);
    const double now = sampleNamed(session.playback().history(), *agent, begin).speed;
    const auto take = [&](const QString &text) {
        const std::optional<double> speed = parseQuantity(text, xml::Quantity::Speed);
        if (!speed || *speed < 0.0 || *speed > 70.0)
            throw Refusal(
                Message("intervention.speed", "give a speed from 0 to 250 km/h, such as 30 or 8 m/s"), {});
        session.editTraffic(Interventions::tr("Set a speed in mid-run"), [&](const Project &project) {
            return authoring::orderSpeed(project, *agent, begin, *speed, {});
        });
    };
    askUntilTaken(Interventions::tr("Set a speed"), Words::number(now * 3.6, 0), take,
                  Interventions::tr("Speed of %1 from %2 on, in km/h").arg(toQt(*agent), Words::time(begin)));
}

void removeSelectedAgent(Session &session)
{
    const std::optional<std::string> agent = agentToActOn(session);
    if (!agent)
        return;
    const Time begin = settleOnIntervention(session);
    if (session.tryTrafficEdit(Interventions::tr("Remove an agent in mid-run"), [&](const Project &project) {
            return authoring::removeAgent(project, *agent, begin);
        }))
        selectNewestIntervention(session);
}

void askForPhaseToHold(Session &session, QWidget &window)
{
    const std::vector<ElementRef> &selection = session.selection().elements();
    const std::optional<JunctionSignals> junction =
        selection.empty() ? std::nullopt
                          : signalsOf(session.project(), session.playback().history(), selection.back());
    if (!junction || junction->plan.phases.empty()) {
        emit session.refused(Interventions::tr("Click a signal first. Signals work once there is traffic."));
        return;
    }
    QMenu menu(&window);
    const auto offer = [&](std::size_t phase, QString text) {
        menu.addAction(text.replace('&', "&&"), &menu, [&session, phase, id = junction->plan.junction] {
            const Tick begin = tickAt(settleOnIntervention(session));
            if (session.tryTrafficEdit(Interventions::tr("Hold a signal"), [&](const Project &project) {
                    return authoring::holdSignal(project, {id, phase, {begin, begin + usualHold}});
                }))
                selectNewestIntervention(session);
        });
    };
    for (std::size_t i = 0; i < junction->plan.phases.size(); ++i)
        offer(i + 1, Interventions::tr("Phase %1: green %2")
                         .arg(QString::number(i + 1), greensOf(junction->plan.phases[i])));
    offer(0, Interventions::tr("All red"));
    menu.exec(QCursor::pos());
}

void askForBookmark(Session &session)
{
    const Time step = session.project().settings.step;
    const Time time = session.playback().time() / step * step;
    askUntilTaken(Interventions::tr("Bookmark at %1").arg(Words::time(time)),
                  Interventions::tr("Bookmark %1").arg(session.project().bookmarks.size() + 1),
                  [&](const QString &name) {
                      session.editTraffic(Interventions::tr("Add a bookmark"), [&](const Project &project) {
                          return authoring::addBookmark(project, time, name.toStdString());
                      });
                  });
}

} // namespace twinlane
