#include "core/authoring/Files.h"

#include "core/authoring/Dialect.h"
#include "core/authoring/ProfileParts.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/project/Lookup.h"
#include "core/xml/Editing.h"

#include <set>

namespace twinlane::authoring {

namespace {

Path destinationOf(const Path &path, const std::map<Path, Path> &moves)
{
    const auto move = moves.find(path);
    return move == moves.end() ? path : move->second;
}

/// What a file must say instead of `written` after the moves. Nothing if that still leads to the same.
std::optional<std::string> newReference(const DocumentSet &documents, const Path &file,
                                        const std::string &written, const std::map<Path, Path> &moves)
{
    if (written.empty())
        return std::nullopt;
    const std::vector<Path> places = placesToLook(documents, file, written);
    const Path &found = documents.canOpen(places.back()) ? places.back() : places.front();
    const Path home = destinationOf(file, moves);
    const Path target = destinationOf(found, moves);
    if (resolveReference(home, written) == (target == found ? places.front() : target))
        return std::nullopt;
    return referenceTo(target, home);
}

Change rebase(const DocumentSet &documents, const xml::Element &root, const std::map<Path, Path> &moves)
{
    Change change;
    for (const openpass::Spot &spot :
         openpass::isOpenPass(root) ? openpass::filesNamedIn(root) : std::vector<openpass::Spot>()) {
        if (const auto reference = newReference(documents, root.file(), std::string(spot.text()), moves))
            change.add(setSpot(spot, *reference));
    }
    for (const xml::Element &element : root.descendants()) {
        const xml::ElementKind *kind = schemaOf(root).kindOf(element);
        if (!kind)
            continue;
        for (const xml::Field &field : kind->fields) {
            if (field.reference != xml::Reference::File && field.reference != xml::Reference::Folder)
                continue;
            const std::string written = Surroundings(element).valueOf(field.name);
            if (const auto reference = newReference(documents, root.file(), written, moves))
                change.add(setValue(element, field.name, *reference));
        }
    }
    return change;
}

} // namespace

xml::NewElement fileHeader(int minorVersion, const std::string &date, const std::string &description,
                           const std::string &author)
{
    return {"FileHeader",
            {{"revMajor", "1"},
             {"revMinor", std::to_string(minorVersion)},
             {"date", date},
             {"description", description},
             {"author", author}}};
}

xml::Document newScenario(const Path &path, const Path &road, const std::string &date, int minorVersion)
{
    const xml::NewElement end{
        "Condition",
        {{"name", "End"}, {"delay", "0"}, {"conditionEdge", "none"}},
        {xml::nested({"ByValueCondition"},
                     {"SimulationTimeCondition", {{"value", "60"}, {"rule", "greaterOrEqual"}}})}};
    const xml::NewElement root{
        "OpenSCENARIO",
        {},
        {fileHeader(minorVersion, date),
         {"CatalogLocations"},
         xml::nested({"RoadNetwork"}, {"LogicFile", {{"filepath", referenceTo(road, path)}}}),
         {"Entities"},
         {"Storyboard",
          {},
          {xml::nested({"Init"}, {"Actions"}), xml::nested({"StopTrigger", "ConditionGroup"}, end)}}}};
    return {xml::newDocumentText(inDialect(root, minorVersion)), path};
}

xml::Document newProjectFile(const Path &path, const Project &project)
{
    if (!project.experimentFile.empty()) { // It has its own step, end and seed.
        const xml::NewElement experiment{"Experiment", {{"file", referenceTo(project.experimentFile, path)}}};
        return {xml::newDocumentText(
                    {"Twinlane", {{"version", std::to_string(projectFormatVersion)}}, {experiment}}),
                path};
    }
    const bool hasScenario = !project.scenarioFile.empty();
    const xml::NewElement root{
        "Twinlane",
        {{"version", std::to_string(projectFormatVersion)}},
        {{hasScenario ? "Scenario" : "Road",
          {{"file", referenceTo(hasScenario ? project.scenarioFile : project.roadFile, path)}}},
         {"Run",
          {{"step", formatNumber(toSeconds(project.settings.step))},
           {"seed", std::to_string(project.settings.seed)}}}}};
    return {xml::newDocumentText(root), path};
}

Path projectBeside(const Path &file)
{
    constexpr std::uintmax_t mostBytes = 1 << 20; // A hint is not worth a wait.
    const auto namesIt = [&file](const xml::Element &part) {
        return part.attribute("file") && resolveReference(part.file(), part.value("file")) == file;
    };
    std::set<Path> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(file.parent_path(), error), end; entry != end;
         entry.increment(error)) {
        if (entry->path().extension() != ".twinlane" || entry->file_size(error) > mostBytes)
            continue;
        try {
            if (DocumentSet documents;
                std::ranges::any_of(documents.open(entry->path()).root().children(), namesIt))
                found.insert(entry->path());
        } catch (const Refusal &) {
            continue; // Its faults are for whoever opens it.
        }
    }
    return found.empty() ? Path() : *found.begin();
}

Change nameScenario(const xml::Element &projectRoot, const Path &scenario)
{
    Change change;
    change.add(projectRoot,
               xml::insertChild(projectRoot,
                                {"Scenario", {{"file", referenceTo(scenario, projectRoot.file())}}},
                                projectSchema()));
    return change;
}

DocumentSet relocated(const DocumentSet &documents, const std::map<Path, Path> &moves)
{
    DocumentSet rebased = documents;
    for (const auto &[path, document] : documents) {
        if (moves.contains(path) && document.root().name() != "OpenDRIVE") // A road names no files of ours.
            apply(rebase(documents, document.root(), moves), rebased);
    }
    DocumentSet result = rebased;
    for (const auto &[from, to] : moves)
        result.remove(from);
    for (const auto &[from, to] : moves) {
        if (const xml::Document *document = rebased.find(from))
            result.put(document->movedTo(to));
    }
    return result;
}

} // namespace twinlane::authoring
