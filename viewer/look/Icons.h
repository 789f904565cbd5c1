#pragma once

#include "core/base/Problem.h"
#include "core/scenario/Body.h"

#include <QColor>
#include <QIcon>

namespace twinlane {

/// A line icon from resources/icons, drawn sharp at any size. Without a colour it takes the theme's text
/// colour.
[[nodiscard]] QIcon icon(const QString &name, const QColor &color = {});
[[nodiscard]] QIcon icon(AgentKind kind, const QColor &color = {});
[[nodiscard]] QIcon icon(Severity severity);

} // namespace twinlane
