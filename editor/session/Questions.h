#pragma once

#include "core/authoring/Removal.h"

#include <QStringList>

#include <functional>

// The dialogs that edits of elements need.

namespace twinlane {

/// Asks for a name, or for what `label` says. If `take` throws Refusal, the dialog stays open and says why.
void askUntilTaken(const QString &title, const QString &suggestion,
                   const std::function<void(const QString &)> &take, const QString &label = {});

/// For what is too much, or too important, for the status bar.
void report(const QString &summary, const QStringList &remarks);

/// Returns whether the user chose the button named by the verb.
[[nodiscard]] bool confirm(const QString &summary, const QStringList &remarks, const QString &verb);

/// Lists what goes along and what changes. Returns whether the user wants that.
[[nodiscard]] bool confirmRemoval(const Project &project, const QString &what,
                                  const authoring::Removal &removal);

} // namespace twinlane
