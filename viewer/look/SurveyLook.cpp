#include "viewer/look/SurveyLook.h"

#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

namespace twinlane {

QRgb colorOf(twin::Grade grade)
{
    constexpr std::array<QRgb, 3> colors{0xaab2bf, 0x3ecf8e, 0xff5c5c};
    return colors.at(static_cast<std::size_t>(grade));
}

QIcon icon(twin::Grade grade, bool isBlunder)
{
    constexpr std::array names{"ring", "dot", "diamond"};
    return icon(isBlunder ? "cross" : names.at(static_cast<std::size_t>(grade)),
                Theme::current().onPanel(colorOf(isBlunder ? twin::Grade::Fail : grade)));
}

QString errorText(double metres, bool hasSign)
{
    const QString size = std::abs(metres) < 0.9995 ? Words::tr("%1 cm").arg(Words::number(metres * 100, 1))
                                                   : Words::tr("%1 m").arg(Words::fixed(metres, 3));
    return hasSign && metres >= 0.0005 ? '+' + size : size;
}

} // namespace twinlane
