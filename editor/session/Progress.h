#pragma once

#include <QWidget>

#include <functional>

namespace twinlane {

/// Takes the share that is done, and throws once the user has cancelled.
using ReportProgress = std::function<void(double)>;

/// Does the work on another thread, behind a dialog that can cancel it. Passes on its Refusal, and returns
/// false if it was cancelled.
bool awaitWork(const QString &title, QWidget &window,
               const std::function<void(const ReportProgress &)> &work);

} // namespace twinlane
