#pragma once

#include "core/history/History.h"
#include "core/opendrive/ReadOpenDrive.h"
#include "core/openscenario/Catalogs.h"
#include "core/project/DocumentSet.h"
#include "core/project/ProjectFile.h"

namespace twinlane {

struct LoadOptions {
    std::vector<Parameter> parameters; ///< In place of the scenario's own values.
    std::vector<Path> searchPaths;     ///< Where else to look for the files that it names.
};

/// One immutable version of everything that a run needs, and of the documents that it was read from.
struct Project {
    DocumentSet documents;
    Path mainFile; ///< The one that was opened: a project file, an experiment, a scenario or a road.
    Path scenarioFile;
    Path roadFile;
    Path experimentFile;     ///< An openPASS configuration.
    Path legacyScenarioFile; ///< In place of the scenario, if that is older than OpenSCENARIO 1.0.
    Path profilesFile;
    Path blueprintFile; ///< Empty if the built-in one serves.
    std::shared_ptr<const RoadNetwork> network = std::make_shared<RoadNetwork>();
    std::shared_ptr<const Scenario> scenario = std::make_shared<Scenario>();
    openscenario::Catalogs catalogs;
    RunSettings settings;
    TrafficSettings traffic;
    std::vector<Intervention> interventions; ///< These two are in the order of their times.
    std::vector<Bookmark> bookmarks;
    std::shared_ptr<const Profiles> profiles;    ///< Null without any.
    std::shared_ptr<const Profiles> runProfiles; ///< Those and the robots'. Null without either.
    std::shared_ptr<const LazyStreets> streets = std::make_shared<LazyStreets>(network);
    std::shared_ptr<const opendrive::Pieces> roadPieces = std::make_shared<opendrive::Pieces>();
    Problems roadProblems;
    Problems problems; ///< Including the road's.

    /// Without a set end, a run lasts up to `patience` if there is a stop trigger to wait for, and otherwise
    /// a minute, or five with traffic, but at least until a minute after the last intervention or blockage.
    [[nodiscard]] RunInputs runInputs(Time patience) const;
};

/// Thrown for a scenario or road that is not where another file says.
class MissingFile : public Refusal
{
public:
    MissingFile(const xml::Element &reference, std::string attributeName, const std::string &written);

    std::string elementPath; ///< Of the reference, in the file of the problem's location.
    std::string attribute;
};

/// Reads the file and all that it names, from `documents` or else from the disk. The road is taken over from
/// `previous` if its document has not changed. Throws Refusal if a file is missing or malformed; defects in
/// well-formed files become problems.
[[nodiscard]] Project loadProject(const Path &file, DocumentSet documents = {},
                                  const LoadOptions &options = {}, const Project *previous = nullptr);

/// The description of the format that the element is part of, if it is one of a project's.
[[nodiscard]] const xml::Schema &schemaOf(const xml::Element &element);

} // namespace twinlane
