#include "core/project/ProjectFile.h"

#include "core/openscenario/OpenScenarioSchema.h"
#include "core/project/ReadInterventions.h"
#include "core/project/ReadRobots.h"
#include "core/project/ReadSurvey.h"
#include "core/project/ReadTraffic.h"
#include "core/xml/Fields.h"

namespace twinlane {

const xml::Schema &projectSchema()
{
    using namespace xml::fields;
    static const xml::Schema schema(
        {{
             {"Twinlane",
              {integer("version")},
              {"Scenario", "Experiment", "Road", "Run", "Profiles", "Robots", "Traffic", "Image", "Survey",
               "Interventions", "Bookmarks", "Study"}},
             {"Study",
              {text("file", xml::Reference::File).optional(), integer("seeds").within(1, 1e9).orElse("1"),
               seconds("until").within(0, maxRunSeconds).optional(),
               text("entity", xml::Reference::Entity).optional()},
              {maybe("Deterministic"), maybe("Stochastic"), "Arm", "Criterion"}},
             {"Arm", {text("name")}},
             {"Criterion",
              {text("measure"), *openscenario::schema().kindNamed("ValueConstraint").field("rule"),
               text("value")}},
             {"Image",
              {text("file", xml::Reference::File), metres("x").orElse("0"), metres("y").orElse("0"),
               metres("width").within(0.1, 1e5).orElse("200"), radians("heading").orElse("0"),
               number("opacity").within(0, 1).orElse("0.8")}},
             {"Scenario", {text("file", xml::Reference::File)}},
             {"Experiment", {text("file", xml::Reference::File)}},
             {"Road", {text("file", xml::Reference::File)}},
             {"Profiles", {text("file", xml::Reference::File)}, {"Assign"}},
             {"Assign", {text("entity", xml::Reference::Entity), text("profile")}},
             {"Run",
              {seconds("step").within(minStepSeconds, maxStepSeconds).orElse("0.01"),
               seconds("until").within(0, maxRunSeconds).optional(),
               integer("seed").within(0, 9e15).orElse("1")}},
         },
         trafficElements(),
         interventionElements(),
         surveyElements(),
         robotElements()});
    return schema;
}

ProjectFile readProjectFile(const xml::Element &root, Problems &problems)
{
    const xml::ReadContext context{&projectSchema(), &problems};
    if (const int version = xml::Fields(root, context).integer("version"); version > projectFormatVersion) {
        throw Refusal(
            Message("project.newer",
                    "the project has format version %1, from a newer Twinlane; this one reads up to %2"),
            root.location(), {std::to_string(version), std::to_string(projectFormatVersion)});
    }
    ProjectFile file{root.child("Scenario"), root.child("Experiment"), root.child("Road")};
    if (!file.scenario && !file.experiment && !file.road)
        throw Refusal(Message("project.empty", "the project names neither a <Scenario> nor a <Road>"),
                      root.location());

    if (const xml::Element run = root.child("Run")) {
        const xml::Fields fields(run, context);
        file.settings.step = fromSeconds(fields.number("step"));
        file.settings.seed = static_cast<std::uint64_t>(fields.number("seed"));
        if (const std::optional<double> until = fields.optionalNumber("until"))
            file.settings.until = fromSeconds(*until);
    }
    for (const xml::Element &child : root.children()) {
        if (!projectSchema().kindOf(child))
            reportUnknown(child, problems);
    }
    return file;
}

void reportUnknown(const xml::Element &element, Problems &problems)
{
    problems.warning(
        Message("project.unknown-element", "<%1> is kept in the file, but means nothing to this Twinlane"),
        element.location(), {std::string(element.name())});
}

} // namespace twinlane
