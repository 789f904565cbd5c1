#pragma once

#include <QColor>
#include <QPalette>

namespace twinlane {

enum class ThemeKind : std::uint8_t { Dark, Light };

/// The window's colours. They live in the application's palette, so a widget that paints itself asks for them
/// when it paints and needs no notice of a change.
struct Theme {
    QColor ground;
    QColor panel;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor selection;
    QColor warning;
    QColor error;

    bool operator==(const Theme &) const = default;

    [[nodiscard]] static Theme of(ThemeKind kind);
    [[nodiscard]] static Theme current();

    /// A colour of the scene, made to stand out on a panel.
    [[nodiscard]] QColor onPanel(const QColor &color) const;
};

/// Sets the application's style, palette, font and style sheet.
void applyTheme(ThemeKind kind);

[[nodiscard]] QColor mix(const QColor &from, const QColor &to, float share);

} // namespace twinlane
