#include "viewer/timeline/TrackPainter.h"

#include "viewer/look/Icons.h"
#include "viewer/look/Words.h"

namespace twinlane {

QRectF TrackPainter::rectOf(const Bar &bar, int trackTop, const TimeAxis &axis)
{
    const double top = trackTop + bar.row * rowHeight + 3;
    const double height = rowHeight - 4;
    if (bar.end == bar.begin)
        return {axis.xOf(bar.begin) - 6, top, 12, height};
    // Clamped, since deep zoom would take it beyond what the painter can handle.
    const auto clamped = [&](Time time) {
        return std::clamp(axis.xOf(time), axis.left - 50, axis.left + axis.width + 50);
    };
    return {clamped(bar.begin), top, std::max(clamped(bar.end) - clamped(bar.begin) - 1, 3.0), height};
}

TrackPainter::TrackPainter(QPainter &painter, const TimeAxis &axis, const History &history,
                           const std::vector<ElementRef> &selection)
    : m_painter(painter), m_axis(axis), m_history(history), m_selection(selection)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void TrackPainter::drawRuler(int height)
{
    const double tick = m_axis.tickSeconds(64);
    for (auto n = static_cast<long>(std::ceil(m_axis.begin / tick));
         static_cast<double>(n) * tick <= m_axis.begin + m_axis.span; ++n) {
        const double seconds = static_cast<double>(n) * tick;
        const double x = std::round(m_axis.xOf(fromSeconds(seconds)));
        m_painter.fillRect(QRectF(x, 6, 1, height), mix(m_theme.panel, m_theme.line, 0.6F));
        m_painter.setPen(m_theme.muted);
        const QString label = Words::number(seconds, 3);
        if (x + 5 + m_painter.fontMetrics().horizontalAdvance(label) <= m_painter.window().width())
            m_painter.drawText(QPointF(x + 5, 17), label);
    }
    // How far the simulation has come.
    const double end = std::min(m_axis.xOf(m_history.end()), m_axis.left + m_axis.width);
    if (end > m_axis.left)
        m_painter.fillRect(QRectF(m_axis.left, rulerHeight - 5, end - m_axis.left, 3), QColor(0x4db6ac));
}

void TrackPainter::drawTitle(const Track &track, int top)
{
    const QRectF area(6, top + 2, m_axis.left - 18, rowHeight - 2);
    m_painter.setPen(Qt::NoPen);
    if (!track.plotsSpeed && isSelected(track.element)) {
        m_painter.setBrush(m_theme.selection);
        m_painter.drawRoundedRect(area, 5, 5);
    }
    track.picture.paint(&m_painter, QRect(14, top + 6, 16, 16));
    const QRectF text = area.adjusted(31, 0, -4, 0);
    m_painter.setPen(track.plotsSpeed ? m_theme.muted : m_theme.text);
    m_painter.drawText(
        text, Qt::AlignVCenter,
        m_painter.fontMetrics().elidedText(track.title, Qt::ElideMiddle, static_cast<int>(text.width())));
}

void TrackPainter::drawContent(const Track &track, int top)
{
    if (track.plotsSpeed) {
        drawSpeed(track, top);
        return;
    }
    const double right = m_axis.left + m_axis.width;
    if (const double end = std::min(m_axis.xOf(m_history.end()), right); end > m_axis.left)
        m_painter.fillRect(QRectF(m_axis.left, top + rowHeight / 2.0, end - m_axis.left, 2),
                           mix(m_theme.panel, track.color, 0.3F));

    if (track.bars.empty() && !track.hint.isEmpty()) {
        // In the middle, since most collisions come early.
        const double wide = m_painter.fontMetrics().horizontalAdvance(track.hint) + 16;
        const QRectF words(m_axis.left
                               + std::max((m_painter.viewport().width() - m_axis.left - wide) / 2, 14.0),
                           top + 3, wide, rowHeight - 4);
        m_painter.fillRect(words, m_theme.panel);
        m_painter.setPen(mix(m_theme.panel, m_theme.muted, 0.8F));
        m_painter.drawText(words, Qt::AlignCenter, track.hint);
    }

    // From right to left, so that each label knows its room, and bars within a pixel are drawn once.
    std::vector<double> nextLeft(static_cast<std::size_t>(track.rows), right + 10);
    for (auto bar = track.bars.rbegin(); bar != track.bars.rend(); ++bar) {
        const QRectF rect = rectOf(*bar, top, m_axis);
        double &next = nextLeft[static_cast<std::size_t>(bar->row)];
        if (rect.right() >= m_axis.left - 10 && rect.left() < next - 1)
            drawBar(track, *bar, rect, std::exchange(next, rect.left()));
    }
    for (const Time time : track.collisions) {
        if (const double x = m_axis.xOf(time); x > 0 && x < right + 10)
            icon("collision", m_theme.error)
                .paint(&m_painter, QRect(static_cast<int>(x) - 9, top + 5, 18, 18));
    }
}

/// It runs straight to the bar's row, and along that, dashed, for as long as the delay lasts.
void TrackPainter::drawLink(const CauseLink &link)
{
    const bool isChosen = isSelected(link.bar->element);
    const QColor color = mix(m_theme.panel, m_theme.warning, isChosen ? 1.0F : 0.7F);
    const QPointF corner(link.from.x(), link.to.y());
    m_painter.setPen(QPen(color, isChosen ? 1.6 : 1.0));
    m_painter.drawLine(link.from, corner);
    m_painter.setPen(QPen(color, isChosen ? 1.6 : 1.0, Qt::DashLine));
    m_painter.drawLine(corner, link.to);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawPolygon(
        QPolygonF({link.to + QPointF(0, -5), link.to + QPointF(5, 0), link.to + QPointF(0, 5)}));
    m_painter.setPen(QPen(color, 2));
    m_painter.setBrush(m_theme.panel);
    m_painter.drawEllipse(link.from, 3.5, 3.5);
}

void TrackPainter::drawGhost(const Bar &bar, int trackTop, const QString &text)
{
    const QRectF rect = rectOf(bar, trackTop, m_axis);
    QColor fill = m_theme.accent;
    fill.setAlphaF(0.35F);
    m_painter.setPen(QPen(m_theme.text, 1.5));
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(rect, 4, 4);
    QRectF label(rect.right() + 6, rect.top(), m_painter.fontMetrics().horizontalAdvance(text) + 14,
                 rect.height());
    if (label.right() > m_axis.left + m_axis.width)
        label.moveRight(rect.left() - 6);
    m_painter.setPen(m_theme.line);
    m_painter.setBrush(m_theme.ground);
    m_painter.drawRoundedRect(label, 4, 4);
    m_painter.setPen(m_theme.text);
    m_painter.drawText(label, Qt::AlignCenter, text);
}

void TrackPainter::drawPlayhead(Time time, int height)
{
    const double x = std::round(std::clamp(m_axis.xOf(time), -100.0, 1e5));
    m_painter.fillRect(QRectF(x - 1, 6, 2, height), m_theme.text);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_theme.text);
    m_painter.drawEllipse(QPointF(x, 6), 5, 5);
}

void TrackPainter::drawBar(const Track &track, const Bar &bar, const QRectF &rect, double nextBarLeft)
{
    const QColor color = bar.isIgnored ? m_theme.muted : (bar.color.isValid() ? bar.color : track.color);
    m_painter.setPen(bar.element != track.element && isSelected(bar.element) ? QPen(m_theme.text, 1.5)
                                                                             : QPen(Qt::NoPen));
    QRectF label = rect.adjusted(8, 0, -5, 0);
    label.setLeft(std::max(label.left(), m_axis.left + 4));
    if (bar.end == bar.begin) {
        const QPointF c = rect.center();
        label = QRectF(QPointF(rect.right() + 4, rect.top()), QPointF(nextBarLeft - 4, rect.bottom()));
        label.setWidth(
            std::min<double>(label.width(), m_painter.fontMetrics().horizontalAdvance(bar.text) + 4));
        if (label.width() > 24)
            m_painter.fillRect(label.adjusted(-4, 8, 2, -8), m_theme.panel);
        m_painter.setBrush(color);
        m_painter.drawPolygon(
            QPolygonF({c + QPointF(0, -6), c + QPointF(6, 0), c + QPointF(0, 6), c + QPointF(-6, 0)}));
    } else {
        if (bar.isUnfired && !isSelected(bar.element))
            m_painter.setPen(QPen(color, 1.0, Qt::DashLine));
        m_painter.setBrush(mix(m_theme.panel, color, bar.isUnfired ? 0.0F : 0.48F));
        m_painter.drawRoundedRect(rect, 4, 4);
        if (bar.isStretchable && rect.width() > 16) // A grip.
            m_painter.fillRect(QRectF(rect.right() - 4, rect.top() + 6, 1.5, rect.height() - 12),
                               mix(color, m_theme.text, 0.5F));
    }
    m_painter.setPen(bar.end == bar.begin || bar.isUnfired ? m_theme.muted : m_theme.text);
    if (label.width() > 24)
        m_painter.drawText(
            label, Qt::AlignVCenter,
            m_painter.fontMetrics().elidedText(bar.text, Qt::ElideRight, static_cast<int>(label.width())));
}

void TrackPainter::drawSpeed(const Track &track, int top)
{
    QPolygonF line;
    double least = 0.0;
    double most = 1.0;
    const double end = std::min(m_axis.xOf(m_history.end()), m_axis.left + m_axis.width);
    for (auto x = static_cast<int>(m_axis.left); x <= end; x += 3) {
        if (track.span && (m_axis.timeAt(x) < track.span->first || m_axis.timeAt(x) > track.span->second))
            continue;
        const AgentSample sample = m_history.sampleAt(track.agent, m_axis.timeAt(x));
        if (sample.status == AgentStatus::Absent)
            continue;
        const double speed = sample.speed;
        least = std::min(least, speed);
        most = std::max(most, speed);
        line.append(QPointF(x, speed));
    }
    const QRectF area(m_axis.left, top + 6, m_axis.width, heightOf(track) - 12);
    for (QPointF &point : line)
        point.setY(area.bottom() - (point.y() - least) / (most - least) * area.height());
    m_painter.fillRect(QRectF(area.left(), area.bottom(), std::max(end - area.left(), 0.0), 1), m_theme.line);
    m_painter.setPen(QPen(track.color, 1.6));
    m_painter.drawPolyline(line);
    m_painter.setPen(m_theme.muted);
    m_painter.setClipping(false); // The scale stands among the titles.
    const QRectF scale(0, std::max<double>(area.top() - 6, rulerHeight), area.left() - 10,
                       area.bottom() + 6 - std::max<double>(area.top() - 6, rulerHeight));
    if (scale.height() > 36) {
        m_painter.drawText(scale, Qt::AlignTop | Qt::AlignRight, Words::speed(most));
        m_painter.drawText(scale, Qt::AlignBottom | Qt::AlignRight, Words::speed(least));
    }
}

} // namespace twinlane
