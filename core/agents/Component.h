#pragma once

#include "core/agents/Context.h"

namespace twinlane::agents {

/// Only a component's own file includes this. It defines a copyable class with
///
///     static Library describe();
///     explicit Component(const Setup &);   // If it has parameters.
///     void trigger(Context &);
///
/// and instantiates this template for it.
template <class Component>
Library libraryOf()
{
    Library library = Component::describe();
    library.make = []([[maybe_unused]] const Setup &setup) {
        if constexpr (std::is_constructible_v<Component, const Setup &>)
            return std::any(Component(setup));
        else
            return std::any(Component());
    };
    library.trigger = [](std::any &state, Context &context) {
        std::any_cast<Component &>(state).trigger(context);
    };
    return library;
}

/// Describes a number among a component's parameters.
[[nodiscard]] inline xml::Field parameter(std::string_view key, xml::Quantity quantity,
                                          std::string_view fallback, double least, double most)
{
    return xml::fields::number(key, quantity).within(least, most).orElse(fallback);
}

[[nodiscard]] inline xml::Field option(std::string_view key, bool isOn)
{
    return xml::fields::boolean(key).orElse(isOn ? "true" : "false");
}

using xml::Quantity;

} // namespace twinlane::agents
