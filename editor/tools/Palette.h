#pragma once

#include "editor/tools/Shelf.h"
#include "editor/tools/ToolBox.h"
#include "editor/tools/ToolPanel.h"

#include <QComboBox>
#include <QListWidget>

namespace twinlane {

/// What the place tool adds, from the built-in catalog and the project's, and how it is positioned. It is on
/// show while that tool is active.
class Palette : public ToolPanel
{
    Q_OBJECT

public:
    Palette(Session &session, ToolBox &tools, Viewport &viewport);

    /// Starts placing the shelf's preferred model.
    void open(Shelf shelf);
    void prefer(const authoring::Model &model) { m_preferred.insert_or_assign(shelfOf(model), model); }

private:
    void listModels();
    void listAnchors();
    void applyBinding();

    Session &m_session;
    ToolBox &m_tools;
    Shelf m_shelf = Shelf::Vehicles;
    std::map<Shelf, authoring::Model> m_preferred;
    std::vector<authoring::Model> m_models; ///< Those in the list.
    QListWidget *m_list;
    QButtonGroup *m_binding = nullptr;
    QComboBox *m_anchor;
};

} // namespace twinlane
