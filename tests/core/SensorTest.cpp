#include "core/sensors/BlindSpots.h"
#include "tests/support/Casts.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace twinlane::test {

namespace {

Target boxAt(std::size_t id, Vec2 center, double length, double width, double heading = 0.0)
{
    return Target::of(AgentId(id), {.box = {{}, length, width, 1.5}}, {withZ(center, 0.0), heading}, 0.0);
}

std::vector<const Target *> pointersTo(const std::vector<Target> &targets)
{
    std::vector<const Target *> pointers;
    std::ranges::transform(targets, std::back_inserter(pointers),
                           [](const Target &target) { return &target; });
    return pointers;
}

bool covers(const Target &target, Vec2 point)
{
    const Vec2 away = point - target.shape.center;
    return std::abs(away.dot(target.shape.forward)) <= target.shape.halfLength
           && std::abs(target.shape.forward.cross(away)) <= target.shape.halfWidth;
}

/// By marching a ray to each point of a grid over the target.
double shareByBruteForce(const Sector &sector, const std::vector<Target> &targets, const Target &target)
{
    constexpr int side = 24;
    int lit = 0;
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        const Vec2 point =
            target.shape.center
            + target.shape.forward * (target.shape.halfLength * (2 * (i % side + 0.5) / side - 1))
            + target.shape.forward.left() * (target.shape.halfWidth * (2 * (row + 0.5) / side - 1));
        bool isLit = point.length() <= sector.range
                     && std::abs(signedAngle(point.angle() - sector.heading)) <= sector.angle / 2;
        for (int step = 1; isLit && step < 400; ++step)
            isLit = std::ranges::none_of(targets, [&](const Target &other) {
                return other.id != target.id && covers(other, point * (step / 400.0));
            });
        lit += isLit ? 1 : 0;
    }
    return static_cast<double>(lit) / (side * side);
}

std::optional<Sighting> sightingOf(const History &history, AgentId object, double seconds)
{
    const std::vector<Sighting> &all = history.cycleAt(carA, fromSeconds(seconds))->sightings;
    const auto found = std::ranges::find(all, object, &Sighting::object);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

/// Both cars stand, 40 m apart.
Cast standing()
{
    Cast cast;
    cast.sample.init = startOf("A", lanePosition(-1, 10), 0) + startOf("B", lanePosition(-1, 50), 0);
    return cast;
}

constexpr auto latency = R"(<NormalDistribution Key="Latency" Mean="0.1" SD="0.02" Min="0.05" Max="0.2"/>)";

} // namespace

class SensorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void visibleSharesAgreeWithRayMarching()
    {
        Random random(11, 0);
        for (int round = 0; round < 25; ++round) {
            const Sector sector{.heading = random.between(-pi, pi),
                                .range = random.between(15, 40),
                                .angle = random.between(0.3, 2 * pi)};
            std::vector<Target> targets;
            while (targets.size() < 7) {
                const Target next = boxAt(
                    targets.size(), direction(sector.heading + random.between(-1, 1)) * random.between(6, 35),
                    random.between(1, 6), random.between(1, 2.5), random.between(0, pi));
                if (std::ranges::none_of(
                        targets, [&](const Target &other) { return other.shape.overlaps(next.shape); }))
                    targets.push_back(next);
            }
            const std::vector<Glimpse> glimpses = sweep(sector, pointersTo(targets));
            for (const Target &target : targets) {
                const auto glimpse = std::ranges::find(glimpses, &target, &Glimpse::target);
                COMPARE_NEAR(glimpse == glimpses.end() ? 0.0 : glimpse->share,
                             shareByBruteForce(sector, targets, target), 0.05);
            }
        }
    }

    void theLitAreaEndsAtWhatHides()
    {
        const std::vector<Target> targets{boxAt(0, {10, 0}, 2, 4), boxAt(1, {20, 0}, 1, 1)};
        const Sector sector{.range = 50, .angle = 1.0};
        QCOMPARE(sweep(sector, pointersTo(targets)).at(1).occluder, AgentId(0));
        for (const Vec2 point : litRim(sector, pointersTo(targets)))
            QVERIFY(std::abs(point.angle()) > 0.2 || point.x < 11.01);
    }

    void aDetectionArrivesAfterItsLatency()
    {
        const History history = standing().with(latency, R"(<Double Key="Latency" Value="0.5"/>)").run(2);
        QCOMPARE(sightingOf(history, carB, 0.4).value().status, Sighting::Status::Late);
        QCOMPARE(sightingOf(history, carB, 0.5).value().status, Sighting::Status::Detected);
    }

    void rangeAndMountingDecide()
    {
        QVERIFY(
            !sightingOf(standing()
                            .with(R"(Key="DetectionRange" Value="80")", R"(Key="DetectionRange" Value="30")")
                            .run(1),
                        carB, 1));
        QVERIFY(!sightingOf(standing().with(R"(Yaw="0")", R"(Yaw="1")").run(1), carB, 1));
    }

    void aCarHidesTheOneBehindIt()
    {
        Cast cast = standing();
        cast.sample.moreEntities = car("C");
        cast.sample.init += startOf("C", lanePosition(-1, 25), 0);
        const Sighting sighting = sightingOf(cast.run(1), carB, 1).value();
        QCOMPARE(sighting.status, Sighting::Status::Hidden);
        QCOMPARE(sighting.occluder, AgentId(2));
        cast.with(R"(Key="EnableVisualObstruction" Value="true")",
                  R"(Key="EnableVisualObstruction" Value="false")");
        QCOMPARE(sightingOf(cast.run(1), carB, 1).value().status, Sighting::Status::Detected);
    }

    void soDoesAWallOfTheRoad()
    {
        Cast cast = standing();
        cast.sample.roads = replaced(cast.sample.roads, "</road>",
                                     "<objects><object id='w' type='barrier' s='30' t='-1.75' zOffset='0' "
                                     "length='1' width='3' height='2'/></objects></road>");
        QVERIFY(isRoadObject(sightingOf(cast.run(1), carB, 1).value().occluder));
    }

    void failuresComeAtTheirRate()
    {
        const History history =
            standing()
                .with(R"(Key="FailureProbability" Value="0")", R"(Key="FailureProbability" Value="0.3")")
                .run(101);
        double missed = 0.0;
        for (int i = 10; i < 1010; ++i)
            missed += sightingOf(history, carB, i / 10.0).value().status == Sighting::Status::Missed ? 1 : 0;
        COMPARE_NEAR(missed / 1000, 0.3, 0.06);
    }

    void blindSpotsAreWhatNoSectorCovers()
    {
        const std::array sectors{Sector{.heading = pi / 2, .range = 20, .angle = pi / 2},
                                 Sector{.heading = -pi / 2, .range = 20, .angle = pi / 2},
                                 Sector{.range = 5, .angle = 1}};
        const std::vector<BlindSpot> spots = blindSpotsOn({}, 10, sectors);
        QCOMPARE(spots.size(), 2U);
        COMPARE_NEAR(spots[0].from, 0.75 * pi, 0.01);
        COMPARE_NEAR(spots[1].angle, pi / 2, 0.01);
        COMPARE_NEAR(blindSpotsOn({}, 10, {}).at(0).angle, 2 * pi, 1e-9);
    }
};

static const bool isRegistered = registered<SensorTest>();

} // namespace twinlane::test

#include "SensorTest.moc"
