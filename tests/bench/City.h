#pragma once

#include "editor/safety/Autosave.h"
#include "editor/session/Progress.h"
#include "editor/study/StudyDock.h"
#include "editor/twin/TwinWorkspace.h"
#include "tests/bench/TimedApplication.h"
#include "tests/editor/User.h"

#include <QPushButton>
#include <QQuickWindow>
#include <QSignalSpy>
#include <QTabBar>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace twinlane::test {

/// A window with a project on a copy of a road, which notes what each act costs the GUI thread.
class City
{
public:
    City(benchmark::State &state, const Path &road, const std::string &elements)
        : City(state, [&](const Scratch &scratch) {
              std::filesystem::copy_file(road, scratch / "city.xodr");
              writeFile(scratch / "city.twinlane",
                        "<Twinlane version='1'><Road file='city.xodr'/>" + elements + "</Twinlane>");
              return scratch / "city.twinlane";
          })
    {
    }

    /// For any other project, which `write` returns the file of.
    City(benchmark::State &state, const std::function<Path(const Scratch &)> &write) : m_state(state)
    {
        const Path file = write(m_scratch);
        window.setGeometry(0, 0, 1400, 850);
        window.show();
        wait(500);
        act("open", [&] { window.files().open(QString::fromStdString(file)); });
    }

    MainWindow window;

    Playback &playback() { return window.session().playback(); }

    void trigger(const char *command) const { window.findChild<QAction *>(command)->trigger(); }

    /// The longest turn from then until the run and the scenery are complete, and a little longer. It agrees
    /// to whatever it is asked.
    void act(const std::string &name, const std::function<void()> &deed, int repeats = 1, int pause = 300)
    {
        QTimer agreeing;
        QObject::connect(&agreeing, &QTimer::timeout, &window, [] {
            if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
                (box->defaultButton() ? box->defaultButton() : box->buttons().front())->click();
        });
        agreeing.start(100);
        application().takeTally();
        for (int i = 0; i < repeats; ++i) {
            QTimer::singleShot(0, &window, deed);
            wait(pause);
            while (window.files().opener().isBusy() || isAwaitingWork(window)
                   || window.twin().model().isBusy() || window.findChild<StudyDock *>()->model().isBusy()
                   || (window.session().isOpen()
                       && (!window.viewport().isSceneryReady() || playback().isStale()
                           || !playback().history().outcome())))
                wait(300);
        }
        noteTurns(name, application().takeTally());
    }

    void play(const std::string &name)
    {
        constexpr int seconds = 3;
        playback().seek(std::chrono::seconds(40));
        playback().setPlaying(true);
        wait(700);
        const QSignalSpy ticks(&playback(), &Playback::timeChanged);
        const QSignalSpy frames(window.viewport().quickWindow(), &QQuickWindow::afterRendering);
        application().takeTally();
        const double before = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
        wait(1000 * seconds);
        m_state.counters[name + "_frame_all_threads_cpu_ms"] =
            (millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - before) / static_cast<double>(frames.size());
        const TimedApplication::Tally tally = application().takeTally();
        m_state.counters[name + "_fps"] = static_cast<double>(frames.size()) / seconds;
        m_state.counters[name + "_frame_ms"] = tally.own.wall / static_cast<double>(ticks.size());
        m_state.counters[name + "_frame_cpu_ms"] = tally.own.cpu / static_cast<double>(ticks.size());
        noteTurns(name, tally);
        playback().setPlaying(false);
    }

    void showProblems() const
    {
        for (QTabBar *tabs : window.findChildren<QTabBar *>()) {
            if (tabs->tabText(tabs->count() - 1).startsWith("Problems"))
                tabs->setCurrentIndex(tabs->count() - 1);
        }
    }

    /// From a driver's seat near the middle.
    void goToStreet()
    {
        const RoadIndex &index = window.session().project().network->index();
        window.viewport().lookFrom(index.locate(index.bounds().center().xy() + Vec2{30, 90}).value().place);
    }

    void noteMemory(const std::string &name)
    {
        rusage usage{};
        ::getrusage(RUSAGE_SELF, &usage);
        m_state.counters[name + "_peak_MB"] =
            static_cast<double>(usage.ru_maxrss) / 1000; // NOLINT(*-union-access)
    }

    /// Unlike QTest::qWait(), it sleeps whenever the window does.
    static void wait(int milliseconds)
    {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }

private:
    static TimedApplication &application()
    {
        return dynamic_cast<TimedApplication &>(*QCoreApplication::instance());
    }

    void noteTurns(const std::string &name, const TimedApplication::Tally &tally)
    {
        m_state.counters[name + "_turn_ms"] = tally.longestOwn.wall;
        m_state.counters[name + "_turn_cpu_ms"] = tally.longestOwn.cpu;
        m_state.counters[name + "_turn_with_drawing_ms"] = tally.longestWhole;
    }

    benchmark::State &m_state;
    Scratch m_scratch;
    Autosave m_autosave{window.session(), m_scratch / "autosave"};
};

} // namespace twinlane::test
