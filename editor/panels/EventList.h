#pragma once

#include "editor/panels/Happenings.h"
#include "editor/session/Session.h"
#include "editor/shell/Commands.h"
#include "viewer/look/Label.h"

#include <QComboBox>
#include <QFutureWatcher>
#include <QLineEdit>
#include <QTreeWidget>

namespace twinlane {

/// What happened in the run, under a filter. Choosing a row moves the playhead there and selects it.
class EventList : public QWidget
{
    Q_OBJECT

public:
    EventList(Session &session, const Commands &commands, QWidget *parent = nullptr);

Q_SIGNALS:
    void pointedAt(twinlane::Vec3 place);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void rebuild();
    void display(HappeningList found);
    void clearFilter();
    /// Selects the sought incident's row, and clears a filter that hides it.
    void revealSought();
    void choose(QTreeWidgetItem *item);

    Session &m_session;
    QLineEdit *m_text;
    QComboBox *m_topic;
    Label *m_count;
    QTreeWidget *m_list;
    QTimer m_refresh; ///< A run that grows would otherwise rebuild it all the time.
    QFutureWatcher<HappeningList> m_search;
    bool m_isOutdated = false;
    std::vector<Happening> m_happenings;
    std::optional<Incident> m_sought;
};

} // namespace twinlane
