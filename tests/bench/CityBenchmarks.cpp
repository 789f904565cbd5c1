#include "tests/bench/CityBenchmarks.h"

#include "core/base/Random.h"
#include "core/roadcheck/Repairs.h"
#include "core/roadwork/Drawing.h"
#include "editor/panels/ProblemList.h"
#include "editor/study/ResultsView.h"
#include "tests/bench/City.h"
#include "tests/support/Sites.h"
#include "tests/support/TwoRoads.h"
#include "viewer/Subject.h"
#include "viewer/plots/TimeSpaceDiagram.h"

#include <QMenu>
#include <QTest>

namespace twinlane::test {

namespace {

std::string trafficFor(int seconds)
{
    return "<Run until='" + std::to_string(seconds) + "'/><Traffic vehicles='20000'/>";
}

/// Through the menu of the first problem that has a fix. Returns how many of its kind there were.
double fixFirstKind(City &city)
{
    const std::vector<Problem> problems = city.window.session().problems().list();
    const auto first = std::ranges::find_if(problems, roadcheck::canRepair);
    if (first == problems.end())
        return 0;
    auto *list = city.window.findChild<ProblemList *>();
    list->setCurrentItem(list->findItems("Fix", Qt::MatchExactly, list->columnCount() - 1).value(0));
    QTimer::singleShot(100, list, [] {
        if (auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget()))
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(menu->actions().back()).center());
    });
    QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, list->mapToGlobal(QPoint(5, 5)));
    QCoreApplication::sendEvent(list->viewport(), &event);
    return static_cast<double>(std::ranges::count(problems, first->code(), &Problem::code));
}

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
        city.window.session().selection().set({subjectRef(Subject::Lane, std::size_t{0})});
        city.trigger("view.plots");
        city.act("time_space", [&] { city.window.findChild<TimeSpaceDiagram *>()->zoom(100); }, 1, 5000);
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
        city.act("find", [&] { city.trigger("edit.find"); });
        city.act("problems", [&] { city.showProblems(); });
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
        city.act("copy_all", [&] { city.trigger("edit.copy"); });
        city.act("join_all", [&] { city.trigger("roads.join"); });
        city.act("paste_all", [&] { city.trigger("edit.paste"); });
        city.act("carry_all", [&] { QTest::mouseMove(&viewport, grip); });
        QTest::keyClick(&viewport, Qt::Key_Escape);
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
        city.act("save_as", [&] { city.window.files().saveTo(file.parent_path() / "other.twinlane"); });
        city.act("undo_after_save_as", [&] { session.undoStack().undo(); }, 6);
        city.act("fix_all", [&] { state.counters["fixed"] = fixFirstKind(city); }, 1, 1000);
        city.trigger("tool.mark");
        city.act("snap_to_corner", [&] { QTest::mouseMove(&viewport, all.center()); });
    }
}

void cityInStudy(benchmark::State &state, const Path &road)
{
    while (state.KeepRunning()) {
        City city(state, [&](const Scratch &scratch) {
            qputenv("XDG_CACHE_HOME", (scratch / "cache").c_str());
            std::filesystem::copy_file(road, scratch / "other.xodr");
            return writeStudyOfTwoRoads(scratch);
        });
        city.act("run", [&] { city.trigger("study.run"); });
        city.act("show_run", [&] { emit city.window.findChild<ResultsView *>()->chosen(1); });
        city.act("take_values", [&] { city.trigger("study.adopt"); }, 1, 4000);
        city.act("undo", [&] { city.window.session().undoStack().undo(); });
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
        city.trigger("tool.mark");
        city.act("click_twice", [&] {
            for (const int x : {200, 300})
                QTest::mouseClick(&city.window.viewport(), Qt::LeftButton, {}, {x, 200});
        });
        city.act("georeference", [&] { city.trigger("twin.georeference"); });
        city.act("apply_fit", [&] { city.trigger("twin.apply"); });
    }
}

} // namespace twinlane::test
