#include "editor/shell/Exports.h"

#include "core/authoring/Packing.h"
#include "core/report/OpenPassOutput.h"
#include "editor/session/ChosenPath.h"
#include "editor/session/Progress.h"
#include "editor/session/Questions.h"
#include "editor/shell/FileDialogs.h"
#include "editor/shell/MessageBox.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

struct Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)
};

} // namespace

void askToExportOpenPass(Session &session, FileFlow &files, QWidget &window)
{
    const History history = session.playback().history();
    if (session.playback().isStale() || !history.outcome()) {
        emit session.refused(Exports::tr("There is no finished run to export yet."));
        return;
    }
    QFileDialog dialog(&window, Exports::tr("Folder for simulationOutput.xml and the cyclics"),
                       files.startFolder());
    dialog.setFileMode(QFileDialog::Directory);
    makeRoomy(dialog);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString folder = dialog.selectedFiles().first();
    if (QFileInfo::exists(folder + "/simulationOutput.xml")) {
        QMessageBox box(&window);
        prepare(box, Severity::Warning, Exports::tr("Replace the output in this folder?"), folder);
        box.setStandardButtons(QMessageBox::Yes | QMessageBox::Cancel);
        if (box.exec() != QMessageBox::Yes)
            return;
    }
    const auto write = [&, road = session.project().roadFile](const ReportProgress &progress) {
        OpenPassOutput output(pathOf(folder), road);
        output.add(history);
        progress(0.9);
        output.commit();
    };
    try {
        if (awaitWork(Exports::tr("Exporting the run…"), window, write))
            emit session.remarked(Exports::tr("Exported the run to %1").arg(folder));
    } catch (const Refusal &refusal) {
        files.showProblem(Exports::tr("The run was not exported."), refusal.problem());
    }
}

void askToPack(Session &session, FileFlow &files, QWidget &window)
{
    files.commitTyping();
    const Project project = session.project();
    QFileDialog dialog(&window, Exports::tr("Name a new folder for the project and all that it refers to"),
                       files.startFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOptions(QFileDialog::ShowDirsOnly | QFileDialog::DontConfirmOverwrite);
    dialog.setLabelText(QFileDialog::FileName, Exports::tr("Folder:"));
    dialog.setLabelText(QFileDialog::Accept, Exports::tr("&Pack"));
    dialog.selectFile(Exports::tr("%1-packed").arg(textOf(project.mainFile.stem())));
    makeRoomy(dialog);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Path folder = pathOf(dialog.selectedFiles().first());
    authoring::Pack pack;
    try {
        if (!awaitWork(Exports::tr("Packing the project"), window, [&](const ReportProgress &progress) {
                pack = authoring::pack(project, folder, {}, progress);
            }))
            return;
    } catch (const Refusal &refusal) {
        files.showProblem(Exports::tr("The project was not packed."), refusal.problem());
        return;
    }
    QStringList missing;
    for (const Problem &problem : pack.missing.list())
        missing.append(Words::of(problem.where) + ": " + Words::of(problem));
    if (missing.isEmpty())
        emit session.remarked(Exports::tr("Packed the project into %1").arg(textOf(folder)));
    else
        report(Exports::tr("The project was packed, apart from these things."), missing);
}

} // namespace twinlane
