#include "editor/safety/Autosave.h"

#include "editor/safety/AutosaveFile.h"
#include "editor/shell/MessageBox.h"
#include "viewer/look/Words.h"

#include <QDateTime>
#include <QDir>
#include <QPushButton>

namespace twinlane {

namespace {

enum class Choice : std::uint8_t { Recover, Discard, Later };

Choice askAbout(const AutosaveSlot &slot, const Path &project, QWidget &window)
{
    const QString when =
        QLocale().toString(QFileInfo(textOf(slot.file())).lastModified(), QLocale::ShortFormat);
    QString details =
        Autosave::tr("Twinlane ended before they were saved. The last was made on %1.").arg(when);
    if (QFileInfo::exists(textOf(project)))
        details += "\n\n" + textOf(project);
    QMessageBox box(&window);
    prepare(box, Severity::Warning,
            Autosave::tr("Recover the changes to %1?").arg(textOf(project.filename())), details);
    QPushButton *recover = box.addButton(Autosave::tr("&Recover"), QMessageBox::AcceptRole);
    const QPushButton *discard = box.addButton(Autosave::tr("&Discard"), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(Autosave::tr("&Later"), QMessageBox::RejectRole));
    box.setDefaultButton(recover);
    box.exec();
    if (box.clickedButton() == recover)
        return Choice::Recover;
    return box.clickedButton() == discard ? Choice::Discard : Choice::Later;
}

bool mayDiscardUnreadable(const Problem &problem, QWidget &window)
{
    QMessageBox box(&window);
    prepare(box, Severity::Error, Autosave::tr("Unsaved changes were found, but cannot be recovered."),
            detailsOf(problem));
    QPushButton *keep = box.addButton(Autosave::tr("&Keep"), QMessageBox::RejectRole);
    const QPushButton *discard = box.addButton(Autosave::tr("&Discard"), QMessageBox::DestructiveRole);
    box.setDefaultButton(keep);
    box.setEscapeButton(keep);
    box.exec();
    return box.clickedButton() == discard;
}

} // namespace

Autosave::Autosave(Session &session, Path folder) : m_session(session), m_folder(std::move(folder))
{
    m_writer.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(1));
    connect(&m_pause, &QTimer::timeout, this, &Autosave::write);
    connect(&session, &Session::opened, this, &Autosave::takeOverRecovered);
    for (const auto signal : {&Session::projectChanged, &Session::saved, &Session::storageChanged})
        connect(&session, signal, this, &Autosave::follow);
}

Autosave::~Autosave()
{
    discard();
    m_writer.waitForDone();
}

Path Autosave::usualFolder()
{
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    const QString base = QDir::isAbsolutePath(state) ? state : QDir::homePath() + "/.local/state";
    return Path(QFile::encodeName(base).toStdString()) / "twinlane/autosave";
}

bool Autosave::offerRecovery(Opener &opener, QWidget &window, const Path &mainFile)
{
    int others = 0;
    for (const std::shared_ptr<AutosaveSlot> &slot : AutosaveSlot::orphansIn(m_folder)) {
        Path project;
        try {
            project = projectOfAutosave(slot->file());
        } catch (const Refusal &refusal) {
            if (mainFile.empty() && mayDiscardUnreadable(refusal.problem(), window))
                slot->discard();
            continue;
        }
        if (!mainFile.empty() && project != mainFile) {
            ++others;
            continue;
        }
        const Choice choice = askAbout(*slot, project, window);
        if (choice == Choice::Discard)
            slot->discard();
        if (choice == Choice::Recover) {
            m_recovering = slot;
            m_recoveringProject = project;
            opener.open(slot->file(), [file = slot->file()] { return readAutosave(file); });
            return true;
        }
    }
    if (others > 0)
        connect(
            &m_session, &Session::opened, this,
            [this] {
                emit m_session.remarked(tr(
                    "Another project has unsaved changes. Start Twinlane without a file to recover them."));
            },
            Qt::SingleShotConnection);
    return false;
}

void Autosave::follow()
{
    if (!m_session.isModified())
        discard();
    else if (!m_pause.isActive()) // Not anew, or steady editing would put it off for ever.
        m_pause.start();
}

void Autosave::write()
{
    m_writer.start([this, order = ++m_orders, mainFile = m_session.project().mainFile,
                    documents = m_session.project().documents, storage = m_session.storage()] {
        if (order != m_orders)
            return;
        try {
            if (!m_slot)
                m_slot = AutosaveSlot::create(m_folder);
            writeAutosave(m_slot->file(), mainFile, documents, storage);
            m_hasFailed = false;
        } catch (const Refusal &refusal) {
            const auto tell = [this, problem = refusal.problem()] {
                emit m_session.refused(tr("Autosave has failed, so save soon: %1").arg(Words::of(problem)));
            };
            if (!std::exchange(m_hasFailed, true))
                QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
        }
    });
}

void Autosave::discard()
{
    m_pause.stop();
    ++m_orders;
    m_writer.start([this] {
        if (const std::shared_ptr<AutosaveSlot> slot = std::exchange(m_slot, nullptr))
            slot->discard();
    });
}

/// The recovered file becomes this window's own, so there is no moment without a copy.
void Autosave::takeOverRecovered()
{
    const std::shared_ptr<AutosaveSlot> slot = std::exchange(m_recovering, nullptr);
    if (!slot || m_session.project().mainFile != m_recoveringProject || !m_session.isModified())
        return;
    discard();
    m_writer.start([this, slot] { m_slot = slot; });
    follow();
}

} // namespace twinlane
