#include "tests/bench/CityBenchmarks.h"

#include "core/base/Random.h"
#include "core/roadwork/Drawing.h"
#include "editor/safety/Autosave.h"
#include "editor/twin/TwinWorkspace.h"
#include "tests/bench/TimedApplication.h"
#include "tests/editor/User.h"
#include "tests/support/Sites.h"
#include "viewer/Subject.h"

#include <QQuickWindow>
#include <QSignalSpy>
#include <QTabBar>
#include <QTest>

#include <sys/resource.h>

namespace twinlane::test {

namespace {

std::string trafficFor(int seconds)
{
    return "<Run until='" + std::to_string(seconds) + "'/><Traffic vehicles='20000'/>";
}

/// A window with a project on a copy of a road, which notes what each act costs the GUI thread.
class City
{
public:
    City(benchmark::State &state, const Path &road, const std::string &elements) : m_state(state)
    {
        std::filesystem::copy_file(road, m_scratch / "city.xodr");
        writeFile(m_scratch / "city.twinlane",
                  "<Twinlane version='1'><Road file='city.xodr'/>" + elements + "</Twinlane>");
        window.setGeometry(0, 0, 1400, 850);
        window.show();
        wait(500);
        act("open", [this] { window.files().open(QString::fromStdString(m_scratch / "city.twinlane")); });
    }

    MainWindow window;

    Playback &playback() { return window.session().playback(); }

    /// The longest turn from then until the run and the scenery are complete, and a little longer.
    void act(const std::string &name, const std::function<void()> &deed, int repeats = 1, int pause = 300)
    {
        application().takeTally();
        for (int i = 0; i < repeats; ++i) {
            QTimer::singleShot(0, &window, deed);
            wait(pause);
            while (window.files().opener().isBusy() || isAwaitingWork(window)
                   || window.twin().model().isBusy()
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

} // namespace

RoadEdit roadEditOf(const RoadNetwork &network, bool draws)
{
    const Road &road = *std::ranges::max_element(network.roads(), {}, &Road::length);
    const CurvePoint middle = road.referenceAt(road.length / 2);
    const roadwork::Sketch street{{{middle.position, road.elevation.value(road.length / 2)},
                                   {middle.position + direction(middle.heading).left() * 45.0}}};
    return [street, draws, id = road.id](roadwork::Draft &draft) {
        if (draws)
            drawRoad(draft, street);
        else
            setLaneWidth(draft, {id, 0, -1}, 4.0);
        return RoadSelection{{{id}}};
    };
}

void cityHour(benchmark::State &state, const Path &road)
{
    while (state.KeepRunning()) {
        City city(state, road, trafficFor(3600));
        city.noteMemory("simulated");
        Random random(1, 0);
        const auto scrub = [&] { city.playback().seek(fromSeconds(random.between(0, 3600))); };
        city.act("scrub", scrub, 25, 20);
        const Vec3 middle = city.window.viewport().camera().target;
        double radius = city.window.viewport().camera().span;
        city.act("zoom", [&] { city.window.viewport().frameArea(middle, radius *= 0.7); }, 12, 20);
        city.goToStreet();
        city.act("scrub_street", scrub, 25, 20);
        city.noteMemory("scrubbed");
        city.act("close", [&] { city.window.files().close(); }, 1, 2000);
    }
}

void cityMinute(benchmark::State &state, const Path &road)
{
    while (state.KeepRunning()) {
        City city(state, road, trafficFor(60));
        Session &session = city.window.session();
        while (!city.playback().findings().isComplete)
            City::wait(100);
        city.play("whole");
        city.goToStreet();
        city.play("street");
        const AgentSample agent = city.playback().frame().agents.back();
        session.selection().set({subjectRef(Subject::Agent, city.playback().history().nameOf(agent))});
        city.window.viewport().setCameraMode(CameraMode::Follow);
        city.play("follow");
        session.selection().set({});
        city.goToStreet();

        for (const auto &[name, workspace] : {std::pair("twin", Workspace::Twin),
                                              {"profiles", Workspace::Profiles},
                                              {"scenario", Workspace::Scenario},
                                              {"roads", Workspace::Roads}}) {
            city.act(name, [&session, next = workspace] { session.setWorkspace(next); }, 1, 1200);
            const double before = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
            City::wait(1000);
            state.counters[std::string(name) + "_idle_cpu_ms"] =
                millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - before;
        }
        const RoadEdit edit = roadEditOf(*session.project().network, false);
        city.act("edit_and_autosave", [&] { editRoads(session, {}, edit); }, 1, 2000);
        city.act("save", [&] { city.window.files().save(); }, 1, 1000);
    }
}

void cityAtOnce(benchmark::State &state, const Path &road)
{
    while (state.KeepRunning()) {
        City city(state, road, "");
        Session &session = city.window.session();
        Viewport &viewport = city.window.viewport();
        session.setWorkspace(Workspace::Roads);
        city.window.activateWindow();
        City::wait(300);
        city.act("find", [&] { city.window.findChild<QAction *>("edit.find")->trigger(); });
        city.act("problems", [&] {
            for (QTabBar *tabs : city.window.findChildren<QTabBar *>()) {
                if (tabs->tabText(tabs->count() - 1).startsWith("Problems"))
                    tabs->setCurrentIndex(tabs->count() - 1);
            }
        });
        const QRect all = viewport.rect().adjusted(3, 50, -3, -3);
        viewport.frameArea(viewport.camera().target, 1.5 * viewport.camera().span);
        City::wait(1000);
        QTest::mousePress(&viewport, Qt::LeftButton, {}, all.topLeft());
        QTest::mouseMove(&viewport, all.bottomRight());
        city.act("select_all",
                 [&] { QTest::mouseRelease(&viewport, Qt::LeftButton, {}, all.bottomRight()); });
        state.counters["selected"] = static_cast<double>(session.selection().elements().size());
        city.act("hover", [&] { QTest::mouseMove(&viewport, all.center()); });
        const Road &first = session.project().network->road(
            session.project().network->findRoad(roadSelectionOf(session).pieces.roads.front()));
        const Vec3 onRoad = withZ(first.referenceAt(first.length / 2).position
                                      + direction(first.referenceAt(0).heading).left() * -2.0,
                                  0.0);
        viewport.frameArea(onRoad, 100);
        City::wait(1000);
        const QPoint grip = viewport.camera().project(onRoad).value_or(QPointF()).toPoint();
        QTest::mousePress(&viewport, Qt::LeftButton, {}, grip);
        city.act("drag_all", [&] { QTest::mouseMove(&viewport, grip + QPoint(30, 0)); });
        QTest::keyClick(&viewport, Qt::Key_Escape);
        QTest::mouseRelease(&viewport, Qt::LeftButton, {}, grip);
        const std::vector<ElementRef> whole = session.selection().elements();
        session.selection().set({whole.begin(), whole.begin() + std::ssize(whole) / 10});
        city.act("delete_tenth", [&] { deleteRoadSelection(session, city.window); });
        city.act("undo_delete", [&] { session.undoStack().undo(); });
        session.selection().set(whole);
        city.act("deselect", [&] { session.selection().set({}); });
        const Path file = session.project().roadFile;
        writeFile(file, replaced(readFile(file), "<road name=\"", "<road name=\"New ") + "<!-- end -->");
        city.act("reload", [] {}, 1, 4000);
        city.act("undo_reload", [&] { session.undoStack().undo(); });
        for (int step = 0; step < 5; ++step) {
            editRoads(session, {}, [step](roadwork::Draft &draft) {
                setRoadSpeed(draft, draft.original().roads().front().id, 10.0 + step);
                return RoadSelection();
            });
        }
        city.act("save_as", [&] { session.saveAs(file.parent_path() / "other.twinlane"); });
    }
}

void largeSurvey(benchmark::State &state)
{
    std::string points;
    std::string marks;
    std::string distances;
    const auto idOf = [](int number) { return "'P" + std::to_string(number % 10'000) + "'"; };
    for (int i = 0; i < 10'000; ++i) {
        const std::string x = std::to_string(i % 200);
        const std::string y = std::to_string(i / 200);
        points.append("<Point id=" + idOf(i))
            .append(" east='" + x)
            .append("' north='" + y)
            .append("' height='100'/>\n");
        marks.append("<Mark id=" + idOf(i)).append(" x='" + x).append("' y='" + y).append("'/>\n");
        distances.append("<Distance from=" + idOf(i))
            .append(" to=" + idOf(i + 1))
            .append(" measured='1'/>\n");
    }
    const Scratch scratch;
    writeFile(scratch / "site.xodr", siteText());
    const std::string survey = "<Survey><Points system='local'>" + points + "</Points><Marks>" + marks
                               + "</Marks><Distances>" + distances + "</Distances></Survey>";
    while (state.KeepRunning()) {
        City city(state, scratch / "site.xodr", survey);
        city.act("edit", [&] { city.window.twin().model().add({}, {.marks = {{"L1", {1, 1}}}}); }, 1, 1000);
    }
}

} // namespace twinlane::test
