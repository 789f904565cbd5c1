#include "editor/calibration/CalibrationView.h"

#include "editor/calibration/SpeedPlot.h"
#include "editor/inspector/Labels.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace twinlane {

namespace {

using calibration::Calibration;

constexpr int rowHeight = 23;

QTableWidget *makeTable(const QStringList &titles)
{
    auto *table = new QTableWidget(0, static_cast<int>(titles.size()));
    table->setAccessibleName(titles.first());
    table->setHorizontalHeaderLabels(titles);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(rowHeight);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table->horizontalHeader()->setMinimumSectionSize(76);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->setFixedHeight(rowHeight * static_cast<int>(calibration::attributes.size() + 2) + 6);
    return table;
}

/// The last cell is of the twin after. It stands out if it differs from the one before.
void addRow(QTableWidget &table, const QStringList &cells)
{
    const int row = table.rowCount();
    table.insertRow(row);
    for (int column = 0; column < cells.size(); ++column) {
        auto *item = new QTableWidgetItem(cells[column]);
        item->setTextAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        if (column + 1 == cells.size() && cells[column] != cells[column - 1])
            item->setForeground(Theme::current().accent);
        table.setItem(row, column, item);
    }
}

/// From `time` on, when the speed first passes the test. The series' end if it never does.
double whenSpeed(const calibration::Series &speeds, double time, const std::function<bool(double)> &test)
{
    const auto found = std::ranges::find_if(speeds, [&](const calibration::Reading &reading) {
        return reading.time > time && test(std::abs(reading.speed));
    });
    return (found == speeds.end() ? speeds.back() : *found).time;
}

} // namespace

CalibrationView::CalibrationView()
    : m_whole(new SpeedPlot(tr("Speed"), true)),
      m_start(new SpeedPlot(tr("First start"))),
      m_stop(new SpeedPlot(tr("Longest stop"))),
      m_parameters(makeTable({tr("Drive"), tr("Before"), tr("After")})),
      m_stops(makeTable({tr("Stopping distance"), tr("Real"), tr("Before"), tr("After")}))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    grid->addWidget(m_whole, 0, 0, 1, 2);
    grid->addWidget(m_start, 1, 0);
    grid->addWidget(m_stop, 1, 1);
    grid->addWidget(m_parameters, 2, 0);
    grid->addWidget(m_stops, 2, 1);
    for (const int i : {0, 1}) {
        grid->setRowStretch(i, 1);
        grid->setColumnStretch(i, 1);
    }
}

void CalibrationView::display(const std::shared_ptr<const Calibration> &result)
{
    plot(result);
    listParameters(*result);
    listStops(*result);
}

void CalibrationView::plot(const std::shared_ptr<const Calibration> &result)
{
    const calibration::Trial &trial = result->trial;
    const double end = trial.speeds.back().time;
    const auto closeUp = [&](SpeedPlot &plot, double from, double to) {
        const double seconds = std::max(to - from, 0.5);
        plot.display(result, std::max(from - seconds / 4, 0.0), std::min(from + 2 * seconds, end));
    };
    m_whole->display(result, 0.0, end);

    const auto start = std::ranges::adjacent_find(
        trial.commands, [](const calibration::Reading &a, const calibration::Reading &b) {
            return a.speed == 0.0 && b.time >= 0.0;
        });
    m_start->display(nullptr);
    if (start != trial.commands.end()) {
        const calibration::Reading &order = *std::next(start);
        const double nearly = 0.9 * std::min(std::abs(order.speed), trial.topSpeed);
        closeUp(*m_start, order.time,
                whenSpeed(trial.speeds, order.time, [nearly](double speed) { return speed >= nearly; }));
    }

    const auto longest = std::ranges::max_element(trial.stops, {}, &calibration::Stop::distance);
    m_stop->display(nullptr);
    if (longest != trial.stops.end())
        closeUp(*m_stop, longest->time, whenSpeed(trial.speeds, longest->time, [&](double speed) {
            return speed <= trial.standstill;
        }));
}

void CalibrationView::listParameters(const Calibration &result)
{
    const auto withUnit = [](double value, std::string_view unit) {
        return (Words::number(value, 4) + ' ' + toQt(unit)).trimmed();
    };
    m_parameters->setRowCount(0);
    for (const auto &[name, unit, member] : calibration::attributes)
        addRow(*m_parameters, {labelOf(name), withUnit(result.before.chassis.*member, unit),
                               withUnit(result.after.chassis.*member, unit)});
    addRow(*m_parameters,
           {tr("Speed error (RMS)"), tr("%1 m/s").arg(Words::fixed(result.before.speedError, 3)),
            tr("%1 m/s").arg(Words::fixed(result.after.speedError, 3))});
}

void CalibrationView::listStops(const Calibration &result)
{
    const auto metres = [](double distance) {
        return std::isfinite(distance) ? tr("%1 m").arg(Words::fixed(distance, 3)) : tr("rolls on");
    };
    m_stops->setRowCount(0);
    for (std::size_t i = 0; i < result.trial.stops.size(); ++i) {
        const calibration::Stop &stop = result.trial.stops[i];
        addRow(*m_stops,
               {tr("At %1 s, from %2 m/s").arg(Words::fixed(stop.time, 1), Words::fixed(stop.speed, 2)),
                metres(stop.distance), metres(result.before.stoppingDistances[i]),
                metres(result.after.stoppingDistances[i])});
    }
}

} // namespace twinlane
