#pragma once

#include "core/base/Id.h"
#include "core/base/Time.h"

#include <string>

namespace twinlane {

/// Something other than a motion that has changed.
struct StateChange {
    enum class Topic : std::uint8_t {
        Variable,
        Signal,
        Phase,
        Environment,
        Appearance,
        Trailer,
        Component, ///< One of an agent's has changed its state.
        Control,   ///< The named component has taken over, and the value is its library.
    };

    Time time{};
    Topic topic = Topic::Variable;
    AgentId agent; ///< Whose appearance, trailer or component.
    std::string name;
    std::string value;

    bool operator==(const StateChange &) const = default;
};

} // namespace twinlane
