#pragma once

#include "core/import/Import.h"

#include <QWidget>

namespace twinlane {

// The questions before a map is made. Each gives nothing if the user cancels.

[[nodiscard]] std::optional<import::GridCity> askForGridCity(QWidget &window);
[[nodiscard]] std::optional<bool> askWhetherTrafficKeepsLeft(QWidget &window);

} // namespace twinlane
