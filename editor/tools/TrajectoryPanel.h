#pragma once

#include "editor/tools/ToolBox.h"
#include "editor/tools/ToolPanel.h"

namespace twinlane {

/// The trajectory tool's options. It is on show while that tool is active.
class TrajectoryPanel : public ToolPanel
{
    Q_OBJECT

public:
    TrajectoryPanel(ToolBox &tools, Viewport &viewport);
};

} // namespace twinlane
