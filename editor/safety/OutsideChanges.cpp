#include "editor/safety/OutsideChanges.h"

#include "editor/session/LongEdit.h"
#include "editor/session/RoadSwitch.h"
#include "editor/shell/MessageBox.h"
#include "viewer/look/Words.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QtConcurrentRun>

#include <sys/stat.h>

namespace twinlane {

OutsideChanges::OutsideChanges(Session &session, QWidget &window, std::function<bool()> isUserBusy,
                               QObject *parent)
    : QObject(parent), m_session(session), m_window(window), m_isUserBusy(std::move(isUserBusy))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_pause.isActive()) // Other files in a busy folder must not put it off for ever.
            m_pause.start();
    });
    connect(&m_pause, &QTimer::timeout, this, &OutsideChanges::survey);
    connect(&m_surveying, &QFutureWatcherBase::finished, this, &OutsideChanges::takeSurvey);
    connect(&session, &Session::opened, this, [this] {
        m_seen.clear();
        startAfresh();
    });
    connect(&session, &Session::saved, this, &OutsideChanges::startAfresh);
    connect(&session, &Session::projectChanged, this, [this] {
        if (storedFiles() != m_watched)
            startAfresh();
    });
    // A file system on the network may not tell of changes.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && !m_watched.empty())
            m_pause.start();
    });
}

bool OutsideChanges::settleBeforeSaving()
{
    m_isSurveyOutdated = true;
    return std::ranges::all_of(storedFiles(), [this](const Path &path) {
        const xml::Document *own = m_session.project().documents.find(path);
        const Storage &storage = m_session.storage();
        if (!own || !storage.isModified(*own) || !QFileInfo(textOf(path)).isFile())
            return true;
        const std::optional<Finding> finding = examine(path, storage);
        if (finding && finding->version && finding->version->text() == own->text())
            m_session.reload({*finding->version});
        else if (finding
                 && finding->fingerprint != Storage::noFile) // Saving reports a file that it cannot read.
            return ask(*finding, true);
        return true;
    });
}

OutsideChanges::Stamp OutsideChanges::stampOf(const Path &path)
{
    struct stat status = {};
    if (::stat(path.c_str(), &status) != 0)
        return {};
    return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
            status.st_ctim.tv_nsec};
}

std::optional<OutsideChanges::Finding> OutsideChanges::examine(const Path &path, const Storage &storage)
{
    Finding finding{path};
    try {
        if (QFileInfo(textOf(path)).isFile() && !storage.isChangedOnDisk(path)) // Quicker than fingerprints.
            return std::nullopt;
        const bool exists = QFileInfo::exists(textOf(path));
        std::string bytes = exists ? readFile(path) : std::string();
        finding.fingerprint = exists ? Storage::fingerprintOf(bytes) : Storage::noFile;
        if (finding.fingerprint == storage.expectedAt(path))
            return std::nullopt;
        if (exists)
            finding.version.emplace(std::move(bytes), path);
    } catch (const Refusal &refusal) {
        finding.fault = refusal.problem();
    }
    return finding;
}

std::vector<Path> OutsideChanges::storedFiles() const
{
    std::vector<Path> files;
    for (const auto &[path, document] : m_session.project().documents) {
        if (!m_session.storage().isHomeless(path))
            files.push_back(path);
    }
    return files;
}

void OutsideChanges::startAfresh()
{
    m_isSurveyOutdated = true;
    watch();
    if (!m_watched.empty())
        m_pause.start();
}

/// A file that is replaced or deleted drops out of the watcher, and only its folder tells of the next one.
void OutsideChanges::watch()
{
    m_watched = storedFiles();
    QSet<QString> wanted;
    for (const Path &file : m_watched) {
        Path folder = file.parent_path();
        while (folder.has_relative_path() && !QFileInfo::exists(textOf(folder)))
            folder = folder.parent_path();
        wanted << textOf(file) << textOf(folder);
    }
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    }
    for (const QString &path : wanted) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void OutsideChanges::survey()
{
    watch();
    std::map<Path, Stamp> touched;
    for (const Path &path : m_watched) {
        const Stamp stamp = stampOf(path);
        if (const auto seen = m_seen.find(path); seen == m_seen.end() || seen->second != stamp)
            touched[path] = stamp;
    }
    if (touched.empty())
        return;
    if (m_isSurveying || (m_waitsForUser && m_isUserBusy())) {
        m_pause.start();
        return;
    }
    m_isSurveying = true;
    m_isSurveyOutdated = false;
    m_surveying.setFuture(QtConcurrent::run([touched, storage = m_session.storage()] {
        Survey survey{touched};
        for (const auto &[path, stamp] : touched) {
            if (std::optional<Finding> finding = examine(path, storage))
                survey.findings.push_back(std::move(*finding));
        }
        return survey;
    }));
}

void OutsideChanges::takeSurvey()
{
    const Survey survey = m_surveying.future().takeResult();
    m_isSurveying = false;
    m_waitsForUser = !survey.findings.empty() && (m_isAsking || m_isUserBusy());
    const bool isStillWritten = std::ranges::any_of(
        survey.stamps, [](const auto &entry) { return stampOf(entry.first) != entry.second; });
    if (m_isSurveyOutdated || isStillWritten || m_waitsForUser) {
        m_pause.start();
        return;
    }
    for (const auto &[path, stamp] : survey.stamps)
        m_seen[path] = stamp;

    std::vector<Finding> unedited;
    std::vector<Finding> conflicts;
    for (const Finding &finding : survey.findings) {
        const xml::Document &own = *m_session.project().documents.find(finding.path);
        const QString name = textOf(finding.path.filename());
        if (finding.fault) {
            emit m_session.refused(tr("%1 has changed on the disk, but cannot be reloaded: %2")
                                       .arg(name, Words::of(*finding.fault)));
        } else if (!finding.version) {
            m_session.overrule(finding.path, Storage::noFile);
            emit m_session.refused(tr("%1 is gone from the disk. Saving writes it again.").arg(name));
        } else {
            const bool losesNothing =
                !m_session.storage().hasEdits(own) || own.text() == finding.version->text();
            (losesNothing ? unedited : conflicts).push_back(finding);
        }
    }
    reloadUnedited(unedited);
    for (const Finding &finding : conflicts)
        ask(finding, false);
}

/// All at once, since one file's change may make sense only with another's.
void OutsideChanges::reloadUnedited(const std::vector<Finding> &findings)
{
    if (findings.empty())
        return;
    std::vector<xml::Document> versions;
    versions.reserve(findings.size());
    QStringList names;
    for (const Finding &finding : findings) {
        versions.push_back(*finding.version);
        names.append(textOf(finding.path.filename()));
    }
    try {
        if (!reload(versions))
            throw Refusal(Message("file.cancelled", "it was cancelled"), {});
        emit m_session.remarked(tr("Reloaded %1, which another program has changed.").arg(names.join(", ")));
    } catch (const Refusal &refusal) {
        for (const Finding &finding : findings) // What it lacks may be the next thing to arrive.
            m_seen.erase(finding.path);
        emit m_session.refused(tr("%1 has changed on the disk, but cannot be reloaded: %2")
                                   .arg(names.join(", "), Words::of(refusal.problem())));
    }
}

bool OutsideChanges::reload(const std::vector<xml::Document> &versions)
{
    const auto reloaded = [&versions](DocumentSet documents) {
        for (const xml::Document &version : versions)
            documents.put(version);
        return documents;
    };
    const auto author = [&reloaded](const Project &project, const ReportProgress &) {
        return authoring::difference(project.documents, reloaded(project.documents));
    };
    const auto isLarge = [](const xml::Document &version) { return version.text().size() >= slowToLoad; };
    const bool isSlow = std::ranges::any_of(versions, isLarge)
                        || !slowRoadIn(reloaded(m_session.project().documents), m_session.project()).empty();
    if (isSlow && !awaitEdit(m_session, Session::tr("Reload"), m_window, author))
        return false;
    m_session.reload(versions); // Of a large file, that only notes what the disk holds.
    return true;
}

bool OutsideChanges::ask(const Finding &finding, bool isSaving)
{
    const QScopedValueRollback asking(m_isAsking, true);
    const QString name = textOf(finding.path.filename());
    QMessageBox box(&m_window);
    prepare(box, Severity::Warning, tr("Another program has changed %1.").arg(name),
            finding.fault ? tr("Its version cannot be loaded: %1").arg(detailsOf(*finding.fault))
                          : tr("You have changed it too. Reloading can be undone. If you keep yours, saving "
                               "replaces the other program's version.")
                                + "\n\n" + textOf(finding.path));
    const QPushButton *reload =
        finding.version ? box.addButton(tr("&Reload"), QMessageBox::DestructiveRole) : nullptr;
    const QPushButton *keep = box.addButton(tr("&Keep Mine"), QMessageBox::DestructiveRole);
    QPushButton *neither = isSaving ? box.addButton(QMessageBox::Cancel)
                                    : box.addButton(tr("Decide &Later"), QMessageBox::RejectRole);
    box.setDefaultButton(neither);
    box.setEscapeButton(neither);
    box.exec();
    m_isSurveyOutdated = true;
    if (box.clickedButton() == keep) {
        m_session.overrule(finding.path, finding.fingerprint);
        return true;
    }
    if (!reload || box.clickedButton() != reload)
        return false;
    try {
        return this->reload({*finding.version});
    } catch (const Refusal &refusal) {
        return ask({finding.path, finding.fingerprint, std::nullopt, refusal.problem()}, isSaving);
    }
}

} // namespace twinlane
