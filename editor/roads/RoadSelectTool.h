#pragma once

#include "editor/roads/RoadHandles.h"
#include "editor/roads/TracingImage.h"

#include <QRubberBand>

namespace twinlane {

/// Selects parts of the map by click or box, and drags them, their handles, and those of the image to trace
/// over.
class RoadSelectTool : public RoadTool
{
    Q_OBJECT

public:
    RoadSelectTool(Session &session, Viewport &viewport, const TracingImage &image);

    void press(const Pick &pick) override;
    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

    /// A sign or object, or else a junction or road.
    [[nodiscard]] RoadSelection thingAt(const Pick &pick) const;
    [[nodiscard]] std::optional<RoadHandle> handleAt(const Pick &pick) const;
    [[nodiscard]] std::optional<Located> laneAt(const Pick &pick) const { return roadAt(pick); }

protected:
    [[nodiscard]] QString usualHint() const override;

private:
    struct Grip {
        Pick pick;
        Vec3 point;
        std::optional<RoadHandle> handle;
        std::optional<TracingImage::Handle> imageHandle;
        bool holdsSelection = false;
        bool wasOnlySelected = false;
    };

    [[nodiscard]] Vec2 shiftOf(const Grip &grip, const Pick &pick) const;
    [[nodiscard]] RoadEdit editFor(const Grip &grip, const Pick &pick) const;
    void previewDrag(const Pick &pick);
    void selectIn(const QRectF &box, bool adds);

    const TracingImage &m_image;
    std::optional<Grip> m_grip;
    std::optional<RoadHandle::Role> m_hovered;
    bool m_isDragging = false;
    QRubberBand *m_box;
};

} // namespace twinlane
