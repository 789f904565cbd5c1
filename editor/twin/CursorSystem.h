#pragma once

#include "core/twin/Frames.h"
#include "editor/session/Session.h"

#include <QToolButton>

namespace twinlane {

/// Chooses the coordinate system in which the status bar shows the pointer. The choice is remembered.
class CursorSystem : public QToolButton
{
    Q_OBJECT

public:
    explicit CursorSystem(Session &session, QWidget *parent = nullptr);

    /// In the map's frame where the chosen system has nothing to say.
    [[nodiscard]] QString textFor(Vec3 place);

private:
    void fillMenu();
    void choose(const std::string &system);
    [[nodiscard]] const twin::Frames &frames();

    Session &m_session;
    std::string m_system; ///< Empty for the map's frame.
    twin::Frames m_frames{{}, {}};
};

} // namespace twinlane
