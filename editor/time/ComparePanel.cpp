#include "editor/time/ComparePanel.h"

#include "core/analysis/RunReview.h"
#include "editor/time/Plottables.h"
#include "viewer/Subject.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Label.h"
#include "viewer/look/Words.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QToolButton>

namespace twinlane {

namespace {

struct Row {
    QString title;
    QString unit;
    int decimals = 0;
    double value = 0.0; ///< Infinite for none.
    QString note;
};

struct Span {
    Time from{};
    Time until{};

    template <class Item>
    [[nodiscard]] std::span<const Item> among(const std::vector<Item> &seconds) const
    {
        const auto indexOf = [&](Time time) {
            return std::min(seconds.size(), static_cast<std::size_t>(toSeconds(time)));
        };
        return std::span(seconds).first(indexOf(until)).subspan(indexOf(from));
    }
};

/// Figures are known up to here.
Time countedUntil(const History &history, const Findings &findings)
{
    if (findings.isComplete)
        return history.end();
    return history.traffic()
               ? std::min<Time>(findings.reach, std::chrono::seconds(findings.congestion.size()))
               : findings.reach;
}

/// What both runs have of the loop, or else of the time since they parted.
Span comparedSpan(const Playback &playback)
{
    const ReferenceRun *reference = playback.reference();
    const Time parted = reference && reference->divergence
                            ? std::chrono::floor<std::chrono::seconds>(reference->divergence->time)
                            : Time();
    const auto [from, to] = playback.loop().value_or(std::pair(parted, Time::max()));
    const Time until = std::min({to, countedUntil(playback.history(), playback.findings()),
                                 reference ? countedUntil(reference->history, reference->findings) : to});
    return {std::min(from, until), until};
}

std::vector<Row> rowsOf(const Findings &findings, Span span, bool hasTraffic, bool hasChange)
{
    const auto count = [&](const auto &counts) {
        return static_cast<double>(std::ranges::count_if(findings.incidents, [&](const Incident &own) {
            return own.time >= span.from && own.time <= span.until && counts(own);
        }));
    };
    const std::span<const double> ttcs = span.among(findings.leastTtc);
    const QString metres = ComparePanel::tr("m");
    const QString minutes = ComparePanel::tr("min");
    std::vector<Row> rows;
    if (hasChange) {
        const RunFigures near = figuresOf(span.among(findings.congestionNearChange));
        rows.push_back(
            {ComparePanel::tr("Delay near the change"), minutes, 1, near.delay / 60,
             ComparePanel::tr(
                 "Near is on the lanes that are blocked or held, beside them, and 300 m upstream.")});
        rows.push_back({ComparePanel::tr("Longest queue near it"), metres, 0, near.longestQueue});
        rows.push_back({ComparePanel::tr("Mean queue near it"), metres, 0, near.meanQueue});
    }
    if (hasTraffic) {
        const RunFigures whole = figuresOf(span.among(findings.congestion));
        rows.push_back({ComparePanel::tr("Delay on the whole map"), minutes, 1, whole.delay / 60});
        rows.push_back({ComparePanel::tr("Mean queue on the whole map"), metres, 0, whole.meanQueue});
    }
    rows.push_back({ComparePanel::tr("Minimum TTC when unplanned"), ComparePanel::tr("s"), 2,
                    ttcs.empty() ? infinity : std::ranges::min(ttcs),
                    ComparePanel::tr("Of entities, agents with profiles, and ambient agents who were just "
                                     "surprised. The others keep their distance by design.")});
    rows.push_back({ComparePanel::tr("Collisions"), {}, 0, count([](const Incident &own) {
                        return own.kind == Incident::Kind::Collision;
                    })});
    rows.push_back({ComparePanel::tr("Near misses"), {}, 0, count([](const Incident &own) {
                        return own.isNearMiss();
                    })});
    return rows;
}

QString textOf(const Row &row, double value, bool isSigned = false)
{
    if (!std::isfinite(value))
        return QStringLiteral("–");
    const QString number = Words::number(value, row.decimals);
    return ((isSigned && value > 0.0 && number != Words::number(0, 0) ? "+" : "") + number + ' ' + row.unit)
        .trimmed();
}

/// Delay adds up from this time on, as in the table. All that came before would dwarf the difference.
std::vector<Measurement> curveOf(const std::vector<Congestion> &seconds, bool isDelay, Time from)
{
    std::vector<Measurement> points;
    points.reserve(seconds.size());
    double lost = 0.0;
    for (const Congestion &second : seconds) {
        points.push_back({std::chrono::seconds(points.size()), isDelay ? lost / 60 : second.queue});
        lost += points.back().time >= from ? second.delay : 0.0;
    }
    return points;
}

} // namespace

ComparePanel::ComparePanel(Session &session, RunShelf &shelf, const Commands &commands, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_shelf(shelf),
      m_runs(new QComboBox),
      m_verdict(new WhyCard(session, commands, "muted")),
      m_table(new QTreeWidget),
      m_chart(new CurveChart(session.playback(), 230))
{
    m_table->setAccessibleName(tr("Differences"));
    m_table->setProperty("role", "table");
    m_table->setRootIsDecorated(false);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setColumnCount(4);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setDefaultSectionSize(92);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_chart->setAccessibleName(tr("Queue and delay"));
    auto *left = new QVBoxLayout(new QWidget);
    left->setContentsMargins(14, 4, 0, 4);
    left->setSpacing(4);
    left->addLayout(makeBar(commands));
    left->addWidget(m_verdict);
    left->addWidget(m_table, 1);
    left->parentWidget()->setFixedWidth(520);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(left->parentWidget());
    layout->addWidget(m_chart, 1);

    connect(m_runs, &QComboBox::activated, this,
            [this] { m_shelf.compareWith(m_runs->currentData().toString()); });
    connect(&shelf, &RunShelf::changed, this, &ComparePanel::showShelf);
    for (const auto changed :
         {&Playback::findingsChanged, &Playback::referenceChanged, &Playback::marksChanged})
        connect(&session.playback(), changed, this, &ComparePanel::refresh);
    showShelf();
}

QLayout *ComparePanel::makeBar(const Commands &commands)
{
    m_runs->setAccessibleName(tr("Compare with"));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto *bar = new QHBoxLayout;
    bar->addWidget(new Label(m_runs->accessibleName(), "muted"));
    bar->addWidget(m_runs, 1);
    for (const char *name : {"runs.ghosts", "runs.keep"})
        bar->addWidget(commands.button(name));
    auto *more = new QToolButton;
    more->setIcon(icon("more"));
    more->setAccessibleName(tr("More about runs"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    commands.fill(*more->menu(),
                  {"runs.rename", "runs.forget", "", "runs.compareUntouched", "runs.compareRecording"});
    bar->addWidget(more);
    return bar;
}

void ComparePanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void ComparePanel::showShelf()
{
    m_runs->clear();
    m_runs->addItem(tr("No other run"), QString());
    for (const QString &name : m_shelf.names())
        m_runs->addItem(name, name);
    m_runs->setCurrentIndex(std::max(m_runs->findData(m_shelf.compared()), 0));
}

void ComparePanel::refresh()
{
    if (!isVisible())
        return;
    showVerdict();
    showFigures();
    showCurves();
}

void ComparePanel::showVerdict()
{
    const Playback &playback = m_session.playback();
    const ReferenceRun *reference = playback.reference();
    Explanation text(playback.history());
    if (!reference)
        text.say(tr("Keep this run and change something, or just intervene, to see what differs."));
    else if (const std::optional<Divergence> &first = reference->divergence)
        text.say(tr("The runs part at %1, with %2."),
                 text.link(Words::time(first->time),
                           {.subjects = {agentRef(playback.history().scenario(), first->agent)},
                            .time = first->time,
                            .command = "view.frameSelection"}),
                 Explanation::plain(toQt(first->agent)));
    else
        text.say(reference->isSearched ? tr("The runs do not differ.")
                                       : tr("Looking for the first difference…"));
    if (const Span span = comparedSpan(playback); reference || playback.loop())
        text.add(tr("The figures cover %1 to %2."), Explanation::plain(Words::time(span.from, 0)),
                 Explanation::plain(Words::time(span.until, 0)));
    if (!playback.findings().isComplete || (reference && !reference->findings.isComplete))
        text.add(tr("Still counting…"));
    m_verdict->display(std::move(text));
}

void ComparePanel::showFigures()
{
    const Playback &playback = m_session.playback();
    const ReferenceRun *reference = playback.reference();
    const Span span = comparedSpan(playback);
    const bool isCounted = reference && reference->findings.isComplete && playback.findings().isComplete;
    const bool hasTraffic = playback.history().traffic() != nullptr;
    const bool hasChange = !playback.findings().congestionNearChange.empty();
    const std::vector<Row> own = rowsOf(playback.findings(), span, hasTraffic, hasChange);
    const std::vector<Row> other = reference ? rowsOf(reference->findings, span, hasTraffic, hasChange) : own;
    m_table->setHeaderLabels({{},
                              tr("This run"),
                              reference ? reference->name : QString(),
                              reference ? tr("Difference") : QString()});
    while (m_table->topLevelItemCount() > std::ssize(own))
        delete m_table->topLevelItem(0);
    for (std::size_t i = 0; i < own.size(); ++i) {
        const auto index = static_cast<int>(i);
        QTreeWidgetItem *item = index < m_table->topLevelItemCount() ? m_table->topLevelItem(index)
                                                                     : new QTreeWidgetItem(m_table);
        const QString difference =
            isCounted ? textOf(own[i], own[i].value - other[i].value, true) : QStringLiteral("…");
        const QStringList cells{own[i].title, textOf(own[i], own[i].value),
                                reference ? textOf(own[i], other[i].value) : QString(),
                                reference ? difference : QString()};
        item->setToolTip(0, own[i].note);
        for (int column = 0; column < cells.size(); ++column) {
            const Qt::Alignment alignment = Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight);
            item->setText(column, cells[column]);
            item->setTextAlignment(column, alignment);
            m_table->headerItem()->setTextAlignment(column, alignment);
        }
    }
}

void ComparePanel::showCurves()
{
    const Playback &playback = m_session.playback();
    const bool isNear = !playback.findings().congestionNearChange.empty();
    const auto seconds = isNear ? &Findings::congestionNearChange : &Findings::congestion;
    const Time from = std::chrono::floor<std::chrono::seconds>(comparedSpan(playback).from);
    const auto curve = [&](const QString &title, const QString &unit, bool isDelay) {
        return TimeCurve{title, unit, curveOf(playback.findings().*seconds, isDelay, from),
                         playback.reference()
                             ? curveOf(playback.reference()->findings.*seconds, isDelay, from)
                             : std::vector<Measurement>()};
    };
    std::vector<TimeCurve> curves;
    if (playback.history().traffic()) {
        curves = {curve(isNear ? tr("Queue near the change") : tr("Queues"), tr("m"), false),
                  curve(isNear ? tr("Delay near it so far") : tr("Delay so far"), tr("min"), true)};
    } else {
        const std::vector<Entity> &entities = playback.history().scenario().entities;
        for (std::size_t i = 0; i < std::min<std::size_t>(entities.size(), 3); ++i)
            curves.push_back(plotOf({.agent = entities[i].name}, playback.history(),
                                    playback.reference() ? &playback.reference()->history : nullptr,
                                    playback.time()));
    }
    m_chart->setCurves(std::move(curves));
}

} // namespace twinlane
