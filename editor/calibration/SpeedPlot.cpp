#include "editor/calibration/SpeedPlot.h"

#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"
#include "viewer/timeline/TimeAxis.h"

#include <QPainter>

namespace twinlane {

namespace {

using calibration::Series;

constexpr int margin = 12;
constexpr int titleHeight = 32;
constexpr int scaleWidth = 58;
constexpr int rulerHeight = 26;

Series stepsOf(const Series &commands)
{
    Series steps;
    for (const calibration::Reading &command : commands) {
        if (!steps.empty())
            steps.push_back({command.time, steps.back().speed});
        steps.push_back(command);
    }
    return steps;
}

/// Of the points within each of `slices`, only the lowest and the highest are kept.
Series excerptOf(const Series &series, double from, double to, int slices)
{
    Series excerpt{{from, speedAt(series, from)}};
    auto next = std::ranges::upper_bound(series, from, {}, &calibration::Reading::time);
    for (int slice = 1; slice <= slices; ++slice) {
        const auto end = std::ranges::upper_bound(
            next, series.end(), std::lerp(from, to, 1.0 * slice / slices), {}, &calibration::Reading::time);
        if (next != end) {
            const auto [low, high] = std::ranges::minmax_element(next, end, {}, &calibration::Reading::speed);
            excerpt.insert(excerpt.end(), {*std::min(low, high), *std::max(low, high)});
        }
        next = end;
    }
    excerpt.push_back({to, speedAt(series, to)});
    return excerpt;
}

} // namespace

struct SpeedPlot::Scale {
    QRectF area;
    TimeAxis time;
    double least = 0.0;
    double most = 0.1;

    [[nodiscard]] QPointF pointOf(calibration::Reading reading) const
    {
        return {time.xOf(fromSeconds(reading.time)),
                area.bottom() - (reading.speed - least) / (most - least) * area.height()};
    }
};

SpeedPlot::SpeedPlot(const QString &title, bool hasLegend) : m_hasLegend(hasLegend)
{
    setAccessibleName(title);
    setMinimumSize(240, 130);
}

void SpeedPlot::display(std::shared_ptr<const calibration::Calibration> calibration, double from, double to)
{
    m_calibration = std::move(calibration);
    m_from = from;
    m_to = to;
    update();
}

std::vector<SpeedPlot::Curve> SpeedPlot::curves() const
{
    const Theme theme = Theme::current();
    const auto shown = [&](const Series &series) { return excerptOf(series, m_from, m_to, width()); };
    return {
        {tr("Command"), QPen(theme.muted, 1.0, Qt::DotLine), shown(stepsOf(m_calibration->trial.commands))},
        {tr("Real robot"), QPen(theme.text, 2.0), shown(m_calibration->trial.speeds)},
        {tr("Twin before"), QPen(theme.warning, 1.2), shown(m_calibration->before.speeds)},
        {tr("Twin after"), QPen(theme.accent, 1.8), shown(m_calibration->after.speeds)}};
}

void SpeedPlot::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.line);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setPen(theme.text);
    painter.drawText(QRect(margin, 0, width(), titleHeight), Qt::AlignVCenter, accessibleName());
    if (!m_calibration || m_to <= m_from)
        return;

    const std::vector<Curve> shown = curves();
    const QRectF area = QRectF(rect()).adjusted(scaleWidth, titleHeight + 4, -2 * margin, -rulerHeight);
    Scale scale{area, {area.left(), area.width(), m_from, m_to - m_from}};
    for (const Curve &curve : shown) {
        const auto [low, high] = std::ranges::minmax(curve.points, {}, &calibration::Reading::speed);
        scale.least = std::min(scale.least, low.speed);
        scale.most = std::max(scale.most, high.speed);
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    drawAxes(painter, scale);
    if (m_hasLegend)
        drawLegend(painter, shown);
    for (const Curve &curve : shown) {
        painter.setPen(curve.pen);
        // A long line with many joins takes Qt very long.
        QPolygonF line;
        for (const calibration::Reading &point : curve.points) {
            line.append(scale.pointOf(point));
            if (line.size() == 32 || &point == &curve.points.back()) {
                painter.drawPolyline(line);
                line.remove(0, line.size() - 1);
            }
        }
    }
}

void SpeedPlot::drawAxes(QPainter &painter, const Scale &scale) const
{
    const Theme theme = Theme::current();
    const QRectF &area = scale.area;
    painter.setPen(theme.muted);
    const double speedTick = TimeAxis{0.0, area.height(), 0.0, scale.most - scale.least}.tickSeconds(22);
    for (auto i = std::lround(std::ceil(scale.least / speedTick));
         static_cast<double>(i) <= scale.most / speedTick + 1e-6; ++i) {
        const double speed = static_cast<double>(i) * speedTick;
        const double y = std::round(scale.pointOf({m_from, speed}).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme.line);
        painter.drawText(QRectF(0, y - 8, scaleWidth - 7, 16), Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1 m/s").arg(Words::number(speed, 2)));
    }
    const double timeTick = scale.time.tickSeconds(56);
    for (auto i = std::lround(std::ceil(m_from / timeTick)); static_cast<double>(i) <= m_to / timeTick; ++i) {
        const double time = static_cast<double>(i) * timeTick;
        const double x = std::round(scale.pointOf({time}).x());
        painter.fillRect(QRectF(x, area.bottom(), 1, 5), theme.line);
        painter.drawText(QRectF(x - 40, area.bottom() + 5, 80, 16), Qt::AlignCenter,
                         tr("%1 s").arg(Words::number(time, 2)));
    }
}

void SpeedPlot::drawLegend(QPainter &painter, const std::vector<Curve> &curves) const
{
    constexpr int sampleWidth = 20;
    int right = width() - 2 * margin;
    for (std::size_t i = curves.size(); i-- > 0;) {
        const Curve &curve = curves[i];
        const int left = right - painter.fontMetrics().horizontalAdvance(curve.name);
        painter.setPen(Theme::current().text);
        painter.drawText(QRect(left, 0, width(), titleHeight), Qt::AlignVCenter, curve.name);
        painter.setPen(curve.pen);
        painter.drawLine(left - sampleWidth - 6, titleHeight / 2, left - 6, titleHeight / 2);
        right = left - sampleWidth - 22;
    }
}

} // namespace twinlane
