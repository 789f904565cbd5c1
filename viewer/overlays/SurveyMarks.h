#pragma once

#include "viewer/look/SurveyLook.h"
#include "viewer/overlays/Pen.h"

namespace twinlane {

/// Residual arrows and uncertainty ellipses are drawn `exaggeration` times their size.
void drawSurvey(Pen &pen, const Camera &camera, const twin::Analysis &analysis,
                const SurveySelection &selection, double exaggeration);

/// Where a point's sign is drawn: at the point, or on the surface if that would hide it.
[[nodiscard]] Vec3 signPlaceOf(const twin::PointResult &point);

} // namespace twinlane
