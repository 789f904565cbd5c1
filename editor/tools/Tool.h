#pragma once

#include "editor/session/Session.h"
#include "viewer/scene/Viewport.h"

namespace twinlane {

/// What the left button does in the viewport. A tool previews, and then makes one edit.
class Tool : public QObject
{
    Q_OBJECT

public:
    Tool(Session &session, Viewport &viewport) : m_session(session), m_viewport(viewport) {}

    /// What the tool expects next.
    [[nodiscard]] virtual QString hint() const = 0;
    virtual void press(const Pick &pick) = 0;
    virtual void move(const Pick &pick) = 0;
    /// May throw Refusal.
    virtual void release(const Pick &pick) = 0;
    /// Drops whatever is under way, and says whether anything was.
    virtual bool cancel() = 0;
    /// The pointer has left the viewport, with no button down.
    virtual void leave() { cancel(); }

Q_SIGNALS:
    /// The tool has done its job, and selecting takes over.
    void finished();

protected:
    [[nodiscard]] Session &session() const { return m_session; }
    [[nodiscard]] Viewport &viewport() const { return m_viewport; }

private:
    Session &m_session;
    Viewport &m_viewport;
};

} // namespace twinlane
