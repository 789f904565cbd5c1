#pragma once

#include "core/history/History.h"

namespace twinlane {

/// The numbers by which openPASS's output knows a run's agents: from zero in the order in which they came,
/// with the ego first, and the road's objects from a million.
class OutputIds
{
public:
    /// Expects a whole history.
    explicit OutputIds(const History &history);

    /// Minus one for nobody.
    [[nodiscard]] long of(AgentId agent) const;
    /// Each as it was first seen, by its number.
    [[nodiscard]] const std::vector<AgentSample> &agents() const { return m_agents; }

private:
    std::map<AgentId, long> m_numbers;
    std::vector<AgentSample> m_agents;
};

/// The table of a run in openPASS's layout: a row for every 100 ms, and columns like "00:XPosition".
[[nodiscard]] std::string cyclicsOf(const History &history, const OutputIds &ids);

} // namespace twinlane
