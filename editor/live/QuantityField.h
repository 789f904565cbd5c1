#pragma once

#include "core/xml/Schema.h"

#include <QLineEdit>

namespace twinlane {

/// A number with a unit, outside the inspector. What cannot be read, or is out of range, is put right on
/// leaving it.
class QuantityField : public QLineEdit
{
    Q_OBJECT

public:
    /// All values are in SI units.
    QuantityField(const QString &name, xml::Quantity quantity, double value, double least, double most);

    [[nodiscard]] double value() const;
    void setValue(double value);

private:
    xml::Quantity m_quantity;
    double m_value = 0.0;
    double m_least;
    double m_most;
};

} // namespace twinlane
