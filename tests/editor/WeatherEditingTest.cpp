#include "tests/editor/Author.h"
#include "tests/support/Suite.h"

#include <QComboBox>

namespace twinlane::test {

class WeatherEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theWeatherIsEditedShownAndUndone()
    {
        constexpr QRgb grass = 0x3c4c3e;
        constexpr QRgb snow = 0xb1bac9;
        const Scratch scratch;
        Author user(scratch.copyFolderOf(example("crossing/crossing.xosc")));
        QVERIFY(user.settle());
        const std::string original = user.text();
        const int ground = user.pixelsLike(grass);
        QVERIFY(ground > 10'000 && user.pixelsLike(snow) < ground / 2);

        user.select("Weather");
        user.choose("Preset", "Snowfall");
        QVERIFY(user.settle());
        QCOMPARE(user.playback().history().weatherAt({}).snow(), 2.0);
        QCOMPARE(user.widget<QComboBox>("Precipitation")->currentText(), "Snow");
        QVERIFY(user.pixelsLike(grass) < ground / 4 && user.pixelsLike(snow) > ground / 2);

        // Flakes fall with the playhead, and with nothing else.
        const QImage atStart = user.viewport().grabFramebuffer();
        user.enter("Time of day", "25:00");
        QVERIFY(user.shows("must look like 18:30"));
        user.press(Qt::Key_Escape);
        user.goTo(1);
        QVERIFY(user.viewport().grabFramebuffer() != atStart);
        user.goTo(0);
        QVERIFY(user.viewport().grabFramebuffer() == atStart);

        user.enter("Time of day", "23:30");
        user.enter("Road friction", "0.3");
        QVERIFY(user.settle());
        QVERIFY(user.element("TimeOfDay").value("dateTime").ends_with("T23:30:00"));
        QCOMPARE(user.playback().history().weatherAt({}).friction(), 0.3);
        QCOMPARE(user.widget<QComboBox>("Preset")->currentIndex(), -1);
        QVERIFY(user.pixelsLike(snow) < ground / 4);
        QCOMPARE(user.faults(), "");

        for (int edits = 0; edits < 3; ++edits)
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.settle());
        QCOMPARE(user.text(), original);
        QCOMPARE(user.pixelsLike(grass), ground);
    }
};

static const bool isRegistered = registered<WeatherEditingTest>();

} // namespace twinlane::test

#include "WeatherEditingTest.moc"
