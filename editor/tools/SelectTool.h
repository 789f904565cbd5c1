#pragma once

#include "editor/tools/HandleDrag.h"
#include "editor/tools/Tool.h"

#include <QRubberBand>

namespace twinlane {

/// Selects by click or box, drags an entity along and across lanes, and drags the selection's handles.
class SelectTool : public Tool
{
    Q_OBJECT

public:
    SelectTool(Session &session, Viewport &viewport);

    [[nodiscard]] QString hint() const override;
    void press(const Pick &pick) override;
    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

private:
    struct Grip {
        std::string entity;
        AgentSample held;    ///< As it was shown when it was grabbed, which may be later than its start.
        QPointF toReference; ///< From the pointer to the entity's reference point, in pixels.
        bool isFree = false; ///< Whether it goes where it is put, and not onto a lane.
    };

    [[nodiscard]] const History &history() const { return session().playback().history(); }
    [[nodiscard]] std::optional<LanePlace> heldPlace(const Grip &grip, const Pick &pick) const;
    /// How far a free entity has been dragged.
    [[nodiscard]] Vec3 shiftOf(const Grip &grip, const Pick &pick) const;
    void click(const Pick &pick);
    void hover(const Pick &pick);
    void preview(const Grip &grip, const Pick &pick);
    void drop(const Grip &grip, const Pick &pick);
    void selectIn(const QRectF &box, Qt::KeyboardModifiers modifiers);

    std::optional<Pick> m_pressed;
    std::optional<Grip> m_grip;
    bool m_isDragging = false;
    QRubberBand *m_box;
    HandleDrag m_handles;
};

} // namespace twinlane
