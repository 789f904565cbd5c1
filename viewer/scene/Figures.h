#pragma once

#include "viewer/Highlight.h"
#include "viewer/Playback.h"
#include "viewer/scene/Frustum.h"

#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

namespace twinlane {

/// An agent, or the ghost of one, as it is to be drawn.
struct Figure {
    Body body;
    Pose pose;
    QColor color;
    QVector4D state; ///< As Instance::state.
    QString label;
    bool isGhost = false;
    float highlight = 0.0F; ///< The strength of the ring around it: one if selected, less if hovered.
    bool isCrowd = false;   ///< One of many, which gets neither a label nor a dot of its own.
};

/// An ambient agent that is too small to have a shape, or one too many. It is drawn as a block, and
/// never smaller than a few pixels.
struct PlainFigure {
    Vec3 foot; ///< On the ground under its middle.
    QVector2D forward;
    QVector3D size;
    QRgb color = 0;
};

struct Figures {
    std::vector<Figure> shaped;
    std::vector<PlainFigure> plain;
};

/// The agents at the playhead, exact where the view could tell.
[[nodiscard]] const Frame &frameIn(const Playback &playback, const Frustum &view);

/// The entities at the playhead, and the ambient agents that are in view. Expects frameIn() to have been
/// called.
[[nodiscard]] Figures figuresOf(const Playback &playback, const Frustum &view, const Highlight &selected,
                                const Highlight &hovered, bool labelsEntities);

/// The agents of the run that is compared with, where they are in view and not where their counterparts are.
[[nodiscard]] std::vector<Figure> ghostsOf(const Playback &playback, const Frustum &view,
                                           const Highlight &selected);

/// The real counterparts of robots, as ghosts.
[[nodiscard]] std::vector<Figure> realRobotsOf(const Playback &playback);

} // namespace twinlane
