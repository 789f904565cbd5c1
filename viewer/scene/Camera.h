#pragma once

#include "core/base/Geometry.h"

#include <QPointF>
#include <QSizeF>

#include <optional>
#include <span>

namespace twinlane {

/// A perspective camera that looks at a target, in the world's doubles.
struct Camera {
    Vec3 target;
    double yaw = pi / 2; ///< The heading of the view.
    double pitch = 0.6;  ///< Downwards.
    double span = 100.0; ///< The height of the view at the target, in metres.
    double fieldOfView = 0.7;
    QSizeF size{800, 600}; ///< In pixels.

    [[nodiscard]] double distance() const { return span / (2 * std::tan(fieldOfView / 2)); }
    /// At the eye, with x along the view.
    [[nodiscard]] Pose pose() const;
    /// The size of a pixel per metre of distance.
    [[nodiscard]] double pixelAngle() const { return 2 * std::tan(fieldOfView / 2) / size.height(); }

    [[nodiscard]] Ray rayThrough(QPointF pixel) const;
    /// Nothing for a point behind the eye.
    [[nodiscard]] std::optional<QPointF> project(Vec3 point) const;
    /// Where the pixel's ray meets the level of the target, or failing that a point far along it.
    [[nodiscard]] Vec3 groundAt(QPointF pixel) const;

    /// Moves and zooms, without turning, until the points just fill the view.
    void fit(std::span<const Vec3> points);
    /// Keeps `fixed` at its pixel. A factor below one goes closer.
    void zoom(double factor, Vec3 fixed);
};

} // namespace twinlane
