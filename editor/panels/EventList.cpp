#include "editor/panels/EventList.h"

#include "viewer/look/RunWords.h"
#include "viewer/look/Words.h"

#include <QHBoxLayout>
#include <QScrollBar>
#include <QtConcurrentRun>

namespace twinlane {

EventList::EventList(Session &session, const Commands &commands, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_text(new QLineEdit),
      m_topic(new QComboBox),
      m_count(new Label({}, "muted")),
      m_list(new QTreeWidget)
{
    m_text->setAccessibleName(tr("Filter the events"));
    m_text->setPlaceholderText(tr("Filter by name or word"));
    m_text->setClearButtonEnabled(true);
    m_topic->setAccessibleName(tr("Kind of event"));
    m_topic->addItems({tr("All events"), tr("Collisions"), tr("Near misses"), tr("Hard braking"), tr("Story"),
                       tr("States and components"), tr("Blockages and invalidations"), tr("Interventions"),
                       tr("Bookmarks")}); // By Topic.
    m_count->setWordWrap(true);
    m_list->setAccessibleName(tr("Events"));
    m_list->setHeaderLabels({tr("Time"), tr("Entity"), tr("Event")});
    m_list->setUniformRowHeights(true);
    m_list->setColumnWidth(0, 130);
    m_list->setColumnWidth(1, 200);

    auto *side = new QVBoxLayout(new QWidget);
    side->setContentsMargins(14, 4, 6, 4);
    side->setSpacing(4);
    side->addWidget(m_text);
    side->addWidget(m_topic);
    for (const char *command : {"find.worst", "find.extract"}) {
        QToolButton *button = commands.button(command);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        side->addWidget(button);
    }
    side->addWidget(m_count);
    side->addStretch();
    side->parentWidget()->setFixedWidth(244);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(side->parentWidget());
    layout->addWidget(m_list, 1);
    // A tab that comes to the front may hand the focus to its first widget, and Space must still play then.
    setTabOrder(m_text, m_list);
    setTabOrder(m_list, m_text);

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(std::chrono::seconds(1));
    connect(&m_refresh, &QTimer::timeout, this, &EventList::rebuild);
    const auto follow = [this] {
        const Playback &playback = m_session.playback();
        if (playback.findings().isComplete || playback.isStale()
            || (playback.history().outcome() && playback.findings().reach == Time()))
            rebuild();
        else if (!m_refresh.isActive())
            m_refresh.start();
    };
    for (const auto changed :
         {&Playback::historyChanged, &Playback::findingsChanged, &Playback::marksChanged})
        connect(&session.playback(), changed, this, follow);
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        if (!m_search.isRunning())
            display(m_search.result());
        if (m_isOutdated)
            rebuild();
        else
            revealSought();
    });
    connect(&session, &Session::opened, this, [this] {
        m_sought.reset();
        clearFilter();
    });
    connect(&commands["find.worst"], &QAction::triggered, this, [this] {
        m_sought = worstNearMissOrCollision(m_session.playback());
        rebuild();
    });
    connect(m_text, &QLineEdit::textChanged, this, &EventList::rebuild);
    connect(m_topic, &QComboBox::currentIndexChanged, this, &EventList::rebuild);
    connect(m_list, &QTreeWidget::itemClicked, this, &EventList::choose);
    connect(m_list, &QTreeWidget::itemActivated, this, &EventList::choose);
}

void EventList::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    rebuild();
}

void EventList::hideEvent(QHideEvent * /*event*/)
{
    m_text->clearFocus(); // Or it would get it back with the tab.
}

void EventList::clearFilter()
{
    m_text->clear();
    m_topic->setCurrentIndex(0);
}

void EventList::revealSought()
{
    const Playback &playback = m_session.playback();
    if (!m_sought || m_sought->time != playback.time()) {
        m_sought.reset();
        return;
    }
    const std::vector<ElementRef> agents = RunWords::agentsOf(playback.history(), *m_sought);
    const auto row = std::ranges::find_if(m_happenings, [&](const Happening &own) {
        return own.time == m_sought->time && own.elements == agents;
    });
    if (row == m_happenings.end() && (!m_text->text().isEmpty() || m_topic->currentIndex() != 0)) {
        clearFilter();
        return;
    }
    m_sought.reset();
    if (row != m_happenings.end()) {
        m_list->setCurrentItem(m_list->topLevelItem(static_cast<int>(row - m_happenings.begin())));
        m_list->scrollToItem(m_list->currentItem(), QAbstractItemView::PositionAtCenter);
    }
}

void EventList::rebuild()
{
    m_refresh.stop();
    m_isOutdated = true;
    if (!isVisible() || m_search.isRunning())
        return;
    m_isOutdated = false;
    m_search.setFuture(QtConcurrent::run(
        searchForHappenings(m_session.playback(),
                            {static_cast<HappeningFilter::Topic>(m_topic->currentIndex()), m_text->text()})));
}

void EventList::display(HappeningList found)
{
    const Findings &findings = m_session.playback().findings();
    m_count->setText(
        findings.isComplete
            ? (found.isCut ? tr("Listed: %1. Filter to see more.") : tr("Listed: %1")).arg(found.rows.size())
            : tr("Searched up to %1 so far").arg(Words::time(findings.reach, 0)));
    const auto factsOf = [](const Happening &own) {
        return std::tuple(own.time, own.who, own.what, own.consequences.size());
    };
    const bool isSame = std::ranges::equal(found.rows, m_happenings, {}, factsOf, factsOf);
    const auto current = static_cast<std::size_t>(m_list->indexOfTopLevelItem(m_list->currentItem()));
    const std::optional chosen =
        current < m_happenings.size() ? std::optional(m_happenings[current]) : std::nullopt;
    m_happenings = std::move(found.rows);
    if (isSame)
        return;

    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    const auto itemOf = [](const Happening &happening) {
        auto *item = new QTreeWidgetItem({Words::time(happening.time), happening.who, happening.what});
        item->setIcon(2, happening.picture);
        return item;
    };
    for (const Happening &happening : m_happenings) {
        QTreeWidgetItem *item = itemOf(happening);
        for (const Happening &consequence : happening.consequences)
            item->addChild(itemOf(consequence));
        if (!happening.consequences.empty())
            item->setText(
                2, tr("%1 · spreads to %2 more").arg(happening.what, QString::number(item->childCount())));
        m_list->addTopLevelItem(item);
        if (chosen && factsOf(*chosen) == factsOf(happening))
            m_list->setCurrentItem(item);
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

void EventList::choose(QTreeWidgetItem *item)
{
    QTreeWidgetItem *cause = item->parent();
    const Happening &top =
        m_happenings.at(static_cast<std::size_t>(m_list->indexOfTopLevelItem(cause ? cause : item)));
    const Happening chosen =
        cause ? top.consequences.at(static_cast<std::size_t>(cause->indexOfChild(item))) : top;
    m_session.playback().setPlaying(false);
    m_session.playback().seek(chosen.time);
    m_session.selection().set(chosen.elements);
    if (chosen.place)
        emit pointedAt(*chosen.place);
}

} // namespace twinlane
