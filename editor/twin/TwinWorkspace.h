#pragma once

#include "editor/shell/FileFlow.h"
#include "editor/tools/ToolBox.h"
#include "editor/twin/SiteLayerLoader.h"
#include "editor/twin/SurveyPanel.h"
#include "editor/twin/SurveyTools.h"

namespace twinlane {

/// Ties the survey to the window: its tools, commands and panel, and its marks in the viewport.
class TwinWorkspace : public QObject
{
    Q_OBJECT

public:
    TwinWorkspace(Session &session, Commands &commands, FileFlow &files, Viewport &viewport, ToolBox &tools,
                  QWidget &window);

    [[nodiscard]] SurveyModel &model() { return m_model; }
    [[nodiscard]] const SiteLayerLoader &layers() const { return m_layers; }
    /// For the window to place and own.
    [[nodiscard]] SurveyPanel *panel() const { return m_panel; }

private:
    void addCommands(FileFlow &files, QWidget &window);
    void addTools();
    void followWorkspace();
    void showMarks();
    void addRow(SurveyList list);
    void applyFit();
    void georeference();
    void chooseSystem(QWidget &window);

    Session &m_session;
    Commands &m_commands;
    Viewport &m_viewport;
    ToolBox &m_tools;
    SurveyModel m_model;
    SiteLayerLoader m_layers;
    SurveySelectTool m_select;
    MarkTool m_mark;
    PointTool m_point;
    TapeTool m_tape;
    SurveyPanel *m_panel = nullptr;
};

} // namespace twinlane
