#pragma once

#include "editor/session/Session.h"

#include <QTreeWidget>

namespace twinlane {

/// The run's actions, changes of state, blockages, collisions and invalidations in the order of time.
/// Choosing one moves the playhead there and selects it.
class EventList : public QTreeWidget
{
    Q_OBJECT

public:
    static constexpr std::size_t maxRows = 2000;

    explicit EventList(Session &session, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Entry {
        Time time{};
        QString who;
        QString what;
        std::vector<ElementRef> elements;
        QIcon picture;
        std::vector<Entry> consequences;
    };

    void rebuild();
    void addStateChanges();
    void addInvalidations();
    void choose(QTreeWidgetItem *item);

    Session &m_session;
    std::vector<Entry> m_entries;
};

} // namespace twinlane
