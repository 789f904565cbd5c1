#pragma once

#include "editor/shell/FileFlow.h"
#include "editor/study/StudyModel.h"

namespace twinlane {

// Where a study's results are kept, and what is exported of them.

/// A folder in the user's cache that only this study of these inputs has, so that running it again resumes.
[[nodiscard]] Path cacheFolderOf(const study::Plan &plan);

struct ClusterJob {
    Path folder;
    study::Slurm::Options options;
};

/// Nothing if the user cancels, or does not save the project.
[[nodiscard]] std::optional<ClusterJob> askForClusterJob(Session &session, FileFlow &files, QWidget &window);

void askToExportResults(const StudyModel &study, Session &session, FileFlow &files, QWidget &window);
void askToExportDistribution(const study::Plan &plan, Session &session, FileFlow &files);

} // namespace twinlane
