#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Clipboard.h"
#include "core/authoring/Novelties.h"
#include "core/authoring/Parameters.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Removal.h"
#include "core/authoring/Renaming.h"
#include "core/authoring/Structure.h"
#include "core/authoring/Values.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/sim/Simulation.h"
#include "tests/support/Edits.h"
#include "tests/support/Suite.h"

#include <random>

namespace twinlane::test {

namespace {

using authoring::Change;
using xml::Element;

/// Makes the edits that the inspector and the outline offer, on elements picked at random.
class Meddler
{
public:
    enum class Kind : std::uint8_t {
        Add,
        Switch,
        Set,
        Unset,
        Type,
        Parameter,
        Rename,
        Remove,
        Shift,
        Duplicate,
        Paste
    };
    static constexpr std::size_t kinds = 11;

    Meddler(unsigned seed, std::vector<Project> others) : m_random(seed), m_others(std::move(others)) {}

    /// Empty if the pick does not lend itself to the edit. Throws Refusal.
    Change edit(const Project &project, Kind kind)
    {
        const Element element = anyIn(project, kind);
        switch (kind) {
        case Kind::Add:
            return add(project, element);
        case Kind::Switch:
            return authoring::switchTo(project, element, oneOf(variantsAt(element)));
        case Kind::Set:
            return authoring::addAttribute(project, element, oneOf(authoring::unsetFieldsOf(element))->name);
        case Kind::Unset:
            return authoring::unset(element, oneOf(optionalAttributesOf(element)));
        case Kind::Rename:
            return authoring::rename(project, element,
                                     oneOf<std::string>({"Other", "<odd> & \"new\"", "Größe", "A"})
                                         + std::to_string(m_random() % 50));
        case Kind::Remove:
            return authoring::removeElements(project, Simulation(project.runInputs({})).world(), {element})
                .change;
        case Kind::Shift:
            return authoring::shift(project, element, 1).change;
        case Kind::Duplicate:
            return authoring::paste(project, authoring::copy(project, {element}), element).addition.change;
        case Kind::Paste: {
            const Project &other = m_others[m_random() % m_others.size()];
            return authoring::paste(project, authoring::copy(other, {anyIn(other, Kind::Duplicate)}), element)
                .addition.change;
        }
        default:
            return editAttribute(project, element, kind);
        }
    }

private:
    template <class Thing>
    Thing oneOf(const std::vector<Thing> &things)
    {
        if (things.empty())
            throw Refusal(Problem{Severity::Error, {"test.nothing", "there is nothing to pick"}});
        return things[m_random() % things.size()];
    }

    static std::vector<authoring::Variant> variantsAt(const Element &element)
    {
        return authoring::variantsOf(element.parent().name(), *authoring::slotOf(element),
                                     authoring::versionOf(element));
    }

    static std::vector<std::string_view> optionalAttributesOf(const Element &element)
    {
        std::vector<std::string_view> names;
        for (const auto &[name, value] : element.attributes()) {
            if (authoring::canUnset(element, name))
                names.push_back(name);
        }
        return names;
    }

    static bool suits(const Element &element, Kind kind)
    {
        switch (kind) {
        case Kind::Add:
            return !authoring::openingsOf(element).empty();
        case Kind::Switch:
            return authoring::slotOf(element) && variantsAt(element).size() > 1;
        case Kind::Set:
            return !authoring::unsetFieldsOf(element).empty();
        case Kind::Unset:
            return !optionalAttributesOf(element).empty();
        case Kind::Rename:
            return authoring::Names::kindOf(element) != xml::Reference::None;
        case Kind::Remove:
            return authoring::canRemove(element);
        case Kind::Shift:
            return authoring::canCopy(element) && authoring::neighbourOf(element, 1);
        case Kind::Duplicate:
            return authoring::canCopy(element);
        default:
            return !element.attributes().empty();
        }
    }

    /// One in five is in a catalog, if there is one.
    Element anyIn(const Project &project, Kind kind)
    {
        const std::vector<Element> catalogs = authoring::catalogsOf(project);
        const Element root = !catalogs.empty() && m_random() % 5 == 0
                                 ? oneOf(catalogs).parent()
                                 : project.documents.root(project.scenarioFile);
        std::vector<Element> all = root.descendants();
        all.push_back(root);
        std::ranges::shuffle(all, m_random);
        const auto found =
            std::ranges::find_if(all, [kind](const Element &element) { return suits(element, kind); });
        return oneOf(std::vector<Element>(found, found == all.end() ? found : found + 1));
    }

    Change add(const Project &project, const Element &element)
    {
        return authoring::addChild(project, element, oneOf(oneOf(authoring::openingsOf(element)).variants))
            .change;
    }

    Change editAttribute(const Project &project, const Element &element, Kind kind)
    {
        const std::string_view name = oneOf(element.attributes()).first;
        if (kind == Kind::Parameter)
            return authoring::canBecomeParameter(element, name)
                       ? authoring::makeParameter(project, element, name,
                                                  authoring::parameterNameFor(project, element, name))
                       : Change();
        const xml::Field field = authoring::describe(element, name);
        const std::vector<std::string> options =
            authoring::optionsFor(project, authoring::Names(project), element, field);
        if (field.declares != xml::Reference::None || field.reference == xml::Reference::Folder)
            return {};
        return options.empty() ? authoring::setText(element, name,
                                                    oneOf<std::string>({"0", "1", "2", "-3", "12.5",
                                                                        "${2 * 3}", "x < y", ""}))
                               : authoring::setReference(project, element, name, oneOf(options));
    }

    std::mt19937 m_random;
    std::vector<Project> m_others;
};

} // namespace

class RandomEditsTest : public QObject
{
    Q_OBJECT

    std::array<Scratch, openscenario::newestMinorVersion + 1> m_folders;
    std::vector<Project> m_webs;

private Q_SLOTS:
    void initTestCase()
    {
        for (std::size_t version = 0; version < m_folders.size(); ++version)
            m_webs.push_back(loadProject(writeWebOfNames(m_folders.at(version), static_cast<int>(version))));
    }

    void everyResultIsValidAndUndoingRestoresTheBytes_data()
    {
        QTest::addColumn<QString>("file");
        for (const Project &web : m_webs)
            QTest::addRow("version 1.%d", authoring::versionOf(web.documents.root(web.mainFile)))
                << web.mainFile.c_str();
        QTest::newRow("cut-in") << example("cut-in/cut-in.xosc").c_str();
        if (corpus("").empty())
            return;
        QTest::newRow("ALKS") << corpus("scenarios/alks/logical_scenarios/concrete_scenarios/"
                                        "alks_scenario_4_2_3_crossing_pedestrian_template.xosc")
                                     .c_str();
        QTest::newRow("NCAP") << corpus("scenarios/ncap/OpenSCENARIO/NCAP/CA-FC_2026/CPNCO.xosc").c_str();
    }

    /// Set TWINLANE_SEED to try other edits.
    void everyResultIsValidAndUndoingRestoresTheBytes()
    {
        constexpr std::size_t edits = 150;
        QFETCH(const QString, file);
        const Project original = loadProject(file.toStdString());
        Project project = original;
        std::vector<Project> others = m_webs;
        others.push_back(loadProject(example("crossing/crossing.xosc")));
        const std::string row = QTest::currentDataTag();
        Meddler meddler(static_cast<unsigned>(std::accumulate(
                            row.begin(), row.end(), qEnvironmentVariableIntValue("TWINLANE_SEED") * 1000)),
                        others);
        std::vector<Change> undo;
        std::set<Meddler::Kind> done;
        for (std::size_t attempt = 0; undo.size() < edits && attempt < 10 * edits; ++attempt) {
            const auto kind = static_cast<Meddler::Kind>(attempt % (Meddler::kinds + 2) % Meddler::kinds);
            Change change;
            try {
                change = meddler.edit(project, kind);
                DocumentSet documents = project.documents;
                const Change inverse = authoring::apply(change, documents);
                if (change.isEmpty())
                    continue;
                project = authoring::loadForEditing(project.mainFile, documents, &project);
                undo.push_back(inverse);
            } catch (const Refusal &) {
                continue; // The window says why, and changes nothing.
            }
            done.insert(kind);
            for (const auto &[path, edit] : change.edits) {
                const QString faults = allFaultsOf(*project.documents.find(path));
                QVERIFY2(faults.isEmpty(),
                         qPrintable(QString("edit %1 of kind %2: %3\n%4")
                                        .arg(undo.size())
                                        .arg(static_cast<int>(kind))
                                        .arg(faults, QString::fromStdString(edit.front().text).left(600))));
            }
        }
        QCOMPARE(undo.size(), edits);
        QCOMPARE(done.size(), Meddler::kinds);
        for (; !undo.empty(); undo.pop_back())
            authoring::apply(undo.back(), project.documents);
        for (const auto &[path, document] : project.documents)
            QCOMPARE(document.bytes(), readFile(path));
    }
};

static const bool isRegistered = registered<RandomEditsTest>();

} // namespace twinlane::test

#include "RandomEditsTest.moc"
