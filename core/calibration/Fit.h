#pragma once

#include "core/calibration/Twin.h"

namespace twinlane::calibration {

/// The chassis with which the twin follows the trial best. What the trial does not show stays as it is.
/// Values are rounded as they would be written. Throws Cancelled.
[[nodiscard]] Chassis fit(const Twin &twin, const Trial &trial, const std::stop_token &cancel = {});

} // namespace twinlane::calibration
