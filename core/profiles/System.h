#pragma once

#include "core/profiles/Settings.h"
#include "core/scenario/Scenario.h"

namespace twinlane {

/// Components and the wires between them, as a blueprint or a static system lists them.
struct System {
    struct Component {
        std::string id;
        std::string library;
        int priority = 0; ///< The highest goes first.
        Time offset{};
        Time cycle = std::chrono::milliseconds(100);
        Time response{};
        Settings settings;
        Origin origin;
    };

    struct Port {
        std::string component;
        int number = 0;

        auto operator<=>(const Port &) const = default;
    };

    struct Wire {
        Port from;
        Port to;
        Origin origin;
    };

    std::vector<Component> components;
    std::vector<Wire> wires;
    Origin origin;

    /// Null if there is none.
    [[nodiscard]] const Component *find(std::string_view id) const
    {
        const auto found = std::ranges::find(components, id, &Component::id);
        return found == components.end() ? nullptr : &*found;
    }
};

} // namespace twinlane
