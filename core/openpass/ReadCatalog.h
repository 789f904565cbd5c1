#pragma once

#include "core/profiles/Profiles.h"
#include "core/xml/Element.h"

#include <functional>

namespace twinlane::openpass {

/// Gives the root of the file that an element names so. Null, with the reason reported, if it cannot.
using FileOpener = std::function<xml::Element(const xml::Element &reference, const std::string &written)>;

inline constexpr std::size_t maxSensors = 64;
inline constexpr std::size_t maxComponents = 500;

[[nodiscard]] bool isDistribution(const xml::Element &element);
/// Takes an element such as <NormalDistribution>.
[[nodiscard]] Distribution readDistribution(const xml::Element &element, Problems &problems);
[[nodiscard]] SensorMount readMount(const xml::Element &sensor, Problems &problems);
/// Takes a <system>. Throws Refusal beyond the limits.
[[nodiscard]] System readSystem(const xml::Element &system, Problems &problems);
/// Adds the profiles of a <Profiles> element, with the systems and trajectories that they name.
void readCatalog(const xml::Element &root, const FileOpener &open, Profiles &profiles, Problems &problems);
[[nodiscard]] NamedShares namedSharesOf(const xml::Element &list);

} // namespace twinlane::openpass
