#include "editor/panels/EventList.h"

#include "core/history/Picking.h"
#include "core/history/TrafficQueries.h"
#include "editor/inspector/Labels.h"
#include "viewer/Subject.h"
#include "viewer/look/AgentWords.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/TrafficWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

/// The states that the standard names. Any other is the user's own word.
QString appearanceWord(const std::string &value)
{
    const std::map<std::string_view, QString> words{{"visible", EventList::tr("visible")},
                                                    {"hidden", EventList::tr("hidden")},
                                                    {"on", EventList::tr("on")},
                                                    {"off", EventList::tr("off")},
                                                    {"flashing", EventList::tr("flashing")}};
    const auto found = words.find(value);
    return found == words.end() ? toQt(value) : found->second;
}

QString sentenceOf(const StateChange &change)
{
    const QString name = toQt(change.name);
    const QString value = toQt(change.value);
    switch (change.topic) {
    case StateChange::Topic::Variable:
        return EventList::tr("%1 becomes %2").arg(name, value);
    case StateChange::Topic::Signal:
        return EventList::tr("Signal %1 shows %2").arg(name, value);
    case StateChange::Topic::Phase:
        return EventList::tr("%1 enters phase %2").arg(name, value);
    case StateChange::Topic::Environment: // Named like "Fog.visualRange".
        return EventList::tr("%1 · %2: %3", "a part of the environment, its property and the value")
            .arg(labelOf(name.section('.', 0, 0).toStdString()), labelOf(name.section('.', 1).toStdString()),
                 value);
    case StateChange::Topic::Appearance:
        return EventList::tr("%1: %2", "a part of an entity and its state")
            .arg(labelOf(change.name), appearanceWord(change.value));
    case StateChange::Topic::Trailer:
        return value.isEmpty() ? EventList::tr("Lets go of its trailer")
                               : EventList::tr("Tows %1").arg(value);
    case StateChange::Topic::Component:
        return EventList::tr("%1 is %2")
            .arg(name, AgentWords::of(change.value == "Acting"  ? ComponentState::Acting
                                      : change.value == "Armed" ? ComponentState::Armed
                                                                : ComponentState::Disabled));
    case StateChange::Topic::Control:
        return EventList::tr("In control: %1").arg(AgentWords::controller(change.value));
    }
    return {};
}

} // namespace

EventList::EventList(Session &session, QWidget *parent) : QTreeWidget(parent), m_session(session)
{
    setAccessibleName(tr("Events"));
    setHeaderLabels({tr("Time"), tr("Entity"), tr("Event")});
    setUniformRowHeights(true);
    setColumnWidth(0, 130);
    setColumnWidth(1, 200);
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
             icon("collision", Theme::current().error)});
    }
    for (const Blockage &blockage : history.inputs().traffic->blockages) {
        if (timeOf(blockage.period.from) <= history.end())
            m_entries.push_back(
                {timeOf(blockage.period.from),
                 {},
                 tr("%1 on road %2")
                     .arg(TrafficWords::of(blockage), toQt(history.network().road(blockage.place.road).id)),
                 {blockage.origin.element},
                 icon("block", traffic::blockage)});
    }
    const QIcon story = icon("story", Theme::current().muted);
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
                             {action.origin.element},
                             story});
    }
    addStateChanges();
    addInvalidations();
    std::ranges::stable_sort(m_entries, {}, &Entry::time);
    m_entries.resize(std::min(m_entries.size(), maxRows));

    clear();
    const auto itemOf = [](const Entry &entry) {
        auto *item = new QTreeWidgetItem({Words::time(entry.time), entry.who, entry.what});
        item->setIcon(2, entry.picture);
        return item;
    };
    for (const Entry &entry : m_entries) {
        QTreeWidgetItem *item = itemOf(entry);
        for (const Entry &consequence : entry.consequences)
            item->addChild(itemOf(consequence));
        if (!entry.consequences.empty())
            item->setText(2,
                          tr("%1 · spreads to %2 more").arg(entry.what, QString::number(item->childCount())));
        addTopLevelItem(item);
    }
}

/// A variable may change at every step, so they get no more than half of the rows that are left.
void EventList::addStateChanges()
{
    const History &history = m_session.playback().history();
    const std::size_t limit = (m_entries.size() + maxRows) / 2;
    const QIcon signal = icon("signal", Theme::current().muted);
    const QIcon other = icon("parameters", Theme::current().muted);
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks()) {
        for (const StateChange &change : chunk->changes) {
            if (m_entries.size() >= limit)
                return;
            // Every spawned agent starts its components, which is no news.
            const bool isOfComponent =
                change.topic == StateChange::Topic::Component || change.topic == StateChange::Topic::Control;
            if (isOfComponent && history.isAmbient(change.agent)
                && !history.cycleAt(change.agent, change.time - history.inputs().step))
                continue;
            const bool isOfSignal =
                change.topic == StateChange::Topic::Signal || change.topic == StateChange::Topic::Phase;
            Entry entry{change.time, {}, sentenceOf(change), {}, isOfSignal ? signal : other};
            if (change.agent) {
                const std::string name = nameAt(history, change.agent, change.time);
                entry.who = toQt(name);
                entry.elements = {agentRef(history.scenario(), name)};
            }
            m_entries.push_back(std::move(entry));
        }
    }
}

/// One that was passed on by an agent which had just been invalidated itself goes under the row that began it
/// all. They get the rows that are left, and those that the scenario or a blockage caused come first.
void EventList::addInvalidations()
{
    constexpr Tick memory = toTicks(4);
    const History &history = m_session.playback().history();
    std::vector<std::vector<const Invalidation *>> waves;
    std::map<AgentId, std::pair<Tick, std::size_t>>
        latest; // When each was last invalidated, and in which wave.
    for (const Invalidation *cut : invalidationsIn(history, -tickLength, history.end())) {
        const auto source = latest.find(cut->by);
        const bool spreads = source != latest.end() && cut->at - source->second.first <= memory;
        const std::size_t wave = spreads ? source->second.second : waves.size();
        waves.resize(std::max(waves.size(), wave + 1));
        waves[wave].push_back(cut);
        latest[cut->agent] = {cut->at, wave};
    }
    std::ranges::stable_partition(
        waves, [](const auto &wave) { return wave.front()->cause < InvalidationCause::Leader; });

    const QIcon invalidated = icon("ring", Theme::current().onPanel(traffic::invalidation));
    const QIcon released = icon("ring", Theme::current().onPanel(traffic::release));
    const auto entryOf = [&](const Invalidation &cut) {
        const std::string name = nameAt(history, cut.agent, timeOf(cut.at));
        return Entry{timeOf(cut.at),
                     toQt(name),
                     TrafficWords::of(history, cut),
                     {agentRef(history.scenario(), name)},
                     cut.cause == InvalidationCause::Release ? released : invalidated};
    };
    std::size_t rows = m_entries.size();
    for (auto wave = waves.begin(); wave != waves.end() && rows < maxRows; rows += (wave++)->size()) {
        Entry &first = m_entries.emplace_back(entryOf(*wave->front()));
        for (std::size_t i = 1; i < std::min(wave->size(), maxRows); ++i)
            first.consequences.push_back(entryOf(*(*wave)[i]));
    }
}

void EventList::choose(QTreeWidgetItem *item)
{
    QTreeWidgetItem *cause = item->parent();
    const Entry &top = m_entries.at(static_cast<std::size_t>(indexOfTopLevelItem(cause ? cause : item)));
    const Entry entry =
        cause ? top.consequences.at(static_cast<std::size_t>(cause->indexOfChild(item))) : top;
    m_session.playback().setPlaying(false);
    m_session.playback().seek(entry.time);
    m_session.selection().set(entry.elements);
}

} // namespace twinlane
