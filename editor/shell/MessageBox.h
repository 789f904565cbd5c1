#pragma once

#include "core/base/Files.h"
#include "core/base/Problem.h"

#include <QMessageBox>

// What the dialogs about files have in common.

namespace twinlane {

[[nodiscard]] QString textOf(const Path &path);
/// Its sentence, and below that its file and line.
[[nodiscard]] QString detailsOf(const Problem &problem);
/// Both texts are plain.
void prepare(QMessageBox &box, Severity severity, const QString &headline, const QString &details);

} // namespace twinlane
