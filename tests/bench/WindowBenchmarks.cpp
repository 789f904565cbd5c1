// Usage: twinlane-window-bench [--benchmark_...] [ROAD.xodr...]
// Measures the window's answer to an edit, and for a road its frames, stalls and memory with 20,000 vehicles.
// It needs a display. See docs/performance.md.

#include "core/authoring/Entities.h"
#include "core/authoring/RoadChange.h"
#include "core/base/Random.h"
#include "core/roadwork/Drawing.h"
#include "core/roadwork/junction/Settling.h"
#include "editor/roads/RoadOperations.h"
#include "editor/safety/Autosave.h"
#include "editor/twin/TwinWorkspace.h"
#include "tests/bench/TimedApplication.h"
#include "tests/editor/User.h"
#include "tests/support/Sites.h"
#include "tests/support/Stories.h"
#include "viewer/Subject.h"

#include <QApplication>
#include <QFileInfo>
#include <QQuickWindow>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace {

using namespace twinlane;
using namespace twinlane::test;

/// Ten cars on a bend for a minute, each of which changes speed when it nears the next.
Path writeScenario(const Scratch &scratch)
{
    Sample sample{.init = "",
                  .roads = road("1", 2000, geometry("<spiral curvStart='0' curvEnd='0.002'/>", 2000))};
    std::string groups;
    for (char letter = 'A'; letter < 'K'; ++letter) {
        const std::string name(1, letter);
        const std::string next(1, letter == 'J' ? 'A' : static_cast<char>(letter + 1));
        sample.moreEntities += letter > 'B' ? car(name) : "";
        sample.init +=
            startOf(name, lanePosition(-1 - letter % 2, 40.0 * (letter - 'A')), 25 - (letter - 'A'));
        groups += group(
            name,
            storyEvent("slow", speedTo("15", "dynamicsShape='cubic' dynamicsDimension='time' value='5'"),
                       byEntity(name, "<RelativeDistanceCondition entityRef='" + next
                                          + "' relativeDistanceType='longitudinal' coordinateSystem='road' "
                                            "freespace='true' rule='lessThan' value='10'/>")));
    }
    sample.stories = story(groups) + trigger("StopTrigger", atTime("greaterOrEqual", 60));
    writeFile(scratch / "road.xodr", openDrive(sample.roads));
    writeFile(scratch / "ten.xosc", sample.text());
    return scratch / "ten.xosc";
}

/// From moving a car until the whole new run's paths are in the scene, or with `drawn` on the screen.
void edit(benchmark::State &state, bool drawn)
{
    const Scratch scratch;
    User user(writeScenario(scratch));
    user.settle();
    Session &session = user.session();
    for (double s = 1.0; state.KeepRunning(); s = 3.0 - s) {
        session.edit(
            {}, authoring::moveEntity(session.project(), session.startWorld(), carA, {RoadId(0), -2, s}));
        while (user.playback().isStale() || !user.playback().history().outcome())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (drawn)
            benchmark::DoNotOptimize(user.viewport().grabFramebuffer());
        state.PauseTiming();
        QTest::qWait(300);
        state.ResumeTiming();
    }
}

/// A side street from the middle of the longest road, or a wider lane there.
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

/// What the GUI thread does for one frame of a drag, or with `commits` on its release.
void editMap(benchmark::State &state, const Path &file, bool draws, bool commits)
{
    User user(file);
    user.settle();
    Session &session = user.session();
    const RoadEdit edit = roadEditOf(*session.project().network, draws);
    while (state.KeepRunning()) {
        if (!commits) {
            roadwork::Draft draft = authoring::draftOf(session.project());
            edit(draft);
            settle(draft);
            continue;
        }
        editRoads(session, {}, edit);
        state.PauseTiming();
        user.settle();
        session.undoStack().undo();
        user.settle();
        QTest::qWait(300);
        state.ResumeTiming();
    }
}

/// One frame of orbiting a cloud.
void orbitCloud(benchmark::State &state)
{
    const Scratch scratch;
    std::vector<Vec3> points(static_cast<std::size_t>(state.range(0)));
    Random random(1, 0);
    for (Vec3 &point : points)
        point = {random.between(-50, 250), random.between(-150, 150), random.between(100, 103)};
    writeFile(scratch / "scan.las", lasOf(points));
    writeFile(scratch / "site.xodr", siteText());
    writeFile(
        scratch / "site.twinlane",
        R"(<Twinlane version="1"><Road file="site.xodr"/><Survey><Cloud file="scan.las" system="local"/></Survey></Twinlane>)");
    User user(scratch / "site.twinlane");
    user.settle();
    while (user.window.twin().layers().isBusy())
        QTest::qWait(50);
    QPoint pointer = user.viewport().rect().center();
    QTest::mousePress(&user.viewport(), Qt::RightButton, {}, pointer);
    QSignalSpy frames(user.viewport().quickWindow(), &QQuickWindow::afterRendering);
    while (state.KeepRunning()) {
        QTest::mouseMove(&user.viewport(), pointer += QPoint(3, 0));
        frames.wait();
        benchmark::DoNotOptimize(user.viewport().grabFramebuffer()); // It waits for the rasteriser.
    }
}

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
            while (window.files().opener().isBusy() || window.twin().model().isBusy()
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

/// The peak of memory is the process's, so this wants one of its own.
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

/// 10,000 points, each with a mark and a distance to the next.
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

} // namespace

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const auto application = std::make_unique<TimedApplication>(argc, argv);
    const QTemporaryDir settings; // Not the user's own.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    for (const bool drawn : {false, true}) {
        benchmark::RegisterBenchmark(drawn ? "editToPixels" : "editToPaths", edit, drawn)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime()
            ->Iterations(10);
    }
    benchmark::RegisterBenchmark("orbitCloud", orbitCloud)
        ->Arg(1)
        ->Arg(5'000'000)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime()
        ->Iterations(10);
    benchmark::RegisterBenchmark("largeSurvey", largeSurvey)
        ->Unit(benchmark::kSecond)
        ->UseRealTime()
        ->Iterations(1);
    for (const QString &file : QApplication::arguments().mid(1)) {
        for (const auto &[name, draws, commits] : {std::tuple("previewStreet/", true, false),
                                                   {"commitStreet/", true, true},
                                                   {"commitWidth/", false, true}}) {
            benchmark::RegisterBenchmark(qPrintable(name + QFileInfo(file).baseName()), editMap,
                                         std::filesystem::absolute(file.toStdString()), draws, commits)
                ->Unit(benchmark::kMillisecond)
                ->UseRealTime()
                ->Iterations(5);
        }
        for (const auto &[name, measure] :
             {std::pair("cityHour/", &cityHour), {"cityMinute/", &cityMinute}}) {
            benchmark::RegisterBenchmark(qPrintable(name + QFileInfo(file).baseName()), measure,
                                         std::filesystem::absolute(file.toStdString()))
                ->Unit(benchmark::kSecond)
                ->UseRealTime()
                ->Iterations(1);
        }
    }
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
}
