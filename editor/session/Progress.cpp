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

} // namespace

bool awaitWork(const QString &title, QWidget &window, const std::function<void(const ReportProgress &)> &work)
{
    struct Cancelled : std::exception {
    };
    QProgressDialog dialog(title, Waiting::tr("Cancel"), 0, 0, &window);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.reset(); // Or it would show itself.
    std::optional<Refusal> refusal;
    QFutureWatcher<void> watcher;
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, &dialog, [&dialog](int value) {
        // Until the work has something to tell, the bar only shows that it is busy.
        if (value > 0 && dialog.isVisible()) {
            dialog.setMaximum(1000);
            dialog.setValue(value);
        }
    });
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    QObject::connect(&dialog, &QProgressDialog::canceled, &watcher, &QFutureWatcherBase::cancel);
    watcher.setFuture(QtConcurrent::run([&](QPromise<void> &promise) {
        try {
            promise.setProgressRange(0, 1000);
            work([&promise](double share) {
                if (promise.isCanceled())
                    throw Cancelled();
                promise.setProgressValue(static_cast<int>(999 * share));
            });
        } catch (const Refusal &own) {
            refusal = own;
        } catch (const std::bad_alloc &) {
            refusal = Refusal(Message("work.memory", "there is not enough memory"), {});
        } catch (const Cancelled &) {
            return;
        }
    }));
    // Quick work shows no dialog. Clicks and keys wait meanwhile, since they might pull the project from
    // under it.
    QTimer::singleShot(std::chrono::milliseconds(300), &dialog, [&] {
        dialog.show();
        loop.quit();
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!watcher.isFinished())
        loop.exec();
    watcher.waitForFinished();
    if (refusal)
        throw Refusal(refusal->problem());
    return !watcher.isCanceled();
}

} // namespace twinlane
