#include "viewer/Playback.h"

#include "core/import/Import.h"
#include "tests/support/Suite.h"
#include "tests/support/TrafficAudit.h"

#include <QSignalSpy>

namespace twinlane::test {

/// With a crowd, whose frames are looked up in the background while it plays.
class PlaybackTest : public QObject
{
    Q_OBJECT

    History m_history;

private Q_SLOTS:
    void initTestCase()
    {
        const std::string city =
            import::generateGrid({.columns = 8, .rows = 8, .block = 800, .hasBuildings = false}).text;
        m_history = simulate(town(city, "vehicles='5000'"), 6);
        QVERIFY(m_history.frameAt({}).agents.size() > 4500);
    }

    void eachFrameIsThatOfThePlayheadUpToTheEnd()
    {
        Playback playback;
        int wrongFrames = 0;
        connect(&playback, &Playback::timeChanged, &playback, [&] {
            wrongFrames += playback.roughFrame() != m_history.frameAt(playback.time(), Precision::Rough);
        });
        playback.offer(m_history);
        playback.setPace(10);
        playback.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(!playback.isPlaying(), 60'000);
        QCOMPARE(playback.time(), m_history.end());
        QCOMPARE(wrongFrames, 0);
    }

    void aFrameOnItsWayDoesNotUndoASeek()
    {
        Playback playback;
        playback.offer(m_history);
        playback.setPace(0.1);
        QSignalSpy moves(&playback, &Playback::timeChanged);
        for (int round = 0; round < 20; ++round) {
            playback.seek(fromSeconds(1));
            std::ignore = playback.roughFrame();
            playback.setPlaying(true);
            QThread::msleep(20);
            QCoreApplication::processEvents(); // The tick that is due starts a look-up.
            playback.seek(fromSeconds(4));
            QVERIFY(moves.wait());
            QVERIFY(playback.time() > fromSeconds(4));
            playback.setPlaying(false);
        }
    }
};

static const bool isRegistered = registered<PlaybackTest>();

} // namespace twinlane::test

#include "PlaybackTest.moc"
