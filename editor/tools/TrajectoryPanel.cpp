#include "editor/tools/TrajectoryPanel.h"

namespace twinlane {

TrajectoryPanel::TrajectoryPanel(ToolBox &tools, Viewport &viewport) : ToolPanel(viewport)
{
    const QButtonGroup &timing =
        addOptions({{tr("With times"), tr("Each point has a time, which you can drag afterwards")},
                    {tr("Shape only"), tr("The entity keeps its speed, or takes it from other actions")}});
    connect(&timing, &QButtonGroup::idClicked, this,
            [&tools](int id) { tools.setTrajectoriesTimed(id == 0); });
    connect(&tools, &ToolBox::changed, this, [this, &tools] { setVisible(tools.isDrawingTrajectory()); });
    fit();
}

} // namespace twinlane
