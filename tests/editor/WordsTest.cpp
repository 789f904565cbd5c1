#include "viewer/look/Words.h"

#include "core/opendrive/OpenDriveSchema.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "editor/inspector/ChoiceWords.h"
#include "editor/shell/Language.h"
#include "tests/editor/Author.h"
#include "tests/support/Suite.h"

#include <QComboBox>
#include <QTranslator>

namespace twinlane::test {

namespace {

void collectKinds(const xml::Schema &schema, std::string_view parent, std::string_view name,
                  std::set<const xml::ElementKind *> &kinds)
{
    const xml::ElementKind *kind = schema.kindIn(parent, name);
    if (!kind || !kinds.insert(kind).second)
        return;
    for (const xml::Slot &slot : kind->children) {
        for (const xml::Alternative &child : slot.alternatives)
            collectKinds(schema, name, child.name, kinds);
    }
}

/// It answers for every text, so whatever comes out otherwise was never offered for translation.
class Marker : public QTranslator
{
public:
    [[nodiscard]] bool isEmpty() const override { return false; }

    [[nodiscard]] QString translate(const char * /*context*/, const char * /*text*/, const char * /*comment*/,
                                    int /*count*/) const override
    {
        return "translated";
    }
};

} // namespace

class WordsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup()
    {
        qDeleteAll(qApp->findChildren<QTranslator *>());
        QLocale::setDefault(QLocale::system());
    }

    void everyChoiceOfTheFormatsCanBeTranslated()
    {
        std::set<const xml::ElementKind *> kinds;
        collectKinds(opendrive::schema(), {}, "OpenDRIVE", kinds);
        collectKinds(opendrive::schema(), {}, "lane", kinds); // Its parents are not described.
        collectKinds(openscenario::schema(), {}, "OpenSCENARIO", kinds);
        collectKinds(projectSchema(), {}, "Twinlane", kinds);
        QVERIFY(kinds.size() > 250);
        Marker marker;
        QCoreApplication::installTranslator(&marker);
        QSet<QString> unchanged;
        for (const xml::ElementKind *kind : kinds) {
            for (const xml::Field &field : kind->fields) {
                for (const xml::Choice &choice : field.choices) {
                    if (field.name != "parameterType" && field.name != "variableType"
                        && wordForChoice(field.name, choice.name) != "translated")
                        unchanged.insert(toQt(choice.name));
                }
            }
        }
        QCOMPARE(unchanged, (QSet<QString>{"+", "-", "m/s", "km/h", "mph"}));
    }

    void aChoiceIsShownInTheUsersLanguageAndWrittenInTheFilesOwn()
    {
        applyLanguage("de");
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.session().selection().set({authoring::refTo(user.element("LaneChangeAction"))});
        QCOMPARE(user.widget<QComboBox>("Form")->currentText(), "sinusförmig");
        User::click(user.widget<QComboBox>("Form"));
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(),
                        Qt::Key_Escape); // It only closes the list.
        QVERIFY(!QApplication::activePopupWidget() && !user.session().selection().elements().empty());
        user.choose("Form", "kubisch");
        QCOMPARE(user.element("LaneChangeActionDynamics").value("dynamicsShape"), "cubic");
    }
};

static const bool isRegistered = registered<WordsTest>();

} // namespace twinlane::test

#include "WordsTest.moc"
