#pragma once

#include "editor/session/Opener.h"

#include <QWidget>

namespace twinlane {

class OutsideChanges;

/// New, Open, Save and Close, with their dialogs and the list of recent files.
/// Until another project has loaded, and the user has let go of any changes, the open one stays as it is.
class FileFlow : public QObject
{
    Q_OBJECT

public:
    FileFlow(Session &session, QWidget &window);

    [[nodiscard]] Opener &opener() { return m_opener; }
    [[nodiscard]] static QStringList recentFiles();
    /// Where a file dialog begins.
    [[nodiscard]] QString startFolder() const;

    void askForNew();
    void askToOpen();
    void newMap();
    void askForGrid();
    void askToImport();
    /// Empty if the user cancels.
    [[nodiscard]] QString askForImage();
    [[nodiscard]] QString askForProfiles();
    [[nodiscard]] QStringList askForFiles(const QString &title, const QString &filter);
    /// Where to write a file in one of these formats, each given as its title and its extension.
    [[nodiscard]] QString askForTarget(const QString &title, const QString &stem,
                                       const QList<std::pair<QString, QString>> &formats);
    void open(const QString &path) { m_opener.open(OpenRequest::forFile(path)); }
    /// These return false if the user cancels or saving fails.
    bool save();
    bool saveAs();
    bool saveTo(const Path &target);
    /// Asks what is to become of unsaved changes.
    bool mayDiscard();
    void close();
    /// A value that is typed but not yet entered belongs to what is written.
    void commitTyping();
    void showProblem(const QString &headline, const Problem &problem);

Q_SIGNALS:
    void recentFilesChanged();

private:
    void adopt(const OpenedProject &opened);
    void offerToLocate(const OpenRequest &request, const MissingFile &missing);
    bool attemptSave(const std::function<void()> &save);
    void rememberRecent();

    Session &m_session;
    QWidget &m_window;
    Opener m_opener;
    OutsideChanges *m_outsideChanges = nullptr; ///< A child.
    QString m_importFolder;                     ///< Files to import tend to lie together.
};

} // namespace twinlane
