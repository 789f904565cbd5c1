#include "core/project/ReadSurvey.h"

#include "core/xml/ElementPath.h"
#include "core/xml/Fields.h"

namespace twinlane {

namespace {

using xml::Element;
using xml::Fields;

class SurveyReader
{
public:
    twin::Survey read(const Element &root) &&
    {
        const Fields fields(root, m_context);
        m_survey.source = sourceOf(root);
        m_survey.criteria = {fields.number("positionTolerance"),  fields.number("heightTolerance"),
                             fields.number("distanceTolerance"),  fields.number("tapePrecision"),
                             fields.choice<twin::FitKind>("fit"), fields.choice<twin::TapeKind>("tape")};
        for (const Element &set : root.children("Points"))
            readPoints(set);
        for (const Element &mark : root.child("Marks").children("Mark")) {
            const Fields of(mark, m_context);
            m_survey.marks.push_back(
                {of.text("id"), {of.number("x"), of.number("y")}, of.optionalNumber("z"), sourceOf(mark)});
        }
        for (const Element &tape : root.child("Distances").children("Distance")) {
            const Fields of(tape, m_context);
            m_survey.tapes.push_back({of.text("from"), of.text("to"), of.number("measured"), sourceOf(tape)});
        }
        return std::move(*this).readLayers(root);
    }

    twin::Survey readLayers(const Element &root) &&
    {
        if (const Element photo = root.child("Orthophoto"))
            m_survey.photo = {fileOf(photo),
                              {Fields(photo, m_context).text("system")},
                              Fields(photo, m_context).number("opacity")};
        if (const Element cloud = root.child("Cloud"))
            m_survey.cloud = {fileOf(cloud), datumOf(cloud)};
        return std::move(m_survey);
    }

private:
    void readPoints(const Element &element)
    {
        twin::PointSet &set = m_survey.sets.emplace_back(
            twin::PointSet{std::string(element.value("name")), datumOf(element), {}, sourceOf(element)});
        for (const Element &point : element.children("Point")) {
            const Fields of(point, m_context);
            set.points.push_back({of.text("id"),
                                  {of.number("east"), of.number("north")},
                                  of.optionalNumber("height"),
                                  sourceOf(point)});
        }
    }

    [[nodiscard]] twin::Datum datumOf(const Element &element) const
    {
        const Fields fields(element, m_context);
        return {fields.text("system"), fields.optionalNumber("heightOffset")};
    }

    [[nodiscard]] Path fileOf(const Element &element) const
    {
        return resolveReference(element.file(), Fields(element, m_context).text("file"));
    }

    [[nodiscard]] twin::Source sourceOf(const Element &element)
    {
        return {element.location(), m_paths.of(element)};
    }

    twin::Survey m_survey;
    xml::ReadContext m_context{&projectSchema(), &m_survey.problems};
    xml::PathCache m_paths;
};

} // namespace

std::vector<xml::ElementKind> surveyElements()
{
    using namespace xml::fields;
    const auto tolerance = [](std::string_view name) {
        return metres(name).within(0.0001, 1e6).orElse("0.1");
    };
    const xml::Field heightOffset = metres("heightOffset").within(-1e4, 1e4).optional();
    return {
        {"Survey",
         {tolerance("positionTolerance"), tolerance("heightTolerance"), tolerance("distanceTolerance"),
          words("fit", {"rigid", "similarity"}).orElse("rigid"),
          words("tape", {"slope", "level"}).orElse("slope"),
          metres("tapePrecision").within(0.0001, 100).orElse("0.02")},
         {"Orthophoto", "Cloud", "Points", "Marks", "Distances"}},
        {"Points", {text("name").optional(), text("system"), heightOffset}, {"Point"}},
        {"Point", {text("id"), number("east"), number("north"), number("height").optional()}},
        {"Marks", {}, {"Mark"}},
        {"Mark", {text("id"), metres("x"), metres("y"), metres("z").optional()}},
        {"Distances", {}, {"Distance"}},
        {"Distance", {text("from"), text("to"), metres("measured").within(1e-6, 1e12)}},
        {"Orthophoto",
         {text("file", xml::Reference::File), text("system"), number("opacity").within(0, 1).orElse("1")}},
        {"Cloud", {text("file", xml::Reference::File), text("system"), heightOffset}}};
}

xml::Element surveyElement(const Project &project)
{
    const Element root = project.documents.root(project.mainFile);
    return root.name() == "Twinlane" ? root.child("Survey") : Element();
}

twin::Survey readSurvey(const xml::Element &element)
{
    return element ? SurveyReader().read(element) : twin::Survey();
}

twin::Survey readSiteLayers(const xml::Element &element)
{
    return SurveyReader().readLayers(element);
}

twin::Frames framesOf(const Project &project)
{
    const Element header = project.documents.root(project.roadFile).child("header");
    return {project.network->map().georeference,
            header ? header.location() : SourceLocation{project.mainFile.string()}};
}

} // namespace twinlane
