#include "editor/session/Progress.h"

#include "core/base/Problem.h"
#include "tests/support/Suite.h"

#include <QProgressDialog>
#include <QPushButton>
#include <QThread>
#include <QTimer>

namespace twinlane::test {

class ProgressTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void workRunsOnAnotherThreadAndItsRefusalComesBack()
    {
        QWidget window;
        const QThread *worker = nullptr;
        QVERIFY(awaitWork({}, window, [&](const ReportProgress &) { worker = QThread::currentThread(); }));
        QVERIFY(worker && worker != QThread::currentThread());
        const auto refuse = [](const ReportProgress &) { throw Refusal(Message("test", "no"), {}); };
        QVERIFY_THROWS_EXCEPTION(Refusal, awaitWork({}, window, refuse));
    }

    void longWorkShowsADialogThatCancelsIt()
    {
        QWidget window;
        window.show();
        QTimer watch;
        connect(&watch, &QTimer::timeout, &window, [&window] {
            if (auto *dialog = window.findChild<QProgressDialog *>(); dialog && dialog->isVisible())
                QTest::mouseClick(dialog->findChild<QPushButton *>(), Qt::LeftButton);
        });
        watch.start(20);
        const auto endless = [](const ReportProgress &progress) {
            for (;; QThread::msleep(5))
                progress(0.5);
        };
        QVERIFY(!awaitWork("Working", window, endless));
    }
};

static const bool isRegistered = registered<ProgressTest>();

} // namespace twinlane::test

#include "ProgressTest.moc"
