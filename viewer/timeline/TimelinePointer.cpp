// The part of Timeline that follows the pointer: picking, scrubbing, and dragging bars.

#include "viewer/look/Words.h"
#include "viewer/timeline/RulerMarks.h"
#include "viewer/timeline/Timeline.h"

#include <QApplication>
#include <QMouseEvent>

namespace twinlane {

namespace {

constexpr double reach = 5.0; // Pixels.

} // namespace

std::optional<CauseLink> Timeline::linkAt(QPointF pixel) const
{
    for (const CauseLink &link : links()) {
        if (QLineF(link.from, pixel).length() <= reach)
            return link;
    }
    return std::nullopt;
}

/// Nothing while the run on show is stale, since an edit goes by the times in it.
std::optional<Timeline::Grip> Timeline::gripAt(QPointF pixel) const
{
    const Bar *bar = barAt(pixel);
    bar = bar ? bar : barAt(pixel - QPointF(3, 0)); // The end can be caught from just beyond it.
    if (!bar || m_playback.isStale())
        return std::nullopt;
    const int top = topOf(*trackAt(pixel));
    const QRectF rect = TrackPainter::rectOf(*bar, top, axis());
    const bool stretches = bar->isStretchable && pixel.x() >= rect.right() - std::min(7.0, rect.width() / 3);
    return stretches || bar->isMovable ? std::optional(Grip{*bar, *bar, top, stretches}) : std::nullopt;
}

std::optional<Time> Timeline::attractorOf(Time time, const ElementRef &held) const
{
    const TimeAxis shown = axis();
    std::optional<Time> found;
    double nearest = reach;
    const auto attract = [&](Time candidate) {
        if (const double distance = std::abs(shown.xOf(candidate) - shown.xOf(time)); distance < nearest) {
            nearest = distance;
            found = candidate;
        }
    };
    for (const Track &track : m_tracks) {
        std::ranges::for_each(track.collisions, attract);
        for (const Bar &bar : track.bars) {
            if (bar.isUnfired || bar.element == held)
                continue;
            attract(bar.begin);
            attract(bar.end);
        }
    }
    return found;
}

/// To a round number, no finer than a hand can tell at this zoom.
Time Timeline::rounded(Time time) const
{
    const double step = std::max(axis().tickSeconds(1.5), 0.01);
    return fromSeconds(std::round(toSeconds(time) / step) * step);
}

QString Timeline::tipAt(QPointF pixel) const
{
    const RulerMarks marks(m_playback, axis());
    if (const std::optional<RulerMark> mark = marks.at(pixel))
        return marks.textOf(*mark);
    if (const std::optional<CauseLink> link = linkAt(pixel))
        return tr("The cause of %1, at %2\n%3\nClick to go there.")
            .arg(link->bar->text, Words::time(link->cause->time), link->bar->trigger);
    const Bar *bar = barAt(pixel);
    if (!bar)
        return {};
    QStringList lines{
        bar->text,
        bar->isUnfired ? QString() : tr("from %1 to %2").arg(Words::time(bar->begin), Words::time(bar->end)),
        bar->trigger};
    lines.removeAll(QString());
    return lines.join('\n');
}

void Timeline::scrubTo(const QMouseEvent &event)
{
    const Time time = axis().timeAt(event.position().x());
    const bool snaps = !event.modifiers().testFlag(Qt::ControlModifier);
    m_playback.setPlaying(false);
    m_playback.seek(
        std::min(snaps ? attractorOf(time, {}).value_or(time) : time, m_playback.history().end()));
}

void Timeline::dragTo(const QMouseEvent &event)
{
    const Bar &before = m_grip->before;
    const Time held = m_grip->stretches ? before.end : before.begin;
    Time time = held + axis().timeAt(event.position().x()) - axis().timeAt(m_pressedAt->x());
    if (!event.modifiers().testFlag(Qt::ControlModifier)) {
        // What comes out round is what gets written: a duration, a delay or a time.
        const Time zero = m_grip->stretches || !before.causes.empty() ? before.begin : Time();
        time = attractorOf(time, before.element).value_or(zero + rounded(time - zero));
    }
    Bar &after = m_grip->after;
    after.begin = m_grip->stretches ? before.begin : std::max(time, Time());
    after.end = m_grip->stretches ? std::max(time, before.begin + fromSeconds(0.1))
                                  : after.begin + (before.end - before.begin);
    viewport()->update();
}

void Timeline::requestMenu(const QMouseEvent &event)
{
    const Track *track = trackAt(event.position());
    const Bar *bar = barAt(event.position());
    const double x = event.position().x();
    const bool meansPlayhead = x < titleWidth - 8 || std::abs(x - axis().xOf(m_playback.time())) < reach;
    const Time time = meansPlayhead ? m_playback.time()
                                    : attractorOf(axis().timeAt(x), {}).value_or(rounded(axis().timeAt(x)));
    // Copies, since selecting rebuilds the tracks.
    emit menuRequested(ElementRef(track ? track->element : ElementRef()),
                       ElementRef(bar ? bar->element : ElementRef()), std::max(time, Time()),
                       event.globalPosition().toPoint());
}

bool Timeline::event(QEvent *event)
{
    const auto *key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress
                          ? dynamic_cast<QKeyEvent *>(event)
                          : nullptr;
    if (!key || key->key() != Qt::Key_Escape || !m_grip)
        return QAbstractScrollArea::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        m_grip.reset();
        m_pressedAt.reset();
        viewport()->update();
    }
    return true;
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const QPointF pixel = event->position();
    if (pixel.x() < titleWidth - 8) {
        if (const Track *track = trackAt(pixel); track && !track->element.path.empty())
            emit picked(ElementRef(track->element), event->modifiers());
        return;
    }
    const RulerMarks marks(m_playback, axis());
    m_setsLoop = pixel.y() < TrackPainter::rulerHeight && event->modifiers().testFlag(Qt::ShiftModifier);
    m_pressedAt = pixel;
    m_grip = gripAt(pixel);
    if (m_setsLoop || marks.at(pixel)) {
        m_isDragging = m_setsLoop;
        if (m_setsLoop)
            m_playback.setLoop({}, {});
        return;
    }
    m_isDragging = !m_grip && !barAt(pixel) && !linkAt(pixel); // On those, a click selects.
    if (m_isDragging)
        scrubTo(*event);
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressedAt) {
        const std::optional<Grip> grip = gripAt(event->position());
        if (grip)
            viewport()->setCursor(grip->stretches ? Qt::SizeHorCursor : Qt::OpenHandCursor);
        else
            viewport()->setCursor(linkAt(event->position())
                                          || RulerMarks(m_playback, axis()).at(event->position())
                                      ? Qt::PointingHandCursor
                                      : Qt::ArrowCursor);
        return;
    }
    m_isDragging =
        m_isDragging
        || (event->position() - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    const auto timeAt = [this](double x) {
        return std::clamp(rounded(axis().timeAt(x)), Time(), m_playback.history().end());
    };
    if (m_setsLoop)
        m_playback.setLoop(timeAt(std::min(m_pressedAt->x(), event->position().x())),
                           timeAt(std::max(m_pressedAt->x(), event->position().x())));
    else if (m_isDragging && m_grip)
        dragTo(*event);
    else if (m_isDragging)
        scrubTo(*event);
}

void Timeline::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::RightButton && !m_pressedAt)
        requestMenu(*event);
    if (event->button() != Qt::LeftButton || !m_pressedAt)
        return;
    const QPointF pixel = *std::exchange(m_pressedAt, std::nullopt);
    const std::optional<Grip> grip = std::exchange(m_grip, std::nullopt);
    viewport()->update();
    const RulerMarks marks(m_playback, axis());
    if (m_isDragging) {
        if (grip && grip->after.end != grip->before.end && !m_playback.isStale())
            emit dragged(grip->before, grip->after);
    } else if (const std::optional<RulerMark> mark = marks.at(pixel)) {
        const std::vector<ElementRef> subjects = marks.subjectsOf(*mark);
        m_playback.setPlaying(false);
        m_playback.seek(mark->time);
        emit markChosen(subjects);
    } else if (const std::optional<CauseLink> link = linkAt(pixel)) {
        const Cause cause = *link->cause;
        m_playback.setPlaying(false);
        m_playback.seek(cause.time);
        emit picked(cause.source, {});
    } else if (const Bar *bar = barAt(pixel)) {
        emit picked(ElementRef(bar->element), event->modifiers());
    }
}

void Timeline::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const Bar *bar = barAt(event->position()); bar && !bar->isUnfired)
        m_playback.seek(bar->begin);
    else
        mousePressEvent(event);
}

} // namespace twinlane
