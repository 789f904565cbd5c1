#pragma once

#include "core/analysis/Congestion.h"
#include "core/analysis/Divergence.h"
#include "core/analysis/Incidents.h"

#include <QString>

namespace twinlane {

/// What has been found in a run so far.
struct Findings {
    std::vector<Incident> incidents; ///< In the order of time.
    Time reach{};                    ///< They are known before this time.
    bool isComplete = false;
    std::vector<Congestion> congestion; ///< These three are for each second.
    std::vector<Congestion> congestionNearChange;
    std::vector<double> leastTtc;
};

/// Another run, which is shown under the same playhead.
struct ReferenceRun {
    QString name;
    History history;
    Findings findings;
    std::optional<Divergence> divergence;
    bool isSearched = false; ///< Whether no divergence means that there is none.
};

} // namespace twinlane
