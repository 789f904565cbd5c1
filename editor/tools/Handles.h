#pragma once

#include "core/authoring/Change.h"
#include "viewer/scene/Viewport.h"

// A selection yields points that the Select tool can drag. A source of handles only says where they are in a
// project, and what dropping one changes: the preview is the same source, asked about the changed project.

namespace twinlane {

struct Handle {
    /// May throw Refusal. The pick is that of the handle's own middle, with the keys that are held.
    using Drop = std::function<authoring::Change(const Project &, const Pick &)>;

    Vec3 place;
    QString label;    ///< Shown while it is hovered or dragged.
    QString editName; ///< For the undo step.
    QRgb color = 0xffffff;
    Drop drop;
};

/// What a source is asked about. The project may be a draft, of which the history knows nothing.
struct HandleQuery {
    const Project &project;
    const Playback &playback;
    xml::Element selected;
};

/// The functions must not hold on to the project or its elements.
struct HandleSet {
    std::vector<Handle> handles;
    std::vector<std::function<void(Pen &)>>
        marks; ///< What the handles belong to, such as a circle or a line.
};

[[nodiscard]] HandleSet handlesOf(const Project &project, const Playback &playback,
                                  const std::vector<ElementRef> &selection);

/// For a <Position> of any kind. It snaps to the centre of a lane unless Ctrl is held. Nothing if the
/// position is nowhere in this world.
[[nodiscard]] std::optional<Handle> positionHandle(const Project &project, const World &world,
                                                   const xml::Element &position);

// The sources, which handlesOf() lists.

/// The places and distances in the triggers of a story element.
void addTriggerHandles(HandleSet &set, const HandleQuery &query);
/// The points and times of routes and trajectories, and the places of meetings.
void addWayHandles(HandleSet &set, const HandleQuery &query);

} // namespace twinlane
