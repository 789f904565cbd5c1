#pragma once

#include "core/history/TrafficQueries.h"
#include "editor/session/Session.h"

#include <QToolButton>
#include <QTreeWidget>

namespace twinlane {

/// The keyframes and locks of the one selected agent at the playhead, while it moves by a schedule.
class ScheduleTables : public QWidget
{
    Q_OBJECT

public:
    explicit ScheduleTables(Session &session, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// A low inspector shows one table at a time, and buttons to choose it.
    void arrange();
    void refresh();
    void listKeyframes(const Intention &intention);
    void listLocks(const Intention &intention);

    Session &m_session;
    QTreeWidget *m_keyframes;
    QTreeWidget *m_locks;
    QToolButton *m_showKeyframes;
    QToolButton *m_showLocks;
    std::array<QWidget *, 2> m_headings; ///< Of both tables, where there is room for both.
};

} // namespace twinlane
