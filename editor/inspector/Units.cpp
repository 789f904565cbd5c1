#include "editor/inspector/Units.h"

#include "core/base/Text.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

struct Unit {
    QString symbol;
    double inSi = 1.0;
};

/// The shown unit comes first.
std::vector<Unit> unitsOf(xml::Quantity quantity)
{
    using enum xml::Quantity;
    switch (quantity) {
    case Length:
        return {{"m"}, {"km", 1000}, {"cm", 0.01}, {"mm", 0.001}, {"ft", 0.3048}};
    case Duration:
        return {{"s"}, {"ms", 0.001}, {"min", 60}};
    case Speed:
        return {{"km/h", 1 / 3.6}, {"m/s"}, {"mph", 0.44704}, {"kph", 1 / 3.6}, {"kmh", 1 / 3.6}};
    case LateralSpeed:
        return {{"m/s"}, {"km/h", 1 / 3.6}};
    case Acceleration:
        return {{"m/s²"}, {"m/s2"}, {"m/s^2"}, {"g", 9.80665}};
    case Angle:
        return {{"°", pi / 180}, {"deg", pi / 180}, {"rad"}};
    case Curvature:
        return {{"/m"}};
    case Mass:
        return {{"kg"}, {"t", 1000}};
    case Jerk:
        return {{"m/s³"}, {"m/s3"}, {"m/s^3"}};
    case Frequency:
        return {{"/s"}, {"/min", 1.0 / 60}, {"/h", 1.0 / 3600}};
    case Temperature:
        return {{"K"}};
    case Pressure:
        return {{"hPa", 100}, {"Pa"}, {"bar", 1e5}};
    case Illuminance:
        return {{"lx"}};
    case Rainfall:
        return {{"mm/h"}};
    case Torque:
        return {{"N·m"}, {"Nm"}};
    case None:
        break;
    }
    return {{""}};
}

} // namespace

QString shownUnit(xml::Quantity quantity)
{
    return unitsOf(quantity).front().symbol;
}

QString showQuantity(double value, xml::Quantity quantity)
{
    const bool isExact = quantity == xml::Quantity::None || quantity == xml::Quantity::Curvature;
    return Words::number(value / unitsOf(quantity).front().inSi, isExact ? 8 : 3);
}

std::optional<double> parseQuantity(const QString &text, xml::Quantity quantity)
{
    std::vector<Unit> units = unitsOf(quantity);
    units.push_back({"", units.front().inSi});
    const QString typed = text.trimmed();
    for (const Unit &unit : units) {
        if (!typed.endsWith(unit.symbol, Qt::CaseInsensitive))
            continue;
        if (const std::optional<double> number =
                parseTypedNumber(typed.chopped(unit.symbol.size()).trimmed().toStdString()))
            return *number * unit.inSi;
    }
    return std::nullopt;
}

QStringList acceptedUnits(xml::Quantity quantity)
{
    QStringList symbols;
    for (const Unit &unit : unitsOf(quantity))
        symbols.append(unit.symbol);
    return symbols;
}

} // namespace twinlane
