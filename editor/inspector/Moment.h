#pragma once

#include "core/history/TrafficQueries.h"
#include "editor/session/Session.h"
#include "viewer/look/Label.h"

#include <QTreeWidget>

namespace twinlane {

/// What the one selected agent is doing at the playhead, and for an ambient one its keyframes and locks. For
/// two that collide, how they do.
class Moment : public QWidget
{
    Q_OBJECT

public:
    explicit Moment(Session &session, QWidget *parent = nullptr);

private:
    [[nodiscard]] std::vector<std::string> selectedNames() const;
    /// Returns false if they never collide.
    bool showCollision(const std::string &first, const std::string &second);
    [[nodiscard]] QStringList describe(const AgentSample &agent,
                                       const std::optional<Intention> &intention) const;
    void refresh();
    void listKeyframes(const Intention &intention);
    void listLocks(const Intention &intention);

    Session &m_session;
    Label *m_heading;
    Label *m_card;
    QWidget *m_tables;
    QTreeWidget *m_keyframes;
    QTreeWidget *m_locks;
};

} // namespace twinlane
