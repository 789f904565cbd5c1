// Usage: twinlane-window-bench [--benchmark_...] [ROAD.xodr...]
// Measures the window's answer to an edit, and for a road its frames, stalls and memory with 20,000 vehicles.
// It needs a display. See docs/performance.md.

#include "core/authoring/Entities.h"
#include "core/authoring/RoadChange.h"
#include "core/base/Random.h"
#include "core/roadwork/junction/Settling.h"
#include "editor/twin/TwinWorkspace.h"
#include "tests/bench/CityBenchmarks.h"
#include "tests/bench/TimedApplication.h"
#include "tests/editor/User.h"
#include "tests/support/Sites.h"
#include "tests/support/Stories.h"

#include <QApplication>
#include <QFileInfo>
#include <QQuickWindow>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

#include <benchmark/benchmark.h>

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
        for (const auto &[name, measure] : {std::pair("cityHour/", &cityHour),
                                            {"cityMinute/", &cityMinute},
                                            {"cityAtOnce/", &cityAtOnce},
                                            {"cityInStudy/", &cityInStudy}}) {
            benchmark::RegisterBenchmark(qPrintable(name + QFileInfo(file).baseName()), measure,
                                         std::filesystem::absolute(file.toStdString()))
                ->Unit(benchmark::kSecond)
                ->UseRealTime()
                ->Iterations(1);
        }
    }
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
}
