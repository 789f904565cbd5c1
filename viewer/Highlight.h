#pragma once

#include "core/scenario/Scenario.h"
#include "core/streets/Corridor.h"

namespace twinlane {

/// What the views show as selected or hovered. Agents go by name, which outlives a run.
struct Highlight {
    std::vector<std::string> agents;
    std::vector<std::string> roads;
    std::vector<std::string> junctions; ///< For their signals.
    std::vector<CorridorId> lanes;      ///< They may be those of an earlier version of the roads.
    std::vector<ElementRef> settings;   ///< Flows, blockages and foci.

    bool operator==(const Highlight &) const = default;
    [[nodiscard]] bool has(const Origin &setting) const
    {
        return std::ranges::count(settings, setting.element) > 0;
    }
};

} // namespace twinlane
