#pragma once

#include "editor/session/Session.h"

#include <QMenu>

namespace twinlane {

/// An entry of a menu that edits. One without text is a separator.
struct Option {
    QString text;
    Session::Authoring edit;
    std::optional<bool> isChecked;
    bool isRare = false; ///< It goes in a submenu.
    std::function<void()> afterwards;
};

/// Each option is one undo step of this name. One that would be refused is disabled, and its tool tip says
/// why.
void fillMenu(QMenu &menu, Session &session, const QString &editName, const std::vector<Option> &options);

} // namespace twinlane
