#include "editor/panels/Plots.h"

#include "core/authoring/Traffic.h"
#include "editor/session/Highlights.h"
#include "editor/session/TrafficSelection.h"

namespace twinlane {

Plots::Plots(Session &session, FileFlow &files, QWidget *parent)
    : QStackedWidget(parent),
      m_session(session),
      m_hint(new Label({}, "muted")),
      m_timeSpace(new TimeSpaceDiagram(session.playback())),
      m_phases(new PhaseDiagram(session.playback())),
      m_road(new RoadPlots(session)),
      m_curves(new CurvePanel(session, files))
{
    m_hint->setAlignment(Qt::AlignCenter);
    addWidget(m_hint);
    addWidget(m_timeSpace);
    addWidget(m_phases);
    addWidget(m_road);
    addWidget(m_curves);
    connect(m_curves, &CurvePanel::pinsChanged, this, [this] {
        refresh();
        emit diagramChanged();
    });
    connect(&session, &Session::workspaceChanged, this, &Plots::refresh);
    connect(&session, &Session::projectChanged, this, &Plots::refresh);
    connect(&session, &Session::streetsChanged, this, &Plots::refresh);
    connect(&session.selection(), &Selection::changed, this, &Plots::refresh);
    connect(m_phases, &PhaseDiagram::edited, this, &Plots::write);
    connect(this, &QStackedWidget::currentChanged, this, &Plots::diagramChanged);
}

int Plots::wantedHeight() const
{
    if (currentWidget() == m_phases)
        return std::min(m_phases->sizeHint().height(), 340);
    if (currentWidget() == m_curves)
        return m_curves->wantedHeight();
    return currentWidget() == m_timeSpace ? 240 : 0;
}

void Plots::zoom(double factor)
{
    if (currentWidget() == m_curves)
        m_curves->chart().zoom(factor);
    else
        m_timeSpace->zoom(factor);
}

void Plots::refresh()
{
    const Project &project = m_session.project();
    const History &history = m_session.playback().history();
    const std::vector<ElementRef> &selection = m_session.selection().elements();
    Highlight selected = highlightOf(project, selection);
    const Streets *streets = surveyedStreets(project, history);
    for (const Blockage &blockage : project.traffic.blockages) {
        if (!streets || !selected.has(blockage.origin))
            continue;
        if (const CorridorId lane = streets->find(*project.network, blockage.place).corridor)
            selected.lanes.push_back(lane);
    }
    const std::optional<JunctionSignals> junction =
        selection.empty() ? std::nullopt : signalsOf(project, history, selection.back());
    if (junction && !junction->plan.phases.empty()) {
        std::vector<SignalGroupName> groups;
        for (const SignalGroupId group : junction->site->groups)
            groups.push_back((*streets)[group].name);
        m_phases->setPlan(junction->plan, std::move(groups));
        setCurrentWidget(m_phases);
    } else if (junction) {
        showHint(tr("No signals are at work at this junction. The inspector can switch them on."));
    } else if (!selected.lanes.empty()) {
        m_timeSpace->setLane(selected.lanes.back(), selected.agents);
        setCurrentWidget(m_timeSpace);
    } else if (m_road->refresh()) {
        setCurrentWidget(m_road);
    } else if (m_curves->refresh()) {
        setCurrentWidget(m_curves);
    } else if (m_session.workspace() == Workspace::Roads) {
        showHint(tr("Select a road for its cross-section, elevation and banking."));
    } else if (project.traffic.isOn()) {
        showHint(tr("Select one or two agents or an event for their curves, a lane for its time-space "
                    "diagram, or a signal for its phases."));
    } else {
        showHint(tr("Select one or two entities for their curves, or an event for its conditions."));
    }
}

void Plots::showHint(const QString &text)
{
    m_hint->setText(text);
    setCurrentWidget(m_hint);
}

void Plots::write(const QString &name, const SignalPlan &plan)
{
    m_session.tryTrafficEdit(
        name, [&plan](const Project &project) { return authoring::setSignalPlan(project, plan); });
    refresh();
}

} // namespace twinlane
