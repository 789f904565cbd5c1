#include "editor/twin/SurveyFiles.h"

#include "core/base/Text.h"
#include "core/project/ReadSurvey.h"
#include "core/twin/Report.h"
#include "core/twin/SiteLayers.h"
#include "editor/session/ChosenPath.h"
#include "editor/session/Questions.h"
#include "editor/twin/ImportDialog.h"
#include "editor/twin/SystemPicker.h"
#include "viewer/look/Words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace twinlane {

namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(SurveyFiles)
};

void explaining(const QString &failure, const std::function<void()> &attempt)
{
    try {
        attempt();
    } catch (const Refusal &refusal) {
        report(failure, {Words::of(refusal.problem().where) + ": " + Words::sentence(refusal.problem())});
    }
}

void importSheet(SurveyModel &model, twin::Sheet sheet, QWidget &window)
{
    const QString name = toQt(Path(sheet.file).filename().string());
    ImportDialog dialog(model, std::move(sheet), &window);
    if (dialog.exec() == QDialog::Accepted && model.add(Texts::tr("Import %1").arg(name), dialog.additions()))
        emit model.pointedAt(model.places(false));
}

/// `sample` is one place in the file's coordinates, by which its system is guessed.
void addLayer(SurveyModel &model, twin::SiteLayer twin::Survey::*which, const Path &file, Vec2 sample,
              QWidget &window)
{
    const twin::Vicinity vicinity = model.vicinity();
    std::string guess = vicinity.guessSystem(sample);
    for (const twin::PointSet &set : model.survey().sets)
        guess = vicinity.holds(vicinity.toMap(set.datum.system, sample)) ? set.datum.system : guess;
    const QString name = toQt(file.filename().string());
    const std::optional<std::string> system = SystemPicker::ask(
        &window, Texts::tr("Coordinate System of %1").arg(name), vicinity.geodeticMiddle(), guess);
    if (!system)
        return;
    twin::Survey additions;
    additions.*which = {file, {*system}};
    if (model.add(Texts::tr("Add %1").arg(name), additions))
        model.session().selection().set(
            {authoring::refTo(surveyElement(model.session().project())
                                  .child(which == &twin::Survey::photo ? "Orthophoto" : "Cloud"))});
}

} // namespace

void importSurveyFiles(SurveyModel &model, FileFlow &files, QWidget &window)
{
    const QStringList paths = files.askForFiles(
        Texts::tr("Points, marks or distances to import"),
        Texts::tr("Tables and GeoJSON (*.csv *.txt *.tsv *.dat *.geojson *.json);;All files (*)"));
    for (const QString &path : paths)
        importSurveyFile(model, path, window);
}

void importSurveyFile(SurveyModel &model, const QString &path, QWidget &window)
{
    explaining(Texts::tr("The file cannot be imported"),
               [&] { importSheet(model, twin::readSheet(readFile(pathOf(path)), pathOf(path)), window); });
}

void pasteIntoSurvey(SurveyModel &model, QWidget &window)
{
    explaining(Texts::tr("The clipboard holds no survey data"), [&] {
        importSheet(model,
                    twin::readSheet(QGuiApplication::clipboard()->text().toStdString(),
                                    Texts::tr("pasted rows").toStdString()),
                    window);
    });
}

void addOrthophoto(SurveyModel &model, FileFlow &files, QWidget &window)
{
    const QString path =
        files
            .askForFiles(Texts::tr("Orthophoto with a world file"),
                         Texts::tr("Images (*.png *.jpg *.jpeg *.tif *.tiff *.bmp);;All files (*)"))
            .value(0);
    explaining(Texts::tr("The orthophoto cannot be placed"), [&] {
        if (!path.isEmpty())
            addLayer(model, &twin::Survey::photo, pathOf(path), twin::readWorldFile(pathOf(path)).first,
                     window);
    });
}

void addPointCloud(SurveyModel &model, FileFlow &files, QWidget &window)
{
    const QString path =
        files
            .askForFiles(Texts::tr("Point cloud"),
                         Texts::tr("Point clouds (*.xyz *.ply *.las *.txt *.pts *.csv);;All files (*)"))
            .value(0);
    explaining(Texts::tr("The point cloud cannot be read"), [&] {
        if (!path.isEmpty())
            addLayer(model, &twin::Survey::cloud, pathOf(path),
                     twin::readCloud(readFile(pathOf(path)), pathOf(path), 1).origin.xy(), window);
    });
}

void exportSurveyReport(SurveyModel &model, FileFlow &files)
{
    const Project &project = model.session().project();
    const QString path = files.askForTarget(
        Texts::tr("Export the report"), Texts::tr("%1-alignment").arg(toQt(project.roadFile.stem().string())),
        {{Texts::tr("Report with a plan"), "html"},
         {Texts::tr("Table"), "csv"},
         {Texts::tr("JSON"), "json"}});
    if (path.isEmpty())
        return;
    explaining(Texts::tr("The report was not written"), [&] {
        const std::string extension = asciiLowercase(pathOf(path).extension().string());
        writeFile(pathOf(path), extension == ".csv"    ? reportCsv(model.analysis())
                                : extension == ".json" ? reportJson(model.analysis())
                                                       : reportHtml(model.survey(), model.analysis(),
                                                                    *project.network, model.frames()));
        emit model.session().remarked(Texts::tr("Wrote %1").arg(path));
    });
}

} // namespace twinlane
