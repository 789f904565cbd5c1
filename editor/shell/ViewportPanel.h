#pragma once

#include "editor/shell/Commands.h"
#include "editor/tools/ToolBox.h"

namespace twinlane {

/// The viewport with its tools, chips and context menu. It adds the commands of the tools and cameras.
class ViewportPanel : public QWidget
{
    Q_OBJECT

public:
    ViewportPanel(Session &session, Commands &commands, QWidget *parent = nullptr);

    [[nodiscard]] Viewport &viewport() { return m_viewport; }
    [[nodiscard]] ToolBox &tools() { return m_tools; }
    /// The commands that choose the kind of vehicle to add.
    [[nodiscard]] static QStringList vehicleCommands();

private:
    void addToolCommands();
    void addViewCommands();
    [[nodiscard]] QWidget *makeChips(const QStringList &commands, bool isExclusive) const;
    void showSelection();
    void showMenu(const Pick &pick);

    Session &m_session;
    Commands &m_commands;
    Viewport m_viewport;
    ToolBox m_tools;
    AgentKind m_vehicle = AgentKind::Car;
};

} // namespace twinlane
