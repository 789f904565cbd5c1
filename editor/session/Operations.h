#pragma once

#include "editor/session/Session.h"

// What can be done with any element, from wherever it is shown. Refusals and remarks go to the session's
// signals.

namespace twinlane {

/// What stands for the project when nothing is selected: the scenario, or else the catalog or the roads.
[[nodiscard]] xml::Element homeOf(const Project &project);

/// One undo step, which selects what it adds if `selects`.
void perform(Session &session, const QString &name, bool selects,
             const std::function<authoring::Addition(const Project &)> &author);

/// Says so if the change touches a catalog other than `file`, which the user is working on.
void remarkOnCatalogs(Session &session, const authoring::Change &change, const Path &file);

/// Asks for a name until `author` takes one, or the user gives up.
void askForName(Session &session, const QString &step, const std::string &suggestion,
                const std::function<authoring::Change(const std::string &)> &author);
void renameElement(Session &session, const ElementRef &element);

/// The selected elements of OpenSCENARIO that can be deleted.
[[nodiscard]] std::vector<ElementRef> removableIn(Session &session);
/// First lists what depends on them, if anything does, and asks.
void deleteElements(Session &session, const std::vector<ElementRef> &elements);

/// The selected elements that can be copied. A selected detail stands for the part around it.
[[nodiscard]] std::vector<ElementRef> copyableIn(Session &session);
/// To the system's clipboard, where other programs find them as text.
void copyElements(Session &session, const std::vector<ElementRef> &elements);
[[nodiscard]] bool canPaste();
/// Next to the selection, or into it.
void pasteElements(Session &session);
void duplicateElements(Session &session, const std::vector<ElementRef> &elements, bool selects);

} // namespace twinlane
