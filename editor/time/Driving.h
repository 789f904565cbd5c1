#pragma once

#include "editor/session/Session.h"
#include "viewer/look/Label.h"
#include "viewer/scene/Viewport.h"

namespace twinlane {

/// Drives an agent with the arrow keys while the run plays. Each change of the keys is an intervention at the
/// playhead, and a whole drive is one undo step.
class Driving : public QObject
{
    Q_OBJECT

public:
    Driving(Session &session, Viewport &viewport);

    [[nodiscard]] bool isActive() const { return m_isActive; }
    void start(const std::string &agent, Time begin);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void writeInputs();
    /// With `letsGo` the drive gets its end, and otherwise the project is left as it is.
    void stop(bool letsGo);
    void advanceTo(Time time);
    void edit(const Session::Authoring &author);

    Session &m_session;
    Viewport &m_viewport;
    Label *m_banner;
    bool m_isActive = false;
    bool m_isEditing = false;
    std::set<int> m_keys;
    DriverInputs m_inputs;
    Intervention m_taking;
    Time m_latest{}; ///< Of what was last written.
    Session::Gesture m_gesture;
};

} // namespace twinlane
