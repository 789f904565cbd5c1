#pragma once

#include "editor/shell/Commands.h"
#include "editor/shell/FileFlow.h"
#include "editor/study/ResultsView.h"
#include "editor/study/TrialViewer.h"

#include <QDockWidget>
#include <QProgressBar>

namespace twinlane {

/// Runs the project's study and shows its results, in the outline's place. The inspector defines it. It adds
/// the study's commands.
class StudyDock : public QDockWidget
{
    Q_OBJECT

public:
    StudyDock(Session &session, Commands &commands, FileFlow &files, Viewport &viewport, QDockWidget &outline,
              QDockWidget &timeline);

    [[nodiscard]] const StudyModel &model() const { return m_model; }
    /// For a menu.
    [[nodiscard]] static QStringList commandNames();
    void setShown(bool isShown);

private:
    void addCommands();
    QWidget *makeContent();
    void takeRoom();
    void giveRoomBack();
    void define();
    void run(bool isOnCluster);
    void choose(std::size_t trial);
    void takeValues();
    void followProject();
    void showState();
    [[nodiscard]] QString describePlan() const;
    [[nodiscard]] QString describeShown() const;

    Session &m_session;
    Commands &m_commands;
    FileFlow &m_files;
    QDockWidget &m_outline;
    QDockWidget &m_timeline;
    std::optional<int> m_outlineWidth;                    ///< While the outline is hidden for this dock.
    std::optional<std::pair<int, int>> m_timelineHeights; ///< Before and after it was lowered for this dock.
    StudyModel::PlanPointer
        m_plan; ///< Of the project as it is. Null without a study, and while the dock is hidden.
    bool m_isOutdated = false; ///< Whether the results are of other inputs.
    /// Of the project with a run's values taken over, which the study overrides anyway.
    StudyModel::PlanPointer m_equivalent;
    std::optional<std::size_t> m_chosen; ///< The trial that was last on show.
    StudyModel m_model;
    TrialViewer m_viewer;
    Label *m_state;
    QProgressBar *m_progress;
    ResultsView *m_results;
    Label *m_help;
    QWidget *m_shownBar;
    Label *m_shown;
};

} // namespace twinlane
