#pragma once

#include "editor/panels/ProblemList.h"
#include "editor/shell/Commands.h"
#include "viewer/look/Label.h"
#include "viewer/timeline/Timeline.h"

#include <QDockWidget>
#include <QTabBar>
#include <QToolButton>

namespace twinlane {

/// The timeline, events and problems as tabs, under one bar with the transport. It adds the playback
/// commands.
class BottomPanel : public QDockWidget
{
    Q_OBJECT

public:
    BottomPanel(Session &session, Commands &commands, QWidget *parent = nullptr);

    [[nodiscard]] ProblemList &problems() { return *m_problems; }

private:
    void addCommands();
    QWidget *makeBar();
    [[nodiscard]] QToolButton *buttonFor(const QString &command) const;
    [[nodiscard]] static QString paceText(double pace);
    void showTransport();
    void showRun();

    Playback &m_playback;
    Commands &m_commands;
    Timeline *m_timeline;
    ProblemList *m_problems;
    QTabBar *m_tabs;
    Label *m_clock;
    QToolButton *m_pace;
    Label *m_run;
};

} // namespace twinlane
