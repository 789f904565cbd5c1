#pragma once

#include "core/authoring/Proposer.h"

namespace twinlane::authoring {

/// One way to begin an action.
struct ActionRecipe {
    /// The name of the last element of the path, with the one before it where that alone is ambiguous
    /// ("VariableAction/SetAction"), or a word for a variant ("Stop").
    std::string key;
    std::vector<std::string> path; ///< From a child of <Action> down.
    bool isCommon = false;
};

/// Every private action of a version, or every global and user-defined one. The common ones come first.
[[nodiscard]] std::vector<ActionRecipe> actionRecipes(int minorVersion, bool isPrivate);

/// A child for <Action>, with values that make a visible difference to the proposer's subject.
[[nodiscard]] xml::NewElement newAction(const Proposer &proposer, const ActionRecipe &recipe);

} // namespace twinlane::authoring
