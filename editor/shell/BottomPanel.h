#pragma once

#include "editor/panels/EventList.h"
#include "editor/panels/Plots.h"
#include "editor/panels/ProblemList.h"
#include "editor/panels/SignalFlow.h"
#include "editor/shell/Commands.h"
#include "editor/time/ComparePanel.h"
#include "viewer/look/Label.h"
#include "viewer/timeline/Timeline.h"

#include <QDockWidget>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace twinlane {

/// The timeline, plots, events, signal flow, problems and comparison as tabs, under one bar with the
/// transport. It adds the playback commands.
class BottomPanel : public QDockWidget
{
    Q_OBJECT

public:
    /// `survey` becomes a tab of the Twin workspace, and `live` one of projects with robots.
    BottomPanel(Session &session, Commands &commands, FileFlow &files, RunShelf &shelf, QWidget *survey,
                QWidget *live, QWidget *parent = nullptr);

    [[nodiscard]] ProblemList &problems() { return *m_problems; }

Q_SIGNALS:
    /// A diagram needs more room than it has, or has left and gives it back.
    void wantsHeight(int height);
    /// An incident there was chosen.
    void pointedAt(twinlane::Vec3 place);

private:
    /// In the order of their tabs. The last three have one only while they are wanted.
    enum class Page : std::uint8_t {
        Timeline,
        Plots,
        Events,
        Compare,
        Flow,
        Problems,
        Survey,
        Profile,
        Live
    };

    [[nodiscard]] Page page() const { return static_cast<Page>(m_pages->currentIndex()); }
    /// Negative without one.
    [[nodiscard]] int tabOf(Page page) const;
    void addTab(Page page, const QString &title);
    void showPage(Page page) { m_tabs->setCurrentIndex(tabOf(page)); }
    void showPageFor(Workspace workspace);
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
    ComparePanel *m_compare;
    QStackedWidget *m_pages;
    QTabBar *m_tabs;
    Label *m_clock;
    QToolButton *m_pace;
    Label *m_run;
    /// The heights before and after a diagram made the panel grow.
    std::optional<std::pair<int, int>> m_growth;
};

} // namespace twinlane
