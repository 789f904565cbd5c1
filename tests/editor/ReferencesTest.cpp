#include "tests/editor/Author.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QTreeWidget>

namespace twinlane::test {

class ReferencesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void renamingKeepsReferencesAndTheSelection()
    {
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.select("Cut in");
        user.enter("Name", "Merge");
        QCOMPARE(user.selectedName(), "Merge");
        QCOMPARE(user.element("StoryboardElementStateCondition").value("storyboardElementRef"), "Merge");
        user.select("EgoSpeedKph");
        user.willHandle(Author::typing("CutInGap"));
        user.willHandle([&](QWidget *dialog) {
            QVERIFY(user.shows("called 'CutInGap' already"));
            QTest::keyClick(dialog->findChild<QLineEdit *>(), Qt::Key_A, Qt::ControlModifier);
            Author::typing("Pace")(dialog);
        });
        user.press(Qt::Key_F2);
        QVERIFY(user.settle());
        QCOMPARE(user.element("AbsoluteTargetSpeed").value("value"), "${$Pace / 3.6}");
        QVERIFY(user.session().problems().list().empty());
    }

    void deletingFirstShowsWhatDependsOnIt()
    {
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.select("Cut in");
        QVERIFY(user.shows("USED BY") && user.widget<QToolButton>("Slow down event"));
        QStringList listed;
        user.willHandle([&](QWidget *dialog) {
            for (QTreeWidgetItemIterator item(dialog->findChild<QTreeWidget *>()); *item; ++item)
                listed.append((*item)->text(0));
            QTest::keyClick(dialog, Qt::Key_Escape);
        });
        user.press(Qt::Key_Delete);
        QVERIFY(user.settle());
        QVERIFY(listed.contains("Slow down event") && listed.contains("Brake event"));
        QCOMPARE(user.session().undoStack().count(), 0);

        user.select("Brake event"); // Nothing depends on it, so nothing asks.
        user.press(Qt::Key_Delete);
        QVERIFY(!user.element("Event", "Brake event"));
        user.select("CutInGap");
        user.willAnswer("Delete");
        user.press(Qt::Key_Delete);
        QVERIFY(user.settle());
        QCOMPARE(user.element("RelativeDistanceCondition").value("value"), "8");
        QCOMPARE(user.faults(), "");
    }

    void aDuplicateStartsAheadOfItsOriginal()
    {
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.select("Truck");
        user.press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(user.settle());
        QCOMPARE(user.selectedName(), "Truck2");
        QCOMPARE(user.sampleOf("Truck2", 0).place.s, 98.0);
        QCOMPARE(user.sampleOf("Truck2", 0).speed, 22.5);
        QCOMPARE(user.session().undoStack().count(), 1);
    }

    void aCopyGoesToAScenarioOfAnotherVersionWithWhatItNeeds()
    {
        const Scratch scratch;
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.select("Cut in event");
        user.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("<Event name=\"Cut in event\""));
        user.willChooseFile(writeWebOfNames(scratch, 1));
        user.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(user.settle());
        user.select("Main");
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.selectedName(), "Cut in event");
        QVERIFY(user.shows("'Overtaker' came along") && user.shows("'CutInGap' came along"));
        QCOMPARE(user.element("Event", "Cut in event").value("priority"), "overwrite");
        QCOMPARE(user.element("Event", "Cut in event").parent().value("name"), "Main");
        QVERIFY(user.element("ScenarioObject", "Ego") && user.element("ParameterDeclaration", "EgoSpeedKph"));
        QCOMPARE(user.faults(), "");

        user.press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(!user.element("Event", "Cut in event"));

        const Scratch older;
        user.willChooseFile(writeWebOfNames(older, 0));
        user.willAnswer("Save");
        user.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(user.settle());
        user.willAccept();
        user.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(user.settle());
        QVERIFY(user.lastMessage.contains("was left out of <TimeHeadwayCondition>"));
        QCOMPARE(user.faults(), "");
    }

    void aCatalogIsEditedFromItsScenario()
    {
        const Scratch scratch;
        Author user(writeWebOfNames(scratch, 3));
        QVERIFY(user.settle());
        user.select("Limousine");
        user.enter("Length", "8.5");
        user.select("Saloon");
        user.enter("Name", "Sedan");
        QCOMPARE(user.element("CatalogReference").value("entryName"), "Sedan");
        user.select("B");
        user.choose("Model", "Limousine");
        QVERIFY(!user.element("CatalogReference").child("ParameterAssignments").firstChild());
        QCOMPARE(user.project().scenario->entities.at(1).body.box.length, 8.5);
        user.select("Match action");
        user.enter("Name", "Keep up");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readFile(scratch / "catalogs/things.xosc").find("name='Keep up'") != std::string::npos);

        user.thenHandle([&](QWidget *dialog) {
            auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
            name->setText((scratch / "catalogs/ways.xosc").c_str());
            QTest::keyClick(name, Qt::Key_Return);
        });
        user.pickCommand("Edit", {"New Catalog", "Routes"});
        QVERIFY(user.settle());
        QCOMPARE(user.selectedName(), "Route");
        QVERIFY(user.project().catalogs.find("ways", "Route"));
        QCOMPARE(user.faults(), "");
    }

    void aCatalogOpensByItself()
    {
        const Scratch scratch;
        writeWebOfNames(scratch, 2);
        const Path file = scratch / "catalogs/things.xosc";
        Author user(file);
        QVERIFY(user.settle());
        for (const char *kind : {"Vehicle", "Pedestrian", "Object", "Maneuver", "Route", "Trajectory"})
            user.pickForRow("things.xosc", {"Add", kind});
        user.enter("Name", "Swerve");
        user.select("Limousine");
        user.press(Qt::Key_Delete);
        user.press(Qt::Key_S, Qt::ControlModifier);
        const xml::Document saved = xml::Document::load(file);
        QCOMPARE(allFaultsOf(saved), "");
        QCOMPARE(saved.root().child("Catalog").children().size(), 8U);
        QVERIFY(saved.root().child("Catalog").child("Trajectory", "name", "Swerve"));
    }
};

static const bool isRegistered = registered<ReferencesTest>();

} // namespace twinlane::test

#include "ReferencesTest.moc"
