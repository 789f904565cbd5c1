#include "editor/shell/FileFlow.h"

#include "core/authoring/Files.h"
#include "editor/inspector/Inspector.h"
#include "editor/live/LivePanel.h"
#include "editor/roads/MapDialogs.h"
#include "editor/safety/OutsideChanges.h"
#include "editor/session/ChosenPath.h"
#include "editor/session/Progress.h"
#include "editor/session/Questions.h"
#include "editor/session/RoadSwitch.h"
#include "editor/shell/FileDialogs.h"
#include "editor/shell/MessageBox.h"
#include "editor/shell/NewDialog.h"
#include "editor/source/SourcePane.h"
#include "viewer/look/Words.h"

#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace twinlane {

namespace {

constexpr int maxRecentFiles = 8;
constexpr auto recentFilesKey = "recentFiles";

/// The extension that goes with the main file's format, whatever it is called.
Path extensionOf(const Project &project)
{
    if (project.mainFile == project.scenarioFile)
        return ".xosc";
    if (project.mainFile == project.experimentFile || project.mainFile == project.profilesFile)
        return ".xml";
    return project.mainFile == project.roadFile ? ".xodr" : ".twinlane";
}

/// A file must not get the extension of another of our formats.
Path withFittingExtension(Path target, const Path &own)
{
    if (target.extension() == own || (target.extension() != ".xosc" && target.extension() != ".xodr"))
        return target;
    if (QFileInfo::exists(textOf(target.replace_extension(own)))) // The dialog has not asked about this one.
        throw Refusal(
            Message("save.extension",
                    "this kind of file needs the extension %1, and a file of that name exists already"),
            {target.string()}, {own.string()});
    return target;
}

/// In the middle of something that a change of the project, or a dialog, would break.
bool isUserBusy(QWidget &window)
{
    const auto *field = qobject_cast<QLineEdit *>(window.focusWidget());
    const auto *live = window.findChild<LivePanel *>();
    auto *source = window.findChild<SourcePane *>();
    return QGuiApplication::mouseButtons() != Qt::NoButton || QApplication::activeModalWidget()
           || QApplication::activePopupWidget() || isAwaitingWork(window)
           || (field && field->hasFocus() && field->isModified()) || (live && live->link().isRunning())
           || (source && source->keepsDraft());
}

/// Those files may well belong to other projects too.
QString modifiedElsewhere(const Session &session)
{
    QStringList paths;
    for (const auto &[path, document] : session.project().documents) {
        const Path place = path.lexically_relative(session.project().mainFile.parent_path());
        if ((place.empty() || *place.begin() == "..") && session.storage().isModified(document)
            && !session.storage().isHomeless(path))
            paths.append(textOf(path));
    }
    return paths.join(", ");
}

/// The names of the road and the profiles, if Save As has left them where they were.
QString sharedFiles(const Project &original, const Project &copy)
{
    QStringList names;
    for (const auto file : {&Project::roadFile, &Project::profilesFile}) {
        if (original.mainFile != copy.mainFile && !(copy.*file).empty() && copy.*file == original.*file)
            names.append(textOf((copy.*file).filename()));
    }
    return names.join(", ");
}

Session::Waiter savingBehind(QWidget &window)
{
    return [&window](const std::function<void(const ReportProgress &)> &write) {
        if (!awaitWork(FileFlow::tr("Saving…"), window, write))
            throw Refusal(Message("file.cancelled", "it was cancelled"), {});
    };
}

} // namespace

FileFlow::FileFlow(Session &session, QWidget &window)
    : m_session(session),
      m_window(window),
      m_opener(session.store()),
      m_outsideChanges(new OutsideChanges(
          session, window, [this] { return m_opener.isBusy() || isUserBusy(m_window); }, this))
{
    connect(&m_opener, &Opener::damageFound, this,
            [this](const Problem &problem) { emit m_session.refused(Words::sentence(problem)); });
    connect(&m_opener, &Opener::loaded, this, &FileFlow::adopt);
    connect(&m_opener, &Opener::fileMissing, this, &FileFlow::offerToLocate);
    connect(&m_opener, &Opener::refused, this, [this](const Problem &problem) {
        showProblem(tr("%1 cannot be opened.").arg(Words::of(SourceLocation{problem.where.file})), problem);
    });
}

QStringList FileFlow::recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

void FileFlow::askForNew()
{
    NewDialog dialog(&m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Starter &starter = dialog.starter();
    if (starter.makeMap) {
        (this->*starter.makeMap)();
        return;
    }
    const QString road = starter.road.isEmpty()
                             ? askForFile(m_window, tr("Choose the road"), startFolder(), filterFor(".xodr"))
                             : starter.road;
    if (!road.isEmpty())
        m_opener.open(OpenRequest::forNewScenario(road, starter.pattern(), dialog.minorVersion()));
}

void FileFlow::askToOpen()
{
    const QString path = askForFile(m_window, tr("Open"), startFolder(),
                                    tr("Projects, scenarios, roads, recordings and openPASS files "
                                       "(*.twinlane *.xosc *.xodr *.tlrec *.xml);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void FileFlow::newMap()
{
    const QString name = tr("untitled");
    m_opener.openMap(name, [name](const import::Progress &) {
        return import::ImportedMap{xml::newDocumentText(roadwork::emptyMap(name.toStdString()))};
    });
}

void FileFlow::askForGrid()
{
    if (const std::optional<import::GridCity> city = askForGridCity(m_window))
        m_opener.openMap(tr("grid-city"), [city](const import::Progress &progress) {
            return import::generateGrid(*city, progress);
        });
}

void FileFlow::askToImport()
{
    const QString path = askForFile(m_window, tr("Import OpenStreetMap"), startFolder(),
                                    tr("OpenStreetMap (*.osm *.pbf);;All files (*)"));
    if (const std::optional<bool> keepsLeft =
            path.isEmpty() ? std::nullopt : askWhetherTrafficKeepsLeft(m_window))
        m_opener.openMap(QFileInfo(path).baseName(),
                         [file = pathOf(path), keepsLeft](const import::Progress &progress) {
                             return import::importOsm(file, *keepsLeft, progress);
                         });
}

QString FileFlow::askForImage()
{
    return askForFile(m_window, tr("Image to trace over"), startFolder(),
                      tr("Images (*.png *.jpg *.jpeg *.bmp);;All files (*)"));
}

QString FileFlow::askForProfiles()
{
    return askForFile(m_window, tr("Profiles catalog"), startFolder(), filterFor(".xml"));
}

QStringList FileFlow::askForFiles(const QString &title, const QString &filter)
{
    QFileDialog dialog(&m_window, title, m_importFolder.isEmpty() ? startFolder() : m_importFolder, filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    makeRoomy(dialog);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    m_importFolder = QFileInfo(dialog.selectedFiles().first()).path();
    return dialog.selectedFiles();
}

QString FileFlow::askForTarget(const QString &title, const QString &stem,
                               const QList<std::pair<QString, QString>> &formats)
{
    QStringList filters;
    for (const auto &[name, extension] : formats)
        filters.append(name + " (*." + extension + ')');
    QFileDialog dialog(&m_window, title, startFolder(), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(formats.front().second);
    dialog.selectFile(stem + '.' + formats.front().second);
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString &filter) {
        dialog.setDefaultSuffix(formats.value(filters.indexOf(filter)).second);
    });
    makeRoomy(dialog);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

bool FileFlow::save()
{
    commitTyping();
    if (m_session.storage().needsHome(m_session.project()))
        return saveAs();
    if (!m_outsideChanges->settleBeforeSaving())
        return false;
    const QString elsewhere = modifiedElsewhere(m_session);
    if (!attemptSave([&] { m_session.save(savingBehind(m_window)); }))
        return false;
    if (!elsewhere.isEmpty())
        emit m_session.remarked(tr("Saved, also outside the project's folder: %1").arg(elsewhere));
    return true;
}

bool FileFlow::saveAs()
{
    commitTyping();
    const Project &project = m_session.project();
    // A new file's first save also writes the stored files that it refers to, where they are.
    if (m_session.storage().needsHome(project) && !m_outsideChanges->settleBeforeSaving())
        return false;
    const Path own = extensionOf(project);
    const bool isNewProjectFile = own == ".twinlane" && m_session.storage().isHomeless(project.mainFile);
    QFileDialog dialog(&m_window,
                       isNewProjectFile
                           ? tr("Save the project file, which holds the traffic, profiles and survey")
                           : tr("Save as"),
                       startFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    makeRoomy(dialog);
    QStringList filters{filterFor(own), filterFor(".twinlane")};
    filters.removeDuplicates();
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(textOf(own));
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString &filter) {
        dialog.setDefaultSuffix(filter == filterFor(own) ? textOf(own) : "twinlane");
    });
    dialog.selectFile(textOf(project.mainFile.filename()));
    return dialog.exec() == QDialog::Accepted && saveTo(pathOf(dialog.selectedFiles().first()));
}

bool FileFlow::saveTo(const Path &target)
{
    const Project before = m_session.project();
    const bool hadHome = !m_session.storage().isHomeless(before.mainFile);
    const auto write = [&] {
        m_session.saveAs(withFittingExtension(target, extensionOf(before)), savingBehind(m_window));
    };
    if (!attemptSave(write))
        return false;
    if (const QString shared = sharedFiles(before, m_session.project()); hadHome && !shared.isEmpty())
        emit m_session.remarked(
            tr("Saved. The copy shares %1 with the original. Pack Project copies everything.").arg(shared));
    return true;
}

bool FileFlow::mayDiscard()
{
    commitTyping();
    if (auto *source = m_window.findChild<SourcePane *>(); source && source->keepsDraft()) {
        QMessageBox box(&m_window);
        prepare(box, Severity::Warning, tr("Drop the text in the source pane?"),
                tr("It has an error, so it is not part of the project, and cannot be saved."));
        box.setStandardButtons(QMessageBox::Discard | QMessageBox::Cancel);
        if (box.exec() != QMessageBox::Discard)
            return false;
    }
    if (!m_session.isModified())
        return true;
    QMessageBox box(&m_window);
    prepare(box, Severity::Warning,
            tr("Save the changes to %1?").arg(textOf(m_session.project().mainFile.filename())),
            tr("They are lost otherwise."));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    return save() && (!m_session.isModified() || mayDiscard()); // An edit may have come during the save.
}

void FileFlow::close()
{
    if (mayDiscard())
        m_session.open({});
}

QString FileFlow::startFolder() const
{
    const Path home = m_session.recording().empty() ? m_session.project().mainFile : m_session.recording();
    if (const QString folder = textOf(home.parent_path()); QFileInfo::exists(folder))
        return folder;
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.first()).path();
}

void FileFlow::adopt(const OpenedProject &opened)
{
    if (isAwaitingWork(m_window)) { // That work, such as a save, belongs to the open project.
        QTimer::singleShot(std::chrono::milliseconds(50), this, [this, opened] { adopt(opened); });
        return;
    }
    commitTyping();
    const bool wasModified = m_session.isModified();
    if (!mayDiscard())
        return;
    // If the changes were just saved, they may be in a file that was read before that.
    if (wasModified && !m_session.isModified() && !opened.storage.needsHome(opened.project)) {
        open(textOf(opened.project.mainFile));
        return;
    }
    m_session.open(opened);
    rememberRecent();
    const Project &project = m_session.project();
    if (const Path whole = project.mainFile == project.scenarioFile && !opened.recorded
                               ? authoring::projectBeside(project.mainFile)
                               : Path();
        !whole.empty())
        emit m_session.remarked(
            tr("This is the scenario alone. Open %1 to have its profiles and traffic too.")
                .arg(textOf(whole.filename())));
    QStringList omissions;
    for (const Problem &problem : opened.omissions.list())
        omissions.append(Words::of(problem));
    if (!omissions.isEmpty())
        report(tr("The map was imported, apart from these things."), omissions);
}

void FileFlow::offerToLocate(const OpenRequest &request, const MissingFile &missing)
{
    const Problem &problem = missing.problem();
    const Path wanted = resolveReference(problem.where.file, problem.arguments.front());
    QMessageBox box(&m_window);
    prepare(box, Severity::Warning, tr("%1 is missing.").arg(textOf(wanted.filename())), detailsOf(problem));
    QPushButton *locate = box.addButton(tr("Locate…"), QMessageBox::AcceptRole);
    box.addButton(QMessageBox::Cancel);
    box.setDefaultButton(locate);
    box.exec();
    if (box.clickedButton() != locate)
        return;
    const QString found = askForFile(m_window, tr("Locate %1").arg(textOf(wanted.filename())),
                                     textOf(Path(problem.where.file).parent_path()),
                                     filterFor(wanted.extension() == ".xosc" || wanted.extension() == ".xml"
                                                   ? wanted.extension()
                                                   : ".xodr")
                                         + ";;" + tr("All files (*)"));
    if (!found.isEmpty())
        m_opener.openWith(request, missing, pathOf(found));
}

bool FileFlow::attemptSave(const std::function<void()> &save)
{
    try {
        save();
    } catch (const Refusal &refusal) {
        showProblem(tr("The project was not saved. Your changes are still here; try Save As."),
                    refusal.problem());
        return false;
    }
    rememberRecent();
    return true;
}

void FileFlow::showProblem(const QString &headline, const Problem &problem)
{
    QMessageBox box(&m_window);
    prepare(box, Severity::Error, headline, detailsOf(problem));
    box.exec();
}

void FileFlow::rememberRecent()
{
    const Path &main = m_session.project().mainFile;
    const Path file = m_session.storage().isHomeless(main) ? m_session.recording() : main;
    if (file.empty())
        return;
    QStringList recent = recentFiles();
    recent.removeAll(textOf(file));
    recent.prepend(textOf(file));
    QSettings().setValue(recentFilesKey, recent.mid(0, maxRecentFiles));
    emit recentFilesChanged();
}

void FileFlow::commitTyping()
{
    if (auto *field = qobject_cast<QLineEdit *>(m_window.focusWidget()))
        emit field->editingFinished();
    if (auto *source = m_window.findChild<SourcePane *>())
        source->commit();
    QCoreApplication::sendPostedEvents(m_window.findChild<Inspector *>(), QEvent::MetaCall); // A long edit.
    finishReadingRoads(m_session);
}

} // namespace twinlane
