#pragma once

#include "editor/roads/RoadTools.h"
#include "editor/shell/ChipRow.h"
#include "editor/shell/Commands.h"
#include "editor/tools/ToolBox.h"
#include "viewer/look/Label.h"
#include "viewer/overlays/Legend.h"

namespace twinlane {

/// The viewport with its tools, chips and context menu. It adds the commands of the tools and cameras.
class ViewportPanel : public QWidget
{
    Q_OBJECT

public:
    ViewportPanel(Session &session, Commands &commands, QWidget *parent = nullptr);

    [[nodiscard]] Viewport &viewport() { return m_viewport; }
    [[nodiscard]] ToolBox &tools() { return m_tools; }
    [[nodiscard]] static QStringList overlayCommands();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addToolCommands();
    void addViewCommands();
    [[nodiscard]] ChipRow *makeChips(const QStringList &commands, bool isExclusive) const;
    /// Only what the project can show has a chip and a legend.
    [[nodiscard]] bool isOffered(Overlay overlay) const;
    void arrangeChips();
    void addToggle(const QString &name, const QString &text, const QColor &color, bool isOn,
                   const std::function<void(bool)> &setShown);
    void showSelection();
    void showOverlays();
    void showMenu(const Pick &pick);

    Session &m_session;
    Commands &m_commands;
    Viewport m_viewport;
    ToolBox m_tools;
    RoadTools m_roadTools;
    Legend *m_legend;
    Label *m_attribution;
    ChipRow *m_overlayChips = nullptr;
    ChipRow *m_cameraChips = nullptr;
    OverlaySet m_overlays;
};

} // namespace twinlane
