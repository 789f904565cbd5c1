#pragma once

#include "editor/session/Progress.h"
#include "editor/session/Session.h"

namespace twinlane {

/// Bytes of a file. They take about 20 ms.
inline constexpr std::size_t slowToLoad = 1'000'000;

/// It runs on another thread, so it reads nothing but the project that it is given.
using LongAuthoring = std::function<authoring::Change(const Project &, const ReportProgress &)>;

/// One undo step, which is worked out and loaded behind awaitWork(). Returns false if it was cancelled.
/// Throws Refusal, also if another edit has come first.
bool awaitEdit(Session &session, const QString &name, QWidget &window, const LongAuthoring &author);

} // namespace twinlane
