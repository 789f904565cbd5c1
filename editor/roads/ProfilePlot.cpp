#include "editor/roads/ProfilePlot.h"

#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QMouseEvent>
#include <QPainter>

namespace twinlane {

using roadwork::Vertical;

ProfilePlot::ProfilePlot(Session &session, Vertical which) : m_session(session), m_which(which)
{
    setAccessibleName(which == Vertical::Elevation ? tr("Elevation") : tr("Banking"));
    setToolTip(tr("Drag a handle, or the curve for a new one. Right-click a handle to remove it."));
    setMouseTracking(true);
}

void ProfilePlot::setRoad(std::shared_ptr<const Road> road)
{
    m_road = std::move(road);
    m_drag.reset();
    m_range = {infinity, -infinity};
    for (int i = 0; i <= 100; ++i) {
        const double value = profileOf(*m_road, m_which).value(m_road->length * i / 100);
        m_range = {std::min(m_range.first, value), std::max(m_range.second, value)};
    }
    const double room = m_which == Vertical::Elevation ? 8.0 : 0.1;
    m_range = {m_range.first - room, m_range.second + room};
    update();
}

QPointF ProfilePlot::pixelOf(double s, double value) const
{
    return {area().left() + area().width() * s / std::max(m_road->length, 1e-3),
            area().bottom() - area().height() * (value - m_range.first) / (m_range.second - m_range.first)};
}

std::optional<double> ProfilePlot::gripAt(QPointF pixel) const
{
    const Profile &profile = profileOf(*m_road, m_which);
    for (const double s : handlesOf(*m_road, m_which)) {
        if (QLineF(pixelOf(s, profile.value(s)), pixel).length() < 10.0)
            return s;
    }
    const double s = std::round((pixel.x() - area().left()) / area().width() * m_road->length);
    return s > 0.0 && s < m_road->length && QLineF(pixelOf(s, profile.value(s)), pixel).length() < 10.0
               ? std::optional(s)
               : std::nullopt;
}

QString ProfilePlot::textOf(double value) const
{
    return m_which == Vertical::Elevation ? tr("%1 m").arg(Words::number(value, 1))
                                          : tr("%1 %").arg(Words::number(std::tan(value) * 100, 1));
}

void ProfilePlot::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = Theme::current();
    const Profile profile =
        m_drag ? withValueAt(*m_road, m_which, m_drag->first, m_drag->second) : profileOf(*m_road, m_which);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(area(), theme.ground);
    for (const double value : {m_range.first, (m_range.first + m_range.second) / 2, m_range.second}) {
        painter.setPen(theme.line);
        painter.drawLine(pixelOf(0.0, value), pixelOf(m_road->length, value));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(0, pixelOf(0.0, value).y() - 9, area().left() - 7, 18),
                         Qt::AlignRight | Qt::AlignVCenter, textOf(value));
    }
    const QRectF below(area().bottomLeft(), QSizeF(area().width(), 18));
    painter.drawText(below, Qt::AlignLeft, tr("start"));
    painter.drawText(below, Qt::AlignRight, tr("%1 m").arg(Words::number(m_road->length, 0)));

    QPolygonF curve;
    double steepest = 0.0;
    for (int i = 0; i <= 200; ++i) {
        curve.append(pixelOf(m_road->length * i / 200, profile.value(m_road->length * i / 200)));
        steepest = std::max(steepest, std::abs(profile.slope(m_road->length * i / 200)));
    }
    QString title = m_which == Vertical::Elevation
                        ? tr("Elevation, steepest %1 %").arg(Words::number(steepest * 100, 1))
                        : tr("Banking, left side up");
    if (m_drag)
        title = tr("%1 · %2 at s = %3 m").arg(title, textOf(m_drag->second), Words::number(m_drag->first, 0));
    painter.drawText(QPointF(area().left(), 15), title);
    painter.setPen({theme.accent, 2.0});
    painter.drawPolyline(curve);
    std::vector<double> handles = handlesOf(*m_road, m_which);
    if (m_drag)
        handles.push_back(m_drag->first);
    painter.setBrush(theme.text);
    for (const double s : handles)
        painter.drawEllipse(pixelOf(s, profile.value(s)), 4.5, 4.5);
}

void ProfilePlot::mousePressEvent(QMouseEvent *event)
{
    const std::optional<double> s = gripAt(event->position());
    if (s && event->button() == Qt::LeftButton)
        m_drag = {*s, profileOf(*m_road, m_which).value(*s)};
    else if (s && *s > 0.0 && *s < m_road->length && std::ranges::count(handlesOf(*m_road, m_which), *s) > 0)
        write(withoutHandle(*m_road, m_which, *s));
}

void ProfilePlot::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(m_drag || gripAt(event->position()) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    if (!m_drag)
        return;
    const double value =
        std::lerp(m_range.first, m_range.second, (area().bottom() - event->position().y()) / area().height());
    m_drag->second = m_which == Vertical::Elevation
                         ? std::round(value * 10) / 10
                         : std::atan(std::clamp(std::round(value * 200) / 200, -0.6, 0.6));
    update();
}

void ProfilePlot::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    const std::optional<std::pair<double, double>> drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->second != profileOf(*m_road, m_which).value(drag->first))
        write(withValueAt(*m_road, m_which, drag->first, drag->second));
    update();
}

void ProfilePlot::write(const Profile &profile)
{
    tryRoadEdit(m_session,
                m_which == Vertical::Elevation ? tr("Change the elevation") : tr("Change the banking"),
                [&, road = m_road](roadwork::Draft &draft) {
                    setVertical(draft, road->id, m_which, profile);
                    return RoadSelection();
                });
}

} // namespace twinlane
