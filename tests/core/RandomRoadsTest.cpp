#include "core/base/Random.h"
#include "core/roadwork/Heights.h"
#include "core/roadwork/Lanes.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Reshaping.h"
#include "core/roadwork/junction/Fittings.h"
#include "core/roadwork/junction/Settling.h"
#include "tests/support/Edits.h"
#include "tests/support/Roadworks.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/TrafficAudit.h"

#include <QProcess>
#include <QStandardPaths>

namespace twinlane::test {

using namespace roadwork;

namespace {

constexpr int networks = 300;

Vec2 anyPoint(Random &random)
{
    return {random.between(-150, 150), random.between(-150, 150)};
}

std::string anyRoad(const Draft &draft, Random &random)
{
    std::vector<std::string> roads = draft.ids(Part::Road);
    std::erase_if(roads, [&](const std::string &id) { return !draft.road(id).junction.empty(); });
    return roads.empty() ? "none" : roads[random.below(roads.size())];
}

void drawAny(Draft &draft, Random &random, bool keepsLeft)
{
    std::vector<Vec2> points{anyPoint(random)};
    if (const std::string id = anyRoad(draft, random); draft.hasRoad(id) && random.chance(0.3))
        points[0] = draft.road(id).referenceAt(random.between(0, draft.road(id).length)).position;
    for (int i = 1 + random.below(3); i > 0; --i)
        points.push_back(anyPoint(random));
    Sketch sketch =
        sketchOf(points, static_cast<Preset>(random.pick(std::array{4.0, 2.0, 2.0, 0.5, 0.5, 1.0, 0.5})));
    sketch.keepsLeft = keepsLeft;
    sketch.passing = random.chance(0.1) ? Passing::Over : Passing::Level;
    drawRoad(draft, sketch);
}

void editAny(Draft &draft, Random &random, bool keepsLeft)
{
    const std::string id = anyRoad(draft, random);
    const Road &road = draft.road(id);
    const RoadEnd end{id, random.chance(0.5) ? End::Start : End::Finish};
    const std::size_t section = random.below(road.sections.size());
    const LaneRef lane{id, section, (1 + random.below(2)) * (random.chance(0.5) ? 1 : -1)};
    std::vector<Corner> corners = alignmentOf(road).corners;
    Vec2 &corner = corners[random.below(corners.size())].point;
    corner = corner + anyPoint(random) * 0.15;
    const std::vector<std::function<void()>> edits{
        [&] { move(draft, {{id}}, anyPoint(random) * random.between(0.01, 0.3)); },
        [&] { move(draft, {streetOf(draft, id)}, anyPoint(random) * 0.2); },
        [&] { move(draft, {.junctions = {junctionAt(draft, end)}}, anyPoint(random) * 0.1); },
        [&] { reshape(draft, id, corners); },
        [&] { erase(draft, {{id}}); },
        [&] { split(draft, id, random.between(0, road.length)); },
        [&] { join(draft, {id, neighbourAt(draft, end).value_or(RoadEnd{"none"}).road}); },
        [&] { addLane(draft, lane, random.chance(0.5) ? 1 : -1); },
        [&] { removeLane(draft, lane); },
        [&] { setLaneWidth(draft, lane, random.between(3.0, 4.5)); },
        [&] { addPocket(draft, end, {.isAcross = random.chance(0.5)}); },
        [&] { setSignalised(draft, junctionAt(draft, end), true); },
        [&] {
            setVertical(draft, id, Vertical::Elevation,
                        withValueAt(road, Vertical::Elevation, road.sAt(end.end), random.between(-1, 1)));
        },
        [&] {
            setVertical(draft, id, Vertical::Banking,
                        withValueAt(road, Vertical::Banking, road.sAt(end.end), 0.04));
        },
        [&] {
            drawRoundabout(draft, withZ(road.referenceAt(road.sAt(end.end)).position, 0.0),
                           random.between(18, 30), keepsLeft);
        },
    };
    edits[random.below(edits.size())]();
    settle(draft);
}

struct Network {
    Project project = emptyRoads();
    int refused = 0;
    QString faults;
};

Network randomNetwork(int seed)
{
    Random random(static_cast<std::uint64_t>(seed), 5);
    const bool keepsLeft = seed % 5 == 0;
    Network network;
    for (int step = 0; step < 10 && network.faults.isEmpty(); ++step) {
        try {
            network.project = worked(network.project, [&](Draft &draft) {
                (step < 6 ? drawAny : editAny)(draft, random, keepsLeft);
            });
            if (const QString faults = mapFaultsOf(network.project); !faults.isEmpty())
                network.faults = QString("seed %1, step %2:\n%3").arg(seed).arg(step).arg(faults.left(600));
        } catch (const Refusal &) {
            ++network.refused;
        }
    }
    return network;
}

} // namespace

class RandomRoadsTest : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    std::vector<Network> m_networks;
    std::vector<Path> m_files;

private Q_SLOTS:
    void initTestCase()
    {
        for (int seed = 0; seed < networks; ++seed) {
            m_networks.push_back(randomNetwork(seed));
            m_files.push_back(m_folder / (std::to_string(seed) + ".xodr"));
            writeFile(m_files.back(), mapTextOf(m_networks.back().project));
        }
    }

    void eachHasNoErrorsAndMeetsAtEveryLaneLink()
    {
        QString faults;
        std::size_t junctions = 0;
        int refused = 0;
        for (const Network &network : m_networks) {
            faults += network.faults;
            junctions += network.project.network->map().junctions.size();
            refused += network.refused;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY2(junctions > 2 * m_networks.size() && refused < 5 * networks,
                 qPrintable(QString("%1 junctions, %2 refusals").arg(junctions).arg(refused)));
    }

    void eachIsValid()
    {
        if (corpus("schemas").empty())
            QSKIP("It needs ASAM's schema from the corpus.");
        QCOMPARE(mapSchemaErrors(m_files), QString());
    }

    void eachCarriesTrafficWithoutOverlap()
    {
        QString faults;
        for (std::size_t i = 0; i < m_networks.size(); ++i) {
            const History history =
                simulate(town(mapTextOf(m_networks[i].project), "vehicles='20' pedestrians='6'"), 60);
            if (const std::string fault = faultOf(history); !fault.empty())
                faults += QString("seed %1: %2\n").arg(i).arg(fault.c_str());
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void sumoAcceptsASample()
    {
        if (QStandardPaths::findExecutable("netconvert").isEmpty())
            QSKIP("It needs SUMO's netconvert.");
        for (std::size_t i = 0; i < m_files.size(); i += 10) {
            if (std::ranges::none_of(m_networks[i].project.network->roads(),
                                     [](const Road &road) { return !road.junction.empty(); }))
                continue;
            QProcess sumo;
            sumo.start("netconvert", {"--xml-validation", "never", "--opendrive-files", m_files[i].c_str(),
                                      "-o", (m_folder / "net.xml").c_str()});
            QVERIFY(sumo.waitForFinished());
            QVERIFY2(sumo.exitCode() == 0,
                     qPrintable(QString("seed %1: ").arg(i) + sumo.readAllStandardError().right(600)));
        }
    }
};

static const bool isRegistered = registered<RandomRoadsTest>();

} // namespace twinlane::test

#include "RandomRoadsTest.moc"
