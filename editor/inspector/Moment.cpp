#include "editor/inspector/Moment.h"

#include "core/history/Picking.h"
#include "core/traffic/Posing.h"
#include "viewer/Subject.h"
#include "viewer/look/AgentWords.h"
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
    QString tip;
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
            item->setToolTip(column, Words::asRichText(row.tip));
            item->setForeground(column, row.isFaint ? theme.muted : theme.text);
        }
        ++index;
    }
}

QString secondsOf(Tick tick)
{
    return tick >= never ? QStringLiteral("…") : Words::number(toSeconds(timeOf(tick)), 1);
}

QString actionOf(const Keyframe &keyframe)
{
    const double acceleration = toMetresPerSecondSquared(keyframe.acceleration);
    if (keyframe.acceleration == 0)
        return keyframe.speed == 0 ? Moment::tr("Stands") : Moment::tr("Keeps its speed");
    return (acceleration > 0.0 ? Moment::tr("Speeds up, %1 m/s²") : Moment::tr("Brakes, %1 m/s²"))
        .arg(Words::fixed(std::abs(acceleration), 1));
}

/// One agent's locks of one kind on one corridor count as one.
std::vector<Lock> merged(const std::vector<Lock> &locks)
{
    std::vector<Lock> wholes;
    for (const Lock &lock : locks) {
        const auto whole = std::ranges::find_if(wholes, [&](const Lock &other) {
            return other.corridor == lock.corridor && other.isPrimary == lock.isPrimary;
        });
        if (whole == wholes.end()) {
            wholes.push_back(lock);
            continue;
        }
        whole->stretch = {std::min(whole->stretch.from, lock.stretch.from),
                          std::max(whole->stretch.to, lock.stretch.to)};
        whole->period = {std::min(whole->period.from, lock.period.from),
                         std::max(whole->period.until, lock.period.until)};
    }
    return wholes;
}

} // namespace

Moment::Moment(Session &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_heading(new Label({}, "heading")),
      m_card(new Label({}, "card")),
      m_tables(new QWidget),
      m_keyframes(makeTable(tr("Keyframes"), {{tr("From"), 66}, {tr("At"), 72}, {tr("It then"), 0}})),
      m_locks(makeTable(tr("Locks"), {{tr("Kind"), 74}, {tr("On"), 0}, {tr("Held"), 86}}))
{
    m_card->setWordWrap(true);
    auto *tables = new QVBoxLayout(m_tables);
    tables->setContentsMargins(0, 6, 0, 0);
    tables->setSpacing(2);
    tables->addWidget(new Label(tr("KEYFRAMES"), "heading"));
    tables->addWidget(m_keyframes, 1);
    tables->addSpacing(6);
    tables->addWidget(new Label(tr("LOCKS"), "heading"));
    auto *meaning = new Label(tr("Primary: its own way. Secondary: the ways that cross it."), "note");
    meaning->setWordWrap(true);
    tables->addWidget(meaning);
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

std::vector<std::string> Moment::selectedNames() const
{
    std::vector<std::string> names;
    for (const AgentId entity : m_session.selectedEntities())
        names.push_back((*m_session.project().scenario)[entity].name);
    for (const ElementRef &subject : m_session.selection().elements()) {
        if (subjectOf(subject) == Subject::Agent)
            names.push_back(keyOf(subject));
    }
    return names;
}

/// Of several, the one nearest to the playhead.
bool Moment::showCollision(const std::string &first, const std::string &second)
{
    const History &history = m_session.playback().history();
    const std::set pair{agentNamed(history, first), agentNamed(history, second)};
    std::vector<Collision> collisions = history.collisions();
    std::erase_if(collisions, [&](const Collision &own) { return std::set{own.first, own.second} != pair; });
    if (collisions.empty())
        return false;
    const Collision collision = std::ranges::min(collisions, {}, [this](const Collision &own) {
        return std::chrono::abs(own.time - m_session.playback().time());
    });
    QStringList lines{
        tr("%1 and %2 collide at %3").arg(toQt(first), toQt(second), Words::speed(collision.relativeSpeed))};
    for (const std::string &name : {first, second}) {
        const AgentSample agent = sampleNamed(history, name, collision.time);
        if (agent.status != AgentStatus::Absent)
            lines.append(
                tr("%1: %2, at %3")
                    .arg(toQt(name), Words::of(history.bodyOf(agent).kind), Words::speed(agent.speed)));
    }
    m_heading->setText(tr("COLLISION AT %1").arg(Words::time(collision.time)));
    m_card->setText(lines.join('\n'));
    m_tables->hide();
    return true;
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
    const QStringList ofComponents = AgentWords::describe(history, agent.id, m_session.playback().time());
    if (isSpawned(agent.id) || !ofComponents.isEmpty())
        return lines + ofComponents;
    if (history.isAmbient(agent.id)) {
        lines.front() =
            tr("%1 at %2")
                .arg(toQt(history.inputs().traffic->archetypes[agent.archetype].name), lines.front());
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
    const std::vector<std::string> names = selectedNames();
    setVisible(names.size() == 1 || (names.size() == 2 && showCollision(names[0], names[1])));
    if (names.size() != 1)
        return;
    const Playback &playback = m_session.playback();
    const AgentSample agent = sampleNamed(playback.history(), names.front(), playback.time());
    const std::optional<Intention> intention =
        agent.id ? intentionAt(playback.history(), agent.id, playback.time()) : std::nullopt;
    m_heading->setText(tr("AT %1").arg(Words::time(playback.time())));
    m_card->setText(describe(agent, intention).join('\n'));
    m_tables->setVisible(m_session.selectedEntities().empty() && !isSpawned(agent.id)
                         && !playback.history().cycleAt(agent.id, playback.time()));
    if (intention) {
        listKeyframes(*intention);
        listLocks(*intention);
    } else {
        m_keyframes->clear();
        m_locks->clear();
    }
}

/// From the one in force on. Those of the provisional tail are faint.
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
            {{tr("%1 s").arg(secondsOf(keyframe.tick)), Words::speed(toMetresPerSecond(keyframe.speed)),
              isTail ? tr("%1 (provisional)").arg(actionOf(keyframe)) : actionOf(keyframe)},
             isTail,
             tr("%1, %2 m along it")
                 .arg(TrafficWords::lane(playback.history(), place.corridor),
                      Words::fixed(toMetres(place.offset), 1))});
    }
    fill(*m_keyframes, rows);
}

void Moment::listLocks(const Intention &intention)
{
    const Playback &playback = m_session.playback();
    std::vector<Lock> locks = merged(locksAt(playback.history(), intention, playback.time()));
    std::ranges::stable_sort(locks, {},
                             [](const Lock &lock) { return std::pair(!lock.isPrimary, lock.period.from); });
    std::vector<Row> rows;
    rows.reserve(locks.size());
    for (const Lock &lock : locks) {
        const QString lane = TrafficWords::lane(playback.history(), lock.corridor);
        rows.push_back({{lock.isPrimary ? tr("Primary") : tr("Secondary"), lane,
                         lock.period.until >= never
                             ? tr("from %1 s").arg(secondsOf(lock.period.from))
                             : tr("%1–%2 s").arg(secondsOf(lock.period.from), secondsOf(lock.period.until))},
                        !lock.isPrimary,
                        tr("%1, from %2 to %3 m along it")
                            .arg(lane, Words::fixed(toMetres(lock.stretch.from), 0),
                                 Words::fixed(toMetres(lock.stretch.to), 0))});
    }
    fill(*m_locks, rows);
}

} // namespace twinlane
