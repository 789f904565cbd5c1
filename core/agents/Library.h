#pragma once

#include "core/agents/Signals.h"
#include "core/xml/Schema.h"

#include <any>

namespace twinlane::agents {

struct Context;
struct Setup;

/// Where the wishes of two meet in one component, the later of these counts as in control.
enum class Role : std::uint8_t {
    Plumbing,
    Sensor,
    Dynamics,
    Driver,
    Follower,
    Comfort, ///< Assistance that is Disabled until it is switched on.
    Safety,
    Collision,
};

struct Port {
    static constexpr int anyNumber = -1;

    int number = 0;
    SignalType type = SignalType::Any;
};

/// A kind of component. The editor, the checks and the assembly know components only by this.
struct Library {
    /// The first is what a system file says. The second, if any, is the type of its profiles.
    std::vector<std::string_view> names;
    Role role = Role::Plumbing;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    std::vector<xml::Field> parameters;
    bool readsSensors = false;

    std::any (*make)(const Setup &) = nullptr;
    void (*trigger)(std::any &, Context &) = nullptr;

    [[nodiscard]] std::string_view profileType() const { return names.at(names.size() > 1 ? 1 : 0); }
    /// These are null if there is none.
    [[nodiscard]] const Port *input(int number) const;
    [[nodiscard]] const Port *output(int number) const;
    [[nodiscard]] const xml::Field *parameter(std::string_view key) const;
};

/// Defined by each component's file, and listed in Library.cpp.
template <class Component>
[[nodiscard]] Library libraryOf();

[[nodiscard]] const std::vector<Library> &libraries();
/// What robots are made of. They are no part of openPASS's blueprints.
[[nodiscard]] const std::vector<Library> &robotLibraries();
/// Among both, by any of its names. Null if there is none.
[[nodiscard]] const Library *findLibrary(std::string_view name);

} // namespace twinlane::agents
