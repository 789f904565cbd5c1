#include "editor/time/Analyst.h"

#include "core/analysis/RunReview.h"

#include <QtConcurrentRun>

namespace twinlane {

namespace {

constexpr std::chrono::milliseconds sliceLength(400);

Findings findingsOf(const RunReview &review)
{
    return {review.incidents(),        review.reach(),   review.isComplete(), review.congestion(),
            review.congestionInArea(), review.leastTtc()};
}

bool isStartOf(const History &start, const History &whole)
{
    return !start.chunks().empty() && sharedUntil(start, whole) == start.end();
}

} // namespace

struct Analyst::Work {
    RunReview shown;
    RunReview reference;
    DivergenceSearch divergence;
    Findings ofShown;
    Findings ofReference;

    void follow(const History &own, const History &other)
    {
        // A branch's parent has been looked at already, as the run on show.
        if (!isStartOf(reference.history(), other)
            && sharedUntil(shown.history(), other) > sharedUntil(reference.history(), other))
            reference = shown;
        shown.follow(own);
        reference.follow(other);
        divergence.follow(own, other);
        const std::vector<CorridorId> changed = placesThatDiffer(own, other);
        const Area area = changed.empty() ? Area() : approachesTo(*own.traffic()->streets, changed);
        shown.setArea(area);
        reference.setArea(area);
    }

    [[nodiscard]] bool isBehind() const
    {
        return shown.isBehind() || reference.isBehind() || divergence.isBehind();
    }

    void advance()
    {
        for (const QDeadlineTimer deadline(sliceLength); isBehind() && !deadline.hasExpired();) {
            divergence.advance();
            shown.advance();
            reference.advance();
        }
        ofShown = findingsOf(shown);
        ofReference = findingsOf(reference);
    }
};

Analyst::Analyst(Playback &playback) : m_playback(playback), m_work(std::make_shared<Work>())
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(150));
    connect(&m_pause, &QTimer::timeout, this, &Analyst::startSlice);
    connect(&playback, &Playback::historyChanged, this, &Analyst::noteChange);
    connect(&playback, &Playback::referenceChanged, this, &Analyst::noteChange);
    connect(&m_slice, &QFutureWatcherBase::finished, this, [this] {
        m_isSliceRunning = false;
        publish();
        if (!m_pause.isActive())
            startSlice();
    });
}

void Analyst::noteChange()
{
    m_hasNews = true;
    if (!m_pause.isActive())
        m_pause.start();
}

void Analyst::startSlice()
{
    if (m_isSliceRunning || m_playback.isStale() || !(m_hasNews || m_work->isBehind()))
        return;
    if (std::exchange(m_hasNews, false))
        m_work->follow(m_playback.history(),
                       m_playback.reference() ? m_playback.reference()->history : History());
    m_isSliceRunning = true;
    m_slice.setFuture(QtConcurrent::run([work = m_work] { work->advance(); }));
}

/// Unless the runs have been replaced meanwhile.
void Analyst::publish()
{
    if (!isStartOf(m_work->shown.history(), m_playback.history()))
        return;
    if (const ReferenceRun *current = m_playback.reference()) {
        if (!isStartOf(m_work->reference.history(), current->history))
            return;
        const bool isSearched = !m_work->divergence.isBehind() && m_work->shown.history().outcome()
                                && m_work->reference.history().outcome();
        m_playback.setReference(ReferenceRun{current->name, current->history, m_work->ofReference,
                                             m_work->divergence.found(), isSearched});
    }
    m_playback.setFindings(m_work->ofShown);
}

} // namespace twinlane
