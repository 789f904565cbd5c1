#pragma once

#include "editor/inspector/Form.h"

#include <QSlider>

namespace twinlane {

/// A slider over round values of the shown unit. Where it has no limits it spans from zero to about twice the
/// value, and grows when it is let go at an end.
class ValueSlider : public QSlider
{
    Q_OBJECT

public:
    explicit ValueSlider(QWidget *parent = nullptr);

    /// Values are in SI units.
    void display(double value, const xml::Field &field, const SliderLimits &limits);

Q_SIGNALS:
    void slid(double value);
    /// Esc was pressed during a drag.
    void cancelled();

protected:
    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void fit();
    [[nodiscard]] QRect handle() const;

    double m_value = 0.0;
    double m_unit = 1.0; ///< The shown unit, in SI units.
    double m_step = 0.0; ///< What one position is worth, in SI units. Zero until there is a range.
    bool m_isWhole = false;
    SliderLimits m_limits;
    int m_grip = 0; ///< Pixels from the handle's left edge to the pointer.
};

} // namespace twinlane
