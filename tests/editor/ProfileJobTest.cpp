#include "editor/panels/SignalFlow.h"
#include "tests/editor/Author.h"
#include "tests/support/Casts.h"
#include "tests/support/Suite.h"
#include "viewer/timeline/Timeline.h"

#include <QTest>

namespace twinlane::test {

namespace {

/// The start of the first bar with this text, or -1.
double startOfBar(User &user, const QString &text)
{
    for (const Track &track : user.widget<Timeline>()->tracks()) {
        if (const auto bar = std::ranges::find(track.bars, text, &Bar::text); bar != track.bars.end())
            return toSeconds(bar->begin);
    }
    return -1.0;
}

int differingPixels(const QImage &a, const QImage &b)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += a.pixel(x, y) != b.pixel(x, y) ? 1 : 0;
    }
    return count;
}

} // namespace

class ProfileJobTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void changeABrakeAndASensorOfAnOldExperiment()
    {
        if (corpus("").empty())
            QSKIP("TWINLANE_CORPUS is not set.");
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(corpus("openpass/v0.6/slaveConfig.xml"));
        const Path catalog = file.parent_path() / "ProfilesCatalog.xml";
        const std::string original = readFile(catalog);
        Author user(file);
        QVERIFY(user.settle());
        user.select("Ego");
        const double braked = startOfBar(user, "Emergency brake");
        QVERIFY(braked > 0.0);

        user.enter("TTC", "0,5 s");
        QVERIFY(user.settle());
        QVERIFY(startOfBar(user, "Emergency brake") > braked + 0.5);

        const QImage narrow = user.viewport().grabFramebuffer();
        user.enter("Opening angle", "90");
        QVERIFY(user.settle());
        COMPARE_NEAR(user.playback().history().castOf(carA)->spec->sensors.at(1).sector.angle, pi / 2, 1e-6);
        QVERIFY(differingPixels(narrow, user.viewport().grabFramebuffer()) > 5000);

        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(QString::fromStdString(readFile(catalog))
                     .replace(QRegularExpression(R"(1\.5707\d+)"), "0.261799")
                     .toStdString(),
                 replaced(original, R"("TTC" Value="2.0")", R"("TTC" Value="0.5")"));
    }

    void giveAnEgoAnEmergencyBrake_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("avoidable") << "alks_scenario_4_4_1_cut_in_no_collision_template.xosc";
        QTest::newRow("unavoidable") << "alks_scenario_4_4_2_cut_in_unavoidable_collision_template.xosc";
    }

    void giveAnEgoAnEmergencyBrake()
    {
        QFETCH(const QString, name);
        if (corpus("").empty())
            QSKIP("TWINLANE_CORPUS is not set.");
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(
            corpus("scenarios/alks/logical_scenarios/concrete_scenarios/" + name.toStdString()));
        const std::string original = readFile(file);
        Author user(file);
        QVERIFY(user.settle());
        const Collision unaided = user.playback().history().collisions().at(0);

        user.select("Ego");
        user.choose("Profile", "Emergency braking");
        QVERIFY(user.settle());
        const double braked = startOfBar(user, "Emergency brake");
        QVERIFY(braked > 0.0 && braked < toSeconds(unaided.time));
        for (const Collision &collision : user.playback().history().collisions())
            QVERIFY(collision.relativeSpeed < unaided.relativeSpeed);

        user.willChooseFile(file.parent_path() / "braking.twinlane");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.settleDialogs());
        QCOMPARE(readFile(file), original);
        QCOMPARE(firstControlBy(simulate(loadProject(file.parent_path() / "braking.twinlane"), 30),
                                "Algorithm_AEB"),
                 braked);

        user.willChooseFile(file);
        user.press(Qt::Key_O, Qt::ControlModifier);
        QTRY_VERIFY(user.shows("Open braking.twinlane"));
    }

    void theExampleHidesAWalkerAndBrakesLate()
    {
        Author user;
        user.clickButton("Hidden pedestrian");
        QTRY_VERIFY(user.session().isOpen());
        QVERIFY(user.settle());
        QVERIFY(user.session().problems().list().empty());
        const double hidden = startOfBar(user, "Walker hidden");
        const double late = startOfBar(user, "Walker not reported yet");
        const double detected = startOfBar(user, "Walker detected");
        QVERIFY(hidden >= 0.0 && late > hidden + 1.0 && detected > late);
        COMPARE_NEAR(startOfBar(user, "Emergency brake"), detected, 0.3);
        QVERIFY(user.playback().history().collisions().empty());
        QVERIFY(user.playback().frame().agents.size() > 50);

        user.select("Ego");
        user.goTo(std::floor(late - 0.5));
        QVERIFY(user.shows("does not detect Walker. It is hidden behind"));
        user.goTo(std::ceil(detected + 0.2));
        QVERIFY(user.shows("In control: Emergency brake"));
        user.find("signal flow");
        const Graph &graph = user.widget<GraphView>()->graph();
        QCOMPARE(std::ranges::find(graph.nodes, "Emergency brake", &Graph::Node::title)->look,
                 Graph::Look::Leading);
    }
};

static const bool isRegistered = registered<ProfileJobTest>();

} // namespace twinlane::test

#include "ProfileJobTest.moc"
