#pragma once

#include "editor/session/Session.h"

#include <QTreeWidget>

namespace twinlane {

/// The project's problems, worst first. Choosing one selects the element at its line.
class ProblemList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit ProblemList(Session &session, QWidget *parent = nullptr);

Q_SIGNALS:
    void listed(int count, bool hasErrors);
    /// The chosen problem has a place in the world.
    void pointedAt(twinlane::Vec3 place);

private:
    void rebuild();
    void choose(QTreeWidgetItem *item);

    Session &m_session;
    std::vector<Problem> m_problems;
};

} // namespace twinlane
