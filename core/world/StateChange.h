#pragma once

#include "core/base/Id.h"
#include "core/base/Time.h"

#include <string>

namespace twinlane {

/// Something other than a motion that a scenario has changed.
struct StateChange {
    enum class Topic : std::uint8_t { Variable, Signal, Phase, Environment, Appearance, Trailer };

    Time time{};
    Topic topic = Topic::Variable;
    AgentId agent; ///< Whose appearance or trailer.
    std::string name;
    std::string value;

    bool operator==(const StateChange &) const = default;
};

} // namespace twinlane
