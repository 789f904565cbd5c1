#pragma once

#include "editor/roads/FurnishTool.h"
#include "editor/roads/LaneTools.h"
#include "editor/roads/MeasureTool.h"
#include "editor/roads/RoadSelectTool.h"
#include "editor/roads/ShapeTools.h"
#include "editor/shell/Commands.h"
#include "editor/tools/ToolBox.h"

#include <QMenu>

namespace twinlane {

/// The Roads workspace in the viewport: its tools with their panels and commands, its guides and its context
/// menu.
class RoadTools : public QObject
{
    Q_OBJECT

public:
    RoadTools(Session &session, Viewport &viewport, ToolBox &tools);

    /// The names of the tools' commands.
    [[nodiscard]] static QStringList toolNames();
    void addCommands(Commands &commands);
    void fillMenu(QMenu &menu, const Commands &commands, const Pick &pick);

private:
    void followWorkspace();
    void showGuides();
    void carry(const std::string &text);

    Session &m_session;
    Viewport &m_viewport;
    ToolBox &m_tools;
    TracingImage m_image;
    RoadSelectTool m_select;
    DrawRoadTool m_draw;
    RoundaboutTool m_roundabout;
    SplitTool m_split;
    LaneTool m_lane;
    TurnTool m_turn;
    FurnishTool m_furnish;
    MeasureTool m_measure;
    PasteRoadsTool m_paste;
};

} // namespace twinlane
