#include "editor/inspector/ScheduleTables.h"

#include "core/history/Picking.h"
#include "core/traffic/Posing.h"
#include "viewer/ReadingPace.h"
#include "viewer/look/Label.h"
#include "viewer/look/Theme.h"
#include "viewer/look/TrafficWords.h"
#include "viewer/look/Words.h"

#include <QHeaderView>
#include <QResizeEvent>
#include <QTimer>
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

QToolButton *makeChoice(const QString &text)
{
    auto *button = new QToolButton;
    button->setText(text);
    button->setProperty("role", "panel");
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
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
        return keyframe.speed == 0 ? ScheduleTables::tr("Stands") : ScheduleTables::tr("Keeps its speed");
    return (acceleration > 0.0 ? ScheduleTables::tr("Speeds up, %1 m/s²")
                               : ScheduleTables::tr("Brakes, %1 m/s²"))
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

ScheduleTables::ScheduleTables(Session &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),

      m_keyframes(makeTable(tr("Keyframes"), {{tr("From"), 66}, {tr("At"), 72}, {tr("It then"), 0}})),
      m_locks(makeTable(tr("Locks"), {{tr("Kind"), 74}, {tr("On"), 0}, {tr("Held"), 86}})),
      m_showKeyframes(makeChoice(tr("Keyframes"))),
      m_showLocks(makeChoice(tr("Locks"))),
      m_headings{new Label(tr("KEYFRAMES"), "heading"), new QWidget}
{
    const QString kinds = tr("Primary: its own way. Secondary: the ways that cross it.");
    m_showLocks->setToolTip(kinds);
    m_locks->headerItem()->setToolTip(0, kinds);
    auto *meaning = new Label(kinds, "note");
    meaning->setWordWrap(true);
    auto *aboveLocks = new QVBoxLayout(m_headings[1]);
    aboveLocks->setContentsMargins(0, 6, 0, 0);
    aboveLocks->setSpacing(2);
    aboveLocks->addWidget(new Label(tr("LOCKS"), "heading"));
    aboveLocks->addWidget(meaning);
    auto *choices = new QHBoxLayout;
    choices->setSpacing(4);
    choices->addWidget(m_showKeyframes);
    choices->addWidget(m_showLocks);
    choices->addStretch();

    auto *tables = new QVBoxLayout(this);
    tables->setContentsMargins(14, 0, 14, 4);
    tables->setSpacing(2);
    tables->addLayout(choices);
    tables->addWidget(m_headings[0]);
    tables->addWidget(m_keyframes, 1);
    tables->addWidget(m_headings[1]);
    tables->addWidget(m_locks, 1);

    m_showKeyframes->setChecked(true);
    connect(m_showLocks, &QToolButton::toggled, this, &ScheduleTables::arrange);
    connect(&session, &Session::projectChanged, this, &ScheduleTables::refresh);
    connect(&session.selection(), &Selection::changed, this, &ScheduleTables::refresh);
    followAtReadingPace(session.playback(), this, [this] { refresh(); });
    connect(&session.playback(), &Playback::historyChanged, this, &ScheduleTables::refresh);
}

void ScheduleTables::resizeEvent(QResizeEvent *event)
{
    arrange();
    if (event->size().width() != event->oldSize().width()) // Other names fit now.
        QTimer::singleShot(0, this, &ScheduleTables::refresh);
}

void ScheduleTables::arrange()
{
    constexpr int roomForBoth = 560; // With the explanation above them.
    const bool showsBoth = parentWidget()->height() >= roomForBoth;
    m_showKeyframes->setVisible(!showsBoth);
    m_showLocks->setVisible(!showsBoth);
    for (QWidget *heading : m_headings)
        heading->setVisible(showsBoth);
    m_keyframes->setVisible(showsBoth || !m_showLocks->isChecked());
    m_locks->setVisible(showsBoth || m_showLocks->isChecked());
}

void ScheduleTables::refresh()
{
    const Playback &playback = m_session.playback();
    const std::optional<std::string> name = m_session.selectedAmbientAgent();
    const AgentId agent = name ? sampleNamed(playback.history(), *name, playback.time()).id : AgentId();
    const std::optional<Intention> intention =
        agent ? intentionAt(playback.history(), agent, playback.time()) : std::nullopt;
    setVisible(name && (intention || !playback.history().castOf(agentNamed(playback.history(), *name))));
    if (intention) {
        listKeyframes(*intention);
        listLocks(*intention);
    } else {
        m_keyframes->clear();
        m_locks->clear();
    }
}

/// From the one in force on. Those of the provisional tail are faint.
void ScheduleTables::listKeyframes(const Intention &intention)
{
    const Playback &playback = m_session.playback();
    std::vector<Row> rows;
    for (const Keyframe &keyframe : intention.schedule.withTail()) {
        if (timeOf(keyframe.tick) <= playback.time())
            rows.clear();
        const CorridorPlace place = placeOnWay(intention.schedule, keyframe.distance);
        const Tick firmUntil = intention.schedule.firmUntil();
        const bool isTail = keyframe.tick > firmUntil || (keyframe.tick == firmUntil && keyframe.speed > 0);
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

void ScheduleTables::listLocks(const Intention &intention)
{
    const Playback &playback = m_session.playback();
    std::vector<Lock> locks = merged(locksAt(playback.history(), intention, playback.time()));
    std::ranges::stable_sort(locks, {},
                             [](const Lock &lock) { return std::pair(!lock.isPrimary, lock.period.from); });
    std::vector<Row> rows;
    rows.reserve(locks.size());
    constexpr int besideText = 50; // Margins, padding and the scroll bar.
    const int room = width() - m_locks->columnWidth(0) - m_locks->columnWidth(2) - besideText;
    for (const Lock &lock : locks) {
        const QString lane = TrafficWords::lane(playback.history(), lock.corridor);
        rows.push_back(
            {{lock.isPrimary ? tr("Primary") : tr("Secondary"),
              m_locks->fontMetrics().horizontalAdvance(lane) <= room
                  ? lane
                  : TrafficWords::shortLane(playback.history(), {lock.corridor, lock.stretch.from}),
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
