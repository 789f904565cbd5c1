#pragma once

#include "editor/panels/TrafficRows.h"

namespace twinlane {

/// The outline's rows for the experiment, the profiles catalog and the system files, where there are any.
[[nodiscard]] std::vector<OutlineRow> profileRowsOf(const Project &project);

/// The sensors and assistance systems of the entity's likeliest vehicle.
[[nodiscard]] std::vector<OutlineRow> equipmentRowsOf(const Project &project, const xml::Element &entity);

} // namespace twinlane
