#include "editor/inspector/ValueSlider.h"

#include "editor/inspector/Units.h"

#include <QKeyEvent>
#include <QStyleOptionSlider>

namespace twinlane {

namespace {

/// The next of 1, 2, 5, 10 and so on.
double roundedUp(double value)
{
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    const double leading = value / decade;
    return decade * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

} // namespace

ValueSlider::ValueSlider(QWidget *parent) : QSlider(Qt::Horizontal, parent)
{
    setFocusPolicy(Qt::ClickFocus);
    setFixedHeight(14);
}

void ValueSlider::display(double value, const xml::Field &field, const SliderLimits &limits)
{
    const double unit = parseQuantity("1", field.quantity).value_or(1.0);
    const bool isWhole = field.type == xml::FieldType::Integer;
    if (unit != m_unit || isWhole != m_isWhole || limits.min != m_limits.min || limits.max != m_limits.max)
        m_step = 0;
    m_value = value;
    m_unit = unit;
    m_isWhole = isWhole;
    m_limits = limits;
    if (!isSliderDown())
        fit();
}

void ValueSlider::fit()
{
    if (m_step == 0 || m_value <= minimum() * m_step || m_value >= maximum() * m_step) {
        const double reach =
            m_unit * roundedUp(m_value == 0 ? 5 : std::max(1.5 * std::abs(m_value) / m_unit, 1e-3));
        const double least = std::isfinite(m_limits.min) ? m_limits.min : m_value > 0 ? 0 : -reach;
        const double most = std::isfinite(m_limits.max) ? m_limits.max
                            : m_value < 0 && !m_isWhole ? 0
                                                        : reach;
        const double from = std::min(least, m_value);
        const double to = std::max(most, m_value);
        m_step =
            m_unit * std::max(roundedUp(std::max(to - from, 1e-3) / m_unit / 200), m_isWhole ? 1.0 : 0.0);
        const auto positionOf = [](double steps) { return static_cast<int>(std::clamp(steps, -1e9, 1e9)); };
        setRange(positionOf(std::ceil(from / m_step - 1e-6)), positionOf(std::floor(to / m_step + 1e-6)));
    }
    setValue(static_cast<int>(std::clamp(std::round(m_value / m_step), -1e9, 1e9)));
}

bool ValueSlider::event(QEvent *event)
{
    if (event->type() == QEvent::Wheel) { // Scrolling the form must not edit it.
        event->ignore();
        return true;
    }
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    if (!key || !isSliderDown())
        return QSlider::event(event);
    event->accept(); // No shortcut may pull the form away from under a drag.
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape) {
        setSliderDown(false);
        emit cancelled();
    }
    return true;
}

void ValueSlider::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    const bool isOnHandle = event->pos().x() >= handle().left() && event->pos().x() <= handle().right();
    m_grip = isOnHandle ? event->pos().x() - handle().left() : handle().width() / 2;
    setSliderDown(true);
    if (!isOnHandle)
        mouseMoveEvent(event);
}

void ValueSlider::mouseMoveEvent(QMouseEvent *event)
{
    const int position = QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - m_grip,
                                                         width() - handle().width());
    if (isSliderDown() && position != value()) {
        setValue(position);
        emit slid(position * m_step);
    }
}

void ValueSlider::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    setSliderDown(false);
    fit();
}

QRect ValueSlider::handle() const
{
    QStyleOptionSlider option;
    initStyleOption(&option);
    return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
}

} // namespace twinlane
