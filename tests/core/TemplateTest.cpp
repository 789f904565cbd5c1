#include "core/authoring/Entities.h"
#include "core/authoring/Files.h"
#include "core/authoring/Templates.h"
#include "core/history/Picking.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

namespace {

constexpr auto date = "2026-01-01T00:00:00";

Path patternFile(const QString &name)
{
    return example("../templates/" + name.toStdString() + ".xosc").lexically_normal();
}

/// Saved in the scratch folder and read back, so that it has nothing but its road to lean on.
Project instanceOf(const QString &name, int minorVersion, const Scratch &scratch,
                   const LoadOptions &options = {})
{
    const Path file = scratch / "new.xosc";
    writeFile(file, authoring::fromTemplate(xml::Document::load(patternFile(name)), file,
                                            loadProject(patternFile(name)).roadFile, date, minorVersion)
                        .bytes());
    return loadProject(file, {}, options);
}

std::string textOf(const Problems &problems)
{
    std::string text;
    for (const Problem &problem : problems.list())
        text += problem.toString() + '\n';
    return text;
}

std::optional<double> crashTimeOf(const History &history, const std::string &entity)
{
    for (int tenth = 0; tenth <= 150; ++tenth) {
        if (sampleNamed(history, entity, fromSeconds(tenth / 10.0)).status == AgentStatus::Crashed)
            return tenth / 10.0;
    }
    return std::nullopt;
}

} // namespace

class TemplateTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachIsValidAndPlaysAlikeInEveryVersion_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("opponent");
        for (const auto &[name, opponent] : {std::pair("cut-in", "Target"),
                                             {"cut-out", "Obstacle"},
                                             {"lead-braking", "Lead"},
                                             {"crossing-pedestrian", "Pedestrian"},
                                             {"left-turn", "Oncoming"}})
            QTest::newRow(name) << name << opponent;
    }

    void eachIsValidAndPlaysAlikeInEveryVersion()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, opponent);
        const Scratch scratch;
        // The ego does not react, so each template ends in the conflict that it is about.
        const std::optional<double> crash =
            crashTimeOf(simulate(loadProject(patternFile(name)), 60), opponent.toStdString());
        QVERIFY(crash);
        for (int minorVersion = 0; minorVersion <= 3; ++minorVersion) {
            const Project project = instanceOf(name, minorVersion, scratch);
            QCOMPARE(project.scenario->minorVersion, minorVersion);
            QCOMPARE(textOf(project.problems), "");
            QVERIFY(readFile(project.mainFile).find("CatalogReference") == std::string::npos);
            if (!corpus("").empty())
                QCOMPARE(schemaErrors(project.mainFile, minorVersion), "");
            const History history = simulate(project, 60);
            QCOMPARE(textOf(history.outcome()->problems), "");
            COMPARE_NEAR(crashTimeOf(history, opponent.toStdString()).value_or(-1), *crash, 0.11);
            COMPARE_NEAR(crashTimeOf(history, "Ego").value_or(-1), *crash, 0.11);
        }
    }

    void everyParameterHasAnEffect_data() { eachIsValidAndPlaysAlikeInEveryVersion_data(); }

    void everyParameterHasAnEffect()
    {
        QFETCH(const QString, name);
        const Scratch scratch;
        const auto posesOf = [](const Project &project) {
            const History history = simulate(project, 60);
            std::vector<Pose> poses;
            for (const Entity &entity : project.scenario->entities) {
                for (const double seconds : {4.0, 8.0})
                    poses.push_back(sampleNamed(history, entity.name, fromSeconds(seconds)).pose);
            }
            return poses;
        };
        const Project usual = instanceOf(name, 3, scratch);
        QVERIFY(usual.scenario->parameters.size() >= 3);
        for (const Parameter &parameter : usual.scenario->parameters) {
            const std::string other = std::to_string(static_cast<int>(std::stod(parameter.value)) + 2);
            QVERIFY2(posesOf(instanceOf(name, 3, scratch, {{{parameter.name, other}}})) != posesOf(usual),
                     parameter.name.c_str());
        }
    }

    void anEmptyScenarioTakesEveryBuiltInModelInEveryVersion()
    {
        const Scratch scratch;
        const Path file = scratch / "new.xosc";
        for (int minorVersion = 0; minorVersion <= 3; ++minorVersion) {
            writeFile(
                file,
                authoring::newScenario(file, example("cut-in/motorway.xodr"), date, minorVersion).bytes());
            if (!corpus("").empty())
                QCOMPARE(schemaErrors(file, minorVersion), "");
            Project project = loadProject(file);
            for (const authoring::Model &model : authoring::builtInModels()) {
                const std::string x = std::to_string(20 * project.scenario->entities.size());
                DocumentSet documents = project.documents;
                authoring::apply(authoring::addEntity(project, model, model.name,
                                                      {"WorldPosition", {{"x", x}, {"y", "-4"}}}, 1),
                                 documents);
                project = loadProject(file, documents, {}, &project);
                // Only a project file can make a car a robot.
                QCOMPARE(project.scenario->entities.back().body.kind,
                         model.body.kind == AgentKind::Robot ? AgentKind::Car : model.body.kind);
                QVERIFY(project.scenario->entities.back().body.box == model.body.box);
            }
            QCOMPARE(project.scenario->minorVersion, minorVersion);
            QCOMPARE(textOf(project.problems), "");
            writeFile(file, project.documents.find(file)->bytes());
            if (!corpus("").empty())
                QCOMPARE(schemaErrors(file, minorVersion), "");
        }
    }
};

static const bool isRegistered = registered<TemplateTest>();

} // namespace twinlane::test

#include "TemplateTest.moc"
