#pragma once

#include "editor/session/Session.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

namespace twinlane {

/// Notices what other programs do to the open project's files. It reloads a file if that loses nothing, and
/// otherwise asks the user.
class OutsideChanges : public QObject
{
    Q_OBJECT

public:
    /// While `isUserBusy` holds, nothing is reloaded or asked, unless the user saves.
    OutsideChanges(Session &session, QWidget &window, std::function<bool()> isUserBusy, QObject *parent);

    /// Asks about each changed file that saving would replace. Returns false if one is left undecided.
    bool settleBeforeSaving();

private:
    /// It changes whenever the file does: its inode, its size, and the time of its last change.
    using Stamp = std::array<std::int64_t, 4>;
    /// A file that is not as the storage expects.
    struct Finding {
        Path path;
        Storage::Fingerprint fingerprint = Storage::noFile;
        std::optional<xml::Document> version;
        std::optional<Problem> fault; ///< Why there is no version, although there is a file.
    };
    struct Survey {
        std::map<Path, Stamp> stamps;
        std::vector<Finding> findings;
    };

    [[nodiscard]] static Stamp stampOf(const Path &path);
    [[nodiscard]] static std::optional<Finding> examine(const Path &path, const Storage &storage);
    [[nodiscard]] std::vector<Path> storedFiles() const;
    void startAfresh();
    void watch();
    void survey();
    void takeSurvey();
    void reloadUnedited(const std::vector<Finding> &findings);
    /// Returns false if the user cancels. Throws Refusal.
    bool reload(const std::vector<xml::Document> &versions);
    /// Returns whether the user has decided.
    bool ask(const Finding &finding, bool isSaving);

    Session &m_session;
    QWidget &m_window;
    std::function<bool()> m_isUserBusy;
    QFileSystemWatcher m_watcher;
    QTimer m_pause; ///< It lets the other program finish.
    QFutureWatcher<Survey> m_surveying;
    std::vector<Path> m_watched;
    std::map<Path, Stamp> m_seen; ///< What has been dealt with.
    bool m_isSurveying = false;
    bool m_waitsForUser = false;
    bool m_isAsking = false; ///< Until the answer has taken effect, which is after its dialog has closed.
    bool m_isSurveyOutdated = false; ///< By a save, an answer or another project.
};

} // namespace twinlane
