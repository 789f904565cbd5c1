#pragma once

#include "core/bridge/Samples.h"

#include <nlohmann/json.hpp>

// Samples in the protocol's words. A reading in a state and a relayed message have the same fields.

namespace twinlane::bridge {

using Json = nlohmann::json;

[[nodiscard]] Json toJson(const Sample &sample);
/// Throws Json::exception if something that the kind needs is missing.
[[nodiscard]] Sample sampleFrom(Kind kind, const Json &fields);

} // namespace twinlane::bridge
