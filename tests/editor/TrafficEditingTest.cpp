#include "tests/editor/User.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/plots/PhaseDiagram.h"
#include "viewer/plots/TimeSpaceDiagram.h"
#include "viewer/scenery/SignMesh.h"
#include "viewer/timeline/Timeline.h"

namespace twinlane::test {

namespace {

Path written(const Scratch &scratch, const std::string &roads)
{
    writeFile(scratch / "town.xodr", roads);
    return scratch / "town.xodr";
}

bool addVehicles(User &user, int count)
{
    if (!user.settle())
        return false;
    user.press(Qt::Key_2);
    user.press(Qt::Key_T);
    user.enter("Vehicles", QString::number(count));
    return user.settle();
}

const TrafficSettings &trafficOf(User &user)
{
    return user.session().project().traffic;
}

/// The one that the simulation has taken up.
SignalPlan planAtWork(User &user)
{
    return user.settle() ? user.playback().history().traffic()->plans.at(0) : SignalPlan();
}

bool hasTrack(User &user, const QString &title)
{
    return std::ranges::any_of(user.widget<Timeline>()->tracks(), [&](const Track &track) {
        return track.title.contains(title) && !track.bars.empty();
    });
}

} // namespace

class TrafficEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFirstEditMakesAProjectThatSavesAndReopens()
    {
        const Scratch scratch;
        const Path road = written(scratch, crossroads());
        User user(road);
        QVERIFY(user.settle());
        user.clickRow("Outline", "Traffic");
        user.enter("Vehicles", "-3");
        QVERIFY(user.window.windowTitle().startsWith("town.xodr"));
        user.enter("Vehicles", "12");
        QVERIFY(user.window.windowTitle().startsWith("town.twinlane"));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.settle());
        QVERIFY(user.playback().frame().agents.empty());
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);

        const std::size_t defaults = trafficOf(user).archetypes.size();
        user.clickRow("Outline", "Mix");
        user.enter("Bus", "40");
        user.clickButton("Add an Archetype");
        user.enter("Name", "<b>taxi</b>");
        QCOMPARE(trafficOf(user).archetypes.size(), defaults + 1);
        user.clickRow("Outline", "Van");
        user.press(Qt::Key_Delete);
        QVERIFY(user.settle());
        const Frame frame = user.playback().history().frameAt(fromSeconds(30));

        user.willChooseFile(scratch / "town.twinlane");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settle());
        QCOMPARE(readFile(road), crossroads());
        user.press(Qt::Key_W, Qt::ControlModifier);
        user.willChooseFile(scratch / "town.twinlane");
        user.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(user.settle());
        QCOMPARE(trafficOf(user).archetypes.size(), defaults);
        QCOMPARE(trafficOf(user).archetypes.back().name, "<b>taxi</b>");
        QCOMPARE(std::ranges::find(trafficOf(user).archetypes, "Bus", &Archetype::name)->share, 40.0);
        QVERIFY(user.playback().history().frameAt(frame.time) == frame);
    }

    void thePhaseDiagramEditsThePlan()
    {
        const Scratch scratch;
        User user(written(scratch, crossroads({.control = CrossroadsControl::Signals})));
        QVERIFY(addVehicles(user, 10));
        const SignalPlan inferred = planAtWork(user);
        const Road &west =
            user.session().project().network->road(user.session().project().network->findRoad("west"));
        user.zoomTo({});
        QVERIFY(user.pixelsLike(traffic::colorOf(Light::Green)) > 10);
        User::click(
            &user.viewport(),
            user.viewport().camera().project(lampsOf(west, west.signals.at(0)).amber).value().toPoint());
        QVERIFY(hasTrack(user, "Road west"));

        user.clickButton("Show the Diagram");
        auto *diagram = user.widget<PhaseDiagram>();
        const auto dragEdge = [&](std::size_t edge, double seconds) {
            const double x = diagram->xOfEdge(edge);
            User::drag(diagram, {qRound(x), 16},
                       {qRound(x + seconds / diagram->axis().span * diagram->axis().width), 16});
        };
        dragEdge(1, 6);
        QCOMPARE(planAtWork(user).phases[0].green, inferred.phases[0].green + toTicks(6));
        dragEdge(0, 5);
        QCOMPARE(planAtWork(user).offset, inferred.offset + toTicks(5));
        user.enter("Offset", "12");
        QCOMPARE(planAtWork(user).offset, toTicks(12));

        const std::size_t added = inferred.phases.size();
        User::click(diagram, diagram->headerOf(added).center().toPoint());
        User::click(diagram, diagram->cellOf(added, 0).center().toPoint());
        QCOMPARE(planAtWork(user).phases.at(added).groups.size(), 1U);
        User::click(diagram, diagram->removeButtonOf(0).center().toPoint());
        QVERIFY(planAtWork(user).phases.front() == inferred.phases[1]);

        user.clickButton("Switch Signals Off");
        QVERIFY(planAtWork(user).phases.empty());
        QCOMPARE(user.pixelsLike(traffic::colorOf(Light::Green)), 0);
        user.clickButton("Back to Inferred");
        QVERIFY(planAtWork(user) == inferred);
        QVERIFY(trafficOf(user).signalPlans.empty());
    }

    void aLaneHasLocksAndADiagramAndItsJunctionCanGetSignals()
    {
        const Scratch scratch;
        User user(written(scratch, crossroads()));
        QVERIFY(addVehicles(user, 20));
        user.zoomTo({});
        const auto clickFreeSpot = [&](const std::string &road, double s) {
            while (user.viewport().pickAt(user.pixelOf(road, -1, s)).agent)
                user.press(Qt::Key_Right, Qt::ShiftModifier);
            User::click(&user.viewport(), user.pixelOf(road, -1, s));
        };
        clickFreeSpot("west-east:1", 11.5);
        QVERIFY(user.shows("Junction center"));
        QVERIFY(hasTrack(user, "Locks on"));
        user.clickButton("Road or Junction");
        user.clickButton("Switch Signals On");
        QVERIFY(!planAtWork(user).phases.empty());
        QVERIFY(user.pixelsLike(traffic::colorOf(Light::Red)) > 10);

        clickFreeSpot("west", 190);
        QVERIFY(user.shows("Road west, lane −1"));
        user.press(Qt::Key_D);
        auto *diagram = user.widget<TimeSpaceDiagram>();
        QTRY_VERIFY(diagram->picture().lines > 0);
        User::click(diagram, {qRound(diagram->axis().xOf(fromSeconds(40))), 100});
        COMPARE_NEAR(user.seconds(), 40.0, 0.2);
    }

    void aStrokeOfTheBrushIsOneStep()
    {
        const Scratch scratch;
        User user(written(scratch, detour()));
        QVERIFY(addVehicles(user, 5));
        user.clickButton("Heat");
        User::drag(&user.viewport(), user.pixelOf("short", -1, 20), user.pixelOf("short", -1, 180));
        const std::size_t dabs = trafficOf(user).heat.size();
        QVERIFY(dabs > 2);
        User::click(&user.viewport(), user.pixelOf("long", -1, 210), Qt::ShiftModifier);
        QVERIFY(trafficOf(user).heat.back().heat < 0.0);
        QVERIFY(user.settle());
        QVERIFY(std::ranges::max(user.playback().history().traffic()->heat) > 1.0F);
        QVERIFY(std::ranges::min(user.playback().history().traffic()->heat) < 1.0F);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(trafficOf(user).heat.size(), dabs);
        user.clickRow("Outline", "Heat map");
        user.clickButton("Clear the Heat Map");
        QVERIFY(trafficOf(user).heat.empty());
    }

    void flowsAndClosuresAreDrawnOnTheRoad()
    {
        const Scratch scratch;
        User user(written(scratch, detour()));
        QVERIFY(user.settle());
        user.press(Qt::Key_2);
        const auto addFlow = [&](const std::string &from, const std::string &to) {
            user.press(Qt::Key_O);
            User::click(&user.viewport(), user.pixelOf(from, -1, 60));
            User::click(&user.viewport(), user.pixelOf(to, -1, 140));
        };
        addFlow("start", "end");
        user.enter("Per hour", "900");
        QVERIFY(user.settle());
        user.goTo(30);
        QVERIFY(user.playback().frame().agents.size() > 2);

        user.press(Qt::Key_B);
        User::drag(&user.viewport(), user.pixelOf("short", -1, 150), user.pixelOf("short", -1, 100));
        user.enter("Duration", "2,5 min");
        const Blockage closure = trafficOf(user).blockages.at(0);
        QVERIFY(closure.isClosure);
        COMPARE_NEAR(closure.place.s, 100.0, 2.0);
        COMPARE_NEAR(closure.length, 50.0, 3.0);
        QVERIFY(closure.period == (Period{toTicks(30), toTicks(180)}));
        QVERIFY(user.settle());
        user.press(Qt::Key_Escape);
        User::click(&user.viewport(), user.pixelOf("short", -1, 125));
        user.press(Qt::Key_Delete);
        QVERIFY(trafficOf(user).blockages.empty());

        addFlow("end", "start"); // Against the one-way roads.
        QVERIFY(user.settle());
        const Problems problems = user.session().problems();
        QCOMPARE(
            std::ranges::count(problems.list(), trafficOf(user).flows.at(1).origin.where(), &Problem::where),
            1);
    }

    void aFocusFollowsItsEntity()
    {
        User user(example("crossing/crossing.xosc"));
        QVERIFY(addVehicles(user, 8));
        user.clickButton("Add a Focus");
        user.clickRow("Outline", "Ego");
        user.enter("Name", "Hero");
        user.clickRow("Outline", "Focus on Hero");
        user.clickRow("Outline", "Hero");
        user.willAnswer("Delete");
        user.press(Qt::Key_Delete);
        QVERIFY(trafficOf(user).foci.empty());
        QVERIFY(!user.session().problems().find("traffic.unknown-focus"));
    }

    void theCameraFollowsAnAmbientAgent()
    {
        const Scratch scratch;
        User user(written(scratch, motorway(2, 1500)));
        QVERIFY(addVehicles(user, 6));
        const AgentSample last = std::ranges::min(user.playback().frame().agents, {},
                                                  [](const AgentSample &agent) { return agent.place.s; });
        const std::string name = user.playback().history().nameOf(last);
        User::click(&user.viewport(), user.pixelOf(name)); // It is only a dot.
        user.press(Qt::Key_3);
        user.goTo(4);
        QVERIFY((user.viewport().camera().target - user.sampleOf(name, 4).pose.position).length() < 10);
        user.press(Qt::Key_End);
        QVERIFY(user.shows("Not in the scene"));
    }
};

static const bool isRegistered = registered<TrafficEditingTest>();

} // namespace twinlane::test

#include "TrafficEditingTest.moc"
