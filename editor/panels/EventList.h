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

private:
    void rebuild();
    void display(HappeningList found);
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
};

} // namespace twinlane
