#include "core/authoring/Weather.h"

#include "core/history/Picking.h"
#include "core/world/Daylight.h"
#include "tests/support/Casts.h"
#include "tests/support/Edits.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

namespace {

using Precipitation = Weather::Precipitation;

constexpr Weather snowfall{.precipitation = Precipitation::Snow, .intensity = 2};

std::string environment(const std::string &inside)
{
    return within("GlobalAction/EnvironmentAction",
                  "<Environment name='Weather'>" + inside + "</Environment>");
}

std::string snowing(int millimetres)
{
    return environment("<Weather><Precipitation precipitationType='snow' precipitationIntensity='"
                       + std::to_string(millimetres) + "'/></Weather>");
}

std::string friction(double scale)
{
    return environment("<RoadCondition frictionScaleFactor='" + std::to_string(scale) + "'/>");
}

struct Driving {
    double meanSpeed = 0.0;
    double topSpeed = 0.0;
    double topAcceleration = 0.0;
    double shareBeyondGrip = 0.0; ///< Of the samples in which a vehicle brakes.
};

Driving drivingIn(const History &history, double grip, double from = 0, double to = infinity)
{
    Driving driving;
    int samples = 0;
    int braking = 0;
    int beyond = 0;
    const auto visit = [&](const Frame &frame) {
        for (const AgentSample &agent : frame.agents) {
            ++samples;
            driving.meanSpeed += agent.speed;
            driving.topSpeed = std::max(driving.topSpeed, agent.speed);
            driving.topAcceleration = std::max(driving.topAcceleration, agent.acceleration);
            braking += agent.acceleration < 0.0 ? 1 : 0;
            beyond += agent.acceleration < -grip ? 1 : 0;
        }
    };
    forEachFrame(history, visit, from, to);
    driving.meanSpeed /= samples;
    driving.shareBeyondGrip = static_cast<double>(beyond) / std::max(braking, 1);
    return driving;
}

/// Cars A and B are absent.
History trafficOn(const std::string &roads, const Sample &sample, double until)
{
    Project project = town(roads, "vehicles='24' parkedShare='0.3'", "", sample);
    project.settings.step = std::chrono::milliseconds(500);
    return simulate(project, until);
}

double hardestBrakingOf(const History &history, double from, double to)
{
    double hardest = 0.0;
    for (Time time = fromSeconds(from); time < fromSeconds(to); time += fromSeconds(0.1)) {
        const double drop =
            history.sampleAt(carA, time).speed - history.sampleAt(carA, time + fromSeconds(0.1)).speed;
        hardest = std::max(hardest, drop / 0.1);
    }
    return hardest;
}

/// Of the cycles in a minute, with both cars standing.
struct Tally {
    double detected = 0.0;
    double missed = 0.0;
    double phantom = 0.0;
};

Tally sightingsAt(double distance, const std::string &weather)
{
    Cast cast;
    cast.sample.init =
        weather + startOf("A", lanePosition(-1, 10), 0) + startOf("B", lanePosition(-1, 10 + distance), 0);
    const History history = cast.run(61);
    constexpr int cycles = 600;
    Tally shares;
    for (int i = 0; i < cycles; ++i) {
        for (const Sighting &sighting : history.cycleAt(carA, fromSeconds(1 + 0.1 * i))->sightings) {
            double &share = sighting.object == falseReturn                  ? shares.phantom
                            : sighting.status == Sighting::Status::Detected ? shares.detected
                                                                            : shares.missed;
            share += 1.0 / cycles;
        }
    }
    return shares;
}

} // namespace

class WeatherTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void lightAndTyresFollowTheLaws()
    {
        constexpr Weather clear;
        QCOMPARE(clear.rangeOf(80), 80.0);
        QCOMPARE(clear.extinction() + clear.dropoutChance(80) + clear.falseReturnChance(), 0.0);
        QCOMPARE(clear.friction(), 1.0);

        constexpr Weather fog{.visibility = 50};
        COMPARE_NEAR(std::exp(-fog.extinction() * 50), 0.05, 1e-12);
        const double range = fog.rangeOf(80); // Its echo is as weak as one from 80 m in clear air.
        COMPARE_NEAR(std::exp(-2 * fog.extinction() * range) / (range * range), 1.0 / (80 * 80), 1e-12);

        Weather rain{.precipitation = Precipitation::Rain, .intensity = 10};
        COMPARE_NEAR(rain.extinction() * 4343, 5.03, 0.01);
        COMPARE_NEAR(snowfall.extinction() * 4343, 14.44, 0.01);
        COMPARE_NEAR(rain.friction(), 0.684, 0.001);
        COMPARE_NEAR(snowfall.friction(), 0.162, 0.001);
        rain.set("Weather.temperature", "270");
        COMPARE_NEAR(rain.friction(), 0.043, 0.001);
        rain.set("RoadCondition.frictionScaleFactor", "0.9");
        QCOMPARE(rain.friction(), 0.9);
        rain.set("Precipitation.intensity", "0.2");
        QCOMPARE(rain.rain(), 5.0);
    }

    void theSunFollowsTheLocalClock()
    {
        const auto sun = [](const char *dateTime) { return sunAt(localTimeOf(dateTime).value()); };
        COMPARE_NEAR(sun("2025-06-21T12:00:00+09:00").elevation * 180 / pi, 68.4, 0.5);
        COMPARE_NEAR(sun("2025-12-21T12:00:00").elevation * 180 / pi, 21.6, 0.5);
        COMPARE_NEAR(sun("2025-03-20T18:00:00").elevation, 0.0, 0.03);
        COMPARE_NEAR(sun("2025-03-20T18:00:00").azimuth, 1.5 * pi, 0.03);
    }

    void ambientTrafficKeepsWithinTheGrip()
    {
        const std::array towns{crossroads({.lanes = 2, .control = CrossroadsControl::Signals}),
                               crossroads({.control = CrossroadsControl::Stop}),
                               roundabout(),
                               twinJunctions(12),
                               laneDrop(),
                               onRamp(),
                               detour(),
                               parkingStreet()};
        for (const std::string &roads : towns) {
            const Driving dry = drivingIn(trafficOn(roads, {.init = ""}, 200), 0.162 * 9.81);
            for (const double scale : {0.162, 0.043}) {
                const History history = trafficOn(roads, {.init = friction(scale)}, 200);
                const Driving driving = drivingIn(history, scale * 9.81);
                QCOMPARE(faultOf(history), "");
                QCOMPARE(history.outcome()->collisions + history.outcome()->removed, 0U);
                QVERIFY(driving.topSpeed < 0.75 * dry.topSpeed && driving.meanSpeed > 0.2 * dry.meanSpeed);
                if (&roads == &towns.back()) // Parking keeps its pace.
                    continue;
                QVERIFY(driving.topAcceleration <= scale * 9.81);
                QVERIFY(driving.shareBeyondGrip < 0.02 && dry.shareBeyondGrip > 0.3);
            }
        }
    }

    void ambientTrafficSlowsDownWhenSnowBegins()
    {
        const Sample sample{.init = "",
                            .stories =
                                story(group("A", storyEvent("Snow", snowing(2), atTime("greaterThan", 40))))};
        const History history = trafficOn(motorway(2, 3000), sample, 100);
        const History dry = trafficOn(motorway(2, 3000), {.init = ""}, 100);
        QCOMPARE(history.weatherAt(fromSeconds(39)), Weather());
        QCOMPARE(history.weatherAt(fromSeconds(41)), snowfall);
        QVERIFY(history.frameAt(fromSeconds(40)) == dry.frameAt(fromSeconds(40)));
        QCOMPARE(faultOf(history), "");
        const double grip = snowfall.friction() * 9.81;
        QVERIFY(drivingIn(history, grip, 70).topSpeed < 0.75 * drivingIn(dry, grip, 70).topSpeed);
        QVERIFY(drivingIn(history, grip, 55).topAcceleration <= grip);
    }

    void aScriptedStopTakesAsLongAsTheGripDemands()
    {
        Sample sample;
        sample.init = snowing(2) + sample.init;
        const History history =
            runAction(speedTo("0", "dynamicsShape='linear' dynamicsDimension='time' value='1'"), sample);
        const double distance = history.sampleAt(carA, history.end()).place.s - 10;
        COMPARE_NEAR(distance, 10 * 10 / (2 * snowfall.friction() * 9.81), 0.2);
    }

    void anEmergencyBrakeHasOnlyTheGripOfTheMoment()
    {
        Cast cast;
        cast.sample.init = startOf("A", lanePosition(-1, 10), 15) + startOf("B", lanePosition(-1, 110), 0);
        QVERIFY(hardestBrakingOf(cast.run(12), 0, 12) > 7);
        QCOMPARE(cast.run(12).outcome()->collisions, 0U);
        cast.sample.stories = story(group("A", storyEvent("Frost", friction(0.2), atTime("greaterThan", 2))));
        const History history = cast.run(12);
        QCOMPARE(history.outcome()->collisions, 1U);
        COMPARE_NEAR(hardestBrakingOf(history, 0, toSeconds(history.collisions().front().time) - 0.2),
                     0.2 * 9.81, 0.05);
    }

    void aCityDriverStopsInTimeOnSnow()
    {
        Cast cast{.profile = "City driver"};
        cast.sample.init =
            snowing(2) + startOf("A", lanePosition(-1, 10), 12) + startOf("B", lanePosition(-1, 300), 0);
        cast.sample.roads = road("1", 1000, geometry("<line/>", 1000), "", section(0, "", lane(-1, 3.5)));
        const History history = cast.run(70);
        QCOMPARE(history.outcome()->collisions, 0U);
        COMPARE_NEAR(history.sampleAt(carA, history.end()).place.s, 293.0, 3.0);
    }

    void snowShortensAConeAndDisturbsIt()
    {
        const Tally clear = sightingsAt(75, "");
        COMPARE_NEAR(clear.detected, 1.0, 1e-9);
        QCOMPARE(clear.phantom, 0.0);

        constexpr Weather heavy{.precipitation = Precipitation::Snow, .intensity = 6};
        QVERIFY(heavy.rangeOf(80) > 40 && heavy.rangeOf(80) < 60);
        const Tally far = sightingsAt(75, snowing(6));
        QCOMPARE(far.detected + far.missed, 0.0);
        const Tally near = sightingsAt(30, snowing(6));
        COMPARE_NEAR(near.missed, heavy.dropoutChance(27), 0.06);
        COMPARE_NEAR(near.detected + near.missed, 1.0, 1e-9);
        COMPARE_NEAR(near.phantom, heavy.falseReturnChance(), 0.02);
        QCOMPARE(nameAt(History(), falseReturn, {}), "false-return");
    }

    void editsAreValidInEveryVersion()
    {
        for (int version = 0; version <= 3; ++version) {
            const Scratch scratch;
            Project project = loadProject(writeWebOfNames(scratch, version));
            const std::array<authoring::StartWeather, 4> steps{
                {{snowfall, "2025-12-21T16:30:00"},
                 {{.visibility = 80, .frictionScale = 0.5}, "2025-12-21T16:30:00"},
                 {{.precipitation = Precipitation::Rain, .intensity = 8}, "2025-06-21T05:00:00"},
                 {{}, "2025-06-21T05:00:00"}}};
            for (const authoring::StartWeather &wanted : steps) {
                project = after(project, authoring::setStartWeather(project, wanted));
                QCOMPARE(allFaultsOf(*project.documents.find(project.scenarioFile)), "");
                QVERIFY(authoring::startWeatherOf(project) == wanted);
                QVERIFY(authoring::setStartWeather(project, wanted).isEmpty());
                COMPARE_NEAR(simulate(project, 0.1).weatherAt({}).friction(), wanted.weather.friction(),
                             1e-3);
            }
            QCOMPARE(elementIn(project, "Init").descendants("EnvironmentAction").size(), 1U);
        }
    }

    void anEditGoesThroughAParameter()
    {
        const Sample sample{.init = environment("<Weather><Fog visualRange='$Sight'/></Weather>"),
                            .parameters =
                                "<ParameterDeclaration name='Sight' parameterType='double' value='300'/>"};
        const Project before = sample.load();
        const Project project = after(before, authoring::setStartWeather(before, {{.visibility = 60}}));
        QCOMPARE(project.documents.find(project.scenarioFile)->text(),
                 replaced(sample.text(), "'300'", "'60'"));
    }
};

static const bool isRegistered = registered<WeatherTest>();

} // namespace twinlane::test

#include "WeatherTest.moc"
