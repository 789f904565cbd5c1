#include "editor/session/Progress.h"

#include "core/base/Problem.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace twinlane {

namespace {

struct Waiting {
    Q_DECLARE_TR_FUNCTIONS(Waiting)
};

struct Cancelled : std::exception {
};

constexpr int fullBar = 1000;

void connectDialog(QProgressDialog &dialog, QFutureWatcher<void> &watcher)
{
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, &dialog, [&dialog](int value) {
        // Until the work has something to tell, the bar only shows that it is busy.
        if (value > 0 && dialog.isVisible()) {
            dialog.setMaximum(fullBar);
            dialog.setValue(value);
        }
    });
    QObject::connect(&dialog, &QProgressDialog::canceled, &watcher, &QFutureWatcherBase::cancel);
    // Cancelling hides the dialog, but the window must wait until the work has noticed.
    const auto comeBack = [&dialog] {
        dialog.setLabelText(Waiting::tr("Cancelling…"));
        dialog.setMaximum(0);
        dialog.show();
    };
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, comeBack, Qt::QueuedConnection);
}

/// Quick work shows no dialog. Clicks and keys wait meanwhile, since they might pull the project from under
/// it. The caller sees to it that `loop` quits when the work is done.
void waitBehind(QProgressDialog &dialog, QEventLoop &loop, const std::function<bool()> &isDone)
{
    dialog.setWindowModality(Qt::WindowModal);
    dialog.reset(); // Or it would show itself.
    QTimer::singleShot(std::chrono::milliseconds(300), &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!isDone()) {
        dialog.show();
        loop.exec();
    }
}

} // namespace

bool awaitWork(const QString &title, QWidget &window, const std::function<void(const ReportProgress &)> &work)
{
    QProgressDialog dialog(title, Waiting::tr("Cancel"), 0, 0, &window);
    QFutureWatcher<void> watcher;
    connectDialog(dialog, watcher);
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    bool isDone = false;
    std::optional<Refusal> refusal;
    QThreadPool pool; // Its own, since long jobs may fill the global one.
    watcher.setFuture(QtConcurrent::run(&pool, [&](QPromise<void> &promise) {
        try {
            promise.setProgressRange(0, fullBar);
            work([&promise](double share) {
                if (promise.isCanceled())
                    throw Cancelled();
                promise.setProgressValue(static_cast<int>((fullBar - 1) * share));
            });
            isDone = true;
        } catch (const Refusal &own) {
            refusal = own;
        } catch (const std::bad_alloc &) {
            refusal = Refusal(Message("work.memory", "there is not enough memory"), {});
        } catch (const Cancelled &) {
            return;
        }
    }));
    waitBehind(dialog, loop, [&watcher] { return watcher.isFinished(); });
    watcher.waitForFinished();
    if (refusal && !watcher.isCanceled())
        throw Refusal(refusal->problem());
    return isDone;
}

bool doOrAwait(bool isLong, const QString &title, QWidget &window,
               const std::function<void(const ReportProgress &)> &work)
{
    if (isLong)
        return awaitWork(title, window, work);
    work([](double) {});
    return true;
}

bool awaitUntil(const QString &title, QWidget &window, const std::function<bool()> &isDone)
{
    if (isDone())
        return true;
    QProgressDialog dialog(title, Waiting::tr("Cancel"), 0, 0, &window);
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (isDone() || dialog.wasCanceled())
            loop.quit();
    });
    poll.start(std::chrono::milliseconds(5));
    waitBehind(dialog, loop, isDone);
    return isDone() && !dialog.wasCanceled();
}

bool isAwaitingWork(const QWidget &window)
{
    return window.findChild<QProgressDialog *>() != nullptr;
}

} // namespace twinlane
