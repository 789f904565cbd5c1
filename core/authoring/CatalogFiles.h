#pragma once

#include "core/authoring/Change.h"

namespace twinlane::authoring {

/// As loadProject(), but a catalog file opens too, as a project of its own without roads or a scenario.
[[nodiscard]] Project loadForEditing(const Path &file, DocumentSet documents,
                                     const Project *previous = nullptr);

/// The <Catalog> elements of the project's files.
[[nodiscard]] std::vector<xml::Element> catalogsOf(const Project &project);

/// The child of a <Catalog> that the element is, or is within. Null outside of catalogs.
[[nodiscard]] xml::Element entryAround(const xml::Element &element);

/// The text of a catalog without entries. `date` is in ISO 8601.
[[nodiscard]] std::string newCatalogText(const std::string &name, int minorVersion, const std::string &date);

/// Makes the scenario look in this folder for entries of a kind, such as "Vehicle". Throws Refusal if it
/// looks elsewhere for them.
[[nodiscard]] Change nameCatalogFolder(const xml::Element &root, const std::string &kind, const Path &folder);

} // namespace twinlane::authoring
