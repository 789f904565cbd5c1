#include "core/analysis/RunReview.h"

namespace twinlane {

namespace {

template <class Item>
void keepBefore(std::vector<Item> &seconds, Time time)
{
    seconds.resize(std::min(seconds.size(), static_cast<std::size_t>(std::max(toSeconds(time), 0.0))));
}

} // namespace

RunFigures figuresOf(std::span<const Congestion> seconds)
{
    RunFigures figures;
    for (const Congestion &second : seconds) {
        figures.delay += second.delay;
        figures.meanQueue += second.queue / static_cast<double>(seconds.size());
        figures.longestQueue = std::max(figures.longestQueue, second.queue);
    }
    return figures;
}

Time sharedUntil(const History &a, const History &b)
{
    const auto different = std::ranges::mismatch(a.chunks(), b.chunks()).in1;
    return different == a.chunks().begin() ? Time() : (*std::prev(different))->last;
}

void RunReview::follow(History history)
{
    const Time shared = sharedUntil(m_history, history);
    if (m_history.chunks().empty() || shared < m_history.end()) {
        keepBefore(m_seconds, shared - incident::foresight);
        keepBefore(m_congestion, shared);
        keepBefore(m_congestionInArea, shared);
    }
    m_history = std::move(history);
}

void RunReview::setArea(Area area)
{
    if (area != m_area)
        m_congestionInArea.clear();
    m_area = std::move(area);
}

std::size_t RunReview::secondsWith(Time foresight) const
{
    const Time last = m_history.end() - (m_history.outcome() ? Time() : foresight);
    return m_history.chunks().empty() || last < Time() ? 0 : static_cast<std::size_t>(toSeconds(last)) + 1;
}

bool RunReview::isBehind() const
{
    return m_seconds.size() < secondsWith(incident::foresight) || m_congestion.size() < secondsWith({})
           || (!m_area.empty() && m_congestionInArea.size() < secondsWith({}));
}

bool RunReview::extend(std::vector<Congestion> &seconds, const Area &area) const
{
    constexpr std::size_t batch = 30;
    const std::size_t end = std::min(seconds.size() + batch, secondsWith({}));
    if (end <= seconds.size())
        return false;
    std::ranges::copy(
        congestionIn(m_history, area, std::chrono::seconds(seconds.size()), std::chrono::seconds(end)),
        std::back_inserter(seconds));
    return true;
}

void RunReview::advance()
{
    if ((!m_area.empty() && extend(m_congestionInArea, m_area)) || extend(m_congestion, {}))
        return;
    if (m_seconds.size() < secondsWith(incident::foresight))
        m_seconds.push_back(findIncidents(m_history, reach()));
}

std::vector<Incident> RunReview::incidents() const
{
    std::vector<Incident> found;
    for (const SecondsFindings &second : m_seconds)
        found.insert(found.end(), second.incidents.begin(), second.incidents.end());
    return consolidated(std::move(found), m_history.collisions());
}

std::vector<double> RunReview::leastTtc() const
{
    std::vector<double> least(m_seconds.size());
    std::ranges::transform(m_seconds, least.begin(), &SecondsFindings::leastTtc);
    return least;
}

} // namespace twinlane
