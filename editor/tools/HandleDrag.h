#pragma once

#include "editor/session/Session.h"
#include "editor/tools/Handles.h"

namespace twinlane {

/// Shows the selection's handles, and drags one of them: with a preview, and then as one undo step.
class HandleDrag : public QObject
{
    Q_OBJECT

public:
    HandleDrag(Session &session, Viewport &viewport);

    [[nodiscard]] const std::vector<Handle> &handles() const { return m_set.handles; }
    [[nodiscard]] bool isHolding() const { return m_grip.has_value(); }
    [[nodiscard]] bool isHovering() const { return m_hovered.has_value(); }

    // These two return whether there is a handle at the pick.
    bool hover(const Pick &pick);
    bool press(const Pick &pick);
    void move(const Pick &pick);
    /// May throw Refusal.
    void release(const Pick &pick);
    /// Returns whether a handle was held.
    bool cancel();

private:
    struct Grip {
        Handle handle;
        QPointF pressedAt;
        QPointF toMiddle; ///< From the pointer to the handle, in pixels.
        bool hasMoved = false;
    };

    [[nodiscard]] std::optional<std::size_t> handleAt(QPointF pixel) const;
    [[nodiscard]] authoring::Change changeFor(const Grip &grip, const Pick &pick) const;
    void refresh();
    void show(HandleSet set);

    Session &m_session;
    Viewport &m_viewport;
    HandleSet m_set;
    std::optional<std::size_t> m_hovered;
    std::optional<Grip> m_grip;
};

} // namespace twinlane
