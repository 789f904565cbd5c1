#pragma once

#include "core/authoring/Change.h"
#include "core/xml/Editing.h"

namespace twinlane::authoring {

/// Copied elements, with the files that give their names a meaning.
struct Clip {
    DocumentSet documents; ///< The scenario and its catalogs.
    Path scenarioFile;     ///< Empty for a catalog by itself.
    std::vector<ElementRef> elements;
};

/// Whether it is one of a list in OpenSCENARIO, so that there can be another like it.
[[nodiscard]] bool canCopy(const xml::Element &element);
[[nodiscard]] Clip copy(const Project &project, const std::vector<xml::Element> &elements);

struct Pasting {
    Addition addition;
    Problems remarks; ///< What came along, what was left out and what is still missing.
};

/// Pastes each element after `anchor` or into the nearest element around it that can hold it, or else within
/// a copy of what held it before. Taken names are numbered, and the copies refer to each other by their new
/// names. What they need and the project lacks comes along. Throws Refusal for what the file's version cannot
/// express.
[[nodiscard]] Pasting paste(const Project &project, const Clip &clip, const xml::Element &anchor);

/// A copy of the entry that a <CatalogReference> names, with its assignments, to stand in the reference's
/// place.
[[nodiscard]] xml::NewElement detached(const Project &project, const xml::Element &reference);

} // namespace twinlane::authoring
