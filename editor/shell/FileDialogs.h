#pragma once

#include "core/base/Files.h"

#include <QFileDialog>

namespace twinlane {

/// For the format of ours that has this extension.
[[nodiscard]] QString filterFor(const Path &extension);

/// Qt's own dialog, which serves where the desktop has none, cuts long names short.
void makeRoomy(QFileDialog &dialog);

/// Empty if the user cancels.
[[nodiscard]] QString askForFile(QWidget &window, const QString &title, const QString &folder,
                                 const QString &filter);

} // namespace twinlane
