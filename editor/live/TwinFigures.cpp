#include "editor/live/TwinFigures.h"

#include "core/history/RobotQueries.h"
#include "core/serve/TwinStatus.h"
#include "viewer/look/Words.h"

#include <QHBoxLayout>
#include <QHeaderView>

namespace twinlane {

TwinFigures::TwinFigures(Playback &playback)
    : m_playback(playback), m_delays(new QTreeWidget), m_chart(new CurveChart(playback, 180))
{
    m_delays->setAccessibleName(tr("Delays"));
    m_delays->setProperty("role", "table");
    m_delays->setSelectionMode(QAbstractItemView::NoSelection);
    m_delays->setRootIsDecorated(false);
    m_delays->setHeaderLabels({tr("Delay, in ms"), tr("Median"), tr("99%")});
    m_delays->headerItem()->setToolTip(0, tr("Over the ten minutes up to the playhead"));
    m_delays->setFixedWidth(250);
    m_delays->header()->setStretchLastSection(false);
    m_delays->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const QString &hop : {tr("Source to Twinlane"), tr("Within Twinlane"), tr("Link to the robot"),
                               tr("The robot's reaction"), tr("Odometry back")})
        m_delays->addTopLevelItem(new QTreeWidgetItem({hop}));
    for (const int column : {1, 2}) {
        m_delays->setColumnWidth(column, 56);
        m_delays->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        for (int row = 0; row < m_delays->topLevelItemCount(); ++row)
            m_delays->topLevelItem(row)->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_chart->setAccessibleName(tr("Gap to the real robot"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_delays);
    layout->addWidget(m_chart, 1);

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(200));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        showDelays();
        showCurves();
    });
    const auto update = [this] {
        if (isVisible() && !m_pause.isActive())
            m_pause.start();
    };
    connect(&playback, &Playback::timeChanged, this, update);
    connect(&playback, &Playback::historyChanged, this, [this, update] {
        m_areCurvesOutdated = true;
        update();
    });
}

void TwinFigures::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    showDelays();
    showCurves();
}

void TwinFigures::showDelays()
{
    int row = 0;
    for (std::vector<double> &delays : delaysBetween(
             m_playback.history(), m_playback.time() - std::chrono::minutes(10), m_playback.time())) {
        const auto figures = serve::DelayFigures::of(std::move(delays));
        const auto text = [&](double seconds) {
            return figures.count == 0 ? QStringLiteral("–")
                                      : Words::fixed(1000 * seconds, seconds < 0.001 ? 2 : 1);
        };
        QTreeWidgetItem &item = *m_delays->topLevelItem(row++);
        item.setText(1, text(figures.median));
        item.setText(2, text(figures.p99));
        item.setToolTip(0, tr("Measurements: %1").arg(figures.count));
    }
}

void TwinFigures::showCurves()
{
    if (!std::exchange(m_areCurvesOutdated, false))
        return;
    constexpr long mostPoints = 1500;
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    const History &history = m_playback.history();
    const AgentId robot = entityWithGhost(history);
    TimeCurve gap{tr("Gap"), tr("m")};
    TimeCurve speed{
        .title = tr("Speed"), .unit = tr("m/s"), .referenceText = tr("%1 real", "the real robot's speed")};
    const Time interval = std::max<Time>(history.end() / mostPoints, std::chrono::milliseconds(40));
    for (Time time{}; robot && time <= history.end(); time += interval) {
        const AgentSample twin = history.sampleAt(robot, time);
        const std::optional<Ghost> real = ghostAt(history, robot, time);
        gap.own.push_back({time, real ? (real->pose.position - twin.pose.position).xy().length() : none});
        speed.own.push_back({time, twin.speed});
        speed.reference.push_back({time, real ? real->speed : none});
    }
    m_chart->setCurves({std::move(gap), std::move(speed)});
}

} // namespace twinlane
