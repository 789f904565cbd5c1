#include "core/authoring/Structure.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "editor/inspector/Form.h"
#include "editor/inspector/LabelTables.h"
#include "editor/inspector/Labels.h"
#include "tests/editor/Author.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSlider>

namespace twinlane::test {

namespace {

QStringList optionsOf(const QComboBox *list)
{
    QStringList options;
    for (int i = 0; i < list->count(); ++i)
        options.append(list->itemText(i));
    return options;
}

/// The kinds that can occur below one, each with the name of its parent.
void collectKinds(std::string_view name, const xml::ElementKind &kind,
                  std::map<const xml::ElementKind *, std::string_view> &kinds)
{
    if (!kinds.emplace(&kind, name).second)
        return;
    for (const xml::Slot &slot : kind.children) {
        for (const xml::Alternative &child : slot.alternatives)
            collectKinds(child.name, *openscenario::schema().kindIn(name, child.name), kinds);
    }
}

/// The attributes that have rows in the forms which links lead to from this one.
void collectRows(const Project &project, const ElementRef &subject, std::set<std::string> &visited,
                 std::set<std::string> &rows)
{
    if (!visited.insert(subject.file + subject.path).second)
        return;
    for (const FormRow &row : formFor(project, History(), {subject}).rows) {
        if (row.style == RowStyle::Value && !row.writers.empty())
            rows.insert(row.element.path + '@' + row.attribute);
        if (row.style == RowStyle::Link)
            collectRows(project, row.element, visited, rows);
    }
}

} // namespace

class InspectorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyNameHasALabelAndEveryChoiceDistinctOnes()
    {
        std::map<const xml::ElementKind *, std::string_view> kinds;
        collectKinds("OpenSCENARIO", *openscenario::schema().kindIn({}, "OpenSCENARIO"), kinds);
        QVERIFY(kinds.size() > 230);
        for (const auto &[kind, name] : kinds) {
            QVERIFY2(elementLabels().contains(name), std::string(name).c_str());
            for (const xml::Field &field : kind->fields)
                QVERIFY2(field.name.size() <= 2 || attributeLabels().contains(field.name),
                         std::string(field.name).c_str());
            for (int version = 0; version <= openscenario::newestMinorVersion; ++version) {
                for (const xml::Slot &slot : kind->children) {
                    QStringList labels;
                    for (const authoring::Variant &variant : authoring::variantsOf(name, slot, version))
                        labels.append(labelOf(variant.back()));
                    QVERIFY2(labels.removeDuplicates() == 0, qPrintable(labels.join(", ")));
                }
            }
        }
    }

    void everyAttributeOfEveryActionAndConditionHasARow()
    {
        const Scratch scratch;
        const Project web = loadProject(writeWebOfNames(scratch, 3));
        for (const xml::Element &holder : {elementIn(web, "Action"), elementIn(web, "Condition")}) {
            const xml::Element child = holder.firstChild();
            for (const authoring::Variant &variant :
                 authoring::variantsOf(holder.name(), *authoring::slotOf(child), 3)) {
                const Project project = after(web, authoring::switchTo(web, child, variant));
                const xml::Element event = elementIn(project, "Event");
                std::set<std::string> visited;
                std::set<std::string> rows;
                collectRows(project, authoring::refTo(event), visited, rows);
                for (const xml::Element &element : event.descendants()) {
                    for (const auto &[name, value] : element.attributes()) {
                        const std::string wanted = authoring::refTo(element).path + '@' + std::string(name);
                        QVERIFY2(rows.contains(wanted), wanted.c_str());
                    }
                }
            }
        }
    }

    void alternativesAreSwitchedAndOptionalThingsComeAndGo()
    {
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        const std::string original = user.text();
        user.select("Slow down");
        user.choose("Kind", "Relative speed");
        QCOMPARE(user.element("RelativeTargetSpeed").value("entityRef"), "Ego"); // Not the actor itself.
        user.choose("Entity", "Truck");
        user.choose("Action", "Longitudinal distance");
        user.pickFrom("Add to General", {"Side"});
        user.pickFrom("Add to General", {"Limits"});
        user.pickFrom("Add to Limits", {"Top speed"});
        user.enter("Top speed", "108");
        QCOMPARE(user.element("DynamicConstraints").value("maxSpeed"), "30");
        QVERIFY(user.element("LongitudinalDistanceAction").attribute("displacement"));
        QCOMPARE(user.faults(), "");
        user.pickFrom("More for Side", {"Unset"});
        user.pickFrom("More for Limits", {"Delete"});
        QVERIFY(!user.element("LongitudinalDistanceAction").attribute("displacement")
                && !user.element("DynamicConstraints"));

        user.choose("Action", "Assign route");
        user.follow("+ Waypoint");
        QCOMPARE(user.element("Route").children("Waypoint").size(), 3U);
        QCOMPARE(user.faults(), "");
        while (user.session().undoStack().canUndo())
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.text(), original);
    }

    void aStartKeepsItsPlaceInAnotherKindOfPosition()
    {
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.select("Truck");
        for (const char *kind :
             {"World position", "Road position", "Lane position", "Relative lane position"}) {
            user.choose("Position kind", kind);
            QVERIFY(user.settle());
            QCOMPARE(user.widget<QComboBox>("Position kind")->currentText(), kind);
            QCOMPARE(user.sampleOf("Truck", 0).place.lane, -5);
            COMPARE_NEAR(user.sampleOf("Truck", 0).place.s, 88, 0.01);
        }
    }

    void severalThingsShareOnlyTheChoicesThatAllHave()
    {
        const Project project = loadProject(example("cut-in/cut-in.xosc"));
        const auto hasTargetKind = [&](std::string_view other) {
            const Form form = formFor(project, History(),
                                      {authoring::refTo(elementIn(project, "Action", "Brake")),
                                       authoring::refTo(elementIn(project, "Action", other))});
            return std::ranges::any_of(
                form.rows, [](const FormRow &row) { return row.section == "Target" && row.label == "Kind"; });
        };
        QVERIFY(hasTargetKind("Slow down"));
        QVERIFY(!hasTargetKind("Cut in"));
    }

    void onlyWhatTheVersionHasIsOffered()
    {
        const Scratch scratch;
        Author user(writeWebOfNames(scratch, 0));
        QVERIFY(user.settle());
        user.select("Slow down action");
        const QStringList actions = optionsOf(user.widget<QComboBox>("Action"));
        QVERIFY(actions.contains("Lane change") && !actions.contains("Speed profile")
                && !actions.contains("Variable"));
        user.select("Slow down");
        QCOMPARE(optionsOf(user.widget<QComboBox>("Priority")),
                 QStringList({"parallel", "overwrite", "skip"}));
    }

    void theOutlineAddsWhatHasNoPlaceOnTheRoad()
    {
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.pickForRow("cut-in.xosc", {"Add", "Variable"});
        user.enter("Name", "Count");
        user.pickForRow("Init", {"Add", "Global action", "Variable"});
        QCOMPARE(user.element("VariableAction").value("variableRef"), "Count");
        user.pickForRow("cut-in.xosc", {"Add", "Signal controller"});
        user.pickFrom("Add to General", {"Phase"});
        user.enter("Duration", "35");
        QCOMPARE(user.element("Phase").value("duration"), "35");
        user.pickForRow("cut-in.xosc", {"Add", "Entity selection"});
        user.clickButton("+ Entity");
        QCOMPARE(user.element("Members").children().size(), 2U);
        user.pickForRow("Cut-in", {"Add", "Act"});
        user.pickForRow("Act", {"Move Up"});
        QCOMPARE(user.element("Act").value("name"), "Act");
        QCOMPARE(user.selectedName(), "Act");
        QCOMPARE(user.faults(), "");
    }

    void aLargeRoadIsReadInTheBackgroundAndOnlyOnce()
    {
        const Scratch scratch;
        const std::string padding = "<!--" + std::string(1'000'000, ' ') + "-->";
        writeFile(scratch / "road.xodr", openDrive(Sample().roads));
        writeFile(scratch / "large.xodr", openDrive(Sample().roads) + padding);
        writeFile(scratch / "broken.xodr", "<OpenDRIVE>" + padding);
        writeFile(scratch / "cars.xosc", Sample().text());
        Author user(scratch / "cars.xosc");
        QVERIFY(user.settle());
        user.session().selection().set({authoring::refTo(user.element("LogicFile"))});
        const QSignalSpy refusals(&user.session(), &Session::refused);
        user.enter("File", "broken.xodr");
        QTRY_COMPARE(refusals.size(), 1);
        QCOMPARE(user.session().undoStack().count(), 0);

        const std::shared_ptr<const RoadNetwork> small = user.project().network;
        user.enter("File", "large.xodr");
        QTRY_VERIFY(user.project().roadFile == scratch / "large.xodr");
        const std::shared_ptr<const RoadNetwork> large = user.project().network;
        user.session().undoStack().undo();
        QVERIFY(user.project().network == small);
        user.session().undoStack().redo();
        QVERIFY(user.project().network == large);
    }

    void aSliderSimulatesWhileDraggedAndIsOneUndoStep()
    {
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        const std::string original = user.text();
        auto *slider = user.widget<QSlider>("EgoSpeedKph");
        const QPoint middle = slider->rect().center();
        const QPoint quarter(slider->width() / 4, middle.y());
        double whileDragged = 0;
        User::drag(slider, middle, quarter, Qt::LeftButton, [&] {
            QVERIFY(user.settle());
            whileDragged = user.sampleOf("Ego", 0).speed * 3.6;
        });
        COMPARE_NEAR(whileDragged, 50, 4);
        QCOMPARE(user.widget<QLineEdit>("EgoSpeedKph")->text(), QString::number(std::lround(whileDragged)));
        QCOMPARE(user.session().undoStack().count(), 1);

        const std::string dragged = user.text();
        User::drag(slider, quarter, middle, Qt::LeftButton, [&] { user.press(Qt::Key_Escape); });
        QCOMPARE(user.text(), dragged);
        QCOMPARE(user.session().undoStack().count(), 1);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.text(), original);
    }

    void anyFieldBecomesAParameterAndExpressionsShowTheirValue()
    {
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.select("Truck");
        user.thenHandle(
            [](QWidget *dialog) { QTest::keyClick(dialog->findChild<QLineEdit *>(), Qt::Key_Return); });
        user.pickFrom("More for Speed", {"Make This a Parameter…"});
        QCOMPARE(user.element("ParameterDeclaration", "TruckSpeed").value("value"), "22.5");
        QCOMPARE(user.widget<QLineEdit>("TruckSpeed")->text(),
                 "81"); // In km/h, like the field that it feeds.
        QVERIFY(user.widget<QSlider>("TruckSpeed"));
        user.enter("Position s", "${$TruckSpeed * 4}");
        QCOMPARE(user.widget<QLineEdit>("Position s")->text(), "90");
        QVERIFY(user.shows("${$TruckSpeed * 4}"));
        user.pickFrom("More for Length", {"Use a Parameter", "CutInGap"});
        QCOMPARE(user.widget<QLineEdit>("Length")->text(), "8");
        QCOMPARE(user.faults(), "");
    }
};

static const bool isRegistered = registered<InspectorTest>();

} // namespace twinlane::test

#include "InspectorTest.moc"
