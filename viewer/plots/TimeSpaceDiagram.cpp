#include "viewer/plots/TimeSpaceDiagram.h"

#include "viewer/look/TrafficColors.h"
#include "viewer/look/TrafficWords.h"
#include "viewer/look/Words.h"
#include "viewer/timeline/TrackPainter.h"

#include <QMouseEvent>
#include <QtConcurrentRun>

namespace twinlane {

namespace {

constexpr int titleWidth = 250;
constexpr double lightHeight = 5.0;

} // namespace

TimeSpaceDiagram::TimeSpaceDiagram(Playback &playback, QWidget *parent)
    : QWidget(parent), m_playback(playback)
{
    setAccessibleName(tr("Time-space diagram"));
    connect(&playback, &Playback::historyChanged, this, [this] {
        m_isHistoryNew = true;
        update();
    });
    connect(&m_drawing, &QFutureWatcherBase::finished, this, [this] {
        m_picture = m_drawing.result();
        m_isDrawing = false;
        update();
    });
    connect(&playback, &Playback::timeChanged, this, [this] {
        if (const double now = toSeconds(m_playback.time()); now < m_begin || now > m_begin + m_span)
            centerOnPlayhead();
        update();
    });
}

TimeAxis TimeSpaceDiagram::axis() const
{
    return {titleWidth, plotArea().width(), m_begin, m_span};
}

void TimeSpaceDiagram::setLane(CorridorId lane, std::vector<std::string> agents)
{
    m_agents = std::move(agents);
    if (std::exchange(m_lane, lane) != lane)
        centerOnPlayhead();
    update();
}

void TimeSpaceDiagram::zoom(double factor)
{
    m_span = std::clamp(m_span * factor, 5.0, 1800.0);
    centerOnPlayhead();
}

const Corridor *TimeSpaceDiagram::corridor() const
{
    const TrafficModel *model = m_playback.history().traffic();
    return model && m_lane.index() < model->streets->corridors.size() ? &(*model->streets)[m_lane] : nullptr;
}

QRectF TimeSpaceDiagram::plotArea() const
{
    const double top = TrackPainter::rulerHeight + 2 * lightHeight + 4;
    return {titleWidth, top, std::max(width() - titleWidth - 18.0, 50.0),
            std::max(height() - top - 12.0, 10.0)};
}

double TimeSpaceDiagram::yOf(double offset) const
{
    return plotArea().bottom() - offset / toMetres(std::max(corridor()->length, 1)) * plotArea().height();
}

void TimeSpaceDiagram::centerOnPlayhead()
{
    m_begin = std::max(toSeconds(m_playback.time()) - m_span / 2, 0.0);
    update();
}

void TimeSpaceDiagram::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().panel);
    if (!corridor())
        return;
    const TimeAxis shown = axis();
    const std::vector<ElementRef> nothing;
    TrackPainter parts(painter, shown, m_playback.history(), nothing);
    painter.fillRect(plotArea(), Theme::current().ground);
    parts.drawRuler(height());
    drawScale(painter);
    drawColorScale(painter);

    painter.setOpacity(m_playback.isStale() ? 0.45 : 1.0);
    painter.setClipRect(plotArea().adjusted(0, -2 * lightHeight - 2, 0, lightHeight + 2));
    std::set<SignalGroupId> atEnd;
    for (const CorridorId next : corridor()->next)
        atEnd.insert((*m_playback.history().traffic()->streets)[next].signal);
    drawLights(painter, atEnd, plotArea().top() - lightHeight, -lightHeight - 1);
    drawLights(painter, {corridor()->signal}, plotArea().bottom(), 0.0);
    painter.setClipRect(plotArea());
    drawBlockages(painter);
    drawPicture(painter);
    painter.setOpacity(1.0);
    painter.setClipping(false);
    parts.drawPlayhead(m_playback.time(), height());
}

void TimeSpaceDiagram::drawScale(QPainter &painter) const
{
    const Theme theme = Theme::current();
    const QRectF area = plotArea();
    painter.setPen(theme.text);
    painter.drawText(QRectF(14, 4, titleWidth - 24, 22), Qt::AlignVCenter,
                     fontMetrics().elidedText(TrafficWords::lane(m_playback.history(), m_lane),
                                              Qt::ElideMiddle, titleWidth - 24));
    painter.setPen(theme.muted);
    painter.drawText(QRectF(14, 76, titleWidth - 90, height() - 76), Qt::TextWordWrap,
                     tr("Each line is an agent, flat when it stands. Metres count from "
                        "where traffic enters the lane."));
    const double length = toMetres(corridor()->length);
    const double step = TimeAxis{0.0, area.height(), 0.0, std::max(length, 0.1)}.tickSeconds(30);
    for (int i = 0; i * step <= length; ++i) {
        const double y = std::round(yOf(i * step));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), mix(theme.ground, theme.line, 0.6F));
        painter.drawText(QRectF(0, y - 10, titleWidth - 8, 20), Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1 m").arg(Words::number(i * step, 2)));
    }
}

/// Colours are shares of the limit, so the scale has speeds only where the limit is the same throughout.
void TimeSpaceDiagram::drawColorScale(QPainter &painter) const
{
    const Theme theme = Theme::current();
    const QRectF band(14, 36, titleWidth - 90, 8);
    QLinearGradient colors(band.topLeft(), band.topRight());
    for (const double share : {0.0, 0.5, 1.0})
        colors.setColorAt(share, theme.onPanel(traffic::speedColor(share)));
    painter.fillRect(band, colors);
    const double limit = limitAt(*corridor(), 0.0);
    const bool isUniform = std::ranges::all_of(corridor()->limits, [&](const SpeedStep &step) {
        return limitAt(*corridor(), toMetres(step.from)) == limit;
    });
    const QRectF words(band.left(), band.bottom() + 2, band.width(), 20);
    painter.setPen(theme.muted);
    painter.drawText(words, Qt::AlignLeft, tr("Standing"));
    painter.drawText(words, Qt::AlignRight, isUniform ? Words::speed(limit) : tr("At the limit"));
}

void TimeSpaceDiagram::drawLights(QPainter &painter, const std::set<SignalGroupId> &groups, double y,
                                  double step) const
{
    const TimeAxis shown = axis();
    const Time end = fromSeconds(m_begin + m_span);
    for (const SignalGroupId group : groups) {
        const LightCycle *cycle = group ? &m_playback.history().traffic()->lights[group.index()] : nullptr;
        if (!cycle || !cycle->isOn())
            continue;
        for (Tick tick = toTicks(m_begin); timeOf(tick) < end; tick = cycle->nextChange(tick))
            painter.fillRect(
                QRectF(QPointF(shown.xOf(timeOf(tick)), y),
                       QPointF(shown.xOf(std::min(timeOf(cycle->nextChange(tick)), end)), y + lightHeight)),
                QColor(traffic::colorOf(cycle->at(tick))));
        y += step;
    }
}

void TimeSpaceDiagram::drawBlockages(QPainter &painter) const
{
    const TrafficModel &model = *m_playback.history().traffic();
    const auto xOf = [this](Tick tick) { return std::clamp(axis().xOf(timeOf(tick)), 0.0, 1.0 * width()); };
    for (const BlockedStretch &blocked : model.blocked) {
        if (blocked.corridor != m_lane)
            continue;
        const Period period = model.settings->blockages[blocked.blockage].period;
        painter.setPen(QColor(traffic::blockage));
        painter.setBrush(QBrush(QColor(traffic::blockage), Qt::BDiagPattern));
        painter.drawRect(QRectF(QPointF(xOf(period.from), yOf(toMetres(blocked.stretch.to))),
                                QPointF(xOf(period.until), yOf(toMetres(blocked.stretch.from)))));
    }
}

/// Until the picture that is wanted arrives, the last one stands in, stretched to where its times are now.
void TimeSpaceDiagram::drawPicture(QPainter &painter)
{
    const QRectF area = plotArea();
    const TraversalPicture::Request wanted{
        m_lane, m_begin, m_span, area.size().toSize(), devicePixelRatioF(), m_agents, Theme::current()};
    const TraversalPicture::Request &drawn = m_picture.request;
    if (!m_isDrawing && (std::exchange(m_isHistoryNew, false) || wanted != drawn)) {
        m_isDrawing = true;
        m_drawing.setFuture(QtConcurrent::run(drawTraversals, m_playback.history(), wanted));
    }
    if (drawn.lane == m_lane)
        painter.drawImage(QRectF(QPointF(axis().xOf(fromSeconds(drawn.begin)), area.top()),
                                 QPointF(axis().xOf(fromSeconds(drawn.begin + drawn.span)), area.bottom())),
                          m_picture.image);
}

void TimeSpaceDiagram::mousePressEvent(QMouseEvent *event)
{
    if (event->position().x() >= titleWidth)
        mouseMoveEvent(event);
}

void TimeSpaceDiagram::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    m_playback.setPlaying(false);
    const double x = std::clamp(event->position().x(), plotArea().left() + 1, plotArea().right() - 1);
    m_playback.seek(std::min(axis().timeAt(x), m_playback.history().end()));
}

void TimeSpaceDiagram::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(std::exp(-event->angleDelta().y() / 500.0));
}

} // namespace twinlane
