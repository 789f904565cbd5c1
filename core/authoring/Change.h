#pragma once

#include "core/project/Project.h"

#include <map>

// Authoring is made of pure functions from a project to a Change. They throw Refusal if it cannot be made.

namespace twinlane::authoring {

/// What one act of the user does to the project's files.
struct Change {
    std::map<Path, xml::Edit> edits;

    /// Leaves out a splice that changes nothing, or that is here already.
    void add(const xml::Element &within, xml::Splice splice);
    void add(const Change &other);
    [[nodiscard]] bool isEmpty() const { return edits.empty(); }
};

/// A change that makes new elements, and where they will be.
struct Addition {
    Change change;
    std::vector<ElementRef> added;
};

/// Applies the change and returns the one that undoes it. On a Refusal the documents stay as they were.
Change apply(const Change &change, DocumentSet &documents);

/// The change that turns one version of the same documents into another.
[[nodiscard]] Change difference(const DocumentSet &before, const DocumentSet &after);

/// What has become of the element in the documents that the change led to. Null if it was removed.
[[nodiscard]] xml::Element follow(const xml::Element &element, const Change &change,
                                  const DocumentSet &after);

/// Null if the element is gone.
[[nodiscard]] xml::Element find(const Project &project, const ElementRef &element);
[[nodiscard]] ElementRef refTo(const xml::Element &element);

} // namespace twinlane::authoring
