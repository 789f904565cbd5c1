#include "editor/shell/StatusBar.h"

#include "editor/twin/CursorSystem.h"
#include "viewer/ReadingPace.h"
#include "viewer/look/Words.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace twinlane {

namespace {

QWidget *makeProgress(Opener &opener)
{
    auto *bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    bar->setFixedWidth(120);
    auto *cancel = new QToolButton;
    cancel->setText(StatusBar::tr("Cancel"));
    cancel->setProperty("role", "link");
    auto *progress = new QWidget;
    auto *row = new QHBoxLayout(progress);
    row->setContentsMargins({});
    row->addWidget(new Label(StatusBar::tr("Opening…")));
    row->addWidget(bar);
    row->addWidget(cancel);
    QObject::connect(cancel, &QToolButton::clicked, &opener, &Opener::cancel);
    QObject::connect(&opener, &Opener::busyChanged, progress, &QWidget::setVisible);
    QObject::connect(&opener, &Opener::progressed, bar, [bar](int percent) {
        bar->setRange(0, percent > 0 && percent < 100 ? 100 : 0);
        bar->setValue(percent);
    });
    return progress;
}

} // namespace

StatusBar::StatusBar(Session &session, Opener &opener, Viewport &viewport, ToolBox &tools, QWidget *parent)
    : QStatusBar(parent),
      m_session(session),
      m_tools(tools),
      m_hint(new Label),
      m_place(new Label),
      m_system(new CursorSystem(session)),
      m_count(new Label)
{
    setSizeGripEnabled(false);
    QWidget *progress = makeProgress(opener);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // Text that changes with every move of the mouse must not lay the window out anew.
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addPermanentWidget(m_hint, 2);
    addPermanentWidget(progress);
    addPermanentWidget(m_place, 1);
    addPermanentWidget(m_system);
    m_system->hide();
    addPermanentWidget(m_count);
    progress->hide();
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    followAtReadingPace(session.playback(), this, [this] { showCount(); });
    connect(&session.playback(), &Playback::historyChanged, this, &StatusBar::showCount);

    m_noticeTime.setSingleShot(true);
    connect(&m_noticeTime, &QTimer::timeout, this, &StatusBar::showHint);
    connect(&tools, &ToolBox::changed, this, &StatusBar::showHint);
    connect(&session, &Session::streetsChanged, this, &StatusBar::showHint);
    connect(&tools, &ToolBox::notice, this, &StatusBar::showNotice);
    connect(&session, &Session::projectChanged, this, [this] {
        m_noticeTime.stop();
        showHint();
    });
    connect(&session, &Session::saved, this,
            [this] { showNotice(tr("Saved %1").arg(toQt(m_session.project().mainFile.string()))); });
    connect(&viewport, &Viewport::pointerMoved, this, &StatusBar::showPlace);
    connect(&viewport, &Viewport::pointerLeft, m_place, &QLabel::clear);
    connect(&viewport, &Viewport::sceneryBuilt, this, [this](bool isComplete) {
        if (!isComplete)
            showNotice(tr("The map is too large to draw in full. All of it is simulated."));
    });
}

void StatusBar::showNotice(const QString &text)
{
    m_hint->setText(text);
    setStyleFlag(*m_hint, "urgent", true);
    m_noticeTime.start(std::chrono::seconds(6));
}

void StatusBar::showHint()
{
    if (m_noticeTime.isActive() && (m_tools.isSelecting() || m_session.workspace() == Workspace::Roads))
        return;
    m_hint->setText(m_session.isOpen() ? m_tools.hint() : QString());
    setStyleFlag(*m_hint, "urgent", !m_tools.isSelecting());
}

void StatusBar::showCount()
{
    const Playback &playback = m_session.playback();
    m_count->setVisible(playback.history().traffic() != nullptr);
    if (!playback.history().traffic())
        return;
    const QString text = tr("Agents: %1").arg(playback.roughFrame().agents.size());
    m_count->setFixedWidth(std::max(m_count->minimumWidth(), fontMetrics().horizontalAdvance(text) + 30));
    m_count->setText(text);
}

void StatusBar::showPlace(const Pick &pick)
{
    QString text = m_system->textFor(pick.point);
    if (pick.road) {
        const LanePlace &place = pick.road->place;
        text = tr("Road %1  lane %2  s %3 m    %4")
                   .arg(toQt(m_session.playback().history().network().road(place.road).id),
                        Words::number(place.lane, 0), Words::fixed(place.s, 1), text);
    }
    m_place->setText(text);
}

} // namespace twinlane
