#include "core/study/Reports.h"
#include "editor/study/StudyDock.h"
#include "editor/study/StudyTable.h"
#include "tests/editor/User.h"
#include "tests/support/Suite.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

namespace twinlane::test {

namespace {

constexpr int patience = 120'000;

const StudyModel &modelOf(User &user)
{
    return user.window.findChild<StudyDock *>()->model();
}

/// Into the last field of this name, since each factor has one.
void enterLast(User &user, const QString &name, const QString &text)
{
    QCoreApplication::processEvents();
    QList<QLineEdit *> fields = user.window.findChildren<QLineEdit *>();
    fields.removeIf(
        [&](const QLineEdit *field) { return !field->isVisible() || field->accessibleName() != name; });
    QLineEdit *field =
        std::ranges::max(fields, {}, [](const QLineEdit *own) { return own->mapToGlobal(QPoint()).y(); });
    User::click(field);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

} // namespace

class StudyJobTest : public QObject
{
    Q_OBJECT

    Scratch m_cache; ///< Results in the user's own would be resumed.

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_CACHE_HOME", (m_cache / "cache").c_str()); }

    void theHiddenPedestrianIsSweptOverSpeedAndLatency()
    {
        User user(example("hidden-walker/hidden-walker.twinlane"));
        QVERIFY(user.settle());
        const QSize room = user.viewport().size();
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.clickButton("Define");
        user.willChooseFromMenu("EgoSpeedKph");
        user.clickButton("+ Vary");
        QVERIFY(user.settleDialogs());
        QTRY_VERIFY(user.shows("Runs: 5"));
        user.will([](QWidget *popup) {
            auto *menu = qobject_cast<QMenu *>(popup);
            for (const char *text : {"Camera", "Latency"}) {
                const QList<QAction *> actions = menu->actions();
                QAction *action = *std::ranges::find(actions, text, &QAction::text);
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                menu = action->menu();
                QVERIFY(!menu || QTest::qWaitFor([menu] { return menu->isVisible(); }));
            }
        });
        user.clickButton("+ Vary");
        QVERIFY(user.settleDialogs());
        QTRY_VERIFY(user.shows("Runs: 25"));
        enterLast(user, "Step", "0");
        QTRY_VERIFY(user.shows("must be above zero"));
        enterLast(user, "Step", "0.4");
        enterLast(user, "To", "0.8");
        user.clickButton("Run");
        QTRY_VERIFY_WITH_TIMEOUT(modelOf(user).results().size() == 15 && !modelOf(user).isBusy(), patience);
        QVERIFY(user.shows("of 15 fail"));
        QCOMPARE(user.widget<QComboBox>("Up")->currentText(), "Latency of Camera, in s");
        const Scratch scratch;
        study::writeHtml(scratch / "a.html", *modelOf(user).plan(), modelOf(user).results());
        for (const char *heading : {"<th>Latency of Camera, in s</th>", "<th>Least TTC, in s</th>"})
            QVERIFY(readFile(scratch / "a.html").find(heading) != std::string::npos);

        user.clickButton("Find the Boundary");
        QTRY_VERIFY_WITH_TIMEOUT(!modelOf(user).boundary().empty(), patience);
        const study::Crossing crossing = modelOf(user).boundary().front();
        QVERIFY(std::abs(std::stod(crossing.passing.values[0]) - std::stod(crossing.failing.values[0])) < 1);

        const std::vector<study::Trial> &trials = modelOf(user).trials();
        const auto worst = std::ranges::find(trials, 14, &study::Trial::run);
        QVERIFY(worst->result.measures[1] > 0);
        auto *plot = user.widget<StudyPlot>();
        User::click(
            plot,
            plot->pixelOf(static_cast<std::size_t>(worst - trials.begin())).value_or(QPointF()).toPoint());
        QTRY_VERIFY_WITH_TIMEOUT(user.settle() && user.seconds() > 0, patience);
        const Collision collision = user.playback().history().collisions().at(0);
        QCOMPARE(collision.time, user.playback().time());
        QCOMPARE(collision.relativeSpeed, worst->result.measures[2]);
        user.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(user.playback().time(), collision.time - fromSeconds(1));
        COMPARE_NEAR(user.sampleOf("Ego", 0).speed, 60 / 3.6, 1e-9);

        user.clickButton("Back");
        QTRY_VERIFY_WITH_TIMEOUT(user.settle() && user.playback().history().collisions().empty(), patience);
        User::click(
            plot,
            plot->pixelOf(static_cast<std::size_t>(worst - trials.begin())).value_or(QPointF()).toPoint());
        user.widget<QScrollArea>()->ensureVisible(0, 10'000);
        user.willChooseFromMenu("Least TTC, in s");
        user.clickButton("+ Criterion");
        QVERIFY(user.settleDialogs());
        QTRY_COMPARE(modelOf(user).plan()->criteria().front().measure, "min_ttc");
        QTRY_VERIFY(user.shows("On the timeline: run 14"));
        user.clickButton("Take Its Values");
        QVERIFY(user.settle());
        QCOMPARE(user.playback().history().collisions().at(0).relativeSpeed, collision.relativeSpeed);
        QVERIFY(!user.shows("of an earlier version") && !user.shows("On the timeline"));
        user.enter("Seeds", "2");
        QVERIFY(user.shows("of an earlier version"));

        // Closing the dock brings the project's own run back.
        const auto slowest = std::ranges::find(trials, 0, &study::Trial::run);
        User::click(
            plot,
            plot->pixelOf(static_cast<std::size_t>(slowest - trials.begin())).value_or(QPointF()).toPoint());
        QTRY_VERIFY(user.settle() && user.sampleOf("Ego", 0).speed < 50 / 3.6);
        user.clickButton("Close");
        QTRY_COMPARE(user.viewport().size(), room);
        QTRY_VERIFY(user.settle() && user.sampleOf("Ego", 0).speed > 50 / 3.6);
    }

    void aDistributionFileOpensRunsSortsAndExports()
    {
        const Scratch scratch;
        const Path scenario = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        const Path file = scenario.parent_path() / "speeds.xosc";
        writeFile(
            file,
            "<OpenSCENARIO><FileHeader revMajor='1' revMinor='3' date='2027-01-01T00:00:00' description='' "
            "author=''/><ParameterValueDistribution>"
            "<ScenarioFile filepath='cut-in.xosc'/><Deterministic><DeterministicSingleParameterDistribution "
            "parameterName='EgoSpeedKph'>"
            "<DistributionRange stepWidth='10'><Range lowerLimit='80' upperLimit='110'/></DistributionRange>"
            "</DeterministicSingleParameterDistribution></Deterministic></ParameterValueDistribution></"
            "OpenSCENARIO>");
        User user(file);
        QVERIFY(user.settle());
        QTRY_VERIFY(user.shows("Runs: 4"));
        enterLast(user, "To", "120");
        QCOMPARE(user.session().project().documents.find(file)->text(),
                 replaced(readFile(file), "110", "120"));
        user.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(modelOf(user).results().size() == 5 && !modelOf(user).isBusy(), patience);

        user.clickTab("Table");
        auto *table = user.widget<StudyTable>();
        for (int i = 0; i < 2; ++i)
            User::click(table->horizontalHeader()->viewport(), {table->columnViewportPosition(2) + 20, 8});
        QCOMPARE(table->model()->index(0, 2).data().toString(), "120");
        User::click(table->viewport(), {20, 8});
        QVERIFY(user.settle());
        COMPARE_NEAR(user.sampleOf("Ego", 0).speed, 120 / 3.6, 1e-9);

        user.willChooseFile(scratch / "report.html");
        user.clickButton("Export…");
        QVERIFY(user.settleDialogs());
        QTRY_VERIFY(std::filesystem::exists(scratch / "report.html"));

        user.clickButton("Define");
        QTest::keyClick(user.widget<QComboBox>("EgoSpeedKph"), Qt::Key_Down); // From a range to a list.
        enterLast(user, "a; b; c", "80,5; 90.5");
        QTRY_VERIFY(user.shows("Runs: 2"));
        QVERIFY(user.session().project().documents.find(file)->text().find("80.5") != std::string::npos);
    }
};

static const bool isRegistered = registered<StudyJobTest>();

} // namespace twinlane::test

#include "StudyJobTest.moc"
