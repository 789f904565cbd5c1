#pragma once

#include "core/history/TrafficQueries.h"
#include "editor/session/Session.h"

#include <QTreeWidget>

namespace twinlane {

/// The keyframes and locks of the one selected agent at the playhead, while it moves by a schedule.
class ScheduleTables : public QWidget
{
    Q_OBJECT

public:
    explicit ScheduleTables(Session &session, QWidget *parent = nullptr);

private:
    void refresh();
    void listKeyframes(const Intention &intention);
    void listLocks(const Intention &intention);

    Session &m_session;
    QTreeWidget *m_keyframes;
    QTreeWidget *m_locks;
};

} // namespace twinlane
