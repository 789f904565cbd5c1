#include "editor/panels/SignalFlow.h"

#include "core/authoring/Systems.h"
#include "core/history/Picking.h"
#include "core/openpass/ReadCatalog.h"
#include "editor/profiles/ProfileForms.h"
#include "editor/profiles/ProfileSelection.h"
#include "viewer/look/Words.h"

#include <QContextMenuEvent>
#include <QVBoxLayout>

namespace twinlane {

SignalFlow::SignalFlow(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_caption(new Label({}, "muted")), m_view(new GraphView)
{
    m_caption->setContentsMargins(14, 2, 14, 2);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_caption);
    column->addWidget(m_view, 1);

    connect(&session, &Session::opened, this, [this] { m_agent.clear(); });
    connect(&session, &Session::projectChanged, this, &SignalFlow::refresh);
    connect(&session.selection(), &Selection::changed, this, [this] {
        noteSelectedAgent();
        refresh();
    });
    const auto follow = [this] {
        if (isVisible() && !selectedSystem())
            showAgent();
    };
    connect(&session.playback(), &Playback::timeChanged, this, follow);
    connect(&session.playback(), &Playback::historyChanged, this, follow);
    connect(m_view, &GraphView::picked, this, [this](const ElementRef &element) {
        if (authoring::find(m_session.project(), element))
            m_session.selection().set({element});
        else if (const xml::Element system = selectedSystem())
            m_session.selection().set({authoring::refTo(system)});
    });
    connect(m_view, &GraphView::connected, this, [this](const System::Port &from, const System::Port &to) {
        Problems reportedOnLoading;
        const System before = openpass::readSystem(selectedSystem(), reportedOnLoading);
        const auto old = std::ranges::find(before.wires, to, &System::Wire::to);
        if (m_session.tryEdit(tr("Connect %1 to %2").arg(toQt(from.component), toQt(to.component)),
                              [&](const Project &) { return authoring::connect(selectedSystem(), from, to); })
            && old != before.wires.end() && old->from != from)
            emit m_session.remarked(
                tr("An input takes one connection, so that from %1 is gone.").arg(toQt(old->from.component)));
    });
}

int SignalFlow::wantedHeight() const
{
    constexpr int most = 380; // The viewport still needs its room.
    return m_view->graph().nodes.empty()
               ? 0
               : std::min(m_caption->sizeHint().height() + m_view->wantedHeight(), most);
}

void SignalFlow::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void SignalFlow::contextMenuEvent(QContextMenuEvent *event)
{
    if (const xml::Element system = selectedSystem())
        showOffers({{tr("Add a Component"), {}, componentAdditionsTo(system)}}, m_session, *this,
                   event->globalPos());
}

xml::Element SignalFlow::selectedSystem() const
{
    const xml::Element element = soleElementOf(m_session);
    return element && m_session.project().profiles ? systemOf(m_session.project(), element) : xml::Element();
}

void SignalFlow::noteSelectedAgent()
{
    if (const std::vector<AgentId> entities = m_session.selectedEntities(); entities.size() == 1)
        m_agent = (*m_session.project().scenario)[entities.front()].name;
    else
        m_agent = m_session.selectedAmbientAgent().value_or(m_agent);
}

void SignalFlow::refresh()
{
    if (!isVisible())
        return;
    m_view->setSelection(m_session.selection().elements());
    const xml::Element system = selectedSystem();
    if (!system) {
        showAgent();
        return;
    }
    Problems reportedOnLoading;
    m_view->setGraph(graphOf(openpass::readSystem(system, reportedOnLoading)), true);
    m_caption->setText(
        tr("%1 · Drag from an output to an input to connect them. Right-click to add a component.")
            .arg(toQt(system.file().filename().string())));
}

void SignalFlow::showAgent()
{
    const Playback &playback = m_session.playback();
    const History &history = playback.history();
    const Profiles *profiles = history.inputs().profiles.get();
    const std::string name = m_agent.empty() && profiles && !profiles->castings.empty()
                                 ? history.scenario()[profiles->castings.front().entity].name
                                 : m_agent;
    const AgentId agent = agentNamed(history, name);
    const CastMember *member = agent ? history.castOf(agent) : nullptr;
    if (!member || !member->spec) {
        m_view->setGraph({}, false);
        m_caption->setText(
            name.empty()
                ? tr("Select an entity and give it a profile in the inspector, to see its components here.")
                : tr("No profile drives %1, so it has no components.").arg(toQt(name)));
        return;
    }
    const Cycle *cycle = history.cycleAt(agent, playback.time());
    m_view->setGraph(graphOf(*member->spec, cycle), false);
    m_caption->setText((cycle ? tr("%1 (%2) at %3") : tr("%1 (%2) is not driven by its components at %3"))
                           .arg(toQt(name), toQt(member->spec->profile),
                                Words::time(cycle ? cycle->time : playback.time())));
}

} // namespace twinlane
