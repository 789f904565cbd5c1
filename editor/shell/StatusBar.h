#pragma once

#include "editor/session/Opener.h"
#include "editor/tools/ToolBox.h"
#include "viewer/look/Label.h"

#include <QStatusBar>
#include <QTimer>

namespace twinlane {

class CursorSystem;

/// What the tool expects next, or for a while a notice; work in progress; the place under the pointer;
/// and how many agents there are.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    StatusBar(Session &session, Opener &opener, Viewport &viewport, ToolBox &tools,
              QWidget *parent = nullptr);

private:
    void showNotice(const QString &text);
    void showHint();
    void showCount();
    void showPlace(const Pick &pick);

    Session &m_session;
    ToolBox &m_tools;
    Label *m_hint;
    Label *m_place;
    CursorSystem *m_system;
    Label *m_count;
    QTimer m_noticeTime;
};

} // namespace twinlane
