#include "editor/profiles/CurveRow.h"

#include "core/authoring/ProfileParts.h"
#include "editor/inspector/Units.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QMouseEvent>
#include <QPainter>

namespace twinlane {

CurveRow::CurveRow(const FormRow &row, Session &session) : RowView(row), m_session(session)
{
    setAccessibleName(row.label);
    setFixedHeight(92);
    setMouseTracking(true);
    setToolTip(tr("Drag the bounds at the foot, the mean at the top, and the deviation beside it"));
    menuButton()->hide();
    fit();
}

void CurveRow::display(const FormRow &row)
{
    RowView::display(row);
    if (!m_held)
        fit();
    update();
}

void CurveRow::fit()
{
    const Distribution &shape = distribution();
    const double reach = 3.5 * shape.deviation;
    double from = std::isfinite(shape.min) ? shape.min : shape.typical() - reach;
    double to = std::isfinite(shape.max) ? shape.max : shape.typical() + reach;
    if (shape.kind != Distribution::Kind::Uniform) {
        from = std::min(from, shape.mean);
        to = std::max(to, shape.mean + shape.deviation);
    }
    const double margin = to > from ? (to - from) / 6 : std::max(std::abs(to) / 2, 0.5);
    m_from = std::min(from, to) - margin;
    m_to = std::max(from, to) + margin;
}

QRectF CurveRow::plot() const
{
    return QRectF(rect()).adjusted(8, 10, -menuWidth - 11, -22);
}

double CurveRow::xOf(double value) const
{
    return plot().left() + std::clamp((value - m_from) / (m_to - m_from), 0.0, 1.0) * plot().width();
}

double CurveRow::valueAt(double x) const
{
    return m_from + (x - plot().left()) / plot().width() * (m_to - m_from);
}

QPointF CurveRow::pixelOf(Handle handle) const
{
    const Distribution &shape = distribution();
    // Where both are equal, they must still be told apart.
    const double apart = shape.min == shape.max ? 5 : 0;
    switch (handle) {
    case Handle::Min:
        return {xOf(shape.min) - apart, plot().bottom()};
    case Handle::Max:
        return {xOf(shape.max) + apart, plot().bottom()};
    case Handle::Mean:
        return {xOf(shape.mean), plot().top()};
    case Handle::Deviation:
        break;
    }
    return {xOf(shape.mean + shape.deviation), plot().top() + 0.4 * plot().height()};
}

std::vector<CurveRow::Handle> CurveRow::handles() const
{
    std::vector all{Handle::Min, Handle::Max};
    if (distribution().kind != Distribution::Kind::Uniform)
        all.push_back(Handle::Mean);
    if (distribution().kind != Distribution::Kind::Uniform
        && distribution().kind != Distribution::Kind::Exponential)
        all.push_back(Handle::Deviation);
    return all;
}

std::optional<CurveRow::Handle> CurveRow::handleAt(QPointF pixel) const
{
    const auto distanceTo = [&](Handle handle) { return QLineF(pixel, pixelOf(handle)).length(); };
    const Handle nearest = std::ranges::min(handles(), {}, distanceTo);
    return distanceTo(nearest) < 12 ? std::optional(nearest) : std::nullopt;
}

Distribution CurveRow::moved(Handle handle, double value) const
{
    // Round numbers of the unit on show, about a pixel apart.
    const double unit = parseQuantity("1", row().field.quantity).value_or(1.0);
    const double step = unit * std::pow(10.0, std::floor(std::log10((m_to - m_from) / unit / 50)));
    const auto rounded = [step](double exact) { return std::round(exact / step) * step; };
    const double place = std::clamp(rounded(value), row().field.min, row().field.max);
    Distribution shape = distribution();
    const double least = shape.kind == Distribution::Kind::Normal ? 0.0 : step;
    if (handle == Handle::Min)
        shape.min = std::min(place, shape.max);
    else if (handle == Handle::Max)
        shape.max = std::max(place, shape.min);
    else if (handle == Handle::Mean)
        shape.mean = shape.kind == Distribution::Kind::Normal ? place : std::max(place, step);
    else
        shape.deviation = std::max(rounded(value - shape.mean), least);
    return shape;
}

QPolygonF CurveRow::outline() const
{
    const QRectF area = plot();
    QPolygonF points;
    double peak = 0.0;
    for (int x = 0; x <= area.width(); ++x) {
        points.append({area.left() + x, distribution().likelihood(valueAt(area.left() + x))});
        peak = std::max(peak, points.back().y());
    }
    for (QPointF &point : points) // One without any spread is a spike.
        point.setY(area.bottom()
                   - area.height()
                         * (peak > 0.0                                                ? point.y() / peak
                            : std::abs(point.x() - xOf(distribution().typical())) < 1 ? 1
                                                                                      : 0));
    points.prepend(area.bottomLeft());
    points.append(area.bottomRight());
    return points;
}

void CurveRow::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = Theme::current();
    const Distribution &shape = distribution();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(shape.min > shape.max ? theme.error : theme.line);
    painter.setBrush(theme.ground);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -menuWidth - 3.5, -0.5), 6, 6);
    painter.setPen(QPen(theme.accent, 1.5));
    painter.setBrush(mix(theme.ground, theme.accent, 0.3F));
    painter.drawPolygon(outline());

    QFont small = font();
    small.setPointSizeF(8);
    painter.setFont(small);
    painter.setPen(theme.muted);
    const auto labelOf = [this](double value) {
        return std::isfinite(value)
                   ? showQuantity(value, row().field.quantity) + ' ' + shownUnit(row().field.quantity)
                   : tr("no bound");
    };
    const QRectF foot(plot().left(), plot().bottom() + 5, plot().width(), 16);
    painter.drawText(foot, Qt::AlignLeft | Qt::AlignVCenter, labelOf(shape.min));
    painter.drawText(foot, Qt::AlignRight | Qt::AlignVCenter, labelOf(shape.max));

    for (const Handle handle : handles()) {
        const QPointF at = pixelOf(handle);
        painter.setPen(QPen(theme.muted, 1, Qt::DotLine));
        painter.drawLine(at, handle == Handle::Deviation
                                 ? QPointF(xOf(shape.mean), at.y())
                                 : QPointF(at.x(), handle == Handle::Mean ? plot().bottom() : plot().top()));
        painter.setPen(QPen(theme.ground, 1.5));
        painter.setBrush(m_held == handle ? theme.accent : theme.text);
        if (handle >= Handle::Max)
            painter.drawRoundedRect(QRectF(at - QPointF(4, 6), QSizeF(8, 12)), 2, 2);
        else
            painter.drawEllipse(at, 5, 5);
    }
}

void CurveRow::mousePressEvent(QMouseEvent *event)
{
    m_held = event->button() == Qt::LeftButton ? handleAt(event->position()) : std::nullopt;
    m_drag = m_session.newGesture();
}

void CurveRow::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(m_held || handleAt(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (!m_held)
        return;
    const xml::Element element = authoring::find(m_session.project(), row().element);
    m_session.tryEdit(
        tr("Shape a distribution"),
        [&](const Project &) {
            return authoring::reshape(element, moved(*m_held, valueAt(event->position().x())));
        },
        m_drag);
}

void CurveRow::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_held.reset();
    fit();
    update();
}

} // namespace twinlane
