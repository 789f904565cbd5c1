#include "editor/time/TimeTools.h"

#include "core/history/Picking.h"
#include "editor/panels/Happenings.h"
#include "editor/session/Questions.h"
#include "editor/time/Filming.h"
#include "editor/time/Interventions.h"
#include "editor/time/Keeping.h"
#include "viewer/look/RunWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

TimeTools::TimeTools(Session &session, Commands &commands, FileFlow &files, Viewport &viewport,
                     ToolBox &tools)
    : m_session(session),
      m_commands(commands),
      m_files(files),
      m_viewport(viewport),
      m_analyst(session.playback()),
      m_shelf(session),
      m_driving(session, viewport)
{
    addBranchCommands(tools);
    addCompareCommands();
    addFindCommands();
    addKeepCommands();
    markRecordings();
}

void TimeTools::markRecordings()
{
    auto *badge = new Label({}, "card", &m_viewport);
    badge->setToolTip(tr("An edit makes it an unsaved project, which is simulated afresh."));
    badge->move(12, 48); // Below the chips.
    badge->lower();
    const auto refresh = [this, badge] {
        const Path file = m_session.recording();
        badge->setVisible(!file.empty());
        if (file.empty())
            return;
        badge->setText(
            tr("Recording: %1")
                .arg(badge->fontMetrics().elidedText(toQt(file.filename().string()), Qt::ElideMiddle, 260)));
        badge->adjustSize();
    };
    connect(&m_session, &Session::projectChanged, badge, refresh);
    connect(&m_session.playback(), &Playback::historyChanged, badge, refresh);
    refresh();
}

std::vector<AgentKind> TimeTools::entrants()
{
    using enum AgentKind;
    return {Car, Van, Truck, Bus, Bicycle, Pedestrian};
}

QStringList TimeTools::entranceCommands()
{
    QStringList names;
    for (const AgentKind kind : entrants())
        names.append("intervene.add." + toQt(nameOf(kind)));
    return names;
}

void TimeTools::addBranchCommands(ToolBox &tools)
{
    m_commands.add("intervene.speed", tr("Set a &Speed from the Playhead On…"), {},
                   [this] { askForSpeed(m_session); });
    m_commands.add("intervene.remove", tr("&Remove from the Playhead On"), {},
                   [this] { removeSelectedAgent(m_session); });
    m_commands.add(
        "intervene.wheel", tr("Take the &Wheel"), {Qt::Key_W},
        [this] {
            const std::optional<std::string> agent = agentToActOn(m_session);
            const History &history = m_session.playback().history();
            if (agent
                && !isVehicle(history.bodyOf(sampleNamed(history, *agent, m_session.playback().time())).kind))
                emit m_session.refused(tr("Only a vehicle has a wheel to take."));
            else if (agent)
                m_driving.start(*agent, settleOnIntervention(m_session));
        },
        "wheel");
    m_commands.add("intervene.signal", tr("&Hold a Phase from the Playhead On…"), {},
                   [this] { askForPhaseToHold(m_session, m_viewport); });
    QStringList names = entranceCommands();
    for (const AgentKind kind : entrants())
        m_commands.add(names.takeFirst(), tr("%1 from the Playhead On").arg(Words::of(kind)), {},
                       [&tools, kind] { tools.bringIn(kind); });
}

void TimeTools::addCompareCommands()
{
    m_commands.add("runs.keep", tr("&Keep This Run…"), {}, [this] {
        if (m_session.playback().isStale() || m_session.run().history.chunks().empty()) {
            emit m_session.refused(tr("There is no run to keep yet."));
            return;
        }
        askUntilTaken(tr("Keep this run"), m_shelf.freeName(tr("Run %1").arg(m_shelf.names().size() + 1)),
                      [this](const QString &name) {
                          m_shelf.keep(name, m_session.run());
                          if (m_shelf.compared().isEmpty())
                              m_shelf.compareWith(name);
                      });
    });
    const auto withCompared = [this](const std::function<void(const QString &)> &act) {
        return [this, act] {
            if (m_shelf.compared().isEmpty())
                emit m_session.refused(tr("Choose a run to compare with first."));
            else
                act(QString(m_shelf.compared()));
        };
    };
    m_commands.add("runs.rename", tr("Rename the Other Run…"), {}, withCompared([this](const QString &old) {
                       askUntilTaken(tr("Rename the run"), old,
                                     [&](const QString &name) { m_shelf.rename(old, name); });
                   }));
    m_commands.add("runs.forget", tr("Forget the Other Run"), {},
                   withCompared([this](const QString &name) { m_shelf.forget(name); }));
    m_commands.add("runs.compareUntouched", tr("Compare with No Interventions"), {}, [this] {
        Project untouched = m_session.project();
        untouched.interventions.clear();
        untouched.traffic.blockages.clear();
        const History &shown = m_session.playback().history();
        RunInputs inputs = untouched.runInputs({});
        inputs.until = shown.outcome() ? shown.end() : shown.inputs().until;
        inputs.keepsSignals = true;
        const QString name = m_shelf.freeName(tr("Baseline"));
        m_shelf.keep(name, {History(inputs)});
        m_shelf.compareWith(name);
    });
    m_commands.add("runs.compareRecording", tr("Compare with a Recording…"), {},
                   [this] { askToCompareWithRecording(m_session, m_files, m_shelf, m_viewport); });
    QAction &ghosts = m_commands.add("runs.ghosts", tr("&Ghosts"), {}, [] {});
    ghosts.setCheckable(true);
    ghosts.setChecked(true);
    ghosts.setToolTip(tr("Show where the agents are in the other run"));
    connect(&ghosts, &QAction::toggled, &m_session.playback(), &Playback::setShowsGhosts);
}

void TimeTools::addFindCommands()
{
    Playback &playback = m_session.playback();
    m_commands.add(
        "find.worst", tr("Go to the Worst &Near Miss"), {}, [this] { goToWorstNearMiss(); }, "near-miss");
    m_commands.add(
        "find.bookmark", tr("Add a &Bookmark…"), {Qt::CTRL | Qt::Key_B},
        [this] { askForBookmark(m_session); }, "bookmark");
    m_commands.add("loop.from", tr("Loop from Here"), {Qt::Key_BracketLeft}, [&playback] {
        const Time end = playback.loop() && playback.loop()->second > playback.time()
                             ? playback.loop()->second
                             : playback.history().end();
        playback.setLoop(playback.time(), end);
    });
    m_commands.add("loop.to", tr("Loop up to Here"), {Qt::Key_BracketRight}, [&playback] {
        playback.setLoop(playback.loop() && playback.loop()->first < playback.time() ? playback.loop()->first
                                                                                     : Time(),
                         playback.time());
    });
    m_commands.add("loop.clear", tr("Clear the Loop"), {Qt::Key_Backslash},
                   [&playback] { playback.setLoop({}, {}); });
}

void TimeTools::addKeepCommands()
{
    m_commands.add("find.extract", tr("E&xtract as a Scenario…"), {},
                   [this] { askToExtract(m_session, m_files, m_viewport); });
    m_commands.add("file.saveRecording", tr("Save a Recor&ding…"), {},
                   [this] { askToSaveRecording(m_session, m_files, m_viewport); });
    m_commands.add("file.exportPicture", tr("Export a &Picture…"), {},
                   [this] { askToExportPicture(m_session, m_files, m_viewport); });
    m_commands.add("file.exportVideo", tr("Export a &Video…"), {},
                   [this] { askToExportVideo(m_session, m_files, m_viewport); });
}

void TimeTools::goToWorstNearMiss()
{
    Playback &playback = m_session.playback();
    const Findings &findings = playback.findings();
    const std::optional<Incident> worst = worstNearMissOrCollision(playback);
    if (worst) {
        const Incident &incident = *worst;
        playback.setPlaying(false);
        playback.seek(incident.time);
        m_session.selection().set(RunWords::agentsOf(playback.history(), incident));
        m_viewport.framePlace(incident.place);
    }
    if (!findings.isComplete)
        emit m_session.remarked(
            tr("The run has been searched only up to %1 so far.").arg(Words::time(findings.reach, 0)));
    else if (!worst)
        emit m_session.remarked(tr("This run has no near miss."));
    else if (!worst->isNearMiss())
        emit m_session.remarked(tr("This run has no near miss. This is its first collision."));
}

} // namespace twinlane
