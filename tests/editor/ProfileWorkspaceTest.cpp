#include "core/profiles/Profiles.h"
#include "editor/profiles/CurveRow.h"
#include "editor/profiles/ProfileSheet.h"
#include "tests/editor/Author.h"
#include "tests/support/Casts.h"
#include "tests/support/Suite.h"
#include "viewer/flow/GraphView.h"

#include <QTest>

namespace twinlane::test {

namespace {

/// In the Profiles workspace, with an experiment of ours.
struct Engineer {
    Scratch folder;
    Author user{writeExperiment(folder, "SpawnerPreRunCommon", 10)};

    Engineer()
    {
        user.settle();
        user.press(Qt::Key_3, Qt::ControlModifier);
    }

    const Profiles &profiles() { return *user.project().profiles; }
};

std::size_t nodeOf(const Graph &graph, const QString &title)
{
    return static_cast<std::size_t>(std::ranges::find(graph.nodes, title, &Graph::Node::title)
                                    - graph.nodes.begin());
}

} // namespace

class ProfileWorkspaceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void createDuplicateRenameAndDelete()
    {
        Engineer at;
        Author &user = at.user;
        user.pickCommand("Profiles", {"New Profile", "Driver"});
        QTRY_VERIFY(at.profiles().settings.contains({"Driver", "New driver"}));
        QVERIFY(user.shows("NOT USED"));
        const std::size_t count = at.profiles().settings.size();
        user.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(at.profiles().settings.size(), count + 1);
        user.press(Qt::Key_Delete);
        QCOMPARE(at.profiles().settings.size(), count);

        user.select("Camera");
        QVERIFY(user.shows("USED BY"));
        user.willHandle(Author::typing("Eye"));
        user.press(Qt::Key_F2);
        QVERIFY(user.settleDialogs());
        QCOMPARE(at.profiles().vehicles.at("With all assistance").sensors.at(0).profile, "Eye");
        user.willAnswer("Delete");
        user.press(Qt::Key_Delete);
        QVERIFY(user.settleDialogs());
        QVERIFY(user.lastMessage.contains("With all assistance"));
        QVERIFY(at.profiles().vehicles.at("With all assistance").sensors.empty());
    }

    void weighNormaliseAndSample()
    {
        Engineer at;
        Author &user = at.user;
        user.select("Car following");
        user.pickFrom("+ Driver", {"Add Townsperson"});
        user.enter("Follower", "3");
        user.follow("Normalise: they add up to 4");
        QVERIFY(at.profiles().agents.at("Car following").drivers.weights == (std::vector{0.75, 0.25}));
        user.find("Sample 1");
        const auto [name, count] = user.widget<SampleView>()->charts().at(0).bars.at(0);
        QCOMPARE(name, "Follower");
        COMPARE_NEAR(count, 750, 55);
    }

    void shapeADistributionByItsHandle()
    {
        Engineer at;
        at.user.select("Camera");
        auto *curve = at.user.widget<CurveRow>();
        const QPoint mean = curve->pixelOf(CurveRow::Handle::Mean).toPoint();
        User::drag(curve, mean, {curve->pixelOf(CurveRow::Handle::Max).toPoint().x(), mean.y()});
        COMPARE_NEAR(
            at.profiles().settings.at({"Geometric2D", "Camera"}).settings.distribution("Latency", 0).mean,
            0.2, 0.005);
        QCOMPARE(at.user.session().undoStack().count(), 1);
    }

    void dragAimAndOpenASensor()
    {
        using enum VehiclePreview::Handle;
        Engineer at;
        at.user.select("With emergency brake");
        const auto drag = [&at](VehiclePreview::Handle handle, Vec2 to) {
            auto *preview = at.user.widget<VehiclePreview>();
            User::drag(preview, preview->pixelOf(0, handle).toPoint(), preview->pixelOf(to).toPoint());
        };
        drag(Mount, {0.0, 0.8});
        drag(Aim, {0.0, 4.8});
        drag(LeftEdge, {-3.0, 3.8});
        const Pose pose = at.profiles().vehicles.at("With emergency brake").sensors.at(0).pose;
        COMPARE_NEAR((pose.position.xy() - Vec2{0.0, 0.8}).length(), 0.0, 0.08);
        COMPARE_NEAR(pose.heading, pi / 2, 0.04);
        COMPARE_NEAR(at.profiles().settings.at({"Geometric2D", "Camera"}).settings.number("OpeningAngleH", 0),
                     pi / 2, 0.1);
        QCOMPARE(at.user.session().undoStack().count(), 3);
    }

    void rewireTheBlueprint()
    {
        Engineer at;
        Author &user = at.user;
        user.find("Edit the System");
        auto *view = user.widget<GraphView>();
        const auto connect = [view](const QString &from, const QString &to) {
            User::drag(view->viewport(), view->pixelOfPin({nodeOf(view->graph(), from), 0}, false),
                       view->pixelOfPin({nodeOf(view->graph(), to), 0}, true));
        };
        connect("Driver's view", "Emergency brake");
        QCOMPARE(user.session().undoStack().count(), 0);
        connect("Sensor", "Emergency brake");
        QCOMPARE(user.session().undoStack().count(), 1);
        QVERIFY(user.shows("that from SensorFusionErrorless is gone"));

        User::click(view->viewport(), view->pixelOfNode(nodeOf(view->graph(), "Emergency brake")));
        user.enter("Priority", "260");
        QCOMPARE(std::ranges::find(at.profiles().blueprint.components, "Algorithm_AEB",
                                   &System::Component::library)
                     ->priority,
                 260);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadProject(user.project().mainFile).blueprintFile, at.folder / "systemConfigBlueprint.xml");
    }

    void undoingTheFirstProfileLetsGoOfTheCatalog()
    {
        const Scratch scratch;
        Author user(scratch.copyFolderOf(example("cut-in/cut-in.twinlane")));
        QVERIFY(user.settle());
        user.select("Ego");
        user.choose("Profile", "Emergency braking");
        user.press(Qt::Key_3, Qt::ControlModifier);
        user.select("With emergency brake");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.settle());
        QVERIFY(!user.project().profiles);
        QCOMPARE(user.selectedName(), "Ego");
        QTRY_VERIFY(user.shows("This project has none yet"));
    }

    void exportTheRunForOpenPass()
    {
        Engineer at;
        const Scratch results;
        const Path folder = (results / "simulationOutput.xml").parent_path();
        at.user.willChooseFile(folder);
        at.user.find("Export openPASS");
        QVERIFY(at.user.settleDialogs());
        QTRY_VERIFY(at.user.shows("Exported the run"));
        QVERIFY(QString::fromStdString(readFile(folder / "simulationOutput.xml"))
                    .contains("<RandomSeed>5</RandomSeed>"));
        QCOMPARE_GT(std::ranges::count(readFile(folder / "Cyclics_Run_000.csv"), '\n'), 10);
    }

    void aFaultShowsInTheFormThatHoldsIt()
    {
        Engineer at;
        at.user.select("Camera");
        at.user.enter("At least", "1");
        QVERIFY(at.user.shows("reversed"));
    }
};

static const bool isRegistered = registered<ProfileWorkspaceTest>();

} // namespace twinlane::test

#include "ProfileWorkspaceTest.moc"
