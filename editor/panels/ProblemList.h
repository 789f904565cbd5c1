#pragma once

#include "editor/session/Session.h"

#include <QTreeWidget>

namespace twinlane {

/// The project's problems, worst first. Choosing one selects the element at its line, and those of the roads
/// that are mechanical offer their fix.
class ProblemList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit ProblemList(Session &session, QWidget *parent = nullptr);

Q_SIGNALS:
    void listed(int count, bool hasErrors);
    /// The chosen problem has a place in the world.
    void pointedAt(twinlane::Vec3 place);

protected:
    void showEvent(QShowEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void refresh();
    void rebuild();
    void repair(const Problem &problem);
    void repairAll(const std::vector<Problem> &problems);
    void choose(QTreeWidgetItem *item);

    Session &m_session;
    std::vector<Problem> m_problems;
    bool m_isListed = false; ///< The rows are made only while they show.
};

} // namespace twinlane
