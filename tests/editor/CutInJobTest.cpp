#include "tests/editor/User.h"
#include "tests/support/Suite.h"
#include "viewer/timeline/Timeline.h"
#include "viewer/timeline/TrackPainter.h"

#include <QLineEdit>
#include <QProcess>

#include <clocale>

namespace twinlane::test {

namespace {

using namespace std::chrono_literals;

/// Cuts out the lines of one element.
std::string without(std::string text, const std::string &start, const std::string &end)
{
    const std::size_t begin = text.rfind('\n', text.find(start));
    const std::size_t lineBreak = text[begin - 1] == '\r' ? begin - 1 : begin;
    return text.erase(lineBreak, text.find(end, begin) + end.size() - lineBreak);
}

/// Builds the locale, since the machine need not have it.
bool switchToGerman(const Scratch &scratch)
{
    QProcess::execute("localedef",
                      {"--inputfile=de_DE", "--charmap=UTF-8", (scratch / "de_DE.UTF-8").c_str()});
    qputenv("LOCPATH", (scratch / "").c_str());
    QLocale::setDefault(QLocale(QLocale::German));
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no run is under way.
    return std::setlocale(LC_ALL, "de_DE.UTF-8") && std::to_string(0.5) == "0,500000";
}

} // namespace

class CutInJobTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup()
    {
        QLocale::setDefault(QLocale::c());
        std::setlocale(LC_ALL, "C"); // NOLINT(concurrency-mt-unsafe): no run is under way.
    }

    void openPlayScrubChangeAddSaveAndUndo_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("speedDeclaration");
        QTest::addColumn<bool>("inGerman");
        QTest::newRow("our example") << example("cut-in/cut-in.xosc").c_str()
                                     << R"("EgoSpeedKph" parameterType="double" value="100")" << false;
        QTest::newRow("our example, in a German locale")
            << example("cut-in/cut-in.xosc").c_str() << R"("EgoSpeedKph" parameterType="double" value="100")"
            << true;
        QTest::newRow("ALKS 4.4.1") << corpus("scenarios/alks/logical_scenarios/concrete_scenarios/"
                                              "alks_scenario_4_4_1_cut_in_no_collision_template.xosc")
                                           .c_str()
                                    << R"("Ego_InitSpeed_Ve0_kph" parameterType="double" value="60.0")"
                                    << false;
    }

    void openPlayScrubChangeAddSaveAndUndo()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, speedDeclaration);
        QFETCH(const bool, inGerman);
        if (source.isEmpty())
            QSKIP("TWINLANE_CORPUS is not set.");
        const Scratch scratch;
        if (inGerman)
            QVERIFY(switchToGerman(scratch));
        const Path file = scratch.copyFolderOf(source.toStdString());
        const std::string original = readFile(file);
        User user(file);
        QVERIFY(user.settle());

        // Play until the lane change is over.
        auto *timeline = user.widget<Timeline>();
        const Track &cutter = timeline->tracks().at(1);
        const Bar laneChange = cutter.bars.at(0);
        QVERIFY(laneChange.text.startsWith("lane change"));
        for (int i = 0; i < 3; ++i)
            user.press(Qt::Key_Up);
        user.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(user.playback().time() > laneChange.end, 60'000);
        if (user.playback().isPlaying())
            user.press(Qt::Key_Space);

        // Scrub back to near its start, which attracts the playhead, and step each way.
        constexpr int rulerY = TrackPainter::rulerHeight / 2;
        const auto xOf = [&](Time time) { return static_cast<int>(timeline->axis().xOf(time)); };
        User::drag(timeline->viewport(), {xOf(laneChange.end), rulerY}, {xOf(laneChange.begin) + 3, rulerY});
        QCOMPARE(user.playback().time(), laneChange.begin);
        user.press(Qt::Key_Right);
        QCOMPARE(user.playback().time(), laneChange.begin + 10ms);
        user.press(Qt::Key_Left);
        user.press(Qt::Key_Left);
        const Time playhead = user.playback().time();
        QCOMPARE(playhead, laneChange.begin - 10ms);

        // Change the ego's speed.
        User::click(&user.viewport(), user.pixelOf("Ego"));
        QCOMPARE(user.selectedName(), "Ego");
        const QImage before = user.viewport().grabFramebuffer();
        user.enter("Speed", "55,5 km/h");
        QVERIFY(user.settle());
        QCOMPARE(user.widget<QLineEdit>("Speed")->text(), inGerman ? "55,5" : "55.5");
        COMPARE_NEAR(user.sampleOf("Ego", 1).speed, 55.5 / 3.6, 1e-9);
        QCOMPARE(user.playback().time(), playhead);
        QVERIFY(user.viewport().grabFramebuffer() != before);
        QVERIFY(user.window.isWindowModified());

        // Add a truck ahead of the ego.
        user.press(Qt::Key_F);
        user.find("add: truck");
        const LanePlace ego = user.sampleOf("Ego", user.seconds()).place;
        User::click(&user.viewport(),
                    user.pixelOf(user.session().project().network->road(ego.road).id, -5, ego.s + 5));
        QVERIFY(user.settle());
        const Entity &truck = user.playback().history().scenario().entities.back();
        QCOMPARE(truck.body.kind, AgentKind::Truck);
        QCOMPARE(user.sampleOf(truck.name, 0).place.lane, -5);
        COMPARE_NEAR(user.sampleOf(truck.name, 0).place.s, ego.s + 5, 0.2);

        // The saved file differs by the parameter and the truck's two elements.
        const std::string name = truck.name;
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!user.window.isWindowModified());
        const std::string declaration = speedDeclaration.toStdString();
        QCOMPARE(without(without(readFile(file), "<ScenarioObject name=\"" + name, "</ScenarioObject>"),
                         "<Private entityRef=\"" + name, "</Private>"),
                 replaced(original, declaration,
                          declaration.substr(0, declaration.find("value=")) + "value=\"55.5\""));
        if (!corpus("").empty())
            QCOMPARE(schemaErrors(file, user.session().project().scenario->minorVersion), "");

        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.window.isWindowModified());
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(file), original);
    }
};

static const bool isRegistered = registered<CutInJobTest>();

} // namespace twinlane::test

#include "CutInJobTest.moc"
