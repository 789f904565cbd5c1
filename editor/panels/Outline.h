#pragma once

#include "editor/panels/RoadRows.h"
#include "editor/session/Session.h"
#include "editor/shell/Commands.h"

#include <QTreeWidget>

namespace twinlane {

/// The project as a tree: its files, roads, entities, storyboard, traffic and catalogs.
class Outline : public QTreeWidget
{
    Q_OBJECT

public:
    Outline(Session &session, const Commands &commands, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {260, 400}; }

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    QTreeWidgetItem *addHeading(const OutlineRow &row);
    QTreeWidgetItem *addFile(const Path &path);
    void rebuild();
    void rebuildRoads();
    void showSelection();
    void showWorkspace();
    void selectItems();

    Session &m_session;
    const Commands &m_commands;
    std::vector<OutlineRow> m_rows; ///< Those on show, apart from the roads.
    std::shared_ptr<const RoadNetwork> m_listedNetwork;
    RoadRows m_roadRows;
    QTreeWidgetItem *m_roads = nullptr;
    bool m_isUpdating = false;
};

} // namespace twinlane
