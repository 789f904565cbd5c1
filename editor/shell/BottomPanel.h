#pragma once

#include "editor/panels/Plots.h"
#include "editor/panels/ProblemList.h"
#include "editor/panels/SignalFlow.h"
#include "editor/shell/Commands.h"
#include "viewer/look/Label.h"
#include "viewer/timeline/Timeline.h"

#include <QDockWidget>
#include <QTabBar>
#include <QToolButton>

namespace twinlane {

/// The timeline, plots, events, signal flow and problems as tabs, under one bar with the transport. It adds
/// the playback commands.
class BottomPanel : public QDockWidget
{
    Q_OBJECT

public:
    /// `survey` becomes a tab of the Twin workspace.
    BottomPanel(Session &session, Commands &commands, QWidget *survey, QWidget *parent = nullptr);

    [[nodiscard]] ProblemList &problems() { return *m_problems; }

Q_SIGNALS:
    /// A diagram needs more room than it has, or has left and gives it back.
    void wantsHeight(int height);

private:
    void addCommands();
    QWidget *makeBar();
    [[nodiscard]] QToolButton *buttonFor(const QString &command) const;
    [[nodiscard]] static QString paceText(double pace);
    void showTransport();
    void showRun();
    void makeRoomForDiagram();
    void zoom(double factor);

    Playback &m_playback;
    Commands &m_commands;
    Timeline *m_timeline;
    Plots *m_plots;
    SignalFlow *m_flow;
    ProblemList *m_problems;
    QTabBar *m_tabs;
    Label *m_clock;
    QToolButton *m_pace;
    Label *m_run;
    /// The heights before and after a diagram made the panel grow.
    std::optional<std::pair<int, int>> m_growth;
};

} // namespace twinlane
