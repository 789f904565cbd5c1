#include "editor/calibration/CalibrationDialog.h"

#include "core/bridge/Drivetrain.h"
#include "core/calibration/Robots.h"
#include "core/sim/Simulation.h"
#include "tests/editor/User.h"
#include "tests/support/Suite.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace twinlane::test {

namespace {

/// A run of the project in which the stand-in starts and stops beside its first entity.
History runBesideStandIn(const Project &project)
{
    RunInputs inputs = project.runInputs({});
    inputs.until = std::chrono::seconds(12);
    bridge::Drivetrain robot({});
    std::vector<ExternalInput> feed;
    for (int i = 0; i < 600; ++i) {
        const double command = i >= 100 && i < 350 ? 1.5 : 0.0;
        feed.push_back(
            {fromSeconds(i * 0.02), AgentId(0), Ghost{robot.pose(), robot.twist().linear, command}});
        robot.advance({command}, 0.02);
    }
    inputs.feed = std::make_shared<std::vector<ExternalInput>>(std::move(feed));
    History history(inputs);
    for (Simulation simulation(inputs); !simulation.isFinished();)
        simulation.run(1000, history);
    return history;
}

} // namespace

class CalibrationDialogTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theRunOnShowIsFittedAndAppliedAsOneEdit()
    {
        Session session;
        const Project project = loadProject(example("snowy-campus/snowy-campus.twinlane"));
        session.open({.project = project, .recorded = runBesideStandIn(project)});
        QTRY_VERIFY(session.playback().history().outcome());
        const auto chassis = [&] { return calibration::twinOf(session.project(), "Rover").chassis; };
        const Chassis before = chassis();

        CalibrationDialog dialog(session, "Rover", nullptr);
        dialog.show();
        auto *apply = dialog.findChild<QPushButton *>("calibration.apply");
        QTRY_VERIFY_WITH_TIMEOUT(apply->isEnabled(), 60'000);
        QVERIFY(dialog.findChild<QLabel *>("calibration.verdict")->text().contains("within 0."));
        User::click(apply);
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QVERIFY(chassis().rollingResistance > before.rollingResistance);
        QCOMPARE(session.undoStack().count(), 1);
        session.undoStack().undo();
        QVERIFY(chassis() == before);
    }

    void aLogIsChosenWithItsTopics()
    {
        Session session;
        session.open({.project = loadProject(example("wall/wall.twinlane"))});
        CalibrationDialog dialog(session, {}, nullptr);
        dialog.show();
        const auto *apply = dialog.findChild<QPushButton *>("calibration.apply");
        const auto *notice = dialog.findChild<QLabel *>("calibration.notice");
        QTRY_VERIFY_WITH_TIMEOUT(notice->text().startsWith("Choose a log"), 60'000);
        QVERIFY(!apply->isEnabled());

        const Scratch scratch;
        writeFile(scratch / "log.csv", "time,command,speed\n0,1,fast\n");
        dialog.openLog((scratch / "log.csv").c_str());
        QTRY_VERIFY_WITH_TIMEOUT(notice->text().startsWith("Line 2"), 60'000);

        dialog.openLog(example("../../tests/core/drive.bag").c_str());
        QTRY_VERIFY_WITH_TIMEOUT(apply->isEnabled(), 60'000);
        auto *commands = dialog.findChild<QComboBox *>();
        QVERIFY(commands->isVisible());
        QCOMPARE(commands->currentText(), "/cmd_vel");
        QTest::keyClick(commands, Qt::Key_Down);
        const auto *verdict = dialog.findChild<QLabel *>("calibration.verdict");
        QTRY_VERIFY_WITH_TIMEOUT(verdict->text().contains("cannot be fitted"), 60'000);
        QVERIFY(!apply->isEnabled());
    }
};

static const bool isRegistered = registered<CalibrationDialogTest>();

} // namespace twinlane::test

#include "CalibrationDialogTest.moc"
