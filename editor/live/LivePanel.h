#pragma once

#include "editor/live/LiveSetup.h"
#include "editor/live/TwinControls.h"
#include "editor/live/TwinFigures.h"
#include "editor/time/RunShelf.h"
#include "viewer/scene/Viewport.h"

namespace twinlane {

/// The Live tab. It adds the commands that start, arm and stop a live run.
class LivePanel : public QWidget
{
    Q_OBJECT

public:
    LivePanel(Session &session, Commands &commands, Viewport &viewport, RunShelf &shelf, QWidget &window);

    [[nodiscard]] const LiveLink &link() const { return m_link; }
    /// For a menu.
    [[nodiscard]] static QStringList commandNames();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addCommands();
    void start();
    void arm();
    void calibrate();
    void showState();
    [[nodiscard]] QString describeServer() const;

    Session &m_session;
    Commands &m_commands;
    LiveLink m_link;
    LiveSetup *m_setup;
    Label *m_server;
    Label *m_help;
    TwinControls *m_controls = nullptr;
    TwinFigures *m_figures;
};

} // namespace twinlane
