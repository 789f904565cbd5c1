#include "editor/inspector/Moment.h"

#include "core/history/Picking.h"
#include "core/traffic/Posing.h"
#include "viewer/look/Theme.h"
#include "viewer/look/TrafficWords.h"
#include "viewer/look/Words.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace twinlane {

namespace {

struct Row {
    QStringList cells;
    bool isFaint = false;
};

/// The column without a width takes the rest.
QTreeWidget *makeTable(const QString &name, const std::vector<std::pair<QString, int>> &columns)
{
    auto *table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setProperty("role", "table");
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    table->setColumnCount(static_cast<int>(columns.size()));
    table->header()->setStretchLastSection(false);
    int column = 0;
    for (const auto &[title, width] : columns) {
        table->headerItem()->setText(column, title);
        table->header()->setSectionResizeMode(column, width == 0 ? QHeaderView::Stretch : QHeaderView::Fixed);
        table->setColumnWidth(column++, width);
    }
    return table;
}

/// Keeps the items, since this happens with every frame.
void fill(QTreeWidget &table, const std::vector<Row> &rows)
{
    const Theme theme = Theme::current();
    while (std::cmp_greater(table.topLevelItemCount(), rows.size()))
        delete table.topLevelItem(table.topLevelItemCount() - 1);
    int index = 0;
    for (const Row &row : rows) {
        QTreeWidgetItem *item =
            index < table.topLevelItemCount() ? table.topLevelItem(index) : new QTreeWidgetItem(&table);
        for (int column = 0; column < row.cells.size(); ++column) {
            item->setText(column, row.cells[column]);
            item->setForeground(column, row.isFaint ? theme.muted : theme.text);
        }
        ++index;
    }
}

QString secondsOf(Tick tick)
{
    return tick >= never ? QStringLiteral("…") : Words::fixed(toSeconds(timeOf(tick)), 1);
}

} // namespace

Moment::Moment(Session &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_heading(new Label({}, "heading")),
      m_card(new Label({}, "card")),
      m_tables(new QWidget),
      m_keyframes(makeTable(
          tr("Keyframes"),
          {{tr("Time s"), 50}, {tr("Lane"), 0}, {tr("At m"), 48}, {tr("km/h"), 44}, {tr("m/s²"), 44}})),
      m_locks(
          makeTable(tr("Locks"), {{tr("Kind"), 70}, {tr("Lane"), 0}, {tr("At m"), 48}, {tr("Time s"), 80}}))
{
    m_card->setWordWrap(true);
    auto *tables = new QVBoxLayout(m_tables);
    tables->setContentsMargins(0, 6, 0, 0);
    tables->setSpacing(2);
    tables->addWidget(new Label(tr("KEYFRAMES"), "heading"));
    tables->addWidget(m_keyframes, 1);
    tables->addSpacing(6);
    tables->addWidget(new Label(tr("LOCKS"), "heading"));
    tables->addWidget(m_locks, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 14, 10);
    layout->addWidget(m_heading);
    layout->addWidget(m_card);
    layout->addWidget(m_tables, 1);

    connect(&session, &Session::projectChanged, this, &Moment::refresh);
    connect(&session.selection(), &Selection::changed, this, &Moment::refresh);
    connect(&session.playback(), &Playback::timeChanged, this, &Moment::refresh);
    connect(&session.playback(), &Playback::historyChanged, this, &Moment::refresh);
}

std::optional<std::string> Moment::selectedName() const
{
    const std::vector<AgentId> entities = m_session.selectedEntities();
    return entities.size() == 1 ? std::optional((*m_session.project().scenario)[entities.front()].name)
                                : m_session.selectedAmbientAgent();
}

QStringList Moment::describe(const AgentSample &agent, const std::optional<Intention> &intention) const
{
    if (agent.status == AgentStatus::Absent)
        return {tr("Not in the scene"), {}, {}};
    const History &history = m_session.playback().history();
    const LanePlace &place = agent.place;
    QStringList lines{
        tr("%1 km/h, %2 m/s²").arg(Words::fixed(agent.speed * 3.6, 1), Words::fixed(agent.acceleration, 1)),
        place.road ? tr("Road %1, lane %2, s %3 m")
                         .arg(toQt(history.network().road(place.road).id), Words::number(place.lane, 0),
                              Words::fixed(place.s, 1))
                   : tr("Off the road")};
    if (history.isAmbient(agent.id)) {
        lines.prepend(
            tr("Archetype: %1").arg(toQt(history.inputs().traffic->archetypes[agent.archetype].name)));
        return lines << (intention ? TrafficWords::of(history, intention->decision) : tr("Parked"));
    }
    QStringList actions;
    const Time time = m_session.playback().time();
    for (const ActionSpan &span : history.actionSpans()) {
        if (span.actor == agent.id && span.begin <= time && time < span.end)
            actions.append(Words::of(history.scenario()[span.action].action));
    }
    return lines << (actions.isEmpty() ? tr("No action is running")
                                       : tr("Running: %1").arg(actions.join(", ")));
}

void Moment::refresh()
{
    const std::optional<std::string> name = selectedName();
    setVisible(name.has_value());
    if (!name)
        return;
    const Playback &playback = m_session.playback();
    const AgentSample agent = sampleNamed(playback.history(), *name, playback.time());
    const std::optional<Intention> intention =
        agent.id ? intentionAt(playback.history(), agent.id, playback.time()) : std::nullopt;
    m_heading->setText(tr("AT %1").arg(Words::time(playback.time())));
    m_card->setText(describe(agent, intention).join('\n'));
    m_tables->setVisible(m_session.selectedEntities().empty());
    if (intention) {
        listKeyframes(*intention);
        listLocks(*intention);
    } else {
        m_keyframes->clear();
        m_locks->clear();
    }
}

/// From the one in force on. Those of the provisional tail are faint, and in brackets.
void Moment::listKeyframes(const Intention &intention)
{
    const Playback &playback = m_session.playback();
    std::vector<Row> rows;
    for (const Keyframe &keyframe : intention.schedule.withTail()) {
        if (timeOf(keyframe.tick) <= playback.time())
            rows.clear();
        const CorridorPlace place = placeOnWay(intention.schedule, keyframe.distance);
        const bool isTail = keyframe.tick > intention.schedule.firmUntil();
        rows.push_back(
            {{isTail ? '(' + secondsOf(keyframe.tick) + ')' : secondsOf(keyframe.tick),
              TrafficWords::shortLane(playback.history(), place), Words::fixed(toMetres(place.offset), 1),
              Words::fixed(toMetresPerSecond(keyframe.speed) * 3.6, 1),
              Words::fixed(toMetresPerSecondSquared(keyframe.acceleration), 1)},
             isTail});
    }
    fill(*m_keyframes, rows);
}

void Moment::listLocks(const Intention &intention)
{
    const Playback &playback = m_session.playback();
    std::vector<Lock> locks = locksAt(playback.history(), intention, playback.time());
    std::ranges::stable_sort(locks, {},
                             [](const Lock &lock) { return std::pair(!lock.isPrimary, lock.period.from); });
    std::vector<Row> rows;
    rows.reserve(locks.size());
    for (const Lock &lock : locks) {
        rows.push_back({{lock.isPrimary ? tr("Primary") : tr("Secondary"),
                         TrafficWords::shortLane(playback.history(), {lock.corridor, lock.stretch.from}),
                         Words::fixed(toMetres(lock.stretch.from), 0) + u'–'
                             + Words::fixed(toMetres(lock.stretch.to), 0),
                         secondsOf(lock.period.from) + u'–' + secondsOf(lock.period.until)},
                        !lock.isPrimary});
    }
    fill(*m_locks, rows);
}

} // namespace twinlane
