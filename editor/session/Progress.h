#pragma once

#include <QWidget>

#include <functional>

namespace twinlane {

/// Takes the share that is done, and throws once the user has cancelled.
using ReportProgress = std::function<void(double)>;

/// Does the work on another thread, behind a dialog that can cancel it. Passes on its Refusal, and returns
/// false if it was cancelled. That takes effect at the work's next report, so it makes one before its point
/// of no return.
bool awaitWork(const QString &title, QWidget &window,
               const std::function<void(const ReportProgress &)> &work);

/// As awaitWork() if the work is long. Otherwise it is done on the spot, and no event comes in between.
bool doOrAwait(bool isLong, const QString &title, QWidget &window,
               const std::function<void(const ReportProgress &)> &work);

/// Waits in the same way for work that is under way elsewhere, which cancelling does not stop. Returns
/// whether it is done.
bool awaitUntil(const QString &title, QWidget &window, const std::function<bool()> &isDone);

/// Also before the dialog shows.
[[nodiscard]] bool isAwaitingWork(const QWidget &window);

} // namespace twinlane
