#pragma once

#include "core/agents/Library.h"
#include "core/profiles/System.h"

namespace twinlane::agents {

/// What a port carries. For one that takes anything, that is what it is given. Any if that is unknown.
[[nodiscard]] SignalType typeOfOutput(const System &system, const System::Port &port);
[[nodiscard]] SignalType typeOfInput(const System &system, const System::Port &port);

/// Why this wire cannot be in the system, if so. A wire to or from an unknown library passes.
[[nodiscard]] std::optional<Problem> faultOf(const System &system, const System::Wire &wire);
void reportUnknownLibrary(const std::string &name, const SourceLocation &where, Problems &problems);
/// The values of those parameters that the library describes.
void checkSettings(const Library &library, const Settings &settings, Problems &problems);
/// A blueprint may name libraries that Twinlane lacks, as long as no profile asks for them.
void checkSystem(const System &system, bool isBlueprint, Problems &problems);

} // namespace twinlane::agents
