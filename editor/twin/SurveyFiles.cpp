#include "editor/twin/SurveyFiles.h"

#include "core/base/Text.h"
#include "core/project/ReadSurvey.h"
#include "core/twin/Report.h"
#include "core/twin/SiteLayers.h"
#include "editor/session/ChosenPath.h"
#include "editor/session/LongEdit.h"
#include "editor/session/Progress.h"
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

/// Empty if the user cancels. Throws Refusal.
template <class Result>
std::optional<Result> awaitReading(const Path &file, QWidget &window, Result (*read)(const Path &))
{
    std::optional<Result> result;
    const bool isRead = awaitWork(Texts::tr("Reading %1…").arg(toQt(file.filename().string())), window,
                                  [&](const ReportProgress &progress) {
                                      result = read(file);
                                      progress(1.0);
                                  });
    return isRead ? std::move(result) : std::nullopt;
}

twin::Sheet sheetIn(const Path &file)
{
    return twin::readSheet(readFile(file), file);
}

Vec2 firstPointIn(const Path &cloud)
{
    const twin::RawCloud first = twin::readCloud(readFile(cloud), cloud, 1);
    // Systems count in metres or in feet, but never in anything smaller.
    const double unit = first.units.plane.value_or(1.0);
    return first.origin.xy() * (unit < 0.3 ? unit : 1.0);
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
    explaining(Texts::tr("The file cannot be imported"), [&] {
        if (std::optional<twin::Sheet> sheet = awaitReading(pathOf(path), window, sheetIn))
            importSheet(model, std::move(*sheet), window);
    });
}

void pasteIntoSurvey(SurveyModel &model, QWidget &window)
{
    explaining(Texts::tr("The clipboard holds no survey data"), [&] {
        const QString text = QGuiApplication::clipboard()->text();
        const QString name = Texts::tr("pasted rows");
        twin::Sheet sheet;
        const auto read = [&](const ReportProgress &progress) {
            sheet = twin::readSheet(text.toStdString(), name.toStdString());
            progress(1.0);
        };
        if (doOrAwait(std::cmp_greater_equal(text.size(), slowToLoad), Texts::tr("Reading %1…").arg(name),
                      window, read))
            importSheet(model, std::move(sheet), window);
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
        if (const std::optional<Vec2> sample =
                path.isEmpty() ? std::nullopt : awaitReading(pathOf(path), window, firstPointIn))
            addLayer(model, &twin::Survey::cloud, pathOf(path), *sample, window);
    });
}

void exportSurveyReport(SurveyModel &model, FileFlow &files, QWidget &window)
{
    const Project &project = model.session().project();
    const QString path = files.askForTarget(
        Texts::tr("Export the report"), Texts::tr("%1-alignment").arg(toQt(project.roadFile.stem().string())),
        {{Texts::tr("Report with a plan"), "html"},
         {Texts::tr("Table"), "csv"},
         {Texts::tr("JSON"), "json"}});
    if (path.isEmpty())
        return;
    const auto write = [file = pathOf(path), survey = model.survey(), analysis = model.analysis(),
                        network = project.network,
                        roadFile = model.frames().roadFile()](const ReportProgress &progress) {
        const twin::Frames frames(network->map().georeference, roadFile); // The model's serve its own thread.
        const std::string extension = asciiLowercase(file.extension().string());
        const std::string text = extension == ".csv"    ? reportCsv(analysis)
                                 : extension == ".json" ? reportJson(analysis)
                                                        : reportHtml(survey, analysis, *network, frames);
        progress(0.9);
        writeFile(file, text);
    };
    explaining(Texts::tr("The report was not written"), [&] {
        if (awaitWork(Texts::tr("Writing the report…"), window, write))
            emit model.session().remarked(Texts::tr("Wrote %1").arg(path));
    });
}

} // namespace twinlane
