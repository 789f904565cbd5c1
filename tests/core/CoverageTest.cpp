#include "core/openscenario/OpenScenarioSchema.h"
#include "core/xml/Blank.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

namespace {

/// An action, a condition, a position or a trajectory's shape.
struct Feature {
    std::vector<std::string_view> chain; ///< From the element that offers the first choice.
};

/// The alternatives below an element, passing through those that only group others.
void collect(const Feature &group, std::map<std::string, Feature> &features)
{
    const xml::ElementKind &kind = openscenario::schema().kindNamed(group.chain.back());
    const auto isAction = [](const xml::Alternative &alternative) {
        return alternative.name.ends_with("Action") && alternative.name != "SetAction";
    };
    if (group.chain.size() > 1
        && (kind.children.empty() || !isAction(kind.children.front().alternatives.front()))) {
        features.emplace(group.chain.back(), group);
        return;
    }
    for (const xml::Alternative &alternative : kind.children.front().alternatives) {
        Feature inner = group;
        inner.chain.push_back(alternative.name);
        collect(inner, features);
    }
}

std::map<std::string, Feature> allFeatures()
{
    std::map<std::string, Feature> features;
    for (const char *root : {"PrivateAction", "GlobalAction", "UserDefinedAction", "EntityCondition",
                             "ByValueCondition", "Position", "Shape"})
        collect({{root}}, features);
    return features;
}

/// The second cell of each row of the documentation's table, by the first.
std::map<std::string, std::string> documented()
{
    std::map<std::string, std::string> rows;
    const QString text = QString::fromStdString(readFile(example("../../docs/coverage.md")));
    for (const QRegularExpressionMatch &row :
         QRegularExpression(R"(^\| `(\w+)` \| (\w+) \|)", QRegularExpression::MultilineOption)
             .globalMatch(text))
        rows[row.captured(1).toStdString()] = row.captured(2).toStdString();
    return rows;
}

std::string blankText(const Feature &feature)
{
    const xml::Blanks blanks{
        &openscenario::schema(), 3, [](std::string_view, const xml::Field &field) {
            using enum xml::Reference;
            const std::map<xml::Reference, std::string> names{
                {Entity, "B"},   {Road, "1"},    {StoryElement, "e"},     {Parameter, "x"},
                {Variable, "x"}, {Monitor, "x"}, {SignalController, "x"}, {SignalPhase, "x"}};
            return names.contains(field.reference) ? std::optional(names.at(field.reference)) : std::nullopt;
        }};
    xml::NewElement element = blanks.element("", feature.chain.back());
    for (auto name = std::next(feature.chain.rbegin()); name != feature.chain.rend(); ++name)
        element = {std::string(*name), blanks.element("", *name).attributes, {element}};
    const std::string text = xml::newDocumentText(element);
    return text.substr(text.find("?>") + 2);
}

/// A scenario in which the run meets the feature.
Sample sampleWith(const Feature &feature)
{
    const std::string_view root = feature.chain.front();
    std::string action = blankText(feature);
    std::string condition;
    if (root == "Position")
        action = within("PrivateAction/TeleportAction", action);
    if (root == "Shape")
        action =
            within("PrivateAction/RoutingAction/FollowTrajectoryAction/TrajectoryRef/Trajectory", action);
    if (root == "EntityCondition")
        condition = replaced(byEntity("A", ""), "<EntityCondition></EntityCondition>",
                             std::exchange(action, speedTo("1")));
    if (root == "ByValueCondition")
        condition = within("Condition", std::exchange(action, speedTo("1")));
    return {.stories = story(group("A", storyEvent("e", action, condition))),
            .parameters = "<ParameterDeclaration name='x' parameterType='double' value='0'/>",
            .declarations =
                "<VariableDeclarations><VariableDeclaration name='x' variableType='double' "
                "value='0'/></VariableDeclarations>"
                "<MonitorDeclarations><MonitorDeclaration name='x' value='false'/></MonitorDeclarations>",
            .signalControllers =
                "<TrafficSignalController name='x'><Phase name='x' duration='1'/></TrafficSignalController>"};
}

} // namespace

class CoverageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theTableListsTheWholeStandardAndWhatARunIgnores()
    {
        const std::map<std::string, Feature> features = allFeatures();
        std::map<std::string, std::string> rows = documented();
        QVERIFY(features.size() > 65);
        for (const auto &[name, feature] : features) {
            QVERIFY2(rows.contains(name), (name + " has no row").c_str());
            const Project project = sampleWith(feature).load();
            const bool isIgnored = !simulate(project, 1).outcome()->unsupported.empty()
                                   || project.problems.find("scenario.custom-command");
            QVERIFY2(isIgnored == (rows.at(name) == "no"), name.c_str());
            QVERIFY2(project.problems.count(Severity::Blocking) == 0, name.c_str());
            rows.erase(name);
        }
        QVERIFY2(rows.empty(), rows.empty() ? "" : rows.begin()->first.c_str());
    }
};

static const bool isRegistered = registered<CoverageTest>();

} // namespace twinlane::test

#include "CoverageTest.moc"
