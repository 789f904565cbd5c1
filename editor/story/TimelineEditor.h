#pragma once

#include "editor/session/Session.h"
#include "editor/shell/Commands.h"
#include "viewer/timeline/Timeline.h"

namespace twinlane {

/// Makes the timeline an editor: tells it which bars can be dragged and what caused them, and turns its drags
/// and menus into edits. It adds the command that adds an action.
class TimelineEditor : public QObject
{
    Q_OBJECT

public:
    TimelineEditor(Session &session, Commands &commands, Timeline &timeline);

private:
    void annotate(std::vector<Track> &tracks) const;
    void write(const Bar &before, const Bar &after);
    void showMenu(const ElementRef &track, const ElementRef &bar, Time time, QPoint onScreen);
    void showMenuAtPlayhead();

    Session &m_session;
    const Commands &m_commands;
    Timeline &m_timeline;
};

} // namespace twinlane
