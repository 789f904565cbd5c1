#include "viewer/overlays/Legend.h"

#include "core/history/RobotQueries.h"
#include "viewer/Playback.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/overlays/Overlays.h"

#include <QPainter>

namespace twinlane {

namespace {

constexpr int rowHeight = 18;
constexpr int markWidth = 22;
constexpr int padding = 5;

} // namespace

Legend::Legend(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Legend"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QFont small = font();
    small.setPointSizeF(8.5);
    setFont(small);
}

QString Legend::titleOf(Overlay overlay)
{
    const std::array titles{tr("Sensors"),    tr("Schedules"), tr("Locks"), tr("Invalidations"),
                            tr("Lane graph"), tr("Detail"),    tr("Speed"), tr("Heat map")};
    return titles.at(static_cast<std::size_t>(overlay));
}

QColor Legend::colorOf(Overlay overlay)
{
    return entriesOf(overlay).front().color;
}

void Legend::setOverlays(const OverlaySet &overlays)
{
    m_overlays = overlays;
    arrange();
}

void Legend::follow(const Playback &playback, const OverlaySet &drawn)
{
    m_playback = &playback;
    m_drawn = &drawn;
    for (const auto changed : {&Playback::historyChanged, &Playback::referenceChanged})
        connect(&playback, changed, this, &Legend::arrange);
}

std::vector<Legend::Entry> Legend::entriesOfRun() const
{
    std::vector<Entry> entries;
    if (!m_playback)
        return entries;
    if (const ReferenceRun *other = m_playback->reference(); other && m_playback->showsGhosts())
        entries.push_back(
            {Mark::Band, traffic::branch,
             tr("Ghost: in %1").arg(fontMetrics().elidedText(other->name, Qt::ElideRight, 140))});
    const History &history = m_playback->history();
    bool hasGhost = false;
    bool hasScan = false;
    for (std::size_t i = 0; history.inputs().profiles && i < history.scenario().entities.size(); ++i) {
        if (history.scenario().entities[i].body.kind != AgentKind::Robot)
            continue;
        hasGhost = hasGhost || ghostAt(history, AgentId(i), history.end());
        hasScan = hasScan || scanAt(history, AgentId(i), history.end()) != nullptr;
    }
    if (hasGhost)
        entries.push_back({Mark::Band, traffic::branch, tr("Ghost: the real robot")});
    if (hasScan && m_drawn->contains(Overlay::Sensors))
        entries.push_back({Mark::Dot, lidarEcho, tr("Lidar point")});
    return entries;
}

void Legend::arrange()
{
    m_rows = {entriesOfRun()};
    if (m_rows.front().empty())
        m_rows.clear();
    std::ranges::transform(m_overlays, std::back_inserter(m_rows), &Legend::entriesOf);
    QStringList texts;
    int widest = 0;
    for (const std::vector<Entry> &row : m_rows) {
        int width = 0;
        for (const Entry &entry : row) {
            width += widthOf(entry);
            texts.append(entry.text);
        }
        widest = std::max(widest, width);
    }
    setAccessibleDescription(texts.join(", "));
    setFixedSize(widest + 2 * padding, static_cast<int>(m_rows.size()) * rowHeight + 2 * padding);
    setVisible(!m_rows.empty());
    update();
}

void Legend::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(21, 24, 29, 225)); // As the chips, whatever the theme.
    painter.drawRoundedRect(rect(), 8, 8);
    int top = padding;
    for (const std::vector<Entry> &row : m_rows) {
        int left = padding + 4;
        for (const Entry &entry : row) {
            drawMark(painter, entry, QPointF(left + 8, top + rowHeight / 2.0));
            painter.setPen(QColor(0xc3c9d3));
            painter.drawText(QRect(left + markWidth, top, widthOf(entry), rowHeight), Qt::AlignVCenter,
                             entry.text);
            left += widthOf(entry);
        }
        top += rowHeight;
    }
}

std::vector<Legend::Entry> Legend::entriesOf(Overlay overlay)
{
    using enum Mark;
    switch (overlay) {
    case Overlay::Sensors:
        return {{Ring, traffic::sensor, tr("Detected")},
                {DoubleRing, traffic::late, tr("Late or missed")},
                {BrokenRing, traffic::hidden, tr("Hidden")}};
    case Overlay::Schedules:
        return {{Line, traffic::schedule, tr("Schedule")},
                {Dot, traffic::schedule, tr("Keyframe")},
                {Dashes, traffic::schedule, tr("Provisional stop")}};
    case Overlay::Locks:
        return {{Band, traffic::lock, tr("Primary lock")},
                {FaintBand, traffic::lock, tr("Secondary")},
                {Dot, traffic::lock, tr("Holder")}};
    case Overlay::Invalidations:
        return {{Ring, traffic::invalidation, tr("Invalidated")},
                {Dashes, traffic::invalidation, tr("Dropped")},
                {Ring, traffic::release, tr("Released")}};
    case Overlay::LaneGraph:
        return {{Line, traffic::laneGraph, tr("Lane")},
                {Line, traffic::junctionGraph, tr("Connector")},
                {Line, traffic::walkGraph, tr("Footway")}};
    case Overlay::Detail:
        return {{Band, traffic::colorOf(Detail::Near), tr("Near a focus")},
                {Band, traffic::colorOf(Detail::Ordinary), tr("Ordinary")},
                {Band, traffic::colorOf(Detail::Far), tr("Far")}};
    case Overlay::Speeds:
        return {{Band, traffic::speedColor(1.0), tr("At the limit")},
                {Band, traffic::speedColor(0.5), tr("Half of it")},
                {Band, traffic::speedColor(0.0), tr("Standing")}};
    case Overlay::Heat:
        break;
    }
    return {{Band, traffic::hot, tr("Draws traffic")}, {Band, traffic::cold, tr("Is avoided")}};
}

void Legend::drawMark(QPainter &painter, const Entry &entry, QPointF center)
{
    const QPointF half(8, 0);
    QColor color = entry.color;
    color.setAlphaF(entry.mark == Mark::FaintBand ? 0.3F : 1.0F);
    QPen pen(color, entry.mark == Mark::Band || entry.mark == Mark::FaintBand ? 8 : 2, Qt::SolidLine,
             Qt::FlatCap);
    if (entry.mark == Mark::Dashes || entry.mark == Mark::BrokenRing)
        pen.setDashPattern({2.0, 1.0});
    painter.setPen(pen);
    painter.setBrush(entry.mark == Mark::Dot ? QBrush(color) : QBrush());
    if (entry.mark == Mark::Dot || entry.mark == Mark::DoubleRing)
        painter.drawEllipse(center, 2.5, 2.5);
    if (const double radius = entry.mark == Mark::DoubleRing ? 6.0 : 4.5;
        entry.mark == Mark::Ring || entry.mark == Mark::DoubleRing || entry.mark == Mark::BrokenRing)
        painter.drawEllipse(center, radius, radius);
    else if (entry.mark != Mark::Dot)
        painter.drawLine(center - half, center + half);
}

int Legend::widthOf(const Entry &entry) const
{
    return markWidth + fontMetrics().horizontalAdvance(entry.text) + 12;
}

} // namespace twinlane
