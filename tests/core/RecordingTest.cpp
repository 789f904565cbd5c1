#include "core/recording/RecordingReader.h"
#include "core/recording/RecordingWriter.h"
#include "core/sim/Simulation.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"

#include <random>

namespace twinlane::test {

namespace {

using recording::Block;

History record(const Project &project, double until, std::size_t stepsPerChunk, const Path &path,
               const Sources &sources = {})
{
    RunInputs inputs = project.runInputs({});
    inputs.until = fromSeconds(until);
    Simulation simulation(inputs);
    History history(inputs);
    RecordingWriter writer(path, inputs, sources);
    while (!simulation.isFinished()) {
        simulation.run(stepsPerChunk, history);
        writer.write(*history.chunks().back());
    }
    writer.finish(*history.outcome());
    return history;
}

/// A few kilobytes with five chunks.
History recordSmallStreet(const Path &path)
{
    const Path road = path.parent_path() / "street.xodr";
    writeFile(road, parkingStreet());
    Project project = loadProject(road);
    project.traffic.vehicles = 8;
    project.traffic.pedestrians = 3;
    return record(project, 45, 1000, path);
}

bool isSame(const Chunk &a, const Chunk &b)
{
    const auto event = [](const StoryEvent &e) {
        return std::tuple(e.time, e.element, e.transition, e.actor);
    };
    const auto hit = [](const Collision &c) {
        return std::tuple(c.time, c.first, c.second, c.place, c.relativeSpeed);
    };
    return a.begin == b.begin && a.last == b.last && a.samples == b.samples && *a.trails == *b.trails
           && a.invalidations == b.invalidations
           && std::ranges::equal(a.storyEvents, b.storyEvents, {}, event, event)
           && std::ranges::equal(a.collisions, b.collisions, {}, hit, hit);
}

bool isStartOf(const History &start, const History &whole)
{
    return start.chunks().size() <= whole.chunks().size()
           && std::equal(start.chunks().begin(), start.chunks().end(), whole.chunks().begin(),
                         [](const auto &a, const auto &b) { return isSame(*a, *b); });
}

/// Nothing if it is refused.
std::optional<History> tryReading(const Path &path)
{
    try {
        return RecordingReader(path).readAll();
    } catch (const Refusal &) {
        return std::nullopt;
    }
}

/// Unlike writeFile(), it does not wait for the disk.
void overwrite(const Path &path, std::string_view bytes)
{
    QFile file(QString::fromStdString(path.string()));
    QVERIFY(file.open(QFile::WriteOnly));
    file.write(QByteArrayView(bytes).toByteArray());
}

} // namespace

class RecordingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void givesBackTheHistoryExactly()
    {
        const Scratch scratch;
        Project project = loadProject(example("downtown/downtown.xosc"));
        project.traffic.vehicles = 120;
        project.traffic.pedestrians = 40;
        project.settings.seed = ~std::uint64_t{0};
        const Sources sources{"a.xosc", {{"a.xosc", std::string(100'000, ' ')}}, {{"Speed", "7"}}, {"maps"}};
        const History live = record(project, 40, 700, scratch / "new/run.tlrec", sources);

        RecordingReader reader(scratch / "new/run.tlrec");
        const History back = reader.readAll();
        QVERIFY(!reader.loss());
        QCOMPARE(back.chunks().size(), live.chunks().size());
        QVERIFY(isStartOf(back, live));
        for (Time time{}; time <= live.end(); time += fromSeconds(0.777)) {
            const Frame frame = live.frameAt(time);
            QVERIFY(back.frameAt(time) == frame);
            QCOMPARE(back.nameOf(frame.agents.back()), live.nameOf(frame.agents.back()));
        }
        QCOMPARE(back.outcome()->vehicleMetres, live.outcome()->vehicleMetres);
        QCOMPARE(back.inputs().seed, live.inputs().seed);
        QCOMPARE(back.inputs().traffic->pedestrians, 40);
        QVERIFY(reader.sources().files == sources.files);
        QCOMPARE(reader.sources().parameters.at(0).value, "7");
    }

    void givesBackACrowdThatIsUnpackedOnTwoThreads()
    {
        const Scratch scratch;
        writeFile(scratch / "motorway.xodr", motorway(8, 40'000));
        Project project = loadProject(scratch / "motorway.xodr");
        project.traffic.vehicles = 4500;
        const History live = record(project, 4, 300, scratch / "run.tlrec");
        QVERIFY(live.chunkAt({}).trails->heads().size() > 4000);
        const History back = RecordingReader(scratch / "run.tlrec", Store(0)).readAll();
        QCOMPARE(back.chunks().size(), live.chunks().size());
        QVERIFY(isStartOf(back, live));
    }

    void aRoughFrameHasEveryAgentNearItsPlace()
    {
        const Scratch scratch;
        Project project = loadProject(example("downtown/downtown.xosc"));
        project.traffic.vehicles = 120;
        project.traffic.pedestrians = 40;
        const History history = record(project, 40, 700, scratch / "run.tlrec");
        std::size_t placedRoughly = 0;
        for (Time time{}; time <= history.end(); time += fromSeconds(0.777)) {
            const Frame rough = history.frameAt(time, Precision::Rough);
            const Frame exact = history.frameAt(time);
            QVERIFY(std::ranges::equal(rough.agents, exact.agents, {}, &AgentSample::id, &AgentSample::id));
            for (const AgentSample &agent : rough.agents) {
                const AgentSample &truth = *exact.find(agent.id);
                QVERIFY(agent == truth || (history.isAmbient(agent.id) && !agent.place.road));
                QCOMPARE(agent.speed, truth.speed);
                const double length = history.bodyOf(truth).box.length;
                COMPARE_NEAR((agent.pose.position - truth.pose.position).length(), 0, 0.2 + length / 4);
                if (isVehicle(history.bodyOf(truth).kind))
                    COMPARE_NEAR(signedAngle(agent.pose.heading - truth.pose.heading), 0, 0.7);
                placedRoughly += agent.place.road ? 0 : 1;
            }
        }
        QVERIFY(placedRoughly > 4000);
    }

    void keepsTheWholeChunksBeforeACut()
    {
        const Scratch scratch;
        const History live = recordSmallStreet(scratch / "run.tlrec");
        const std::string bytes = readFile(scratch / "run.tlrec");
        std::size_t chunks = 0;
        for (std::size_t size = 0; size < bytes.size(); size += size < 20 ? 1 : 13) {
            overwrite(scratch / "cut.tlrec", bytes.substr(0, size));
            if (refusalOf([&] { RecordingReader(scratch / "cut.tlrec"); }) != "accepted") {
                QCOMPARE(chunks, 0U);
                continue;
            }
            RecordingReader reader(scratch / "cut.tlrec");
            const History back = reader.readAll();
            QVERIFY(reader.loss() && reader.loss()->code() == "recording.cut-short");
            QVERIFY(back.chunks().size() >= chunks && isStartOf(back, live));
            QVERIFY(back.outcome()->vehicleSeconds > 0.0);
            chunks = back.chunks().size();
        }
        QCOMPARE(chunks, live.chunks().size());
    }

    void aFlippedBitNeverChangesAChunk()
    {
        const Scratch scratch;
        const History live = recordSmallStreet(scratch / "run.tlrec");
        const std::string bytes = readFile(scratch / "run.tlrec");
        for (std::size_t at = 0; at < bytes.size(); at += at < 40 ? 1 : 7) {
            std::string damaged = bytes;
            damaged[at] = static_cast<char>(damaged[at] ^ (1 << (at % 8)));
            overwrite(scratch / "bad.tlrec", damaged);
            const std::optional<History> back = tryReading(scratch / "bad.tlrec");
            QVERIFY(!back || isStartOf(*back, live));
        }
    }

    void survivesDamageBehindAGoodChecksum()
    {
        const Scratch scratch;
        recordSmallStreet(scratch / "street.tlrec");
        record(loadProject(example("cut-in/cut-in.xosc")), 0.1, 4, scratch / "story.tlrec");
        for (const std::string name : {"street.tlrec", "story.tlrec"}) {
            std::vector<Block> blocks;
            recording::BlockReader file(scratch / name);
            while (const std::optional<Block> block = file.next())
                blocks.push_back(*block);
            for (unsigned seed = 0; seed < 800; ++seed) {
                std::mt19937 random(seed);
                std::vector<Block> damaged = blocks;
                std::string &content = damaged[random() % damaged.size()].content;
                const std::size_t at = random() % content.size();
                content[at] = static_cast<char>(random());
                if (seed % 16 == 0)
                    std::swap(damaged[seed / 16 % damaged.size()], damaged[random() % damaged.size()]);
                recording::BlockWriter writer(scratch / "bad.tlrec");
                for (const Block &block : damaged)
                    writer.write(block.kind, {block.content});
                const History back = tryReading(scratch / "bad.tlrec").value_or(History());
                for (int part = 0; part <= 10; ++part) {
                    for (const AgentSample &agent : back.frameAt(back.end() * part / 10).agents)
                        QVERIFY(std::isfinite(agent.pose.position.x + back.bodyOf(agent).box.length));
                }
            }
        }
    }

    void namesWhatItCannotRead()
    {
        using namespace std::string_literals;
        const Scratch scratch;
        const auto codeFor = [&](const std::string &bytes) {
            overwrite(scratch / "f.tlrec", bytes);
            return refusalOf([&] { RecordingReader(scratch / "f.tlrec"); });
        };
        QCOMPARE(refusalOf([&] { RecordingReader(scratch / "absent.tlrec"); }), "file.missing");
        QCOMPARE(codeFor(""), "file.empty");
        QCOMPARE(codeFor("version https://git-lfs.github.com/spec/v1\n"), "file.lfs-pointer");
        QCOMPARE(codeFor("<OpenDRIVE/>"), "recording.foreign");
        QCOMPARE(codeFor("\x89TLREC\n\1\0\0\0"s), "recording.line-ends");
        QCOMPARE(codeFor("\x89TLREC\r\n\5\0\0\0"s), "recording.newer");
        QCOMPARE(codeFor("\x89TLREC\r\n\1\0\0\0"s), "recording.no-chunk");
        QCOMPARE(codeFor("\x89TLREC\r\n\1\0\0\0\xFF\xFF\xFF\xFF"s), "recording.ruined");
    }
};

static const bool isRegistered = registered<RecordingTest>();

} // namespace twinlane::test

#include "RecordingTest.moc"
