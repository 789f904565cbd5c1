#include "editor/study/StudyFiles.h"

#include "core/study/Editing.h"
#include "core/study/Reports.h"
#include "editor/session/ChosenPath.h"
#include "editor/session/Progress.h"
#include "viewer/look/Label.h"
#include "viewer/look/Words.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QIntValidator>
#include <QLineEdit>
#include <QProcess>
#include <QStandardPaths>

namespace twinlane {

namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(StudyFiles)
};

} // namespace

Path cacheFolderOf(const study::Plan &plan)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto &[name, print] : plan.fingerprints())
        hash.addData(QByteArray::fromStdString(name + print));
    return pathOf(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/studies/"
                  + hash.result().toHex().left(24));
}

std::optional<ClusterJob> askForClusterJob(Session &session, FileFlow &files, QWidget &window)
{
    if ((session.isModified() || session.storage().isHomeless(session.project().mainFile)) && !files.save())
        return std::nullopt;
    const Path project = session.project().mainFile;
    QDialog dialog(&window);
    dialog.setWindowTitle(Texts::tr("Run on Slurm"));
    auto *form = new QFormLayout(&dialog);
    auto *note = new Label(Texts::tr("The project, this folder and Twinlane must have the same paths on "
                                     "every node. The job goes on if you close "
                                     "the window, and giving the same folder again takes it up."),
                           "muted");
    note->setWordWrap(true);
    form->addRow(note);
    const auto addField = [form](const QString &name, const QString &text) {
        auto *field = new QLineEdit(text);
        field->setAccessibleName(name);
        field->setMinimumWidth(380);
        form->addRow(name, field);
        return field;
    };
    const QLineEdit *folder = addField(Texts::tr("Folder for the results"),
                                       toQt(Path(project).replace_extension(".results").string()));
    QLineEdit *tasks = addField(Texts::tr("Tasks"), QString::number(study::Slurm::Options().tasks));
    QLineEdit *options = addField(Texts::tr("Options for sbatch"), {});
    tasks->setValidator(new QIntValidator(1, 1'000'000, tasks));
    options->setPlaceholderText(QStringLiteral("--partition=short --time=30"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted || folder->text().isEmpty())
        return std::nullopt;
    ClusterJob job{pathOf(folder->text()), {.tasks = tasks->text().toULongLong()}};
    job.options.command = {pathOf(QCoreApplication::applicationDirPath() + "/twinlane-cli").string(), "study",
                           project.string(), "--out", job.folder.string()};
    for (const QString &option : QProcess::splitCommand(options->text()))
        job.options.sbatchOptions.push_back(option.toStdString());
    return job;
}

void askToExportResults(const StudyModel &study, Session &session, FileFlow &files, QWidget &window)
{
    const QString path = files.askForTarget(
        Texts::tr("Export the results"), toQt(titleOf(*study.plan())),
        {{Texts::tr("Report"), "html"}, {Texts::tr("Table"), "csv"}, {Texts::tr("JUnit XML"), "xml"}});
    if (path.isEmpty())
        return;
    const auto write = [target = pathOf(path), plan = study.plan(), results = study.results(),
                        boundary = study.boundary()](const ReportProgress &) {
        if (target.extension() == ".csv")
            writeCsv(target, *plan, results);
        else if (target.extension() == ".xml")
            writeJUnit(target, *plan, results);
        else
            writeHtml(target, *plan, results, boundary);
    };
    try {
        if (awaitWork(Texts::tr("Exporting the results…"), window, write))
            emit session.remarked(Texts::tr("Exported the results to %1").arg(path));
    } catch (const Refusal &refusal) {
        files.showProblem(Texts::tr("The results were not exported."), refusal.problem());
    }
}

void askToExportDistribution(const study::Plan &plan, Session &session, FileFlow &files)
{
    const QString path =
        files.askForTarget(Texts::tr("Export as an OpenSCENARIO distribution"), Texts::tr("variations"),
                           {{Texts::tr("OpenSCENARIO distribution"), "xosc"}});
    try {
        if (path.isEmpty())
            return;
        if (session.project().documents.find(pathOf(path)))
            throw Refusal(
                Message("extract.own-file", "this file is part of the open project; choose another name"),
                {path.toStdString()});
        writeFile(pathOf(path),
                  distributionFileOf(plan, pathOf(path),
                                     QDateTime::currentDateTime().toString(Qt::ISODate).toStdString()));
        emit session.remarked(
            Texts::tr("Saved %1. Arms, seeds and criteria are no part of that format.").arg(path));
    } catch (const Refusal &refusal) {
        files.showProblem(Texts::tr("The distribution was not exported."), refusal.problem());
    }
}

} // namespace twinlane
