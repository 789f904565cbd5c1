#include "viewer/plots/CurveChart.h"

#include "viewer/look/TrafficColors.h"
#include "viewer/look/Words.h"
#include "viewer/timeline/RulerMarks.h"
#include "viewer/timeline/Timeline.h"
#include "viewer/timeline/TrackPainter.h"

#include <QMouseEvent>

namespace twinlane {

namespace {

constexpr int rightMargin = 18;
constexpr int scaleWidth = 52;
constexpr int rowHeight = 54;

/// With one more at each end, so that the line reaches the edges.
std::span<const Measurement> shownOf(const std::vector<Measurement> &points, const TimeAxis &axis)
{
    const auto from = std::ranges::lower_bound(points, fromSeconds(axis.begin), {}, &Measurement::time);
    const auto to =
        std::ranges::upper_bound(points, fromSeconds(axis.begin + axis.span), {}, &Measurement::time);
    return {from == points.begin() ? from : std::prev(from), to == points.end() ? to : std::next(to)};
}

QString valueAt(const std::vector<Measurement> &points, Time time, const QString &unit)
{
    const auto after = std::ranges::upper_bound(points, time, {}, &Measurement::time);
    const bool isWithin = after != points.begin()
                          && (after != points.end() || time - points.back().time <= std::chrono::seconds(1));
    if (!isWithin || !std::isfinite(std::prev(after)->value))
        return QStringLiteral("–");
    const Measurement &before = *std::prev(after);
    const double value =
        after == points.end() || !std::isfinite(after->value)
            ? before.value
            : std::lerp(before.value, after->value,
                        toSeconds(time - before.time) / toSeconds(after->time - before.time));
    return (Words::number(value, std::abs(value) < 100 ? 2 : 0) + ' ' + unit).trimmed();
}

std::pair<double, double> scaleOf(const TimeCurve &curve, const TimeAxis &axis)
{
    double least = std::min(curve.threshold.value_or(0.0), 0.0);
    double most = std::max(curve.threshold.value_or(0.0), 0.0);
    for (const std::vector<Measurement> *points : {&curve.own, &curve.reference}) {
        for (const Measurement &point : shownOf(*points, axis)) {
            if (std::isfinite(point.value)) {
                least = std::min(least, point.value);
                most = std::max(most, std::min(point.value, curve.ceiling));
            }
        }
    }
    return {least, most - least < 1e-3 ? least + 1.0 : most};
}

} // namespace

CurveChart::CurveChart(Playback &playback, int titleWidth, QWidget *parent)
    : QWidget(parent), m_playback(playback), m_titleWidth(titleWidth)
{
    connect(&playback, &Playback::timeChanged, this, &CurveChart::revealPlayhead);
    for (const auto changed :
         {&Playback::findingsChanged, &Playback::referenceChanged, &Playback::marksChanged})
        connect(&playback, changed, this, qOverload<>(&QWidget::update));
}

double CurveChart::fullSpan() const
{
    return std::max(toSeconds(m_playback.history().end()) * 1.02, 1.0);
}

TimeAxis CurveChart::axis() const
{
    const double pixels = std::max(width() - m_titleWidth - rightMargin, 50);
    if (m_timeline)
        return {1.0 * m_titleWidth, pixels, m_timeline->axis().begin, m_timeline->axis().span};
    const double span = std::min(m_zoomedSpan.value_or(infinity), fullSpan());
    return {1.0 * m_titleWidth, pixels, std::clamp(m_begin, 0.0, fullSpan() - span), span};
}

int CurveChart::heightFor(std::size_t curves)
{
    return std::min(TrackPainter::rulerHeight + rowHeight * static_cast<int>(curves), 340);
}

void CurveChart::setCurves(std::vector<TimeCurve> curves)
{
    m_curves = std::move(curves);
    update();
}

void CurveChart::shareRangeWith(Timeline &timeline)
{
    m_timeline = &timeline;
    connect(&timeline, &Timeline::rangeChanged, this, qOverload<>(&QWidget::update));
}

void CurveChart::zoom(double factor)
{
    if (m_timeline) {
        m_timeline->zoom(factor);
        return;
    }
    const double span = std::max(axis().span * factor, 1.0);
    m_zoomedSpan = span < fullSpan() ? std::optional(span) : std::nullopt;
    m_begin = toSeconds(m_playback.time()) - span / 2;
    update();
}

void CurveChart::revealPlayhead()
{
    const TimeAxis shown = axis();
    if (const double now = toSeconds(m_playback.time()); now < shown.begin || now > shown.begin + shown.span)
        m_begin = now - shown.span * (m_playback.isPlaying() ? 0.1 : 0.5);
    update();
}

void CurveChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().panel);
    const TimeAxis shown = axis();
    const std::vector<ElementRef> nothing;
    TrackPainter parts(painter, shown, m_playback.history(), nothing);
    parts.drawRuler(height());
    const double each = (height() - TrackPainter::rulerHeight - 4.0)
                        / static_cast<double>(std::max<std::size_t>(m_curves.size(), 1));
    double top = TrackPainter::rulerHeight;
    for (const TimeCurve &curve : m_curves) {
        const QRectF area(shown.left, top + 8, shown.width, std::max(each - 14, 4.0));
        drawTitle(painter, curve, area);
        drawCurve(painter, curve, area);
        top += each;
    }
    painter.setClipRect(rect().adjusted(m_titleWidth - 7, 0, 0, 0));
    RulerMarks(m_playback, shown).draw(painter, height());
    parts.drawPlayhead(m_playback.time(), height());
}

void CurveChart::drawTitle(QPainter &painter, const TimeCurve &curve, const QRectF &area) const
{
    const Theme theme = Theme::current();
    const int room = m_titleWidth - scaleWidth - 14;
    const QFontMetrics metrics = painter.fontMetrics();
    QRectF line(14, area.top() - 6, room, metrics.height());
    painter.setPen(theme.text);
    painter.drawText(line, Qt::AlignVCenter, metrics.elidedText(curve.title, Qt::ElideMiddle, room));
    if (area.height() + 14 < 2 * metrics.height())
        return;
    line.translate(0, metrics.height());
    const QString own = valueAt(curve.own, m_playback.time(), curve.unit);
    painter.setPen(theme.accent);
    painter.drawText(line, Qt::AlignVCenter, own);
    if (curve.reference.empty())
        return;
    const QString other = valueAt(curve.reference, m_playback.time(), curve.unit);
    painter.setPen(theme.onPanel(traffic::branch));
    if (area.height() + 14 < 3 * metrics.height())
        painter.drawText(line.adjusted(metrics.horizontalAdvance(own) + 12, 0, 0, 0), Qt::AlignVCenter,
                         other);
    else
        painter.drawText(
            line.translated(0, metrics.height()), Qt::AlignVCenter,
            metrics.elidedText(
                !curve.referenceText.isEmpty()
                    ? curve.referenceText.arg(other)
                    : tr("%1 in %2", "a value in another run")
                          .arg(other, m_playback.reference() ? m_playback.reference()->name : QString()),
                Qt::ElideRight, room));
}

void CurveChart::drawCurve(QPainter &painter, const TimeCurve &curve, const QRectF &area) const
{
    const Theme theme = Theme::current();
    const TimeAxis shown = axis();
    const std::pair scale = scaleOf(curve, shown);
    const auto yOf = [&](double value) {
        return area.bottom()
               - (std::min(value, scale.second) - scale.first) / (scale.second - scale.first) * area.height();
    };
    painter.save();
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    painter.setPen(theme.muted);
    const QRectF labels(area.left() - scaleWidth, area.top() - 5, scaleWidth - 9, area.height() + 10);
    painter.drawText(labels, Qt::AlignTop | Qt::AlignRight,
                     Words::number(scale.second, scale.second < 100 ? 1 : 0));
    painter.drawText(labels, Qt::AlignBottom | Qt::AlignRight, Words::number(scale.first, 1));
    painter.setClipRect(area.adjusted(0, -7, 0, 3));
    painter.fillRect(QRectF(area.left(), yOf(0.0), area.width(), 1), theme.line);
    if (curve.threshold) {
        const double y = yOf(*curve.threshold);
        painter.setPen(QPen(theme.warning, 1, Qt::DashLine));
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.drawText(QRectF(area.left(), y < area.center().y() ? y : y - 14, area.width(), 14),
                         Qt::AlignRight,
                         tr("threshold %1 %2").arg(Words::number(*curve.threshold, 2), curve.unit));
    }
    for (const auto &[points, pen] :
         {std::pair(&curve.reference, QPen(theme.onPanel(traffic::branch), 1.0, Qt::DashLine)),
          std::pair(&curve.own, QPen(theme.accent, 1.5))}) {
        painter.setPen(pen);
        QPolygonF line;
        for (const Measurement &point : shownOf(*points, shown)) {
            if (std::isfinite(point.value))
                line.append({std::clamp(shown.xOf(point.time), -1e5, 1e5), yOf(point.value)});
            // A long line with many joins takes Qt very long.
            if (!std::isfinite(point.value) || line.size() == 32) {
                painter.drawPolyline(line);
                line = std::isfinite(point.value) ? QPolygonF({line.back()}) : QPolygonF();
            }
        }
        painter.drawPolyline(line);
    }
    painter.restore();
}

void CurveChart::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    if (const std::optional<RulerMark> mark = RulerMarks(m_playback, axis()).at(event->position());
        mark && event->button() == Qt::LeftButton)
        m_playback.seek(mark->time);
}

void CurveChart::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || event->position().x() < m_titleWidth - 8)
        return;
    m_playback.setPlaying(false);
    m_playback.seek(std::min(axis().timeAt(event->position().x()), m_playback.history().end()));
}

void CurveChart::wheelEvent(QWheelEvent *event)
{
    if (m_timeline)
        m_timeline->turnWheel(*event, axis().timeAt(std::max<double>(event->position().x(), m_titleWidth)));
    else if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(std::exp(-event->angleDelta().y() / 500.0));
}

} // namespace twinlane
