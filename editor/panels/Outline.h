#pragma once

#include "editor/panels/TrafficRows.h"
#include "editor/session/Session.h"

#include <QTreeWidget>

namespace twinlane {

/// The project as a tree: its files, roads, entities, storyboard and traffic.
class Outline : public QTreeWidget
{
    Q_OBJECT

public:
    explicit Outline(Session &session, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {260, 400}; }

private:
    QTreeWidgetItem *addHeading(const OutlineRow &row);
    QTreeWidgetItem *addFile(const Path &path);
    void rebuild();
    void rebuildRoads();
    void addStoryElement(QTreeWidgetItem *parent, StoryElementId id);
    void showSelection();
    void selectItems();

    Session &m_session;
    std::shared_ptr<const RoadNetwork> m_listedNetwork;
    QTreeWidgetItem *m_roads = nullptr;
    bool m_isUpdating = false;
};

} // namespace twinlane
