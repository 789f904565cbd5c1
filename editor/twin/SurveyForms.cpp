#include "editor/twin/SurveyForms.h"

#include "core/authoring/Surveys.h"
#include "editor/twin/SurveyModel.h"
#include "editor/twin/SystemPicker.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using xml::Element;

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(SurveyForms)
};

QString kindOf(const Element &element)
{
    const std::map<std::string_view, QString> kinds{{"Survey", Texts::tr("Survey")},
                                                    {"Points", Texts::tr("Points")},
                                                    {"Point", Texts::tr("Surveyed point")},
                                                    {"Marks", Texts::tr("Marks")},
                                                    {"Mark", Texts::tr("Mark")},
                                                    {"Distances", Texts::tr("Distances")},
                                                    {"Distance", Texts::tr("Distance")},
                                                    {"Orthophoto", Texts::tr("Orthophoto")},
                                                    {"Cloud", Texts::tr("Point cloud")}};
    return kinds.contains(element.name()) ? kinds.at(element.name()) : toQt(element.name());
}

QString titleOf(const Element &element)
{
    if (element.name() == "Distance")
        return toQt(element.value("from")) + "–" + toQt(element.value("to"));
    for (const std::string_view key : {"id", "name", "file"}) {
        if (const std::string_view value = element.value(key); !value.empty())
            return toQt(key == "file" ? Path(value).filename().string() : value);
    }
    return kindOf(element);
}

FormRow rowFor(const Element &element, const xml::Field &field)
{
    const std::map<std::string_view, QString> labels{{"positionTolerance", Texts::tr("Position")},
                                                     {"heightTolerance", Texts::tr("Height")},
                                                     {"distanceTolerance", Texts::tr("Distance")},
                                                     {"fit", Texts::tr("Fit")},
                                                     {"tape", Texts::tr("Tape held")},
                                                     {"tapePrecision", Texts::tr("Tape precision")},
                                                     {"name", Texts::tr("Name")},
                                                     {"system", Texts::tr("System")},
                                                     {"heightOffset", Texts::tr("Height offset")},
                                                     {"id", Texts::tr("Id")},
                                                     {"east", Texts::tr("East")},
                                                     {"north", Texts::tr("North")},
                                                     {"height", Texts::tr("Height")},
                                                     {"from", Texts::tr("From")},
                                                     {"to", Texts::tr("To")},
                                                     {"measured", Texts::tr("Taped")},
                                                     {"file", Texts::tr("File")},
                                                     {"opacity", Texts::tr("Opacity")}};
    FormRow row{.label = labels.contains(field.name) ? labels.at(field.name) : toQt(field.name),
                // As text, a coordinate keeps all its digits.
                .field = element.name() == "Point" ? xml::fields::text(field.name) : field,
                .value = std::string(element.attribute(field.name).value_or(field.fallback.value_or(""))),
                .writers = {[ref = authoring::refTo(element),
                             name = field.name](const Project &project, const std::string &text, Writing) {
                    return typeIntoSurvey(project, ref, name, toQt(text));
                }},
                .placeholder = field.required ? QString() : Texts::tr("None")};
    if (element.name() == "Survey")
        row.section = field.name.ends_with("Tolerance") ? Texts::tr("Tolerances") : Texts::tr("Method");
    for (const xml::Choice &choice : field.choices)
        row.options.append(toQt(choice.name));
    return row;
}

} // namespace

std::optional<Form> surveyFormFor(const Project &project, const ElementRef &subject)
{
    const Element element = authoring::findInSurvey(project, subject);
    const xml::ElementKind *kind = element ? projectSchema().kindOf(element) : nullptr;
    if (!kind)
        return std::nullopt;
    Form form{titleOf(element), titleOf(element) == kindOf(element) ? QString() : kindOf(element)};
    for (const xml::Field &field : kind->fields)
        form.rows.push_back(rowFor(element, field));
    if (element.name() != "Survey") {
        const Element above = element.name() == "Point" ? element.parent() : surveyElement(project);
        form.above = authoring::refTo(above);
        form.aboveTitle = titleOf(above);
    }
    if (kind->field("system")) {
        form.note = systemTitle(std::string(element.value("system")));
        form.commands = {"twin.system"};
    } else if (element.name() == "Point") {
        form.note = Texts::tr("In %1").arg(toQt(element.parent().value("system")));
        form.commands = {"tool.mark"};
    }
    return form;
}

std::optional<OutlineRow> surveyRowsOf(const Project &project)
{
    const Element survey = surveyElement(project);
    if (!survey)
        return std::nullopt;
    const std::map<std::string_view, const char *> icons{
        {"Points", "survey-point"}, {"Marks", "survey-mark"}, {"Distances", "measure"}};
    OutlineRow row{kindOf(survey), authoring::refTo(survey)};
    for (const Element &part : survey.children()) {
        const bool isList = icons.contains(part.name());
        row.children.push_back(
            {isList ? Texts::tr("%1 · %2").arg(titleOf(part), QString::number(part.children().size()))
                    : titleOf(part),
             authoring::refTo(part),
             icon(isList ? icons.at(part.name()) : "layers", Theme::current().muted),
             {},
             kindOf(part)});
    }
    return row;
}

} // namespace twinlane
