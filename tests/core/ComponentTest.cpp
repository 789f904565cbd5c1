#include "core/history/TrafficQueries.h"
#include "tests/support/Casts.h"
#include "tests/support/Suite.h"
#include "tests/support/TrafficAudit.h"

#include <QTest>

namespace twinlane::test {

namespace {

Cast approaching(const std::string &profile, double speed, double otherSpeed)
{
    Cast cast{profile};
    cast.sample.init =
        startOf("A", lanePosition(-1, 10), speed) + startOf("B", lanePosition(-1, 110), otherSpeed);
    return cast;
}

AgentSample at(const History &history, AgentId agent, double seconds)
{
    return history.sampleAt(agent, fromSeconds(seconds));
}

double gapAt(const History &history, double seconds)
{
    return at(history, carB, seconds).place.s - at(history, carA, seconds).place.s - 4.0;
}

/// The example's town, whose ego has a profile and no story.
Project downtown(const std::string &profile, const std::string &focus, std::uint64_t seed)
{
    const Path file = example("downtown/downtown.twinlane");
    const Path scenario = example("downtown/downtown.xosc");
    std::string text = readFile(scenario);
    text.erase(text.find("<Story "), text.find("<StopTrigger") - text.find("<Story "));
    DocumentSet documents;
    documents.put({text, scenario});
    documents.put({std::string(openpass::builtInProfilesText()), file.parent_path() / "ProfilesCatalog.xml"});
    documents.put({"<Twinlane version='1'><Scenario file='downtown.xosc'/><Run seed='" + std::to_string(seed)
                       + "'/><Profiles file='ProfilesCatalog.xml'><Assign entity='Ego' profile='" + profile
                       + "'/></Profiles><Traffic vehicles='120' pedestrians='60'>" + focus
                       + "</Traffic></Twinlane>",
                   file});
    return loadProject(file, documents);
}

} // namespace

class ComponentTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theBuiltInProfilesHaveNoProblems()
    {
        const Project project = Cast().load();
        for (const Problem &problem : project.problems.list())
            QFAIL(problem.toString().c_str());
    }

    void anEmergencyBrakeTakesOverAtItsTimeToCollision()
    {
        const History history = approaching("Emergency braking", 15, 0).run(12);
        COMPARE_NEAR(firstControlBy(history, "Algorithm_AEB"), (96.0 - 1.0) / 15 - 1.8, 0.25);
        QVERIFY(history.collisions().empty());
        COMPARE_NEAR(at(history, carA, 3).speed, 15.0, 0.05);
        COMPARE_NEAR(at(history, carA, 5.5).acceleration, -8.0, 0.5);
    }

    void aLateBrakeEndsInACrashThatStopsTheCar()
    {
        const History history = approaching("Emergency braking", 15, 0)
                                    .with(R"(Key="TTC" Value="1.8")", R"(Key="TTC" Value="0.4")")
                                    .run(15);
        QCOMPARE(history.collisions().size(), 1U);
        QVERIFY(history.collisions().front().relativeSpeed < 14.5);
        QCOMPARE(at(history, carA, 15).speed, 0.0);
    }

    void aBlueprintMayNameItsPlumbingAsItLikes()
    {
        Cast cast = approaching("Emergency braking", 15, 0);
        const Frame usual = cast.run(8).frameAt(fromSeconds(8));
        cast.blueprint = QString::fromStdString(cast.blueprint)
                             .replace(">Prioritizer", ">Chooser")

                             .toStdString();
        QVERIFY(cast.run(8).frameAt(fromSeconds(8)) == usual);
    }

    void aCommandDisablesAComponent()
    {
        Cast cast = approaching("Emergency braking", 15, 0);
        cast.sample.stories =
            story(group("A", storyEvent("off",
                                        "<UserDefinedAction><CustomCommandAction type='x'>SetComponentState "
                                        "AEB Disabled</CustomCommandAction></UserDefinedAction>",
                                        atTime("greaterThan", 1))));
        const History history = cast.run(10);
        QCOMPARE(firstControlBy(history, "Algorithm_AEB"), -1.0);
        COMPARE_NEAR(history.collisions().at(0).relativeSpeed, 15.0, 0.1);
    }

    void theFollowingDriverSettlesAtTheModelsGap()
    {
        const History history = approaching("Car following", 20, 10).run(80);
        COMPARE_NEAR(at(history, carA, 80).speed, 10.0, 0.05);
        COMPARE_NEAR(gapAt(history, 80), (2.0 + 1.5 * 10) / std::sqrt(1 - std::pow(10.0 / 30, 4)), 0.3);
    }

    void cruiseControlKeepsItsTimeGap()
    {
        const History history = approaching("Cruise control and lane keeping", 20, 10).run(80);
        QVERIFY(firstControlBy(history, "Algorithm_ACC") >= 0.0);
        QCOMPARE(firstControlBy(history, "Algorithm_AEB"), -1.0);
        COMPARE_NEAR(gapAt(history, 80), 3.0 + 1.8 * 10, 1.0);
    }

    void laneKeepingCatchesACarThatNobodySteers()
    {
        Cast cast{"Cruise control and lane keeping"};
        cast.sample.roads = road("1", 1000, geometry("<arc curvature='0.001'/>", 1000));
        cast.sample.init = startOf("A", lanePosition(-1, 10), 20) + startOf("B", lanePosition(2, 900), 0);
        cast.blueprint =
            replaced(cast.blueprint, "<library>Algorithm_Lateral</library>", "<library>Nothing</library>");
        const History history = cast.run(30);
        QVERIFY(firstControlBy(history, "Algorithm_LaneKeeping") > 0.0);
        for (int second = 0; second <= 30; ++second)
            QCOMPARE(at(history, carA, second).place.lane, -1);
    }

    void driversKeepTheirLaneInABend_data()
    {
        QTest::addColumn<QString>("dynamics");
        QTest::newRow("regular") << "Dynamics_RegularDriving";
        QTest::newRow("two-track") << "Dynamics_RegularTwoTrack";
    }

    void driversKeepTheirLaneInABend()
    {
        QFETCH(const QString, dynamics);
        Cast cast{"Car following"};
        cast.sample.roads =
            road("1", 1000, geometry("<line/>", 100) + geometry("<arc curvature='0.003'/>", 900, 100, 100));
        cast.sample.init = startOf("A", lanePosition(-1, 10), 20) + startOf("B", lanePosition(2, 900), 0);
        cast.blueprint = replaced(cast.blueprint, "<library>Dynamics_RegularDriving</library>",
                                  "<library>" + dynamics.toStdString() + "</library>");
        const History history = cast.run(25);
        for (int second = 0; second <= 25; ++second)
            COMPARE_NEAR(at(history, carA, second).place.offset, 0.0, 0.6);
        QVERIFY(at(history, carA, 25).speed > 26.0);
        QVERIFY(history.cycleAt(carA, fromSeconds(20))->dashboard.gear > 1);
    }

    void aRunDependsOnlyOnItsSeed()
    {
        const Scratch folder;
        Project project = loadProject(writeExperiment(folder, "SpawnerPreRunCommon", 3));
        const Frame first = simulate(project, 10).frameAt(fromSeconds(10));
        QVERIFY(simulate(project, 10).frameAt(fromSeconds(10)) == first);
        ++project.settings.seed;
        QVERIFY(simulate(project, 10).frameAt(fromSeconds(10)) != first);
    }

    void theCityDriverCrossesTheTownsTraffic()
    {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const History history = simulate(downtown("City driver", "", seed), 200);
            QCOMPARE(history.collisions().size(), 0U);
            QVERIFY2(history.cycleAt(carA, history.end())->dashboard.distance > 500,
                     qPrintable(QString::number(history.cycleAt(carA, history.end())->dashboard.distance)));
            bool hasLocked = false;
            bool hasStood = false;
            for (int second = 0; second < 200; ++second) {
                hasLocked = hasLocked || !history.cycleAt(carA, fromSeconds(second))->claims.empty();
                hasStood = hasStood || at(history, carA, second).speed < 0.1;
            }
            QVERIFY(hasLocked);
            QVERIFY(hasStood);
        }
    }

    void cityDriversWaitForGreen()
    {
        const History history =
            simulate(downtown("City driver", "<Focus entity='Ego' profile='City driver'/>", 2), 200);
        const TrafficModel &model = *history.traffic();
        std::map<AgentId, CorridorId> corridors;
        int entries = 0;
        forEachFrame(history, [&](const Frame &frame) {
            for (const AgentSample &agent : frame.agents) {
                const CorridorId corridor = history.cycleAt(agent.id, frame.time)
                                                ? model.streets->find(history.network(), agent.place).corridor
                                                : CorridorId();
                const CorridorId before = std::exchange(corridors[agent.id], corridor);
                if (!before || !corridor || (*model.streets)[before].kind != CorridorKind::Lane
                    || !(*model.streets)[corridor].signal)
                    continue;
                ++entries;
                // This is its rear axle, and its front passed the line some two seconds ago at most.
                const auto &light = model.lights[(*model.streets)[corridor].signal.index()];
                QVERIFY2(light.at(tickAt(frame.time)) != Light::Red
                             || light.at(tickAt(frame.time) - toTicks(2)) != Light::Red,
                         history.nameOf(agent).c_str());
            }
        });
        QCOMPARE_GT(entries, 10);
    }

    void ambientVehiclesHandOverAndBackWithoutAJump()
    {
        const History history =
            simulate(downtown("City driver", "<Focus entity='Ego' profile='City driver'/>", 1), 120);
        constexpr double step = 0.05;
        int overs = 0;
        int backs = 0;
        Frame before = history.frameAt({});
        for (int i = 1; i * step <= 120; ++i) {
            const Frame now = history.frameAt(fromSeconds(i * step));
            for (const AgentSample &agent : now.agents) {
                const AgentSample *old = before.find(agent.id);
                if (!old || !history.castOf(agent.id))
                    continue;
                const bool was = history.cycleAt(agent.id, before.time) != nullptr;
                const bool is = history.cycleAt(agent.id, now.time) != nullptr;
                overs += is && !was ? 1 : 0;
                backs += was && !is ? 1 : 0;
                if (was != is) {
                    COMPARE_NEAR((agent.pose.position - old->pose.position).length(), old->speed * step,
                                 0.15);
                    COMPARE_NEAR(agent.speed, old->speed, 0.5);
                }
            }
            before = now;
        }
        QVERIFY(overs > 10);
        QVERIFY(backs > 5);
        QCOMPARE(history.collisions().size(), 0U);
    }
};

static const bool isRegistered = registered<ComponentTest>();

} // namespace twinlane::test

#include "ComponentTest.moc"
