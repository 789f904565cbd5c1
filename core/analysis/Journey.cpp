#include "core/analysis/Journey.h"

#include "core/traffic/Interference.h"

namespace twinlane {

Journey::Journey(const History &history, AgentId agent, Time from, Time to) : m_from(from)
{
    m_stations.resize(static_cast<std::size_t>((to - from) / interval) + 1);
    for (std::size_t i = 0; i < size(); ++i) {
        const bool isRecorded = timeOf(i) >= Time() && timeOf(i) <= history.end();
        const AgentSample sample = isRecorded ? history.sampleAt(agent, timeOf(i)) : AgentSample();
        if (sample.status != AgentStatus::Absent)
            m_stations[i] = {sample.status, rectangleOf(sample.pose, history.bodyOf(sample).box),
                             sample.pose.position.z, sample.speed, sample.acceleration};
    }
    // The odometer counts down to the end of each way.
    for (std::size_t i = size(); i-- > 0;) {
        Station &own = m_stations[i];
        own.wayEnd = i;
        if (i + 1 == size() || !own.isPresent() || !m_stations[i + 1].isPresent())
            continue;
        const Station &next = m_stations[i + 1];
        const double step = (next.shape.center - own.shape.center).length();
        if (step <= 2 * std::max(std::abs(own.speed), std::abs(next.speed)) * toSeconds(interval) + 1.0) {
            own.wayEnd = next.wayEnd;
            own.odometer = next.odometer - step;
        }
    }
}

Rectangle Journey::ahead(std::size_t index, double metres) const
{
    const Station &now = m_stations[index];
    if (metres == 0.0)
        return now.shape;
    const double odometer = now.odometer + metres;
    const std::span<const Station> way = std::span(m_stations).subspan(index, now.wayEnd + 1 - index);
    const auto after = std::ranges::upper_bound(way, odometer, {}, &Station::odometer);
    const Station &before = *std::prev(after);
    Rectangle shape = before.shape;
    if (after == way.end())
        shape.center = shape.center + shape.forward * std::copysign(odometer - before.odometer, now.speed);
    else
        shape.center = shape.center
                       + (after->shape.center - shape.center)
                             * ((odometer - before.odometer) / (after->odometer - before.odometer));
    return shape;
}

} // namespace twinlane
