#pragma once

#include "core/authoring/Proposer.h"

// A `kind` of condition is the name of its element, such as "SpeedCondition". A `condition` is a <Condition>.

namespace twinlane::authoring {

/// The element that says what a condition tests, such as a <SpeedCondition>.
[[nodiscard]] xml::Element testOf(const xml::Element &condition);

/// The event, act or storyboard that the element is, or whose action it is, or whose trigger it is part of.
/// Otherwise null.
[[nodiscard]] xml::Element triggerOwnerOf(xml::Element element);

/// Those of one version that are about entities, or all the others.
[[nodiscard]] std::vector<std::string_view> conditionKinds(int minorVersion, bool areByEntity);

/// A <StartTrigger> or <StopTrigger> that fires at a time.
[[nodiscard]] xml::NewElement clockTrigger(const std::string &name, Time time, int minorVersion);

/// Makes it test something else, which as far as can be told comes true at about the proposer's time.
[[nodiscard]] Change changeCondition(const Proposer &proposer, const xml::Element &condition,
                                     std::string_view kind);

/// "And": adds a condition to a <ConditionGroup>.
[[nodiscard]] Change addCondition(const Proposer &proposer, const xml::Element &group, std::string_view kind);

/// "Or": adds a group of one condition to the owner's trigger of this name, which need not exist yet.
[[nodiscard]] Change addConditionGroup(const Proposer &proposer, const xml::Element &owner,
                                       const std::string &trigger, std::string_view kind);

/// With its group if it is the last in it, and likewise with its trigger. A start trigger that the version
/// demands is left to fire at once.
[[nodiscard]] Change removeCondition(const xml::Element &condition, int minorVersion);

/// Adds the entity to a <TriggeringEntities>, or takes it out unless it is the only one.
[[nodiscard]] Change toggleTriggeringEntity(const xml::Element &entities, const std::string &name);

} // namespace twinlane::authoring
