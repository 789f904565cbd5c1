#pragma once

#include "core/openscenario/OpenScenarioSchema.h"
#include "core/scenario/Scenario.h"

// The parts of OpenSCENARIO's description, and the fields that recur in them.
//
// What the published schemas of version 1.2 disagree about (appearance actions, roles, a swarm's speeds) is
// written only from 1.3 on.

namespace twinlane::openscenario {

using namespace xml::fields;
using xml::Field;
using xml::Quantity;
using xml::Reference;
using xml::Slot;
using Kinds = std::vector<xml::ElementKind>;

[[nodiscard]] Kinds fileKinds();
[[nodiscard]] Kinds distributionKinds();
[[nodiscard]] Kinds entityKinds();
[[nodiscard]] Kinds positionKinds();
[[nodiscard]] Kinds pathKinds();
[[nodiscard]] Kinds motionKinds();
[[nodiscard]] Kinds controlKinds();
[[nodiscard]] Kinds appearanceKinds();
[[nodiscard]] Kinds globalActionKinds();
[[nodiscard]] Kinds environmentKinds();
[[nodiscard]] Kinds trafficKinds();
[[nodiscard]] Kinds storyKinds();
[[nodiscard]] Kinds conditionKinds();

[[nodiscard]] Field entityRef(std::string_view name = "entityRef");
[[nodiscard]] Field speed(std::string_view name);
/// Optional and not negative.
[[nodiscard]] Field limit(std::string_view name, Quantity quantity);
/// The standard demands it, and the reader takes its absence for false.
[[nodiscard]] Field flag(std::string_view name);
/// The name of something that can stand in a catalog.
[[nodiscard]] Field entryName();
[[nodiscard]] Field weight();
[[nodiscard]] Field dateTime(std::string_view name);
[[nodiscard]] Field rule();
[[nodiscard]] Field coordinateSystem();
[[nodiscard]] Field vehicleCategory(std::string_view name);
[[nodiscard]] Field role();
/// An element of this name, or a CatalogReference to one.
[[nodiscard]] Slot inlineOrCatalog(const char *name);
/// The alternatives of a Position.
[[nodiscard]] Slot positions();

} // namespace twinlane::openscenario
