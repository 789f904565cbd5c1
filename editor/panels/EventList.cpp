#include "editor/panels/EventList.h"

#include "core/history/Picking.h"
#include "viewer/Subject.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/TrafficWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

EventList::EventList(Session &session, QWidget *parent) : QTreeWidget(parent), m_session(session)
{
    setAccessibleName(tr("Events"));
    setHeaderLabels({tr("Time"), tr("Entity"), tr("Event")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setColumnWidth(1, 220);
    connect(&session.playback(), &Playback::historyChanged, this, &EventList::rebuild);
    connect(this, &QTreeWidget::itemClicked, this, &EventList::choose);
    connect(this, &QTreeWidget::itemActivated, this, &EventList::choose);
}

void EventList::showEvent(QShowEvent *event)
{
    QTreeWidget::showEvent(event);
    rebuild();
}

void EventList::rebuild()
{
    if (!isVisible())
        return;
    const History &history = m_session.playback().history();
    const Scenario &scenario = history.scenario();
    m_entries.clear();
    for (const Collision &collision : history.collisions()) {
        const std::string first = nameAt(history, collision.first, collision.time);
        const std::string second = nameAt(history, collision.second, collision.time);
        m_entries.push_back(
            {collision.time,
             toQt(first),
             tr("Collides with %1 at %2").arg(toQt(second), Words::speed(collision.relativeSpeed)),
             {agentRef(scenario, first), agentRef(scenario, second)},
             true});
    }
    for (const Blockage &blockage : history.inputs().traffic->blockages) {
        if (timeOf(blockage.period.from) <= history.end())
            m_entries.push_back(
                {timeOf(blockage.period.from),
                 {},
                 tr("%1 on road %2")
                     .arg(TrafficWords::of(blockage), toQt(history.network().road(blockage.place.road).id)),
                 {blockage.origin.element}});
    }
    for (const ActionSpan &span : history.actionSpans()) {
        const StoryElement &action = scenario[span.action];
        if (!action.parent || m_entries.size() >= maxRows)
            continue;
        QString what = tr("%1 (%2)").arg(toQt(action.name), Words::of(action.action));
        if (span.end > span.begin)
            what = (span.wasCutShort ? tr("%1, stopped at %2") : tr("%1, until %2"))
                       .arg(what, Words::time(span.end));
        m_entries.push_back({span.begin,
                             span.actor ? toQt(scenario[span.actor].name) : QString(),
                             what,
                             {action.origin.element}});
    }
    std::ranges::stable_sort(m_entries, {}, &Entry::time);
    m_entries.resize(std::min(m_entries.size(), maxRows));

    clear();
    for (const Entry &entry : m_entries) {
        auto *item = new QTreeWidgetItem(this, {Words::time(entry.time), entry.who, entry.what});
        item->setIcon(2, entry.isCollision ? icon("collision", Theme::current().error)
                                           : icon("story", Theme::current().muted));
    }
}

void EventList::choose(QTreeWidgetItem *item)
{
    const Entry entry = m_entries.at(static_cast<std::size_t>(indexOfTopLevelItem(item)));
    m_session.playback().setPlaying(false);
    m_session.playback().seek(entry.time);
    m_session.selection().set(entry.elements);
}

} // namespace twinlane
