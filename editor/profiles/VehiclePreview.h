#pragma once

#include "core/sensors/Sweep.h"
#include "editor/session/Session.h"

#include <QWidget>

namespace twinlane {

/// A vehicle profile from above, nose up. Its sensors are dragged, aimed and opened here.
class VehiclePreview : public QWidget
{
    Q_OBJECT

public:
    enum class Handle : std::uint8_t { Mount, Aim, LeftEdge, RightEdge };

    explicit VehiclePreview(Session &session, QWidget *parent = nullptr);

    /// Expects a <VehicleProfile> of the project's catalog.
    void display(const xml::Element &vehicle);
    /// Goes between the vehicle's surroundings and all that its sensors reach.
    void showWholeRange(bool isWhole);

    /// Of a point in the vehicle's frame.
    [[nodiscard]] QPointF pixelOf(Vec2 point) const;
    [[nodiscard]] QPointF pixelOf(std::size_t sensor, Handle handle) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    struct Sensor {
        Sector sector;
        QString title;
        ElementRef element;
    };
    struct Grip {
        std::size_t sensor = 0;
        Handle handle = Handle::Mount;
    };

    [[nodiscard]] double pixelsPerMetre() const;
    [[nodiscard]] Vec2 pointAt(QPointF pixel) const;
    [[nodiscard]] bool isSelected(std::size_t sensor) const;
    [[nodiscard]] std::vector<Handle> handlesOf(std::size_t sensor) const;
    [[nodiscard]] std::optional<Grip> gripAt(QPointF pixel) const;
    [[nodiscard]] authoring::Change dragged(const Project &project, Vec2 to) const;
    void drawCoverage(QPainter &painter) const;
    void drawBlindSpots(QPainter &painter) const;
    void drawBody(QPainter &painter) const;
    void drawHandles(QPainter &painter, std::size_t sensor) const;

    Session &m_session;
    Box m_box;
    std::vector<Sensor> m_sensors;
    bool m_showsWholeRange = false;
    double m_zoom = 1.0;
    double m_reach = 1.0; ///< The metres from the middle to the ring. It holds still during a drag.
    std::optional<Grip> m_grip;
    Session::Gesture m_drag;
};

} // namespace twinlane
