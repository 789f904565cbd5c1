#pragma once

#include "editor/roads/DrawRoadTool.h"
#include "editor/roads/FurnishTool.h"
#include "editor/tools/ToolBox.h"
#include "editor/tools/ToolPanel.h"

#include <QLineEdit>

namespace twinlane {

/// The cross-sections to draw with, and the measures of the next leg, which can be typed.
class DrawRoadPanel : public ToolPanel
{
    Q_OBJECT

public:
    DrawRoadPanel(Session &session, DrawRoadTool &tool, ToolBox &tools, Viewport &viewport);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addFields();
    void passOnTyped();

    DrawRoadTool &m_tool;
    std::array<QLineEdit *, 4> m_fields{};
};

/// The signs and objects to place.
class FurnishPanel : public ToolPanel
{
    Q_OBJECT

public:
    FurnishPanel(FurnishTool &tool, ToolBox &tools, Viewport &viewport);
};

} // namespace twinlane
