#include "tests/support/Roadworks.h"

#include "core/road/CrossSection.h"
#include "core/roadcheck/Checks.h"
#include "tests/support/Edits.h"
#include "tests/support/Samples.h"

#include <QProcess>

namespace twinlane::test {

Project emptyRoads()
{
    return projectOfMap(xml::newDocumentText(roadwork::emptyMap("Test")));
}

Project projectOfMap(const std::string &text)
{
    DocumentSet documents;
    documents.put(xml::Document(text, "map.xodr"));
    return loadProject("map.xodr", std::move(documents));
}

Project worked(const Project &project, const std::function<void(roadwork::Draft &)> &edit, Problems *remarks)
{
    roadwork::Draft draft = authoring::draftOf(project);
    edit(draft);
    const authoring::Change change = authoring::changeOf(project, draft);
    if (remarks)
        *remarks = draft.remarks;
    return after(project, change);
}

roadwork::Sketch sketchOf(const std::vector<Vec2> &points, roadwork::Preset preset)
{
    roadwork::Sketch sketch{.design = designOf(preset)};
    for (const Vec2 point : points)
        sketch.points.push_back({point});
    return sketch;
}

Project drawn(const Project &project, const roadwork::Sketch &sketch)
{
    return worked(project, [&](roadwork::Draft &draft) { drawRoad(draft, sketch); });
}

Project drawnCrossing()
{
    return drawn(drawn(emptyRoads(), sketchOf({{-100, 0}, {100, 0}})), sketchOf({{0, -100}, {0, 100}}));
}

const std::string &mapTextOf(const Project &project)
{
    return project.documents.find(project.roadFile)->text();
}

const Road &roadAt(const Project &project, Vec2 point)
{
    return project.network->road(project.network->index().locate(point).value().place.road);
}

std::size_t ordinaryRoadsOf(const Project &project)
{
    return static_cast<std::size_t>(std::ranges::count(project.network->roads(), "", &Road::junction));
}

QString mapFaultsOf(const Project &project, Severity least)
{
    Problems problems = project.roadProblems;
    problems.add(roadcheck::checkRoads(project.documents.root(project.roadFile), *project.network));
    QString faults;
    for (const Problem &problem : problems.list()) {
        if (problem.severity >= least)
            faults += QString::fromStdString(problem.toString() + '\n');
    }
    const LaneGraph &graph = project.network->lanes();
    const auto middleOf = [&graph](const LaneEnd &end) {
        const LaneNode &node = graph[end.lane];
        const CrossSection cut(*node.road, *node.section, node.section->sAt(end.end));
        return cut.planePoint(cut.span(node.lane->id).center());
    };
    for (std::size_t i = 0; i < graph.size(); ++i) {
        for (const End end : {End::Start, End::Finish}) {
            for (const LaneEnd &join : graph[LaneId(i)].joinsAt(end)) {
                if (const double gap = (middleOf({LaneId(i), end}) - middleOf(join)).length(); gap > 0.01)
                    faults += QString("lane %1 of road %2 misses by %3 m\n")
                                  .arg(graph[LaneId(i)].lane->id)
                                  .arg(graph[LaneId(i)].road->id.c_str())
                                  .arg(gap);
            }
        }
    }
    return faults;
}

QString mapSchemaErrors(const std::vector<Path> &files, const std::string &schema)
{
    const Path schemaFile = corpus("schemas/" + schema);
    if (schemaFile.empty())
        return {};
    QStringList arguments{"--noout", "--nonet", "--quiet", "--schema", schemaFile.c_str()};
    for (const Path &file : files)
        arguments.append(file.c_str());
    QProcess xmllint;
    xmllint.start("xmllint", arguments);
    if (!xmllint.waitForFinished(300'000))
        return "xmllint did not run";
    return xmllint.exitCode() == 0 ? QString() : "invalid: " + xmllint.readAllStandardError().left(2000);
}

QString mapSchemaErrors(const Project &project, const std::string &schema)
{
    const Scratch scratch;
    writeFile(scratch / "map.xodr", mapTextOf(project));
    return mapSchemaErrors(std::vector{scratch / "map.xodr"}, schema);
}

} // namespace twinlane::test
