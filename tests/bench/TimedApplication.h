#pragma once

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QQuickWidget>
#include <QThread>

#include <algorithm>
#include <cstdint>
#include <ctime>
#include <utility>
#include <vector>

namespace twinlane::test {

[[nodiscard]] inline double millisecondsOn(clockid_t clock)
{
    timespec now{};
    ::clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Times each turn of the GUI thread's event loop. It tells our own work from drawing, which is Qt's
/// rendering of the scene and composing of the window, and without a graphics card mostly the rasteriser's.
class TimedApplication : public QApplication
{
public:
    /// In milliseconds.
    struct Spent {
        double wall = 0.0;
        double cpu = 0.0;
    };
    struct Tally {
        Spent own;
        Spent longestOwn; ///< In one turn.
        double longestWhole = 0.0;
    };

    TimedApplication(int &count, char **arguments) : QApplication(count, arguments)
    {
        // An event loop within a turn, as behind a progress dialog, has turns of its own.
        connect(eventDispatcher(), &QAbstractEventDispatcher::aboutToBlock, this, [this] {
            m_interrupted.emplace_back(thread()->loopLevel(), m_work);
            switchTo(Work::None);
        });
        connect(eventDispatcher(), &QAbstractEventDispatcher::awake, this, [this] {
            if (m_work == Work::None && !m_interrupted.empty()
                && m_interrupted.back().first == thread()->loopLevel()) {
                switchTo(m_interrupted.back().second);
                m_interrupted.pop_back();
            }
        });
    }

    /// Since the last call.
    Tally takeTally() { return std::exchange(m_tally, {}); }

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (QThread::currentThread() != thread())
            return QApplication::notify(receiver, event);
        const Work outer = m_work;
        const Work inner = workOf(*receiver, *event);
        if (inner == outer)
            return QApplication::notify(receiver, event);
        switchTo(inner);
        const bool result = QApplication::notify(receiver, event);
        switchTo(outer);
        return result;
    }

private:
    enum class Work : std::uint8_t { None, Own, Drawing };

    [[nodiscard]] Work workOf(const QObject &receiver, const QEvent &event) const
    {
        const bool isScene = qobject_cast<const QQuickWidget *>(&receiver) != nullptr;
        if (event.type() == QEvent::UpdateRequest || event.type() == QEvent::Expose
            || (isScene && (event.type() == QEvent::Timer || event.type() == QEvent::Show)))
            return Work::Drawing;
        return m_work == Work::None || event.type() == QEvent::Paint ? Work::Own : m_work;
    }

    void switchTo(Work work)
    {
        const Spent now{millisecondsOn(CLOCK_MONOTONIC), millisecondsOn(CLOCK_THREAD_CPUTIME_ID)};
        if (m_work == Work::None) {
            m_turn = {};
            m_turnBegan = now.wall;
        } else if (m_work == Work::Own) {
            for (Spent *sum : {&m_turn, &m_tally.own})
                *sum = {sum->wall + now.wall - m_since.wall, sum->cpu + now.cpu - m_since.cpu};
        }
        m_tally.longestOwn = {std::max(m_tally.longestOwn.wall, m_turn.wall),
                              std::max(m_tally.longestOwn.cpu, m_turn.cpu)};
        m_tally.longestWhole = std::max(m_tally.longestWhole, now.wall - m_turnBegan);
        m_since = now;
        m_work = work;
    }

    Work m_work = Work::None;
    std::vector<std::pair<int, Work>> m_interrupted; ///< With the level of the loop that did it.
    Spent m_since;
    Spent m_turn; ///< Our own work in it so far.
    double m_turnBegan = 0.0;
    Tally m_tally;
};

} // namespace twinlane::test
