#include "core/study/Definition.h"

#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/openscenario/Origins.h"
#include "core/project/Lookup.h"
#include "core/xml/Fields.h"

#include <bit>

namespace twinlane::study {

namespace {

using xml::Element;

/// What is misspelt or misplaced would otherwise be left out, and the study would pass without it.
void checkStructure(const Element &element, Problems &problems)
{
    const xml::ElementKind *kind =
        element.name() == "Study" ? projectSchema().kindOf(element) : openscenario::schema().kindOf(element);
    for (const Element &child : element.children()) {
        const bool isGroup = child.name() == "Deterministic" || child.name() == "Stochastic";
        const bool belongs = element.name() == "Arm" ? child.name() == "ParameterAssignment"
                                                     : kind && kind->slotOf(child.name());
        if (!belongs || (isGroup && (element.child(child.name()) != child || element.attribute("file"))))
            problems.blocking(Message("study.misplaced", "<%1> does not belong here, or not a second time"),
                              child.location(), {std::string(child.name())});
        else if ((child.name() == "ParameterAssignment" || child.name() == "Element")
                 && !child.attribute("value"))
            problems.blocking(Message("study.no-value", "<%1> needs a value"), child.location(),
                              {std::string(child.name())});
        else
            checkStructure(child, problems);
    }
}

void readDraws(const Element &stochastic, Definition &definition, Problems &problems)
{
    const double runs = parseFinite(stochastic.value("numberOfTestRuns")).value_or(0.0);
    if (runs < 1 || runs > 1e12 || runs != std::floor(runs))
        problems.blocking(
            Message("study.draws", "numberOfTestRuns is '%1', but must be a whole number from 1"),
            stochastic.location(), {std::string(stochastic.value("numberOfTestRuns"))});
    definition.draws = static_cast<std::uint64_t>(std::clamp(runs, 1.0, 1e12));
    const std::string_view seed = stochastic.attribute("randomSeed").value_or("1");
    if (!parseFinite(seed))
        problems.blocking(Message("study.number", "%1 is '%2', but must be a number within ±1e12"),
                          stochastic.location(), {"randomSeed", std::string(seed)});
    definition.drawSeed = std::bit_cast<std::uint64_t>(parseFinite(seed).value_or(1.0));
}

} // namespace

std::string textOf(const Criterion &criterion)
{
    constexpr std::array signs{" = ", " ≠ ", " > ", " ≥ ", " < ", " ≤ "};
    return criterion.measure + signs.at(static_cast<std::size_t>(criterion.rule)) + criterion.value;
}

Element studyElementOf(const Project &project)
{
    const Element root = project.documents.root(project.mainFile);
    return root.name() == "Twinlane" ? root.child("Study") : Element();
}

Element distributionsOf(const Project &project)
{
    const Element study = studyElementOf(project);
    return study.attribute("file")
               ? project.documents.root(resolveReference(project.mainFile, study.value("file")))
                     .child("ParameterValueDistribution")
               : study;
}

Definition readDefinition(const Project &project, Problems &problems)
{
    const Element study = studyElementOf(project);
    Definition definition;
    if (!study)
        return definition;
    const xml::ReadContext context{&projectSchema(), &problems};
    const xml::Fields fields(study, context);
    definition.seeds = static_cast<std::uint64_t>(std::max(fields.number("seeds"), 1.0));
    definition.entity = fields.text("entity");
    if (const std::optional<double> until = fields.optionalNumber("until"))
        definition.until = fromSeconds(*until);

    const Element distributions = distributionsOf(project);
    if (!distributions)
        problems.blocking(Message("study.no-distribution", "'%1' holds no <ParameterValueDistribution>"),
                          study.location(), {fields.text("file")});
    checkStructure(study, problems);
    if (distributions != study)
        checkStructure(distributions, problems);
    for (const std::string_view group : {"Deterministic", "Stochastic"}) {
        for (const Element &element : distributions.child(group).children()) {
            if (std::optional<Factor> factor = readFactor(element, problems))
                definition.factors.push_back(std::move(*factor));
        }
    }
    if (const Element stochastic = distributions.child("Stochastic"))
        readDraws(stochastic, definition, problems);
    for (const Element &element : study.children("Arm")) {
        Arm arm{.name = xml::Fields(element, context).text("name"), .origin = originOf(element)};
        for (const Element &value : element.children("ParameterAssignment"))
            arm.values.push_back(
                {std::string(value.value("parameterRef")), std::string(value.value("value"))});
        definition.arms.push_back(std::move(arm));
    }
    for (const Element &element : study.children("Criterion")) {
        const xml::Fields own(element, context);
        definition.criteria.push_back(
            {own.text("measure"), own.choice<Rule>("rule"), own.text("value"), originOf(element)});
    }
    return definition;
}

Path projectAround(const Path &file, DocumentSet &documents)
{
    const Element distribution = documents.open(file).root().child("ParameterValueDistribution");
    if (!distribution)
        return file;
    const Element named = distribution.child("ScenarioFile");
    const std::string scenario(named.value("filepath"));
    if (scenario.empty() || !documents.canOpen(placesToLook(documents, file, scenario).back()))
        throw MissingFile(named ? named : distribution, "filepath", scenario);
    Path path = Path(file).replace_extension(".twinlane");
    for (int number = 2; documents.canOpen(path); ++number)
        path.replace_filename(file.stem().string() + '-' + std::to_string(number) + ".twinlane");
    documents.put({xml::newDocumentText({"Twinlane",
                                         {{"version", std::to_string(projectFormatVersion)}},
                                         {{"Scenario", {{"file", scenario}}},
                                          {"Study", {{"file", file.filename().string()}}}}}),
                   path});
    return path;
}

} // namespace twinlane::study
