#pragma once

#include "core/authoring/Change.h"
#include "core/project/ReadSurvey.h"

// Edits of the survey. They expect a project whose main file is a project file, and add the <Survey> element
// where they need it.

namespace twinlane::authoring {

[[nodiscard]] bool isOfSurvey(const ElementRef &element);
/// Null unless it is the project's <Survey> or a part of that.
[[nodiscard]] xml::Element findInSurvey(const Project &project, const ElementRef &element);

[[nodiscard]] Change addSurvey(const Project &project);
/// Adds its points, marks, distances and layers. A point or mark takes the place of one with its id, a
/// distance of any between its ends, and a layer of its kind.
[[nodiscard]] Change addToSurvey(const Project &project, const twin::Survey &additions);
/// The distances of a point or landmark go with it.
[[nodiscard]] Change removeFromSurvey(const Project &project, const std::vector<ElementRef> &elements);
/// An empty text removes an optional value. Distances follow a new id.
[[nodiscard]] Change setSurveyValue(const Project &project, const ElementRef &element,
                                    std::string_view attribute, const std::string &text);
[[nodiscard]] Change moveMark(const Project &project, const twin::Mark &mark);

/// In the road file's header.
[[nodiscard]] Change setGeoreference(const Project &project, const Georeference &georeference);

/// The prefix with the first number that the survey does not use.
[[nodiscard]] std::string freeSurveyId(const twin::Survey &survey, const std::string &prefix);

} // namespace twinlane::authoring
