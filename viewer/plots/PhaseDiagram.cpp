#include "viewer/plots/PhaseDiagram.h"

#include "viewer/look/Theme.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/TrafficWords.h"
#include "viewer/look/Words.h"

#include <QMouseEvent>
#include <QPainter>

namespace twinlane {

namespace {

constexpr int titleWidth = 250;
constexpr int headerHeight = 32;
constexpr int axisHeight = 26;
constexpr int usualRowHeight = 18;
constexpr double grabPixels = 5.0;
constexpr Tick longest = toTicks(3600);

QString secondsOf(Tick ticks)
{
    return PhaseDiagram::tr("%1 s").arg(Words::number(toSeconds(timeOf(ticks)), 1));
}

Tick inCycle(Tick tick, const SignalPlan &plan)
{
    const Tick cycle = std::max(plan.cycle(), 1);
    return (tick % cycle + cycle) % cycle;
}

} // namespace

PhaseDiagram::PhaseDiagram(const Playback &playback, QWidget *parent) : QWidget(parent), m_playback(playback)
{
    setAccessibleName(tr("Phase diagram"));
    setMouseTracking(true);
    setToolTip(
        tr("Drag the line after a phase to change its length, and the first line to change the offset.\n"
           "Click a cell to give or take green."));
    connect(&playback, &Playback::timeChanged, this, qOverload<>(&QWidget::update));
}

QSize PhaseDiagram::sizeHint() const
{
    return {800, headerHeight + usualRowHeight * static_cast<int>(m_groups.size()) + axisHeight};
}

TimeAxis PhaseDiagram::axis() const
{
    return {titleWidth, std::max(width() - titleWidth - 18.0, 50.0), 0.0, m_span};
}

double PhaseDiagram::xOfEdge(std::size_t edge) const
{
    Tick tick = lead();
    for (std::size_t i = 0; i < edge; ++i)
        tick += m_plan.phases[i].length();
    return axis().xOf(timeOf(tick));
}

QRectF PhaseDiagram::cellOf(std::size_t phase, std::size_t group) const
{
    return {xOfEdge(phase), headerHeight + rowHeight() * static_cast<double>(group),
            xOfEdge(phase + 1) - xOfEdge(phase), rowHeight()};
}

QRectF PhaseDiagram::headerOf(std::size_t phase) const
{
    const double left = xOfEdge(phase) + grabPixels;
    const double wide = phase < m_plan.phases.size()
                            ? xOfEdge(phase + 1) - grabPixels - left
                            : fontMetrics().horizontalAdvance(tr("Add a phase")) + 18;
    return {left, 5, std::max(wide, 0.0), headerHeight - 10};
}

QRectF PhaseDiagram::removeButtonOf(std::size_t phase) const
{
    const QRectF header = headerOf(phase);
    return m_plan.phases.size() > 1 && header.width() > 22 ? header.adjusted(header.width() - 22, 0, 0, 0)
                                                           : QRectF();
}

void PhaseDiagram::setPlan(SignalPlan plan, std::vector<SignalGroupName> groups)
{
    m_drag.reset();
    m_plan = std::move(plan);
    m_groups = std::move(groups);
    m_span = toSeconds(timeOf(lead() + m_plan.cycle())) * 1.22; // With room to drag, and to add a phase.
    update();
}

Tick PhaseDiagram::lead() const
{
    return m_drag ? m_plan.offset : inCycle(m_plan.offset, m_plan);
}

double PhaseDiagram::rowHeight() const
{
    return std::clamp((height() - headerHeight - axisHeight)
                          / std::max(static_cast<double>(m_groups.size()), 1.0),
                      4.0, 26.0);
}

std::optional<std::size_t> PhaseDiagram::edgeAt(QPointF pixel) const
{
    for (std::size_t edge = m_plan.phases.size() + 1; edge-- > 0;) {
        if (std::abs(xOfEdge(edge) - pixel.x()) <= grabPixels)
            return edge;
    }
    return std::nullopt;
}

void PhaseDiagram::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme.panel);
    if (m_plan.phases.empty())
        return;
    drawHeaders(painter);
    drawAxis(painter);
    QFont small = font();
    small.setPixelSize(std::clamp(static_cast<int>(rowHeight()) - 2, 7, 12));
    painter.setFont(small);
    for (std::size_t group = 0; group < m_groups.size(); ++group)
        drawGroup(painter, group);

    const double bottom = cellOf(0, m_groups.size()).top();
    const std::optional<std::size_t> held = m_drag ? m_drag->edge : edgeAt(m_pointer);
    painter.setPen(Qt::NoPen);
    for (std::size_t edge = 0; edge <= m_plan.phases.size(); ++edge) {
        const double x = std::round(xOfEdge(edge));
        painter.setBrush(edge == held ? theme.accent : theme.muted);
        painter.drawRect(QRectF(x - 0.5, 8, 1, bottom - 8));
        painter.drawRoundedRect(QRectF(x - 2.5, 8, 5, headerHeight - 16), 2, 2);
    }
    const Time now = m_playback.time();
    const double x =
        axis().xOf(timeOf(lead() + inCycle(tickAt(now) - m_plan.offset, m_plan)) + now % tickLength);
    painter.fillRect(QRectF(std::round(x) - 1, headerHeight - 2, 2, bottom - headerHeight + 4), theme.text);
}

void PhaseDiagram::drawAxis(QPainter &painter) const
{
    const Theme theme = Theme::current();
    const TimeAxis shown = axis();
    const double bottom = cellOf(0, m_groups.size()).top();
    const double step = shown.tickSeconds(56);
    painter.setPen(theme.muted);
    painter.fillRect(QRectF(shown.left, bottom + 2, shown.width, 1), theme.line);
    for (int i = 0; i * step <= shown.span; ++i) {
        const double x = std::round(shown.xOf(fromSeconds(i * step)));
        painter.fillRect(QRectF(x, headerHeight, 1, bottom - headerHeight + 6), theme.line);
        painter.drawText(QRectF(x - 30, bottom + 6, 60, axisHeight - 8), Qt::AlignCenter,
                         tr("%1 s").arg(Words::number(i * step, 1)));
    }
}

void PhaseDiagram::drawHeaders(QPainter &painter) const
{
    const Theme theme = Theme::current();
    const auto write = [&](const QRectF &area, const QString &text, const QColor &color) {
        painter.setPen(color);
        painter.drawText(area, Qt::AlignVCenter,
                         fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(area.width())));
    };
    write({14, 5, titleWidth - 24, headerHeight - 10},
          tr("Cycle %1 · offset %2").arg(secondsOf(m_plan.cycle()), secondsOf(m_plan.offset)), theme.text);
    for (std::size_t phase = 0; phase <= m_plan.phases.size(); ++phase) {
        const QRectF header = headerOf(phase);
        const bool adds = phase == m_plan.phases.size();
        painter.setPen(Qt::NoPen);
        painter.setBrush(adds && header.contains(m_pointer) ? theme.selection : theme.line);
        painter.drawRoundedRect(header, 4, 4);
        if (adds) {
            write(header.adjusted(8, 0, 0, 0), tr("Add a phase"), theme.accent);
            continue;
        }
        const QRectF remove = removeButtonOf(phase);
        write(
            header.adjusted(8, 0, -remove.width(), 0),
            tr("Phase %1 · %2 green").arg(QString::number(phase + 1), secondsOf(m_plan.phases[phase].green)),
            theme.text);
        painter.setPen(remove.contains(m_pointer) ? theme.error : theme.muted);
        if (!remove.isEmpty())
            painter.drawText(remove, Qt::AlignCenter, QStringLiteral("×"));
    }
}

/// Green is a thick bar and red a thin one, so that colour is not the only cue.
void PhaseDiagram::drawGroup(QPainter &painter, std::size_t group) const
{
    const Theme theme = Theme::current();
    const QRectF row = cellOf(0, group);
    painter.setPen(theme.text);
    painter.drawText(QRectF(14, row.top(), titleWidth - 24, row.height()), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(TrafficWords::of(m_groups[group]), Qt::ElideMiddle,
                                                      titleWidth - 24));
    for (std::size_t phase = 0; phase < m_plan.phases.size() && !m_drag && !edgeAt(m_pointer); ++phase) {
        if (cellOf(phase, group).contains(m_pointer))
            painter.fillRect(cellOf(phase, group), theme.selection);
    }
    const LightCycle cycle(m_plan, m_groups[group]);
    const auto drawLights = [&](Tick from, Tick until, float strength) {
        for (Tick tick = from; tick < until; tick = cycle.nextChange(tick)) {
            const Light light = cycle.at(tick);
            const double inset =
                row.height() * (light == Light::Red ? 0.42 : (light == Light::Amber ? 0.28 : 0.14));
            painter.fillRect(QRectF(QPointF(axis().xOf(timeOf(tick)), row.top() + inset),
                                    QPointF(axis().xOf(timeOf(std::min(cycle.nextChange(tick), until))),
                                            row.bottom() - inset)),
                             mix(theme.panel, traffic::colorOf(light), strength));
        }
    };
    drawLights(0, lead(), 0.25F); // The end of the cycle before.
    drawLights(lead(), lead() + m_plan.cycle(), 0.75F);
}

void PhaseDiagram::mousePressEvent(QMouseEvent *event)
{
    const std::optional<std::size_t> edge = edgeAt(event->position());
    if (event->button() != Qt::LeftButton || m_plan.phases.empty())
        return;
    if (!edge) {
        click(event->position());
        return;
    }
    m_plan.offset = lead();
    m_drag = Drag{*edge, event->position().x(), m_plan};
}

void PhaseDiagram::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    setCursor(m_drag || edgeAt(m_pointer) ? Qt::SplitHCursor : Qt::ArrowCursor);
    if (m_drag) {
        const Tick by = toTicks(std::round((m_pointer.x() - m_drag->fromX) / axis().width * m_span));
        if (m_drag->edge == 0)
            m_plan.offset = std::clamp(m_drag->before.offset + by, 0, longest);
        else
            m_plan.phases[m_drag->edge - 1].green =
                std::clamp(m_drag->before.phases[m_drag->edge - 1].green + by, toTicks(1), longest);
    }
    update();
}

void PhaseDiagram::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->before != m_plan)
        emit edited(drag->edge == 0 ? tr("Change the offset") : tr("Change a phase"), SignalPlan(m_plan));
}

void PhaseDiagram::leaveEvent(QEvent * /*event*/)
{
    m_pointer = {};
    update();
}

void PhaseDiagram::click(QPointF pixel)
{
    SignalPlan next = m_plan;
    if (headerOf(next.phases.size()).contains(pixel)) {
        next.phases.push_back({.green = toTicks(10)});
        emit edited(tr("Add a phase"), next);
        return;
    }
    for (std::size_t phase = 0; phase < next.phases.size(); ++phase) {
        if (removeButtonOf(phase).contains(pixel)) {
            next.phases.erase(next.phases.begin() + static_cast<std::ptrdiff_t>(phase));
            emit edited(tr("Remove a phase"), next);
            return;
        }
        for (std::size_t group = 0; group < m_groups.size(); ++group) {
            if (!cellOf(phase, group).contains(pixel))
                continue;
            if (std::erase(next.phases[phase].groups, m_groups[group]) == 0)
                next.phases[phase].groups.push_back(m_groups[group]);
            emit edited(tr("Change a phase"), next);
            return;
        }
    }
}

} // namespace twinlane
