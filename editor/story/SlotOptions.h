#pragma once

#include "core/authoring/Proposer.h"
#include "editor/story/Options.h"

// What the slots of a condition's sentence offer. The options hold on to elements, so they last until the
// next edit.

namespace twinlane {

/// A choice's value in words: from the vocabulary, or else from the attribute's own, or else as the standard
/// has it.
[[nodiscard]] QString wordOf(std::string_view attribute, std::string_view vocabulary, std::string_view value);

/// For the actor of the event, act or storyboard that the element is part of, at the time when its trigger
/// first fires, or else at the playhead.
[[nodiscard]] authoring::Proposer proposerFor(Session &session, const xml::Element &element,
                                              std::string_view trigger);

/// Every kind of condition, the common ones first. `current` is ticked.
[[nodiscard]] std::vector<Option>
kindOptions(int minorVersion, std::string_view current,
            const std::function<authoring::Change(std::string_view kind)> &edit);

[[nodiscard]] std::vector<Option> choiceOptions(const xml::Element &element, const std::string &attribute,
                                                const std::string &vocabulary);
[[nodiscard]] std::vector<Option> referenceOptions(const Project &project, const xml::Element &element,
                                                   const std::string &attribute);
/// For a <TriggeringEntities>.
[[nodiscard]] std::vector<Option> triggeringOptions(const Project &project, const xml::Element &entities);
/// For an element whose one child is an <EntityRef>, or else a <Position> or <ByType>.
[[nodiscard]] std::vector<Option> targetOptions(Session &session, const xml::Element &holder);

} // namespace twinlane
