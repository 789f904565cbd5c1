#pragma once

#include "editor/shell/Commands.h"
#include "editor/shell/FileFlow.h"
#include "editor/time/Analyst.h"
#include "editor/time/Driving.h"
#include "editor/time/RunShelf.h"
#include "editor/tools/ToolBox.h"

namespace twinlane {

/// Adds the commands to branch, compare, find and keep, and owns what works behind them.
class TimeTools : public QObject
{
    Q_OBJECT

public:
    TimeTools(Session &session, Commands &commands, FileFlow &files, Viewport &viewport, ToolBox &tools);

    [[nodiscard]] RunShelf &shelf() { return m_shelf; }
    /// The kinds of agent that can be added in mid-run.
    [[nodiscard]] static std::vector<AgentKind> entrants();
    [[nodiscard]] static QStringList entranceCommands();

private:
    void addBranchCommands(ToolBox &tools);
    void addCompareCommands();
    void addFindCommands();
    void addKeepCommands();
    /// Says in the scene that the run on show comes from a file.
    void markRecordings();
    void goToWorstNearMiss();

    Session &m_session;
    Commands &m_commands;
    FileFlow &m_files;
    Viewport &m_viewport;
    Analyst m_analyst;
    RunShelf m_shelf;
    Driving m_driving;
};

} // namespace twinlane
