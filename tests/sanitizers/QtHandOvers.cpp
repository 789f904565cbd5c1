// Tells the thread sanitizer where Qt hands work from one thread to another. It cannot see the locks inside a
// Qt that was built without it, and would take each hand-over for a race. Each function here stands in front
// of Qt's own. The order is a little stronger than the true one: to hear of one task's end is to hear of all
// that have ended by then.

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QThreadPool>

#include <dlfcn.h>

// NOLINTBEGIN(*-reserved-identifier, cert-dcl*, readability-identifier-naming): the sanitizer's own names.
extern "C" void __tsan_acquire(void *key);
extern "C" void __tsan_release(void *key);
// NOLINTEND(*-reserved-identifier, cert-dcl*, readability-identifier-naming)

namespace {

char taskEnds = 0; // NOLINT(*-non-const-global-variables): only its address counts.

/// Qt's own function of the same name as the one that calls this, which must therefore not be inlined.
template <class Signature>
[[gnu::noinline]] Signature *hidden()
{
    Dl_info caller{};
    ::dladdr(__builtin_return_address(0), &caller);
    return reinterpret_cast<Signature *>(::dlsym(RTLD_NEXT, caller.dli_sname)); // NOLINT(*-reinterpret-cast)
}

class Task : public QRunnable
{
public:
    explicit Task(QRunnable *work) : m_work(work) {}

    void run() override
    {
        __tsan_acquire(this);
        const bool isOurs = m_work->autoDelete();
        m_work->run();
        if (isOurs)
            delete m_work;
        __tsan_release(&taskEnds);
    }

private:
    QRunnable *m_work;
};

class Deliveries : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        if (event->type() == QEvent::MetaCall)
            __tsan_acquire(receiver);
        else if (event->type() == QEvent::FutureCallOut)
            __tsan_acquire(&taskEnds);
        return false;
    }
};

void watchDeliveries()
{
    qApp->installEventFilter(new Deliveries(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchDeliveries)

bool QMetaObject::invokeMethodImpl(QObject *object, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
                                   void *ret)
{
    __tsan_release(object);
    return hidden<bool(QObject *, QtPrivate::QSlotObjectBase *, Qt::ConnectionType, void *)>()(object, slot,
                                                                                               type, ret);
}

[[gnu::noinline]] void QThreadPool::start(QRunnable *runnable, int priority)
{
    auto *task = new Task(runnable);
    __tsan_release(task);
    hidden<void(QThreadPool *, QRunnable *, int)>()(this, task, priority);
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    start(QRunnable::create(std::move(functionToRun)), priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = hidden<bool(QThreadPool *, int)>()(this, msecs);
    __tsan_acquire(&taskEnds);
    return isDone;
}

void QFutureInterfaceBase::reportFinished()
{
    __tsan_release(&taskEnds);
    hidden<void(QFutureInterfaceBase *)>()(this);
}

void QFutureInterfaceBase::waitForFinished()
{
    hidden<void(QFutureInterfaceBase *)>()(this);
    __tsan_acquire(&taskEnds);
}

void QFutureWatcherBase::waitForFinished()
{
    hidden<void(QFutureWatcherBase *)>()(this);
    __tsan_acquire(&taskEnds);
}

/// Whoever lets go of a future last frees its results.
bool QFutureInterfaceBase::derefT() const noexcept
{
    __tsan_release(&mutex());
    const bool isStillUsed = hidden<bool(const QFutureInterfaceBase *)>()(this);
    if (!isStillUsed)
        __tsan_acquire(&mutex());
    return isStillUsed;
}
