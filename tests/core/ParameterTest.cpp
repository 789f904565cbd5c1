#include "core/base/Text.h"
#include "core/openscenario/Expression.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

namespace twinlane::test {

namespace {

std::string valueOf(const std::string &text)
{
    return openscenario::evaluate(text, [](std::string_view name) { return name == "two" ? "2" : "text"; });
}

} // namespace

class ParameterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void expressionsFollowTheStandardsPrecedence()
    {
        QCOMPARE(valueOf("${1 + 2 * 3 - -4 / 2}"), "9");
        QCOMPARE(valueOf("${10 - 4 - 3}"), "3");
        QCOMPARE(valueOf("${-$two * (1 + 7 % 4)}"), "-8");
        QCOMPARE(valueOf("${pow($two, 3) + min(1, 2) + sign(-5) + round(sqrt(15)) + abs(cos(pi))}"), "13");
        QCOMPARE(valueOf("${true or false and not true}"), "true");
        QCOMPARE(valueOf("$word"), "text");
    }

    void badExpressionsSayWhy()
    {
        const auto why = [](const std::string &text) {
            return refusalOf([&] { std::ignore = valueOf(text); });
        };
        QCOMPARE(why("${1 / 0}"), "expression.not-finite");
        QCOMPARE(why("${1 + }"), "expression.syntax");
        QCOMPARE(why("${1 + 2"), "expression.unfinished");
        QCOMPARE(why("${$word * 2}"), "expression.operand");
        QCOMPARE(why("${" + std::string(100'000, '(')), "expression.too-deep");
    }

    void anySoupOfTokensHasAFiniteValueOrIsRefused()
    {
        QVERIFY(rc::check([] {
            std::string text = "${";
            for (int count = *rc::gen::inRange(1, 9); count > 0; --count)
                text += *rc::gen::element<std::string>("1", "0", "1e308", "$two", "+", "-", "*", "/", "%",
                                                       "(", ")", "pow(", ",", "sqrt(", "nan", " ");
            refusalOf([&] { RC_ASSERT(parseFinite(valueOf(text + '}')).has_value()); });
        }));
    }

    void anOverrideReachesTheParametersThatDeriveFromIt()
    {
        const Sample sample{
            .init = replaced(startOf("A", lanePosition(-1, 10), 7), "'7'", "'$speed'"),
            .parameters =
                "<ParameterDeclaration name='kph' parameterType='double' value='36'><ConstraintGroup>"
                "<ValueConstraint rule='lessThan' value='60'/></ConstraintGroup></ParameterDeclaration>"
                "<ParameterDeclaration name='speed' parameterType='double' value='${$kph / 3.6}'/>"};
        QCOMPARE(simulate(sample.load(), 0).sampleAt(carA, {}).speed, 10.0);
        const Project faster = sample.load({{{"kph", "72"}}});
        QCOMPARE(simulate(faster, 0).sampleAt(carA, {}).speed, 20.0);
        QCOMPARE(faster.problems.find("parameter.constraint")->severity, Severity::Error);
        QVERIFY(sample.load({{{"kph", "fast"}}}).problems.count(Severity::Blocking) > 0);
        QCOMPARE(refusalOf([&] { sample.load({{{"kmh", "72"}}}); }), "project.unknown-parameter");
    }

    void anAssignmentIsEvaluatedByTheCallerAndHoldsForOneReference()
    {
        const Scratch scratch;
        writeFile(
            scratch / "catalogs/any.xosc",
            "<OpenSCENARIO><Catalog name='things'><MiscObject name='box'><ParameterDeclarations>"
            "<ParameterDeclaration name='size' value='1'/></ParameterDeclarations><BoundingBox><Dimensions "
            "length='$size' width='1' height='1'/>"
            "</BoundingBox></MiscObject></Catalog></OpenSCENARIO>");
        const std::string text = "<OpenSCENARIO><ParameterDeclarations><ParameterDeclaration name='size' "
                                 "value='3'/></ParameterDeclarations>"
                                 "<CatalogLocations><MiscObjectCatalog><Directory "
                                 "path='.\\catalogs'/></MiscObjectCatalog><RouteCatalog><Directory "
                                 "path='absent'/></RouteCatalog></CatalogLocations><Entities>"
                                 "<ScenarioObject name='big'><CatalogReference catalogName='things' "
                                 "entryName='box'><ParameterAssignments>"
                                 "<ParameterAssignment parameterRef='size' value='${$size * "
                                 "2}'/></ParameterAssignments></CatalogReference></ScenarioObject>"
                                 "<ScenarioObject name='plain'><CatalogReference catalogName='things' "
                                 "entryName='box'/></ScenarioObject></Entities><Storyboard/></OpenSCENARIO>";
        writeFile(scratch / "s.xosc", text);
        const Project project = loadProject(scratch / "s.xosc");
        QCOMPARE(project.scenario->entities.at(0).body.box.length, 6.0);
        QCOMPARE(project.scenario->entities.at(1).body.box.length, 1.0);
        QCOMPARE(project.problems.count(Severity::Blocking), 0U);

        writeFile(scratch / "s.xosc", replaced(text, "entryName='box'", "entryName='crate'"));
        QCOMPARE(loadProject(scratch / "s.xosc").problems.find("catalog.unknown-entry")->severity,
                 Severity::Blocking);
    }
};

static const bool isRegistered = registered<ParameterTest>();

} // namespace twinlane::test

#include "ParameterTest.moc"
