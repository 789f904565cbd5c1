#include "viewer/Playback.h"

#include "core/analysis/RunReview.h"

#include <QtConcurrentRun>

#include <utility>

namespace twinlane {

namespace {

const Frame &refined(Frame &frame, const History &history, const Playback::Matters &matters)
{
    if (!matters)
        return frame;
    for (AgentSample &agent : frame.agents) {
        if (!agent.place.road && matters(agent))
            agent = history.sampleAt(agent.id, frame.time);
    }
    return frame;
}

} // namespace

Playback::Playback(QObject *parent) : QObject(parent)
{
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(16);
    connect(&m_ticker, &QTimer::timeout, this, &Playback::tick);
    connect(&m_nextFrame, &QFutureWatcherBase::finished, this, [this] {
        if (m_nextTime)
            arrive(*m_nextTime, m_nextFrame.future().takeResult());
    });
}

const std::vector<double> &Playback::paces()
{
    static const std::vector<double> all{0.1, 0.25, 0.5, 1, 2, 4, 10, 30, infinity};
    return all;
}

const Frame &Playback::frame() const
{
    if (!m_frame)
        m_frame = m_history.frameAt(m_time);
    return *m_frame;
}

const Frame &Playback::roughFrame(const Matters &matters) const
{
    if (m_frame)
        return *m_frame;
    if (!m_roughFrame)
        m_roughFrame = m_history.frameAt(m_time, Precision::Rough);
    return refined(*m_roughFrame, m_history, matters);
}

const Frame &Playback::ghostFrame(const Matters &matters) const
{
    if (!m_ghostFrame) {
        const bool differs = m_reference && m_showsGhosts && m_time <= m_reference->history.end()
                             && (m_time > sharedUntil(m_history, m_reference->history) || m_time == Time());
        m_ghostFrame = differs ? m_reference->history.frameAt(m_time, Precision::Rough) : Frame();
    }
    return m_reference ? refined(*m_ghostFrame, m_reference->history, matters) : *m_ghostFrame;
}

void Playback::reset(const RunInputs &inputs)
{
    setPlaying(false);
    m_history = History(inputs);
    m_colors = {};
    m_colors.update(*inputs.scenario);
    m_stale = false;
    m_time = {};
    forgetFrames();
    m_findings = {};
    m_loop.reset();
    setReference({});
    emit historyChanged();
    emit findingsChanged();
    emit timeChanged({});
}

void Playback::markStale(const Scenario &next)
{
    m_colors.update(next);
    m_stale = true;
    emit historyChanged();
}

void Playback::offer(History history)
{
    if (m_stale && !history.outcome() && history.end() < m_time)
        return;
    const Time shared = sharedUntil(m_history, history);
    const bool isAnother = shared < m_history.end();
    if (isAnother) {
        m_nextTime.reset();
        std::erase_if(m_findings.incidents,
                      [shared](const Incident &incident) { return incident.time >= shared; });
        m_findings = {std::move(m_findings.incidents), std::min(m_findings.reach, shared)};
    }
    if (isAnother && m_reference)
        m_reference = ReferenceRun{m_reference->name, m_reference->history};
    m_findings.isComplete &= history.end() == m_history.end();
    m_history = std::move(history);
    forgetFrames();
    m_stale = false;
    emit historyChanged();
}

void Playback::setFindings(Findings findings)
{
    m_findings = std::move(findings);
    emit findingsChanged();
}

void Playback::setReference(std::optional<ReferenceRun> reference)
{
    const bool isSame = reference && m_reference && reference->name == m_reference->name
                        && reference->history.chunks() == m_reference->history.chunks();
    m_reference = std::move(reference);
    if (isSame)
        return; // Its findings are announced with the run's own.
    m_ghostFrame.reset();
    emit referenceChanged();
}

void Playback::setShowsGhosts(bool shows)
{
    m_showsGhosts = shows;
    m_ghostFrame.reset();
    emit referenceChanged();
}

void Playback::setBookmarks(std::vector<Bookmark> bookmarks)
{
    m_bookmarks = std::move(bookmarks);
    emit marksChanged();
}

void Playback::setLoop(Time from, Time to)
{
    m_loop = from < to ? std::optional(std::pair(from, to)) : std::nullopt;
    emit marksChanged();
}

void Playback::setPlaying(bool playing)
{
    if (playing == isPlaying())
        return;
    if (playing) {
        if (m_loop && (m_time < m_loop->first || m_time >= m_loop->second))
            moveTo(m_loop->first);
        else if (m_history.outcome() && !m_stale && m_time >= m_history.end())
            moveTo({});
        m_clock.start();
        m_ticker.start();
    } else {
        m_ticker.stop();
        seek(m_time);
    }
    emit transportChanged();
}

void Playback::setPace(double pace)
{
    m_pace = pace;
    emit transportChanged();
}

void Playback::changePace(int by)
{
    const std::ptrdiff_t index = std::ranges::lower_bound(paces(), m_pace) - paces().begin() + by;
    setPace(paces()[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(paces()) - 1))]);
}

void Playback::seek(Time time)
{
    const Time step = m_history.inputs().step;
    moveTo((std::max(time, Time()) + step / 2) / step * step);
}

void Playback::skip(Time by)
{
    setPlaying(false);
    seek(std::min(m_time + by, m_history.end()));
}

void Playback::skipToEvent(int direction)
{
    setPlaying(false);
    std::set<Time> times{Time(), m_history.end()};
    for (const ActionSpan &span : m_history.actionSpans())
        times.insert({span.begin, span.end});
    for (const Collision &collision : m_history.collisions())
        times.insert(collision.time);
    for (const Blockage &blockage : m_history.inputs().traffic->blockages) {
        for (const Tick tick : {blockage.period.from, blockage.period.until})
            times.insert(std::min(timeOf(tick), m_history.end()));
    }
    for (const Intervention &intervention : m_history.inputs().interventions)
        times.insert(std::min(intervention.time, m_history.end()));
    for (const Bookmark &bookmark : m_bookmarks)
        times.insert(std::min(bookmark.time, m_history.end()));
    if (direction > 0 && m_time < *times.rbegin())
        seek(*times.upper_bound(m_time));
    else if (direction < 0 && m_time > Time())
        seek(*std::prev(times.lower_bound(m_time)));
}

void Playback::tick()
{
    if (m_nextTime)
        return;
    const double elapsed = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    m_clock.start();
    constexpr double fastestLoop = 30.0;
    const double pace = m_loop ? std::min(m_pace, fastestLoop) : m_pace;
    const Time wanted = pace == infinity ? m_history.end() : m_time + fromSeconds(elapsed * pace);
    const Time last = m_history.outcome() ? m_history.end() : Time::max();
    if (m_loop && m_loop->first < last && wanted >= std::min(m_loop->second, last)) {
        moveTo(m_loop->first);
        return;
    }
    playTo(std::max(m_time, std::min(wanted, m_history.end())));
}

void Playback::playTo(Time time)
{
    constexpr std::size_t crowd = 4000; // Their rough frame takes about half a millisecond.
    const std::optional<Frame> &shown = m_frame ? m_frame : m_roughFrame;
    if (time == m_time || !shown || shown->agents.size() < crowd) {
        arrive(time);
        return;
    }
    m_nextTime = time;
    m_nextFrame.setFuture(QtConcurrent::run(
        &m_lookUps, [history = m_history, time] { return history.frameAt(time, Precision::Rough); }));
}

void Playback::arrive(Time time, std::optional<Frame> roughFrame)
{
    moveTo(time, std::move(roughFrame));
    if (m_history.outcome() && !m_stale && m_time >= m_history.end())
        setPlaying(false);
}

void Playback::forgetFrames()
{
    m_frame.reset();
    m_roughFrame.reset();
    m_ghostFrame.reset();
}

void Playback::moveTo(Time time, std::optional<Frame> roughFrame)
{
    m_nextTime.reset();
    if (time == m_time)
        return;
    forgetFrames();
    m_roughFrame = std::move(roughFrame);
    emit timeChanged(std::exchange(m_time, time));
}

} // namespace twinlane
