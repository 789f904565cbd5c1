#pragma once

#include "editor/inspector/RowView.h"

namespace twinlane {

/// A distribution's density, with handles for its bounds, its mean and its deviation.
class CurveRow : public RowView
{
    Q_OBJECT

public:
    enum class Handle : std::uint8_t { Deviation, Mean, Max, Min };

    CurveRow(const FormRow &row, Session &session);

    void display(const FormRow &row) override;
    [[nodiscard]] QPointF pixelOf(Handle handle) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] const Distribution &distribution() const { return *row().curve; }
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] double xOf(double value) const;
    [[nodiscard]] double valueAt(double x) const;
    [[nodiscard]] std::vector<Handle> handles() const;
    [[nodiscard]] std::optional<Handle> handleAt(QPointF pixel) const;
    [[nodiscard]] Distribution moved(Handle handle, double value) const;
    [[nodiscard]] QPolygonF outline() const;
    void fit();

    Session &m_session;
    double m_from = 0.0; ///< The axis, which holds still during a drag.
    double m_to = 1.0;
    std::optional<Handle> m_held;
    Session::Gesture m_drag;
};

} // namespace twinlane
