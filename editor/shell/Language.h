#pragma once

#include <QMenu>

namespace twinlane {

/// Installs the catalogs of the language with this code. An empty one means that of the settings, or else the
/// system's.
void applyLanguage(const QString &code = {});
[[nodiscard]] QStringList languageCodes();

/// Each choice is stored in the settings, and counts from the next start.
void fillLanguageMenu(QMenu &menu);

} // namespace twinlane
