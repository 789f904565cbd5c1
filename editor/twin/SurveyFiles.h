#pragma once

#include "editor/shell/FileFlow.h"
#include "editor/twin/SurveyModel.h"

// What comes into the survey and goes out of it, with the dialogs that this needs. All expect the model to be
// active.

namespace twinlane {

/// Asks for files, and shows each before importing it.
void importSurveyFiles(SurveyModel &model, FileFlow &files, QWidget &window);
void importSurveyFile(SurveyModel &model, const QString &path, QWidget &window);
void pasteIntoSurvey(SurveyModel &model, QWidget &window);
void addOrthophoto(SurveyModel &model, FileFlow &files, QWidget &window);
void addPointCloud(SurveyModel &model, FileFlow &files, QWidget &window);
/// As HTML, CSV or JSON, by the file's extension.
void exportSurveyReport(SurveyModel &model, FileFlow &files, QWidget &window);

} // namespace twinlane
