#include "editor/time/Keeping.h"

#include "core/archive/Extraction.h"
#include "core/archive/Recordings.h"
#include "editor/session/Progress.h"
#include "editor/shell/MessageBox.h"
#include "editor/why/WhyAgents.h"
#include "viewer/look/RunWords.h"
#include "viewer/look/Words.h"

#include <QDateTime>
#include <QFileInfo>
#include <QMessageBox>

namespace twinlane {

namespace {

struct Keeping {
    Q_DECLARE_TR_FUNCTIONS(Keeping)
};

QString stemOf(const Project &project)
{
    return toQt(project.mainFile.stem().string());
}

/// The road as the extract names it: where it is, or as a copy beside the extract if the disk lacks this
/// version.
std::optional<xml::Document> roadFor(const Session &session, const Path &target)
{
    const xml::Document *road = session.project().documents.find(session.project().roadFile);
    if (!road)
        return std::nullopt;
    DocumentSet alone;
    alone.put(*road);
    if (!session.storage().isHomeless(road->path()) && !session.storage().isModified(alone))
        return *road;
    return road->movedTo(Storage::freePathLike(Path(target).replace_extension(".xodr"), {}));
}

QString verdictOn(const Extract &result, const Incident &incident)
{
    QStringList names;
    for (const std::string &name : result.entities)
        names.append(toQt(name));
    const QString cast = Keeping::tr("It has %1, and begins at %2 of this run.")
                             .arg(QLocale().createSeparatedList(names), Words::time(result.begin, 1));
    if (!result.recurrence)
        return cast + ' ' + Keeping::tr("It was run, but what happened here does not recur in it.");
    if (const QString measure = RunWords::measureOf(incident);
        measure == RunWords::measureOf(*result.recurrence))
        return cast + ' '
               + (incident.isNearMiss()
                      ? Keeping::tr("When it is run, the near miss recurs at %1, with %2 as in the original.")
                      : Keeping::tr(
                            "When it is run, the collision recurs at %1, with %2 as in the original."))
                     .arg(Words::time(result.recurrence->time, 1), measure);
    return cast + ' '
           + (incident.isNearMiss()
                  ? Keeping::tr("When it is run, the near miss recurs at %1, with %2. The original has %3.")
                  : Keeping::tr("When it is run, the collision recurs at %1, with %2. The original has %3."))
                 .arg(Words::time(result.recurrence->time, 1), RunWords::measureOf(*result.recurrence),
                      RunWords::measureOf(incident));
}

} // namespace

void askToSaveRecording(Session &session, FileFlow &files, QWidget &window)
{
    const QString path = files.askForTarget(Keeping::tr("Save a recording"), stemOf(session.project()),
                                            {{Keeping::tr("Twinlane recording"), "tlrec"}});
    if (path.isEmpty())
        return;
    if (session.playback().isStale() || !session.playback().history().outcome()) {
        files.showProblem(
            Keeping::tr("The recording was not saved."),
            {Severity::Error, Message("recording.unfinished",
                                      "the run is still being simulated; try again when it has ended")});
        return;
    }
    try {
        if (awaitWork(Keeping::tr("Saving the recording…"), window,
                      [target = OpenRequest::forFile(path).file, history = session.playback().history(),
                       sources = sourcesOf(session.project())](const auto &progress) {
                          saveRecording(target, history, sources, progress);
                      }))
            emit session.remarked(Keeping::tr("Saved %1").arg(path));
    } catch (const Refusal &refusal) {
        files.showProblem(Keeping::tr("The recording was not saved in full."), refusal.problem());
    }
}

void askToCompareWithRecording(Session &session, FileFlow &files, RunShelf &shelf, QWidget &window)
{
    for (const QString &path : files.askForFiles(Keeping::tr("Compare with a recording"),
                                                 Keeping::tr("Twinlane recordings (*.tlrec)"))) {
        try {
            History history;
            if (!awaitWork(Keeping::tr("Opening the recording…"), window,
                           [&, store = session.store()](const auto &progress) {
                               history = openRecording(OpenRequest::forFile(path).file, store).history;
                               progress(1.0);
                           }))
                return;
            const QString name = shelf.freeName(QFileInfo(path).fileName());
            shelf.keep(name, {history});
            shelf.compareWith(name);
        } catch (const Refusal &refusal) {
            files.showProblem(Keeping::tr("%1 cannot be opened.").arg(QFileInfo(path).fileName()),
                              refusal.problem());
        }
    }
}

void askToExtract(Session &session, FileFlow &files, QWidget &window)
{
    const std::optional<Incident> incident =
        session.playback().isStale() ? std::nullopt : selectedIncident(session);
    if (!incident) {
        emit session.refused(Keeping::tr(
            "Choose a near miss or a collision first: on the timeline's ruler, or among the events."));
        return;
    }
    const QString path =
        files.askForTarget(Keeping::tr("Extract as a scenario"),
                           incident->isNearMiss() ? Keeping::tr("near-miss") : Keeping::tr("collision"),
                           {{Keeping::tr("OpenSCENARIO scenario"), "xosc"}});
    if (path.isEmpty())
        return;
    try {
        const Path target = OpenRequest::forFile(path).file;
        if (session.project().documents.find(target) && !session.storage().isHomeless(target))
            throw Refusal(
                Message("extract.own-file", "this file is part of the open project; choose another name"),
                {target.string()});
        const std::optional<xml::Document> road = roadFor(session, target);
        std::optional<Extract> result;
        const auto work =
            [&, project = session.project(), history = session.playback().history(),
             date = QDateTime::currentDateTime().toString(Qt::ISODate)](const ReportProgress &progress) {
                result =
                    extract(project, history, *incident, target, road ? &*road : nullptr, date.toStdString());
                progress(0.9);
                if (road && !std::filesystem::exists(road->path()))
                    writeFile(road->path(), road->bytes());
                writeFile(target, result->scenario.bytes());
            };
        if (!awaitWork(Keeping::tr("Extracting the scenario…"), window, work))
            return;
        QMessageBox box(&window);
        prepare(box, Severity::Warning, Keeping::tr("Saved %1").arg(QFileInfo(path).fileName()),
                verdictOn(*result, *incident));
        if (result->recurrence)
            box.setIcon(QMessageBox::NoIcon);
        box.setStandardButtons(QMessageBox::Open | QMessageBox::Close);
        box.setDefaultButton(QMessageBox::Open);
        if (box.exec() == QMessageBox::Open)
            files.open(path);
    } catch (const Refusal &refusal) {
        files.showProblem(Keeping::tr("Nothing was extracted."), refusal.problem());
    }
}

} // namespace twinlane
