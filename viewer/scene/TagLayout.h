#pragma once

#include "viewer/overlays/Pen.h"
#include "viewer/scene/Camera.h"
#include "viewer/scene/Figures.h"
#include "viewer/scene/TagList.h"

namespace twinlane {

/// The labels of the figures and the notes that are in view. Each touches what it names, on a side where it
/// covers neither another label nor an agent that has one. In a crowd, only the strong ones stay.
[[nodiscard]] std::vector<Tag> tagsOf(const Camera &camera, const std::vector<Figure> &figures,
                                      std::vector<Note> notes);

/// The pixels that a tag's label takes.
[[nodiscard]] QRectF areaOf(const Tag &tag);

/// The pixels around a figure's box, or a dot's if that is smaller. Nothing if it is behind the eye.
[[nodiscard]] std::optional<QRectF> areaOf(const Camera &camera, const Figure &figure);

} // namespace twinlane
