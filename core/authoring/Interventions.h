#pragma once

#include "core/authoring/Change.h"

// Edits of interventions and bookmarks. All expect a project whose main file is a project file, and add their
// element as the last of its section.

namespace twinlane::authoring {

[[nodiscard]] Change orderSpeed(const Project &project, const std::string &agent, Time begin, double speed,
                                std::optional<double> duration);
[[nodiscard]] Change removeAgent(const Project &project, const std::string &agent, Time begin);
/// The agent gets the next free number.
[[nodiscard]] Change addAgent(const Project &project, const Entrance &entrance, Time begin,
                              std::optional<double> duration);
[[nodiscard]] Change holdSignal(const Project &project, const SignalHold &hold);

/// It lasts until letGoOfWheel().
[[nodiscard]] Change takeWheel(const Project &project, const std::string &agent, Time begin);
/// These two are for the last <TakeWheel>.
[[nodiscard]] Change addDriverInputs(const Project &project, Time time, DriverInputs inputs);
[[nodiscard]] Change letGoOfWheel(const Project &project, Time time);

[[nodiscard]] Change addBookmark(const Project &project, Time time, const std::string &name);

/// Whether it is one of these, or an input of one.
[[nodiscard]] bool isInterventionOrBookmark(const xml::Element &element);

} // namespace twinlane::authoring
