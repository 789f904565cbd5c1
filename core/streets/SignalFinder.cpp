#include "core/road/Signs.h"
#include "core/streets/Survey.h"

namespace twinlane::survey {

SignalFinder::SignalFinder(const RoadNetwork &network, const Streets &streets)
    : m_network(network), m_streets(streets)
{
    for (std::size_t road = 0; road < network.roads().size(); ++road) {
        const std::vector<Signal> &signals = network.roads()[road].signals;
        for (std::size_t i = 0; i < signals.size(); ++i)
            m_byId.emplace(signals[i].id, ApproachSignal{RoadId(road), i});
    }
}

std::vector<ApproachSignal> SignalFinder::before(const Corridor &connector) const
{
    constexpr double approachLength = 30.0;
    std::vector<ApproachSignal> found;
    collect(connector.line.points().front(), connector.line.length() / 2, found);
    for (const CorridorId id : connector.previous) {
        if (m_streets[id].kind == CorridorKind::Lane)
            collect(m_streets[id].line.points().back(), approachLength, found);
    }
    return found;
}

void SignalFinder::collect(const LinePoint &place, double reach, std::vector<ApproachSignal> &found) const
{
    const LaneNode &node = m_network.lanes()[place.lane];
    const auto counts = [&](const auto &signal) {
        return std::abs(signal.s - place.s) <= reach
               && appliesTo(signal.orientation, signal.validity, node.lane->id, place.runsAlongS);
    };
    for (std::size_t i = 0; i < node.road->signals.size(); ++i) {
        if (counts(node.road->signals[i]))
            found.push_back({node.roadId, i});
    }
    for (const SignalReference &reference : node.road->signalReferences) {
        if (const auto signal = m_byId.find(reference.signalId); signal != m_byId.end() && counts(reference))
            found.push_back(signal->second);
    }
}

} // namespace twinlane::survey
