#include "viewer/timeline/RulerMarks.h"

#include "core/history/Picking.h"
#include "viewer/Subject.h"
#include "viewer/look/Icons.h"
#include "viewer/look/RunWords.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/Words.h"
#include "viewer/timeline/TrackPainter.h"

namespace twinlane {

namespace {

constexpr int bottom = TrackPainter::rulerHeight;
constexpr double markWidth = 9.0;
constexpr std::size_t mostEverydayMarks = 8;

/// Ambient agents cross closely by plan, several times a second in a city.
bool isEveryday(const Incident &incident, const History &history)
{
    const auto isPlanned = [&history](AgentId id) { return history.isAmbient(id) && !history.castOf(id); };
    return incident.kind == Incident::Kind::Encroachment && isPlanned(incident.first)
           && isPlanned(incident.second);
}

/// The stretches count from time zero, so that scrolling does not change the choice.
std::vector<const Incident *> gravestPer(double seconds, const std::vector<const Incident *> &incidents)
{
    std::map<double, const Incident *> gravest;
    for (const Incident *incident : incidents) {
        const Incident *&own = gravest[std::floor(toSeconds(incident->time) / seconds)];
        own = !own || incident->gravity() < own->gravity() ? incident : own;
    }
    std::vector<const Incident *> chosen;
    chosen.reserve(gravest.size());
    for (const auto &[stretch, incident] : gravest)
        chosen.push_back(incident);
    return chosen;
}

} // namespace

RulerMarks::RulerMarks(const Playback &playback, const TimeAxis &axis) : m_playback(playback), m_axis(axis)
{
    addIncidents();
    for (const Bookmark &bookmark : playback.bookmarks())
        m_marks.push_back(
            {.area = {axis.xOf(bookmark.time) - 7, 1, 14, 16}, .time = bookmark.time, .bookmark = &bookmark});
    if (const ReferenceRun *reference = playback.reference(); reference && reference->divergence)
        m_marks.push_back(
            {{axis.xOf(reference->divergence->time) - 8, bottom - 15, 16, 16}, reference->divergence->time});
    std::erase_if(m_marks, [&axis](const RulerMark &mark) {
        return mark.area.right() < axis.left || mark.area.left() > axis.left + axis.width;
    });
}

/// Where several share a place, the gravest stands for all. Of the everyday ones, the closest in each eighth
/// of the ruler does, once there are more than that.
void RulerMarks::addIncidents()
{
    std::vector<const Incident *> shown;
    std::vector<const Incident *> everyday;
    for (const Incident &incident : m_playback.findings().incidents) {
        const double x = m_axis.xOf(incident.time);
        if (x >= m_axis.left - 1 && x <= m_axis.left + m_axis.width)
            (isEveryday(incident, m_playback.history()) ? everyday : shown).push_back(&incident);
    }
    m_everydayCount = everyday.size();
    if (everyday.size() > mostEverydayMarks)
        everyday = gravestPer(m_axis.span / mostEverydayMarks, everyday);
    shown.insert(shown.end(), everyday.begin(), everyday.end());
    for (const Incident *incident : gravestPer(m_axis.span * markWidth / m_axis.width, shown))
        m_marks.push_back({{m_axis.xOf(incident->time) - markWidth / 2, bottom - 9, markWidth, 9},
                           incident->time,
                           incident});
    std::ranges::stable_sort(m_marks, std::greater(),
                             [](const RulerMark &mark) { return mark.incident->gravity(); });
}

void RulerMarks::draw(QPainter &painter, int height) const
{
    const Theme theme = Theme::current();
    if (const std::optional<std::pair<Time, Time>> &loop = m_playback.loop()) {
        const auto xOf = [this](Time time) {
            return std::clamp(m_axis.xOf(time), m_axis.left, m_axis.left + m_axis.width);
        };
        QColor tint = theme.accent;
        tint.setAlphaF(0.1F);
        const QRectF band(QPointF(xOf(loop->first), 0), QPointF(xOf(loop->second), height));
        painter.fillRect(band, tint);
        painter.fillRect(QRectF(band.left(), 0, band.width(), 3), theme.accent);
    }
    for (const RulerMark &mark : m_marks) {
        const QRectF &area = mark.area;
        painter.setPen(theme.panel);
        if (mark.incident) { // Each kind has its shape.
            painter.setBrush(RunWords::colorOf(*mark.incident));
            if (mark.incident->isNearMiss())
                painter.drawPolygon(QPolygonF(
                    {area.bottomLeft(), area.bottomRight(), QPointF(area.center().x(), area.top())}));
            else if (mark.incident->kind == Incident::Kind::Collision)
                painter.drawEllipse(area);
            else
                painter.drawRect(area.adjusted(2.5, 1, -2.5, 0));
            continue;
        }
        const QColor color = mark.bookmark ? theme.accent : theme.onPanel(traffic::branch);
        painter.setPen(QPen(color, 1, Qt::DotLine));
        painter.drawLine(QPointF(area.center().x(), area.bottom()), QPointF(area.center().x(), height));
        painter.fillRect(area, theme.panel);
        icon(mark.bookmark ? "bookmark" : "branch", color).paint(&painter, area.toRect());
    }
}

std::optional<RulerMark> RulerMarks::at(QPointF pixel) const
{
    const auto found = std::ranges::find_if(m_marks.rbegin(), m_marks.rend(),
                                            [&](const RulerMark &mark) { return mark.area.contains(pixel); });
    return found == m_marks.rend() ? std::nullopt : std::optional(*found);
}

QString RulerMarks::textOf(const RulerMark &mark) const
{
    const History &history = m_playback.history();
    if (mark.bookmark)
        return tr("%1, at %2").arg(toQt(mark.bookmark->name), Words::time(mark.time));
    if (!mark.incident)
        return tr("The first difference from %1, at %2")
            .arg(m_playback.reference()->name, Words::time(mark.time));
    QStringList lines{
        tr("%1, at %2").arg(toQt(nameAt(history, mark.incident->first, mark.time)), Words::time(mark.time)),
        RunWords::of(history, *mark.incident)};
    if (isEveryday(*mark.incident, history) && m_everydayCount > mostEverydayMarks)
        lines.append(
            tr("Of %1 close crossings in the traffic, only the closest are marked. Zoom in for more.")
                .arg(m_everydayCount));
    return lines.join('\n');
}

std::vector<ElementRef> RulerMarks::subjectsOf(const RulerMark &mark) const
{
    if (mark.bookmark)
        return {mark.bookmark->origin.element};
    if (mark.incident)
        return RunWords::agentsOf(m_playback.history(), *mark.incident);
    return {agentRef(m_playback.history().scenario(), m_playback.reference()->divergence.value().agent)};
}

} // namespace twinlane
