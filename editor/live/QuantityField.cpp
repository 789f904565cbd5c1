#include "editor/live/QuantityField.h"

#include "editor/inspector/Units.h"

namespace twinlane {

QuantityField::QuantityField(const QString &name, xml::Quantity quantity, double value, double least,
                             double most)
    : m_quantity(quantity), m_least(least), m_most(most)
{
    setAccessibleName(name);
    setProperty("role", "compact");
    setValue(value);
    connect(this, &QLineEdit::editingFinished, this, [this] { setValue(this->value()); });
}

double QuantityField::value() const
{
    return std::clamp(parseQuantity(text(), m_quantity).value_or(m_value), m_least, m_most);
}

void QuantityField::setValue(double value)
{
    m_value = value;
    setText((showQuantity(value, m_quantity) + ' ' + shownUnit(m_quantity)).trimmed());
}

} // namespace twinlane
