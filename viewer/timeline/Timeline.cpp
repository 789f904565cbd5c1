#include "viewer/timeline/Timeline.h"

#include "viewer/Subject.h"
#include "viewer/look/Words.h"
#include "viewer/timeline/RulerMarks.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace twinlane {

namespace {

constexpr int rightMargin = 18;
constexpr double scrollUnitsPerSecond = 200.0;

} // namespace

Timeline::Timeline(Playback &playback, QWidget *parent) : QAbstractScrollArea(parent), m_playback(playback)
{
    setAccessibleName(tr("Timeline"));
    setFrameShape(NoFrame);
    viewport()->setMouseTracking(true);
    connect(&m_playback, &Playback::historyChanged, this, &Timeline::rebuild);
    connect(&m_playback, &Playback::historyChanged, this, [this] {
        if (m_playback.isStale()
            && m_grip) { // An edit in mid-drag, such as an undo, may have taken the bar away.
            m_grip.reset();
            m_pressedAt.reset();
        }
    });
    connect(&m_playback, &Playback::timeChanged, this, [this](Time previous) {
        revealPlayhead();
        const Time now = m_playback.time();
        const bool stretchesAxis = std::max(previous, now) > m_playback.history().end();
        if (stretchesAxis || std::round(axis().xOf(previous)) != std::round(axis().xOf(now)))
            viewport()->update();
    });
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &Timeline::rangeChanged);
    for (const auto changed :
         {&Playback::findingsChanged, &Playback::referenceChanged, &Playback::marksChanged})
        connect(&m_playback, changed, viewport(), qOverload<>(&QWidget::update));
}

TimeAxis Timeline::axis() const
{
    return {titleWidth, std::max(viewport()->width() - titleWidth - rightMargin, 50) * 1.0,
            horizontalScrollBar()->value() / scrollUnitsPerSecond, m_zoomedSpan.value_or(fullSpan())};
}

int Timeline::topOf(const Track &track) const
{
    int top = TrackPainter::rulerHeight - verticalScrollBar()->value();
    for (const Track *above = m_tracks.data(); above != &track; ++above)
        top += TrackPainter::heightOf(*above);
    return top;
}

/// A link begins on the track of its source, or else on the bar within it that began or ended then.
std::vector<CauseLink> Timeline::links() const
{
    constexpr std::size_t most = 200;
    const TimeAxis shown = axis();
    const auto middleOf = [this](const Track &track, int row) {
        return topOf(track) + (row + 0.5) * TrackPainter::rowHeight + 1;
    };
    const auto heightOf = [&](const Cause &cause, double otherwise) {
        std::pair nearest(Time::max(), otherwise);
        for (const Track &track : m_tracks) {
            if (track.element == cause.source)
                return middleOf(track, 0);
        }
        for (const Track &track : m_tracks) {
            for (const Bar &bar : track.bars) {
                const Time apart = std::min(std::chrono::abs(bar.begin - cause.time),
                                            std::chrono::abs(bar.end - cause.time));
                if (apart < nearest.first && bar.element.path.starts_with(cause.source.path))
                    nearest = {apart, middleOf(track, bar.row)};
            }
        }
        return nearest.second;
    };
    std::vector<CauseLink> found;
    for (const Track &track : m_tracks) {
        for (const Bar &bar : track.bars) {
            for (const Cause &cause : bar.causes) {
                const QPointF to(std::min(shown.xOf(bar.begin), shown.left + shown.width + 50),
                                 middleOf(track, bar.row));
                const double from = std::max(shown.xOf(cause.time), shown.left - 50);
                if (to.x() >= shown.left && from <= shown.left + shown.width && found.size() < most)
                    found.push_back({{from, heightOf(cause, to.y())}, to, &bar, &cause});
            }
        }
    }
    return found;
}

void Timeline::setSelection(std::vector<ElementRef> selection, Highlight highlight)
{
    m_highlight = std::move(highlight);
    m_selection = std::move(selection);
    rebuild();
    showCloseUp(std::ranges::any_of(m_selection, [](const ElementRef &subject) {
        return subjectOf(subject) == Subject::Agent || subjectOf(subject) == Subject::Lane;
    }));
    const auto track = std::ranges::find_if(
        m_tracks, [this](const Track &t) { return !m_selection.empty() && t.element == m_selection.back(); });
    if (track != m_tracks.end()
        && (topOf(*track) < TrackPainter::rulerHeight
            || topOf(*track) + TrackPainter::rowHeight > viewport()->height()))
        verticalScrollBar()->setValue(verticalScrollBar()->value() + topOf(*track)
                                      - TrackPainter::rulerHeight);
}

void Timeline::zoom(double factor)
{
    zoomAbout(factor, m_playback.time());
    horizontalScrollBar()->setValue(
        static_cast<int>((toSeconds(m_playback.time()) - axis().span / 2) * scrollUnitsPerSecond));
}

void Timeline::fit()
{
    m_zoomedSpan.reset();
    m_isCloseUp = false;
    updateScrollBars();
}

/// What hinders an ambient agent, and a lock, last for seconds of a run that lasts for minutes.
void Timeline::showCloseUp(bool isWanted)
{
    constexpr double span = 30.0;
    if (isWanted && !m_zoomedSpan && fullSpan() > 2 * span) {
        m_zoomedSpan = span;
        m_isCloseUp = true;
        updateScrollBars();
        horizontalScrollBar()->setValue(
            static_cast<int>((toSeconds(m_playback.time()) - span / 3) * scrollUnitsPerSecond));
    } else if (!isWanted && m_isCloseUp) {
        fit();
    }
}

double Timeline::fullSpan() const
{
    return std::max(toSeconds(std::max(m_playback.history().end(), m_playback.time())) * 1.02, 1.0);
}

const Track *Timeline::trackAt(QPointF pixel) const
{
    int bottom = TrackPainter::rulerHeight - verticalScrollBar()->value();
    for (const Track &track : m_tracks) {
        bottom += TrackPainter::heightOf(track);
        if (pixel.y() < bottom)
            return pixel.y() < TrackPainter::rulerHeight ? nullptr : &track;
    }
    return nullptr;
}

const Bar *Timeline::barAt(QPointF pixel) const
{
    const Track *track = trackAt(pixel);
    if (!track || pixel.x() < titleWidth - 8)
        return nullptr;
    const int top = topOf(*track);
    const auto bar = std::ranges::find_if(
        track->bars, [&](const Bar &b) { return TrackPainter::rectOf(b, top, axis()).contains(pixel); });
    return bar == track->bars.end() ? nullptr : &*bar;
}

void Timeline::rebuild()
{
    m_surveyed = m_playback.history().surveyableAround(m_playback.time());
    m_tracks = trafficTracksOf(m_playback.history(), m_highlight, m_surveyed);
    std::ranges::move(interventionTracksOf(m_playback.history()), std::back_inserter(m_tracks));
    std::ranges::move(guestTracksOf(m_playback.history(), m_highlight), std::back_inserter(m_tracks));
    std::ranges::move(tracksOf(m_playback.history(), m_playback.colors(), m_selection),
                      std::back_inserter(m_tracks));
    if (m_annotate)
        m_annotate(m_tracks);
    updateScrollBars();
}

void Timeline::updateScrollBars()
{
    int height = TrackPainter::rulerHeight;
    for (const Track &track : m_tracks)
        height += TrackPainter::heightOf(track);
    verticalScrollBar()->setRange(0, height - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(TrackPainter::rowHeight / 2);
    const auto units = [](double seconds) {
        return static_cast<int>(std::min(seconds * scrollUnitsPerSecond, 2e9));
    };
    horizontalScrollBar()->setRange(0, units(fullSpan() - axis().span));
    horizontalScrollBar()->setPageStep(units(axis().span));
    horizontalScrollBar()->setSingleStep(units(axis().span / 40) + 1);
    viewport()->update();
    emit rangeChanged();
}

void Timeline::zoomAbout(double factor, Time fixed)
{
    const TimeAxis before = axis();
    const double span = std::max(before.span * factor, 0.25);
    m_isCloseUp = false;
    m_zoomedSpan = span < fullSpan() ? std::optional(span) : std::nullopt;
    updateScrollBars();
    const double begin = toSeconds(fixed) - (toSeconds(fixed) - before.begin) * axis().span / before.span;
    horizontalScrollBar()->setValue(static_cast<int>(begin * scrollUnitsPerSecond));
}

void Timeline::revealPlayhead()
{
    if (const Time time = std::min(m_playback.time(), m_playback.history().end());
        (time < m_surveyed.first || time > m_surveyed.second)
        && !(m_highlight.agents.empty() && m_highlight.lanes.empty()))
        rebuild();
    const TimeAxis shown = axis();
    const double now = toSeconds(m_playback.time());
    if (now < shown.begin || now > shown.begin + shown.span) {
        const double margin = shown.span * (m_playback.isPlaying() ? 0.9 : 0.02);
        horizontalScrollBar()->setValue(static_cast<int>(
            (now < shown.begin ? now - margin : now - shown.span + margin) * scrollUnitsPerSecond));
    }
}

bool Timeline::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        rebuild();
    if (const auto *help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent *>(event) : nullptr) {
        const QString text = tipAt(help->pos());
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : Words::asRichText(text), this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void Timeline::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    const TimeAxis shown = axis();
    const QRect all = viewport()->rect();
    painter.fillRect(all, Theme::current().panel);
    TrackPainter parts(painter, shown, m_playback.history(), m_selection);
    parts.drawRuler(all.height());

    const QRect below = all.adjusted(0, TrackPainter::rulerHeight, 0, 0);
    int top = below.top() - verticalScrollBar()->value();
    for (const Track &track : m_tracks) {
        if (top + TrackPainter::heightOf(track) > 0 && top < all.height()) {
            painter.setClipRect(below);
            painter.setOpacity(1.0);
            parts.drawTitle(track, top);
            painter.setClipRect(below.adjusted(titleWidth - 7, 0, 0, 0));
            painter.setOpacity(m_playback.isStale() ? 0.45 : 1.0);
            parts.drawContent(track, top);
        }
        top += TrackPainter::heightOf(track);
    }
    painter.setClipRect(below.adjusted(titleWidth - 7, 0, 0, 0));
    for (const CauseLink &link : links())
        parts.drawLink(link);
    painter.setOpacity(1.0);
    if (m_grip && m_isDragging) {
        const Bar &bar = m_grip->after;
        parts.drawGhost(bar, m_grip->trackTop,
                        m_grip->stretches ? tr("Takes %1").arg(Words::time(bar.end - bar.begin))
                                          : tr("Starts at %1").arg(Words::time(bar.begin)));
    }
    painter.setClipRect(all.adjusted(titleWidth - 7, 0, 0, 0));
    if (m_tracks.empty()) {
        painter.setPen(Theme::current().muted);
        painter.drawText(below.adjusted(titleWidth, 0, 0, 0), Qt::AlignCenter,
                         m_playback.history().traffic()
                             ? tr("Select an agent, a lane or a signal, and it gets a track here.")
                             : tr("Drop a vehicle or a pedestrian on a lane, and it gets a track here."));
    }
    RulerMarks(m_playback, shown).draw(painter, all.height());
    parts.drawPlayhead(m_playback.time(), all.height());
}

void Timeline::resizeEvent(QResizeEvent * /*event*/)
{
    updateScrollBars();
}

bool Timeline::turnWheel(const QWheelEvent &event, Time underPointer)
{
    if (event.modifiers().testFlag(Qt::ControlModifier))
        zoomAbout(std::exp(-event.angleDelta().y() / 500.0), underPointer);
    else if (event.modifiers().testFlag(Qt::ShiftModifier))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value()
                                        - event.angleDelta().y() * horizontalScrollBar()->singleStep() / 40);
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

void Timeline::wheelEvent(QWheelEvent *event)
{
    if (!turnWheel(*event, axis().timeAt(std::max<double>(event->position().x(), titleWidth))))
        QAbstractScrollArea::wheelEvent(event);
}

} // namespace twinlane
