#pragma once

#include "core/authoring/Change.h"

// Between a <Position> of any kind and the point in the world that it stands for.

namespace twinlane::authoring {

/// The project's entities where the history has them, which may be that of an earlier version.
[[nodiscard]] World worldAt(const Project &project, const History &history, Time time);

/// Nothing if the <Position> is nowhere in this world.
[[nodiscard]] std::optional<Placement> whereIs(const Project &project, const World &world,
                                               const xml::Element &position);

/// Makes the <Position> stand for this point, on the centre of its lane if `snaps` and there is one. It keeps
/// its kind and its orientation where that kind can express the point.
[[nodiscard]] Change movePositionTo(const Project &project, const World &world, const xml::Element &position,
                                    Vec3 point, bool snaps);

} // namespace twinlane::authoring
