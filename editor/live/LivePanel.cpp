#include "editor/live/LivePanel.h"

#include "editor/calibration/CalibrationDialog.h"
#include "viewer/look/Words.h"

#include <QAction>
#include <QToolButton>

namespace twinlane {

LivePanel::LivePanel(Session &session, Commands &commands, Viewport &viewport, RunShelf &shelf,
                     QWidget &window)
    : m_session(session),
      m_commands(commands),
      m_link(session),
      m_setup(new LiveSetup(session)),
      m_server(new Label({}, "note")),
      m_help(new Label(tr("In lock-step another program owns the clock. It sends poses or commands, says "
                          "“step”, and gets the world and "
                          "the sensors back, as JSON lines over TCP. Start here, and then connect it."),
                       "muted")),
      m_figures(new TwinFigures(session.playback()))
{
    addCommands();
    m_controls = new TwinControls(m_link, commands);
    m_server->setAccessibleName(tr("State of the server"));
    m_server->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_help->setAlignment(Qt::AlignTop);
    for (Label *label : {m_server, m_help})
        label->setWordWrap(true);
    for (QWidget *part : std::initializer_list<QWidget *>{m_setup, m_server})
        part->setFixedWidth(260);

    auto *buttons = new QHBoxLayout;
    for (const char *name : {"live.start", "live.end", "live.calibrate"})
        buttons->addWidget(commands.button(name));
    buttons->addStretch();
    auto *left = new QVBoxLayout;
    left->setSpacing(4);
    left->addWidget(m_setup);
    left->addWidget(m_server);
    left->addStretch();
    left->addLayout(buttons);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 4, 8);
    layout->setSpacing(18);
    layout->addLayout(left);
    layout->addWidget(m_controls);
    layout->addWidget(m_figures, 1);
    layout->addWidget(m_help, 1);

    window.installEventFilter(this);
    connect(&m_link, &LiveLink::changed, this, &LivePanel::showState);
    connect(m_setup, &LiveSetup::modeChanged, this, &LivePanel::showState);
    connect(&session, &Session::opened, this, &LivePanel::showState,
            Qt::QueuedConnection); // Opening enables every command.
    connect(&m_link, &LiveLink::viewpointGiven, &viewport, &Viewport::lookAlong);
    // The next edit replaces the run on show, and this one cannot be made again.
    connect(&m_link, &LiveLink::finished, this,
            [&shelf](const Run &run) { shelf.keep(shelf.freeName(tr("Live run")), run); });
}

QStringList LivePanel::commandNames()
{
    return {"view.live", "", "live.start", "live.end", "", "live.arm", "live.stop", "", "live.calibrate"};
}

/// A dialog would put the Stop button out of reach.
bool LivePanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked) {
        m_link.order(serve::Bar{event->type() == QEvent::WindowBlocked});
        if (const std::optional<serve::TwinStatus> &twin = m_link.status().twin;
            m_link.isTwin() && twin && twin->isArmed)
            emit m_session.remarked(tr("Both twins were stopped, since a dialog covers the Stop button."));
    }
    return QWidget::eventFilter(watched, event);
}

void LivePanel::addCommands()
{
    m_commands.add("live.start", tr("&Start"), {}, [this] { start(); }).setToolTip(tr("Start a live run"));
    m_commands.add("live.end", tr("&End"), {}, [this] { m_link.end(); }).setToolTip(tr("End the live run"));
    m_commands.add("live.arm", tr("&Arm"), {}, [this] { arm(); })
        .setToolTip(tr("Let commands through to the real robot"));
    QAction &stop = m_commands.add("live.stop", tr("St&op"), {Qt::CTRL | Qt::Key_Space, Qt::Key_Pause},
                                   [this] { m_link.order(serve::Stop()); });
    stop.setToolTip(tr("Stop both twins and disarm (Ctrl+Space)"));
    stop.setShortcutContext(Qt::ApplicationShortcut);
    m_commands.alwaysAvailable(stop);
    stop.setEnabled(false);
    m_commands.add("live.calibrate", tr("&Calibrate…"), {}, [this] { calibrate(); })
        .setToolTip(tr("Fit the twin to a log of the real robot"));
}

void LivePanel::start()
{
    m_commands["view.live"].trigger();
    try {
        if (const auto &problems = m_session.project().problems.list();
            m_session.project().problems.count(Severity::Blocking) > 0)
            throw Refusal(*std::ranges::find(problems, Severity::Blocking, &Problem::severity));
        m_link.start(m_setup->settings());
        m_link.order(m_controls->script());
    } catch (const Refusal &refusal) {
        emit m_session.refused(
            tr("%1: %2").arg(Words::of(refusal.problem().where), Words::of(refusal.problem())));
    }
}

void LivePanel::arm()
{
    const serve::TwinStatus status = m_link.status().twin.value_or(serve::TwinStatus());
    if (status.isReady()) {
        m_link.order(m_controls->script()); // A field may not have been left yet.
        m_link.order(serve::Arm());
    } else {
        emit m_session.refused(
            tr("The link cannot be armed yet. Waiting for: %1")
                .arg(TwinControls::nameOf(static_cast<serve::Check>(status.checksPassed))));
    }
}

void LivePanel::calibrate()
{
    CalibrationDialog(m_session, m_setup->robot(), window()).exec();
}

void LivePanel::showState()
{
    const bool isRunning = m_link.isRunning();
    const bool isTwin = !m_setup->robot().empty();
    const std::optional<serve::TwinStatus> &twin = m_link.status().twin;
    m_setup->setEnabled(!isRunning);
    m_controls->setVisible(isTwin);
    m_figures->setVisible(isTwin);
    m_help->setVisible(!isTwin);
    m_server->setText(describeServer());
    m_commands["live.start"].setEnabled(!isRunning && m_session.isOpen());
    m_commands["live.end"].setEnabled(isRunning);
    m_commands["live.arm"].setEnabled(m_link.isTwin() && twin && !twin->isArmed);
    m_commands["live.stop"].setEnabled(m_link.isTwin());
    m_commands["live.calibrate"].setEnabled(isTwin && !isRunning);
}

QString LivePanel::describeServer() const
{
    const serve::ServerOptions &options = m_link.settings().server;
    const serve::ServerStatus &status = m_link.status();
    QStringList parts;
    if (m_link.isRunning()) {
        QStringList clients;
        for (const std::string &name : status.clients)
            clients.append(name == "ROS bridge" ? tr("ROS bridge") : toQt(name).left(24));
        parts.append(tr("Port %1").arg(QString::number(options.port)));
        if (!options.token.empty())
            parts.append(tr("token %1").arg(toQt(options.token)));
        parts.append(clients.isEmpty() ? tr("no client yet") : clients.join(", "));
    }
    if (!m_link.trouble().isEmpty())
        parts.append(tr("The stand-in is not connected: %1").arg(m_link.trouble()));
    if (status.lastError)
        parts.append(tr("A client was dropped: %1").arg(Words::of(*status.lastError)));
    return parts.join(" · ");
}

} // namespace twinlane
