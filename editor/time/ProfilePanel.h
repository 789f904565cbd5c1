#pragma once

#include "editor/session/Session.h"
#include "viewer/look/Label.h"

#include <QTreeWidget>

namespace twinlane {

/// Where the time of the latest run went, by phase and component, and the pace that it reached.
class ProfilePanel : public QWidget
{
    Q_OBJECT

public:
    explicit ProfilePanel(Session &session, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    Session &m_session;
    Label *m_summary;
    QTreeWidget *m_table;
};

} // namespace twinlane
