#include "viewer/look/Theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QStyleFactory>

namespace twinlane {

namespace {

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.text, theme.panel, theme.line, theme.ground, theme.line, theme.text, Qt::white,
                     theme.ground, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::Highlight, theme.selection);
    palette.setColor(QPalette::HighlightedText, theme.text);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::ToolTipBase, theme.ground);
    palette.setColor(QPalette::ToolTipText, theme.text);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mix(theme.muted, theme.panel, 0.35F));
    return palette;
}

QString styleSheetOf(const Theme &theme)
{
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char *, QColor>> colors{
        {"@ground", theme.ground},
        {"@panel", theme.panel},
        {"@line", theme.line},
        {"@text", theme.text},
        {"@muted", theme.muted},
        {"@accent", theme.accent},
        {"@selection", theme.selection},
        {"@error", theme.error},
        {"@disabled", mix(theme.muted, theme.panel, 0.35F)}};
    for (const auto &[token, color] : colors)
        sheet.replace(token, color.name());
    return sheet;
}

} // namespace

Theme Theme::of(ThemeKind kind)
{
    if (kind == ThemeKind::Light)
        return {0xffffff, 0xf1f3f6, 0xd3d8e0, 0x1d232c, 0x5d6777, 0x1b68d6, 0xc7dcfb, 0x9a6100, 0xc9302a};
    return {0x15181d, 0x1d2128, 0x2e343e, 0xdfe3ea, 0x8b94a3, 0x4c9aff, 0x2b4a78, 0xe8b339, 0xf2685f};
}

Theme Theme::current()
{
    return of(QApplication::palette().window().color().lightness() < 128 ? ThemeKind::Dark
                                                                         : ThemeKind::Light);
}

void applyTheme(ThemeKind kind)
{
    const Theme theme = Theme::of(kind);
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(QStyleFactory::create("Fusion"));
    QApplication::setPalette(paletteOf(theme));
    if (QFontDatabase::hasFamily("Inter"))
        QApplication::setFont(QFont("Inter", 10));
    qApp->setStyleSheet(styleSheetOf(theme));
}

QColor Theme::onPanel(const QColor &color) const
{
    return panel.lightness() < 128 ? color : color.darker(130);
}

QColor mix(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace twinlane
