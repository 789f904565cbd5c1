#include "core/agents/AgentSpec.h"
#include "core/archive/Extraction.h"
#include "core/archive/Recordings.h"
#include "core/history/TrafficQueries.h"
#include "tests/support/Branches.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

namespace {

Project crowdedCrossroads()
{
    return town(crossroads({.lanes = 2}), "vehicles='70'");
}

} // namespace

class ArchiveTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRecordingOpensWholeWithoutItsFiles()
    {
        const Scratch kept;
        History live;
        {
            const Scratch folder;
            const Project project =
                loadProject(folder.copyFolderOf(example("hidden-walker/hidden-walker.twinlane")));
            live = runOf(project, 10).history;
            saveRecording(kept / "run.tlrec", live, sourcesOf(project));
        }
        const OpenedRecording opened = openRecording(kept / "run.tlrec", Store());
        const History &back = opened.history;
        QCOMPARE(opened.project.problems.list().size(), 0U);
        QCOMPARE(back.outcome()->problems.list().size(), live.outcome()->problems.list().size());
        QCOMPARE(firstDifference(back, live, 0, 10), -1.0);
        for (std::size_t i = 0; i < live.chunks().size(); ++i) {
            QVERIFY(back.chunks().at(i)->agents.cycles == live.chunks()[i]->agents.cycles);
            QVERIFY(back.chunks().at(i)->conditions == live.chunks()[i]->conditions);
        }
        QCOMPARE(back.castOf(AgentId(0))->spec->sensors.at(0).sector.range,
                 live.castOf(AgentId(0))->spec->sensors.at(0).sector.range);
        QCOMPARE(back.traffic()->plans, live.traffic()->plans);
        std::size_t locks = 0;
        for (const AgentSample &agent : back.frameAt(fromSeconds(5)).agents) {
            if (const std::optional<Intention> intention = intentionAt(back, agent.id, fromSeconds(5)))
                locks += locksAt(back, *intention, fromSeconds(5)).size();
        }
        QVERIFY(locks > 0);
        // Its project gives the same run again.

        QCOMPARE(firstDifference(simulate(opened.project, 10), live, 0, 10), -1.0);
    }

    void aRecordingNeverReadsTheDiskForItsFiles()
    {
        const Scratch scratch;
        const Project project = loadProject(example("cut-in/cut-in.twinlane"));
        Sources sources = sourcesOf(project);
        std::erase_if(sources.files, [](const SourceFile &file) { return file.path.ends_with(".xodr"); });
        saveRecording(scratch / "run.tlrec", runOf(project, 1).history, sources);
        QCOMPARE(refusalOf([&] { std::ignore = openRecording(scratch / "run.tlrec", Store()); }),
                 "project.missing-file");
    }

    void onlyTheTrailsThatAreLookedAtAreRead()
    {
        const Scratch scratch;
        const Project project = crowdedCrossroads();
        const History live = runOf(project, 600).history;
        saveRecording(scratch / "run.tlrec", live, sourcesOf(project));
        std::string bytes = readFile(scratch / "run.tlrec");
        bytes[bytes.size() / 2] ^= 1;
        writeFile(scratch / "run.tlrec", bytes);

        int holes = 0;
        const History back =
            openRecording(scratch / "run.tlrec", Store(), [&](const Problem &) { ++holes; }).history;
        QCOMPARE(back.end(), live.end());
        QCOMPARE(firstDifference(back, live, 550, 600), -1.0);
        QCOMPARE(holes, 0);
        QVERIFY(firstDifference(back, live, 0, 600) > 100);
        QCOMPARE(holes, 1);
    }

    void aRecordingThatWasCutShortOpensUpToItsLastChunk()
    {
        const Scratch scratch;
        const Project project = crowdedCrossroads();
        const History live = runOf(project, 300).history;
        saveRecording(scratch / "run.tlrec", live, sourcesOf(project));
        const std::uintmax_t size = std::filesystem::file_size(scratch / "run.tlrec");
        for (std::uintmax_t percent = 90; percent > 70; percent -= 2) {
            std::filesystem::resize_file(scratch / "run.tlrec", size * percent / 100);
            const History back = openRecording(scratch / "run.tlrec", Store()).history;
            QVERIFY(back.end() > fromSeconds(100) && back.end() < live.end());
            QVERIFY(back.outcome()->problems.find("recording.cut-short"));
            QCOMPARE(firstDifference(back, live, toSeconds(back.end()) - 40, toSeconds(back.end())), -1.0);
        }
    }

    void savingNeverTouchesAnEarlierPartAndCancellingLeavesNone()
    {
        const Scratch scratch;
        const Project project = crowdedCrossroads();
        const History live = runOf(project, 100).history;
        saveRecording(scratch / "first.tlrec", live, sourcesOf(project));
        std::filesystem::rename(scratch / "first.tlrec", scratch / "run.part.tlrec");
        saveRecording(scratch / "run.tlrec", openRecording(scratch / "run.part.tlrec", Store()).history,
                      sourcesOf(project));
        for (const char *name : {"run.tlrec", "run.part.tlrec"})
            QCOMPARE(firstDifference(openRecording(scratch / name, Store()).history, live, 0, 100), -1.0);
        QVERIFY_THROWS_EXCEPTION(std::bad_cast, saveRecording(scratch / "other.tlrec", live, {},
                                                              [](double) { throw std::bad_cast(); }));
        QVERIFY(!std::filesystem::exists(scratch / "other.part.tlrec"));
    }

    void nearMissesInTrafficRecurInTheirExtracts()
    {
        const Scratch scratch;
        const Project project =
            intervening(crowdedCrossroads(), "<AddAgent number='1' kind='pedestrian' road='east' lane='2' "
                                             "s='100' heading='1.57' speed='2' begin='61' duration='10'/>");
        const History history = runOf(project, 400).history;
        const xml::Document road = project.documents.find(project.roadFile)->movedTo(scratch / "road.xodr");
        writeFile(road.path(), road.bytes());
        int extracted = 0;
        for (const Incident &incident : reviewOf(history).incidents()) {
            if (!incident.isNearMiss() || ++extracted > 15)
                continue;
            const Extract result =
                extract(project, history, incident, scratch / "miss.xosc", &road, "2026-01-01T00:00:00");
            QVERIFY2(result.recurrence,
                     qPrintable(QString("%1 at %2 s").arg(incident.value).arg(toSeconds(incident.time))));
            QVERIFY(result.entities.size() <= 6 && result.scenario.bytes().size() < 200'000);
            writeFile(scratch / "miss.xosc", result.scenario.bytes());
            const Project alone = loadProject(scratch / "miss.xosc");
            QCOMPARE(alone.problems.list().size(), 0U);
            const History again = simulate(alone, 60);
            QCOMPARE(again.outcome()->reason, StopReason::StopTrigger);
            COMPARE_NEAR((again.sampleAt(AgentId(0), incident.time - result.begin).pose.position
                          - history.sampleAt(incident.first, incident.time).pose.position)
                             .length(),
                         0.0, 0.05);
        }
        QVERIFY(extracted > 0);
        if (!corpus("schemas").empty())
            QCOMPARE(schemaErrors(scratch / "miss.xosc", 3), "");
    }
};

static const bool isRegistered = registered<ArchiveTest>();

} // namespace twinlane::test

#include "ArchiveTest.moc"
