#pragma once

#include "editor/shell/Commands.h"
#include "editor/shell/FileFlow.h"

#include <QMainWindow>

class QStackedWidget;

namespace twinlane {

class TimeTools;
class TwinWorkspace;
class Viewport;
class ViewportPanel;

/// Puts the panels, menus and tool bar around one Session.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Session &session() { return m_session; }
    [[nodiscard]] FileFlow &files() { return m_files; }
    [[nodiscard]] Viewport &viewport();
    [[nodiscard]] TwinWorkspace &twin() { return *m_twin; }

    /// Brings back the size and layout that the user left.
    void restoreLayout();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addCommands();
    void addPanels();
    void addToolBar();
    void resetLayout();
    void showProjectOrStartPage();
    void showTitleAndUndo();

    Session m_session;
    Commands m_commands;
    FileFlow m_files;
    QStackedWidget *m_pages;
    ViewportPanel *m_view = nullptr;
    std::unique_ptr<TwinWorkspace> m_twin;
    std::unique_ptr<TimeTools> m_time;
    QToolBar *m_toolBar = nullptr;
    QList<QDockWidget *> m_docks;
    QByteArray m_projectLayout; ///< The docks' state, kept while the start page hides them.
    bool m_showsProject = true;
};

} // namespace twinlane
