#pragma once

#include "core/openpass/Directory.h"
#include "editor/session/Session.h"

namespace twinlane {

// What a selection means to the views and commands of profiles. Each gives null if there is no such thing.

/// The element that is all of the selection.
[[nodiscard]] xml::Element soleElementOf(Session &session);
[[nodiscard]] AgentId entityOf(const Project &project, const ElementRef &subject);
/// The profile that the element is in, or that an entity has.
[[nodiscard]] xml::Element profileOf(const Project &project, const xml::Element &element);
/// The selection's profile, or the selected part of an experiment, or else the profile of the first entity
/// that has one.
[[nodiscard]] xml::Element subjectOfProfiles(Session &session);
/// The vehicle profile that the element is in, an agent's likeliest, or the first that has such a sensor or
/// component.
[[nodiscard]] xml::Element vehicleOf(const Project &project, const xml::Element &element);
/// The <system> that the element is in, or a static agent's.
[[nodiscard]] xml::Element systemOf(const Project &project, const xml::Element &element);

/// The profile, entity or part of a configuration that a mention is in.
[[nodiscard]] xml::Element userOf(const Project &project, const openpass::Mention &mention);
/// Its title and its kind.
[[nodiscard]] std::pair<QString, QString> describeUser(const xml::Element &user);

} // namespace twinlane
