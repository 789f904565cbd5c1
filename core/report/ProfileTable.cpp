#include "core/report/ProfileTable.h"

#include "core/base/Text.h"

#include <iomanip>
#include <sstream>

namespace twinlane {

std::string profileTable(const Profiler &profiler)
{
    constexpr std::array<const char *, stageCount> names{
        "setup",      "traffic planning", "obstacles and invalidation",
        "spawning",   "collisions",       "storyboard",
        "perception", "components",       "motion",
        "history",    "checkpoints",      "output"};
    std::ostringstream table;
    const auto addRow = [&](const std::string &name, double seconds) {
        table << "  " << std::left << std::setw(42) << name << std::right << std::setw(9)
              << formatFixed(seconds, 3) << " s" << std::setw(7)
              << formatFixed(100 * seconds / profiler.seconds(), 1) << "%\n";
    };
    table << "Wall-clock time by phase:\n";
    for (const auto &[stage, seconds] : profiler.stages()) {
        addRow(names.at(static_cast<std::size_t>(stage)), seconds);
        if (stage != Stage::Components)
            continue;
        for (const auto &[library, own] : profiler.components())
            addRow("  " + std::string(library), own);
    }
    table << "Pace: " << formatRounded(toSeconds(profiler.simulated()), 2) << " s simulated at "
          << formatFixed(profiler.pace(), 1) << " times real time\n";
    return table.str();
}

} // namespace twinlane
