#pragma once

#include "editor/panels/TrafficRows.h"

namespace twinlane {

class EntityColors;

/// The scenario's file with its parts. Expects a project that has one.
[[nodiscard]] OutlineRow scenarioRowsOf(const Project &project, const EntityColors &colors);

/// A row for each catalog, with its entries.
[[nodiscard]] std::vector<OutlineRow> catalogRowsOf(const Project &project);

} // namespace twinlane
