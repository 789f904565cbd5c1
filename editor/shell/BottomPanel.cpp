#include "editor/shell/BottomPanel.h"

#include "core/history/OpenEnd.h"
#include "core/history/Picking.h"
#include "editor/session/Highlights.h"
#include "editor/story/TimelineEditor.h"
#include "editor/time/ProfilePanel.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Words.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QMenu>

namespace twinlane {

namespace {

constexpr int tableHeight = 270;

} // namespace

BottomPanel::BottomPanel(Session &session, Commands &commands, FileFlow &files, RunShelf &shelf,
                         QWidget *survey, QWidget *live, QWidget *parent)
    : QDockWidget(parent),
      m_playback(session.playback()),
      m_commands(commands),
      m_timeline(new Timeline(m_playback)),
      m_plots(new Plots(session, files)),
      m_flow(new SignalFlow(session)),
      m_problems(new ProblemList(session)),
      m_compare(new ComparePanel(session, shelf, commands)),
      m_pages(new QStackedWidget),
      m_tabs(new QTabBar),
      m_clock(new Label({}, "title")),
      m_pace(new QToolButton),
      m_run(new Label({}, "muted"))
{
    setObjectName("timeline");
    setWindowTitle(tr("Timeline"));
    addCommands();
    new TimelineEditor(session, commands, *m_timeline);
    m_plots->chart().shareRangeWith(*m_timeline);
    auto *events = new EventList(session, commands);
    for (QWidget *each :
         std::initializer_list<QWidget *>{m_timeline, m_plots, events, m_compare, m_flow, m_problems, survey,
                                          new ProfilePanel(session), live})
        m_pages->addWidget(each);
    for (QWidget *each : std::initializer_list<QWidget *>{events, m_compare, survey,
                                                          live}) // They must not size the other tabs.
        each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setWidget(m_pages);
    setTitleBarWidget(makeBar());
    connect(events, &EventList::pointedAt, this, &BottomPanel::pointedAt);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_pages->setCurrentIndex(m_tabs->tabData(tab).toInt());
        m_pages->currentWidget()->resize(m_pages->size()); // A graph's height follows from its width.
        makeRoomForDiagram();
    });
    connect(m_plots, &Plots::diagramChanged, this, [this, &session] {
        // There the plots follow every click, and the map must not move under the pointer.
        if (session.workspace() != Workspace::Roads)
            makeRoomForDiagram();
    });

    connect(m_timeline, &Timeline::markChosen, this,
            [this, &session](const std::vector<ElementRef> &subjects) {
                session.selection().set(subjects);
                const std::vector<std::string> agents = session.selectedAgents();
                if (agents.empty())
                    return;
                if (const AgentSample first =
                        sampleNamed(m_playback.history(), agents.front(), m_playback.time());
                    first.id)
                    emit pointedAt(first.pose.position);
            });
    connect(m_timeline, &Timeline::picked, &session.selection(), &Selection::pick);
    connect(&session.selection(), &Selection::changed, this, [this, &session] {
        const std::vector<ElementRef> &selection = session.selection().elements();
        m_timeline->setSelection(selection, highlightOf(session.project(), selection));
    });
    connect(m_problems, &ProblemList::listed, this, [this](int count, bool hasErrors) {
        m_tabs->setTabText(tabOf(Page::Problems), tr("Problems %1").arg(count));
        m_tabs->setTabIcon(tabOf(Page::Problems),
                           count == 0 ? QIcon() : icon(hasErrors ? Severity::Error : Severity::Warning));
    });
    connect(&session, &Session::opened, this, [this, &session] {
        m_timeline->fit();
        showPage(session.project().problems.count(Severity::Blocking) > 0 ? Page::Problems
                 : session.workspace() == Workspace::Roads                ? Page::Plots
                                                                          : Page::Timeline);
    });
    connect(&m_playback, &Playback::timeChanged, this, [this] {
        m_clock->setText(Words::time(
            m_playback.time(), m_playback.history().inputs().step < std::chrono::milliseconds(10) ? 4 : 2));
    });
    connect(&session, &Session::workspaceChanged, this,
            [this, &session] { showPageFor(session.workspace()); });
    connect(&session, &Session::projectChanged, this, [this, &session] {
        if (std::ranges::any_of(session.project().scenario->entities,
                                [](const Entity &entity) { return entity.body.kind == AgentKind::Robot; }))
            addTab(Page::Live, tr("Live"));
    });
    connect(&m_playback, &Playback::transportChanged, this, &BottomPanel::showTransport);
    connect(&m_playback, &Playback::historyChanged, this, &BottomPanel::showRun);
    connect(&m_playback, &Playback::referenceChanged, this, &BottomPanel::showRun);
    showTransport();
}

void BottomPanel::showPageFor(Workspace workspace)
{
    if (workspace == Workspace::Twin) {
        addTab(Page::Survey, tr("Survey"));
        showPage(Page::Survey);
        return;
    }
    if (page() <= Page::Plots || page() == Page::Survey)
        showPage(workspace == Workspace::Roads ? Page::Plots : Page::Timeline);
    m_tabs->removeTab(tabOf(Page::Survey));
}

int BottomPanel::tabOf(Page page) const
{
    int tab = m_tabs->count() - 1;
    while (tab >= 0 && m_tabs->tabData(tab).toInt() != static_cast<int>(page))
        --tab;
    return tab;
}

void BottomPanel::addTab(Page page, const QString &title)
{
    if (tabOf(page) < 0)
        m_tabs->setTabData(m_tabs->addTab(title), static_cast<int>(page));
}

void BottomPanel::addCommands()
{
    const auto steps = [this](int count) {
        return [this, count] { m_playback.skip(m_playback.history().inputs().step * count); };
    };
    m_commands
        .add("play.toggle", tr("&Play or Pause"), {Qt::Key_Space},
             [this] { m_playback.setPlaying(!m_playback.isPlaying()); })
        .setAutoRepeat(false);
    m_commands.add("play.stepBack", tr("Step &Back"), {Qt::Key_Left}, steps(-1), "step-back");
    m_commands.add("play.stepForward", tr("Step &Forward"), {Qt::Key_Right}, steps(1), "step-forward");
    m_commands.add("play.secondBack", tr("Back One Second"), {Qt::SHIFT | Qt::Key_Left},
                   [this] { m_playback.skip(-fromSeconds(1)); });
    m_commands.add("play.secondForward", tr("Forward One Second"), {Qt::SHIFT | Qt::Key_Right},
                   [this] { m_playback.skip(fromSeconds(1)); });
    m_commands.add("play.previousEvent", tr("Previous Event"), {Qt::Key_Comma},
                   [this] { m_playback.skipToEvent(-1); });
    m_commands.add("play.nextEvent", tr("Next Event"), {Qt::Key_Period},
                   [this] { m_playback.skipToEvent(1); });
    m_commands.add(
        "play.start", tr("Go to the &Start"), {Qt::Key_Home}, [this] { m_playback.seek({}); }, "to-start");
    m_commands.add(
        "play.end", tr("Go to the &End"), {Qt::Key_End},
        [this] { m_playback.seek(m_playback.history().end()); }, "to-end");
    m_commands.add("play.faster", tr("Faster"), {Qt::Key_Up}, [this] { m_playback.changePace(1); });
    m_commands.add("play.slower", tr("Slower"), {Qt::Key_Down}, [this] { m_playback.changePace(-1); });
    m_commands.add(
        "timeline.zoomIn", tr("Zoom the Timeline In"), {Qt::Key_Plus}, [this] { zoom(0.5); }, "zoom-in");
    m_commands.add(
        "timeline.zoomOut", tr("Zoom the Timeline Out"), {Qt::Key_Minus}, [this] { zoom(2.0); }, "zoom-out");
    const auto revealing = [this](Page page, const QString &title = {}) {
        return [this, page, title] {
            show();
            addTab(page, title);
            showPage(page);
            makeRoomForDiagram();
        };
    };
    m_commands.add("view.plots", tr("Show the &Diagram"), {Qt::Key_D}, revealing(Page::Plots));
    m_commands.add("view.signalFlow", tr("Show the Signal &Flow"), {}, revealing(Page::Flow));
    m_commands.add("view.events", tr("Show the E&vents"), {}, revealing(Page::Events));
    m_commands.add("view.compare", tr("&Compare Runs"), {}, revealing(Page::Compare));
    m_commands.add("view.profile", tr("Pr&ofile the Simulation"), {},
                   revealing(Page::Profile, tr("Profile")));
    m_commands.add("view.live", tr("Show the &Live Tab"), {}, revealing(Page::Live, tr("Live")));
}

void BottomPanel::makeRoomForDiagram()
{
    const bool isTable =
        page() == Page::Survey || page() == Page::Compare || page() == Page::Profile || page() == Page::Live;
    const int wanted = page() == Page::Plots  ? m_plots->wantedHeight()
                       : page() == Page::Flow ? m_flow->wantedHeight()
                       : isTable              ? tableHeight
                                              : 0;
    if (m_growth && m_growth->second != height()) // The user has chosen a height since.
        m_growth.reset();
    if (const int missing = wanted - widget()->height(); missing > 0) {
        const int before = m_growth ? m_growth->first : height();
        emit wantsHeight(height() + missing);
        QCoreApplication::sendPostedEvents(parentWidget(), QEvent::LayoutRequest); // It may get less.
        m_growth = {before, height()};
    } else if (wanted == 0 && m_growth) {
        emit wantsHeight(std::exchange(m_growth, std::nullopt)->first);
    }
}

void BottomPanel::zoom(double factor)
{
    if (page() == Page::Plots)
        m_plots->zoom(factor);
    else if (page() == Page::Compare)
        m_compare->chart().zoom(factor);
    else if (page() == Page::Flow)
        m_flow->graphView().zoom(1 / factor);
    else
        m_timeline->zoom(factor);
}

QWidget *BottomPanel::makeBar()
{
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const QString &title : {tr("Timeline"), tr("Plots"), tr("Events"), tr("Compare"), tr("Signal flow"),
                                 tr("Problems %1").arg(0)})
        addTab(static_cast<Page>(m_tabs->count()), title);

    auto *paces = new QMenu(m_pace);
    for (const double pace : Playback::paces())
        paces->addAction(pace == infinity ? tr("As fast as possible") : paceText(pace), this,
                         [this, pace] { m_playback.setPace(pace); });
    m_pace->setObjectName("pace");
    m_pace->setMenu(paces);
    m_pace->setPopupMode(QToolButton::InstantPopup);
    m_pace->setToolTip(tr("Pace (Up, Down)"));
    m_pace->setFocusPolicy(Qt::TabFocus);
    m_pace->setFixedWidth(58);
    m_clock->setFixedWidth(92);
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_run->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    QToolButton *play = buttonFor("play.toggle");
    play->setObjectName("play");
    play->setFixedSize(30, 30);
    auto *transport = new QHBoxLayout;
    transport->setSpacing(3);
    for (QWidget *part : std::initializer_list<QWidget *>{buttonFor("play.start"), buttonFor("play.stepBack"),
                                                          play, buttonFor("play.stepForward"),
                                                          buttonFor("play.end"), m_clock, m_pace})
        transport->addWidget(part);
    auto *right = new QHBoxLayout;
    right->setSpacing(2);
    right->addWidget(m_run, 1);
    right->addSpacing(10);
    right->addWidget(buttonFor("timeline.zoomOut"));
    right->addWidget(buttonFor("timeline.zoomIn"));

    auto *bar = new QWidget;
    auto *grid = new QGridLayout(bar);
    grid->setContentsMargins(4, 4, 10, 2);
    grid->addWidget(m_tabs, 0, 0, Qt::AlignLeft);
    grid->addLayout(transport, 0, 1);
    grid->addLayout(right, 0, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    return bar;
}

QToolButton *BottomPanel::buttonFor(const QString &command) const
{
    auto *button = new QToolButton;
    button->setDefaultAction(&m_commands[command]);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QString BottomPanel::paceText(double pace)
{
    return pace == infinity ? tr("max") : tr("%1×").arg(Words::number(pace, 2));
}

void BottomPanel::showTransport()
{
    m_commands["play.toggle"].setIcon(icon(m_playback.isPlaying() ? "pause" : "play", Qt::white));
    m_pace->setText(paceText(m_playback.pace()));
}

void BottomPanel::showRun()
{
    const History &history = m_playback.history();
    const Outcome *outcome = history.outcome();
    if (!outcome || m_playback.isStale()) {
        m_run->setText(history.inputs().until >= openEnd && !m_playback.isStale() ? tr("Live")
                                                                                  : tr("Simulating…"));
        return;
    }
    QString text = tr("Ends at the time limit, %1");
    if (outcome->reason == StopReason::StopTrigger)
        text = tr("Ends by its stop trigger at %1");
    else if (outcome->reason == StopReason::MemoryLimit)
        text = tr("Cut short at %1 to save memory");
    else if (outcome->reason == StopReason::Halted)
        text = tr("The live run ended at %1");
    else if (history.scenario().hasStopTrigger())
        text = tr("The stop trigger has not fired by %1");
    text = text.arg(Words::time(history.end()));
    if (const ReferenceRun *reference = m_playback.reference())
        text = tr("Compared with %1 · %2").arg(reference->name, text);
    if (outcome->removed > 0)
        text = tr("Removed from jams: %1 · %2").arg(QString::number(outcome->removed), text);
    m_run->setText(outcome->collisions == 0
                       ? text
                       : tr("Collisions: %1 · %2").arg(QString::number(outcome->collisions), text));
}

} // namespace twinlane
